; RUN: opt -passes='function(loop-vectorize<interleave-forced-only;no-interleave-forced-only;interleave-forced-only>,loop-vectorize<interleave-forced-only;interleave-forced-only>,loop-vectorize<interleave-forced-only;vectorize-forced-only;interleave-forced-only>,loop-vectorize),function(loop-distribute,loop-distribute,loop(loop-reduce),loop-unroll,loop-vectorize,div-rem-pairs,loop-vectorize<no-vectorize-forced-only;interleave-forced-only>),function(loop-distribute,slp-vectorizer,loop-vectorize)' -enable-interleaved-mem-accesses -unroll-force-peel-count=1 -enable-loop-distribute -loop-distribute-non-if-convertible -cache-line-size=64 -lsr-exp-narrow -lsr-complexity-limit=4 -lsr-preferred-addressing-mode=preindexed -S %s

target triple = "riscv64-unknown-linux-gnu"

define i64 @f0(ptr %a0, ptr %a1, i32 %a.11, float %a.13, double %a.24, <4 x float> %a.25) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %v.56 = alloca i64
  %guard.4 = icmp ne i32 0, %a.11
  %v.12 = call ptr @ext.map.p0(ptr nocapture writeonly %a1)
  br i1 %guard.4, label %loop.1, label %exit.3

loop.1:
  %merged.5 = phi ptr [ %v.12, %entry ], [ %merged.5, %loop.1 ]
  %iv.6 = phi i32 [ 0, %entry ], [ %next.9, %loop.1 ]
  %p.7 = phi ptr [ %a0, %entry ], [ %q.8, %loop.1 ]
  store float %a.13, ptr %p.7
  %q.8 = getelementptr inbounds float, ptr %p.7, i64 3
  %next.9 = add i32 %iv.6, 1
  %more.10 = icmp slt i32 %next.9, %a.11
  br i1 %more.10, label %loop.1, label %done.2

done.2:
  br label %exit.3

exit.3:
  br label %loop.14

loop.14:
  %iv.17 = phi i32 [ 1, %exit.3 ], [ %next.22, %loop.14 ]
  %last.18 = phi double [ %a.24, %exit.3 ], [ %r.20, %loop.14 ]
  %before.19 = phi double [ 0.5, %exit.3 ], [ %last.18, %loop.14 ]
  %v.26 = fcmp ogt <4 x float> %a.25, <float 0x7FF0000000000000, float 0x3810000000000000, float -0.5, float 65504.0>
  %v.27 = and i32 2, %iv.17
  %v.28 = sext i32 %v.27 to i64
  %v.29 = getelementptr <4 x i1>, ptr %a0, i64 %v.28
  store <4 x i1> %v.26, ptr %v.29
  %v.30 = zext i32 %iv.17 to i64
  %v.31 = getelementptr double, ptr %a1, i64 %v.30
  %r.20 = load double, ptr %v.31
  %v.32 = icmp sle i64 %v.28, 9223372036854775807
  %w.21 = select i1 %v.32, double %last.18, double %r.20
  store double %w.21, ptr %v.12
  %next.22 = add nsw i32 %iv.17, 1
  %more.23 = icmp slt i32 %iv.17, %a.11
  br i1 %more.23, label %loop.14, label %done.15

done.15:
  %v.33 = getelementptr double, ptr %a0, i64 6
  store double %r.20, ptr %v.33
  br label %exit.16

exit.16:
  br label %loop.34

loop.34:
  %iv.36 = phi i32 [ 1, %exit.16 ], [ %next.41, %loop.34 ]
  %old.37 = phi i64 [ %v.30, %exit.16 ], [ %r.40, %loop.34 ]
  %v.38 = load i64, ptr %a0
  %c.39 = icmp sge i64 %old.37, %v.38
  %r.40 = select i1 %c.39, i64 %old.37, i64 %v.38
  %next.41 = add nuw i32 %iv.36, 1
  %more.42 = icmp ult i32 %next.41, 1000
  br i1 %more.42, label %loop.34, label %done.35

done.35:
  %v.43 = freeze i64 %r.40
  br label %loop.44

loop.44:
  %iv.46 = phi i32 [ %iv.36, %done.35 ], [ %next.51, %loop.44 ]
  %v.53 = mul i32 %iv.46, %iv.36
  %v.54 = sext i32 %v.53 to i64
  %v.55 = getelementptr i64, ptr %a1, i64 %v.54
  %a.47 = load i64, ptr %v.55
  %w.48 = zext i64 %a.47 to i128
  %b.49 = mul i128 %w.48, 0
  %r.50 = trunc i128 %b.49 to i64
  %v.57 = add i32 3, %iv.46
  %v.58 = zext i32 %v.57 to i64
  %v.59 = getelementptr i64, ptr %v.56, i64 %v.58
  store i64 %r.50, ptr %v.59
  %next.51 = add nuw nsw i32 1, %iv.46
  %more.52 = icmp slt i32 %next.51, %next.22
  br i1 %more.52, label %loop.44, label %done.45

done.45:
  %v.60 = freeze i64 %r.50
  %v.61 = or i64 %v.43, %v.60
  %v.62 = getelementptr double, ptr %a0, i64 1
  store double %before.19, ptr %v.62
  call void @use.i64(i64 %v.61)
  ret i64 %v.60
}

declare ptr @ext.map.p0(ptr noalias nonnull) nounwind willreturn nofree nosync

declare void @use.i64(i64)
