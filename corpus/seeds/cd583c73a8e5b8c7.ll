; RUN: opt -passes='default<O1>' -extra-vectorizer-passes -S %s

target triple = "aarch64-unknown-linux-gnu"

@heap = internal global ptr null

define ptr @f0(ptr %a0, ptr %a1, i64 %a2, i1 %a.6, i32 %a.28, half %a.48, i32 %a.50) "target-features"="+neon" {
entry:
  %v.1 = getelementptr i64, ptr %a1, i64 5
  %v.2 = load i64, ptr %v.1, align 8
  store i64 %v.2, ptr %v.1, align 2
  %v.7 = select i1 %a.6, i1 true, i1 true
  %m.8 = and i64 -9223372036854775808, %a2
  %a.9 = icmp eq i64 %m.8, 0
  %v.10 = sext i1 %a.9 to i64
  %v.11 = select i1 %v.7, i64 %v.10, i64 %v.10
  br label %loop.14

loop.14:
  %merged.16 = phi ptr [ %v.1, %entry ], [ %merged.16, %loop.14 ]
  %iv.17 = phi i32 [ 1, %entry ], [ %next.24, %loop.14 ]
  %old.18 = phi i128 [ 0, %entry ], [ %r.23, %loop.14 ]
  %top.19 = zext i64 -1 to i128
  %m.20 = and i128 %old.18, %top.19
  %v.26 = zext i32 %iv.17 to i64
  %v.27 = getelementptr i64, ptr %a0, i64 %v.26
  %v.21 = load i64, ptr %v.27, align 16
  %w.22 = zext i64 %v.21 to i128
  %r.23 = add i128 %m.20, %w.22
  %next.24 = add nuw nsw i32 %iv.17, -1
  %more.25 = icmp slt i32 %iv.17, %a.28
  br i1 %more.25, label %loop.14, label %done.15

done.15:
  %v.29 = trunc i128 %r.23 to i64
  %m.12 = and i64 %v.29, 2
  %a.13 = icmp ne i64 %m.12, 0
  %v.30 = zext i1 %a.13 to i64
  %a.3 = xor i64 %v.11, %v.30
  %v.31 = select i1 %a.9, i64 10, i64 -67108864
  %v.32 = select i1 %a.6, i64 -5743841120256665853, i64 %v.31
  %b.4 = sub i64 %v.32, %v.32
  %c.5 = or i64 %a.3, %b.4
  %v.33 = icmp ne i64 %c.5, 0
  %v.34 = call i1 @ext.map.i1(i1 %a.6)
  %v.35 = call i1 @llvm.smin.i1(i1 %v.33, i1 %v.34)
  store i1 %v.35, ptr %a1, align 16
  %heap.36 = call ptr @aligned_alloc(i64 -8, i64 2)
  store ptr %heap.36, ptr @heap, align 1
  br label %loop.38

loop.38:
  %merged.41 = phi half [ %a.48, %done.15 ], [ %merged.41, %loop.38 ]
  %iv.42 = phi i32 [ 0, %done.15 ], [ %next.46, %loop.38 ]
  %v.49 = icmp slt i64 %a2, 0
  %p.43 = select i1 %v.49, ptr %a0, ptr %a0
  %q.44 = getelementptr ptr, ptr %p.43, i32 %iv.42
  %v.45 = load ptr, ptr %q.44, align 16
  %next.46 = add nsw i32 %iv.42, 1
  %more.47 = icmp ne i32 %next.46, %a.50
  br i1 %more.47, label %loop.38, label %done.39

done.39:
  br label %exit.40

exit.40:
  %a.51 = icmp sgt i64 %v.2, -5
  %b.52 = xor i1 %a.51, true
  %v.53 = load i1, ptr %v.1, align 4
  %v.54 = select i1 %b.52, i1 %v.53, i1 %a.51
  store i1 %v.54, ptr %v.45, align 1
  %p.37 = load ptr, ptr @heap, align 16
  store i64 %v.2, ptr %p.37
  ret ptr %p.37
}

declare i1 @ext.map.i1(i1) memory(argmem: read) willreturn nofree nosync

declare i1 @llvm.smin.i1(i1, i1)

declare noalias ptr @malloc(i64) allockind("alloc,uninitialized") allocsize(0) "alloc-family"="malloc" memory(inaccessiblemem: readwrite) nounwind willreturn

declare noalias ptr @calloc(i64, i64) allockind("alloc,zeroed") allocsize(0,1) "alloc-family"="malloc" memory(inaccessiblemem: readwrite) nounwind willreturn

declare noalias ptr @realloc(ptr allocptr, i64) allockind("realloc") allocsize(1) "alloc-family"="malloc"

declare noalias ptr @aligned_alloc(i64 allocalign, i64) allockind("alloc,uninitialized,aligned") allocsize(1) "alloc-family"="malloc"

declare void @free(ptr allocptr nocapture) allockind("free") "alloc-family"="malloc" nounwind willreturn
