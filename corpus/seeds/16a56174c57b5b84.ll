; RUN: opt -passes='debugify,function(callsite-splitting),function(expand-large-div-rem),require<stack-safety>,function(loop-versioning,jump-table-to-switch,irce,aggressive-instcombine,loop-vectorize<interleave-forced-only;interleave-forced-only>,float2int,consthoist,lcssa,dse,loop-vectorize,vector-combine),globalopt' -verify-memoryssa -verify-scev -verify-loop-info -verify-analysis-invalidation -verify-assumption-cache -force-vector-interleave=4 -irce-skip-profitability-checks -consthoist-gep -consthoist-with-block-frequency=false -S %s

target triple = "x86_64-unknown-linux-gnu"

define ptr @f0(ptr %a0, ptr %a1, ptr %a2, ptr %a3, half %a.15, i64 %a.18, ptr %a.20) "target-features"="+avx512bw,+avx512dq,+avx512vl,+lzcnt,+popcnt" !prof !{!"function_entry_count", i64 1000} {
entry:
  br label %loop.8

loop.8:
  %iv.10 = phi i64 [ 1, %entry ], [ %next.13, %loop.8 ]
  %old.11 = phi half [ %a.15, %entry ], [ %r.12, %loop.8 ]
  %r.12 = fadd half %old.11, %a.15
  %v.16 = getelementptr nuw half, ptr %a0, i64 %iv.10
  store half %old.11, ptr %v.16
  %next.13 = add nuw nsw i64 %iv.10, 1
  %more.14 = icmp uge i64 %next.13, 255
  br i1 %more.14, label %loop.8, label %done.9

done.9:
  %v.17 = freeze half %r.12
  br label %loop.1

loop.1:
  %iv.3 = phi i64 [ 0, %done.9 ], [ %next.6, %loop.1 ]
  %old.4 = phi half [ %v.17, %done.9 ], [ %r.5, %loop.1 ]
  %r.5 = fadd reassoc half %old.4, %v.17
  %next.6 = add nuw nsw i64 %iv.3, -1
  %more.7 = icmp ne i64 %next.6, %a.18
  br i1 %more.7, label %loop.1, label %done.2

done.2:
  %v.19 = freeze half %r.5
  store half %v.19, ptr %a.20
  ret ptr %a2
}

!0 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!0}
