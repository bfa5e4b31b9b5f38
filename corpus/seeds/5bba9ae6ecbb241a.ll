; RUN: opt -passes='debugify,mergefunc,function(interleaved-access,loop-data-prefetch),iroutliner,iroutliner,function(constraint-elimination,loop-distribute),strip-nondebug,function(scalarizer,flatten-cfg,bdce),function(loop-vectorize<interleave-forced-only>,libcalls-shrinkwrap,nary-reassociate,scalarizer)' -force-target-instruction-cost=1 -vector-library=SVML -loop-distribute-non-if-convertible -enable-loop-distribute -mergefunc-use-aliases -S %s

target triple = "wasm32-unknown-wasi"

@alias = weak alias i8, ptr @f0

define internal ptr @f0(ptr %a0, i32 %a1, i32 %a2, i32 %a3) "target-features"="+simd128" {
entry:
  %v.1 = getelementptr inbounds ptr, ptr %a0, i32 5
  %v.2 = load ptr, ptr %v.1
  ret ptr %v.2
}

define weak_odr noundef i32 @f1([4 x float] %a0, <4 x ptr> %a.4, i32 %a.6, ptr noalias %a.8, <2 x i8> %a.18) "denormal-fp-math"="preserve-sign,preserve-sign" "target-features"="+simd128" {
entry:
  %v.3 = shufflevector <8 x i1> <i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true>, <8 x i1> poison, <4 x i32> <i32 0, i32 9, i32 10, i32 11>
  %a.2 = select <4 x i1> %v.3, <4 x ptr> %a.4, <4 x ptr> zeroinitializer
  %v.5 = extractelement <4 x ptr> %a.2, i32 1
  %r.1 = call ptr asm sideeffect "", "=r,0,~{memory}"(ptr %v.5)
  %v.7 = insertelement <2 x i32> poison, i32 %a.6, i32 0
  store <2 x i32> %v.7, ptr %a.8
  %l.11 = load <4 x i1>, ptr %r.1
  %v.12 = shufflevector <4 x i1> %l.11, <4 x i1> poison, <2 x i32> <i32 3, i32 2>
  %a.10 = shufflevector <2 x i1> %v.12, <2 x i1> %v.12, <2 x i32> <i32 0, i32 1>
  %v.13 = insertelement <2 x i1> %a.10, i1 true, i32 1
  %a.9 = zext <2 x i1> %v.13 to <2 x i32>
  %v.14 = call i32 @llvm.vector.reduce.mul.v2i32(<2 x i32> %a.9)
  %a.16 = zext nneg <2 x i8> %a.18 to <2 x i32>
  %b.17 = zext <2 x i8> %a.18 to <2 x i32>
  %v.19 = shufflevector <2 x i32> %a.16, <2 x i32> %b.17, <2 x i32> <i32 1, i32 2>
  %a.15 = shufflevector <2 x i32> %v.19, <2 x i32> poison, <2 x i32> <i32 0, i32 1>
  %v.20 = call i32 @llvm.vector.reduce.mul.v2i32(<2 x i32> %v.19)
  store i32 %v.14, ptr %r.1, align 16
  call void @use.v2i32(<2 x i32> %a.15)
  ret i32 %v.20
}

define i32 @f2(i32 %a0, i32 %a1, float nofpclass(ninf nnorm nsub nzero) %a2, [2 x i32] %a.8, <2 x float> %a.10, <4 x ptr> %a.15, <2 x i8> %a.16, ptr noalias nofree %a.19) "target-features"="+simd128" {
entry:
  %v.13 = alloca float
  %frame.1 = call ptr @llvm.frameaddress.p0(i32 0)
  %a.4 = insertelement <2 x i32> poison, i32 %a1, i32 1
  %v.5 = shufflevector <2 x i32> %a.4, <2 x i32> poison, <2 x i32> <i32 1, i32 0>
  %a.2 = bitcast <2 x i32> %v.5 to <8 x i8>
  %b.3 = shufflevector <8 x i8> %a.2, <8 x i8> poison, <8 x i32> <i32 10, i32 3, i32 7, i32 0, i32 3, i32 8, i32 13, i32 3>
  %v.6 = bitcast <8 x i8> %b.3 to <2 x i32>
  store <2 x i32> %v.6, ptr %frame.1
  %a.9 = bitcast <2 x float> %a.10 to <2 x i32>
  %v.11 = extractelement <2 x i32> %a.9, i32 1
  %half.7 = insertvalue [2 x i32] %a.8, i32 %v.11, 0
  %v.12 = insertvalue [2 x i32] %half.7, i32 -4, 1
  %v.14 = call ptr @f0(ptr %v.13, i32 %a0, i32 %a0, i32 %a1)
  %v.17 = call i32 @f1([4 x float] [float 0x7FF0000000000000, float 1.5, float 1.5, float 3.0], <4 x ptr> %a.15, i32 262144, ptr %v.13, <2 x i8> %a.16)
  %v.18 = shl i32 %v.17, 8
  store [2 x i32] %v.12, ptr %a.19
  store ptr %v.14, ptr %frame.1
  ret i32 %v.18
}

declare i32 @llvm.vector.reduce.mul.v2i32(<2 x i32>)

declare void @use.v2i32(<2 x i32>)

declare ptr @llvm.frameaddress.p0(i32)
