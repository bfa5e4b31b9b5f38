; RUN: opt -passes='function(loop(loop-interchange,loop-interchange)),function(loop(loop-interchange)),function(loop-unroll<peeling;O3;upperbound;full-unroll-max=4>,gvn<split-backedge-load-pre;split-backedge-load-pre>,float2int,loop(loop-flatten)),function(sccp),function(instcombine<max-iterations=4;use-loop-info;no-verify-fixpoint>,loop(loop-unroll-full),reassociate,instsimplify,loop-mssa(licm<allowspeculation;allowspeculation;allowspeculation;allowspeculation>),loop-fusion)' -unroll-remainder -unroll-runtime -loop-fusion-dependence-analysis=scev -loop-flatten-cost-threshold=100 -licm-force-thread-model-single -licm-control-flow-hoisting -S %s

target triple = "aarch64-unknown-linux-gnu"

define double @f0(i1 %a0, ptr %a1, i1 %a2, half %a.4, ptr %a.7, bfloat %a.16, i31 %a.30, i8 %a.62) "target-features"="+sve2" {
entry:
  %i.2 = bitcast half %a.4 to i16
  %c.3 = icmp slt i16 %i.2, 0
  %v.5 = select i1 %c.3, half 0xHC000, half 0xH4000
  %a.1 = fpext half %v.5 to double
  %v.6 = call i1 @llvm.is.fpclass.f64(double %a.1, i32 504)
  %v.8 = getelementptr i1, ptr %a.7, i64 6
  store i1 %v.6, ptr %v.8
  %i.12 = bitcast double %a.1 to i64
  %c.13 = icmp slt i64 %i.12, 0
  %v.14 = select i1 %c.13, double -2.0, double 2.0
  %a.9 = fneg double %v.14
  %p.10 = fcmp une double %v.14, %a.9
  %q.11 = fcmp uno double %a.9, %a.9
  %v.15 = and i1 %p.10, %q.11
  %v.17 = call bfloat @llvm.copysign.bf16(bfloat %a.16, bfloat 0xR4780)
  br label %loop.18

loop.18:
  %iv.24 = phi i8 [ 0, %entry ], [ %next.28, %latch.21 ]
  br label %inner.19

inner.19:
  %iv.25 = phi i8 [ 0, %loop.18 ], [ %next.26, %on.20 ]
  %v.31 = select i1 %v.15, i31 3, i31 %a.30
  %v.32 = call i31 @llvm.llrint.i31.bf16(bfloat 0xR4780)
  %v.33 = icmp eq i31 %v.31, %v.32
  br label %outer.34

outer.34:
  %iv.38 = phi i8 [ 0, %inner.19 ], [ %next.50, %latch.36 ]
  %a.52 = uitofp i1 %v.33 to bfloat
  %p.53 = fcmp ole bfloat %a.52, %v.17
  %q.54 = fcmp ule bfloat %v.17, 0xR0000
  %v.55 = or i1 %p.53, %q.54
  br label %loop.35

loop.35:
  %merged.39 = phi i1 [ %v.55, %outer.34 ], [ %v.57, %loop.35 ]
  %iv.40 = phi i8 [ 1, %outer.34 ], [ %next.48, %loop.35 ]
  %a.41 = mul nsw i8 %iv.40, 1
  %b.42 = mul nsw i8 %iv.40, 1
  %i.43 = add nsw i8 %a.41, %iv.38
  %j.44 = add nsw i8 %b.42, %iv.40
  %p.45 = getelementptr inbounds [100 x i1], ptr %a1, i8 %i.43, i8 %j.44
  %q.46 = getelementptr inbounds [100 x i1], ptr %a1, i8 %j.44, i8 %j.44
  %v.47 = load i1, ptr %p.45
  store i1 %v.47, ptr %q.46, !tbaa !{!{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %next.48 = add nsw i8 %iv.40, 1
  %more.49 = icmp ult i8 %next.48, 64
  %a.56 = fpext bfloat %v.17 to double
  %v.57 = fcmp reassoc nsz one double %a.56, %a.1
  br i1 %more.49, label %loop.35, label %latch.36

latch.36:
  %next.50 = add nsw i8 %iv.38, 1
  %more.51 = icmp slt i8 %next.50, 100
  br i1 %more.51, label %outer.34, label %exit.37

exit.37:
  %a.58 = call double @llvm.fabs.f64(double %a.9)
  %q.59 = fcmp uno double %a.58, -1.0
  %p.60 = call i1 @llvm.is.fpclass.f64(double %a.9, i32 504)
  %v.61 = and i1 %p.60, %q.59
  br i1 %v.61, label %latch.21, label %on.20

on.20:
  %next.26 = add i8 %iv.25, 1
  %more.27 = icmp sge i8 %next.26, %a.62
  br i1 %more.27, label %inner.19, label %latch.21

latch.21:
  %next.28 = add i8 %iv.24, %a.62
  %more.29 = icmp ne i8 %next.28, %a.62
  br i1 %more.29, label %loop.18, label %done.22

done.22:
  br label %exit.23

exit.23:
  store i1 %merged.39, ptr %a1
  ret double %a.9
}

declare i1 @llvm.is.fpclass.f64(double, i32)

declare bfloat @llvm.copysign.bf16(bfloat, bfloat)

declare i31 @llvm.llrint.i31.bf16(bfloat)

declare double @llvm.fabs.f64(double)
