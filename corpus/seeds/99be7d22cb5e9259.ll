; RUN: opt -passes='debugify,cgscc(devirt<2>(function(sroa<modify-cfg>)),function(instsimplify,move-auto-init)),cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify)),debugify,partial-inliner,function(loop(loop-bound-split)),cgscc(function(loop-unroll<upperbound>)),cgscc(function(loop-mssa(loop-deletion))),mergefunc,cgscc(devirt<2>(function(alignment-from-assumptions)),function(loop(simple-loop-unswitch<nontrivial;nontrivial>,loop-deletion))),mergefunc,strip-debug-declare,ipsccp<func-spec>,cgscc(function(dfa-jump-threading)),cgscc(function(irce,newgvn,loop-unroll<profile-peeling;O2;full-unroll-max=4>)),thinlto-pre-link<O3>,default<O2>' -unroll-allow-partial -irce-skip-profitability-checks -simple-loop-unswitch-guards -enable-nontrivial-unswitch -verify-predicateinfo -dfa-early-exit-heuristic=false -dfa-cost-threshold=1000 -enable-double-float-shrink -enable-knowledge-retention -force-specialization -funcspec-for-literal-constant -enable-newgvn -S %s

target triple = "x86_64-unknown-linux-gnu"

define internal i8 @f0(float %a0, i64 %a1, float %a2, i1 %a.4, { i64, i64, i64, ptr } %a.5, i64 %a.6, i64 %a.8, ptr %a.11, ptr %a.13) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" !prof !{!"function_entry_count", i64 1000} {
entry:
  br i1 %a.4, label %deeper.1, label %join.2

deeper.1:
  br label %join.2

join.2:
  %merged.3 = phi i64 [ %a1, %entry ], [ %a.6, %deeper.1 ]
  %v.7 = phi { i64, i64, i64, ptr } [ %a.5, %deeper.1 ], [ %a.5, %entry ]
  %v.9 = insertvalue { i64, i64, i64, ptr } %v.7, i64 %a.8, 0
  %p.10 = getelementptr inbounds i8, ptr %a.11, i64 5
  %v.12 = load i8, ptr %p.10, align 4
  store { i64, i64, i64, ptr } %v.9, ptr %a.13
  ret i8 %v.12
}

define ptr @f1(ptr %a0, ptr %a1, i64 %a2, i1 %a.3, float %a.6, ptr %a.11) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" !prof !{!"function_entry_count", i64 100} {
entry:
  %v.8 = alloca i64
  %v.4 = call i1 %a0(i1 %a.3)
  br i1 %v.4, label %deeper.1, label %join.2, !prof !{!"branch_weights", i32 100000, i32 4294967295}

deeper.1:
  %v.5 = sub i64 -1, %a2
  %v.7 = load i1, ptr %a1, align 16
  %v.9 = call i8 @f0(float 0x7FF8000000000000, i64 %v.5, float %a.6, i1 %v.7, { i64, i64, i64, ptr } { i64 1322373791173648317, i64 0, i64 71, ptr null }, i64 -72, i64 1, ptr %a0, ptr %v.8)
  br label %join.2

join.2:
  %v.10 = phi i8 [ %v.9, %deeper.1 ], [ -1, %entry ]
  store i8 %v.10, ptr %a1, align 2
  ret ptr %a.11
}

define weak_odr i8 @f2(i8 %a0, i64 %a1, i64 %a2, ptr %a3, ptr %a.10, float %a.11) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" !prof !{!"function_entry_count", i64 100} {
entry:
  %v.9 = alloca [100 x float]
  %v.12 = alloca ptr
  %p.5 = getelementptr i1, ptr %a3, i64 4
  %v.6 = load i1, ptr %p.5, align 2
  %p.7 = getelementptr [4 x i64], ptr %a3, i64 4
  %v.8 = load [4 x i64], ptr %p.7, align 16
  br i1 %v.6, label %then.1, label %join.2

then.1:
  br label %join.2

join.2:
  %merged.3 = phi i64 [ %a1, %entry ], [ %a2, %then.1 ]
  %merged.4 = phi [4 x i64] [ %v.8, %entry ], [ %v.8, %then.1 ]
  %v.13 = tail call ptr @f1(ptr %v.9, ptr %a.10, i64 %merged.3, i1 true, float %a.11, ptr %v.12)
  %v.14 = tail call i8 @f0(float %a.11, i64 %a1, float %a.11, i1 true, { i64, i64, i64, ptr } { i64 -9223372036854775808, i64 2, i64 65536, ptr null }, i64 9223372036854775807, i64 -1, ptr %v.9, ptr %v.9)
  %v.15 = shl nuw i8 %v.14, %a0
  call void @use.a4i64([4 x i64] %merged.4)
  ret i8 %v.15
}

declare void @use.a4i64([4 x i64])

!0 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!0}
