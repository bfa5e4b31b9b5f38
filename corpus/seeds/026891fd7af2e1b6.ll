; RUN: opt -passes='function(dfa-jump-threading,irce),cgscc(inline<only-mandatory;only-mandatory>),internalize<preserve-gv=GV;preserve-gv=GV>,globalopt,strip-debug-declare,cgscc(function-attrs<skip-non-recursive-function-attrs;skip-non-recursive-function-attrs>),inliner-wrapper,function(sink),function(reassociate,indirectbr-expand,mergeicmps,loop(loop-flatten)),attributor,function(loop(loop-unroll-and-jam,require<ddg>))' -allow-unroll-and-jam -unroll-and-jam-count=2 -unroll-remainder -loop-flatten-cost-threshold=100 -irce-skip-profitability-checks -dfa-early-exit-heuristic=false -dfa-cost-threshold=1000 -S %s

target triple = "hexagon-unknown-linux-musl"

@heap = internal global ptr null

define void @f0(i64 %a0, ptr %a1, ptr nonnull %a2, i32 %a.6) {
entry:
  %v.3 = alloca [4 x i64]
  %heap.1 = call ptr @calloc(i32 6, i32 32)
  store ptr %heap.1, ptr @heap
  %v.4 = getelementptr nuw double, ptr %v.3, i32 2
  %v.5 = load double, ptr %v.4
  tail call void @use.f64(double %v.5)
  %p.2 = load ptr, ptr @heap
  %v.7 = xor i32 1, %a.6
  store i32 %v.7, ptr %p.2, align 16
  %v.8 = lshr i64 %a0, %a0
  %heap.11 = call ptr @malloc(i32 2)
  %null.12 = icmp eq ptr %heap.11, null
  br i1 %null.12, label %join.10, label %fine.9

fine.9:
  store i64 %a0, ptr %heap.11
  br label %join.10

join.10:
  %v.17 = shl nuw nsw i32 %a.6, %v.7
  %v.18 = xor i32 %v.17, -1
  %heap.13 = call ptr @realloc(ptr %a2, i32 %v.18)
  %p.14 = getelementptr i8, ptr %heap.13, i32 1
  %v.19 = icmp ult i64 %v.8, 2
  %q.15 = select i1 %v.19, ptr %p.14, ptr %a2
  %size.16 = call i32 @llvm.objectsize.i32.p0(ptr %p.14, i1 true, i1 true, i1 false)
  %heap.20 = call ptr @aligned_alloc(i32 -1, i32 64)
  %v.24 = getelementptr nuw i8, ptr %a1, i32 4
  %v.25 = load i32, ptr %v.24
  %p.21 = getelementptr nuw i8, ptr %a1, i32 %v.25
  %v.26 = or i1 %null.12, %v.19
  %q.22 = select i1 %v.26, ptr %p.21, ptr %v.3
  %size.23 = call i32 @llvm.objectsize.i32.p0(ptr %p.21, i1 true, i1 false, i1 true)
  call void @use.p0(ptr %q.15)
  call void @use.i32(i32 %size.16)
  call void @use.p0(ptr %heap.20)
  tail call void @use.p0(ptr %q.22)
  call void @use.i32(i32 %size.23)
  ret void
}

declare noalias ptr @malloc(i32) allockind("alloc,uninitialized") allocsize(0) "alloc-family"="malloc" memory(inaccessiblemem: readwrite) nounwind willreturn

declare noalias ptr @calloc(i32, i32) allockind("alloc,zeroed") allocsize(0,1) "alloc-family"="malloc" memory(inaccessiblemem: readwrite) nounwind willreturn

declare noalias ptr @realloc(ptr allocptr, i32) allockind("realloc") allocsize(1) "alloc-family"="malloc"

declare noalias ptr @aligned_alloc(i32 allocalign, i32) allockind("alloc,uninitialized,aligned") allocsize(1) "alloc-family"="malloc"

declare void @free(ptr allocptr nocapture) allockind("free") "alloc-family"="malloc" nounwind willreturn

declare void @use.f64(double)

declare i32 @llvm.objectsize.i32.p0(ptr, i1, i1, i1)

declare void @use.p0(ptr)

declare void @use.i32(i32)
