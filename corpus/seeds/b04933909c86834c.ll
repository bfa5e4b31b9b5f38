; RUN: opt -passes='cgscc(function(memcpyopt)),debugify,cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify,move-auto-init,sroa<modify-cfg>,instsimplify,alignment-from-assumptions)),partial-inliner,cgscc(function(loop-mssa(loop-deletion))),mergefunc,elim-avail-extern,cgscc(function(newgvn)),debugify,ipsccp<func-spec>,cgscc(function(loop(loop-deletion))),mergefunc,strip-debug-declare,cgscc(devirt<2>(function(loop-mssa(simple-loop-unswitch),irce,loop-unroll<profile-peeling;O2;full-unroll-max=4>))),thinlto-pre-link<O3>' -unroll-allow-loop-nests-peeling -unroll-force-peel-count=2 -unroll-count=4 -irce-skip-profitability-checks -unswitch-threshold=500 -enable-nontrivial-unswitch -enable-store-refinement -verify-predicateinfo -enable-double-float-shrink -force-specialization -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = internal constant i32 28

define internal i64 @f0(i64 %a0, ptr %a1, i64 %a2, double %a3, i64 %a.3, ptr %a.8) !prof !{!"function_entry_count", i64 100} {
entry:
  %slot.12 = alloca [16 x i8]
  %a.1 = ashr i64 %a.3, 16
  %p.4 = getelementptr inbounds i64, ptr %a1, i64 6
  %v.5 = load i64, ptr %p.4
  %v.6 = call i64 %a1(i64 %v.5)
  %b.2 = ashr i64 %v.6, 16
  %v.7 = icmp uge i64 %a.1, %b.2
  store i1 %v.7, ptr %a.8
  br i1 %v.7, label %deeper.9, label %join.10, !prof !{!"branch_weights", i32 10, i32 1000}

deeper.9:
  br label %join.10

join.10:
  %v.11 = phi double [ %a3, %deeper.9 ], [ 0xFFF0000000000000, %entry ]
  store double %v.11, ptr %a.8
  call void @llvm.memcpy.p0.p0.i64(ptr %slot.12, ptr @g0, i64 16, i1 false)
  %part.13 = getelementptr i64, ptr %slot.12, i64 1
  %v.14 = load i64, ptr %part.13
  %v.15 = add i64 %a0, %v.14
  %v.16 = getelementptr i64, ptr %a.8, i64 0
  store i64 %v.15, ptr %v.16
  ret i64 %a2
}

define i64 @f1(i64 %a0, ptr %a.1) !prof !{!"function_entry_count", i64 100} {
entry:
  %v.2 = getelementptr i64, ptr %a.1, i64 0
  %v.3 = load i64, ptr %v.2
  ret i64 %v.3
}

define internal i32 @f2(i32 %a0, i64 %a1, i64 %a2, ptr %a.1) !prof !{!"function_entry_count", i64 100} {
entry:
  %v.2 = load i32, ptr %a.1
  ret i32 %v.2
}

define weak_odr i32 @f3(i64 %a0, ptr %a1, i64 %a2, i64 %a3, i1 %a.5, ptr %a.17, i32 %a.19) !prof !{!"function_entry_count", i64 0} {
entry:
  %slot.1 = alloca [8 x i64]
  %slot.6 = alloca [16 x i8]
  %part.2 = getelementptr i64, ptr %slot.1, i64 2
  br i1 %a.5, label %deeper.3, label %join.4, !prof !{!"branch_weights", i32 10, i32 1}

deeper.3:
  %part.7 = getelementptr i8, ptr %slot.6, i64 6
  store i64 %a3, ptr %part.7
  %p.8 = select i1 %a.5, ptr %part.7, ptr %slot.6, !prof !{!"branch_weights", i32 1, i32 4294967295}
  %a.10 = icmp ne i64 %a0, 0
  %b.11 = zext i1 %a.10 to i64
  %v.12 = udiv i64 %b.11, %a0
  store i64 %v.12, ptr %p.8
  %q.9 = getelementptr nuw i64, ptr %p.8, i64 1
  %v.13 = load i64, ptr %p.8
  %v.14 = call i64 @f0(i64 %a3, ptr %a1, i64 %v.13, double 0x7FF0000000000000, i64 %a3, ptr %a1, i64 %v.13)
  br label %join.4

join.4:
  %v.15 = phi i64 [ %v.14, %deeper.3 ], [ 3, %entry ]
  store i64 %v.15, ptr %part.2
  call void @llvm.memcpy.p0.p0.i64(ptr %slot.1, ptr %part.2, i64 4, i1 false)
  %v.16 = load i64, ptr %slot.1
  %v.18 = call i64 @f1(i64 %v.16, ptr %a.17)
  %v.20 = call i32 @f2(i32 %a.19, i64 %v.18, i64 %a3, ptr %a1)
  ret i32 %v.20
}

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

!0 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!0}
