; RUN: opt -passes='debugify,cgscc(devirt<2>(function(sroa<modify-cfg>)),function(instsimplify,move-auto-init)),cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify)),debugify,partial-inliner,function(loop(loop-bound-split)),cgscc(function(loop-unroll<upperbound>)),cgscc(function(loop-mssa(loop-deletion))),mergefunc,cgscc(devirt<2>(function(alignment-from-assumptions)),function(loop(simple-loop-unswitch<nontrivial;nontrivial>,loop-deletion))),mergefunc,strip-debug-declare,ipsccp<func-spec>,cgscc(function(dfa-jump-threading)),cgscc(function(irce,newgvn,loop-unroll<profile-peeling;O2;full-unroll-max=4>)),thinlto-pre-link<O3>,default<O2>' -unroll-allow-partial -irce-skip-profitability-checks -simple-loop-unswitch-guards -enable-nontrivial-unswitch -verify-predicateinfo -dfa-early-exit-heuristic=false -dfa-cost-threshold=1000 -enable-double-float-shrink -enable-knowledge-retention -force-specialization -funcspec-for-literal-constant -enable-newgvn -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = global i64 32
@g1 = global float 0x7FF0000000000000, align 1

define internal i8 @f0(i64 %a0, i64 %a1, { i64, i64, i64 } %a2, ptr %a.2, ptr %a.6) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" !prof !{!"function_entry_count", i64 1000} {
entry:
  %p.1 = getelementptr nuw i64, ptr %a.2, i64 4
  %v.3 = load i64, ptr %p.1, align 2
  %p.4 = getelementptr i8, ptr %a.2, i64 5
  %v.5 = load i8, ptr %p.4, align 1
  store i8 %v.5, ptr %a.6, align 2
  ret i8 %v.5
}

define internal void @f1() "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" !prof !{!"function_entry_count", i64 100} {
entry:
  %v.3 = alloca { { i64, i64 }, i64 }
  %v.1 = load i64, ptr @g0, align 16
  %v.2 = load { i64, i64, i64 }, ptr @g0, align 64
  %v.4 = call i8 @f0(i64 %v.1, i64 %v.1, { i64, i64, i64 } %v.2, ptr %v.3, ptr null)
  %v.5 = udiv i8 %v.4, %v.4
  %v.6 = icmp ne i8 %v.5, %v.5
  %v.7 = getelementptr i8, ptr %v.3, i64 6
  store i1 %v.6, ptr %v.7, align 1
  ret void
}

define i8 @f2(i64 %a0, i64 %a1, { i64, i64, i64 } %a.7, i32 %a.9) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" !prof !{!"function_entry_count", i64 1000} {
entry:
  br label %loop.1

loop.1:
  %iv.4 = phi i32 [ 0, %entry ], [ %next.5, %loop.1 ]
  notail call void @f1()
  %v.8 = call i8 @f0(i64 %a0, i64 %a1, { i64, i64, i64 } %a.7, ptr null, ptr @g1)
  %next.5 = add nuw nsw i32 %iv.4, 8
  %more.6 = icmp ult i32 %next.5, %a.9
  br i1 %more.6, label %loop.1, label %done.2, !llvm.loop !0

done.2:
  br label %exit.3

exit.3:
  ret i8 %v.8
}

!0 = distinct !{!0, !{!"llvm.loop.unroll.disable"}, !{!"llvm.loop.vectorize.enable", i1 true}}
!1 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!1}
