; RUN: opt -passes='function(lower-switch,declare-to-assign,loop(loop-unroll-full)),wholeprogramdevirt,function(scalarize-masked-mem-intrin),recompute-globalsaa,cgscc(attributor-cgscc),function(loop(loop-versioning-licm,loop-bound-split))' -licm-versioning-invariant-threshold=0 -attributor-annotate-decl-cs -attributor-allow-deep-wrappers -S %s

target triple = "x86_64-unknown-linux-gnu"

define internal ptr @f0(float %a0, ptr %a1, i8 %a2, i64 %a3) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" !prof !{!"function_entry_count", i64 0} {
entry:
  %v.1 = load ptr, ptr %a1, align 8
  ret ptr %v.1
}

define internal i64 @f1(ptr %a0, float %a1, i1 %a.3, i8 %a.5, ptr %a.7) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" !prof !{!"function_entry_count", i64 0} {
entry:
  %slot.1 = alloca i64
  store i64 140737488355328, ptr %slot.1, align 1
  %v.4 = select i1 %a.3, float %a1, float %a1
  %v.6 = call ptr @f0(float %v.4, ptr %a0, i8 %a.5, i64 70368744177664)
  %v.2 = load i64, ptr %slot.1, align 1
  store ptr %v.6, ptr %a.7, align 1
  ret i64 %v.2
}

define weak_odr void @f2(i8 %a0, float %a.2, i1 %a.3, i8 %a.4, ptr %a.9) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" !prof !{!"function_entry_count", i64 0} {
entry:
  %v.1 = alloca [16 x ptr]
  %v.5 = alloca i8
  %v.6 = call i64 @f1(ptr %v.1, float %a.2, i1 %a.3, i8 %a.4, ptr %v.5)
  %v.7 = freeze i64 %v.6
  %v.8 = icmp sgt i64 %v.7, %v.7
  store i1 %v.8, ptr %a.9, align 16
  ret void
}

define internal i64 @twin(ptr %a0, float %a1, i1 %a.3, i8 %a.5, ptr %a.7) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" !prof !{!"function_entry_count", i64 1000} {
entry:
  %slot.1 = alloca i64
  store i64 140737488355328, ptr %slot.1, align 1
  %v.4 = select i1 %a.3, float %a1, float %a1
  %v.6 = call ptr @f0(float %v.4, ptr %a0, i8 %a.5, i64 70368744177664)
  %v.2 = load i64, ptr %slot.1, align 1
  store ptr %v.6, ptr %a.7, align 1
  ret i64 %v.2
}

!0 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!0}
