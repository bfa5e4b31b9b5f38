; RUN: opt -passes='cgscc(function(require<aa>,require<access-info>)),cgscc(function(require<demanded-bits>,require<memoryssa>)),cgscc(devirt<2>(function(require<basic-aa>,slp-vectorizer,loop(loop-interchange)))),cgscc(function(dse)),cgscc(function(loop-vectorize,loop(loop-deletion))),pgo-icall-prom,cgscc(function(loop-mssa(lnicm<allowspeculation;allowspeculation;allowspeculation;allowspeculation>)))' -force-vector-width=4 -scalable-vectorization=on -prefer-predicate-over-epilogue=predicate-dont-vectorize -slp-min-tree-size=1 -slp-vectorize-non-power-of-2 -slp-threshold=-100 -enable-knowledge-retention -S %s

target triple = "x86_64-unknown-linux-gnu"

define void @f0(<8 x i7> %a.1, i32 %a.14, ptr %a.15, i64 %a.21, i32 %a.22, ptr %a.23, [3 x half] %a.25, half %a.26, i8 %a.28, ptr %a.32, ptr %a.61) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.2 = add <8 x i7> %a.1, <i7 0, i7 0, i7 0, i7 0, i7 0, i7 0, i7 0, i7 0>
  %v.3 = icmp ult <8 x i7> %v.2, <i7 0, i7 0, i7 0, i7 0, i7 0, i7 0, i7 0, i7 0>
  %v.4 = select <8 x i1> %v.3, <8 x i8> <i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0>, <8 x i8> <i8 -128, i8 -128, i8 -128, i8 -128, i8 -128, i8 -128, i8 -128, i8 -128>
  %guard.8 = icmp ult i32 0, %a.14
  br i1 %guard.8, label %loop.5, label %exit.7

loop.5:
  %iv.9 = phi i32 [ 0, %entry ], [ %next.12, %loop.5 ]
  %p.10 = phi ptr [ %a.15, %entry ], [ %q.11, %loop.5 ]
  %v.16 = sext i32 %iv.9 to i64
  %v.17 = getelementptr <8 x ptr>, ptr %a.15, i64 %v.16
  %v.18 = load <8 x ptr>, ptr %v.17
  %v.19 = extractelement <8 x i1> %v.3, i128 3
  %v.20 = extractelement <8 x ptr> %v.18, i1 %v.19
  store ptr %v.20, ptr %p.10
  %q.11 = getelementptr inbounds ptr, ptr %p.10, i64 %a.21
  %next.12 = add nsw i32 %iv.9, %a.22
  %more.13 = icmp slt i32 %next.12, %a.14
  br i1 %more.13, label %loop.5, label %done.6

done.6:
  br label %exit.7

exit.7:
  call void @ext.touch(ptr align 4294967296 %a.23)
  %half.24 = insertvalue [3 x half] %a.25, half %a.26, 0
  %v.27 = sitofp <8 x i7> %a.1 to <8 x half>
  %v.29 = icmp sgt i8 %a.28, -1
  %v.30 = extractelement <8 x half> %v.27, i1 %v.29
  %v.31 = insertvalue [3 x half] %half.24, half %v.30, 1
  store [3 x half] %v.31, ptr %a.32
  br label %loop.33

loop.33:
  %iv.36 = phi i32 [ 0, %exit.7 ], [ %next.39, %loop.33 ]
  %p.37 = phi ptr [ %a.23, %exit.7 ], [ %q.38, %loop.33 ]
  store ptr %a.15, ptr %p.37
  %q.38 = getelementptr inbounds ptr, ptr %p.37, i64 4
  %next.39 = add i32 %a.14, %iv.36
  %more.40 = icmp ult i32 %next.39, 4
  br i1 %more.40, label %loop.33, label %done.34

done.34:
  %v.41 = getelementptr ptr, ptr %a.23, i64 2
  store ptr %p.37, ptr %v.41
  br label %exit.35

exit.35:
  call void @ext.touch(ptr align 4294967296 %a.15)
  br label %loop.49

loop.49:
  %iv.51 = phi i32 [ 0, %exit.35 ], [ %next.54, %loop.49 ]
  %old.52 = phi fast half [ 0xH7C00, %exit.35 ], [ %r.53, %loop.49 ]
  %r.53 = fadd fast half %old.52, %a.26
  %next.54 = add i32 %iv.51, 1
  %more.55 = icmp ne i32 %next.54, %iv.36
  br i1 %more.55, label %loop.49, label %done.50

done.50:
  %v.56 = freeze half %r.53
  br label %loop.42

loop.42:
  %iv.44 = phi i32 [ 1, %done.50 ], [ %next.47, %loop.42 ]
  %old.45 = phi half [ %v.56, %done.50 ], [ %r.46, %loop.42 ]
  %v.57 = sext i32 %iv.44 to i64
  %v.58 = getelementptr half, ptr %a.23, i64 %v.57
  %v.59 = load half, ptr %v.58
  %r.46 = call fast half @llvm.fmuladd.f16(half %v.59, half %a.26, half %old.45)
  %next.47 = add nsw i32 %iv.44, 1
  %more.48 = icmp ult i32 %iv.44, %iv.51
  br i1 %more.48, label %loop.42, label %done.43

done.43:
  %v.60 = freeze half %r.46
  call void @use.f16(half %v.60)
  store <8 x i8> %v.4, ptr %a.61
  ret void
}

declare void @ext.touch(ptr) memory(inaccessiblemem: readwrite)

declare half @llvm.fmuladd.f16(half, half, half)

declare void @use.f16(half)
