; RUN: opt -passes='function(lower-switch,declare-to-assign,loop(loop-unroll-full)),wholeprogramdevirt,function(scalarize-masked-mem-intrin),recompute-globalsaa,cgscc(attributor-cgscc),function(loop(loop-versioning-licm,loop-bound-split))' -licm-versioning-invariant-threshold=0 -attributor-annotate-decl-cs -attributor-allow-deep-wrappers -S %s

target triple = "x86_64-unknown-linux-gnu"

define float @f0(i64 %a0, i64 %a1, i1 %a.3) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" !prof !{!"function_entry_count", i64 0} {
entry:
  br i1 %a.3, label %deeper.1, label %join.2, !prof !{!"branch_weights", i32 100000, i32 4294967295}

deeper.1:
  %v.4 = call float @f0(i64 %a1, i64 %a1, i1 true)
  br label %join.2

join.2:
  %v.5 = phi float [ %v.4, %deeper.1 ], [ 0xC340000000000000, %entry ]
  ret float %v.5
}

define internal i8 @f1(ptr %a0, i64 %a1, i64 %a2, ptr %a3, ptr %a.3, i8 %a.4) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" !prof !{!"function_entry_count", i64 1000} {
entry:
  %v.1 = getelementptr i8, ptr %a0, i64 7
  %v.2 = load i64, ptr %v.1, align 2
  store i64 %v.2, ptr %a.3
  %v.5 = tail call i8 %a.3(i8 %a.4)
  ret i8 %v.5
}

define i64 @f2(i8 %a0, float %a1, i64 %a2, i64 %a3, i128 %a.1, i8 %a.5, ptr %a.8, ptr %a.10) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" !prof !{!"function_entry_count", i64 1000} {
entry:
  %v.3 = alloca [16 x float]
  %v.4 = alloca { i64, float }
  %v.2 = trunc nuw i128 %a.1 to i64
  store i64 %v.2, ptr %v.3, align 2
  %v.6 = call i8 @f1(ptr %v.4, i64 %a3, i64 %v.2, ptr %v.3, ptr null, i8 %a.5)
  %p.7 = getelementptr i64, ptr %a.8, i64 7
  %v.9 = load i64, ptr %p.7, align 1
  store i8 %v.6, ptr %a.10, align 2
  ret i64 %v.9
}

!0 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!0}
