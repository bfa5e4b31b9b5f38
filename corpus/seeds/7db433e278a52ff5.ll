; RUN: opt -passes='debugify,cgscc(devirt<2>(function(sroa<modify-cfg>)),function(instsimplify,move-auto-init)),cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify)),debugify,partial-inliner,function(loop(loop-bound-split)),cgscc(function(loop-unroll<upperbound>)),cgscc(function(loop-mssa(loop-deletion))),mergefunc,cgscc(devirt<2>(function(alignment-from-assumptions)),function(loop(simple-loop-unswitch<nontrivial;nontrivial>,loop-deletion))),mergefunc,strip-debug-declare,ipsccp<func-spec>,cgscc(function(dfa-jump-threading)),cgscc(function(irce,newgvn,loop-unroll<profile-peeling;O2;full-unroll-max=4>)),thinlto-pre-link<O3>,default<O2>' -unroll-allow-partial -irce-skip-profitability-checks -simple-loop-unswitch-guards -enable-nontrivial-unswitch -verify-predicateinfo -dfa-early-exit-heuristic=false -dfa-cost-threshold=1000 -enable-double-float-shrink -enable-knowledge-retention -force-specialization -funcspec-for-literal-constant -enable-newgvn -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = global [100 x i64] zeroinitializer, align 1

define internal float @f0(i64 %a0, i64 %a1, i8 %a2, i8 %a3, ptr %a.3, float %a.4) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" !prof !{!"function_entry_count", i64 1000} {
entry:
  %v.1 = alloca [8 x i64]
  %v.2 = load i64, ptr %v.1, align 16
  store i64 %v.2, ptr %a.3
  %v.5 = call float %a.3(float %a.4)
  ret float %v.5
}

define { i8, float } @f1([8 x i64] %a0, i8 %a1, ptr %a2, i1 %a.3, { i8, float } %a.4) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" !prof !{!"function_entry_count", i64 100} {
entry:
  br i1 %a.3, label %deeper.1, label %join.2

deeper.1:
  br label %join.2

join.2:
  %v.5 = phi { i8, float } [ %a.4, %deeper.1 ], [ %a.4, %entry ]
  ret { i8, float } %v.5
}

define float @f2(i64 %a0, ptr %a1, float %a2, i8 %a.7, { i8, float } %a.11, i8 %a.13) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" !prof !{!"function_entry_count", i64 1000} {
entry:
  %v.8 = alloca [100 x i64]
  br label %loop.1

loop.1:
  %iv.4 = phi i32 [ 1, %entry ], [ %next.5, %loop.1 ]
  %v.9 = call float @f0(i64 %a0, i64 %a0, i8 %a.7, i8 %a.7, ptr %v.8, float %a2)
  %next.5 = add i32 %iv.4, 4
  %more.6 = icmp ne i32 %next.5, 3
  br i1 %more.6, label %loop.1, label %done.2, !prof !{!"branch_weights", i32 4294967295, i32 1}, !llvm.loop !0

done.2:
  br label %exit.3

exit.3:
  %v.10 = fcmp oeq float %a2, 4.0
  %v.12 = call { i8, float } @f1([8 x i64] [i64 1, i64 -1, i64 -2, i64 9223372036854775807, i64 4398046511103, i64 67108864, i64 8796093022207, i64 0], i8 %a.7, ptr @g0, i1 %v.10, { i8, float } %a.11)
  %v.14 = call float @f0(i64 -1, i64 %a0, i8 %a.7, i8 %a.13, ptr %v.8, float %v.9)
  %v.15 = freeze float %v.14
  store { i8, float } %v.12, ptr %a1, align 64
  ret float %v.15
}

!0 = distinct !{!0, !{!"llvm.loop.peeled.count", i32 1}, !{!"llvm.loop.unroll.runtime.disable"}, !{!"llvm.loop.vectorize.enable", i1 true}}
!1 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!1}
