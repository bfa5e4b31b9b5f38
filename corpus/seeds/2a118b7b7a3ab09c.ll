; RUN: opt -passes='function(require<aa>),inferattrs,function(require<scalar-evolution>,require<basic-aa>),function(require<da>),function(jump-table-to-switch,loop-fusion)' -loop-fusion-peel-max-count=3 -S %s

target triple = "aarch64-unknown-linux-gnu"

@g0 = global [100 x i64] zeroinitializer

define i64 @f0(i64 range(i64 0, 100) %a0, double nofpclass(sub) %a1, ptr %a.21, i64 %a.24, <4 x i64> %a.25) "target-features"="+sve2" !prof !{!"function_entry_count", i64 1} {
entry:
  %guard.9 = icmp slt i64 0, %a0
  br i1 %guard.9, label %before.1, label %between.4, !prof !{!"branch_weights", i32 1000, i32 10}

before.1:
  br label %loop.2

loop.2:
  %merged.10 = phi i64 [ %a0, %before.1 ], [ %v.20, %loop.2 ]
  %iv.11 = phi i64 [ 0, %before.1 ], [ %next.12, %loop.2 ]
  %v.20 = and i64 %merged.10, %merged.10
  %v.22 = add i64 %iv.11, 1
  %v.23 = getelementptr i64, ptr %a.21, i64 %v.22
  store i64 %v.20, ptr %v.23
  %next.12 = add nsw i64 %iv.11, 1
  %more.13 = icmp slt i64 %next.12, %a0
  br i1 %more.13, label %loop.2, label %after.3

after.3:
  br label %between.4

between.4:
  br i1 %guard.9, label %done.5, label %exit.8

done.5:
  br label %loop.6

loop.6:
  %merged.14 = phi i64 [ %a0, %done.5 ], [ %merged.14, %loop.6 ]
  %merged.15 = phi <4 x i64> [ %a.25, %done.5 ], [ %merged.15, %loop.6 ]
  %iv.16 = phi i64 [ 0, %done.5 ], [ %next.17, %loop.6 ]
  %v.26 = mul i64 %iv.16, %a0
  %v.27 = getelementptr i64, ptr %a.21, i64 %v.26
  store i64 %a0, ptr %v.27
  %next.17 = add nsw i64 %iv.16, 1
  %more.18 = icmp slt i64 %next.17, %a0
  br i1 %more.18, label %loop.6, label %last.7

last.7:
  br label %exit.8

exit.8:
  %merged.19 = phi i64 [ %a.24, %between.4 ], [ %v.26, %last.7 ]
  %v.28 = extractelement <4 x i64> %a.25, i32 1
  store i64 %merged.19, ptr @g0
  ret i64 %v.28
}

!0 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!0}
