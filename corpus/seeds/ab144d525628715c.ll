; RUN: opt -passes='debugify,cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify)),cgscc(function(move-auto-init)),cgscc(function(sroa<modify-cfg>)),cgscc(function(instsimplify,interleaved-access)),debugify,partial-inliner,function(loop-unroll<upperbound>,loop-mssa(loop-deletion)),mergefunc,elim-avail-extern,function(newgvn,alignment-from-assumptions),ipsccp<func-spec>,function(loop(loop-deletion)),mergefunc,strip-debug-declare,function(loop-mssa(simple-loop-unswitch)),function(irce,typepromotion,loop-unroll<profile-peeling;O2;full-unroll-max=4>),thinlto-pre-link<O3>' -irce-skip-profitability-checks -verify-predicateinfo -force-specialization -funcspec-on-address -mergefunc-use-aliases -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = internal global i1 false
@g1 = weak global i128 2
@g2 = internal unnamed_addr global [16 x i128] zeroinitializer
@g3 = global i128 18446744073709551616

define linkonce ptr @f0(ptr %a0, i1 %a1) !prof !{!"function_entry_count", i64 1} {
entry:
  %n.1 = xor i1 %a1, true
  %a.2 = select i1 %n.1, i1 true, i1 %a1
  %q.3 = select i1 %a1, i1 %a.2, i1 true
  %v.4 = select i1 %a1, i1 %q.3, i1 false
  %v.5 = select i1 %v.4, ptr @g0, ptr @g1
  ret ptr %v.5
}

define private void @f1() !prof !{!"function_entry_count", i64 1000} {
entry:
  %v.3 = alloca i128
  %v.4 = getelementptr i128, ptr %v.3, i64 8
  %v.5 = load i128, ptr %v.4, !alias.scope !{!{!"scope a", !{!"domain"}}}
  %m.1 = and i128 %v.5, 70368744177664
  %a.2 = icmp eq i128 %m.1, 0
  %v.6 = zext i1 %a.2 to i128
  %v.7 = icmp slt i128 %v.6, 0
  %v.12 = getelementptr i8, ptr @g2, i64 7
  %v.13 = load i128, ptr %v.12, !tbaa !{!{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %v.14 = sub i128 %v.13, 1
  %m.10 = and i128 %v.14, 1180591620717411303424
  %a.11 = icmp ne i128 %m.10, 0
  %v.15 = zext i1 %a.11 to i128
  %p.8 = icmp eq i128 %v.15, 0
  %q.9 = icmp eq i128 %v.15, -1
  %v.16 = select i1 %p.8, i1 %q.9, i1 false
  %v.17 = getelementptr i1, ptr @g2, i64 2
  store i1 %v.7, ptr %v.17, !noalias !{!{!"scope b", !{!"domain"}}}
  store i1 %v.16, ptr @g2, !tbaa !{!{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  ret void
}

define weak_odr ptr @f2(i128 %a0, i128 %a1, i128 %a2) !prof !{!"function_entry_count", i64 1000} {
entry:
  %e.2 = alloca swifterror ptr
  %v.1 = getelementptr i32, ptr @g3, i64 1
  call void asm  "", "*m"(ptr elementtype(i128) %v.1)
  store ptr null, ptr %e.2, !nontemporal !{i32 1}
  tail call void @swift.call(ptr swifterror %e.2)
  %v.3 = load ptr, ptr %e.2, !tbaa !{!{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %v.4 = icmp sgt i128 -1, -1
  %v.5 = call ptr @f0(ptr @g3, i1 %v.4)
  %a.6 = trunc i128 %a1 to i64
  %a.16 = icmp ult i128 %a1, 0
  %b.17 = sext i1 %a.16 to i128
  %m.18 = and i128 %a2, 10633823966279326983230456482242756608
  %a.19 = icmp eq i128 %m.18, 0
  %v.20 = sext i1 %a.19 to i128
  %v.21 = add i128 %b.17, %v.20
  %m.14 = and i128 %v.21, 256
  %a.15 = icmp eq i128 %m.14, 0
  %v.22 = sext i1 %a.15 to i128
  %b.7 = trunc nuw i128 %v.22 to i64
  %p.8 = icmp eq i64 %a.6, %b.7
  %h.9 = lshr i128 %a1, 64
  %g.10 = lshr i128 %v.22, 64
  %c.11 = trunc i128 %h.9 to i64
  %d.12 = trunc i128 %g.10 to i64
  %q.13 = icmp eq i64 %c.11, %d.12
  %v.23 = select i1 %p.8, i1 %q.13, i1 false
  tail call void @f1()
  store ptr %v.3, ptr %v.3, !tbaa !{!{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  store i1 %v.23, ptr %v.1
  ret ptr %v.5
}

declare void @swift.call(ptr)

!0 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!0}
