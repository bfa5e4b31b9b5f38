; RUN: opt -passes='debugify,mergefunc,function(interleaved-access,loop-data-prefetch),iroutliner,iroutliner,function(constraint-elimination,loop-distribute),strip-nondebug,function(scalarizer,flatten-cfg,bdce),function(loop-vectorize<interleave-forced-only>,libcalls-shrinkwrap,nary-reassociate,scalarizer)' -force-target-instruction-cost=1 -vector-library=SVML -loop-distribute-non-if-convertible -enable-loop-distribute -mergefunc-use-aliases -S %s

target triple = "wasm32-unknown-wasi"

define linkonce_odr i32 @f0(ptr %a0, i32 %a1, i32 %a2) "target-features"="+simd128" {
entry:
  %v.3 = alloca { i32, ptr, i32 }
  %v.4 = getelementptr inbounds nuw i8, ptr %v.3, i32 8
  %l.1 = load <2 x i32>, ptr %v.4
  %i.2 = and i32 %a2, 1
  %v.5 = extractelement <2 x i32> %l.1, i32 1
  ret i32 %v.5
}

define void @f1() "target-features"="+simd128" {
entry:
  %v.6 = alloca i32
  %v.7 = load <2 x float>, ptr %v.6
  %a.4 = call <2 x float> @llvm.vector.reverse.v2f32(<2 x float> %v.7)
  %b.5 = call <2 x float> @llvm.vector.reverse.v2f32(<2 x float> %a.4)
  %v.8 = icmp eq <2 x i32> <i32 -1, i32 -1>, <i32 0, i32 0>
  %v.9 = select <2 x i1> %v.8, <2 x float> %a.4, <2 x float> %b.5
  %a.2 = extractelement <2 x float> %v.9, i32 1
  %b.3 = extractelement <2 x float> %v.9, i32 1
  %v.10 = fadd float %b.3, %a.2
  %r.1 = call float asm sideeffect "", "=r,0"(float %v.10)
  store float %r.1, ptr %v.6
  ret void
}

define void @f2(i32 %a.19, ptr %a.21) "target-features"="+simd128" {
entry:
  %v.5 = alloca float
  %v.17 = alloca ptr
  %v.6 = getelementptr i32, ptr %v.5, i32 4
  %l.4 = load i32, ptr %v.6
  %v.7 = insertelement <2 x i32> poison, i32 %l.4, i32 0
  %v.12 = getelementptr inbounds nuw <2 x i32>, ptr %v.5, i32 3
  %l.10 = load <2 x i32>, ptr %v.12
  %a.11 = insertelement <2 x i32> %l.10, i32 %l.4, i32 0
  store <2 x i32> %a.11, ptr %v.12
  %v.13 = freeze <2 x i32> %a.11
  %a.8 = xor <2 x i32> %a.11, %v.13
  %b.9 = xor <2 x i32> %a.11, <i32 -1, i32 -1>
  %v.14 = shufflevector <2 x i32> %a.8, <2 x i32> poison, <2 x i32> <i32 1, i32 0>
  %a.2 = shufflevector <2 x i32> %v.7, <2 x i32> %v.14, <2 x i32> <i32 1, i32 2>
  %b.3 = shufflevector <2 x i32> %b.9, <2 x i32> poison, <2 x i32> <i32 1, i32 2>
  %v.15 = srem <2 x i32> %a.2, <i32 -2147483648, i32 -2147483648>
  %a.1 = shufflevector <2 x i32> %v.15, <2 x i32> poison, <2 x i32> <i32 2, i32 1>
  %v.16 = call i32 @llvm.vector.reduce.mul.v2i32(<2 x i32> %v.15)
  %v.18 = getelementptr inbounds i32, ptr %v.17, i32 6
  store i32 %v.16, ptr %v.18
  %v.20 = call i32 @f0(ptr %v.18, i32 %a.19, i32 0)
  call void @f1()
  store <2 x i32> %a.1, ptr %a.21
  call void @use.i32(i32 %v.20)
  ret void
}

declare <2 x float> @llvm.vector.reverse.v2f32(<2 x float>)

declare i32 @llvm.vector.reduce.mul.v2i32(<2 x i32>)

declare void @use.i32(i32)

define linkonce_odr i32 @twin(ptr %a0, i32 %a1, i32 %a2) "target-features"="+simd128" {
entry:
  %v.3 = alloca { i32, ptr, i32 }
  %v.4 = getelementptr inbounds nuw i8, ptr %v.3, i32 8
  %l.1 = load <2 x i32>, ptr %v.4
  %i.2 = and i32 %a2, 1
  %v.5 = extractelement <2 x i32> %l.1, i32 1
  ret i32 %v.5
}
