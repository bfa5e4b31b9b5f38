; RUN: opt -passes='cgscc(function(mldst-motion<split-footer-bb;split-footer-bb;split-footer-bb>,separate-const-offset-from-gep<lower-gep;lower-gep;lower-gep;lower-gep>,loop-mssa(loop-idiom),constraint-elimination,expand-large-div-rem,interleaved-access)),cgscc(function(sroa<preserve-cfg>)),iroutliner,cgscc(function(separate-const-offset-from-gep)),function(interleaved-load-combine),mergefunc,cgscc(function(inject-tli-mappings,nary-reassociate,loop(loop-unroll-full))),function(aggressive-instcombine),cgscc(function(guard-widening,lower-matrix-intrinsics<minimal>))' -verify-loop-lcssa -verify-assumption-cache -enable-linkonceodr-ir-outlining -S %s

target triple = "x86_64-unknown-linux-gnu"

define i8 @f0(i8 %a0, <2 x i8> %a.2, ptr %a.7, i32 %a.8, bfloat %a.12, <2 x bfloat> %a.14, i16 %a.20, <2 x i256> %a.24, ptr %a.29) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %l.5 = load <2 x i8>, ptr %a.7
  %i.6 = and i32 %a.8, 1
  %v.9 = extractelement <2 x i8> %l.5, i32 1
  %a.3 = or i8 %v.9, 1
  %b.4 = or i8 %v.9, 0
  %v.10 = udiv i8 %a.3, %b.4
  %a.1 = insertelement <2 x i8> %a.2, i8 %v.10, i32 1
  %v.11 = shufflevector <2 x i8> %a.1, <2 x i8> <i8 8, i8 8>, <2 x i32> <i32 0, i32 2>
  %a.13 = shufflevector <2 x bfloat> %a.14, <2 x bfloat> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 0>
  %v.15 = shufflevector <4 x bfloat> %a.13, <4 x bfloat> poison, <2 x i32> <i32 3, i32 4>
  %v.16 = uitofp i8 %a0 to bfloat
  %v.17 = insertelement <2 x bfloat> %v.15, bfloat %v.16, i32 1
  %v.18 = call bfloat @llvm.vector.reduce.fmul.v2bf16(bfloat %a.12, <2 x bfloat> %v.17)
  call void @use.bf16(bfloat %v.18)
  %a.19 = bitcast i16 %a.20 to <2 x i8>
  %v.21 = extractelement <2 x i8> %a.19, i32 1
  %a.23 = ashr <2 x i256> %a.24, %a.24
  %v.25 = urem <2 x i256> %a.24, %a.23
  %a.22 = srem <2 x i256> %v.25, <i256 5, i256 5>
  %v.26 = trunc <2 x i256> %a.22 to <2 x i8>
  %v.27 = call <2 x i8> @llvm.vector.splice.v2i8(<2 x i8> %v.11, <2 x i8> %v.26, i32 0)
  call void @use.v2i8(<2 x i8> %v.27)
  %v.30 = getelementptr <1 x half>, ptr %a.29, i64 1
  %v.31 = load <1 x half>, ptr %v.30
  %a.28 = shufflevector <1 x half> %v.31, <1 x half> poison, <1 x i32> <i32 0>
  %v.32 = getelementptr i8, ptr %a.29, i64 7
  store <1 x half> %a.28, ptr %v.32
  %v.33 = shufflevector <2 x i8> %v.11, <2 x i8> poison, <2 x i32> <i32 0, i32 1>
  notail call void @use.v2i8(<2 x i8> %v.33)
  ret i8 %v.21
}

declare bfloat @llvm.vector.reduce.fmul.v2bf16(bfloat, <2 x bfloat>)

declare void @use.bf16(bfloat)

declare <2 x i8> @llvm.vector.splice.v2i8(<2 x i8>, <2 x i8>, i32)

declare void @use.v2i8(<2 x i8>)
