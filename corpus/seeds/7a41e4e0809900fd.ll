; RUN: opt -passes='debugify,cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify)),cgscc(function(move-auto-init)),cgscc(function(sroa<modify-cfg>)),cgscc(function(instsimplify)),debugify,partial-inliner,function(loop-unroll<upperbound>,loop-mssa(loop-deletion)),mergefunc,elim-avail-extern,function(newgvn,alignment-from-assumptions),ipsccp<func-spec>,function(loop(loop-deletion)),mergefunc,strip-debug-declare,function(loop-mssa(simple-loop-unswitch)),function(irce,loop-unroll<profile-peeling;O2;full-unroll-max=4>),thinlto-pre-link<O3>' -unroll-runtime -unroll-count=2 -enable-nontrivial-unswitch -unswitch-threshold=500 -simple-loop-unswitch-guards -enable-store-refinement -pi-force-live-exit-outline -mergefunc-use-aliases -S %s

target datalayout = "e-p1:16:16-p3:32:32-n16:32"
$group = comdat nodeduplicate

define void @f0(i32 %a0, ptr %a1, double %a2, i32 %a3, i32 %a.1, <3 x i32> %a.5, ptr %a.7, <8 x i16> %a.12, ptr %a.32, ptr %a.33) comdat($group) {
entry:
  %v.2 = xor i32 -1, %a.1
  %v.3 = getelementptr i32, ptr %a1, i64 6
  store i32 %v.2, ptr %v.3, align 64
  %a.4 = insertelement <3 x i32> %a.5, i32 %a3, i32 %a.1
  %v.6 = shufflevector <3 x i32> %a.4, <3 x i32> <i32 0, i32 0, i32 undef>, <3 x i32> <i32 2, i32 3, i32 4>
  store <3 x i32> %v.6, ptr %a.7
  call void @llvm.assume(i1 true) [ "align"(ptr %a1, i64 32, i64 2) ]
  %v.8 = load i32, ptr %v.3
  %e.11 = extractelement <8 x i16> %a.12, i32 3
  %a.13 = shufflevector <8 x i16> %a.12, <8 x i16> poison, <16 x i32> <i32 poison, i32 poison, i32 poison, i32 3, i32 poison, i32 poison, i32 poison, i32 7, i32 8, i32 1, i32 poison, i32 poison, i32 poison, i32 5, i32 poison, i32 poison>
  %v.14 = shufflevector <16 x i16> %a.13, <16 x i16> %a.13, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %v.15 = insertelement <8 x i16> %v.14, i16 %e.11, i32 7
  %a.9 = bitcast <8 x i16> %v.15 to i128
  %s.10 = lshr i128 %a.9, 32
  %v.16 = trunc i128 %s.10 to i32
  br label %outer.17

outer.17:
  %merged.21 = phi i32 [ 8, %entry ], [ -2, %latch.19 ]
  %iv.22 = phi i32 [ 0, %entry ], [ %next.30, %latch.19 ]
  br label %loop.18

loop.18:
  %iv.23 = phi i32 [ 0, %outer.17 ], [ %next.28, %loop.18 ]
  %m.24 = mul nuw nsw i32 %iv.22, 3
  %i.25 = add nuw nsw i32 %m.24, %iv.23
  %p.26 = getelementptr inbounds ptr, ptr %a.32, i32 %i.25
  %v.27 = load ptr, ptr %p.26
  store ptr %p.26, ptr %p.26
  %next.28 = add nuw nsw i32 %iv.23, 1
  %more.29 = icmp ult i32 %next.28, 3
  br i1 %more.29, label %loop.18, label %latch.19

latch.19:
  %next.30 = add nuw nsw i32 %iv.22, 1
  %more.31 = icmp ult i32 %next.30, %a.1
  br i1 %more.31, label %outer.17, label %exit.20

exit.20:
  store i32 %v.8, ptr %a1, align 16
  store i32 %v.16, ptr %v.3
  store i32 %merged.21, ptr %a.33, align 4
  store ptr %v.27, ptr %v.27, align 16
  ret void
}

declare void @llvm.assume(i1)
