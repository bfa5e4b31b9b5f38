; RUN: opt -passes='cgscc(devirt<4>(function<eager-inv;no-rerun>(loop(simple-loop-unswitch<no-nontrivial;trivial>,loop-deletion,loop-unroll-full),sroa<modify-cfg>,vector-combine))),cgscc(devirt<4>(function<eager-inv;no-rerun>(mldst-motion<no-split-footer-bb>,gvn))),cgscc(devirt<4>(function<eager-inv;no-rerun>(sccp,bdce,instcombine<max-iterations=1;no-use-loop-info;no-verify-fixpoint>,jump-threading,correlated-propagation,adce,memcpyopt,dse,move-auto-init,loop-mssa(licm<allowspeculation>),simplifycfg<bonus-inst-threshold=1;no-forward-switch-cond;switch-range-to-icmp;no-switch-to-lookup;keep-loops;hoist-common-insts;sink-common-insts;speculate-blocks;simplify-cond-branch;no-speculate-unpredictables>,instcombine<max-iterations=1;no-use-loop-info;no-verify-fixpoint>),function-attrs)),deadargelim' -unswitch-threshold=500 -simplifycfg-merge-cond-stores-aggressively -switch-to-lookup -phi-node-folding-threshold=20 -enable-knowledge-retention -adce-remove-loops -S %s

target triple = "x86_64-unknown-linux-gnu"

define i8 @f0(ptr %a0, float %a1, i8 %a2, ptr %a3) {
entry:
  %v.1 = getelementptr nuw i8, ptr %a3, i64 0
  %v.2 = load i8, ptr %v.1
  ret i8 %v.2
}

define i8 @f1(ptr %a0, ptr %a1, i8 %a.6, i32 %a.27, float %a.31) {
entry:
  %d.4 = xor i8 %a.6, %a.6
  %a.5 = and i8 %d.4, %a.6
  %v.7 = xor i8 %a.5, %a.6
  %n.1 = xor i8 %v.7, -1
  %a.12 = ashr exact i8 %v.7, %a.5
  %b.13 = ashr i8 %n.1, %a.5
  %v.14 = sub nsw i8 %a.12, %b.13
  %a.8 = lshr exact i8 %v.14, 4
  %b.9 = lshr i8 %v.14, 7
  %c.10 = or i8 %a.8, %b.9
  %d.11 = or i8 %c.10, %v.14
  %v.15 = and i8 %d.11, 1
  %a.2 = or disjoint i8 %n.1, %v.15
  %b.3 = and i8 %v.7, %v.15
  %v.16 = xor i8 %b.3, %a.2
  %v.22 = load i1, ptr %a0, align 2
  br i1 %v.22, label %a.17, label %b.18

a.17:
  call void asm sideeffect "", "i"(i32 1)
  br label %join.19

b.18:
  tail call void asm sideeffect "", "i"(i32 2)
  %a.25 = lshr i32 %a.27, 31
  %t.26 = trunc i32 %a.25 to i8
  %v.28 = lshr exact i8 %t.26, 1
  %a.23 = shl nuw i8 %v.28, %d.11
  %b.24 = shl nuw nsw i8 -1, %d.11
  %v.29 = sub nuw nsw i8 %a.23, %b.24
  %v.30 = xor i8 %v.16, %v.29
  br label %join.19

join.19:
  %merged.20 = phi i8 [ 8, %a.17 ], [ -8, %b.18 ]
  %merged.21 = phi i8 [ %v.15, %a.17 ], [ %v.30, %b.18 ]
  %v.32 = call i8 @f0(ptr %a1, float %a.31, i8 %d.11, ptr %a0)
  %v.33 = getelementptr inbounds nuw i8, ptr %a0, i64 5
  %v.34 = load i8, ptr %v.33, align 2
  call void @use.i8(i8 %merged.20)
  call void @use.i8(i8 %merged.21)
  tail call void @use.i8(i8 %v.32)
  ret i8 %v.34
}

declare void @use.i8(i8)
