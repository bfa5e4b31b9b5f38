; RUN: opt -passes='cgscc(function(memcpyopt)),debugify,cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify,move-auto-init,sroa<modify-cfg>,instsimplify,alignment-from-assumptions)),partial-inliner,cgscc(function(loop-mssa(loop-deletion))),mergefunc,elim-avail-extern,cgscc(function(newgvn)),debugify,ipsccp<func-spec>,cgscc(function(loop(loop-deletion))),mergefunc,strip-debug-declare,cgscc(devirt<2>(function(loop-mssa(simple-loop-unswitch),irce,loop-unroll<profile-peeling;O2;full-unroll-max=4>))),thinlto-pre-link<O3>' -unroll-allow-loop-nests-peeling -unroll-force-peel-count=2 -unroll-count=4 -irce-skip-profitability-checks -unswitch-threshold=500 -enable-nontrivial-unswitch -enable-store-refinement -verify-predicateinfo -enable-double-float-shrink -force-specialization -S %s

target triple = "riscv64-unknown-linux-gnu"

define void @f0(i8 %a0, i32 %a.13, i1 %a.15, i16 %a.16, <16 x i1> noundef %a.18, ptr %a.22, <4 x i1> %a.39, float %a.43, ptr nofree %a.46) cold "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %v.23 = alloca { ptr, ptr, i16, i16 }
  %v.14 = and i32 %a.13, %a.13
  br label %loop.1

loop.1:
  %state.8 = phi i32 [ %v.14, %entry ], [ %new.12, %latch.6 ]
  switch i32 %state.8, label %latch.5 [
    i32 0, label %a.2
    i32 1, label %b.3
    i32 2, label %c.4
  ]

a.2:
  %s.9 = select i1 %a.15, i32 1, i32 2
  %t.10 = select i1 %a.15, i32 3, i32 %s.9
  br label %latch.6

b.3:
  %v.17 = icmp sgt i16 %a.16, -1
  br i1 %v.17, label %c.4, label %latch.6

c.4:
  %m.11 = phi i32 [ 0, %loop.1 ], [ 1, %b.3 ]
  br label %latch.6

latch.5:
  br label %latch.6

latch.6:
  %new.12 = phi i32 [ %t.10, %a.2 ], [ 2, %b.3 ], [ %m.11, %c.4 ], [ 0, %latch.5 ]
  %v.19 = extractelement <16 x i1> %a.18, i128 6
  br i1 %v.19, label %loop.1, label %done.7, !llvm.loop !0

done.7:
  %p.20 = getelementptr float, ptr %a.22, i64 1152921504606846976
  store i16 %a.16, ptr %p.20, align 64, !tbaa !{!{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %v.24 = getelementptr nuw i16, ptr %v.23, i64 2
  %v.21 = load i16, ptr %v.24, align 16
  notail call void @ext.touch(ptr dereferenceable(18446744073709551615) %a.22)
  %p.25 = getelementptr inbounds i8, ptr %a.22, i64 1152921504606846976
  store i8 %a0, ptr %p.25, align 16
  %v.26 = load i8, ptr %v.23, align 1
  br label %loop.27

loop.27:
  %state.34 = phi i32 [ 1, %done.7 ], [ %new.38, %latch.32 ]
  switch i32 %state.34, label %latch.31 [
    i32 0, label %a.28
    i32 1, label %b.29
    i32 2, label %c.30
  ]

a.28:
  %v.40 = extractelement <4 x i1> %a.39, i128 170141183460469231731687303715884105727
  %s.35 = select i1 %v.40, i32 1, i32 2
  %v.41 = extractelement <16 x i1> %a.18, i128 -8
  %t.36 = select i1 %v.41, i32 %s.35, i32 0
  br label %latch.32

b.29:
  %v.42 = extractelement <16 x i1> %a.18, i128 8
  br i1 %v.42, label %c.30, label %latch.32

c.30:
  %m.37 = phi i32 [ 0, %loop.27 ], [ 1, %b.29 ]
  br label %latch.32

latch.31:
  br label %latch.32

latch.32:
  %new.38 = phi i32 [ %t.36, %a.28 ], [ 2, %b.29 ], [ %m.37, %c.30 ], [ 0, %latch.31 ]
  %v.44 = fcmp ogt float %a.43, 0xC7EFFFFFE0000000
  br i1 %v.44, label %loop.27, label %done.33, !llvm.loop !1

done.33:
  %v.45 = getelementptr i8, ptr %v.23, i64 2
  store i16 %v.21, ptr %v.45, align 16, !alias.scope !{!{!"scope b", !{!"domain"}}}
  store i8 %v.26, ptr %a.46, align 16
  ret void
}

declare void @ext.touch(ptr) speculatable

!0 = distinct !{!0, !{!"llvm.loop.vectorize.scalable.enable", i1 true}, !{!"llvm.loop.distribute.enable", i1 true}}
!1 = distinct !{!1, !{!"llvm.loop.vectorize.width", i32 8}}
