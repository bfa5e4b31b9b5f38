; RUN: opt -passes='function(loop-vectorize<interleave-forced-only;no-interleave-forced-only;interleave-forced-only>,loop-vectorize<interleave-forced-only;interleave-forced-only>,loop-vectorize<interleave-forced-only;vectorize-forced-only;interleave-forced-only>,loop-vectorize),function(loop-distribute,loop-distribute,loop(loop-reduce),loop-unroll,loop-vectorize,div-rem-pairs,loop-vectorize<no-vectorize-forced-only;interleave-forced-only>),function(loop-distribute,slp-vectorizer,loop-vectorize)' -enable-interleaved-mem-accesses -unroll-force-peel-count=1 -enable-loop-distribute -loop-distribute-non-if-convertible -cache-line-size=64 -lsr-exp-narrow -lsr-complexity-limit=4 -lsr-preferred-addressing-mode=preindexed -S %s

target triple = "riscv64-unknown-linux-gnu"

@g0 = global i64 -1

define [4 x <4 x i64>] @f0(i64 %a0, ptr %a1, i128 %a.24, double %a.30, i32 %a.41, i64 %a.52, <4 x i64> %a.56, ...) optsize "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %guard.4 = icmp ult i32 0, 16
  %v.13 = load ptr, ptr %a1
  br i1 %guard.4, label %loop.1, label %exit.3

loop.1:
  %merged.5 = phi i64 [ %a0, %entry ], [ %v.25, %loop.1 ]
  %iv.6 = phi i32 [ 0, %entry ], [ %next.11, %loop.1 ]
  %last.7 = phi ptr [ %v.13, %entry ], [ %r.9, %loop.1 ]
  %before.8 = phi ptr [ @g0, %entry ], [ %last.7, %loop.1 ]
  %v.14 = add i32 3, %iv.6
  %v.15 = zext i32 %v.14 to i64
  %v.16 = getelementptr ptr, ptr @g0, i64 %v.15
  %r.9 = load ptr, ptr %v.16
  %s.17 = shl i32 %iv.6, 2
  %v.18 = or i32 %s.17, 1
  %v.19 = sext i32 %v.18 to i64
  %v.20 = getelementptr i1, ptr @g0, i64 %v.19
  %v.21 = load i1, ptr %v.20
  %w.10 = select i1 %v.21, ptr %last.7, ptr %r.9
  %v.22 = sext i32 %iv.6 to i64
  %v.23 = getelementptr ptr, ptr %a1, i64 %v.22
  store ptr %w.10, ptr %v.23
  %next.11 = add i32 %iv.6, -2
  %more.12 = icmp slt i32 %next.11, 16
  %v.25 = trunc i128 %a.24 to i64
  %v.26 = mul i32 %iv.6, 4
  %v.27 = zext i32 %v.26 to i64
  %v.28 = getelementptr i64, ptr @g0, i64 %v.27
  store i64 %merged.5, ptr %v.28
  call void @use.p0(ptr %before.8)
  br i1 %more.12, label %loop.1, label %done.2

done.2:
  %v.29 = getelementptr i8, ptr @g0, i64 1
  store ptr %r.9, ptr %v.29
  br label %exit.3

exit.3:
  %v.31 = getelementptr double, ptr %a1, i64 1
  store double %a.30, ptr %v.31
  %guard.35 = icmp ult i32 0, %a.41
  br i1 %guard.35, label %loop.32, label %exit.34

loop.32:
  %iv.36 = phi i32 [ 0, %exit.3 ], [ %next.39, %loop.32 ]
  %old.37 = phi double [ 10.0, %exit.3 ], [ %r.38, %loop.32 ]
  %v.42 = icmp eq i64 %a0, 0
  %v.43 = fsub double %a.30, %a.30
  %r.38 = select i1 %v.42, double %v.43, double %old.37
  %next.39 = add nuw i32 %iv.36, 3
  %more.40 = icmp ult i32 %next.39, %a.41
  br i1 %more.40, label %loop.32, label %done.33

done.33:
  store double %r.38, ptr %a1
  br label %exit.34

exit.34:
  br label %loop.44

loop.44:
  %iv.46 = phi i32 [ 0, %exit.34 ], [ %next.50, %loop.44 ]
  %old.47 = phi i64 [ %a0, %exit.34 ], [ %r.49, %loop.44 ]
  %v.53 = sub i64 %a.52, %a0
  %h.48 = add i64 %old.47, %v.53
  %r.49 = add i64 %h.48, %v.53
  %next.50 = add nuw i32 1, %iv.46
  %more.51 = icmp ult i32 %iv.46, %a.41
  br i1 %more.51, label %loop.44, label %done.45

done.45:
  %v.54 = freeze i64 %r.49
  call void @use.i64(i64 %v.54)
  %half.55 = insertvalue [4 x <4 x i64>] undef, <4 x i64> %a.56, 0
  %v.57 = insertvalue [4 x <4 x i64>] %half.55, <4 x i64> %a.56, 1
  ret [4 x <4 x i64>] %v.57
}

declare void @use.p0(ptr)

declare void @use.i64(i64)
