; RUN: opt -passes='function(require<aa>,require<memdep>,require<scalar-evolution>,require<basic-aa>,loop(indvars,loop-idiom)),function(loop(loop-deletion),gvn<split-backedge-load-pre>)' -verify-memoryssa -verify-scev -verify-dom-info -verify-loop-info -verify-analysis-invalidation -verify-assumption-cache -scalar-evolution-use-expensive-range-sharpening -replexitval=unusedindvarinloop -gvn-add-phi-translation -enable-split-backedge-in-load-pre -S %s

target triple = "x86_64-unknown-linux-gnu"

define i128 @f0(ptr noalias nocapture %a0, float %a1, i128 %a.17, ptr %a.34, i3 %a.35, i3 %a.36) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.37 = alloca i128
  br label %loop.9

loop.9:
  %merged.11 = phi i128 [ %a.17, %entry ], [ %next.16, %loop.9 ]
  %iv.12 = phi i128 [ %a.17, %entry ], [ %next.16, %loop.9 ]
  %s.13 = add nsw i128 %iv.12, %a.17
  %v.14 = lshr i128 %a.17, %iv.12
  %zero.15 = icmp eq i128 %v.14, 0
  %next.16 = add nuw nsw i128 %iv.12, 1
  br i1 %zero.15, label %exit.10, label %loop.9

exit.10:
  %v.18 = freeze i128 %next.16
  %bit.3 = shl nuw i128 1, %v.18
  br label %loop.1

loop.1:
  %merged.4 = phi i128 [ %a.17, %exit.10 ], [ %w.8, %loop.1 ]
  %v.5 = phi i128 [ %bit.3, %exit.10 ], [ %w.8, %loop.1 ]
  %m.6 = and i128 18446744073709551616, %v.5
  %clear.7 = icmp eq i128 %m.6, 0
  %w.8 = shl nsw i128 %v.5, 1
  br i1 %clear.7, label %loop.1, label %exit.2, !llvm.loop !0

exit.2:
  %v.19 = freeze i128 %v.5
  %any.24 = icmp ne i128 %v.19, 0
  br i1 %any.24, label %before.20, label %exit.23

before.20:
  br label %loop.21

loop.21:
  %merged.25 = phi nnan ninf nsz arcp contract float [ %a1, %before.20 ], [ %a1, %loop.21 ]
  %merged.26 = phi i3 [ %a.35, %before.20 ], [ %a.36, %loop.21 ]
  %count.27 = phi i128 [ 0, %before.20 ], [ %more.29, %loop.21 ]
  %v.28 = phi i128 [ %v.19, %before.20 ], [ %w.31, %loop.21 ]
  %more.29 = add i128 %count.27, 1
  %d.30 = add i128 %v.28, -1
  %w.31 = and i128 %d.30, %v.28
  %again.32 = icmp ne i128 %w.31, 0
  %v.38 = getelementptr inbounds nuw float, ptr %v.37, i64 6
  store float %merged.25, ptr %v.38
  %v.39 = getelementptr i3, ptr %v.37, i64 3
  store i3 %merged.26, ptr %v.39
  br i1 %again.32, label %loop.21, label %done.22

done.22:
  br label %exit.23

exit.23:
  %merged.33 = phi ptr [ %a.34, %exit.2 ], [ %a0, %done.22 ]
  %v.40 = phi i128 [ 0, %exit.2 ], [ %more.29, %done.22 ]
  ret i128 %v.40
}

!0 = distinct !{!0, !{!"llvm.loop.peeled.count", i32 1}, !{!"llvm.loop.vectorize.enable", i1 true}, !{!"llvm.loop.vectorize.enable", i1 true}}
