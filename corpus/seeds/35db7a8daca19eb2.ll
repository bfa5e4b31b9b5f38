; RUN: opt -passes='cgscc(devirt<4>(function<eager-inv;no-rerun>(memcpyopt,dse,move-auto-init,loop-mssa(licm<allowspeculation>),simplifycfg<bonus-inst-threshold=1;no-forward-switch-cond;switch-range-to-icmp;no-switch-to-lookup;keep-loops;hoist-common-insts;sink-common-insts;speculate-blocks;simplify-cond-branch;no-speculate-unpredictables>))),cgscc(devirt<4>(function<eager-inv;no-rerun>(instcombine<max-iterations=1;no-use-loop-info;no-verify-fixpoint>)),function(loop(indvars)),devirt<4>(function-attrs)),deadargelim,cgscc(function(loop(loop-interchange),lcssa)),mergefunc,globaldce,cgscc(function(bdce,lower-matrix-intrinsics)),cgscc(function-attrs<skip-non-recursive-function-attrs>,function(loop(loop-rotate)),devirt<2>(function(loop(loop-interchange)),devirt<2>(argpromotion),function(instcombine<no-verify-fixpoint>)),function(lower-matrix-intrinsics<minimal;minimal;minimal>),devirt<2>(devirt<2>(function(jump-table-to-switch)))),inferattrs,iroutliner' -replexitval=unusedindvarinloop -scalar-evolution-use-expensive-range-sharpening -scev-cheap-expansion-budget=100 -licm-control-flow-hoisting -hoist-common-insts -S %s

target triple = "aarch64-unknown-linux-gnu"

@g0 = internal global i8 22, align 16

define i8 @f0(i8 %a0, i8 %a1, ptr %a.8, i64 %a.9, i64 %a.18, ptr %a.20, ptr %a.23) "target-features"="+neon" !prof !{!"function_entry_count", i64 1000} {
entry:
  br label %loop.1

loop.1:
  %iv.3 = phi i64 [ 0, %entry ], [ %next.6, %loop.1 ]
  %old.4 = phi i8 [ -128, %entry ], [ %r.5, %loop.1 ]
  %r.5 = add i8 %old.4, %a1
  store i8 %r.5, ptr %a.8, align 64
  %next.6 = add nuw nsw i64 %iv.3, %a.9
  %more.7 = icmp ne i64 %next.6, 1000
  br i1 %more.7, label %loop.1, label %done.2

done.2:
  %v.10 = freeze i8 %r.5
  br label %loop.11

loop.11:
  %iv.13 = phi i64 [ 0, %done.2 ], [ %next.16, %loop.11 ]
  %old.14 = phi double [ 65504.0, %done.2 ], [ %r.15, %loop.11 ]
  %r.15 = call fast double @llvm.fmuladd.f64(double %old.14, double %old.14, double %old.14)
  %next.16 = add nsw i64 %iv.13, 1
  %more.17 = icmp slt i64 %iv.13, %a.18
  br i1 %more.17, label %loop.11, label %done.12

done.12:
  %v.19 = freeze double %r.15
  %v.21 = getelementptr double, ptr %a.20, i64 1
  store double %v.19, ptr %v.21, align 1
  %v.22 = icmp eq i8 %v.10, %a0
  %v.24 = getelementptr i1, ptr %a.23, i64 2
  store i1 %v.22, ptr %v.24, align 1
  %v.25 = icmp sge i64 %a.18, 64
  %v.26 = load i1, ptr %a.23, align 16
  %v.27 = select i1 %v.25, i1 true, i1 %v.26
  store i1 %v.27, ptr %a.20, align 16
  %v.28 = ashr i8 %a0, 7
  %v.29 = xor i8 %v.28, ptrtoint (ptr @g0 to i8)
  ret i8 %v.29
}

declare double @llvm.fmuladd.f64(double, double, double)

!0 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!0}
