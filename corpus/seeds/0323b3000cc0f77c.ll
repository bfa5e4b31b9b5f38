; RUN: opt -passes='debugify,cgscc(devirt<2>(function(sroa<modify-cfg>)),function(instsimplify,move-auto-init)),cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify)),debugify,partial-inliner,function(loop(loop-bound-split)),cgscc(function(loop-unroll<upperbound>)),cgscc(function(loop-mssa(loop-deletion))),mergefunc,cgscc(devirt<2>(function(alignment-from-assumptions)),function(loop(simple-loop-unswitch<nontrivial;nontrivial>,loop-deletion))),mergefunc,strip-debug-declare,ipsccp<func-spec>,cgscc(function(dfa-jump-threading)),cgscc(function(irce,newgvn,loop-unroll<profile-peeling;O2;full-unroll-max=4>)),thinlto-pre-link<O3>,default<O2>' -unroll-allow-partial -irce-skip-profitability-checks -simple-loop-unswitch-guards -enable-nontrivial-unswitch -verify-predicateinfo -dfa-early-exit-heuristic=false -dfa-cost-threshold=1000 -enable-double-float-shrink -enable-knowledge-retention -force-specialization -funcspec-for-literal-constant -enable-newgvn -S %s

target triple = "x86_64-unknown-linux-gnu"

define internal float @f0(i64 %a0, i64 %a1, i64 %a2, ptr %a.1, float %a.6, ptr %a.8) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" !prof !{!"function_entry_count", i64 1000} {
entry:
  %v.2 = alloca float
  store ptr %a.1, ptr %v.2
  %v.5 = load i1, ptr %v.2
  br i1 %v.5, label %out.3, label %on.4, !prof !{!"branch_weights", i32 1, i32 1}

out.3:
  ret float %a.6

on.4:
  %v.7 = fdiv float %a.6, %a.6
  store float %v.7, ptr %a.8, align 16
  call void @ext.effect()
  %v.9 = call float %a.8(float %v.7)
  ret float %v.9
}

define i64 @f1(i64 %a0, i64 %a1, i1 %a.4, i64 %a.5) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" !prof !{!"function_entry_count", i64 1000} {
entry:
  br i1 %a.4, label %deeper.1, label %join.2, !prof !{!"branch_weights", i32 10, i32 0}

deeper.1:
  br label %join.2

join.2:
  %merged.3 = phi i64 [ %a1, %entry ], [ %a.5, %deeper.1 ]
  %v.6 = phi i64 [ %a.5, %deeper.1 ], [ %a0, %entry ]
  ret i64 %v.6
}

define weak_odr i64 @f2(float %a0, ptr %a1, i8 %a2, i64 %a3, i64 %a.1, i64 %a.2, i1 %a.3, ptr %a.9) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" !prof !{!"function_entry_count", i64 0} {
entry:
  %v.8 = alloca { i64, float, i64 }
  %v.15 = alloca ptr
  %v.4 = load i64, ptr %a1
  %v.5 = call i64 @f1(i64 %a.1, i64 %a.2, i1 %a.3, i64 %v.4)
  %v.6 = load i64, ptr %a1, align 1
  %v.7 = udiv i64 %v.5, %v.6
  %v.10 = tail call float @f0(i64 1, i64 1, i64 %v.7, ptr %v.8, float %a0, ptr %a.9)
  br i1 %a.3, label %deeper.11, label %join.12, !prof !{!"branch_weights", i32 10, i32 10}

deeper.11:
  %v.13 = call i64 @f1(i64 1943838020657459038, i64 -8, i1 true, i64 %v.7)
  br label %join.12

join.12:
  %v.14 = phi i64 [ %v.13, %deeper.11 ], [ %a3, %entry ]
  %v.16 = getelementptr inbounds float, ptr %v.15, i64 4
  store float %v.10, ptr %v.16, align 1
  ret i64 %v.14
}

declare void @ext.effect()

!0 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!0}
