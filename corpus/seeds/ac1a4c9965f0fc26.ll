; RUN: opt -passes='function(correlated-propagation),function(loop-sink,gvn,loop-vectorize<interleave-forced-only>,instcombine<max-iterations=4;max-iterations=8;no-verify-fixpoint>)' -force-vector-width=2 -gvn-add-phi-translation -enable-split-backedge-in-load-pre -enable-knowledge-retention -enable-double-float-shrink -S %s

target triple = "riscv64-unknown-linux-gnu"

@g0 = global i8 -4

define i8 @f0(i8 %a0, i8 %a1, ptr %a2, i8 %a3, i64 %a.16, ptr %a.18) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  br label %loop.9

loop.9:
  %iv.11 = phi i8 [ sub (i8 ptrtoint (ptr @g0 to i8), i8 1), %entry ], [ %next.12, %loop.9 ]
  %next.12 = add nsw i8 %iv.11, 4
  %a.13 = freeze i8 %iv.11
  %more.14 = icmp slt i8 %iv.11, %a0
  br i1 %more.14, label %loop.9, label %exit.10

exit.10:
  %v.15 = ashr i8 %iv.11, %a.13
  br label %loop.1

loop.1:
  %iv.3 = phi i64 [ 0, %exit.10 ], [ %next.7, %loop.1 ]
  %r.4 = phi i8 [ %v.15, %exit.10 ], [ %s.6, %loop.1 ]
  %t.5 = or i8 %r.4, %v.15
  %s.6 = sdiv exact i8 %t.5, %a3
  %next.7 = add nuw i64 %iv.3, 1
  %more.8 = icmp ne i64 %next.7, %a.16
  br i1 %more.8, label %loop.1, label %done.2

done.2:
  %v.17 = srem i8 %r.4, %t.5
  store i8 %v.17, ptr %a.18
  %v.19 = srem i8 %a1, 2
  ret i8 %v.19
}
