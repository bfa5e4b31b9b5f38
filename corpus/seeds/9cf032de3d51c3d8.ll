; RUN: opt -passes='function(correlated-propagation,slp-vectorizer,loop-sink,gvn,loop-vectorize<interleave-forced-only>,instcombine<max-iterations=4;max-iterations=8;no-verify-fixpoint>)' -force-vector-width=2 -gvn-add-phi-translation -enable-split-backedge-in-load-pre -enable-knowledge-retention -enable-double-float-shrink -S %s

target triple = "riscv64-unknown-linux-gnu"
$group = comdat any

@g0 = global i8 0

define ptr @f0(ptr %a0, float %a1, i32 %a2, i8 %a.15, i64 %a.16, ptr %a.19) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  br label %loop.7

loop.7:
  %iv.9 = phi i64 [ 1, %entry ], [ %next.13, %loop.7 ]
  %r.10 = phi i8 [ %a.15, %entry ], [ %s.12, %loop.7 ]
  %t.11 = udiv i8 %r.10, %a.15
  %s.12 = mul i8 %t.11, %a.15
  %next.13 = add nsw i64 1, %iv.9
  %more.14 = icmp ne i64 %next.13, %a.16
  br i1 %more.14, label %loop.7, label %done.8

done.8:
  %v.17 = and i8 sub (i8 ptrtoint (ptr @g0 to i8), i8 1), %t.11
  br label %loop.1

loop.1:
  %merged.3 = phi i8 [ %v.17, %done.8 ], [ %v.4, %loop.1 ]
  %v.4 = phi i8 [ 1, %done.8 ], [ %next.5, %loop.1 ]
  %next.5 = mul i8 %v.4, 3
  %more.6 = icmp sge i8 %v.4, 0
  br i1 %more.6, label %loop.1, label %exit.2

exit.2:
  %v.18 = freeze i8 %next.5
  store i8 %v.18, ptr %a.19
  ret ptr %a0
}
