; RUN: opt -passes='debugify,cgscc(devirt<2>(function(sroa<modify-cfg>)),function(instsimplify,move-auto-init)),cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify)),debugify,partial-inliner,function(loop(loop-bound-split)),cgscc(function(loop-unroll<upperbound>)),cgscc(function(loop-mssa(loop-deletion))),mergefunc,cgscc(devirt<2>(function(alignment-from-assumptions)),function(loop(simple-loop-unswitch<nontrivial;nontrivial>,loop-deletion))),mergefunc,strip-debug-declare,ipsccp<func-spec>,cgscc(function(dfa-jump-threading)),cgscc(function(irce,newgvn,loop-unroll<profile-peeling;O2;full-unroll-max=4>)),thinlto-pre-link<O3>,default<O2>' -unroll-allow-partial -irce-skip-profitability-checks -simple-loop-unswitch-guards -enable-nontrivial-unswitch -verify-predicateinfo -dfa-early-exit-heuristic=false -dfa-cost-threshold=1000 -enable-double-float-shrink -enable-knowledge-retention -force-specialization -funcspec-for-literal-constant -enable-newgvn -S %s

target triple = "riscv64-unknown-linux-gnu"

define float @f0(ptr %a0, i8 range(i8 0, 8) %a.4, ptr noundef dereferenceable_or_null(16) nocapture %a.6, ptr noalias nonnull noundef align 4 %a.19, i32 %a.22, i32 noundef range(i32 1, 8) %a.50, i1 noundef %a.61) memory(none) willreturn nofree "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %l.1 = icmp sgt i8 %a.4, 0
  %a.2 = select i1 %l.1, i8 %a.4, i8 0
  %h.3 = icmp uge i8 %a.2, 4
  %v.5 = select i1 %h.3, i8 %a.2, i8 4
  store i8 %v.5, ptr %a.6
  br label %outer.7

outer.7:
  %iv.11 = phi i32 [ 0, %entry ], [ %next.15, %latch.9 ]
  br label %loop.8

loop.8:
  %iv.12 = phi i32 [ %iv.11, %outer.7 ], [ %next.13, %loop.8 ]
  %v.20 = udiv i32 %iv.11, 8388607
  %v.21 = zext i32 %v.20 to i64
  %v.23 = mul i32 %iv.12, %a.22
  %v.24 = sext i32 %v.23 to i64
  %v.25 = getelementptr [100 x i8], ptr %a.19, i64 %v.21, i64 %v.24
  %v.26 = load i8, ptr %v.25, !tbaa !{!{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %c.17 = icmp ne i8 %v.5, %v.26
  %a.18 = shl i8 %v.5, %v.26
  %a.27 = call i8 @llvm.smax.i8(i8 %a.18, i8 -2)
  %v.28 = call i8 @llvm.smax.i8(i8 %a.27, i8 7)
  %v.29 = select i1 %c.17, i8 %v.28, i8 %v.5
  %v.30 = shl i8 -32, %v.29
  %m.41 = and i8 %v.30, 127
  %c.42 = icmp ne i8 %m.41, 0
  %a.43 = and i8 %v.5, -64
  %v.44 = select i1 %c.42, i8 0, i8 %a.43
  %a.36 = add i8 %v.44, 127
  %b.37 = xor i8 127, -1
  %c.38 = and i8 %a.36, %b.37
  %l.39 = and i8 %v.44, 127
  %z.40 = icmp eq i8 %l.39, 0
  %v.45 = select i1 %z.40, i8 %v.44, i8 %c.38
  %l.31 = icmp ult i8 127, %v.45
  %e.32 = icmp eq i8 127, %v.45
  %a.33 = select i1 %l.31, i8 -1, i8 1
  %t.34 = select i1 %e.32, i8 0, i8 %a.33
  %c.35 = icmp sge i8 %t.34, 0
  %v.46 = select i1 %c.35, i8 %t.34, i8 -5
  %v.47 = zext i32 %iv.12 to i64
  %v.48 = zext i32 %iv.11 to i64
  %v.49 = getelementptr [100 x i8], ptr %a.19, i64 %v.47, i64 %v.48
  store i8 -105, ptr %v.49
  %next.13 = add nsw i32 %iv.12, 1
  %more.14 = icmp ne i32 %next.13, 255
  br i1 %more.14, label %loop.8, label %latch.9

latch.9:
  %next.15 = add nsw i32 %iv.11, 1
  %more.16 = icmp slt i32 %next.15, %a.50
  br i1 %more.16, label %outer.7, label %exit.10

exit.10:
  %r.56 = srem i8 %v.46, 4
  %c.57 = icmp slt i8 %r.56, 0
  %a.58 = add i8 %r.56, 4
  %v.59 = select i1 %c.57, i8 %a.58, i8 %r.56
  %a.51 = add i8 %v.59, 0
  %b.52 = xor i8 0, -1
  %c.53 = and i8 %a.51, %b.52
  %l.54 = and i8 %v.59, 0
  %z.55 = icmp eq i8 %l.54, 0
  %v.60 = select i1 %z.55, i8 %v.59, i8 %c.53
  store i8 %v.60, ptr %v.49
  %v.62 = load float, ptr %v.49
  %v.63 = select i1 %a.61, float %v.62, float %v.62
  ret float %v.63
}

declare i8 @llvm.smax.i8(i8, i8)
