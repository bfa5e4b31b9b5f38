; RUN: opt -passes='cgscc(function(require<aa>,require<access-info>)),cgscc(function(require<demanded-bits>,require<memoryssa>)),cgscc(devirt<2>(function(require<basic-aa>,slp-vectorizer,loop(loop-interchange)))),cgscc(function(dse)),cgscc(function(loop-vectorize,loop(loop-deletion))),pgo-icall-prom,cgscc(function(loop-mssa(lnicm<allowspeculation;allowspeculation;allowspeculation;allowspeculation>)))' -force-vector-width=4 -scalable-vectorization=on -prefer-predicate-over-epilogue=predicate-dont-vectorize -slp-min-tree-size=1 -slp-vectorize-non-power-of-2 -slp-threshold=-100 -enable-knowledge-retention -S %s

target triple = "x86_64-unknown-linux-gnu"
$group = comdat any

define void @f0(ptr %a.10, i32 %a.19, <8 x i1> %a.20, <8 x ptr> %a.21, ptr %a.23, [2 x ptr] %a.24, i1 %a.30) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" comdat($group) {
entry:
  %guard.4 = icmp ult i32 0, 64
  br i1 %guard.4, label %loop.1, label %exit.3

loop.1:
  %iv.5 = phi i32 [ 0, %entry ], [ %next.8, %loop.1 ]
  %p.6 = phi ptr [ %a.10, %entry ], [ %q.7, %loop.1 ]
  store ptr %p.6, ptr %p.6
  %q.7 = getelementptr inbounds ptr, ptr %p.6, i64 2
  %next.8 = add nuw i32 %iv.5, 1
  %more.9 = icmp ult i32 %next.8, 64
  br i1 %more.9, label %loop.1, label %done.2

done.2:
  %v.11 = getelementptr ptr, ptr %a.10, i64 2
  store ptr %p.6, ptr %v.11
  br label %exit.3

exit.3:
  br label %loop.12

loop.12:
  %iv.15 = phi i32 [ 0, %exit.3 ], [ %next.17, %loop.12 ]
  %t.16 = mul i32 %iv.15, %a.19
  %v.22 = select <8 x i1> %a.20, <8 x ptr> zeroinitializer, <8 x ptr> %a.21
  %next.17 = add nsw i32 1, %iv.15
  %more.18 = icmp slt i32 %next.17, %a.19
  br i1 %more.18, label %loop.12, label %done.13

done.13:
  store i32 %next.17, ptr %a.23
  br label %exit.14

exit.14:
  %v.25 = call [2 x ptr] @ext.map.a2p0([2 x ptr] %a.24)
  call void @use.a2p0([2 x ptr] %v.25)
  call void @llvm.assume(i1 true) [ "dereferenceable"(ptr %a.10, i64 -1) ]
  %v.26 = load <2 x i7>, ptr %a.10
  %v.27 = extractelement <2 x i7> %v.26, i64 32
  %v.28 = getelementptr <8 x i7>, ptr %a.10, i64 2
  %v.29 = load <8 x i7>, ptr %v.28
  %v.31 = select i1 %more.18, i1 %a.30, i1 %guard.4
  %v.32 = extractelement <8 x i7> %v.29, i1 %v.31
  %v.33 = and i7 %v.32, %v.27
  call void @use.i7(i7 %v.33)
  br label %loop.34

loop.34:
  %iv.36 = phi i32 [ 0, %exit.14 ], [ %next.39, %loop.34 ]
  %old.37 = phi half [ 0xH3C00, %exit.14 ], [ %r.38, %loop.34 ]
  %v.41 = sext i32 %iv.36 to i64
  %v.42 = getelementptr <8 x half>, ptr %a.10, i64 %v.41
  %v.43 = load <8 x half>, ptr %v.42
  %v.44 = zext i32 %iv.36 to i64
  %v.45 = getelementptr i1, ptr %a.23, i64 %v.44
  %v.46 = load i1, ptr %v.45
  %v.47 = extractelement <8 x half> %v.43, i1 %v.46
  %r.38 = call fast half @llvm.fmuladd.f16(half %v.47, half %v.47, half %old.37)
  %next.39 = add nuw nsw i32 %iv.36, 1
  %more.40 = icmp slt i32 %next.39, 5
  br i1 %more.40, label %loop.34, label %done.35

done.35:
  %v.48 = freeze half %r.38
  br label %loop.49

loop.49:
  %iv.52 = phi i32 [ 0, %done.35 ], [ %next.55, %loop.49 ]
  %v.53 = load i8, ptr %v.45
  %v.57 = and i32 %iv.52, 2
  %p.54 = getelementptr i8, ptr %a.10, i32 %v.57
  store i8 %v.53, ptr %p.54
  %v.58 = extractelement <8 x i1> %a.20, i1 %a.30
  %v.59 = select i1 %v.58, i1 true, i1 %v.46
  call void @use.i1(i1 %v.59)
  %next.55 = add nsw i32 %iv.52, 1
  %more.56 = icmp ne i32 %next.55, %t.16
  br i1 %more.56, label %loop.49, label %done.50

done.50:
  br label %exit.51

exit.51:
  call void @use.v8p0(<8 x ptr> %v.22)
  tail call void @use.f16(half %v.48)
  ret void
}

declare [2 x ptr] @ext.map.a2p0([2 x ptr]) memory(inaccessiblemem: readwrite) nounwind willreturn nofree nosync

declare void @use.a2p0([2 x ptr])

declare void @llvm.assume(i1)

declare void @use.i7(i7)

declare half @llvm.fmuladd.f16(half, half, half)

declare void @use.i1(i1)

declare void @use.v8p0(<8 x ptr>)

declare void @use.f16(half)
