; RUN: opt -passes='debugify,cgscc(devirt<2>(function(sroa<modify-cfg>)),function(instsimplify,move-auto-init)),cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify)),debugify,partial-inliner,function(loop(loop-bound-split)),cgscc(function(loop-unroll<upperbound>)),cgscc(function(loop-mssa(loop-deletion))),mergefunc,cgscc(devirt<2>(function(alignment-from-assumptions)),function(loop(simple-loop-unswitch<nontrivial;nontrivial>,loop-deletion))),mergefunc,strip-debug-declare,ipsccp<func-spec>,cgscc(function(dfa-jump-threading)),cgscc(function(irce,newgvn,loop-unroll<profile-peeling;O2;full-unroll-max=4>)),thinlto-pre-link<O3>,default<O2>' -unroll-allow-partial -irce-skip-profitability-checks -simple-loop-unswitch-guards -enable-nontrivial-unswitch -verify-predicateinfo -dfa-early-exit-heuristic=false -dfa-cost-threshold=1000 -enable-double-float-shrink -enable-knowledge-retention -force-specialization -funcspec-for-literal-constant -enable-newgvn -S %s

target triple = "x86_64-unknown-linux-gnu"

@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @f0, ptr null }]

define void @f0() "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.1 = alloca i64
  %v.2 = load ptr, ptr %v.1, align 8
  %v.3 = getelementptr ptr, ptr %v.1, i64 7
  store ptr %v.2, ptr %v.3, align 4
  ret void
}

define i64 @f1(ptr %a0, i64 %a1) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.1 = alloca i64
  %v.2 = call i64 @f1(ptr %v.1, i64 %a1)
  %v.3 = freeze i64 %v.2
  ret i64 %v.3
}

define i64 @f2(i8 %a0, ptr %a1, ptr %a2, float %a3, i1 %a.3, half %a.4, i64 %a.9, ptr %a.12, ...) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  br i1 %a.3, label %deeper.1, label %join.2

deeper.1:
  br label %join.2

join.2:
  %v.5 = phi half [ %a.4, %deeper.1 ], [ %a.4, %entry ]
  %v.6 = fpext half %v.5 to float
  notail call void @f0()
  br i1 %a.3, label %deeper.7, label %join.8, !prof !{!"branch_weights", i32 1, i32 1000}

deeper.7:
  %v.10 = call i64 @f1(ptr %a1, i64 -9223372036854775808)
  br label %join.8

join.8:
  %v.11 = phi i64 [ %v.10, %deeper.7 ], [ %a.9, %join.2 ]
  store float %v.6, ptr %a.12, align 16
  ret i64 %v.11
}

define i64 @twin(i8 %a0, ptr %a1, ptr %a2, float %a3, i1 %a.3, half %a.4, i64 %a.9, ptr %a.12, ...) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  br i1 %a.3, label %deeper.1, label %join.2

deeper.1:
  br label %join.2

join.2:
  %v.5 = phi half [ %a.4, %deeper.1 ], [ %a.4, %entry ]
  %v.6 = fpext half %v.5 to float
  notail call void @f0()
  br i1 %a.3, label %deeper.7, label %join.8, !prof !{!"branch_weights", i32 1, i32 1000}

deeper.7:
  %v.10 = call i64 @f1(ptr %a1, i64 -9223372036854775808)
  br label %join.8

join.8:
  %v.11 = phi i64 [ %v.10, %deeper.7 ], [ %a.9, %join.2 ]
  store float %v.6, ptr %a.12, align 16
  ret i64 %v.11
}
