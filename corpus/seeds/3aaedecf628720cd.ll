; RUN: opt -passes='function(break-crit-edges),strip-dead-debug-info,function(slp-vectorizer,newgvn)' -vector-library=sleefgnuabi -enable-store-refinement -verify-predicateinfo -S %s

target triple = "x86_64-pc-windows-msvc"

define i32 @f0(ptr %a0, ptr noundef align 4 nocapture %a1, i64 %a2, i32 noundef %a3, i1 %a.1, i1 %a.2, ptr nonnull noundef noalias nofree %a.42) memory(write) willreturn !prof !{!"function_entry_count", i64 1000} {
entry:
  call void @ext.effect()
  %v.3 = getelementptr i32, ptr %a0, i64 1
  %v.4 = getelementptr i32, ptr %a0, i64 2
  %v.5 = getelementptr i32, ptr %a0, i64 3
  %v.6 = getelementptr nuw i32, ptr %a0, i64 4
  %v.7 = getelementptr i32, ptr %a0, i64 5
  %v.8 = getelementptr i32, ptr %a0, i64 6
  %v.9 = getelementptr i32, ptr %a0, i64 7
  %v.10 = load i32, ptr %a0, align 8
  %v.11 = load i32, ptr %v.3
  %v.12 = load i32, ptr %v.4
  %v.13 = load i32, ptr %v.5, align 8
  %v.14 = load i32, ptr %v.6, align 8
  %v.15 = load i32, ptr %v.7, align 4
  %v.16 = load i32, ptr %v.8, align 16
  %v.17 = load i32, ptr %v.9
  %d.18 = select i1 true, i32 262144, i32 2
  %v.19 = sdiv exact i32 %v.10, %d.18
  %d.20 = select i1 true, i32 2, i32 4194304
  %v.21 = sdiv i32 %v.11, %d.20
  %d.22 = select i1 %a.1, i32 65536, i32 16384
  %v.23 = sdiv i32 %v.12, %d.22
  %d.24 = select i1 %a.1, i32 65536, i32 1
  %v.25 = sdiv i32 %v.13, %d.24
  %d.26 = select i1 %a.2, i32 65536, i32 65536
  %v.27 = sdiv i32 %v.14, %d.26
  %d.28 = select i1 %a.2, i32 256, i32 65536
  %v.29 = sdiv i32 %v.15, %d.28
  %d.30 = select i1 %a.2, i32 268435456, i32 16777216, !prof !{!"branch_weights", i32 2000, i32 0}
  %v.31 = sdiv i32 %v.16, %d.30
  %d.32 = select i1 %a.2, i32 65536, i32 8, !prof !{!"branch_weights", i32 1000, i32 1}
  %v.33 = sdiv i32 %v.17, %d.32
  %v.34 = insertelement <8 x i32> poison, i32 %v.19, i32 0
  %v.35 = insertelement <8 x i32> %v.34, i32 %v.21, i32 1
  %v.36 = insertelement <8 x i32> %v.35, i32 %v.23, i32 2
  %v.37 = insertelement <8 x i32> %v.36, i32 %v.25, i32 3
  %v.38 = insertelement <8 x i32> %v.37, i32 %v.27, i32 4
  %v.39 = insertelement <8 x i32> %v.38, i32 %v.29, i32 5
  %v.40 = insertelement <8 x i32> %v.39, i32 %v.31, i32 6
  %v.41 = insertelement <8 x i32> %v.40, i32 %v.33, i32 7
  store <8 x i32> %v.41, ptr %a.42
  %v.43 = xor i32 %d.32, 1
  ret i32 %v.43
}

define i64 @f1(ptr align 16 nocapture nofree %a0, i32 noundef %a1, i32 range(i32 0, 2) %a2, ptr noalias noundef %a3, i32 %a.5, ptr noalias nocapture nofree %a.16, ptr nonnull dereferenceable(16) nocapture readnone %a.17, i64 %a.18, ptr nocapture readonly %a.21, ptr noalias %a.23) willreturn nofree uwtable !prof !{!"function_entry_count", i64 1000} {
entry:
  %a.8 = xor i32 -78, %a.5
  %b.9 = xor i32 %a.5, %a2
  %v.10 = udiv i32 %a.8, %b.9
  %v.11 = xor i32 %a1, 6
  %a.6 = srem i32 %v.10, %v.11
  %b.7 = srem i32 %v.10, %a.6
  %v.12 = sub nsw i32 %a.6, %b.7
  %a.3 = add nsw i32 %a.5, %v.12
  %v.13 = getelementptr i32, ptr %a3, i64 3
  store i32 %a.3, ptr %v.13, align 4
  %b.4 = add i32 %a.5, %a.3
  %v.14 = add i32 %b.4, %v.12
  %a.1 = udiv i32 %v.14, 1073741823
  %b.2 = or i32 1073741823, %v.14
  %v.15 = and i32 %b.2, %a.1
  store i32 %v.15, ptr %a.16
  %v.19 = load i1, ptr %a3
  %v.20 = icmp eq i64 %a.18, 1
  %v.22 = call i32 @f0(ptr %a0, ptr %a.17, i64 %a.18, i32 -77, i1 %v.19, i1 %v.20, ptr %a.21)
  store i32 %v.22, ptr %a.23, align 2
  ret i64 %a.18
}

declare void @ext.effect() memory(none) nounwind willreturn nofree nosync

!0 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!0}
