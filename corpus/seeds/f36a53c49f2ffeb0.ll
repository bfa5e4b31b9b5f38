; RUN: opt -passes='debugify,cgscc(devirt<2>(function(sroa<modify-cfg>)),function(instsimplify,move-auto-init)),cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify)),debugify,partial-inliner,function(loop(loop-bound-split)),cgscc(function(loop-unroll<upperbound>)),cgscc(function(loop-mssa(loop-deletion))),mergefunc,cgscc(devirt<2>(function(alignment-from-assumptions)),function(loop(simple-loop-unswitch<nontrivial;nontrivial>,loop-deletion))),mergefunc,strip-debug-declare,ipsccp<func-spec>,cgscc(function(dfa-jump-threading)),cgscc(function(irce,newgvn,loop-unroll<profile-peeling;O2;full-unroll-max=4>)),thinlto-pre-link<O3>,default<O2>' -unroll-allow-partial -irce-skip-profitability-checks -simple-loop-unswitch-guards -enable-nontrivial-unswitch -verify-predicateinfo -dfa-early-exit-heuristic=false -dfa-cost-threshold=1000 -enable-double-float-shrink -enable-knowledge-retention -force-specialization -funcspec-for-literal-constant -enable-newgvn -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = global [100 x float] zeroinitializer

define internal void @f0(i64 %a0, ptr %a1) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.1 = getelementptr float, ptr %a1, i64 0
  %v.2 = load float, ptr %v.1
  call void @ext.effect()
  store float %v.2, ptr %a1, align 64
  ret void
}

define { i64, i64 } @f1(i64 %a0, float %a.1, { i64, i64 } %a.7) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.5 = alloca [100 x i8]
  %v.2 = call i64 @f2(i64 9223372036854775807, float %a.1, float 3.0)
  %v.3 = sub i64 %a0, %a0
  %v.4 = and i64 %v.2, %v.3
  %v.6 = getelementptr i64, ptr %v.5, i64 2
  store i64 %v.4, ptr %v.6, align 1
  ret { i64, i64 } %a.7
}

define weak_odr i64 @f2(i64 %a0, float %a1, float %a2) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.1 = alloca i64
  %v.2 = getelementptr i8, ptr %v.1, i64 6
  %v.3 = load i8, ptr %v.2, align 8
  %v.4 = and i8 %v.3, %v.3
  store i8 %v.4, ptr @g0, align 2
  call void @f0(i64 %a0, ptr %v.1)
  %v.5 = load { i64, i64 }, ptr %v.1, align 2
  %v.6 = call { i64, i64 } @f1(i64 3, float %a2, { i64, i64 } %v.5)
  %v.10 = getelementptr inbounds nuw i1, ptr @g0, i64 1
  %v.11 = load i1, ptr %v.10, align 16
  br i1 %v.11, label %deeper.7, label %join.8

deeper.7:
  %v.12 = call i64 @f2(i64 %a0, float %a1, float %a1)
  br label %join.8

join.8:
  %merged.9 = phi i64 [ 2097152, %entry ], [ 256, %deeper.7 ]
  %v.13 = phi i64 [ %v.12, %deeper.7 ], [ 1, %entry ]
  ret i64 %v.13
}

declare void @ext.effect()
