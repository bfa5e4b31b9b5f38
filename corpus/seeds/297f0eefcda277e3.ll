; RUN: opt -passes='debugify,cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify)),cgscc(function(move-auto-init)),cgscc(function(sroa<modify-cfg>)),cgscc(function(instsimplify,interleaved-access)),debugify,partial-inliner,function(loop-unroll<upperbound>,loop-mssa(loop-deletion)),mergefunc,elim-avail-extern,function(newgvn,alignment-from-assumptions),ipsccp<func-spec>,function(loop(loop-deletion)),mergefunc,strip-debug-declare,function(loop-mssa(simple-loop-unswitch)),function(irce,typepromotion,loop-unroll<profile-peeling;O2;full-unroll-max=4>),thinlto-pre-link<O3>' -unroll-runtime -unroll-count=2 -enable-nontrivial-unswitch -unswitch-threshold=500 -simple-loop-unswitch-guards -enable-store-refinement -pi-force-live-exit-outline -mergefunc-use-aliases -S %s

target triple = "x86_64-unknown-linux-gnu"

define i128 @f0(ptr %a0, i128 %a1) !prof !{!"function_entry_count", i64 1000} {
entry:
  %v.1 = xor i128 %a1, 43
  ret i128 %v.1
}

define i128 @f1(i128 %a0, i128 %a1, i128 %a2, i128 %a3, ptr %a.1, ptr %a.3, i32 %a.15, i32 %a.16) !prof !{!"function_entry_count", i64 0} {
entry:
  %v.2 = load i1, ptr %a.1, !invariant.group !{}
  %v.4 = getelementptr i1, ptr %a.3, i64 3
  store i1 %v.2, ptr %v.4
  br label %loop.5

loop.5:
  %iv.8 = phi i32 [ 6, %entry ], [ %next.13, %loop.5 ]
  %a.9 = add nsw i32 %a.15, %iv.8
  %p.10 = icmp ugt i32 %a.9, %a.15
  %q.11 = icmp ugt i32 %iv.8, %a.16
  %c.12 = and i1 %p.10, %q.11
  %v.17 = add i32 %iv.8, -1
  %v.18 = zext i32 %v.17 to i64
  %v.19 = getelementptr i1, ptr %a.3, i64 %v.18
  store i1 %p.10, ptr %v.19, !tbaa !{!{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %next.13 = add i32 %iv.8, 1
  %more.14 = icmp ult i32 %next.13, %a.16
  br i1 %more.14, label %loop.5, label %done.6

done.6:
  br label %exit.7

exit.7:
  %m.22 = and i64 -9223372036854775808, 65536
  %a.23 = icmp ne i64 %m.22, 0
  %v.24 = sext i1 %a.23 to i64
  %v.25 = zext i64 %v.24 to i128
  %m.20 = and i128 %v.25, 4
  %a.21 = icmp eq i128 %m.20, 0
  %v.26 = sext i1 %a.21 to i128
  store i1 %c.12, ptr %a.3, !alias.scope !{!{!"scope a", !{!"domain"}}}
  ret i128 %v.26
}

define void @f2(ptr %a0, i128 %a.5, i128 %a.15, ptr %a.20) !prof !{!"function_entry_count", i64 1000} {
entry:
  %e.11 = alloca swifterror ptr
  %f.12 = alloca swifterror ptr
  %v.17 = alloca ptr
  %a.1 = and i128 %a.5, 4
  %b.2 = and i128 %a.5, 33554431
  %p.3 = icmp eq i128 %a.1, 0
  %q.4 = icmp eq i128 %b.2, %a.1
  %v.6 = select i1 %p.3, i1 true, i1 %q.4
  %v.7 = getelementptr i8, ptr %a0, i64 2
  store i1 %v.6, ptr %v.7, !noalias !{!{!"scope a", !{!"domain"}}}
  %p.13 = icmp ne i128 %a.15, 67108862
  %q.14 = icmp uge i128 %a.15, 0
  %v.16 = select i1 %p.13, i1 %q.14, i1 false
  br i1 %v.16, label %a.8, label %b.9

a.8:
  call void @swift.call(ptr swifterror %e.11)
  br label %join.10

b.9:
  call void @swift.call(ptr swifterror %e.11)
  br label %join.10

join.10:
  %v.18 = call i128 @f0(ptr %v.17, i128 %a.15)
  %v.19 = call i128 @f1(i128 %v.18, i128 %v.18, i128 4835703278458516698824703, i128 %a.5, ptr %a0, ptr %v.17, i32 6, i32 0)
  store i128 %v.19, ptr %a.20, !alias.scope !{!{!"scope a", !{!"domain"}}}
  ret void
}

declare void @swift.call(ptr)

!0 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!0}
