; RUN: opt -passes='debugify,function(unify-loop-exits),loop-extract,function(instcombine<no-verify-fixpoint>,memcpyopt,reassociate),globalsplit,function(require<memdep>,instsimplify,simplifycfg<switch-range-to-icmp;keep-loops>,sroa<preserve-cfg>),function(gvn<pre>),deadargelim,function(instcombine<no-verify-fixpoint>)' -gvn-add-phi-translation -simplifycfg-merge-cond-stores-aggressively -phi-node-folding-threshold=20 -enable-double-float-shrink -enable-knowledge-retention -max-booleans-in-control-flow-hub=1 -S %s

target triple = "x86_64-unknown-linux-gnu"

define internal i3 @f0(i3 %a0, <4 x i1> %a.2) {
entry:
  %v.3 = alloca [100 x ptr]
  %v.4 = load <4 x i3>, ptr %v.3
  %a.1 = select <4 x i1> %a.2, <4 x i3> %v.4, <4 x i3> %v.4
  %v.5 = extractelement <4 x i3> %a.1, i32 1
  ret i3 %v.5
}

define internal ptr @f1(ptr %a0, ptr %a1, ptr %a2, ptr %a3, <4 x ptr> %a.2, i32 %a.11, i3 %a.12, <4 x i1> %a.13, <4 x i8> %a.22, <4 x i8> %a.23) {
entry:
  %slot.18 = alloca i3
  %a.1 = insertelement <4 x ptr> %a.2, ptr %a2, i32 2
  %v.3 = insertelement <4 x ptr> %a.1, ptr %a2, i32 2
  %guard.7 = icmp ult i32 0, %a.11
  br i1 %guard.7, label %loop.4, label %exit.6

loop.4:
  %iv.8 = phi i32 [ 0, %entry ], [ %next.9, %loop.4 ]
  %v.14 = call i3 @f0(i3 %a.12, <4 x i1> %a.13)
  %v.15 = and i32 %iv.8, 2
  %v.16 = zext nneg i32 %v.15 to i64
  %v.17 = getelementptr inbounds nuw ptr, ptr %a0, i64 %v.16
  store ptr @f0, ptr %v.17
  %next.9 = add nuw nsw i32 %iv.8, 1
  %more.10 = icmp ult i32 %next.9, %a.11
  store i3 %v.14, ptr %v.17
  br i1 %more.10, label %loop.4, label %done.5

done.5:
  br label %exit.6

exit.6:
  store i3 0, ptr %slot.18
  %a.20 = and <4 x i8> <i8 -2, i8 -2, i8 -2, i8 -2>, %a.22
  %b.21 = and <4 x i8> %a.22, %a.23
  %v.24 = icmp ne <4 x i8> %a.20, %b.21
  %v.25 = notail call i3 @f0(i3 %a.12, <4 x i1> %v.24)
  %v.19 = load i3, ptr %slot.18
  %v.26 = getelementptr nuw <4 x ptr>, ptr %a3, i64 2
  store <4 x ptr> %v.3, ptr %v.26
  call void @use.i3(i3 %v.25)
  store i3 %v.19, ptr %slot.18
  ret ptr %a2
}

define weak i8 @f2(i3 %a0, i3 %a1, i8 %a.1, i1 %a.6, <4 x i64> %a.11, <8 x i8> %a.13, i3 %a.20, <4 x i3> %a.23, ptr %a.26, <4 x ptr> %a.27, i32 %a.28) {
entry:
  %v.12 = alloca [100 x bfloat]
  %v.17 = alloca i3
  %v.2 = icmp sgt i8 %a.1, -1
  %v.5 = icmp ne i3 %a1, 0
  br i1 %v.5, label %deeper.3, label %join.4

deeper.3:
  br label %join.4

join.4:
  %v.7 = phi i1 [ %v.2, %deeper.3 ], [ %a.6, %entry ]
  %v.8 = select i1 %v.2, i1 %v.7, i1 false
  %a.10 = shufflevector <4 x i64> %a.11, <4 x i64> poison, <4 x i32> <i32 poison, i32 3, i32 3, i32 3>
  store <4 x i64> %a.10, ptr %v.12
  %v.14 = shufflevector <8 x i8> %a.13, <8 x i8> poison, <8 x i32> <i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13>
  %v.15 = call <4 x i8> @llvm.vector.extract.v4i8.v8i8(<8 x i8> %v.14, i64 0)
  %a.9 = shufflevector <4 x i8> %v.15, <4 x i8> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v.16 = shufflevector <8 x i8> %a.9, <8 x i8> %v.14, <4 x i32> <i32 6, i32 7, i32 8, i32 9>
  store <4 x i8> %v.16, ptr %v.17
  br i1 %v.8, label %then.18, label %join.19

then.18:
  %a.21 = shl nsw <4 x i3> %a.23, <i3 2, i3 2, i3 2, i3 2>
  %b.22 = ashr exact <4 x i3> %a.21, <i3 2, i3 2, i3 2, i3 2>
  %v.24 = icmp eq <4 x i3> %b.22, %a.23
  %v.25 = call i3 @f0(i3 %a.20, <4 x i1> %v.24)
  store i3 %v.25, ptr %a.26
  br label %join.19

join.19:
  %l.29 = load i1, ptr %v.12
  %v.30 = insertelement <4 x i1> poison, i1 %l.29, i32 0
  %v.31 = call ptr @f1(ptr %v.12, ptr %v.12, ptr %v.12, ptr %v.17, <4 x ptr> %a.27, i32 %a.28, i3 %a0, <4 x i1> %v.30, <4 x i8> %v.15, <4 x i8> <i8 -128, i8 -128, i8 -128, i8 -128>)
  call void @use.p0(ptr %v.31)
  ret i8 %a.1
}

declare void @use.i3(i3)

declare <4 x i8> @llvm.vector.extract.v4i8.v8i8(<8 x i8>, i64)

declare void @use.p0(ptr)
