; RUN: opt -passes='function(correlated-propagation,slp-vectorizer,loop-sink,gvn,loop-vectorize<interleave-forced-only>,instcombine<max-iterations=4;max-iterations=8;no-verify-fixpoint>)' -force-vector-width=2 -gvn-add-phi-translation -enable-split-backedge-in-load-pre -enable-knowledge-retention -enable-double-float-shrink -S %s

target triple = "riscv64-unknown-linux-gnu"

define float @f0(ptr %a0, float %a1, i32 %a2, i64 %a.10, i8 %a.22, ptr %a.24, i8 %a.27) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  br label %loop.1

loop.1:
  %iv.4 = phi i64 [ 1, %entry ], [ %next.8, %loop.1 ]
  %f.5 = freeze i64 %iv.4
  %v.6 = urem i64 %f.5, %a.10
  %c.7 = icmp sgt i64 %v.6, 0
  %next.8 = add nuw nsw i64 %iv.4, 1
  %more.9 = icmp slt i64 %next.8, %a.10
  br i1 %more.9, label %loop.1, label %done.2

done.2:
  br label %exit.3

exit.3:
  %guard.16 = icmp slt i64 0, 17
  br i1 %guard.16, label %loop.11, label %exit.15

loop.11:
  %merged.17 = phi i8 [ %a.22, %exit.3 ], [ %a.22, %latch.13 ]
  %iv.18 = phi i64 [ 0, %exit.3 ], [ %next.20, %latch.13 ]
  %c.19 = icmp sgt i64 %iv.18, %v.6
  %v.23 = select i1 %c.19, i1 true, i1 %c.19
  %v.25 = add i64 %iv.18, 1
  %v.26 = getelementptr i8, ptr %a.24, i64 %v.25
  store i8 %merged.17, ptr %v.26
  br i1 %v.23, label %then.12, label %latch.13

then.12:
  store i8 %a.27, ptr %v.26
  br label %latch.13

latch.13:
  %next.20 = add nsw i64 2, %iv.18
  %more.21 = icmp slt i64 %next.20, 17
  br i1 %more.21, label %loop.11, label %done.14

done.14:
  br label %exit.15

exit.15:
  store i1 %c.7, ptr %a0
  ret float %a1
}
