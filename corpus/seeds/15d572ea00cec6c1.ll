; RUN: opt -passes='debugify,cgscc(devirt<2>(function(sroa<modify-cfg>)),function(instsimplify,move-auto-init)),cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify)),debugify,partial-inliner,function(loop(loop-bound-split)),cgscc(function(loop-unroll<upperbound>)),cgscc(function(loop-mssa(loop-deletion))),mergefunc,cgscc(devirt<2>(function(alignment-from-assumptions)),function(loop(simple-loop-unswitch<nontrivial;nontrivial>,loop-deletion))),mergefunc,strip-debug-declare,ipsccp<func-spec>,cgscc(function(dfa-jump-threading)),cgscc(function(irce,newgvn,loop-unroll<profile-peeling;O2;full-unroll-max=4>)),thinlto-pre-link<O3>,default<O2>' -unroll-allow-partial -irce-skip-profitability-checks -simple-loop-unswitch-guards -enable-nontrivial-unswitch -verify-predicateinfo -dfa-early-exit-heuristic=false -dfa-cost-threshold=1000 -enable-double-float-shrink -enable-knowledge-retention -force-specialization -funcspec-for-literal-constant -enable-newgvn -S %s

target triple = "riscv64-unknown-linux-gnu"

define i8 @f0(ptr nocapture nofree %a0, i8 %a.17, ptr nonnull %a.30, i32 noundef range(i32 1, 100) %a.31, ptr nocapture readonly %a.65, ptr %a.71) mustprogress "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  br label %loop.1

loop.1:
  %iv.7 = phi i32 [ 0, %entry ], [ %next.11, %latch.4 ]
  br label %inner.2

inner.2:
  %iv.8 = phi i32 [ %iv.7, %loop.1 ], [ %next.9, %on.3 ]
  %o.13 = add i8 %a.17, 1
  %i.14 = icmp ult i8 %o.13, -128
  %l.15 = icmp slt i8 %a.17, 2
  %v.18 = mul i32 %iv.8, 2
  %v.19 = sext i32 %v.18 to i64
  %v.20 = add i32 %iv.8, -1
  %v.21 = sext i32 %v.20 to i64
  %v.22 = getelementptr [100 x i8], ptr %a0, i64 %v.19, i64 %v.21
  %v.23 = load i8, ptr %v.22
  %a.24 = xor i8 %a.17, %o.13
  %b.25 = xor i8 %o.13, 0
  %v.26 = select i1 %i.14, i8 %a.24, i8 %b.25
  %e.16 = select i1 %l.15, i8 %v.23, i8 %v.26
  %v.27 = select i1 %i.14, i8 %a.17, i8 %e.16
  %v.28 = zext i32 %iv.7 to i64
  %v.29 = getelementptr i8, ptr %a0, i64 %v.28
  store i8 %v.27, ptr %v.29
  %v.32 = sub i32 %a.31, %iv.7
  %v.33 = sext i32 %v.32 to i64
  %v.34 = zext i32 %iv.7 to i64
  %v.35 = getelementptr [100 x i1], ptr %a.30, i64 %v.33, i64 %v.34
  %v.36 = load i1, ptr %v.35
  %v.37 = icmp slt i32 8, 0
  %v.38 = select i1 %v.36, i1 %v.36, i1 %v.37
  %v.39 = select i1 %v.36, i1 %v.38, i1 false
  %v.40 = add i32 %iv.8, 2
  %v.41 = sext i32 %v.40 to i64
  %v.42 = sext i32 %iv.7 to i64
  %v.43 = getelementptr [100 x i1], ptr %a0, i64 %v.41, i64 %v.42
  store i1 %v.39, ptr %v.43
  %v.44 = zext i32 %iv.8 to i64
  %v.45 = getelementptr i8, ptr %a0, i64 %v.44
  %v.46 = load i8, ptr %v.45, !noalias !{!{!"scope a", !{!"domain"}}}
  %v.47 = icmp sgt i8 -1, -1
  br i1 %v.47, label %exit.6, label %on.3

on.3:
  %next.9 = add i32 %iv.8, 1
  %more.10 = icmp ugt i32 %next.9, %a.31
  br i1 %more.10, label %inner.2, label %latch.4

latch.4:
  %next.11 = add nsw i32 %iv.7, -1
  %more.12 = icmp ne i32 %iv.7, %a.31
  br i1 %more.12, label %loop.1, label %done.5

done.5:
  br label %exit.6

exit.6:
  br label %outer.48

outer.48:
  %iv.52 = phi i32 [ 0, %exit.6 ], [ %next.63, %latch.50 ]
  br label %loop.49

loop.49:
  %iv.53 = phi i32 [ %iv.52, %outer.48 ], [ %next.61, %loop.49 ]
  %a.54 = mul nsw i32 7, %iv.53
  %b.55 = mul nsw i32 %iv.52, 1
  %i.56 = add nsw i32 %a.54, %iv.8
  %j.57 = add nsw i32 %b.55, %iv.53
  %p.58 = getelementptr inbounds [100 x float], ptr %a.65, i32 %i.56, i32 %j.57
  %q.59 = getelementptr inbounds [100 x float], ptr %a.65, i32 %j.57, i32 %i.56
  %v.60 = load float, ptr %p.58
  store float %v.60, ptr %q.59
  %next.61 = add nuw nsw i32 %iv.53, 1
  %more.62 = icmp slt i32 %next.61, %a.31
  br i1 %more.62, label %loop.49, label %latch.50

latch.50:
  %v.68 = select i1 %v.47, i1 %v.38, i1 false
  %a.66 = select i1 %v.68, i8 %v.46, i8 -128
  %v.69 = icmp sgt i8 -127, %a.66
  %b.67 = or i1 %v.69, %v.68
  %v.70 = select i1 %b.67, i8 %v.46, i8 %a.66
  %next.63 = add nuw nsw i32 %iv.52, 1
  %more.64 = icmp slt i32 %next.63, 8
  br i1 %more.64, label %outer.48, label %exit.51

exit.51:
  store i8 %v.70, ptr %a.71
  ret i8 -128
}
