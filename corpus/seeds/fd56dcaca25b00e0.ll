; RUN: opt -passes='function(lower-switch,declare-to-assign,loop(loop-unroll-full)),wholeprogramdevirt,function(scalarize-masked-mem-intrin),recompute-globalsaa,cgscc(attributor-cgscc),function(loop(loop-versioning-licm,loop-bound-split))' -licm-versioning-invariant-threshold=0 -attributor-annotate-decl-cs -attributor-allow-deep-wrappers -S %s

target triple = "x86_64-unknown-linux-gnu"

define internal float @f0(float %a0, i64 %a1, i1 %a.3, float %a.6, ptr %a.7) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" !prof !{!"function_entry_count", i64 1} {
entry:
  %v.4 = freeze i1 %a.3
  br i1 %v.4, label %deeper.1, label %join.2, !prof !{!"branch_weights", i32 1, i32 2000}

deeper.1:
  br label %join.2

join.2:
  %v.5 = phi i64 [ %a1, %deeper.1 ], [ 1, %entry ]
  store i64 %v.5, ptr %a.7, align 8
  ret float %a.6
}

define internal void @f1(ptr byval({ i32, i64 }) %a0, float %a.8, ptr %a.10) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" !prof !{!"function_entry_count", i64 1} {
entry:
  %v.5 = alloca [2 x i64]
  %p.3 = getelementptr i1, ptr %a0, i64 7
  %v.4 = load i1, ptr %p.3, align 2
  br i1 %v.4, label %then.1, label %join.2

then.1:
  %v.6 = getelementptr i8, ptr %v.5, i64 4
  %v.7 = load i1, ptr %v.6
  %v.9 = call float @f0(float 65504.0, i64 8, i1 %v.7, float %a.8, ptr %v.5)
  store float %v.9, ptr %a.10, align 1
  br label %join.2

join.2:
  ret void
}

define void @f2(i64 %a.1, ptr %a.3, i1 %a.4, ptr %a.8) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" !prof !{!"function_entry_count", i64 1000} {
entry:
  %v.6 = alloca i64
  %v.7 = alloca i64
  %v.2 = sub i64 %a.1, %a.1
  store i64 %v.2, ptr %a.3, align 16
  %v.5 = zext i1 %a.4 to i8
  call void @f1(ptr byval({ i32, i64 }) %v.6, float 0x4340000000000000, ptr %v.7)
  store i8 %v.5, ptr %a.8, align 1
  ret void
}

define void @twin(i64 %a.1, ptr %a.3, i1 %a.4, ptr %a.8) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" !prof !{!"function_entry_count", i64 100} {
entry:
  %v.6 = alloca i64
  %v.7 = alloca i64
  %v.2 = sub i64 %a.1, %a.1
  store i64 %v.2, ptr %a.3, align 16
  %v.5 = zext i1 %a.4 to i8
  call void @f1(ptr byval({ i32, i64 }) %v.6, float 0x4340000000000000, ptr %v.7)
  store i8 %v.5, ptr %a.8, align 1
  ret void
}

!0 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!0}
