; RUN: opt -passes='debugify,cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify)),cgscc(function(move-auto-init)),cgscc(function(sroa<modify-cfg>)),cgscc(function(instsimplify,interleaved-access)),debugify,partial-inliner,function(loop-unroll<upperbound>,loop-mssa(loop-deletion)),mergefunc,elim-avail-extern,function(newgvn,alignment-from-assumptions),ipsccp<func-spec>,function(loop(loop-deletion)),mergefunc,strip-debug-declare,function(loop-mssa(simple-loop-unswitch)),function(irce,typepromotion,loop-unroll<profile-peeling;O2;full-unroll-max=4>),thinlto-pre-link<O3>' -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = available_externally global ptr null
@g1 = internal global i128 3
@escaped = constant ptr @f0

define private i128 @f0(i128 %a0, i128 %a1, ptr %a2, i128 %a.5) !prof !{!"function_entry_count", i64 1} {
entry:
  %a.3 = icmp ne i128 %a.5, -34
  %b.4 = zext i1 %a.3 to i128
  %v.6 = add i128 %b.4, -34
  %a.1 = icmp ugt i128 %v.6, %v.6
  %b.2 = sext i1 %a.1 to i128
  %v.7 = udiv i128 %b.2, %v.6
  %v.8 = xor i128 %a1, %v.7
  ret i128 %v.8
}

define i128 @f1(x86_fp80 %a0, i1 %a1, i128 %a2, i128 %a3) !prof !{!"function_entry_count", i64 100} {
entry:
  %v.3 = uitofp i128 %a3 to x86_fp80
  %v.4 = fcmp nnan ninf arcp contract afn reassoc ult x86_fp80 %v.3, 0xK43FEFFFFFFFFFFFFF800
  br i1 %v.4, label %out.1, label %on.2

out.1:
  %v.5 = musttail call i128 @like.f1(x86_fp80 %a0, i1 %a1, i128 %a2, i128 %a3)
  ret i128 %v.5

on.2:
  %v.11 = load ptr, ptr @g0, !nontemporal !{i32 1}
  %v.12 = select i1 %a1, ptr %v.11, ptr %v.11
  %a.9 = ptrtoint ptr %v.12 to i64
  %b.10 = ptrtoint ptr %v.12 to i64
  %v.13 = icmp ult i64 %a.9, 0
  %a.6 = sext i1 %v.13 to i128
  %b.7 = sext i1 %a1 to i128
  %c.8 = sub i128 %a.6, %b.7
  %v.14 = icmp sle i128 %c.8, 1
  br label %loop.15

loop.15:
  %iv.18 = phi i32 [ 1, %on.2 ], [ %next.21, %loop.15 ]
  %p.19 = getelementptr x86_fp80, ptr @g1, i32 %iv.18
  %q.20 = getelementptr x86_fp80, ptr %p.19, i32 0
  store x86_fp80 %a0, ptr %q.20
  %next.21 = add nuw nsw i32 %iv.18, 262143
  %more.22 = icmp sle i32 %next.21, 64
  br i1 %more.22, label %loop.15, label %done.16

done.16:
  br label %exit.17

exit.17:
  store i1 %v.14, ptr %q.20, !alias.scope !{!{!"scope a", !{!"domain"}}}
  ret i128 %a3
}

define x86_fp80 @f2(x86_fp80 %a0, i128 %a1, i128 %a.10, ptr %a.19) !prof !{!"function_entry_count", i64 1} {
entry:
  %m.2 = and i128 %a1, -170141183460469231731687303715884105728
  %a.3 = icmp eq i128 %m.2, 0
  %v.4 = zext i1 %a.3 to i128
  %a.1 = xor i128 %v.4, -1
  %v.5 = icmp ne i128 %a.1, 16
  %a.6 = icmp ne i128 %a1, 127
  %b.7 = zext i1 %a.6 to i128
  %v.8 = urem i128 %b.7, %a1
  %r.9 = call i128 @ext.map.i128(i128 returned %a.10)
  %v.11 = sitofp i128 %r.9 to x86_fp80
  %m.14 = and i128 2305843009213693952, %v.8
  %a.15 = icmp eq i128 %m.14, 0
  %v.16 = sext i1 %a.15 to i128
  %a.12 = and i128 %v.16, 5674585050199447711917495473621440696
  %t.13 = trunc i128 %a.12 to i32
  %v.17 = icmp eq i32 %t.13, 0
  %v.18 = call i128 @f1(x86_fp80 %v.11, i1 %v.17, i128 %a.10, i128 %a.10)
  %v.20 = call i128 @f0(i128 8, i128 %v.18, ptr %a.19, i128 %v.8)
  %v.21 = getelementptr nuw x86_fp80, ptr @g1, i64 2
  %v.22 = load x86_fp80, ptr %v.21, !noalias !{!{!"scope a", !{!"domain"}}}
  store i1 %v.5, ptr @g1, !tbaa !{!{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %v.23 = getelementptr i128, ptr %a.19, i64 4
  store i128 %v.20, ptr %v.23, !alias.scope !{!{!"scope a", !{!"domain"}}}
  ret x86_fp80 %v.22
}

declare i128 @like.f1(x86_fp80, i1, i128, i128)

declare i128 @ext.map.i128(i128) nounwind nosync

!0 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!0}
