; RUN: opt -passes='cgscc(function(require<aa>,require<access-info>)),cgscc(function(require<demanded-bits>,require<memoryssa>)),cgscc(devirt<2>(function(require<basic-aa>,slp-vectorizer,loop(loop-interchange)))),cgscc(function(dse)),cgscc(function(loop-vectorize,loop(loop-deletion))),pgo-icall-prom,cgscc(function(loop-mssa(lnicm<allowspeculation;allowspeculation;allowspeculation;allowspeculation>)))' -force-vector-width=4 -scalable-vectorization=on -prefer-predicate-over-epilogue=predicate-dont-vectorize -slp-min-tree-size=1 -slp-vectorize-non-power-of-2 -slp-threshold=-100 -enable-knowledge-retention -S %s

target triple = "x86_64-unknown-linux-gnu"

define i7 @f0(<8 x i7> %a0, ptr %a1, i7 %a.18, i1 %a.19, <8 x half> %a.27, <8 x i1> %a.41, ptr %a.55) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.1 = call i8 @ext.get.i8()
  call void @llvm.memset.p0.i64(ptr %a1, i8 %v.1, i64 9223372036854775807, i1 false)
  notail call void @ext.touch(ptr align 4294967296 %a1)
  br label %loop.10

loop.10:
  %iv.12 = phi i32 [ 2, %entry ], [ %next.16, %loop.10 ]
  %old.13 = phi i7 [ %a.18, %entry ], [ %r.15, %loop.10 ]
  %s.14 = add i7 %old.13, %old.13
  %r.15 = select i1 %a.19, i7 %s.14, i7 %old.13
  %next.16 = add nuw i32 %iv.12, 1
  %more.17 = icmp ult i32 %next.16, 7
  br i1 %more.17, label %loop.10, label %done.11

done.11:
  %v.20 = freeze i7 %r.15
  %v.21 = and i7 %v.20, %v.20
  br label %loop.2

loop.2:
  %iv.4 = phi i32 [ 0, %done.11 ], [ %next.8, %loop.2 ]
  %old.5 = phi i7 [ %v.21, %done.11 ], [ %r.7, %loop.2 ]
  %s.6 = add i7 %old.5, %v.21
  %v.22 = icmp eq <8 x i7> %a0, %a0
  %v.23 = icmp ne i7 %s.6, 0
  %v.24 = extractelement <8 x i1> %v.22, i1 %v.23
  %r.7 = select i1 %v.24, i7 %s.6, i7 %old.5
  %next.8 = add nuw nsw i32 %iv.4, 1
  %more.9 = icmp ult i32 %next.8, 7
  br i1 %more.9, label %loop.2, label %done.3

done.3:
  %v.25 = freeze i7 %r.7
  %half.26 = insertvalue [2 x <8 x half>] undef, <8 x half> %a.27, 0
  %v.28 = extractelement <8 x half> %a.27, i64 -9223372036854775808
  %v.29 = insertelement <8 x half> poison, half %v.28, i32 2
  %v.30 = insertvalue [2 x <8 x half>] %half.26, <8 x half> %v.29, 1
  %guard.34 = icmp slt i32 0, 1000
  br i1 %guard.34, label %loop.31, label %exit.33

loop.31:
  %iv.35 = phi i32 [ 0, %done.3 ], [ %next.39, %loop.31 ]
  %i.36 = mul nsw i32 %iv.35, 3
  %p.37 = getelementptr inbounds half, ptr %a1, i32 %i.36
  %q.38 = getelementptr inbounds half, ptr %p.37, i32 1
  store half %v.28, ptr %p.37
  %v.42 = extractelement <8 x i1> %a.41, i1 %more.17
  %v.43 = select i1 %v.42, half 0xH8000, half 0xH3C00
  store half %v.43, ptr %q.38
  %next.39 = add nsw i32 %next.8, %iv.35
  %more.40 = icmp sge i32 %iv.35, 1000
  br i1 %more.40, label %loop.31, label %done.32

done.32:
  br label %exit.33

exit.33:
  br label %loop.44

loop.44:
  %iv.47 = phi i32 [ 0, %exit.33 ], [ %next.51, %loop.44 ]
  %v.53 = select i1 %v.24, i7 %v.25, i7 1
  %v.54 = icmp sgt i7 %v.53, %s.14
  %p.48 = select i1 %v.54, ptr %a.55, ptr %a1
  %q.49 = getelementptr half, ptr %p.48, i32 %iv.47
  %v.50 = load half, ptr %q.49
  %next.51 = add nsw i32 %iv.47, 1
  %more.52 = icmp ne i32 %iv.47, %iv.12
  br i1 %more.52, label %loop.44, label %done.45

done.45:
  br label %exit.46

exit.46:
  %v.56 = getelementptr i7, ptr %a1, i64 0
  %v.57 = load i7, ptr %v.56
  call void @use.a2v8f16([2 x <8 x half>] %v.30)
  tail call void @use.f16(half %v.50)
  ret i7 %v.57
}

declare i8 @ext.get.i8() willreturn nofree

declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)

declare void @ext.touch(ptr) memory(none) nounwind willreturn nofree nosync

declare void @use.a2v8f16([2 x <8 x half>])

declare void @use.f16(half)
