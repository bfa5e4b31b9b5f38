; RUN: opt -passes='debugify,cgscc(devirt<2>(function(sroa<modify-cfg>)),function(instsimplify,move-auto-init)),cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify)),debugify,partial-inliner,function(loop(loop-bound-split)),cgscc(function(loop-unroll<upperbound>)),cgscc(function(loop-mssa(loop-deletion))),mergefunc,cgscc(devirt<2>(function(alignment-from-assumptions)),function(loop(simple-loop-unswitch<nontrivial;nontrivial>,loop-deletion))),mergefunc,strip-debug-declare,ipsccp<func-spec>,cgscc(function(dfa-jump-threading)),cgscc(function(irce,newgvn,loop-unroll<profile-peeling;O2;full-unroll-max=4>)),thinlto-pre-link<O3>,default<O2>' -unroll-allow-partial -irce-skip-profitability-checks -simple-loop-unswitch-guards -enable-nontrivial-unswitch -verify-predicateinfo -dfa-early-exit-heuristic=false -dfa-cost-threshold=1000 -enable-double-float-shrink -enable-knowledge-retention -force-specialization -funcspec-for-literal-constant -enable-newgvn -S %s

target triple = "x86_64-unknown-linux-gnu"

define i64 @f0(i64 %a0, ptr byval({ i32, i64 }) %a1, ptr %a2, i64 %a3, i64 %a.1) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.2 = or i64 %a3, %a.1
  ret i64 %v.2
}

define internal i64 @f1(float %a0, i64 %a1, ptr %a2) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.1 = call i64 @f2(ptr %a2, i64 %a1, i8 -128, ptr %a2)
  %v.2 = udiv i64 %v.1, %v.1
  ret i64 %v.2
}

define i64 @f2(ptr %a0, i64 %a1, i8 %a2, ptr %a3) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %guard.4 = icmp slt i32 0, 7
  br i1 %guard.4, label %loop.1, label %exit.3, !prof !{!"branch_weights", i32 1000, i32 100000}

loop.1:
  %iv.5 = phi i32 [ 0, %entry ], [ %next.6, %loop.1 ]
  %v.8 = zext i32 %iv.5 to i64
  %v.9 = getelementptr float, ptr %a3, i64 %v.8
  %v.10 = load float, ptr %v.9, align 16
  %v.11 = call i64 @f1(float %v.10, i64 1, ptr %a3)
  %v.12 = call i64 @f1(float %v.10, i64 %v.11, ptr %a0)
  %next.6 = add i32 8, %iv.5
  %more.7 = icmp ugt i32 %next.6, 7
  %v.13 = add i32 %iv.5, 3
  %v.14 = zext i32 %v.13 to i64
  %v.15 = getelementptr i64, ptr %a3, i64 %v.14
  store i64 %v.12, ptr %v.15, align 16
  br i1 %more.7, label %loop.1, label %done.2, !prof !{!"branch_weights", i32 100000, i32 1000}

done.2:
  br label %exit.3

exit.3:
  %v.16 = call i64 @f0(i64 %a1, ptr byval({ i32, i64 }) %a3, ptr %a3, i64 %a1, i64 %a1)
  %v.17 = sext i1 %guard.4 to i64
  %v.18 = getelementptr i64, ptr %a3, i64 1
  store i64 %v.16, ptr %v.18, align 1
  ret i64 %v.17
}

define internal i64 @twin(float %a0, i64 %a1, ptr %a2) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.1 = call i64 @f2(ptr %a2, i64 %a1, i8 -128, ptr %a2)
  %v.2 = udiv i64 %v.1, %v.1
  ret i64 %v.2
}
