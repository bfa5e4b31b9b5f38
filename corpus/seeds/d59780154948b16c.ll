; RUN: opt -passes='function(loop(loop-interchange,loop-interchange)),function(loop(loop-interchange)),function(loop-unroll<peeling;O3;upperbound;full-unroll-max=4>,gvn<split-backedge-load-pre;split-backedge-load-pre>,float2int,loop(loop-flatten)),function(sccp),function(instcombine<max-iterations=4;use-loop-info;no-verify-fixpoint>,loop(loop-unroll-full),reassociate,instsimplify,loop-mssa(licm<allowspeculation;allowspeculation;allowspeculation;allowspeculation>),loop-fusion)' -unroll-remainder -unroll-runtime -loop-fusion-dependence-analysis=scev -loop-flatten-cost-threshold=100 -licm-force-thread-model-single -licm-control-flow-hoisting -S %s

target triple = "aarch64-unknown-linux-gnu"

define double @f0(ptr %a0, i31 %a1, i1 %a2, double %a3, ptr %a.3, bfloat %a.14, i8 %a.40, ptr %a.50, ptr %a.52, ptr %a.54) "target-features"="+sve2" {
entry:
  %a.1 = uitofp i31 %a1 to double
  %v.2 = fptoui double %a.1 to i1
  %v.4 = getelementptr i1, ptr %a.3, i64 3
  store i1 %v.2, ptr %v.4
  %a.5 = fmul fast double %a3, 0xB800000000000000
  %b.6 = fmul fast double %a.5, %a.5
  %v.7 = fsub fast double %b.6, 0xFFEFFFFFFFFFFFFF
  %v.9 = load atomic double, ptr %a0 acquire, align 8, !alias.scope !{!{!"scope a", !{!"domain"}}}
  %a.8 = fdiv reassoc nsz double %v.9, %v.9
  %v.10 = call i1 @llvm.is.fpclass.f64(double %a.8, i32 1)
  %a.12 = frem nsz bfloat %a.14, 0xRBDCD
  %b.13 = fadd nsz bfloat %a.12, %a.14
  %v.15 = fmul nsz bfloat %b.13, %a.12
  %a.11 = call fast bfloat @llvm.maxnum.bf16(bfloat %v.15, bfloat %v.15)
  %v.16 = call fast bfloat @llvm.maxnum.bf16(bfloat %a.11, bfloat %v.15)
  %a.17 = call double @llvm.ceil.f64(double %v.7)
  %b.18 = call double @llvm.fabs.f64(double %a.17)
  %v.19 = fmul double %a.17, %b.18
  %v.20 = getelementptr double, ptr %a.3, i64 4
  store double %v.19, ptr %v.20, !tbaa !{!{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %i.21 = fptosi double %a3 to i1
  %v.22 = uitofp i1 %i.21 to double
  %v.24 = call double @llvm.sin.f64(double 0x3810000000000000)
  %v.25 = call double @llvm.copysign.f64(double 255.0, double %v.22)
  %a.23 = fsub fast double %v.24, %v.25
  %v.26 = fmul fast double 0x7FF0000000000000, %a.23
  store double %v.26, ptr %v.20
  br label %loop.27

loop.27:
  %iv.31 = phi i8 [ 0, %entry ], [ %next.32, %loop.27 ]
  %v.37 = add i8 %iv.31, -2
  %v.38 = sext i8 %v.37 to i64
  %v.39 = getelementptr i31, ptr %a0, i64 %v.38
  store i31 %a1, ptr %v.39
  %next.32 = add nuw i8 %iv.31, 1
  %more.33 = icmp ult i8 %next.32, %a.40
  br i1 %more.33, label %loop.27, label %done.28

done.28:
  br label %loop.29

loop.29:
  %iv.34 = phi i8 [ 0, %done.28 ], [ %next.35, %loop.29 ]
  store i31 %a1, ptr %v.4
  %next.35 = add i8 %iv.34, 1
  %more.36 = icmp ult i8 %next.35, %a.40
  br i1 %more.36, label %loop.29, label %exit.30

exit.30:
  %a.41 = fdiv nsz double 0x3FB999999999999A, %v.19
  %c.44 = fcmp nnan ninf ogt double 10.0, 0x4340000000000000
  %v.45 = select nnan ninf i1 %c.44, double 10.0, double 0x4340000000000000
  %p.42 = fcmp ole double %v.19, %v.45
  %q.43 = fcmp ogt double %v.45, 10.0
  %v.46 = select i1 %p.42, i1 %q.43, i1 false
  %a.47 = call double @llvm.maxnum.f64(double %v.45, double %a.41)
  %v.48 = fcmp nsz oeq double %a.47, 0.0
  %v.49 = icmp ult i1 %v.48, true
  store i1 %v.49, ptr %a.50, !tbaa !{!{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %v.51 = fsub double %v.26, %v.45
  store i1 %v.10, ptr %a.52
  %v.53 = getelementptr i8, ptr %a0, i64 0
  store bfloat %v.16, ptr %v.53, !nontemporal !{i32 1}
  store i1 %v.46, ptr %a.54, !tbaa !{!{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  ret double %v.51
}

declare i1 @llvm.is.fpclass.f64(double, i32)

declare bfloat @llvm.maxnum.bf16(bfloat, bfloat)

declare double @llvm.ceil.f64(double)

declare double @llvm.fabs.f64(double)

declare double @llvm.sin.f64(double)

declare double @llvm.copysign.f64(double, double)

declare double @llvm.maxnum.f64(double, double)
