; RUN: opt -passes='function(require<aa>,require<access-info>,require<demanded-bits>,require<memdep>),function(require<scalar-evolution>),function(require<basic-aa>),cgscc(attributor-cgscc),function(instcombine<no-verify-fixpoint>,gvn,loop-vectorize<vectorize-forced-only;no-vectorize-forced-only>,loop-mssa(loop-predication),loop(loop-bound-split))' -vector-library=sleefgnuabi -enable-knowledge-retention -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = available_externally global i4 poison, align 16

define i32 @f0(i32 %a0, i4 %a1, i1 %a.5, i1 %a.6, i16 %a.11, i32 %a.14, ptr %a.15, i64 %a.20, <4 x i64> %a.21, double %a.28) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %heap.1 = call ptr @aligned_alloc(i64 -1, i64 1)
  %v.2 = load i32, ptr %heap.1, align 8
  %v.3 = load i32, ptr @g0, align 16
  %v.4 = ashr i32 %v.3, 2
  %v.7 = select i1 %a.5, i1 true, i1 %a.6
  %v.8 = select i1 %v.7, i32 1, i32 poison
  %v.9 = icmp ugt i32 %v.4, %v.8
  %v.10 = getelementptr nuw i1, ptr @g0, i64 1
  store i1 %v.9, ptr %v.10, align 1
  %v.12 = trunc nsw i16 %a.11 to i4
  %heap.13 = call ptr @malloc(i64 32) [ "deopt"(i32 %a.14) ]
  call void @llvm.memset.p0.i64(ptr %heap.13, i8 0, i64 32, i1 false)
  store ptr %heap.13, ptr %a.15, align 64
  %v.22 = extractelement <4 x i64> %a.21, i32 1
  %v.23 = mul nuw i64 %a.20, %v.22
  %heap.18 = call ptr @calloc(i64 5, i64 %v.23)
  %null.19 = icmp eq ptr %heap.18, null
  br i1 %null.19, label %join.17, label %fine.16

fine.16:
  %v.24 = add i32 -1, %v.2
  %v.25 = call i32 @llvm.smax.i32(i32 %v.24, i32 -32)
  store i32 %v.25, ptr %heap.18, align 8
  call void @free(ptr %heap.18) [ "deopt"(i32 %a.14) ]
  br label %join.17

join.17:
  %one.26 = insertelement <2 x i4> poison, i4 %v.12, i32 0
  %v.27 = shufflevector <2 x i4> %one.26, <2 x i4> poison, <2 x i32> zeroinitializer
  %v.29 = fptoui double %a.28 to i32
  %v.30 = shl i32 %v.29, 11
  store <2 x i4> %v.27, ptr %a.15, align 16
  ret i32 %v.30
}

declare noalias ptr @malloc(i64) allockind("alloc,uninitialized") allocsize(0) "alloc-family"="malloc" memory(inaccessiblemem: readwrite) nounwind willreturn

declare noalias ptr @calloc(i64, i64) allockind("alloc,zeroed") allocsize(0,1) "alloc-family"="malloc" memory(inaccessiblemem: readwrite) nounwind willreturn

declare noalias ptr @realloc(ptr allocptr, i64) allockind("realloc") allocsize(1) "alloc-family"="malloc"

declare noalias ptr @aligned_alloc(i64 allocalign, i64) allockind("alloc,uninitialized,aligned") allocsize(1) "alloc-family"="malloc"

declare void @free(ptr allocptr nocapture) allockind("free") "alloc-family"="malloc" nounwind willreturn

declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)

declare i32 @llvm.smax.i32(i32, i32)
