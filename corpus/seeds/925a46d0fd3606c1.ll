; RUN: opt -passes='function(scalarize-masked-mem-intrin,inject-tli-mappings,loop(loop-interchange),nary-reassociate),hotcoldsplit,function(mem2reg,guard-widening,loop(indvars),require<opt-remark-emit>),default<O2>' -hotcoldsplit-threshold=-1 -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = internal global i8 poison, align 1

define i64 @f0(float %a0, i8 %a1, i8 %a2, ptr %a.1, i64 %a.7, ...) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" !prof !{!"function_entry_count", i64 1000} {
entry:
  %v.2 = alloca <{ i64, float }>
  store ptr %a.1, ptr %v.2
  %c.6 = icmp eq i64 %a.7, 1
  br i1 %c.6, label %call.4, label %second.3

second.3:
  br i1 %c.6, label %call.4, label %join.5, !prof !{!"branch_weights", i32 10, i32 1}

call.4:
  call void @ext.effect()
  br label %join.5

join.5:
  ret i64 %a.7
}

define i64 @f1(ptr %a0, i64 %a1, float %a.1, i8 %a.2, i8 %a.4, i64 %a.6, i32 %a.8, i32 %a.10) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" !prof !{!"function_entry_count", i64 1000} {
entry:
  %v.5 = alloca i64
  %v.3 = call i8 %a0(i8 %a.2)
  %v.7 = call i64 %v.5(i64 %a.6)
  %v.9 = call i64 (float, i8, i8, ptr, i64, ...) @f0(float %a.1, i8 %v.3, i8 %a.4, ptr %v.5, i64 %v.7, i32 %a.8)
  %v.11 = call i64 (float, i8, i8, ptr, i64, ...) @f0(float %a.1, i8 -8, i8 %v.3, ptr @g0, i64 %v.9, i32 %a.10)
  %v.12 = and i64 %v.11, %a1
  ret i64 %v.12
}

define i64 @f2(ptr %a0, ptr %a1, i8 %a.5, i64 %a.6, i32 %a.7, ...) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" !prof !{!"function_entry_count", i64 1000} {
entry:
  %v.1 = getelementptr i8, ptr %a1, i64 4
  %v.2 = load ptr, ptr %v.1, align 8
  %p.3 = getelementptr i64, ptr %v.2, i64 1
  %v.4 = load i64, ptr %p.3, align 64
  %v.8 = call i64 @f1(ptr %v.2, i64 %v.4, float 0x4340000000000000, i8 %a.5, i8 %a.5, i64 %a.6, i32 %a.7, i32 %a.7)
  %v.9 = sub i64 %v.8, %v.4
  %v.10 = getelementptr i8, ptr %a1, i64 2
  store i64 %v.9, ptr %v.10, align 4
  ret i64 %a.6
}

declare void @ext.effect()

!0 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!0}
