; RUN: opt -passes='debugify,cgscc(devirt<2>(function(sroa<modify-cfg>)),function(instsimplify,move-auto-init)),cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify)),debugify,partial-inliner,function(loop(loop-bound-split)),cgscc(function(loop-unroll<upperbound>)),cgscc(function(loop-mssa(loop-deletion))),mergefunc,cgscc(devirt<2>(function(alignment-from-assumptions)),function(loop(simple-loop-unswitch<nontrivial;nontrivial>,loop-deletion))),mergefunc,strip-debug-declare,ipsccp<func-spec>,cgscc(function(dfa-jump-threading)),cgscc(function(irce,newgvn,loop-unroll<profile-peeling;O2;full-unroll-max=4>)),thinlto-pre-link<O3>,default<O2>' -verify-predicateinfo -dfa-cost-threshold=1000 -dfa-early-exit-heuristic=false -enable-double-float-shrink -pi-force-live-exit-outline -min-block-execution=0 -mergefunc-use-aliases -enable-gvn-sink -enable-loopinterchange -S %s

target triple = "hexagon-unknown-linux-musl"
$group = comdat largest

define <4 x i32> @f0(<4 x i32> %a0, ptr %a1, <2 x double> %a2, i32 %a.16) comdat($group) {
entry:
  br label %outer.1

outer.1:
  %iv.5 = phi i32 [ 0, %entry ], [ %next.13, %latch.3 ]
  br label %loop.2

loop.2:
  %iv.6 = phi i32 [ 0, %outer.1 ], [ %next.11, %loop.2 ]
  %m.7 = mul i32 1000, %iv.5
  %i.8 = add i32 %m.7, %iv.6
  %p.9 = getelementptr inbounds i32, ptr %a1, i32 %i.8
  %v.10 = load i32, ptr %p.9
  %v.15 = lshr exact i32 %v.10, 15
  store i32 %v.15, ptr %p.9, align 1
  %next.11 = add nsw i32 %iv.6, 1
  %more.12 = icmp ne i32 %next.11, 1000
  br i1 %more.12, label %loop.2, label %latch.3

latch.3:
  %next.13 = add nuw nsw i32 1, %iv.5
  %more.14 = icmp ne i32 %next.13, %a.16
  br i1 %more.14, label %outer.1, label %exit.4

exit.4:
  ret <4 x i32> %a0
}
