; RUN: opt -passes='debugify,function(unify-loop-exits),loop-extract,function(instcombine<no-verify-fixpoint>,memcpyopt,reassociate),globalsplit,function(require<memdep>,instsimplify,simplifycfg<switch-range-to-icmp;keep-loops>,sroa<preserve-cfg>),function(gvn<pre>),deadargelim,function(instcombine<no-verify-fixpoint>)' -gvn-add-phi-translation -simplifycfg-merge-cond-stores-aggressively -phi-node-folding-threshold=20 -enable-double-float-shrink -enable-knowledge-retention -max-booleans-in-control-flow-hub=1 -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = internal global ptr null

define internal i3 @f0(i3 %a0, i3 %a1, ptr %a2, i8 %a3, <4 x i3> %a.2) {
entry:
  %a.1 = xor <4 x i3> %a.2, %a.2
  %v.3 = extractelement <4 x i3> %a.1, i32 3
  ret i3 %v.3
}

define void @f1() {
entry:
  %v.1 = alloca [16 x ptr]
  %v.18 = alloca [4 x i8]
  %v.2 = load i3, ptr %v.1
  %v.3 = call i3 @f0(i3 %v.2, i3 %v.2, ptr %v.1, i8 1, <4 x i3> <i3 -4, i3 -4, i3 -4, i3 -4>)
  %v.7 = load <4 x i3>, ptr %v.1
  %a.5 = shl nuw <4 x i3> %v.7, <i3 1, i3 1, i3 1, i3 1>
  %b.6 = ashr <4 x i3> %a.5, <i3 1, i3 1, i3 1, i3 1>
  %v.8 = icmp eq <4 x i3> %b.6, %v.7
  %v.13 = getelementptr inbounds i8, ptr %v.1, i64 7
  %v.14 = load <4 x half>, ptr %v.13
  %a.11 = bitcast <4 x half> %v.14 to i64
  %s.12 = lshr exact i64 %a.11, 0
  %v.15 = trunc nuw i64 %s.12 to i3
  %a.9 = insertelement <4 x i3> <i3 -3, i3 -3, i3 -3, i3 -3>, i3 %v.15, i32 0
  %b.10 = insertelement <4 x i3> <i3 -3, i3 -3, i3 -3, i3 -3>, i3 %v.2, i32 0
  %v.16 = lshr exact <4 x i3> %a.9, %b.10
  %a.4 = select <4 x i1> %v.8, <4 x i3> %v.16, <4 x i3> <i3 -4, i3 -4, i3 -4, i3 -4>
  %v.17 = extractelement <4 x i3> %a.4, i32 2
  store i3 %v.17, ptr %v.18
  %v.19 = load i8, ptr %v.1
  %v.20 = call i3 @f0(i3 %v.3, i3 %v.3, ptr @g0, i8 %v.19, <4 x i3> <i3 3, i3 3, i3 3, i3 3>)
  store i3 %v.20, ptr %v.13
  ret void
}

define void @f2(<2 x i3> %a.5, <4 x i3> %a.9, i32 %a.22, ptr %a.26) {
entry:
  %v.12 = alloca [16 x i3]
  %v.21 = alloca bfloat
  %a.1 = extractelement <2 x i3> %a.5, i32 0
  %b.2 = extractelement <2 x i3> %a.5, i32 1
  %p.3 = icmp ne i3 %a.1, %b.2
  %q.4 = icmp ne i3 %b.2, 3
  %v.6 = or i1 %q.4, %p.3
  %a.8 = zext <4 x i3> %a.9 to <4 x i8>
  %v.10 = call i8 @llvm.vector.reduce.umax.v4i8(<4 x i8> %a.8)
  %a.7 = call i8 @llvm.ctlz.i8(i8 %v.10, i1 true)
  %v.11 = icmp eq i8 %a.7, -1
  store i1 %v.11, ptr %v.12
  %p.16 = getelementptr nuw i1, ptr %v.12, i64 5
  %v.17 = load i1, ptr %p.16
  %v.18 = and i1 %v.6, %v.17
  %a.13 = sext i1 %v.18 to i8
  %l.19 = load <4 x ptr>, ptr %v.21
  %i.20 = and i32 %a.22, 1
  %v.23 = extractelement <4 x ptr> %l.19, i32 3
  %v.24 = icmp eq ptr %v.23, zeroinitializer
  %b.14 = zext i1 %v.24 to i8
  %c.15 = sub i8 %a.13, %b.14
  %v.25 = icmp eq i8 %c.15, 0
  call void @f1()
  store i1 %v.25, ptr %a.26
  ret void
}

declare i8 @llvm.vector.reduce.umax.v4i8(<4 x i8>)

declare i8 @llvm.ctlz.i8(i8, i1)
