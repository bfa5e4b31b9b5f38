; RUN: opt -passes='function(loop(loop-interchange,loop-interchange)),function(loop(loop-interchange)),function(loop-unroll<peeling;O3;upperbound;full-unroll-max=4>,gvn<split-backedge-load-pre;split-backedge-load-pre>,float2int,loop(loop-flatten)),function(sccp),function(instcombine<max-iterations=4;use-loop-info;no-verify-fixpoint>,loop(loop-unroll-full),reassociate,instsimplify,loop-mssa(licm<allowspeculation;allowspeculation;allowspeculation;allowspeculation>),loop-fusion)' -unroll-remainder -unroll-runtime -loop-fusion-dependence-analysis=scev -loop-flatten-cost-threshold=100 -licm-force-thread-model-single -licm-control-flow-hoisting -S %s

target triple = "aarch64-unknown-linux-gnu"

define i1 @f0({ i1, i1 } %a0, double %a.2, i1 %a.13, ptr %a.16, ptr %a.26, ptr %a.30, ptr %a.57, ptr %a.62) "target-features"="+sve2" {
entry:
  %c.1 = fcmp nnan ueq double 4.0, %a.2
  %v.3 = select nnan i1 %c.1, double 4.0, double %a.2
  %a.6 = call reassoc arcp double @llvm.powi.f64.i32(double -2.0, i32 0)
  %v.7 = fdiv reassoc arcp double %a.6, -2.0
  %n.4 = fneg double %v.7
  %n.8 = fneg double %n.4
  %m.9 = fneg double %v.3
  %v.10 = fadd nsz double %m.9, %n.8
  %m.5 = fneg double %v.10
  %v.11 = call double @llvm.fma.f64(double 1.0, double 1.5, double %m.9)
  %v.14 = icmp ugt i1 %c.1, %a.13
  %a.12 = uitofp i1 %v.14 to double
  %v.15 = fptoui double %a.12 to i1
  store i1 %v.15, ptr %a.16
  %v.17 = sext i1 %v.15 to i31
  %a.19 = fsub double 0x7FEFFFFFFFFFFFFF, 0x0010000000000000
  %b.20 = fsub double 0x0010000000000000, 0x3800000000000000
  %v.21 = fmul double %b.20, %a.19
  %a.22 = fmul reassoc nsz double 0x41E0000000000000, %v.11
  %b.23 = fmul reassoc nsz double %a.22, %m.5
  %v.24 = fadd reassoc nsz double 0x3FB999999999999A, %b.23
  %a.18 = call reassoc arcp double @llvm.maxnum.f64(double %v.21, double %v.24)
  %v.25 = call reassoc arcp double @llvm.minnum.f64(double %a.18, double %v.21)
  store double %v.25, ptr %a.26, !noalias !{!{!"scope a", !{!"domain"}}}
  %v.28 = icmp eq i1 true, false
  %a.27 = uitofp i1 %v.28 to double
  %v.29 = fptosi double %a.27 to i1
  store i1 %v.29, ptr %a.30, !noalias !{!{!"scope b", !{!"domain"}}}
  br label %outer.31

outer.31:
  %iv.35 = phi i8 [ 0, %entry ], [ %next.42, %latch.33 ]
  br label %loop.32

loop.32:
  %iv.36 = phi i8 [ 0, %outer.31 ], [ %next.40, %loop.32 ]
  %m.37 = mul nuw i8 16, %iv.35
  %i.38 = add nuw i8 %m.37, %iv.36
  %p.39 = getelementptr inbounds double, ptr %a.26, i8 %i.38
  store double 0x0010000000000000, ptr %p.39
  %next.40 = add nuw i8 %iv.36, 1
  %more.41 = icmp slt i8 %next.40, 16
  br i1 %more.41, label %loop.32, label %latch.33

latch.33:
  %next.42 = add nuw i8 %iv.35, 1
  %more.43 = icmp ne i8 %next.42, -24
  br i1 %more.43, label %outer.31, label %exit.34

exit.34:
  %a.44 = fdiv nnan ninf double %m.5, 0x0010000000000000
  %c.46 = fcmp fast ogt double %v.21, 0.0
  %n.47 = fsub double %v.21, %a.44
  %v.48 = select fast i1 %c.46, double %n.47, double %v.21
  %b.45 = fmul nnan ninf double %a.44, %v.48
  %v.49 = fdiv nnan ninf double %b.45, 2.0
  %a.50 = fdiv fast double 1.0, %v.49
  %v.51 = call i1 @llvm.is.fpclass.f64(double %v.49, i32 1020)
  %a.52 = call double @llvm.fabs.f64(double %b.45)
  %q.53 = fcmp olt double %a.52, -1.0
  %p.54 = fcmp ord double %b.45, 0.0
  %v.55 = select i1 %p.54, i1 %q.53, i1 false
  %v.56 = or i1 %v.55, %v.51
  store i1 %v.56, ptr %a.57
  %a.58 = fdiv fast double 0x3800000000000000, %v.7
  %p.59 = fcmp olt double %a.58, %a.50
  %q.60 = fcmp one double %a.50, 0.0
  %v.61 = and i1 %q.60, %p.59
  %v.63 = getelementptr i31, ptr %a.62, i64 2
  store i31 %v.17, ptr %v.63, !noalias !{!{!"scope a", !{!"domain"}}}
  ret i1 %v.61
}

declare double @llvm.powi.f64.i32(double, i32)

declare double @llvm.fma.f64(double, double, double)

declare double @llvm.maxnum.f64(double, double)

declare double @llvm.minnum.f64(double, double)

declare i1 @llvm.is.fpclass.f64(double, i32)

declare double @llvm.fabs.f64(double)
