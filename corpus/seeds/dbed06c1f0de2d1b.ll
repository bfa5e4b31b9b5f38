; RUN: opt -passes='debugify,function(unify-loop-exits),loop-extract,function(instcombine<no-verify-fixpoint>,memcpyopt,reassociate),globalsplit,function(require<memdep>,instsimplify,simplifycfg<switch-range-to-icmp;keep-loops>,sroa<preserve-cfg>),function(gvn<pre>),deadargelim,function(instcombine<no-verify-fixpoint>)' -gvn-add-phi-translation -simplifycfg-merge-cond-stores-aggressively -phi-node-folding-threshold=20 -enable-double-float-shrink -enable-knowledge-retention -max-booleans-in-control-flow-hub=1 -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = internal constant [8 x i3] [i3 0, i3 1, i3 -1, i3 2, i3 -4, i3 1, i3 2, i3 -1]
@escaped = internal constant ptr @f0

define internal void @f0(i3 %a0, ptr %a1, <4 x i3> %a.3, <4 x ptr> %a.8, <4 x ptr> %a.9, ptr %a.27, ptr %a.28, ptr %a.29) {
entry:
  %a.1 = shufflevector <4 x i3> %a.3, <4 x i3> poison, <4 x i32> <i32 1, i32 2, i32 3, i32 1>
  %a.6 = ptrtoint <4 x ptr> %a.8 to <4 x i64>
  %b.7 = ptrtoint <4 x ptr> %a.9 to <4 x i64>
  %v.10 = icmp ult <4 x i64> %a.6, <i64 0, i64 0, i64 0, i64 0>
  %a.4 = sext <4 x i1> %v.10 to <4 x i3>
  %v.11 = call <4 x i1> %a1(<4 x i1> %v.10)
  %b.5 = sext <4 x i1> %v.11 to <4 x i3>
  %v.12 = shufflevector <4 x i3> %a.4, <4 x i3> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %b.2 = shufflevector <4 x i3> %a.1, <4 x i3> %v.12, <4 x i32> <i32 1, i32 2, i32 3, i32 1>
  %a.16 = trunc nuw nsw i3 %a0 to i1
  %b.17 = trunc nuw i3 %a0 to i1
  %p.18 = icmp eq i1 %a.16, %b.17
  %h.19 = lshr exact i3 %a0, 1
  %g.20 = lshr exact i3 %a0, 1
  %c.21 = trunc nuw i3 %h.19 to i1
  %d.22 = trunc nsw i3 %g.20 to i1
  %q.23 = icmp eq i1 %c.21, %d.22
  %v.24 = and i1 %p.18, %q.23
  %a.13 = sext i1 %v.24 to i3
  %b.14 = sext i1 %q.23 to i3
  %c.15 = add nsw i3 %a.13, %b.14
  %v.25 = icmp slt i3 %c.15, -1
  %v.26 = select i1 %v.25, <4 x i3> %a.1, <4 x i3> %b.2
  store <4 x i3> %v.26, ptr %a.27
  store <4 x i64> %b.7, ptr %a.28
  store <4 x i3> %b.5, ptr %a.29
  ret void
}

define i3 @f1(i3 %a0, ptr %a.1) {
entry:
  %v.2 = load i3, ptr %a.1
  ret i3 %v.2
}

define weak_odr i3 @f2(i8 %a0, i3 %a.8, ptr %a.11, i32 %a.14, <4 x ptr> %a.16) {
entry:
  %v.3 = alloca [16 x bfloat]
  %v.19 = alloca [8 x i8]
  %v.4 = getelementptr inbounds <8 x i3>, ptr %v.3, i64 1
  %l.2 = load <8 x i3>, ptr %v.4
  %v.5 = shufflevector <8 x i3> %l.2, <8 x i3> poison, <4 x i32> <i32 2, i32 2, i32 2, i32 2>
  %a.6 = insertelement <4 x i3> <i3 1, i3 1, i3 1, i3 1>, i3 %a.8, i32 1
  %b.7 = insertelement <4 x i3> <i3 -1, i3 -1, i3 -1, i3 -1>, i3 %a.8, i32 1
  %v.9 = add nuw <4 x i3> %a.6, %b.7
  %a.1 = ashr exact <4 x i3> %v.5, %v.9
  %v.10 = extractelement <4 x i3> %a.1, i32 3
  store i3 %v.10, ptr %a.11
  %a.12 = getelementptr inbounds [8 x i3], ptr @g0, i64 0, i32 %a.14
  %v.13 = load i3, ptr %a.12
  %v.15 = icmp sge i3 %v.13, 0
  %v.17 = select i1 %v.15, <4 x ptr> %a.16, <4 x ptr> %a.16
  %l.18 = load ptr, ptr %v.19
  %v.20 = insertelement <2 x ptr> poison, ptr %l.18, i32 0
  %v.21 = call <4 x ptr> @llvm.vector.insert.v4p0.v2p0(<4 x ptr> %v.17, <2 x ptr> %v.20, i64 2)
  call void @f0(i3 %v.10, ptr %v.19, <4 x i3> %a.6, <4 x ptr> %v.21, <4 x ptr> zeroinitializer, ptr %v.3, ptr %v.19, ptr %v.3)
  %v.22 = tail call i3 @f1(i3 %a.8, ptr %v.19)
  call void @use.i3(i3 %v.22)
  ret i3 %v.10
}

declare <4 x ptr> @llvm.vector.insert.v4p0.v2p0(<4 x ptr>, <2 x ptr>, i64)

declare void @use.i3(i3)
