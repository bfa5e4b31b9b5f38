; RUN: opt -passes='debugify,cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify)),cgscc(function(move-auto-init)),cgscc(function(sroa<modify-cfg>)),cgscc(function(instsimplify,interleaved-access)),debugify,partial-inliner,function(loop-unroll<upperbound>,loop-mssa(loop-deletion)),mergefunc,elim-avail-extern,function(newgvn,alignment-from-assumptions),ipsccp<func-spec>,function(loop(loop-deletion)),mergefunc,strip-debug-declare,function(loop-mssa(simple-loop-unswitch)),function(irce,typepromotion,loop-unroll<profile-peeling;O2;full-unroll-max=4>),thinlto-pre-link<O3>' -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = weak global { i128, i128, i128, i128 } { i128 1, i128 2, i128 2, i128 0 }
@g1 = internal global i128 0

define linkonce void @f0() !prof !{!"function_entry_count", i64 1} {
entry:
  %v.9 = load i128, ptr @g0
  %a.7 = icmp eq i128 %v.9, %v.9
  %b.8 = zext i1 %a.7 to i128
  %v.10 = mul i128 %b.8, %v.9
  %a.5 = icmp eq i128 %v.10, 1
  %b.6 = zext i1 %a.5 to i128
  %v.11 = or i128 %b.6, %v.10
  %a.3 = icmp sgt i128 %v.11, 1
  %b.4 = sext i1 %a.3 to i128
  %v.12 = shl i128 %b.4, %v.11
  %a.1 = icmp sgt i128 %v.12, -1
  %b.2 = sext i1 %a.1 to i128
  %v.13 = or disjoint i128 %b.2, -1
  %v.14 = getelementptr nuw i128, ptr @g1, i64 1
  store i128 %v.13, ptr %v.14, !tbaa !{!{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %v.17 = getelementptr i128, ptr @g0, i64 3
  %v.18 = load i128, ptr %v.17, !range !{i128 1, i128 8}
  %p.15 = icmp ne i128 %v.18, %v.18
  %q.16 = icmp sgt i128 %v.18, %v.18
  %v.19 = select i1 %p.15, i1 true, i1 %q.16
  store i1 %v.19, ptr %v.14
  ret void
}

define linkonce_odr x86_fp80 @f1(i128 %a0, ptr %a1, i128 %a2, x86_fp80 %a3, x86_fp80 %a.1, i1 %a.3) !prof !{!"function_entry_count", i64 1000} {
entry:
  %a.2 = select i1 %a.3, i128 64, i128 128, !prof !{!"branch_weights", i32 1000, i32 1}
  %v.4 = icmp slt i128 %a.2, 128
  %v.5 = uitofp i128 %a2 to x86_fp80
  %v.6 = select fast i1 %v.4, x86_fp80 0xK7FFFC000000000000000, x86_fp80 %v.5
  %v.7 = fsub fast x86_fp80 %a.1, %v.6
  ret x86_fp80 %v.7
}

define i1 @f2(ptr %a0, i128 %a.3, ptr %a.5, ptr %a.16, x86_fp80 %a.20, i32 %a.21, ptr %a.29) !prof !{!"function_entry_count", i64 1000} {
entry:
  %m.1 = and i128 %a.3, 1267650600228229401496703205376
  %a.2 = icmp ne i128 %m.1, 0
  %v.4 = zext i1 %a.2 to i128
  store i128 %v.4, ptr %a.5, !tbaa !{!{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  br label %loop.6

loop.6:
  %iv.9 = phi i32 [ 0, %entry ], [ %next.14, %loop.6 ]
  %v.17 = zext i32 %iv.9 to i64
  %v.18 = getelementptr x86_fp80, ptr %a.16, i64 %v.17
  %v.19 = load x86_fp80, ptr %v.18, !invariant.group !{}
  %a.10 = fmul fast x86_fp80 %v.19, %a.20
  %b.11 = fmul fast x86_fp80 %a.10, %a.20
  %s.12 = fadd fast x86_fp80 %a.10, %b.11
  %m.13 = fdiv fast x86_fp80 %s.12, %a.20
  %next.14 = add i32 %iv.9, 1
  %more.15 = icmp ult i32 %next.14, %a.21
  %v.22 = add i32 %iv.9, 32
  %v.23 = sext i32 %v.22 to i64
  %v.24 = getelementptr inbounds nuw x86_fp80, ptr %a.16, i64 %v.23
  store x86_fp80 %m.13, ptr %v.24
  br i1 %more.15, label %loop.6, label %done.7

done.7:
  br label %exit.8

exit.8:
  call void @f0()
  %p.25 = icmp sgt i128 %a.3, -1
  %q.26 = icmp slt i128 %a.3, 0
  %v.27 = select i1 %p.25, i1 true, i1 %q.26
  %v.28 = tail call afn reassoc x86_fp80 @f1(i128 -32, ptr %a.16, i128 %v.4, x86_fp80 %s.12, x86_fp80 %m.13, i1 %v.27)
  store x86_fp80 %v.28, ptr %a.29, !alias.scope !{!{!"scope a", !{!"domain"}}}
  ret i1 true
}

!0 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!0}
