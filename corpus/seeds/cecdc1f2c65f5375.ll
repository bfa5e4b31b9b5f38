; RUN: opt -passes='function(separate-const-offset-from-gep,lower-invoke,require<phi-values>),function(bounds-checking,slp-vectorizer,require<demanded-bits>),require<ir-similarity>,function(loop-mssa(loop-idiom),lower-widenable-condition,mem2reg,gvn-hoist,loop-unroll<O3;peeling>,callsite-splitting,loop(loop-interchange)),iroutliner' -slp-min-reg-size=64 -slp-max-reg-size=256 -vector-library=MASSV -unroll-count=2 -unroll-force-peel-count=1 -S %s

target datalayout = "e-p1:16:16-p3:32:32-n16:32"

define i32 @f0(i32 %a0, ptr %a1, i32 %a.3, double %a.8, ptr noalias nocapture nofree %a.10, ptr nocapture readonly nofree %a.19, ptr %a.29, double %a.34, float %a.40) {
entry:
  %a.1 = mul i32 %a.3, %a.3
  %b.2 = mul nsw i32 %a0, %a0
  %v.4 = sub nsw i32 %a.1, %b.2
  %a.5 = call double @llvm.fabs.f64(double %a.8)
  %q.6 = fcmp fast uno double %a.5, 0.0
  %p.7 = call i1 @llvm.is.fpclass.f64(double %a.8, i32 512)
  %v.9 = select i1 %p.7, i1 true, i1 %q.6
  store i1 %v.9, ptr %a.10
  %v.15 = call double @llvm.floor.f64(double %a.8)
  %a.12 = call double @llvm.fabs.f64(double %v.15)
  %q.13 = fcmp fast une double %v.15, 0.0
  %p.14 = call i1 @llvm.is.fpclass.f64(double %v.15, i32 1023)
  %v.16 = select i1 %p.14, i1 %q.13, i1 false
  %d.11 = zext i1 %v.16 to i32
  %v.17 = mul nsw i32 %a.3, -1
  %v.18 = mul i32 %d.11, %v.17
  store i32 %v.18, ptr %a.19
  br label %loop.20

loop.20:
  %merged.24 = phi double [ %a.8, %entry ], [ %merged.24, %loop.20 ]
  %iv.25 = phi i32 [ %v.4, %entry ], [ %next.26, %loop.20 ]
  %v.28 = srem i32 %v.18, 65535
  %v.30 = urem i32 %iv.25, 2
  %v.31 = sext i32 %v.30 to i64
  %v.32 = getelementptr i32, ptr %a.29, i64 %v.31
  store i32 %v.28, ptr %v.32
  %next.26 = add nuw nsw i32 %iv.25, %v.18
  %more.27 = icmp ne i32 %iv.25, %v.4
  br i1 %more.27, label %loop.20, label %done.21

done.21:
  br label %exit.23

dead.22:
  %i.33 = fptosi double %a.34 to i32
  %v.35 = uitofp i32 %i.33 to double
  br label %exit.23

exit.23:
  %a.37 = fpext float %a.40 to double
  %p.38 = fcmp nnan afn reassoc ult double %a.37, 0x7FEFFFFFFFFFFFFF
  %q.39 = fcmp ugt double %merged.24, 0x7FEFFFFFFFFFFFFF
  %v.41 = select i1 %p.38, i1 %q.39, i1 false
  %d.36 = select i1 %v.41, i32 4, i32 1
  %v.42 = mul i32 %d.36, %d.36
  ret i32 %v.42
}

declare double @llvm.fabs.f64(double)

declare i1 @llvm.is.fpclass.f64(double, i32)

declare double @llvm.floor.f64(double)
