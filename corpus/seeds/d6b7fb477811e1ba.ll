; RUN: opt -passes='default<O3>,cgscc(function(loop-mssa(loop-predication))),function(loop-mssa(loop-predication))' -enable-unroll-and-jam -enable-loop-versioning-licm -enable-dfa-jump-thread -S %s

target triple = "riscv64-unknown-linux-gnu"

define <2 x i32> @f0(<2 x i32> %a0, ptr nofree %a1, <4 x i32> %a.12, i32 %a.21, i8 %a.22, float nofpclass(sub) %a.43) memory(none) willreturn nosync uwtable "target-features"="+m,+f,+d,+v,+zbb" !prof !{!"function_entry_count", i64 1} {
entry:
  br label %outer.1

outer.1:
  %iv.5 = phi i32 [ 0, %entry ], [ %next.10, %latch.3 ]
  br label %loop.2

loop.2:
  %merged.6 = phi <4 x i32> [ %a.12, %outer.1 ], [ %merged.6, %exit.33 ]
  %iv.7 = phi i32 [ 0, %outer.1 ], [ %next.8, %exit.33 ]
  %guard.16 = icmp slt i32 2, %a.21
  br i1 %guard.16, label %loop.13, label %exit.15, !prof !{!"branch_weights", i32 1, i32 0}

loop.13:
  %iv.17 = phi i32 [ 2, %loop.2 ], [ %next.19, %loop.13 ]
  %v.23 = ashr i8 %a.22, 4
  %s.18 = select i1 %guard.16, i8 %a.22, i8 %v.23, !prof !{!"branch_weights", i32 2000, i32 2000}
  %next.19 = add nsw i32 %iv.17, 1
  %more.20 = icmp ne i32 %next.19, %a.21
  %v.24 = mul i32 %iv.5, 2
  %v.25 = sext i32 %v.24 to i64
  %v.26 = sext i32 %iv.17 to i64
  %v.27 = getelementptr inbounds [4 x i8], ptr %a1, i64 %v.25, i64 %v.26
  store i8 %s.18, ptr %v.27, !noalias !{!{!"scope a", !{!"domain"}}}
  br i1 %more.20, label %loop.13, label %done.14

done.14:
  br label %exit.15

exit.15:
  %guard.34 = icmp slt i32 %a.21, 17
  br i1 %guard.34, label %loop.28, label %exit.33, !prof !{!"branch_weights", i32 0, i32 2000}

loop.28:
  %iv.35 = phi i32 [ %a.21, %exit.15 ], [ %next.39, %latch.31 ]
  br label %inner.29

inner.29:
  %iv.36 = phi i32 [ %iv.35, %loop.28 ], [ %next.37, %on.30 ]
  br i1 %guard.34, label %then.41, label %join.42

then.41:
  br label %join.42

join.42:
  %v.44 = fcmp uge float %a.43, 1.0
  br i1 %v.44, label %exit.33, label %on.30

on.30:
  %next.37 = add nuw i32 %iv.36, 1
  %more.38 = icmp sle i32 %next.37, 17
  br i1 %more.38, label %inner.29, label %latch.31

latch.31:
  %next.39 = add nuw nsw i32 %iv.35, 1
  %more.40 = icmp ult i32 %next.39, 17
  br i1 %more.40, label %loop.28, label %done.32

done.32:
  br label %exit.33

exit.33:
  %v.45 = sext i32 %iv.7 to i64
  %v.46 = getelementptr inbounds nuw i32, ptr %a1, i64 %v.45
  store i32 %a.21, ptr %v.46, !nontemporal !{i32 1}
  %next.8 = add i32 %iv.7, 1
  %more.9 = icmp slt i32 %next.8, %a.21
  br i1 %more.9, label %loop.2, label %latch.3, !prof !{!"branch_weights", i32 4294967295, i32 10}

latch.3:
  %next.10 = add nsw i32 %iv.5, 1
  %more.11 = icmp slt i32 %next.10, 10
  br i1 %more.11, label %outer.1, label %exit.4, !prof !{!"branch_weights", i32 1, i32 1}

exit.4:
  ret <2 x i32> %a0
}

!0 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!0}
