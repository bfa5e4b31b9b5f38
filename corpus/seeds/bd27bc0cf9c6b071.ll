; RUN: opt -passes='debugify,cgscc(devirt<2>(function(sroa<modify-cfg>)),function(instsimplify,move-auto-init)),cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify)),debugify,partial-inliner,function(loop(loop-bound-split)),cgscc(function(loop-unroll<upperbound>)),cgscc(function(loop-mssa(loop-deletion))),mergefunc,cgscc(devirt<2>(function(alignment-from-assumptions)),function(loop(simple-loop-unswitch<nontrivial;nontrivial>,loop-deletion))),mergefunc,strip-debug-declare,ipsccp<func-spec>,cgscc(function(dfa-jump-threading)),cgscc(function(irce,newgvn,loop-unroll<profile-peeling;O2;full-unroll-max=4>)),thinlto-pre-link<O3>,default<O2>' -verify-predicateinfo -dfa-cost-threshold=1000 -dfa-early-exit-heuristic=false -enable-double-float-shrink -pi-force-live-exit-outline -min-block-execution=0 -mergefunc-use-aliases -enable-gvn-sink -enable-loopinterchange -S %s

target triple = "hexagon-unknown-linux-musl"

define <4 x i32> @f0(i32 %a0, i32 %a1, <4 x i32> %a.1, ptr %a.9, <4 x i128> %a.29) {
entry:
  %v.2 = extractelement <4 x i32> %a.1, i32 0
  %v.3 = extractelement <4 x i32> %a.1, i32 1
  %v.4 = extractelement <4 x i32> %a.1, i32 2
  %v.5 = extractelement <4 x i32> %a.1, i32 1
  %v.6 = call i32 @llvm.smin.i32(i32 %v.2, i32 %v.3)
  %v.7 = call i32 @llvm.smin.i32(i32 %v.6, i32 %a0)
  %v.8 = call i32 @llvm.smin.i32(i32 %v.7, i32 %v.5)
  %v.10 = getelementptr inbounds nuw i32, ptr %a.9, i32 0
  store i32 %v.8, ptr %v.10
  %c.26 = icmp sge i32 %v.2, %v.8
  %v.27 = select i1 %c.26, i32 %v.3, i32 %a1
  br label %outer.11

outer.11:
  %merged.15 = phi i32 [ %v.27, %entry ], [ %merged.15, %latch.13 ]
  %iv.16 = phi i32 [ 0, %entry ], [ %next.24, %latch.13 ]
  %total.17 = phi i32 [ %a0, %entry ], [ %sum.23, %latch.13 ]
  br label %loop.12

loop.12:
  %iv.18 = phi i32 [ 0, %outer.11 ], [ %next.21, %loop.12 ]
  %old.19 = phi i32 [ %total.17, %outer.11 ], [ %r.20, %loop.12 ]
  %r.20 = add nsw i32 %old.19, %v.7
  %next.21 = add nuw nsw i32 %iv.18, 1
  %more.22 = icmp ne i32 %next.21, %v.8
  br i1 %more.22, label %loop.12, label %latch.13

latch.13:
  %sum.23 = phi i32 [ %r.20, %loop.12 ]
  %next.24 = add nuw nsw i32 %iv.16, 1
  %more.25 = icmp ne i32 %next.24, %v.7
  br i1 %more.25, label %outer.11, label %exit.14

exit.14:
  store i32 %sum.23, ptr %v.10
  %a.28 = shl nsw <4 x i128> %a.29, <i128 8, i128 8, i128 8, i128 8>
  %v.30 = trunc nuw nsw <4 x i128> %a.28 to <4 x i32>
  ret <4 x i32> %v.30
}

declare i32 @llvm.smin.i32(i32, i32)
