; RUN: opt -passes='debugify,mergefunc,function(interleaved-access,loop-data-prefetch),iroutliner,iroutliner,function(constraint-elimination,loop-distribute),strip-nondebug,function(scalarizer,flatten-cfg,bdce),function(loop-vectorize<interleave-forced-only>,libcalls-shrinkwrap,nary-reassociate,scalarizer)' -force-target-instruction-cost=1 -vector-library=SVML -loop-distribute-non-if-convertible -enable-loop-distribute -mergefunc-use-aliases -S %s

target triple = "wasm32-unknown-wasi"

define weak float @f0(i32 %a0, <64 x i1> %a.8, <64 x i32> %a.11, ptr %a.16, float %a.17) nosync "target-features"="+simd128" {
entry:
  %a.3 = extractelement <2 x i32> <i32 1, i32 1>, i32 1
  %b.4 = extractelement <2 x i32> <i32 1, i32 1>, i32 1
  %p.5 = icmp ne i32 %a.3, 1
  %q.6 = icmp ne i32 %b.4, 16777215
  %v.7 = or disjoint i1 %p.5, %q.6
  %v.12 = icmp ult <64 x i32> %a.11, <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %a.9 = bitcast <64 x i1> %v.12 to <2 x float>
  %b.10 = shufflevector <2 x float> %a.9, <2 x float> poison, <2 x i32> <i32 0, i32 2>
  %v.13 = bitcast <2 x float> %b.10 to <64 x i1>
  %v.14 = select i1 %v.7, <64 x i1> %a.8, <64 x i1> %v.13
  %a.1 = bitcast <64 x i1> %v.14 to i64
  %s.2 = lshr i64 %a.1, 32
  %v.15 = trunc i64 %s.2 to i32
  store i32 %v.15, ptr %a.16, align 1
  ret float %a.17
}

define internal float @f1(ptr %a0, i32 %a1, <1 x float> %a.1) "target-features"="+simd128" {
entry:
  %v.2 = call <2 x float> @llvm.vector.interleave2.v2f32(<1 x float> %a.1, <1 x float> %a.1)
  %v.3 = call float @llvm.vector.reduce.fmin.v2f32(<2 x float> %v.2)
  %v.4 = insertelement <2 x float> %v.2, float %v.3, i32 0
  %v.5 = call float @llvm.vector.reduce.fmax.v2f32(<2 x float> %v.4)
  ret float %v.5
}

define ptr @f2(i32 %a0, i32 %a1, <64 x i1> %a.7, <32 x i1> %a.8, <64 x i32> %a.14, float %a.15, <1 x float> %a.17, ptr %a.19) "target-features"="+simd128" {
entry:
  %v.4 = alloca i32
  %v.5 = getelementptr inbounds <2 x i32>, ptr %v.4, i32 4
  %l.2 = load <2 x i32>, ptr %v.5
  %v.9 = call <64 x i1> @llvm.vector.insert.v64i1.v32i1(<64 x i1> %a.7, <32 x i1> %a.8, i64 32)
  %a.6 = bitcast <64 x i1> %v.9 to <2 x i32>
  %v.10 = extractelement <2 x i32> %a.6, i32 0
  %i.3 = and i32 %v.10, 3
  %v.11 = extractelement <2 x i32> %l.2, i32 1
  %r.1 = call i32 asm  "", "=r,0,~{memory}"(i32 %v.11)
  %e.12 = extractelement <4 x i1> <i1 false, i1 false, i1 false, i1 false>, i32 0
  %v.13 = insertelement <64 x i1> %a.7, i1 %e.12, i32 46
  %v.16 = call float @f0(i32 %i.3, <64 x i1> %v.13, <64 x i32> %a.14, ptr %v.4, float %a.15)
  %v.18 = call float @f1(ptr %v.4, i32 -2147483648, <1 x float> %a.17)
  store i32 %r.1, ptr %v.5
  store float %v.16, ptr %a.19, align 8
  ret ptr %v.4
}

declare <2 x float> @llvm.vector.interleave2.v2f32(<1 x float>, <1 x float>)

declare float @llvm.vector.reduce.fmin.v2f32(<2 x float>)

declare float @llvm.vector.reduce.fmax.v2f32(<2 x float>)

declare <64 x i1> @llvm.vector.insert.v64i1.v32i1(<64 x i1>, <32 x i1>, i64)
