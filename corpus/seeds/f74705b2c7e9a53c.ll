; RUN: opt -passes='cgscc(function(memcpyopt)),debugify,cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify,move-auto-init,sroa<modify-cfg>,instsimplify,alignment-from-assumptions)),partial-inliner,cgscc(function(loop-mssa(loop-deletion))),mergefunc,elim-avail-extern,cgscc(function(newgvn)),debugify,ipsccp<func-spec>,cgscc(function(loop(loop-deletion))),mergefunc,strip-debug-declare,cgscc(devirt<2>(function(loop-mssa(simple-loop-unswitch),irce,loop-unroll<profile-peeling;O2;full-unroll-max=4>))),thinlto-pre-link<O3>' -unroll-allow-loop-nests-peeling -unroll-force-peel-count=2 -unroll-count=4 -irce-skip-profitability-checks -unswitch-threshold=500 -enable-nontrivial-unswitch -enable-store-refinement -verify-predicateinfo -enable-double-float-shrink -force-specialization -S %s

target triple = "riscv64-unknown-linux-gnu"

define float @f0(i16 %a0, ptr noundef align 16 readonly nofree %a1, i32 noundef %a.12, i8 %a.14, i16 noundef %a.15, i16 %a.16, <16 x i1> noundef %a.31, i1 noundef %a.32, i64 noundef range(i64 0, 2) %a.34, <4 x float> %a.37, i1 %a.38) memory(write) nofree "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %v.1 = alloca [16 x ptr]
  call void @llvm.assume(i1 true) [ "dereferenceable"(ptr %v.1, i64 -1) ]
  br label %loop.2

loop.2:
  %state.9 = phi i32 [ %a.12, %entry ], [ %new.11, %latch.7 ]
  switch i32 %state.9, label %done.8 [
    i32 0, label %a.3
    i32 1, label %b.4
    i32 2, label %c.5
  ]

a.3:
  %v.13 = getelementptr i32, ptr %a1, i64 4
  call void @llvm.memset.p0.i64(ptr %v.13, i8 %a.14, i64 -1, i1 false)
  %v.17 = sub i16 %a.15, %a.16
  %v.18 = sitofp i16 %v.17 to double
  %v.19 = getelementptr double, ptr %a1, i64 0
  store double %v.18, ptr %v.19, align 8, !noalias !{!{!"scope a", !{!"domain"}}}
  br label %loop.20

loop.20:
  %state.27 = phi i32 [ 1, %a.3 ], [ %new.29, %latch.25 ]
  switch i32 %state.27, label %done.26 [
    i32 0, label %a.21
    i32 1, label %b.22
    i32 2, label %c.23
  ]

a.21:
  br label %latch.25

b.22:
  %v.30 = load i1, ptr %v.13, align 2, !noalias !{!{!"scope a", !{!"domain"}}}
  %s.28 = select i1 %v.30, i32 0, i32 3
  br label %latch.25

c.23:
  %v.33 = extractelement <16 x i1> %a.31, i1 %a.32
  br i1 %v.33, label %done.26, label %latch.25

latch.24:
  br label %latch.25

latch.25:
  %new.29 = phi i32 [ 2, %a.21 ], [ %s.28, %b.22 ], [ 0, %c.23 ], [ 1, %latch.24 ]
  br label %loop.20

done.26:
  call void @llvm.assume(i1 true) [ "align"(ptr %a1, i64 %a.34) ]
  br label %latch.7

b.4:
  %v.35 = icmp sgt i16 %a.16, 27861
  %s.10 = select i1 %v.35, i32 2, i32 1
  br label %latch.7

c.5:
  %v.36 = icmp slt i16 %a0, 4
  br i1 %v.36, label %done.8, label %latch.7

latch.6:
  br label %latch.7, !llvm.loop !0

latch.7:
  %new.11 = phi i32 [ 1, %done.26 ], [ %s.10, %b.4 ], [ 0, %c.5 ], [ 1, %latch.6 ]
  br label %loop.2, !llvm.loop !1

done.8:
  %v.39 = extractelement <4 x float> %a.37, i1 %a.38
  ret float %v.39
}

declare void @llvm.assume(i1)

declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)

!0 = distinct !{!0, !{!"llvm.loop.vectorize.enable", i1 true}, !{!"llvm.loop.unroll.full"}}
!1 = distinct !{!1, !{!"llvm.loop.vectorize.enable", i1 true}, !{!"llvm.loop.distribute.enable", i1 true}}
