; RUN: opt -passes='debugify,cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify)),cgscc(function(move-auto-init)),cgscc(function(sroa<modify-cfg>)),cgscc(function(instsimplify,interleaved-access)),debugify,partial-inliner,function(loop-unroll<upperbound>,loop-mssa(loop-deletion)),mergefunc,elim-avail-extern,function(newgvn,alignment-from-assumptions),ipsccp<func-spec>,function(loop(loop-deletion)),mergefunc,strip-debug-declare,function(loop-mssa(simple-loop-unswitch)),function(irce,typepromotion,loop-unroll<profile-peeling;O2;full-unroll-max=4>),thinlto-pre-link<O3>' -unroll-runtime -unroll-count=2 -enable-nontrivial-unswitch -unswitch-threshold=500 -simple-loop-unswitch-guards -enable-store-refinement -pi-force-live-exit-outline -mergefunc-use-aliases -S %s

target triple = "x86_64-unknown-linux-gnu"
$group = comdat any

@g0 = available_externally constant [8 x i128] [i128 -1, i128 4, i128 128, i128 1, i128 64, i128 -170141183460469231731687303715884105728, i128 8, i128 170141183460469231731687303715884105727]
@g1 = internal constant i128 6

define weak_odr i1 @f0(ptr %a0, i128 %a1, i32 %a.3) !prof !{!"function_entry_count", i64 1} {
entry:
  %a.1 = getelementptr inbounds [8 x i128], ptr @g0, i64 0, i32 %a.3
  %v.2 = load i128, ptr %a.1, !range !{i128 1, i128 2}
  %v.4 = icmp ult i128 %v.2, -96575460179720020294894714395079101155
  ret i1 %v.4
}

define dso_local ptr @f1(i128 %a0, i1 %a1, ptr %a.1) comdat($group) !prof !{!"function_entry_count", i64 1000} {
entry:
  %v.2 = freeze ptr %a.1
  %v.3 = call ptr @ext.map.p0(ptr %v.2)
  ret ptr %v.3
}

define x86_fp80 @f2(ptr %a0, ptr byval([4 x i8]) %a1, i1 %a2, ptr %a3, i128 %a.5, i128 %a.23, i32 %a.32, x86_fp80 %a.35, ptr %a.36) comdat($group) !prof !{!"function_entry_count", i64 100} {
entry:
  %a.3 = icmp sle i128 %a.5, 128
  %b.4 = sext i1 %a.3 to i128
  %a.6 = icmp ne i128 %a.5, -1
  %b.7 = zext i1 %a.6 to i128
  %v.8 = add i128 %b.7, %b.4
  %v.9 = xor i128 %v.8, %b.4
  %p.1 = icmp sge i128 %v.9, -128
  %q.2 = icmp sge i128 %v.9, -128
  %v.10 = or i1 %q.2, %p.1
  %v.11 = getelementptr i1, ptr %a0, i64 4
  store i1 %v.10, ptr %v.11, !noalias !{!{!"scope a", !{!"domain"}}}
  %v.17 = load i128, ptr @g1, !tbaa !{!{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %v.24 = sub nsw i128 0, %a.23
  %a.22 = sub i128 0, %v.24
  %v.25 = icmp ne i128 %a.22, -1
  %m.26 = and i128 524288, %v.17
  %a.27 = icmp ne i128 %m.26, 0
  %v.28 = sext i1 %a.27 to i128
  %v.29 = select i1 %v.25, i128 %v.28, i128 2
  %w.18 = ashr i128 %v.29, %a.23
  br label %loop.12

loop.12:
  %iv.19 = phi i32 [ 5, %entry ], [ %next.20, %latch.14 ]
  br i1 %v.10, label %then.13, label %latch.14, !prof !{!"branch_weights", i32 1, i32 100000}

then.13:
  %v.30 = sext i32 %iv.19 to i64
  %v.31 = getelementptr i128, ptr %a3, i64 %v.30
  store i128 %v.17, ptr %v.31, !nontemporal !{i32 1}
  store i128 %w.18, ptr %v.11, !noalias !{!{!"scope a", !{!"domain"}}}
  br label %latch.14

latch.14:
  %next.20 = add nsw i32 %iv.19, 2
  %more.21 = icmp ult i32 %next.20, %a.32
  br i1 %more.21, label %loop.12, label %done.15

done.15:
  br label %exit.16

exit.16:
  %v.33 = call i1 @f0(ptr %a3, i128 %w.18, i32 -1885642249)
  %v.34 = call ptr @f1(i128 256, i1 %v.10, ptr %a0)
  store i1 %v.33, ptr %a.36, !alias.scope !{!{!"scope b", !{!"domain"}}}
  store ptr %v.34, ptr %v.11, !noalias !{!{!"scope a", !{!"domain"}}}
  ret x86_fp80 %a.35
}

declare ptr @ext.map.p0(ptr) memory(inaccessiblemem: readwrite) willreturn nofree nosync

!0 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!0}
