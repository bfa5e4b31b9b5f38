; RUN: opt -passes='function(loop(loop-interchange,loop-interchange)),function(loop(loop-interchange)),function(loop-unroll<peeling;O3;upperbound;full-unroll-max=4>,gvn<split-backedge-load-pre;split-backedge-load-pre>,float2int,loop(loop-flatten)),function(sccp),function(instcombine<max-iterations=4;use-loop-info;no-verify-fixpoint>,loop(loop-unroll-full),reassociate,instsimplify,loop-mssa(licm<allowspeculation;allowspeculation;allowspeculation;allowspeculation>),loop-fusion)' -loop-interchange-threshold=-1000 -loop-flatten-cost-threshold=100 -loop-flatten-widen-iv=false -enable-split-backedge-in-load-pre -attributor-annotate-decl-cs -attributor-manifest-internal -attributor-enable-call-site-specific-deduction -S %s

target triple = "aarch64-unknown-linux-gnu"

define ptr @f0(i1 %a0, ptr %a1, ptr noundef writeonly %a.3, i1 %a.22, bfloat %a.23, ptr %a.26, i8 %a.27, i31 %a.51, ptr %a.53) "target-features"="+sve2" {
entry:
  %a.1 = fneg double 0x47EFFFFFE0000000
  %v.2 = call i1 @llvm.is.fpclass.f64(double %a.1, i32 3)
  store i1 %v.2, ptr %a.3
  br label %outer.4

outer.4:
  %iv.8 = phi i8 [ 0, %entry ], [ %next.19, %latch.6 ]
  %a.21 = select i1 %a.22, bfloat 0xR4000, bfloat %a.23
  %v.24 = call reassoc arcp bfloat @llvm.canonicalize.bf16(bfloat %a.21)
  %v.25 = fdiv bfloat 0xR4F00, %v.24
  br label %loop.5

loop.5:
  %iv.9 = phi i8 [ 0, %outer.4 ], [ %next.17, %loop.5 ]
  %a.10 = mul nsw i8 4, %iv.9
  %b.11 = mul nsw i8 %iv.8, 2
  %i.12 = add nsw i8 %a.10, 3
  %j.13 = add nsw i8 7, %b.11
  %p.14 = getelementptr inbounds [100 x i1], ptr %a.26, i8 %i.12, i8 %j.13
  %q.15 = getelementptr inbounds [100 x i1], ptr %a.26, i8 %j.13, i8 %j.13
  %v.16 = load i1, ptr %p.14, !tbaa !{!{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  store i1 %v.16, ptr %q.15
  %next.17 = add nuw nsw i8 %iv.9, 1
  %more.18 = icmp ne i8 %next.17, %a.27
  br i1 %more.18, label %loop.5, label %latch.6

latch.6:
  %next.19 = add nuw nsw i8 %iv.8, 1
  %more.20 = icmp ne i8 %next.19, 10
  br i1 %more.20, label %outer.4, label %exit.7

exit.7:
  %guard.31 = icmp ult i8 0, %a.10
  br i1 %guard.31, label %loop.28, label %exit.30

loop.28:
  %iv.32 = phi i8 [ 0, %exit.7 ], [ %next.33, %loop.28 ]
  %a.35 = call double @llvm.fabs.f64(double %a.1)
  %q.36 = fcmp ule double %a.1, 0.0
  %p.37 = call i1 @llvm.is.fpclass.f64(double %a.1, i32 264)
  %v.38 = or i1 %p.37, %q.36
  %v.39 = icmp sle i1 %p.37, true
  %a.40 = fpext bfloat %v.25 to double
  %v.41 = fcmp nsz ult double %a.40, %a.40
  %v.42 = select i1 %v.38, i1 %v.39, i1 %v.41
  %a.43 = call double @llvm.fabs.f64(double %a.35)
  %q.44 = fcmp olt double %a.43, 0.0
  %p.45 = call i1 @llvm.is.fpclass.f64(double %a.35, i32 1023)
  %v.46 = or i1 %p.45, %q.44
  %s.47 = mul i8 %j.13, %iv.32
  %v.48 = add i8 %s.47, %iv.32
  %v.49 = sext i8 %v.48 to i64
  %v.50 = getelementptr nuw i1, ptr %a.3, i64 %v.49
  store i1 %v.46, ptr %v.50
  %next.33 = add nuw i8 %iv.32, 1
  %more.34 = icmp ne i8 %iv.32, %a.10
  store i1 %v.42, ptr %v.50
  br i1 %more.34, label %loop.28, label %done.29

done.29:
  br label %exit.30

exit.30:
  %v.52 = sitofp i31 %a.51 to double
  store double %v.52, ptr %a.53
  %v.54 = getelementptr { i31, i1 }, ptr %a1, i64 0, i32 1
  ret ptr %v.54
}

declare i1 @llvm.is.fpclass.f64(double, i32)

declare bfloat @llvm.canonicalize.bf16(bfloat)

declare double @llvm.fabs.f64(double)
