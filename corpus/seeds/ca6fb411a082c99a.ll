; RUN: opt -passes='deadargelim,cgscc(function(mldst-motion,loop(loop-unroll-full),instcombine<no-verify-fixpoint>,instcombine<no-verify-fixpoint>)),ipsccp<func-spec;func-spec>,cgscc(function(instcombine<no-verify-fixpoint>,instcombine<use-loop-info;max-iterations=2;no-verify-fixpoint>))' -unroll-count=3 -unroll-allow-loop-nests-peeling -enable-knowledge-retention -enable-double-float-shrink -S %s

define i64 @f0(i64 %a0, float %a.5, ptr %a.13, half %a.16, ptr %a.18, ptr %a.65, ptr %a.66) {
entry:
  %a.1 = fmul fast float %a.5, %a.5
  %b.2 = fmul fast float 2.0, %a.5
  %n.6 = fneg fast float %a.5
  %m.7 = fneg float %n.6
  %v.8 = fadd reassoc nsz float %n.6, %m.7
  %c.3 = fadd fast float %b.2, %v.8
  %d.4 = fmul fast float %c.3, %v.8
  %v.9 = fadd fast float %a.1, %d.4
  %a.10 = sitofp i64 %a0 to float
  %v.11 = fptosi float %a.10 to i32
  %v.12 = or i32 %v.11, -2
  %v.14 = getelementptr inbounds i32, ptr %a.13, i64 2
  store i32 %v.12, ptr %v.14
  %a.15 = fpext half %a.16 to float
  %v.17 = call i1 @llvm.is.fpclass.f32(float %d.4, i32 504)
  %v.19 = getelementptr inbounds float, ptr %a.18, i64 1
  %v.20 = getelementptr inbounds float, ptr %v.19, i64 1
  %v.21 = getelementptr float, ptr %v.19, i64 2
  %v.22 = getelementptr inbounds nuw float, ptr %v.19, i64 3
  %v.23 = getelementptr nuw float, ptr %v.19, i64 4
  %v.24 = getelementptr inbounds float, ptr %v.19, i64 5
  %v.25 = load float, ptr %v.19
  %v.26 = load float, ptr %v.20
  %v.27 = load float, ptr %v.21
  %v.28 = load atomic float, ptr %v.22 unordered, align 4
  %v.29 = load float, ptr %v.23
  %v.30 = load float, ptr %v.24
  %v.31 = getelementptr float, ptr %a.13, i64 8
  %v.32 = getelementptr float, ptr %v.31, i64 1
  %v.33 = getelementptr float, ptr %v.31, i64 2
  %v.34 = getelementptr nuw float, ptr %v.31, i64 3
  %v.35 = getelementptr float, ptr %v.31, i64 4
  %v.36 = getelementptr nuw float, ptr %v.31, i64 5
  %v.37 = load float, ptr %v.31
  %v.38 = load float, ptr %v.32
  %v.39 = load float, ptr %v.33
  %v.40 = load float, ptr %v.34
  %v.41 = load float, ptr %v.35
  %v.42 = load atomic float, ptr %v.36 seq_cst, align 4
  %c.43 = fcmp uno float %v.25, %v.37
  %v.44 = select i1 %c.43, float %v.25, float %v.37
  %c.45 = fcmp uno float %v.26, %v.38
  %v.46 = select i1 %c.45, float %v.26, float %v.38
  %c.47 = fcmp uno float %v.27, %v.39
  %v.48 = select i1 %c.47, float %v.27, float %v.39
  %c.49 = fcmp fast uno float %v.28, %v.40
  %v.50 = select fast i1 %c.49, float %v.28, float %v.40
  %c.51 = fcmp fast uno float %v.29, %v.41
  %v.52 = select fast i1 %c.51, float %v.29, float %v.41
  %c.53 = fcmp uno float %v.30, %v.42
  %v.54 = select nnan ninf nsz contract afn reassoc i1 %c.53, float %v.30, float %v.42
  %v.55 = getelementptr float, ptr %v.31, i64 -1
  %v.56 = getelementptr float, ptr %v.31, i64 -2
  %v.57 = getelementptr nuw float, ptr %v.31, i64 -3
  %v.58 = getelementptr float, ptr %v.31, i64 -4
  %v.59 = getelementptr float, ptr %v.31, i64 -5
  store float %v.44, ptr %v.31
  store float %v.54, ptr %v.55
  store float %v.48, ptr %v.56
  store atomic float %v.50, ptr %v.57 monotonic, align 4
  store atomic float %v.52, ptr %v.58 release, align 4
  store float %v.54, ptr %v.59
  %v.62 = select i1 %c.47, i32 %v.12, i32 2147483647
  %a.60 = sext i32 %v.62 to i64
  %b.61 = sext i32 %v.12 to i64
  %v.63 = sub i64 %a.60, %b.61
  %v.64 = getelementptr i8, ptr %a.18, i64 1
  store float %v.9, ptr %v.64
  store float %a.15, ptr %v.36
  store i1 %v.17, ptr %a.65
  store atomic float %v.46, ptr %a.66 unordered, align 4
  ret i64 %v.63
}

declare i1 @llvm.is.fpclass.f32(float, i32)
