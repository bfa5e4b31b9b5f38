; RUN: opt -passes='rpo-function-attrs,recompute-globalsaa,cgscc(function<eager-inv>(float2int)),cgscc(function<eager-inv>(lower-constant-intrinsics,loop(loop-rotate<header-duplication;no-prepare-for-lto>,loop-deletion),loop-distribute,inject-tli-mappings,slp-vectorizer,infer-alignment,loop-load-elim,instcombine<max-iterations=1;no-use-loop-info;no-verify-fixpoint>,simplifycfg<bonus-inst-threshold=1;forward-switch-cond;switch-range-to-icmp;switch-to-lookup;no-keep-loops;hoist-common-insts;sink-common-insts;speculate-blocks;simplify-cond-branch;no-speculate-unpredictables>,loop-vectorize<no-interleave-forced-only;no-vectorize-forced-only>,vector-combine)),cgscc(function<eager-inv>(instcombine<max-iterations=1;no-use-loop-info;no-verify-fixpoint>,sroa<preserve-cfg>)),cgscc(function<eager-inv>(infer-alignment,instcombine<max-iterations=1;no-use-loop-info;no-verify-fixpoint>))' -enable-interleaved-mem-accesses -slp-min-tree-size=1 -vector-library=SVML -sink-common-insts -phi-node-folding-threshold=20 -enable-double-float-shrink -S %s

target datalayout = "E-n32:64"

define void @f0(i64 %a0, <8 x i32> %a.1, <8 x i32> %a.2, ptr %a.57, ptr %a.58, ptr %a.61, ptr %a.62, ptr %a.63, ptr %a.64, ptr %a.65, ptr %a.66) {
entry:
  %v.3 = extractelement <8 x i32> %a.1, i32 0
  %v.4 = extractelement <8 x i32> %a.2, i32 1
  %v.5 = extractelement <8 x i32> %a.1, i32 2
  %v.6 = extractelement <8 x i32> %a.2, i32 -3
  %v.7 = extractelement <8 x i32> %a.1, i32 4
  %v.8 = extractelement <8 x i32> %a.2, i32 5
  %v.9 = extractelement <8 x i32> %a.1, i32 6
  %v.10 = extractelement <8 x i32> %a.2, i32 7
  %a.11 = uitofp nneg i32 %v.3 to float
  %b.12 = uitofp nneg i32 %v.3 to float
  %c.13 = fmul fast float %a.11, 2.0
  %v.14 = fptoui float %c.13 to i64
  %a.15 = uitofp i32 %v.4 to float
  %b.16 = uitofp nneg i32 %v.4 to float
  %c.17 = fmul fast float %a.15, 2.0
  %v.18 = fptosi float %c.17 to i64
  %a.19 = uitofp i32 %v.5 to float
  %b.20 = uitofp i32 %v.5 to float
  %c.21 = fmul float %a.19, 2.0
  %v.22 = fptoui float %c.21 to i64
  %a.23 = uitofp i32 %v.6 to float
  %b.24 = uitofp i32 %v.6 to float
  %c.25 = fmul float %a.23, 2.0
  %v.26 = fptosi float %c.25 to i64
  %a.27 = uitofp i32 %v.7 to float
  %b.28 = uitofp i32 %v.7 to float
  %c.29 = fmul ninf arcp afn float %a.27, 2.0
  %v.30 = fptoui float %c.29 to i64
  %a.31 = uitofp i32 %v.8 to float
  %b.32 = uitofp i32 %v.8 to float
  %c.33 = fmul float %a.31, 2.0
  %v.34 = fptosi float %c.33 to i64
  %a.35 = uitofp i32 %v.9 to float
  %b.36 = uitofp i32 %v.9 to float
  %c.37 = fmul nnan nsz contract afn float %a.35, 2.0
  %v.38 = fptoui float %c.37 to i64
  %a.39 = uitofp i32 %v.10 to float
  %b.40 = uitofp i32 %v.10 to float
  %c.41 = fmul float %a.39, 2.0
  %v.42 = fptosi float %c.41 to i64
  %c.43 = icmp ult i64 %v.14, %v.18
  %v.44 = select i1 %c.43, i64 %v.14, i64 %v.18
  %c.45 = icmp ult i64 %v.44, %v.22
  %v.46 = select i1 %c.45, i64 %v.44, i64 %v.22
  %c.47 = icmp ult i64 %v.46, %v.26
  %v.48 = select i1 %c.47, i64 %v.46, i64 %v.26
  %c.49 = icmp ult i64 %v.48, %v.30
  %v.50 = select i1 %c.49, i64 %v.48, i64 %v.30
  %c.51 = icmp ult i64 %v.50, %v.42
  %v.52 = select i1 %c.51, i64 %v.50, i64 %v.42
  %c.53 = icmp ult i64 %v.52, %v.38
  %v.54 = select i1 %c.53, i64 %v.52, i64 %v.38
  %c.55 = icmp ult i64 %v.54, %v.42
  %v.56 = select i1 %c.55, i64 %v.54, i64 %v.42
  store i64 %v.56, ptr %a.57
  %v.59 = getelementptr nuw i64, ptr %a.58, i64 3
  store i64 %v.30, ptr %v.59
  %v.60 = getelementptr float, ptr %a.58, i64 4
  store float %b.12, ptr %v.60
  store float %b.16, ptr %a.61
  store atomic float %b.20, ptr %a.62 seq_cst, align 4
  store atomic float %b.24, ptr %a.63 seq_cst, align 4
  store float %b.28, ptr %a.64
  call void @use.f32(float %b.32)
  store i64 %v.34, ptr %a.65
  store atomic float %b.36, ptr %a.58 seq_cst, align 4
  store atomic float %b.40, ptr %a.66 monotonic, align 4
  ret void
}

declare void @use.f32(float)
