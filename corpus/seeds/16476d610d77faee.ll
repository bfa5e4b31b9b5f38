; RUN: opt -passes='debugify,cgscc(devirt<2>(function(sroa<modify-cfg>)),function(instsimplify,move-auto-init)),cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify)),debugify,partial-inliner,function(loop(loop-bound-split)),cgscc(function(loop-unroll<upperbound>)),cgscc(function(loop-mssa(loop-deletion))),mergefunc,cgscc(devirt<2>(function(alignment-from-assumptions)),function(loop(simple-loop-unswitch<nontrivial;nontrivial>,loop-deletion))),mergefunc,strip-debug-declare,ipsccp<func-spec>,cgscc(function(dfa-jump-threading)),cgscc(function(irce,newgvn,loop-unroll<profile-peeling;O2;full-unroll-max=4>)),thinlto-pre-link<O3>,default<O2>' -unroll-allow-partial -irce-skip-profitability-checks -simple-loop-unswitch-guards -enable-nontrivial-unswitch -verify-predicateinfo -dfa-early-exit-heuristic=false -dfa-cost-threshold=1000 -enable-double-float-shrink -enable-knowledge-retention -force-specialization -funcspec-for-literal-constant -enable-newgvn -S %s

target triple = "riscv64-unknown-linux-gnu"
$group = comdat nodeduplicate

@g0 = private unnamed_addr global i8 1
@g1 = linkonce_odr global i8 -16

define i8 @f0(i8 %a0, i8 %a1, float noundef %a.20, ptr noalias noundef dereferenceable_or_null(16) %a.22, i32 %a.23) nosync "target-features"="+m,+f,+d,+v,+zbb" comdat($group) {
entry:
  br label %outer.1

outer.1:
  %merged.5 = phi fast float [ %a.20, %entry ], [ %v.21, %latch.3 ]
  %iv.6 = phi i32 [ 0, %entry ], [ %next.18, %latch.3 ]
  %v.21 = fmul float 0x3FB99999A0000000, %merged.5
  br label %loop.2

loop.2:
  %merged.7 = phi ptr [ @g0, %outer.1 ], [ @g1, %loop.2 ]
  %iv.8 = phi i32 [ %iv.6, %outer.1 ], [ %next.16, %loop.2 ]
  %a.9 = mul nsw i32 %iv.8, 0
  %b.10 = mul nsw i32 2, %iv.8
  %i.11 = add nsw i32 %a.9, %iv.6
  %j.12 = add nsw i32 %b.10, %iv.8
  %p.13 = getelementptr inbounds [100 x float], ptr %a.22, i32 %i.11, i32 %j.12
  %q.14 = getelementptr inbounds [100 x float], ptr %a.22, i32 %iv.6, i32 %j.12
  %v.15 = load float, ptr %p.13
  store float %v.15, ptr %q.14, !noalias !{!{!"scope b", !{!"domain"}}}
  %next.16 = add nuw nsw i32 1, %iv.8
  %more.17 = icmp ult i32 %next.16, %a.23
  br i1 %more.17, label %loop.2, label %latch.3

latch.3:
  %next.18 = add nuw nsw i32 %iv.6, 1
  %more.19 = icmp slt i32 %next.18, 5
  br i1 %more.19, label %outer.1, label %exit.4

exit.4:
  %v.41 = select i1 %more.17, i8 127, i8 15
  %a.42 = ashr i8 0, %v.41
  %b.43 = ashr i8 127, %v.41
  %v.44 = select i1 %more.17, i8 %a.42, i8 %b.43
  %c.38 = icmp slt i8 %v.41, %v.44
  %a.39 = sub i8 %v.41, %v.44
  %b.40 = sub i8 %v.44, %v.41
  %v.45 = select i1 %c.38, i8 -1, i8 -1
  br label %outer.24

outer.24:
  %merged.28 = phi i8 [ %v.45, %exit.4 ], [ %v.58, %latch.26 ]
  %iv.29 = phi i32 [ 0, %exit.4 ], [ %next.36, %latch.26 ]
  br label %loop.25

loop.25:
  %iv.30 = phi i32 [ 0, %outer.24 ], [ %next.34, %loop.25 ]
  %p.31 = getelementptr inbounds [100 x i8], ptr %a.22, i32 %iv.30, i32 %iv.29
  %v.32 = load i8, ptr %p.31
  %q.33 = getelementptr inbounds [100 x i8], ptr %a.22, i32 %iv.30, i32 %iv.29
  %l.46 = icmp slt i8 %v.32, %merged.28
  %e.47 = icmp eq i8 %v.32, %merged.28
  %a.48 = select i1 %l.46, i8 -1, i8 1
  %t.49 = select i1 %e.47, i8 0, i8 %a.48
  %c.50 = icmp sge i8 %t.49, 0
  %v.51 = load i8, ptr %q.33, !invariant.load !{}
  %v.52 = select i1 %c.50, i8 %t.49, i8 %v.51
  store i8 %v.52, ptr %q.33
  %next.34 = add nuw nsw i32 1, %iv.30
  %more.35 = icmp ult i32 %next.34, 64
  br i1 %more.35, label %loop.25, label %latch.26

latch.26:
  %d.53 = add i8 1, -1
  %z.54 = call i8 @llvm.ctlz.i8(i8 %d.53, i1 false)
  %s.55 = sub i8 8, %z.54
  %p.56 = shl i8 1, %s.55
  %c.57 = icmp ugt i8 1, 1
  %v.58 = select i1 %c.57, i8 %p.56, i8 1
  %next.36 = add nuw nsw i32 %iv.29, 1
  %more.37 = icmp ult i32 %next.36, 2
  br i1 %more.37, label %outer.24, label %exit.27

exit.27:
  store ptr %merged.7, ptr %p.13
  ret i8 %v.32
}

declare i8 @llvm.ctlz.i8(i8, i1)
