; RUN: opt -passes='debugify,cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify,move-auto-init,sroa<modify-cfg>,instsimplify)),partial-inliner,function(loop-unroll<upperbound>,loop-mssa(loop-deletion)),mergefunc,elim-avail-extern,function(newgvn,memcpyopt),function(alignment-from-assumptions),ipsccp<func-spec>,function(irce),mergefunc,strip-debug-declare,function(loop(simple-loop-unswitch<nontrivial;nontrivial>,loop-deletion),loop-unroll<profile-peeling;O2;full-unroll-max=4>),thinlto-pre-link<O3>' -irce-skip-profitability-checks -enable-knowledge-retention -funcspec-for-literal-constant -pi-force-live-exit-outline -S %s

target triple = "riscv64-unknown-linux-gnu"

define { i16, i16, i16, double } @f0(i16 %a0, float %a1, ptr noalias %a2, i32 %a.8, { i16, i16, i16, double } %a.23) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  br label %loop.1

loop.1:
  %iv.3 = phi i32 [ 0, %entry ], [ %next.6, %loop.1 ]
  %old.4 = phi i16 [ 2, %entry ], [ %r.5, %loop.1 ]
  %r.5 = mul i16 %old.4, 4
  store i16 %r.5, ptr %a2
  %next.6 = add nuw i32 %iv.3, 1
  %more.7 = icmp ne i32 %iv.3, %a.8
  br i1 %more.7, label %loop.1, label %done.2

done.2:
  %v.9 = freeze i16 %r.5
  br label %loop.10

loop.10:
  %merged.12 = phi fast double [ 65504.0, %done.2 ], [ 255.0, %loop.10 ]
  %iv.13 = phi i32 [ 0, %done.2 ], [ %next.20, %loop.10 ]
  %old.14 = phi i32 [ 0, %done.2 ], [ %r.19, %loop.10 ]
  %top.15 = zext i16 -1 to i32
  %m.16 = and i32 %old.14, 255
  %v.17 = load i16, ptr %a2
  %w.18 = zext i16 %v.17 to i32
  %r.19 = add i32 %m.16, %w.18
  %next.20 = add nuw i32 1, %iv.13
  %more.21 = icmp ne i32 %iv.13, 32
  br i1 %more.21, label %loop.10, label %done.11

done.11:
  %v.22 = trunc i32 %r.19 to i16
  store i16 %v.9, ptr %a2
  store i16 %v.22, ptr %a2
  ret { i16, i16, i16, double } %a.23
}
