; RUN: opt -passes='function(correlated-propagation,slp-vectorizer,loop-sink,gvn,loop-vectorize<interleave-forced-only>,instcombine<max-iterations=4;max-iterations=8;no-verify-fixpoint>)' -force-vector-width=2 -gvn-add-phi-translation -enable-split-backedge-in-load-pre -enable-knowledge-retention -enable-double-float-shrink -S %s

target triple = "riscv64-unknown-linux-gnu"

@g0 = internal thread_local global i8 -3

define i8 @f0(ptr %a0, ptr %a1, ptr byval({ i32, i64 }) %a2, i8 %a3, i64 %a.9) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  br label %loop.1

loop.1:
  %iv.3 = phi i64 [ 2, %entry ], [ %next.7, %loop.1 ]
  %r.4 = phi i8 [ xor (i8 ptrtoint (ptr @g0 to i8), i8 1), %entry ], [ %s.6, %loop.1 ]
  %t.5 = and i8 %r.4, -3
  %s.6 = add i8 %r.4, %a3
  %next.7 = add nsw i64 %iv.3, 1
  %more.8 = icmp ne i64 %next.7, %a.9
  br i1 %more.8, label %loop.1, label %done.2

done.2:
  br label %loop.10

loop.10:
  %v.12 = phi i8 [ %t.5, %done.2 ], [ %next.13, %loop.10 ]
  %next.13 = mul i8 %v.12, 2
  %more.14 = icmp ult i8 %next.13, -2
  br i1 %more.14, label %loop.10, label %exit.11

exit.11:
  %v.15 = freeze i8 %next.13
  %v.16 = shl i8 %r.4, %v.15
  ret i8 %v.16
}
