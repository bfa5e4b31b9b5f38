; RUN: opt -passes='debugify,cgscc(devirt<2>(function(sroa<modify-cfg>)),function(instsimplify,move-auto-init)),cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify)),debugify,partial-inliner,function(loop(loop-bound-split)),cgscc(function(loop-unroll<upperbound>)),cgscc(function(loop-mssa(loop-deletion))),mergefunc,cgscc(devirt<2>(function(alignment-from-assumptions)),function(loop(simple-loop-unswitch<nontrivial;nontrivial>,loop-deletion))),mergefunc,strip-debug-declare,ipsccp<func-spec>,cgscc(function(dfa-jump-threading)),cgscc(function(irce,newgvn,loop-unroll<profile-peeling;O2;full-unroll-max=4>)),thinlto-pre-link<O3>,default<O2>' -unroll-allow-partial -irce-skip-profitability-checks -simple-loop-unswitch-guards -enable-nontrivial-unswitch -verify-predicateinfo -dfa-early-exit-heuristic=false -dfa-cost-threshold=1000 -enable-double-float-shrink -enable-knowledge-retention -force-specialization -funcspec-for-literal-constant -enable-newgvn -S %s

target triple = "riscv64-unknown-linux-gnu"

define i8 @f0(i8 %a0, ptr writeonly nofree %a1, ptr %a.5, ptr %a.19, i8 %a.20, ptr align 4 noalias %a.54) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %l.1 = icmp ugt i8 %a0, 16
  %a.2 = select i1 %l.1, i8 %a0, i8 16
  %h.3 = icmp ugt i8 %a0, 8
  %v.4 = select i1 %h.3, i8 %a.2, i8 8
  store i8 %v.4, ptr %a.5, !noalias !{!{!"scope a", !{!"domain"}}}
  br label %outer.6

outer.6:
  %iv.10 = phi i32 [ 0, %entry ], [ %next.17, %latch.8 ]
  br label %loop.7

loop.7:
  %iv.11 = phi i32 [ 0, %outer.6 ], [ %next.15, %loop.7 ]
  %m.12 = mul nsw i32 %iv.10, 32
  %i.13 = add nsw i32 %m.12, %iv.11
  %p.14 = getelementptr inbounds i8, ptr %a.19, i32 %i.13
  store i8 %a.20, ptr %p.14
  %next.15 = add nsw i32 %iv.11, 1
  %more.16 = icmp slt i32 %next.15, 32
  br i1 %more.16, label %loop.7, label %latch.8

latch.8:
  %next.17 = add nsw i32 1, %iv.10
  %more.18 = icmp ne i32 %next.17, 10
  br i1 %more.18, label %outer.6, label %exit.9

exit.9:
  %v.21 = getelementptr i8, ptr %a1, i64 1
  store i8 0, ptr %v.21, !nontemporal !{i32 1}
  %v.23 = load i1, ptr %v.21
  %v.24 = select i1 %v.23, i1 true, i1 false
  %a.22 = select i1 %v.24, i8 %a.20, i8 %v.4
  %v.25 = getelementptr i1, ptr %a.19, i64 2
  %v.26 = load i1, ptr %v.25
  %v.30 = sub i8 0, %a.20
  %c.27 = icmp sgt i8 %v.30, 0
  %a.28 = udiv i8 %v.30, %v.30
  %b.29 = urem i8 %v.30, %v.30
  %v.31 = select i1 %c.27, i8 0, i8 0
  %v.32 = select i1 %v.26, i8 %a.22, i8 %v.31
  %a.35 = xor i8 %v.32, -1
  %b.36 = xor i8 -1, %v.4
  %c.37 = call i8 @llvm.umax.i8(i8 %a.35, i8 %v.32)
  %v.38 = sub i8 %c.37, %v.32
  %c.33 = icmp ne i8 16, %v.38
  %l.39 = icmp ult i8 %v.4, %a.20
  %e.40 = icmp eq i8 %v.4, %a.20
  %a.41 = select i1 %l.39, i8 -1, i8 1
  %t.42 = select i1 %e.40, i8 0, i8 %a.41
  %c.43 = icmp ne i8 %t.42, -1
  %v.44 = select i1 %c.43, i8 %t.42, i8 %v.38
  %a.34 = lshr i8 %v.44, 16
  %v.45 = select i1 %c.33, i8 %v.44, i8 %v.44
  %v.51 = trunc i128 -1 to i8
  %o.47 = add i8 4, %v.51
  %i.48 = icmp ult i8 %o.47, 8
  %l.49 = icmp slt i8 %v.51, 4
  %e.50 = select i1 %l.49, i8 3, i8 %v.45
  %v.52 = select i1 %i.48, i8 %v.51, i8 %e.50
  %a.46 = call i8 @llvm.umax.i8(i8 %v.32, i8 %v.52)
  %v.53 = call i8 @llvm.smin.i8(i8 %a.46, i8 %v.32)
  store i8 %v.53, ptr %a.54
  ret i8 %v.53
}

declare i8 @llvm.umax.i8(i8, i8)

declare i8 @llvm.smin.i8(i8, i8)
