; RUN: opt -passes='debugify,cgscc(devirt<2>(function(sroa<modify-cfg>)),function(instsimplify,move-auto-init)),cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify)),debugify,partial-inliner,function(loop(loop-bound-split)),cgscc(function(loop-unroll<upperbound>)),cgscc(function(loop-mssa(loop-deletion))),mergefunc,cgscc(devirt<2>(function(alignment-from-assumptions)),function(loop(simple-loop-unswitch<nontrivial;nontrivial>,loop-deletion))),mergefunc,strip-debug-declare,ipsccp<func-spec>,cgscc(function(dfa-jump-threading)),cgscc(function(irce,newgvn,loop-unroll<profile-peeling;O2;full-unroll-max=4>)),thinlto-pre-link<O3>,default<O2>' -verify-predicateinfo -dfa-cost-threshold=1000 -dfa-early-exit-heuristic=false -enable-double-float-shrink -pi-force-live-exit-outline -min-block-execution=0 -mergefunc-use-aliases -enable-gvn-sink -enable-loopinterchange -S %s

target triple = "hexagon-unknown-linux-musl"

define i32 @f0(i32 %a0, ptr %a1, <4 x double> %a2, i32 %a.17) {
entry:
  br label %outer.1

outer.1:
  %iv.5 = phi i32 [ 0, %entry ], [ %next.12, %latch.3 ]
  br label %loop.2

loop.2:
  %iv.6 = phi i32 [ %iv.5, %outer.1 ], [ %next.10, %loop.2 ]
  %v.14 = add nsw i32 %iv.5, -1
  %s.15 = mul nuw nsw i32 %iv.5, 3
  %v.16 = or i32 %s.15, 0
  %p.7 = getelementptr inbounds [100 x i32], ptr %a1, i32 %v.14, i32 %v.16
  %v.8 = load i32, ptr %p.7, align 1
  %q.9 = getelementptr inbounds [100 x i32], ptr %a1, i32 %iv.6, i32 %iv.5
  store i32 %v.8, ptr %q.9
  %next.10 = add nsw i32 1, %iv.6
  %more.11 = icmp ne i32 %next.10, %a0
  br i1 %more.11, label %loop.2, label %latch.3

latch.3:
  %next.12 = add nsw i32 %iv.5, 1
  %more.13 = icmp ne i32 %next.12, %a.17
  br i1 %more.13, label %outer.1, label %exit.4

exit.4:
  ret i32 %next.12
}
