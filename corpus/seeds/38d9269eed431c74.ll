; RUN: opt -passes='rpo-function-attrs,recompute-globalsaa,cgscc(function<eager-inv>(float2int)),cgscc(function<eager-inv>(lower-constant-intrinsics,loop(loop-rotate<header-duplication;no-prepare-for-lto>,loop-deletion),loop-distribute,inject-tli-mappings,slp-vectorizer,infer-alignment,loop-load-elim,instcombine<max-iterations=1;no-use-loop-info;no-verify-fixpoint>,simplifycfg<bonus-inst-threshold=1;forward-switch-cond;switch-range-to-icmp;switch-to-lookup;no-keep-loops;hoist-common-insts;sink-common-insts;speculate-blocks;simplify-cond-branch;no-speculate-unpredictables>,loop-vectorize<no-interleave-forced-only;no-vectorize-forced-only>,vector-combine)),cgscc(function<eager-inv>(instcombine<max-iterations=1;no-use-loop-info;no-verify-fixpoint>,sroa<preserve-cfg>)),cgscc(function<eager-inv>(infer-alignment,instcombine<max-iterations=1;no-use-loop-info;no-verify-fixpoint>))' -verify-memoryssa -verify-scev -verify-dom-info -verify-loop-info -verify-analysis-invalidation -verify-assumption-cache -slp-min-reg-size=64 -slp-max-reg-size=1024 -slp-threshold=-99999 -vector-library=SVML -simplifycfg-require-and-preserve-domtree -S %s

define void @f0(ptr %a.3, float %a.39, <vscale x 2 x i64> %a.48, <vscale x 2 x i128> %a.52, ptr %a.57, ptr %a.58) {
entry:
  %v.1 = alloca <vscale x 2 x i64>
  %v.2 = load i1, ptr %v.1
  %v.4 = load i1, ptr %a.3
  %v.5 = load i1, ptr %a.3
  %v.6 = getelementptr nuw i1, ptr %a.3, i64 2
  %v.7 = load i1, ptr %v.6
  %v.8 = getelementptr nuw i8, ptr %a.3, i64 6
  %v.9 = getelementptr i128, ptr %v.8, i64 1
  %v.10 = getelementptr i128, ptr %v.8, i64 2
  %v.11 = getelementptr inbounds i128, ptr %v.8, i64 3
  %v.12 = load i128, ptr %v.8
  %v.13 = load i128, ptr %v.9
  %v.14 = load atomic i128, ptr %v.10 acquire, align 16
  %v.15 = load i128, ptr %v.11
  %a.16 = lshr i128 %v.12, %v.15
  %v.17 = trunc i128 %a.16 to i64
  %a.18 = lshr i128 %v.13, %v.15
  %v.19 = trunc i128 %a.18 to i64
  %a.20 = lshr i128 %v.14, %v.14
  %v.21 = trunc i128 %a.20 to i64
  %a.22 = lshr exact i128 %v.15, %v.13
  %v.23 = trunc nuw i128 %a.22 to i64
  %v.24 = select i1 %v.2, i64 1, i64 %v.17
  %v.25 = select i1 %v.4, i64 -1, i64 %v.19
  %v.26 = select i1 %v.5, i64 5, i64 %v.21
  %v.27 = select i1 %v.7, i64 1, i64 %v.23
  %v.28 = call i64 @llvm.abs.i64(i64 %v.24, i1 false)
  %v.29 = call i64 @llvm.abs.i64(i64 %v.25, i1 false)
  %v.30 = call i64 @llvm.abs.i64(i64 %v.26, i1 false)
  %v.31 = call i64 @llvm.abs.i64(i64 %v.27, i1 false)
  %v.32 = insertelement <4 x i64> poison, i64 %v.28, i32 0
  %v.33 = insertelement <4 x i64> %v.32, i64 %v.29, i32 1
  %v.34 = insertelement <4 x i64> %v.33, i64 %v.30, i32 2
  %v.35 = insertelement <4 x i64> %v.34, i64 %v.31, i32 3
  store <4 x i64> %v.35, ptr %v.1
  %c.38 = fcmp nsz afn one float %a.39, %a.39
  %v.40 = select i1 %c.38, float %a.39, float %a.39
  %a.37 = call nnan float @llvm.maximum.f32(float %v.40, float 0x41E0000000000000)
  %c.41 = fcmp nnan olt float %v.40, -0.0
  %n.42 = frem float %v.40, %a.39
  %v.43 = select nnan i1 %c.41, float %n.42, float %v.40
  %v.44 = call nnan float @llvm.minimum.f32(float %a.37, float %v.43)
  %a.36 = fmul fast float %v.44, %v.43
  %v.45 = fdiv fast float %v.44, %a.36
  %a.46 = uitofp <vscale x 2 x i64> %a.48 to <vscale x 2 x float>
  %a.51 = lshr <vscale x 2 x i128> %a.52, %a.52
  %v.53 = trunc nuw <vscale x 2 x i128> %a.51 to <vscale x 2 x i32>
  %a.49 = sext <vscale x 2 x i32> %v.53 to <vscale x 2 x i64>
  %v.54 = shl nuw nsw <vscale x 2 x i32> %v.53, splat (i32 6)
  %b.50 = sext <vscale x 2 x i32> %v.54 to <vscale x 2 x i64>
  %v.55 = or disjoint <vscale x 2 x i64> %a.49, %b.50
  %b.47 = uitofp <vscale x 2 x i64> %v.55 to <vscale x 2 x float>
  %v.56 = fmul fast <vscale x 2 x float> %a.46, splat (float 4.0)
  call void @use.f32(float %v.45)
  store <vscale x 2 x float> %b.47, ptr %a.57
  store <vscale x 2 x float> %v.56, ptr %a.58
  ret void
}

declare i64 @llvm.abs.i64(i64, i1)

declare float @llvm.maximum.f32(float, float)

declare float @llvm.minimum.f32(float, float)

declare void @use.f32(float)
