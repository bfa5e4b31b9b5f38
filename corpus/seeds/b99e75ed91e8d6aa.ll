; RUN: opt -passes='function(bounds-checking),function(slp-vectorizer,loop(loop-flatten)),function(instcombine<max-iterations=2;use-loop-info;no-verify-fixpoint>,slp-vectorizer,slp-vectorizer),function(make-guards-explicit)' -verify-memoryssa -verify-scev -verify-loop-info -vector-library=sleefgnuabi -loop-flatten-cost-threshold=100 -S %s

target datalayout = "e-i64:64-n32:64-ni:1"

define i8 @f0(i8 %a0, float %a1, float %a2, double %a.2, ptr %a.4, i1 %a.7, i64 %a.14, ptr %a.31, ptr %a.36) {
entry:
  %r.1 = tail call reassoc nsz double @fabs(double %a.2) memory(none)
  %v.5 = getelementptr inbounds float, ptr %a.4, i64 2
  %v.6 = load float, ptr %v.5
  %r.3 = call fast float @remainderf(float %v.6, float %a2)
  call void @llvm.assume(i1 %a.7)
  %a.8 = fpext float %r.3 to double
  %b.9 = call nnan double @asin(double %a.8)
  %r.10 = fptrunc double %b.9 to float
  %v.13 = select i1 %a.7, i1 true, i1 %a.7
  %v.15 = bitcast i64 %a.14 to double
  %v.16 = select fast i1 %v.13, double %v.15, double 2.0
  %a.11 = call fast double @pow(double %a.8, double %v.16)
  %r.12 = call fast double @log2(double %a.11)
  %a.17 = call fast double @pow(double %b.9, double %r.12)
  %r.18 = call fast double @sqrt(double %a.17)
  %v.19 = sitofp i8 %a0 to float
  %r.20 = tail call nnan ninf double @cbrt(double %r.18)
  %v.22 = icmp sle ptr %a.4, %a.4
  %v.23 = getelementptr float, ptr %a.4, i64 5
  %v.24 = load float, ptr %v.23
  %v.25 = select fast i1 %v.22, float %v.24, float %v.19
  %r.21 = call reassoc arcp float @fmaxf(float %v.25, float %v.19) memory(none)
  %r.26 = call nnan double @logb(double %r.20) memory(none)
  %v.27 = getelementptr float, ptr %a.4, i64 1
  %v.28 = load atomic float, ptr %v.27 monotonic, align 4
  %v.29 = select nnan nsz reassoc i1 %a.7, float -0.5, float %v.28
  %v.30 = fcmp ninf nsz contract ogt float %v.6, %v.29
  %v.32 = getelementptr i1, ptr %a.31, i64 4
  %v.33 = load i1, ptr %v.32
  %v.34 = zext i1 %v.33 to i8
  %v.35 = getelementptr double, ptr %a.31, i64 3
  store double %r.1, ptr %v.35
  store float %r.10, ptr %a.36
  store float %r.21, ptr %a.31
  %v.37 = getelementptr nuw double, ptr %a.31, i64 4
  store double %r.26, ptr %v.37
  %v.38 = getelementptr inbounds i1, ptr %a.31, i64 6
  store i1 %v.30, ptr %v.38
  ret i8 %v.34
}

declare double @fabs(double)

declare float @remainderf(float, float)

declare void @llvm.assume(i1)

declare double @asin(double)

declare double @pow(double, double)

declare double @log2(double)

declare double @sqrt(double)

declare double @cbrt(double)

declare float @fmaxf(float, float)

declare double @logb(double)
