; RUN: opt -passes='cgscc(function(dse,dfa-jump-threading)),cgscc(function(loop-mssa(simple-loop-unswitch<trivial>),div-rem-pairs)),cgscc(function(loop(simple-loop-unswitch<trivial;no-trivial;trivial;nontrivial>))),cgscc(function(gvn-hoist)),pgo-icall-prom,globaldce,cgscc(function(redundant-dbg-inst-elim,dfa-jump-threading,require<assumptions>,dfa-jump-threading,dfa-jump-threading)),cgscc(function(jump-threading)),globalopt,cgscc(function(strip-gc-relocates))' -enable-nontrivial-unswitch -simple-loop-unswitch-guards -dfa-early-exit-heuristic=false -dfa-cost-threshold=1000 -enable-knowledge-retention -S %s

target triple = "riscv64-unknown-linux-gnu"

define i16 @f0(i16 %a0, ptr noalias %a.1, i8 %a.2, ptr nonnull align 4 noalias writeonly nofree %a.4, <16 x i32> noundef %a.30, <16 x i16> noundef %a.42, i1 %a.45, <16 x i1> noundef %a.46, i1 %a.49, float %a.52, i32 %a.54) alwaysinline "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %slot.50 = alloca [4294967296 x float]
  call void @llvm.assume(i1 true) [ "dereferenceable"(ptr %a.1, i64 1152921504606846976) ]
  %v.3 = xor i8 %a.2, %a.2
  %v.5 = getelementptr i8, ptr %a.4, i64 7
  store i8 %v.3, ptr %v.5, align 4, !noalias !{!{!"scope a", !{!"domain"}}}
  br label %loop.6

loop.6:
  %state.13 = phi i32 [ 0, %entry ], [ %new.17, %latch.11 ]
  switch i32 %state.13, label %done.12 [
    i32 0, label %a.7
    i32 1, label %b.8
    i32 2, label %c.9
  ]

a.7:
  %v.18 = icmp slt i16 %a0, 0
  %s.14 = select i1 %v.18, i32 1, i32 2
  %v.19 = icmp eq i16 %a0, 0
  %t.15 = select i1 %v.19, i32 3, i32 %s.14
  br label %latch.11

b.8:
  %v.31 = extractelement <16 x i32> %a.30, i128 -170141183460469231731687303715884105728
  br label %loop.20

loop.20:
  %state.27 = phi i32 [ %v.31, %b.8 ], [ %new.29, %latch.25 ]
  switch i32 %state.27, label %done.26 [
    i32 0, label %a.21
    i32 1, label %b.22
    i32 2, label %c.23
  ]

a.21:
  br label %loop.32

loop.32:
  %state.39 = phi i32 [ 1, %a.21 ], [ %new.41, %latch.37 ]
  switch i32 %state.39, label %done.38 [
    i32 0, label %a.33
    i32 1, label %b.34
    i32 2, label %c.35
  ]

a.33:
  %v.43 = extractelement <16 x i16> %a.42, i64 8
  %v.44 = ashr i16 %v.43, 15
  store i16 %v.44, ptr %a.1, align 4
  br label %latch.37

b.34:
  %s.40 = select i1 %a.45, i32 2, i32 1
  br label %latch.37

c.35:
  %v.47 = extractelement <16 x i1> %a.46, i64 14
  br i1 %v.47, label %done.38, label %latch.37

latch.36:
  br label %latch.37, !llvm.loop !0

latch.37:
  %new.41 = phi i32 [ 2, %a.33 ], [ %s.40, %b.34 ], [ 0, %c.35 ], [ 1, %latch.36 ]
  br label %loop.32, !llvm.loop !1

done.38:
  br label %latch.25

b.22:
  %v.48 = load i1, ptr %a.1, align 8
  %s.28 = select i1 %v.48, i32 2, i32 1
  br label %latch.25

c.23:
  br i1 %a.49, label %done.26, label %latch.25

latch.24:
  br label %latch.25, !llvm.loop !2

latch.25:
  %new.29 = phi i32 [ 1, %done.38 ], [ %s.28, %b.22 ], [ 3, %c.23 ], [ 1, %latch.24 ]
  store float %a.52, ptr %slot.50, align 1
  %v.51 = load float, ptr %slot.50, align 8
  store float %v.51, ptr %a.1, align 1
  br label %loop.20

done.26:
  %v.53 = select i1 %a.45, i1 true, i1 %a.45
  br i1 %v.53, label %c.9, label %latch.11

c.9:
  %m.16 = phi i32 [ 0, %loop.6 ], [ 2, %done.26 ]
  br label %latch.11

latch.10:
  br label %latch.11, !llvm.loop !3

latch.11:
  %new.17 = phi i32 [ %t.15, %a.7 ], [ 2, %done.26 ], [ %m.16, %c.9 ], [ %a.54, %latch.10 ]
  %v.55 = extractelement <16 x i1> %a.46, i1 %a.49
  br i1 %v.55, label %loop.6, label %done.12, !llvm.loop !4

done.12:
  ret i16 %a0
}

declare void @llvm.assume(i1)

!0 = distinct !{!0, !{!"llvm.loop.vectorize.scalable.enable", i1 true}, !{!"llvm.loop.peeled.count", i32 1}, !{!"llvm.loop.mustprogress"}}
!1 = distinct !{!1, !{!"llvm.loop.vectorize.predicate.enable", i1 true}, !{!"llvm.loop.vectorize.enable", i1 true}}
!2 = distinct !{!2, !{!"llvm.loop.licm_versioning.disable"}, !{!"llvm.loop.vectorize.enable", i1 true}}
!3 = distinct !{!3, !{!"llvm.loop.unroll_and_jam.enable"}}
!4 = distinct !{!4, !{!"llvm.loop.licm_versioning.disable"}}
