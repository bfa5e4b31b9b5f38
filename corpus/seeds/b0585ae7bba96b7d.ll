; RUN: opt -passes='debugify,cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>)),cgscc(function(instsimplify,move-auto-init,sroa<modify-cfg>,instsimplify,alignment-from-assumptions)),partial-inliner,cgscc(function(loop-mssa(loop-deletion))),mergefunc,elim-avail-extern,function(instcombine<max-iterations=8;no-verify-fixpoint>),cgscc(function(newgvn)),ipsccp<func-spec>,cgscc(function(loop(loop-deletion))),mergefunc,strip-debug-declare,cgscc(devirt<2>(function(loop-mssa(simple-loop-unswitch),irce))),function(loop-unroll),thinlto-pre-link<O3>' -unroll-allow-loop-nests-peeling -unroll-force-peel-count=2 -unroll-count=4 -irce-skip-profitability-checks -unswitch-threshold=500 -enable-nontrivial-unswitch -enable-store-refinement -verify-predicateinfo -enable-double-float-shrink -force-specialization -S %s

target triple = "riscv64-unknown-linux-gnu"

define float @f0(ptr noalias nofree %a0, float %a1, i16 %a2, i8 %a3, <1 x i16> noundef %a.1, ptr nocapture %a.3, ptr %a.10, i128 %a.12, <16 x i8> noundef %a.13, ptr %a.16, i1 %a.19, i32 %a.31, ...) alwaysinline mustprogress sanitize_thread "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %v.2 = extractelement <1 x i16> %a.1, i128 -57
  store i16 %v.2, ptr %a.3
  br label %loop.4

loop.4:
  %iv.6 = phi i128 [ 0, %entry ], [ %next.8, %loop.4 ]
  %p.7 = getelementptr i16, ptr %a.10, i128 %iv.6
  %v.11 = sub i16 %v.2, %a2
  store i16 %v.11, ptr %p.7, align 8
  %next.8 = add nuw nsw i128 57, %iv.6
  %more.9 = icmp ne i128 %next.8, %a.12
  br i1 %more.9, label %loop.4, label %done.5, !llvm.loop !0

done.5:
  %v.14 = extractelement <16 x i8> %a.13, i128 -65536
  %v.15 = icmp ne i8 %v.14, 0
  store i1 %v.15, ptr %a.16, align 16
  %v.20 = select i1 %a.19, i1 %v.15, i1 false
  br i1 %v.20, label %then.17, label %join.18

then.17:
  br label %loop.21

loop.21:
  %state.28 = phi i32 [ %a.31, %then.17 ], [ %new.30, %latch.26 ]
  switch i32 %state.28, label %latch.25 [
    i32 0, label %a.22
    i32 1, label %b.23
    i32 2, label %c.24
  ]

a.22:
  call void @llvm.assume(i1 true) [ "dereferenceable"(ptr %a.10, i64 1152921504606846976) ]
  call void @ext.touch(ptr align 4294967296 %a0)
  br label %latch.26

b.23:
  %v.32 = getelementptr nuw <16 x i1>, ptr %a.10, i64 8
  %v.33 = load <16 x i1>, ptr %v.32, align 1
  %v.34 = extractelement <16 x i1> %v.33, i1 %a.19
  %s.29 = select i1 %v.34, i32 0, i32 1
  br label %latch.26

c.24:
  %v.35 = call i1 @ext.map.i1(i1 %v.20)
  br i1 %v.35, label %done.27, label %latch.26

latch.25:
  br label %latch.26

latch.26:
  %new.30 = phi i32 [ 1, %a.22 ], [ %s.29, %b.23 ], [ 0, %c.24 ], [ 1, %latch.25 ]
  %v.36 = fmul float %a1, 0x47EFFFFFE0000000
  store float %v.36, ptr %p.7, align 8, !tbaa !{!{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  br label %loop.21, !llvm.loop !1

done.27:
  br label %join.18

join.18:
  %v.37 = load float, ptr %p.7, align 1
  ret float %v.37
}

declare void @llvm.assume(i1)

declare void @ext.touch(ptr align 4 dereferenceable(4)) nounwind willreturn

declare i1 @ext.map.i1(i1) memory(argmem: read) nounwind willreturn nofree

!0 = distinct !{!0, !{!"llvm.loop.vectorize.width", i32 4}, !{!"llvm.loop.peeled.count", i32 1}, !{!"llvm.loop.unroll_and_jam.enable"}}
!1 = distinct !{!1, !{!"llvm.loop.mustprogress"}, !{!"llvm.loop.interleave.count", i32 4}, !{!"llvm.loop.unroll.full"}}
