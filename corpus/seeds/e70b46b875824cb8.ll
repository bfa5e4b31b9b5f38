; RUN: opt -passes='cgscc(devirt<4>(function<eager-inv;no-rerun>(gvn,sccp,bdce,instcombine<max-iterations=1;no-use-loop-info;no-verify-fixpoint>,jump-threading,correlated-propagation,adce,memcpyopt,dse))),cgscc(devirt<4>(function<eager-inv;no-rerun>(move-auto-init,loop-mssa(licm<allowspeculation>),simplifycfg<bonus-inst-threshold=1;no-forward-switch-cond;switch-range-to-icmp;no-switch-to-lookup;keep-loops;hoist-common-insts;sink-common-insts;speculate-blocks;simplify-cond-branch;no-speculate-unpredictables>,instcombine<max-iterations=1;no-use-loop-info;no-verify-fixpoint>))),cgscc(devirt<4>(function-attrs)),deadargelim,globalopt,globaldce,elim-avail-extern,rpo-function-attrs,recompute-globalsaa,function<eager-inv>(float2int)' -licm-control-flow-hoisting -licm-mssa-optimization-cap=0 -licm-force-thread-model-single -gvn-add-phi-translation -jump-threading-threshold=100 -jump-threading-across-loop-headers -simplifycfg-merge-cond-stores-aggressively -simplifycfg-require-and-preserve-domtree -hoist-common-insts -enable-knowledge-retention -adce-remove-loops -S %s

target triple = "nvptx64-nvidia-cuda"

@llvm.used = appending global [1 x ptr] [ptr @f0], section "llvm.metadata"

define internal i64 @f0(i64 %a0, i64 %a1, i64 %a2, i64 noundef %a3) {
entry:
  %c.1 = icmp slt i64 %a3, 0
  %a.2 = and i64 65535, %a3
  %b.3 = or i64 %a3, 65535
  %v.4 = select i1 %c.1, i64 %a.2, i64 %b.3
  ret i64 %v.4
}

define i16 @f1(ptr %a0, i64 noundef %a1, ptr nonnull %a.4, ptr %a.8, i16 %a.10) {
entry:
  %p.3 = getelementptr i1, ptr %a.4, i64 2
  %v.5 = load i1, ptr %p.3
  br i1 %v.5, label %then.1, label %join.2

then.1:
  %a.6 = call i64 @llvm.umax.i64(i64 %a1, i64 %a1)
  %v.7 = call i64 @llvm.smin.i64(i64 %a.6, i64 %a1)
  store i64 %v.7, ptr %a.8
  br label %join.2

join.2:
  %v.9 = call i64 @f0(i64 %a1, i64 3, i64 -1, i64 %a1)
  %v.11 = freeze i16 %a.10
  store i64 %v.9, ptr %a0
  ret i16 %v.11
}

declare i64 @llvm.umax.i64(i64, i64)

declare i64 @llvm.smin.i64(i64, i64)
