; RUN: opt -passes='function<eager-inv>(gvn),function<eager-inv>(loop(indvars),move-auto-init),function(instcombine<max-iterations=4;use-loop-info;no-verify-fixpoint>),function<eager-inv>(loop-unroll<O2>),function<eager-inv>(dse,loop(loop-unroll-full),loop-vectorize<no-interleave-forced-only;no-vectorize-forced-only>,loop-distribute,mldst-motion<no-split-footer-bb>),deadargelim,function<eager-inv>(sroa<preserve-cfg>),function<eager-inv>(memcpyopt),function(instsimplify),function<eager-inv>(infer-alignment,loop(loop-deletion))' -enable-masked-interleaved-mem-accesses -force-vector-width=2 -enable-loop-distribute -gvn-add-phi-translation -enable-split-backedge-in-load-pre -enable-knowledge-retention -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = global i3 -4

define internal [4 x [4 x i8]] @f0(ptr %a0, i1 %a.3, [4 x [4 x i8]] %a.4) {
entry:
  br i1 %a.3, label %deeper.1, label %join.2

deeper.1:
  br label %join.2

join.2:
  %v.5 = phi [4 x [4 x i8]] [ %a.4, %deeper.1 ], [ [[4 x i8] zeroinitializer, [4 x i8] zeroinitializer, [4 x i8] [i8 0, i8 8, i8 1, i8 -128], [4 x i8] [i8 1, i8 127, i8 1, i8 -2]], %entry ]
  ret [4 x [4 x i8]] %v.5
}

define internal i3 @f1(i3 %a0, i3 %a1, ptr %a2, ptr %a3, <4 x i1> %a.2) {
entry:
  %a.1 = sext <4 x i1> %a.2 to <4 x i3>
  %v.3 = call i3 @llvm.vector.reduce.or.v4i3(<4 x i3> %a.1)
  ret i3 %v.3
}

define ptr @f2(double %a0, bfloat %a1, i3 %a2, i8 %a3, i1 %a.4, <4 x i3> %a.5, ptr %a.10, <2 x i3> %a.13, <2 x i3> %a.15, <4 x i1> %a.22, ptr %a.27, ptr %a.28) {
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
  %a.11 = icmp ne <2 x i3> %a.13, %v.16
  %b.12 = bitcast <2 x i1> %a.11 to i2
  %v.17 = icmp eq i2 %b.12, 0
  %a.19 = xor i3 %b.2, %a2
  %v.23 = call i3 @f1(i3 %a.1, i3 -4, ptr @g0, ptr @g0, <4 x i1> %a.22)
  %v.24 = freeze i3 %v.23
  %b.20 = xor i3 %v.24, %a.1
  %c.21 = or i3 %a.19, %b.20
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
  %v.38 = extractelement <4 x ptr> %a.32, i32 2
  %v.39 = getelementptr inbounds [4 x [4 x i8]], ptr @g0, i64 6
  store [4 x [4 x i8]] %v.31, ptr %v.39
  ret ptr %v.38
}

declare i3 @llvm.vector.reduce.or.v4i3(<4 x i3>)

declare i3 @llvm.smin.i3(i3, i3)
