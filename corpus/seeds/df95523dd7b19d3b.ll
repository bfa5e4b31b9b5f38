; RUN: opt -passes='debugify,function(unify-loop-exits),loop-extract,function(instcombine<no-verify-fixpoint>,memcpyopt,reassociate),globalsplit,function(require<memdep>,instsimplify,simplifycfg<switch-range-to-icmp;keep-loops>,sroa<preserve-cfg>),function(gvn<pre>),deadargelim,function(instcombine<no-verify-fixpoint>)' -gvn-add-phi-translation -simplifycfg-merge-cond-stores-aggressively -phi-node-folding-threshold=20 -enable-double-float-shrink -enable-knowledge-retention -max-booleans-in-control-flow-hub=1 -S %s

target triple = "armv7-unknown-linux-gnueabihf"

@g0 = global i3 -4

define internal [4 x [4 x i8]] @f0(ptr %a0, i1 %a.3, [4 x [4 x i8]] %a.4) "target-features"="+neon" {
entry:
  br label %deeper.1

deeper.1:
  %v.6 = call i1 %a0(i1 %a.3)
  br i1 %v.6, label %join.2, label %join.2

join.2:
  %v.5 = phi [4 x [4 x i8]] [ %a.4, %deeper.1 ], [ %a.4, %deeper.1 ]
  ret [4 x [4 x i8]] %v.5
}

define i3 @f1(i3 %a0, i3 %a1, ptr %a2, ptr %a3, <4 x i1> %a.2) "target-features"="+neon" {
entry:
  %a.1 = sext <4 x i1> %a.2 to <4 x i3>
  %v.3 = call i3 @llvm.vector.reduce.or.v4i3(<4 x i3> %a.1)
  ret i3 %v.3
}

define ptr @f2(double %a0, bfloat %a1, i3 %a2, i8 %a3, i1 %a.4, <4 x i3> %a.5, ptr %a.10, <2 x i3> %a.13, <2 x i3> %a.15, <4 x i1> %a.22, ptr %a.27, ptr %a.28) "target-features"="+neon" {
entry:
  %a.6 = shufflevector <4 x i3> %a.5, <4 x i3> poison, <4 x i32> <i32 0, i32 1, i32 6, i32 3>
  %v.7 = insertelement <4 x i3> %a.6, i3 1, i32 0
  %a.3 = select i1 %a.4, <4 x i3> %a.5, <4 x i3> %v.7
  %v.8 = extractelement <4 x i3> %a.3, i32 0
  %a.1 = call i3 @llvm.smin.i3(i3 %v.8, i3 0)
  %b.2 = mul nsw i3 %a.1, %v.8
  %v.9 = icmp ugt i3 %b.2, 0
  store i1 %v.9, ptr %a.10
  %a.14 = insertelement <2 x i3> %a.15, i3 %b.2, i32 1
  %v.16 = insertelement <2 x i3> %a.14, i3 -1, i32 1
  %v.41 = getelementptr <2 x i3>, ptr %a.28, i64 4
  %v.42 = load <2 x i3>, ptr %v.41
  %a.11 = icmp ne <2 x i3> %a.13, %v.42
  %b.12 = bitcast <2 x i1> %a.11 to i2
  %v.17 = icmp eq i2 %b.12, 0
  %a.19 = xor i3 %b.2, %a.1
  %v.23 = call i3 @f1(i3 %a.1, i3 -4, ptr @g0, ptr @g0, <4 x i1> %a.22)
  %v.24 = freeze i3 %v.23
  %b.20 = xor i3 %v.24, %a.1
  %c.21 = sdiv i3 %a.19, %b.20
  %v.25 = icmp eq i3 %c.21, 0
  %a.18 = select i1 %v.25, <4 x i3> %v.7, <4 x i3> %a.6
  %v.26 = extractelement <4 x i3> %a.18, i32 1
  store i3 %v.26, ptr %a.27
  %v.29 = call i1 %a.28(i1 %v.17)
  %v.30 = load [4 x [4 x i8]], ptr @g0
  %v.31 = call [4 x [4 x i8]] @f0(ptr @g0, i1 %v.29, [4 x [4 x i8]] %v.30)
  %l.33 = load <4 x i1>, ptr @g0
  %v.35 = load i32, ptr @g0
  %a.34 = insertelement <4 x i1> %l.33, i1 %v.9, i32 %v.35
  store <4 x i1> %a.34, ptr @g0
  %v.36 = freeze <4 x i1> %a.34
  %v.37 = load <4 x ptr>, ptr @g0
  %a.32 = select <4 x i1> %v.36, <4 x ptr> %v.37, <4 x ptr> zeroinitializer
  %v.40 = notail call <4 x ptr> %a.10(<4 x ptr> %a.32)
  %v.38 = extractelement <4 x ptr> %v.40, i32 2
  %v.39 = getelementptr inbounds [4 x [4 x i8]], ptr @g0, i64 6
  store [4 x [4 x i8]] %v.31, ptr %v.39
  ret ptr %v.38
}

declare i3 @llvm.vector.reduce.or.v4i3(<4 x i3>)

declare i3 @llvm.smin.i3(i3, i3)
