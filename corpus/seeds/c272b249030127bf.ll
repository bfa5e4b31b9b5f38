; RUN: opt -passes='hotcoldsplit,function(loop-sink,loop-versioning,correlated-propagation),function(lower-guard-intrinsic,chr,alignment-from-assumptions,aggressive-instcombine,loop-simplify,lower-expect),wholeprogramdevirt,function(add-discriminators,loop(guard-widening))' -S %s

target triple = "amdgcn-amd-amdhsa"

define double @f0([3 x ptr] noundef %a0, i64 range(i64 -4, 8) %a1, float noundef %a.3, ptr noalias writeonly %a.15, double noundef %a.21, i16 %a.28, ptr nocapture %a.29, ptr noalias %a.30, ptr %a.31) willreturn nosync !prof !{!"function_entry_count", i64 100} {
entry:
  %n.1 = fneg float %a.3
  %a.4 = fmul fast float %a.3, %a.3
  %b.5 = fmul fast float %a.3, 2.0
  %c.6 = fadd fast float %b.5, %b.5
  %d.7 = fmul fast float %c.6, %b.5
  %v.8 = fadd fast float %a.4, %d.7
  %m.2 = fneg float %v.8
  %v.9 = fdiv nnan ninf float %m.2, %n.1
  %v.10 = call float @llvm.pow.f32(float %v.8, float %v.9)
  %v.16 = getelementptr i8, ptr %a.15, i64 1
  %v.17 = load ptr, ptr %v.16
  %v.18 = ptrtoint ptr %v.17 to i16
  %a.13 = uitofp i16 %v.18 to double
  %b.14 = uitofp i16 %v.18 to double
  %v.19 = fsub double %a.13, 4.0
  %n.11 = fneg double %v.19
  %c.20 = fcmp reassoc nsz ule double %a.21, 65504.0
  %v.22 = select reassoc nsz i1 %c.20, double 65504.0, double %a.21, !prof !{!"branch_weights", i32 2000, i32 0}
  %m.12 = fneg double %v.22
  %v.23 = fadd nsz double %a.21, %n.11
  %f.26 = icmp uge i16 %a.28, 0
  br i1 %f.26, label %a.24, label %join.25, !prof !{!"branch_weights", i32 0, i32 1}

a.24:
  %v.27 = sitofp i16 %a.28 to double
  call void @use.f64(double %v.27)
  br label %join.25

join.25:
  store float %v.10, ptr %a.29, align 16
  store double %m.12, ptr %a.30
  store double %v.23, ptr %a.31, align 8
  ret double %v.22
}

declare float @llvm.pow.f32(float, float)

declare void @use.f64(double)

!0 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!0}
