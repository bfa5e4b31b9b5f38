; RUN: opt -passes='debugify,cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify)),cgscc(function(move-auto-init)),cgscc(function(sroa<modify-cfg>)),cgscc(function(instsimplify,interleaved-access)),debugify,partial-inliner,function(loop-unroll<upperbound>,loop-mssa(loop-deletion)),mergefunc,elim-avail-extern,function(newgvn,alignment-from-assumptions),ipsccp<func-spec>,function(loop(loop-deletion)),mergefunc,strip-debug-declare,function(loop-mssa(simple-loop-unswitch)),function(irce,typepromotion,loop-unroll<profile-peeling;O2;full-unroll-max=4>),thinlto-pre-link<O3>' -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = internal thread_local global x86_fp80 0xK3F808000000000000000

define internal i1 @f0(ptr %a0, i128 %a1, i1 %a2, i128 %a3, i1 %a.18, x86_fp80 %a.19, x86_fp80 %a.20, i32 %a.21) !prof !{!"function_entry_count", i64 1000} {
entry:
  %e.9 = alloca swifterror ptr
  %m.3 = and i128 18446744073709551616, %a3
  %a.4 = icmp eq i128 %m.3, 0
  %v.5 = zext i1 %a.4 to i128
  %v.6 = ashr i128 %v.5, 16
  %a.1 = icmp eq i128 %v.6, 0
  %b.2 = zext i1 %a.1 to i128
  %v.7 = sub i128 %b.2, %v.6
  %v.8 = xor i128 %v.7, -18446744073709551616
  call void @ext.touch(ptr inreg @g0)
  call void @ext.effect()
  store ptr null, ptr %e.9, !noalias !{!{!"scope a", !{!"domain"}}}
  br label %loop.11

loop.11:
  %iv.14 = phi i32 [ 4, %entry ], [ %next.16, %loop.11 ]
  %s.15 = select i1 %a.18, x86_fp80 %a.19, x86_fp80 %a.20
  %next.16 = add nuw i32 1, %iv.14
  %more.17 = icmp ne i32 %next.16, %a.21
  br i1 %more.17, label %loop.11, label %done.12

done.12:
  br label %exit.13

exit.13:
  call void @swift.call(ptr swifterror %e.9)
  %v.10 = load ptr, ptr %e.9, !alias.scope !{!{!"scope b", !{!"domain"}}}
  call void @ext.effect()
  %v.25 = lshr i128 -18446744073709551617, 75
  %a.22 = shl nsw i128 %v.8, %v.25
  %b.23 = lshr i128 %a3, %a1
  %c.24 = and i128 %a.22, %b.23
  %v.26 = icmp eq i128 %c.24, 0
  store x86_fp80 %s.15, ptr %v.10, !tbaa !{!{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  ret i1 %v.26
}

define internal i128 @f1(ptr %a0, ptr %a1) !prof !{!"function_entry_count", i64 1000} {
entry:
  %v.1 = load i128, ptr %a0
  ret i128 %v.1
}

define weak void @f2(i128 %a0, i128 %a1, x86_fp80 %a2, ptr %a3, [4 x i1] %a.2, i1 %a.6, i1 %a.10, i128 %a.15, x86_fp80 %a.25, i32 %a.26, ptr %a.29) !prof !{!"function_entry_count", i64 1} {
entry:
  %v.21 = alloca [4 x i128]
  %a.3 = sext i1 %a.6 to i128
  %a.7 = zext i1 %a.6 to i128
  %b.8 = zext i1 %a.10 to i128
  %c.9 = sub i128 %a.7, %b.8
  %v.11 = icmp ne i128 %c.9, 1
  %b.4 = sext i1 %v.11 to i128
  %c.5 = sub nsw i128 %a.3, %b.4
  %v.12 = icmp ne i128 %c.5, 1
  %half.1 = insertvalue [4 x i1] %a.2, i1 %v.12, 0
  %a.13 = and i128 %a.15, 63
  %b.14 = and i128 0, %a1
  %v.16 = icmp slt i128 %a.13, %b.14
  %v.17 = insertvalue [4 x i1] %half.1, i1 %v.16, 1
  %v.18 = load i128, ptr %a3
  %v.19 = shl i128 %a0, %v.18
  %v.20 = icmp ne i128 %v.19, %a1
  %a.22 = sub nuw i128 0, %a0
  %t.23 = trunc i128 %a.22 to i64
  %v.24 = icmp sgt i64 %t.23, 0
  %v.27 = call i1 @f0(ptr %v.21, i128 %a0, i1 %v.20, i128 %a1, i1 %v.24, x86_fp80 %a.25, x86_fp80 %a.25, i32 %a.26)
  %v.28 = call i128 @f1(ptr %a3, ptr %a3)
  store [4 x i1] %v.17, ptr %a.29, !tbaa !{!{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  store i1 %v.27, ptr %a3, !alias.scope !{!{!"scope a", !{!"domain"}}}
  store i128 %v.28, ptr %a3
  ret void
}

declare void @ext.touch(ptr) memory(inaccessiblemem: readwrite) willreturn

declare void @ext.effect()

declare void @swift.call(ptr)

!0 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!0}
