; RUN: opt -passes='debugify,globaldce,cgscc(inline<only-mandatory;only-mandatory>),default<Oz>,cgscc(function(lower-guard-intrinsic))' -inline-threshold=10000 -preserve-alignment-assumptions-during-inlining -force-vector-width=4 -enable-loop-versioning-licm -extra-vectorizer-passes -S %s

target triple = "aarch64-unknown-linux-gnu"

@g0 = internal thread_local global { ptr, i64 } zeroinitializer
@g1 = global float 1.0

define void @f0(<4 x float> %a.3, ptr %a.5, <4 x i8> %a.6, <4 x i1> %a.8, i64 %a.11, i1 %a.12) "target-features"="+sve2" {
entry:
  %p.1 = getelementptr inbounds ptr, ptr @g0, i64 2147483648
  store <{ i64, float, i64, ptr }> zeroinitializer, ptr %p.1, align 2
  %v.2 = load <{ i64, float, i64, ptr }>, ptr @g0
  %v.4 = extractelement <4 x float> %a.3, i128 -2
  store float %v.4, ptr %a.5, align 1
  %v.7 = call <4 x i8> @llvm.smax.v4i8(<4 x i8> <i8 7, i8 7, i8 7, i8 7>, <4 x i8> %a.6)
  %v.9 = extractelement <4 x i1> %a.8, i64 2
  %v.10 = extractelement <4 x i8> %v.7, i1 %v.9
  call void @llvm.memset.p0.i64(ptr %p.1, i8 %v.10, i64 -1, i1 false)
  call void @llvm.assume(i1 true) [ "align"(ptr @g1, i64 %a.11) ]
  %v.13 = zext i1 %a.12 to i64
  store i64 %v.13, ptr %p.1, align 1
  store <{ i64, float, i64, ptr }> %v.2, ptr @g0
  ret void
}

declare <4 x i8> @llvm.smax.v4i8(<4 x i8>, <4 x i8>)

declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)

declare void @llvm.assume(i1)
