; RUN: opt -passes='cgscc(function(memcpyopt)),debugify,cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify,move-auto-init,sroa<modify-cfg>,instsimplify,alignment-from-assumptions)),partial-inliner,cgscc(function(loop-mssa(loop-deletion))),mergefunc,elim-avail-extern,cgscc(function(newgvn)),debugify,ipsccp<func-spec>,cgscc(function(loop(loop-deletion))),mergefunc,strip-debug-declare,cgscc(devirt<2>(function(loop-mssa(simple-loop-unswitch),irce,loop-unroll<profile-peeling;O2;full-unroll-max=4>))),thinlto-pre-link<O3>' -unroll-allow-loop-nests-peeling -unroll-force-peel-count=2 -unroll-count=4 -irce-skip-profitability-checks -unswitch-threshold=500 -enable-nontrivial-unswitch -enable-store-refinement -verify-predicateinfo -enable-double-float-shrink -force-specialization -S %s

target triple = "riscv64-unknown-linux-gnu"

define i16 @f0(ptr align 16 dereferenceable(4) %a0, <16 x i32> noundef %a.15, ptr noalias %a.17, <16 x i1> %a.42, i1 %a.44, i128 %a.47, <16 x i16> %a.50) willreturn nofree alwaysinline cold "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %v.1 = load i16, ptr %a0, align 16, !noalias !{!{!"scope a", !{!"domain"}}}
  %v.2 = xor i16 %v.1, -1
  %v.16 = extractelement <16 x i32> %a.15, i128 0
  br label %loop.3

loop.3:
  %state.10 = phi i32 [ %v.16, %entry ], [ %new.14, %latch.8 ]
  switch i32 %state.10, label %latch.7 [
    i32 0, label %a.4
    i32 1, label %b.5
    i32 2, label %c.6
  ]

a.4:
  %v.18 = getelementptr i1, ptr %a.17, i64 0
  %v.19 = load i1, ptr %v.18, !invariant.group !{}
  %s.11 = select i1 %v.19, i32 1, i32 2
  %t.12 = select i1 %v.19, i32 %s.11, i32 0
  br label %latch.8

b.5:
  br label %loop.20

loop.20:
  %iv.22 = phi i128 [ 1, %b.5 ], [ %next.24, %done.35 ]
  %p.23 = getelementptr nuw i16, ptr %a0, i128 %iv.22
  %v.26 = trunc nuw nsw i128 %iv.22 to i64
  %v.27 = getelementptr inbounds i16, ptr %a.17, i64 %v.26
  %v.28 = load i16, ptr %v.27, align 1, !range !{i16 -4, i16 8}
  store i16 %v.28, ptr %p.23, align 64
  br label %loop.29

loop.29:
  %state.36 = phi i32 [ %v.16, %loop.20 ], [ %new.40, %latch.34 ]
  switch i32 %state.36, label %done.35 [
    i32 0, label %a.30
    i32 1, label %b.31
    i32 2, label %c.32
  ]

a.30:
  %v.41 = icmp eq i16 %v.2, 0
  %s.37 = select i1 %v.41, i32 1, i32 2
  %v.43 = extractelement <16 x i1> %a.42, i64 64
  %t.38 = select i1 %v.43, i32 %s.37, i32 0
  br label %latch.34

b.31:
  %v.45 = and i1 %a.44, %a.44
  br i1 %v.45, label %c.32, label %latch.34

c.32:
  %m.39 = phi i32 [ 0, %loop.29 ], [ 2, %b.31 ]
  br label %latch.34

latch.33:
  br label %latch.34, !llvm.loop !0

latch.34:
  %new.40 = phi i32 [ %t.38, %a.30 ], [ 2, %b.31 ], [ %m.39, %c.32 ], [ %v.16, %latch.33 ]
  %v.46 = extractelement <16 x i1> %a.42, i128 3
  br i1 %v.46, label %loop.29, label %done.35, !llvm.loop !1

done.35:
  %next.24 = add nuw i128 0, %iv.22
  %more.25 = icmp ne i128 %next.24, %a.47
  br i1 %more.25, label %loop.20, label %done.21, !llvm.loop !2

done.21:
  %v.48 = extractelement <16 x i1> %a.42, i1 %a.44
  br i1 %v.48, label %c.6, label %latch.8

c.6:
  %m.13 = phi i32 [ 0, %loop.3 ], [ 2, %done.21 ]
  br label %latch.8

latch.7:
  br label %latch.8

latch.8:
  %new.14 = phi i32 [ %t.12, %a.4 ], [ 2, %done.21 ], [ %m.13, %c.6 ], [ 0, %latch.7 ]
  %v.49 = select i1 %a.44, i1 %a.44, i1 %a.44
  br i1 %v.49, label %loop.3, label %done.9, !llvm.loop !3

done.9:
  %v.51 = extractelement <16 x i16> %a.50, i128 46
  ret i16 %v.51
}

!0 = distinct !{!0, !{!"llvm.loop.disable_nonforced"}, !{!"llvm.loop.mustprogress"}}
!1 = distinct !{!1, !{!"llvm.loop.vectorize.enable", i1 true}, !{!"llvm.loop.vectorize.scalable.enable", i1 true}, !{!"llvm.loop.interleave.count", i32 4}}
!2 = distinct !{!2, !{!"llvm.loop.interleave.count", i32 1}}
!3 = distinct !{!3, !{!"llvm.loop.vectorize.predicate.enable", i1 true}, !{!"llvm.loop.vectorize.enable", i1 true}}
