; RUN: opt -passes='debugify,cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify)),cgscc(function(move-auto-init)),cgscc(function(sroa<modify-cfg>)),cgscc(function(instsimplify,interleaved-access)),debugify,partial-inliner,function(loop-unroll<upperbound>,loop-mssa(loop-deletion)),mergefunc,elim-avail-extern,function(newgvn,alignment-from-assumptions),ipsccp<func-spec>,function(loop(loop-deletion)),mergefunc,strip-debug-declare,function(loop-mssa(simple-loop-unswitch)),function(irce,typepromotion,loop-unroll<profile-peeling;O2;full-unroll-max=4>),thinlto-pre-link<O3>' -S %s

target triple = "x86_64-unknown-linux-gnu"

define i128 @f0(i128 %a0, ptr %a1, ptr %a2, x86_fp80 %a3) !prof !{!"function_entry_count", i64 1000} {
entry:
  %a.3 = icmp ule i128 %a0, 0
  %b.4 = zext nneg i1 %a.3 to i128
  %v.5 = add i128 %b.4, %a0
  %v.6 = call i128 @ext.map.i128(i128 %v.5)
  %a.1 = icmp sle i128 %v.6, 4722366482869645213696
  %b.2 = sext i1 %a.1 to i128
  %v.7 = xor i128 %v.6, %b.2
  ret i128 %v.7
}

define internal x86_fp80 @f1(i128 %a0, ptr %a1, i1 %a.1, x86_fp80 %a.2) !prof !{!"function_entry_count", i64 1} {
entry:
  %v.3 = select i1 %a.1, x86_fp80 %a.2, x86_fp80 %a.2
  ret x86_fp80 %v.3
}

define i128 @f2(ptr %a0, i128 %a1, i1 %a2, ptr %a3, <5 x half> %a.1, ptr %a.5, ptr %a.12, i128 %a.15, ptr %a.19, ptr %a.33) !prof !{!"function_entry_count", i64 1} {
entry:
  %e.6 = alloca swifterror ptr
  %v.2 = fneg fast <5 x half> %a.1
  %v.3 = fneg fast <5 x half> %v.2
  %v.4 = bitcast <5 x half> %v.3 to x86_fp80
  store x86_fp80 %v.4, ptr %a.5, !nontemporal !{i32 1}
  store ptr null, ptr %e.6, !alias.scope !{!{!"scope a", !{!"domain"}}}
  %v.10 = load ptr, ptr %a3, !nontemporal !{i32 1}
  %a.8 = ptrtoint ptr %v.10 to i64
  %b.9 = ptrtoint ptr %a0 to i64
  %v.11 = icmp eq i64 %a.8, 0
  store i1 %v.11, ptr %a.12, !nontemporal !{i32 1}
  call void @swift.call(ptr swifterror %e.6)
  %v.7 = load ptr, ptr %e.6, !dereferenceable_or_null !{i64 8}
  %v.16 = and i128 -170141183460469231731687303715884105728, %a.15
  %a.13 = icmp ult i128 %v.16, 0
  %b.14 = zext i1 %a.13 to i128
  %v.17 = udiv i128 %b.14, %a1
  %v.18 = call i128 @llvm.umax.i128(i128 %v.17, i128 %a1)
  %v.20 = call i128 @f0(i128 %v.18, ptr %a.19, ptr %a0, x86_fp80 %v.4)
  %a.21 = shl i128 1, %a1
  %m.22 = add i128 %a.21, -1
  %b.23 = and i128 %m.22, %v.20
  %v.24 = icmp eq i128 %b.23, %v.20
  %v.25 = tail call nnan ninf nsz arcp contract afn reassoc x86_fp80 @f1(i128 %v.20, ptr %v.7, i1 %v.24, x86_fp80 %v.4)
  %m.28 = and i128 %v.20, 256
  %a.29 = icmp ne i128 %m.28, 0
  %v.30 = zext i1 %a.29 to i128
  %v.31 = select i1 false, i128 %a.15, i128 %v.30
  %a.26 = icmp ule i128 %v.31, 649037107316853453566312041152512
  %b.27 = zext i1 %a.26 to i128
  %v.32 = and i128 %b.27, %v.31
  store x86_fp80 %v.25, ptr %a.33, !tbaa !{!{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  ret i128 %v.32
}

declare i128 @ext.map.i128(i128) willreturn nofree nosync

declare void @swift.call(ptr)

declare i128 @llvm.umax.i128(i128, i128)

!0 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!0}
