; RUN: opt -passes='debugify,cgscc(devirt<2>(function(sroa<modify-cfg>)),function(instsimplify,move-auto-init)),cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify)),debugify,partial-inliner,function(loop(loop-bound-split)),cgscc(function(loop-unroll<upperbound>)),cgscc(function(loop-mssa(loop-deletion))),mergefunc,cgscc(devirt<2>(function(alignment-from-assumptions)),function(loop(simple-loop-unswitch<nontrivial;nontrivial>,loop-deletion))),mergefunc,strip-debug-declare,ipsccp<func-spec>,cgscc(function(dfa-jump-threading)),cgscc(function(irce,newgvn,loop-unroll<profile-peeling;O2;full-unroll-max=4>)),thinlto-pre-link<O3>,default<O2>' -unroll-allow-partial -irce-skip-profitability-checks -simple-loop-unswitch-guards -enable-nontrivial-unswitch -verify-predicateinfo -dfa-early-exit-heuristic=false -dfa-cost-threshold=1000 -enable-double-float-shrink -enable-knowledge-retention -force-specialization -funcspec-for-literal-constant -enable-newgvn -S %s

target triple = "riscv64-unknown-linux-gnu"
$group = comdat largest

define i8 @f0(i8 %a0, float noundef %a1, <2 x i8> %a.1, ptr %a.26, ptr noalias %a.35, ptr %a.50) "target-features"="+m,+f,+d,+v,+zbb" comdat($group) {
entry:
  %v.2 = shufflevector <2 x i8> %a.1, <2 x i8> poison, <2 x i32> <i32 2, i32 3>
  %v.19 = icmp ne i8 %a0, 0
  %r.20 = srem i8 7, -128
  %c.21 = icmp slt i8 %r.20, 0
  %a.22 = add i8 %r.20, -128
  %v.23 = select i1 %c.21, i8 %a.22, i8 %r.20
  %v.24 = sdiv i8 -128, %a0
  %a.18 = select i1 %v.19, i8 %v.23, i8 %v.24
  %v.25 = select i1 %v.19, i8 %a.18, i8 %v.23
  br label %outer.3

outer.3:
  %merged.7 = phi i8 [ 4, %entry ], [ -2, %latch.5 ]
  %iv.8 = phi i32 [ 0, %entry ], [ %next.16, %latch.5 ]
  %total.9 = phi i8 [ %v.25, %entry ], [ %sum.15, %latch.5 ]
  %s.27 = mul i32 %iv.8, 3
  %v.28 = add i32 %s.27, 3
  %v.29 = zext i32 %v.28 to i64
  %v.30 = getelementptr i8, ptr %a.26, i64 %v.29
  store i8 %merged.7, ptr %v.30, !tbaa !{!{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  br label %loop.4

loop.4:
  %iv.10 = phi i32 [ 0, %outer.3 ], [ %next.13, %loop.4 ]
  %old.11 = phi i8 [ %total.9, %outer.3 ], [ %r.12, %loop.4 ]
  %a.31 = sext i1 true to i8
  %v.33 = load i1, ptr %v.30
  %b.32 = sext i1 %v.33 to i8
  %v.34 = select i1 true, i8 %a.31, i8 %b.32
  %r.12 = add i8 %old.11, %v.34
  %next.13 = add nuw nsw i32 %iv.10, 1
  %more.14 = icmp ne i32 %next.13, 1000
  br i1 %more.14, label %loop.4, label %latch.5

latch.5:
  %sum.15 = phi i8 [ %r.12, %loop.4 ]
  store i8 %sum.15, ptr %v.30
  %next.16 = add nuw nsw i32 %iv.8, 1
  %more.17 = icmp ne i32 %next.16, 256
  br i1 %more.17, label %outer.3, label %exit.6

exit.6:
  store i8 %sum.15, ptr %a.35
  %d.36 = add i32 -1, 8
  %z.37 = call i32 @llvm.ctlz.i32(i32 %d.36, i1 false)
  %s.38 = sub i32 32, %z.37
  %p.39 = shl i32 1, %s.38
  %c.40 = icmp ugt i32 8, 1
  %v.41 = select i1 %c.40, i32 %p.39, i32 1
  %v.42 = icmp sgt i32 %v.41, -1
  %v.43 = uitofp i8 %a.18 to float
  %v.44 = select i1 %v.42, float 0x3810000000000000, float %v.43
  store float %v.44, ptr %v.30
  %v.47 = select i1 %more.14, i1 %more.14, i1 false
  %v.48 = xor i1 %v.47, false
  %a.45 = select i1 %v.48, i8 4, i8 1
  %b.46 = select i1 %v.48, i8 %total.9, i8 1
  %v.49 = ashr i8 %a.45, -2
  store <2 x i8> %v.2, ptr %a.50
  ret i8 %v.49
}

declare i32 @llvm.ctlz.i32(i32, i1)
