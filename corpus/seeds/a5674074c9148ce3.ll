; RUN: opt -passes='debugify,cgscc(devirt<2>(function(sroa<modify-cfg>)),function(instsimplify,move-auto-init)),cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify)),debugify,partial-inliner,function(loop(loop-bound-split)),cgscc(function(loop-unroll<upperbound>)),cgscc(function(loop-mssa(loop-deletion))),mergefunc,cgscc(devirt<2>(function(alignment-from-assumptions)),function(loop(simple-loop-unswitch<nontrivial;nontrivial>,loop-deletion))),mergefunc,strip-debug-declare,ipsccp<func-spec>,cgscc(function(dfa-jump-threading)),cgscc(function(irce,newgvn,loop-unroll<profile-peeling;O2;full-unroll-max=4>)),thinlto-pre-link<O3>,default<O2>' -unroll-allow-partial -irce-skip-profitability-checks -simple-loop-unswitch-guards -enable-nontrivial-unswitch -verify-predicateinfo -dfa-early-exit-heuristic=false -dfa-cost-threshold=1000 -enable-double-float-shrink -enable-knowledge-retention -force-specialization -funcspec-for-literal-constant -enable-newgvn -S %s

target triple = "x86_64-unknown-linux-gnu"

@escaped = global ptr @f0

define i8 @f0(ptr %a0, ptr %a1) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" !prof !{!"function_entry_count", i64 1000} {
entry:
  %v.1 = getelementptr i8, ptr %a1, i64 4
  %v.2 = load i8, ptr %v.1, align 1
  ret i8 %v.2
}

define i64 @f1(ptr byval([4 x i8]) %a0, i64 %a1, i1 %a.7, i64 %a.8) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" !prof !{!"function_entry_count", i64 1000} {
entry:
  %p.1 = getelementptr double, ptr %a0, i64 1
  %v.2 = load double, ptr %p.1
  %v.3 = fptrunc double %v.2 to float
  %v.4 = getelementptr float, ptr %a0, i64 2
  store float %v.3, ptr %v.4, align 1
  br i1 %a.7, label %deeper.5, label %join.6, !prof !{!"branch_weights", i32 1000, i32 100000}

deeper.5:
  br label %join.6

join.6:
  %v.9 = phi i64 [ %a.8, %deeper.5 ], [ %a.8, %entry ]
  ret i64 %v.9
}

define weak_odr i64 @f2(i64 %a0, ptr %a1, i64 %a2, i1 %a.3, float %a.6, ptr %a.11) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" !prof !{!"function_entry_count", i64 1000} {
entry:
  %v.9 = alloca float
  %v.4 = freeze i1 %a.3
  br i1 %v.4, label %out.1, label %on.2, !prof !{!"branch_weights", i32 10, i32 0}

out.1:
  ret i64 %a2

on.2:
  %v.5 = inttoptr i64 %a0 to ptr
  %v.7 = fcmp one float %a.6, 1.0
  %v.8 = call i64 @f1(ptr byval([4 x i8]) %a1, i64 %a0, i1 %v.7, i64 %a2)
  %v.10 = call i8 @f0(ptr %v.9, ptr %v.9)
  store ptr %v.5, ptr %a1
  store i8 %v.10, ptr %a.11, align 64
  ret i64 %v.8
}

!0 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!0}
