; RUN: opt -passes='function(lower-switch,declare-to-assign,loop(loop-unroll-full)),wholeprogramdevirt,function(scalarize-masked-mem-intrin),recompute-globalsaa,cgscc(attributor-cgscc),function(loop(loop-versioning-licm,loop-bound-split))' -licm-versioning-invariant-threshold=0 -attributor-annotate-decl-cs -attributor-allow-deep-wrappers -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = global i64 64, align 4

define i64 @f0(ptr %a0, float %a1, i64 %a2, ptr %a3, i1 %a.3) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" !prof !{!"function_entry_count", i64 1000} {
entry:
  %v.4 = alloca [2 x i64]
  br i1 %a.3, label %out.1, label %on.2

out.1:
  %v.5 = call i64 @f0(ptr %a3, float 1.0, i64 %a2, ptr %v.4, i1 %a.3)
  %v.6 = shl i64 %v.5, %a2
  ret i64 %v.6

on.2:
  call void @ext.effect()
  %v.7 = freeze i64 %a2
  ret i64 %v.7
}

define internal i64 @f1(ptr %a0, ptr %a1, float %a.1, i64 %a.2, i1 %a.3, i64 %a.6) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" !prof !{!"function_entry_count", i64 1000} {
entry:
  %v.4 = call i64 @f0(ptr %a0, float %a.1, i64 %a.2, ptr %a1, i1 %a.3)
  %v.5 = freeze i64 %v.4
  %v.7 = mul i64 %a.6, %v.5
  %v.8 = shl nuw i64 %v.5, %v.7
  ret i64 %v.8
}

define float @f2(i64 %a0, i1 %a.4, ptr %a.8, float %a.9, i64 %a.10, ptr %a.13) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" !prof !{!"function_entry_count", i64 0} {
entry:
  %v.1 = alloca [100 x i64]
  %v.2 = getelementptr nuw i8, ptr %v.1, i64 5
  %v.3 = load float, ptr %v.2, align 64
  %v.5 = select i1 %a.4, i1 %a.4, i1 %a.4, !prof !{!"branch_weights", i32 0, i32 1}
  %v.6 = call i64 @f0(ptr @g0, float %v.3, i64 %a0, ptr %v.1, i1 %v.5)
  %v.7 = add i64 %v.6, %v.6
  store i64 %v.7, ptr %a.8, align 16
  %v.11 = freeze i1 %a.4
  %v.12 = call i64 @f1(ptr %v.1, ptr @g0, float %a.9, i64 %a.10, i1 %v.11, i64 %a.10)
  store i64 %v.12, ptr %a.13, align 4
  ret float %a.9
}

declare void @ext.effect() memory(inaccessiblemem: readwrite) nounwind nofree nosync

!0 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!0}
