; RUN: opt -passes='function(break-crit-edges),strip-dead-debug-info,function(slp-vectorizer,newgvn)' -vector-library=sleefgnuabi -enable-store-refinement -verify-predicateinfo -S %s

target triple = "x86_64-pc-windows-msvc"

@g0 = internal global i32 30, align 4

define { i64, i32, float, i32 } @f0(i32 range(i32 -4, 100) %a0, ptr nonnull noalias %a1, ptr align 4 readnone %a2) !prof !{!"function_entry_count", i64 0} {
entry:
  %v.1 = sub i32 0, 7
  store i32 %v.1, ptr %a1, align 2
  %v.2 = icmp sgt i32 -2147483648, -1
  %v.3 = getelementptr ptr, ptr %a1, i64 6
  store ptr @g0, ptr %v.3
  %v.5 = load i1, ptr %a2, align 4
  %v.6 = select fast i1 %v.5, double 0xB800000000000000, double 0xBFB999999999999A
  %v.7 = call fast double @llvm.exp2.f64(double %v.6)
  %one.4 = insertelement <4 x double> poison, double %v.7, i32 0
  %v.8 = shufflevector <4 x double> %one.4, <4 x double> poison, <4 x i32> zeroinitializer
  %v.9 = getelementptr <4 x double>, ptr %a2, i64 1
  store <4 x double> %v.8, ptr %v.9, align 2
  %v.10 = freeze { i64, i32, float, i32 } { i64 -1, i32 -6, float 0x0000000000000000, i32 1 }
  %v.11 = select i1 false, { i64, i32, float, i32 } %v.10, { i64, i32, float, i32 } %v.10
  %v.12 = freeze { i64, i32, float, i32 } %v.11
  %v.13 = getelementptr i1, ptr %a1, i64 0
  store i1 %v.2, ptr %v.13, align 16
  ret { i64, i32, float, i32 } %v.12
}

define i32 @f1(i64 %a0, double noundef nofpclass(pinf pnorm) %a1, float noundef %a.1, ptr align 4 dereferenceable_or_null(16) nocapture %a.3, ptr nonnull noundef dereferenceable(1024) noalias nocapture writeonly nofree %a.4, ptr nonnull writeonly nofree %a.9, ptr nonnull dereferenceable_or_null(4) nofree %a.16, ptr %a.19, ptr noalias noundef align 16 %a.45, ptr nonnull noundef nocapture %a.47) nounwind alwaysinline cold mustprogress vscale_range(4,8) !prof !{!"function_entry_count", i64 0} {
entry:
  %v.2 = insertvalue { float, i32, i64 } { float 65504.0, i32 1073741824, i64 4294967296 }, float %a.1, 0
  store { float, i32, i64 } %v.2, ptr %a.3, align 16
  %v.5 = load i32, ptr %a.4, align 4
  %v.6 = getelementptr i32, ptr %a.4, i64 1
  %v.7 = load i32, ptr %v.6
  %v.8 = load i32, ptr %v.6, align 16
  %v.10 = getelementptr i32, ptr %a.9, i64 4
  %v.11 = load i32, ptr %v.10, align 2
  %v.12 = getelementptr i32, ptr %a.9, i64 5
  %v.13 = load i32, ptr %v.12, align 1
  %v.14 = getelementptr i32, ptr %a.4, i64 1
  %v.15 = load i32, ptr %v.14, align 64
  %v.17 = load i32, ptr %a.16
  %v.18 = load i32, ptr %a.16, align 4
  %v.20 = load i32, ptr %a.19
  %v.21 = getelementptr inbounds i32, ptr %a.4, i64 5
  %v.22 = load i32, ptr %v.21
  %v.23 = load i32, ptr %a.9, align 8
  %v.24 = load i32, ptr %v.6, align 1
  %v.25 = load i32, ptr %a.16, align 1
  %v.26 = getelementptr i32, ptr %a.19, i64 7
  %v.27 = load i32, ptr %v.26
  %v.28 = load i32, ptr %v.21, align 2
  %v.29 = load i32, ptr %a.9
  %v.30 = xor i32 %v.7, %v.5
  %v.31 = xor i32 %v.30, %v.8
  %v.32 = xor i32 %v.31, %v.11
  %v.33 = xor i32 %v.32, %v.13
  %v.34 = xor i32 %v.33, %v.29
  %v.35 = xor i32 %v.34, %v.17
  %v.36 = xor i32 %v.35, %v.18
  %v.37 = xor i32 %v.36, %v.20
  %v.38 = xor i32 %v.37, %v.22
  %v.39 = xor i32 %v.23, %v.38
  %v.40 = xor i32 %v.39, %v.24
  %v.41 = xor i32 %v.40, %v.25
  %v.42 = xor i32 %v.27, %v.41
  %v.43 = xor i32 %v.42, %v.28
  %v.44 = xor i32 %v.43, %v.29
  store i32 %v.44, ptr %a.45, align 2
  %v.46 = call { i64, i32, float, i32 } @f0(i32 0, ptr %a.4, ptr %a.16)
  store { i64, i32, float, i32 } %v.46, ptr %a.47
  ret i32 %v.15
}

declare double @llvm.exp2.f64(double)

!0 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!0}
