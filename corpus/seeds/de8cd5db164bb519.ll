; RUN: opt -passes='debugify,cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>)),cgscc(function(instsimplify,move-auto-init,sroa<modify-cfg>,instsimplify,alignment-from-assumptions)),partial-inliner,cgscc(function(loop-mssa(loop-deletion))),mergefunc,elim-avail-extern,function(instcombine<max-iterations=8;no-verify-fixpoint>),cgscc(function(newgvn)),ipsccp<func-spec>,cgscc(function(loop(loop-deletion))),mergefunc,strip-debug-declare,cgscc(devirt<2>(function(loop-mssa(simple-loop-unswitch),irce))),function(loop-unroll),thinlto-pre-link<O3>' -unroll-allow-loop-nests-peeling -unroll-force-peel-count=2 -unroll-count=4 -irce-skip-profitability-checks -unswitch-threshold=500 -enable-nontrivial-unswitch -enable-store-refinement -verify-predicateinfo -enable-double-float-shrink -force-specialization -S %s

target triple = "riscv64-unknown-linux-gnu"

define i16 @f0(ptr %a0, ptr align 16 nocapture readnone nofree %a1, ptr %a2, i32 %a.11, <{ i8, ptr }> %a.13, i8 %a.14, i1 %a.16, i1 %a.20, <16 x i1> noundef %a.23, <3 x i1> %a.37, <16 x i8> %a.40, i1 noundef %a.43) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  br label %loop.1

loop.1:
  %state.8 = phi i32 [ %a.11, %entry ], [ %new.10, %latch.6 ]
  switch i32 %state.8, label %done.7 [
    i32 0, label %a.2
    i32 1, label %b.3
    i32 2, label %c.4
  ]

a.2:
  %half.12 = insertvalue <{ i8, ptr }> %a.13, i8 %a.14, 0
  %v.15 = insertvalue <{ i8, ptr }> %half.12, ptr %a1, 1
  %v.17 = zext i1 %a.16 to i8
  %v.18 = insertvalue <{ i8, ptr }> %v.15, i8 %v.17, 0
  %v.19 = getelementptr <{ i8, ptr }>, ptr %a1, i64 1
  store <{ i8, ptr }> %v.18, ptr %v.19, !tbaa !{!{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  br label %latch.6

b.3:
  %v.21 = select i1 %a.16, i1 true, i1 %a.20
  %s.9 = select i1 %v.21, i32 2, i32 1
  br label %latch.6

c.4:
  %v.22 = icmp eq i8 %a.14, 0
  call void @ext.touch(ptr align 4294967296 %a2)
  %v.24 = extractelement <16 x i1> %a.23, i1 %v.22
  br i1 %v.24, label %done.7, label %latch.6

latch.5:
  br label %latch.6

latch.6:
  %new.10 = phi i32 [ 1, %a.2 ], [ %s.9, %b.3 ], [ %state.8, %c.4 ], [ 1, %latch.5 ]
  br label %loop.1, !llvm.loop !0

done.7:
  call void @llvm.memmove.p0.p0.i64(ptr %a2, ptr %a1, i64 -1, i1 false)
  br label %loop.25

loop.25:
  %state.32 = phi i32 [ 1, %done.7 ], [ %new.36, %latch.30 ]
  switch i32 %state.32, label %latch.29 [
    i32 0, label %a.26
    i32 1, label %b.27
    i32 2, label %c.28
  ]

a.26:
  %v.38 = extractelement <3 x i1> %a.37, i1 %a.20
  %s.33 = select i1 %v.38, i32 1, i32 2
  %v.39 = extractelement <3 x i1> %a.37, i1 %a.16
  %t.34 = select i1 %v.39, i32 3, i32 %s.33
  br label %latch.30

b.27:
  %v.41 = extractelement <16 x i8> %a.40, i128 -1
  %v.42 = getelementptr nuw i8, ptr %a0, i64 2
  store i8 %v.41, ptr %v.42, align 8, !alias.scope !{!{!"scope b", !{!"domain"}}}
  br i1 %a.43, label %c.28, label %latch.30

c.28:
  %m.35 = phi i32 [ 0, %loop.25 ], [ 2, %b.27 ]
  br label %latch.30

latch.29:
  br label %latch.30

latch.30:
  %new.36 = phi i32 [ %t.34, %a.26 ], [ 2, %b.27 ], [ %m.35, %c.28 ], [ %state.8, %latch.29 ]
  %v.44 = load i16, ptr %a0, align 16
  %v.45 = icmp slt i16 %v.44, 0
  br i1 %v.45, label %loop.25, label %done.31, !llvm.loop !1

done.31:
  %v.46 = load i16, ptr %a0, align 2
  ret i16 %v.46
}

declare void @ext.touch(ptr noundef dereferenceable_or_null(4)) memory(none) nounwind willreturn nofree nosync convergent

declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)

!0 = distinct !{!0, !{!"llvm.loop.unroll_and_jam.count", i32 4}}
!1 = distinct !{!1, !{!"llvm.loop.vectorize.width", i32 4}}
