; RUN: opt -passes='debugify,function(unify-loop-exits),loop-extract,function(instcombine<no-verify-fixpoint>,memcpyopt,reassociate),globalsplit,function(require<memdep>,instsimplify,simplifycfg<switch-range-to-icmp;keep-loops>,sroa<preserve-cfg>),function(gvn<pre>),deadargelim,function(instcombine<no-verify-fixpoint>)' -gvn-add-phi-translation -simplifycfg-merge-cond-stores-aggressively -phi-node-folding-threshold=20 -enable-double-float-shrink -enable-knowledge-retention -max-booleans-in-control-flow-hub=1 -S %s

target triple = "x86_64-unknown-linux-gnu"

define i3 @f0(ptr %a0, i3 %a1, i3 %a2, i3 %a3) {
entry:
  %v.1 = alloca [4 x bfloat]
  %v.2 = load i3, ptr %v.1
  ret i3 %v.2
}

define bfloat @f1(i3 %a0, i3 %a.3, <4 x bfloat> %a.5) {
entry:
  %v.4 = icmp slt i3 %a.3, 0
  %v.6 = call bfloat @llvm.vector.reduce.fmax.v4bf16(<4 x bfloat> %a.5)
  br i1 %v.4, label %deeper.1, label %join.2

deeper.1:
  br label %join.2

join.2:
  %v.7 = phi bfloat [ %v.6, %deeper.1 ], [ %v.6, %entry ]
  ret bfloat %v.7
}

define weak i3 @f2(ptr %a0, ptr %a1, i3 %a2, <2 x i3> %a.8, <8 x i1> %a.17, <8 x i1> %a.18, ptr %a.21, <4 x bfloat> %a.23) {
entry:
  %a.4 = xor i3 %a2, 2
  %p.5 = icmp sgt i3 %a.4, -4
  %q.6 = icmp sgt i3 %a.4, 0
  %v.7 = select i1 %p.5, i1 %q.6, i1 false
  %v.9 = shufflevector <2 x i3> %a.8, <2 x i3> poison, <4 x i32> <i32 poison, i32 poison, i32 poison, i32 0>
  %a.3 = select i1 %v.7, <4 x i3> %v.9, <4 x i3> %v.9
  %v.10 = extractelement <4 x i3> %a.3, i32 0
  %p.1 = icmp sgt i3 %v.10, 0
  %q.2 = icmp ne i3 %v.10, 0
  %v.11 = select i1 %p.1, i1 %q.2, i1 false
  store i1 %v.11, ptr %a1
  %a.15 = call i3 @llvm.fshl.i3(i3 %a.4, i3 %a.4, i3 2)
  %v.16 = icmp ugt i3 %a.15, -4
  br i1 %v.16, label %deeper.13, label %join.14

deeper.13:
  br label %join.14

join.14:
  %v.19 = phi <8 x i1> [ %a.18, %deeper.13 ], [ %a.17, %entry ]
  %a.12 = zext <8 x i1> %v.19 to <8 x i3>
  %v.20 = call i3 @llvm.vector.reduce.umin.v8i3(<8 x i3> %a.12)
  store i3 %v.20, ptr %a.21
  %v.22 = call i3 @f0(ptr %a0, i3 %v.10, i3 %v.20, i3 %a.15)
  %v.24 = call bfloat @f1(i3 -3, i3 2, <4 x bfloat> %a.23)
  %a.27 = or <4 x i3> %v.9, %v.9
  %v.28 = extractelement <4 x i3> %a.27, i32 2
  br i1 %v.11, label %deeper.25, label %join.26

deeper.25:
  %v.29 = tail call i3 @f0(ptr %a1, i3 %v.28, i3 %v.22, i3 %v.10)
  br label %join.26

join.26:
  %v.30 = phi i3 [ %v.29, %deeper.25 ], [ %v.28, %join.14 ]
  call void @use.bf16(bfloat %v.24)
  ret i3 %v.30
}

declare bfloat @llvm.vector.reduce.fmax.v4bf16(<4 x bfloat>)

declare i3 @llvm.fshl.i3(i3, i3, i3)

declare i3 @llvm.vector.reduce.umin.v8i3(<8 x i3>)

declare void @use.bf16(bfloat)

define i3 @twin(ptr %a0, i3 %a1, i3 %a2, i3 %a3) {
entry:
  %v.1 = alloca [4 x bfloat]
  %v.2 = load i3, ptr %v.1
  ret i3 %v.2
}
