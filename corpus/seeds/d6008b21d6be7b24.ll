; RUN: opt -passes='function(loop-mssa(loop-simplifycfg),loop-unroll,loop(loop-reduce),loop-vectorize<vectorize-forced-only;vectorize-forced-only;interleave-forced-only>,constraint-elimination)' -vector-library=sleefgnuabi -lsr-drop-solution -lsr-preferred-addressing-mode=postindexed -lsr-exp-narrow -S %s

target triple = "s390x-unknown-linux-gnu"

define float @f0(ptr %a0, ptr %a.30, i64 %a.40, float %a.41, ptr %a.42) "target-features"="+vector-enhancements-2" {
entry:
  br label %loop.1

loop.1:
  %merged.6 = phi i64 [ 0, %entry ], [ 0, %latch.3 ]
  %iv.7 = phi i64 [ 0, %entry ], [ %next.10, %latch.3 ]
  %c.8 = icmp ne i64 %iv.7, 7
  br i1 %c.8, label %then.2, label %latch.3

then.2:
  %n.14 = call i64 @llvm.umin.i64(i64 %iv.7, i64 0)
  br label %loop.21

loop.21:
  %iv.23 = phi i64 [ 0, %then.2 ], [ %next.28, %loop.21 ]
  %s.31 = shl i64 %iv.23, 2
  %v.32 = add i64 %s.31, 0
  %v.33 = getelementptr [100 x i32], ptr %a.30, i64 %iv.23, i64 %v.32
  %a.24 = load i32, ptr %v.33
  %w.25 = zext i32 %a.24 to i64
  %b.26 = ashr i64 %w.25, 2
  %r.27 = trunc i64 %b.26 to i32
  %v.34 = add i64 -2, %iv.23
  %v.35 = getelementptr [4 x i32], ptr %a0, i64 %v.34, i64 %iv.23
  store i32 %r.27, ptr %v.35
  %next.28 = add nuw nsw i64 %iv.23, 1
  %more.29 = icmp slt i64 %iv.23, %n.14
  br i1 %more.29, label %loop.21, label %done.22

done.22:
  %v.36 = freeze i32 %r.27
  %m.15 = zext i32 %v.36 to i64
  br label %loop.12

loop.12:
  %iv.16 = phi i64 [ %m.15, %done.22 ], [ %next.17, %loop.12 ]
  %next.17 = add nuw nsw i64 %iv.16, 1
  %p.18 = icmp slt i64 %next.17, %m.15
  %q.19 = icmp sge i64 %iv.16, %m.15
  %more.20 = and i1 %p.18, %q.19
  br i1 %more.20, label %loop.12, label %exit.13

exit.13:
  %v.37 = add i64 %m.15, %iv.16
  %v.38 = add i64 %iv.7, -2
  %v.39 = getelementptr i64, ptr %a.30, i64 %v.38
  store i64 %v.37, ptr %v.39
  br label %latch.3

latch.3:
  %merged.9 = phi i64 [ %merged.6, %loop.1 ], [ %merged.6, %exit.13 ]
  %next.10 = add nsw i64 %iv.7, 1
  %more.11 = icmp ule i64 %next.10, %a.40
  br i1 %more.11, label %loop.1, label %done.4

done.4:
  br label %exit.5

exit.5:
  store i64 %merged.9, ptr %a.42
  ret float %a.41
}

declare i64 @llvm.umin.i64(i64, i64)
