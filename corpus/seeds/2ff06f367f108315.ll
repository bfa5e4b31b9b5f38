; RUN: opt -passes='debugify,cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify)),cgscc(function(move-auto-init)),cgscc(function(sroa<modify-cfg>)),cgscc(function(instsimplify,interleaved-access)),debugify,partial-inliner,function(loop-unroll<upperbound>,loop-mssa(loop-deletion)),mergefunc,elim-avail-extern,function(newgvn,alignment-from-assumptions),ipsccp<func-spec>,function(loop(loop-deletion)),mergefunc,strip-debug-declare,function(loop-mssa(simple-loop-unswitch)),function(irce,typepromotion,loop-unroll<profile-peeling;O2;full-unroll-max=4>),thinlto-pre-link<O3>' -unroll-runtime -unroll-count=2 -enable-nontrivial-unswitch -unswitch-threshold=500 -simple-loop-unswitch-guards -enable-store-refinement -pi-force-live-exit-outline -mergefunc-use-aliases -S %s

target triple = "x86_64-unknown-linux-gnu"

@alias = weak alias i8, ptr @f0

define internal i128 @f0(ptr %a0, ptr %a.1) !prof !{!"function_entry_count", i64 1000} {
entry:
  %v.2 = getelementptr nuw i128, ptr %a.1, i64 4
  %v.3 = load i128, ptr %v.2, !noalias !{!{!"scope a", !{!"domain"}}}
  ret i128 %v.3
}

define weak i128 @f1(ptr byval(i32) %a0, x86_fp80 %a1, ptr %a2, i128 %a.1) !prof !{!"function_entry_count", i64 1000} {
entry:
  %v.2 = shl nuw i128 %a.1, 64
  %v.3 = xor i128 %v.2, -1
  ret i128 %v.3
}

define i128 @f2(ptr %a0, i128 %a1, ptr %a2, i128 %a3, x86_fp80 %a.15, ptr %a.24, ptr %a.25, ptr %a.26) !prof !{!"function_entry_count", i64 1} {
entry:
  %a.6 = icmp eq i128 %a3, 1
  %b.7 = sext i1 %a.6 to i128
  %v.8 = udiv i128 %b.7, 1
  %m.4 = and i128 68719476736, %v.8
  %a.5 = icmp ne i128 %m.4, 0
  %v.9 = zext i1 %a.5 to i128
  %v.10 = xor i128 %v.9, -1
  %v.11 = load i128, ptr %a0, !range !{i128 -4, i128 100}
  %v.12 = lshr i128 %v.11, 16
  %a.1 = and i128 %v.12, %v.10
  %p.2 = icmp ne i128 %a.1, 0
  %q.3 = icmp sgt i128 %v.10, -1
  %v.13 = or i1 %p.2, %q.3
  %a.14 = bitcast x86_fp80 %a.15 to i80
  %v.16 = icmp uge i80 %a.14, -1
  %v.19 = getelementptr i8, ptr %a0, i64 4
  %v.20 = load i128, ptr %v.19, !alias.scope !{!{!"scope b", !{!"domain"}}}
  %a.17 = shl nuw i128 %v.20, 100
  %b.18 = xor i128 %v.20, %v.20
  %v.21 = icmp ule i128 %a.17, %b.18
  %v.22 = call i128 @f0(ptr %a2, ptr %a2)
  %v.23 = tail call i128 @f1(ptr byval(i32) %a0, x86_fp80 0xK3F818000000000000000, ptr %a0, i128 32)
  store i1 %v.13, ptr %a.24, !tbaa !{!{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  store i1 %v.16, ptr %a0, !tbaa !{!{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  store i1 %v.21, ptr %a.25, !noalias !{!{!"scope b", !{!"domain"}}}
  store i128 %v.22, ptr %a2, !tbaa !{!{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  store i128 %v.23, ptr %a.26, !tbaa !{!{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  ret i128 1
}

!0 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!0}
