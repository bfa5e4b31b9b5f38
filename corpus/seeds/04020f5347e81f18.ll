; RUN: opt -passes='function(loop(loop-interchange,loop-interchange)),function(loop(loop-interchange)),function(loop-unroll<peeling;O3;upperbound;full-unroll-max=4>,gvn<split-backedge-load-pre;split-backedge-load-pre>,float2int,loop(loop-flatten)),function(sccp),function(instcombine<max-iterations=4;use-loop-info;no-verify-fixpoint>,loop(loop-unroll-full),reassociate,instsimplify,loop-mssa(licm<allowspeculation;allowspeculation;allowspeculation;allowspeculation>),loop-fusion)' -loop-interchange-threshold=-1000 -loop-flatten-cost-threshold=100 -loop-flatten-widen-iv=false -enable-split-backedge-in-load-pre -attributor-annotate-decl-cs -attributor-manifest-internal -attributor-enable-call-site-specific-deduction -S %s

target triple = "aarch64-unknown-linux-gnu"

define ptr @f0(ptr %a0, i1 %a1, bfloat %a.13, i8 %a.18, double %a.22, double %a.23, ptr %a.28, ptr %a.54) "target-features"="+sve2" {
entry:
  br label %loop.1

loop.1:
  %iv.5 = phi i8 [ 0, %entry ], [ %next.6, %loop.1 ]
  %a.12 = fdiv nnan bfloat %a.13, 0xR4120
  %v.14 = call i1 @llvm.is.fpclass.bf16(bfloat %a.13, i32 144)
  %v.15 = add i8 %iv.5, 10
  %v.16 = sext i8 %v.15 to i64
  %v.17 = getelementptr i1, ptr %a0, i64 %v.16
  store i1 %v.14, ptr %v.17
  %next.6 = add nsw i8 %iv.5, 1
  %more.7 = icmp slt i8 %next.6, %a.18
  br i1 %more.7, label %loop.1, label %done.2

done.2:
  %a.19 = frem reassoc nsz double %a.22, %a.23
  %p.20 = fcmp ule double %a.22, %a.23
  %q.21 = fcmp olt double %a.23, 0x7FF8000000000000
  %v.24 = select i1 %p.20, i1 %q.21, i1 false
  br label %loop.3

loop.3:
  %merged.8 = phi i1 [ %v.24, %done.2 ], [ %merged.8, %loop.3 ]
  %iv.9 = phi i8 [ 0, %done.2 ], [ %next.10, %loop.3 ]
  %v.25 = icmp slt i8 %next.6, %a.18
  %a.26 = call double @llvm.copysign.f64(double 0.0, double %a.23)
  %v.27 = fcmp fast ugt double %a.26, %a.26
  %v.29 = add i8 %iv.9, 5
  %v.30 = sext i8 %v.29 to i64
  %v.31 = zext i8 %iv.9 to i64
  %v.32 = getelementptr [4 x i1], ptr %a.28, i64 %v.30, i64 %v.31
  store i1 %v.27, ptr %v.32
  %next.10 = add nsw i8 1, %iv.9
  %more.11 = icmp slt i8 %next.10, %a.18
  br i1 %more.11, label %loop.3, label %exit.4

exit.4:
  %guard.41 = icmp slt i8 0, %iv.9
  br i1 %guard.41, label %before.33, label %between.36

before.33:
  br label %loop.34

loop.34:
  %iv.42 = phi i8 [ 0, %before.33 ], [ %next.43, %loop.34 ]
  %a.48 = fdiv nnan double 2.0, %a.22
  %v.49 = call i1 @llvm.is.fpclass.f64(double 2.0, i32 1023)
  %v.50 = mul nuw i8 %iv.42, %next.10
  %v.51 = sext i8 %v.50 to i64
  %v.52 = getelementptr nuw i1, ptr %a0, i64 %v.51
  store i1 %v.49, ptr %v.52
  %next.43 = add nsw i8 %iv.42, 1
  %more.44 = icmp slt i8 %next.43, %iv.9
  store atomic double %a.48, ptr %v.32 monotonic, align 8
  br i1 %more.44, label %loop.34, label %after.35

after.35:
  br label %between.36

between.36:
  br i1 %guard.41, label %done.37, label %exit.40

done.37:
  br label %loop.38

loop.38:
  %iv.45 = phi i8 [ 0, %done.37 ], [ %next.46, %loop.38 ]
  store i1 %v.27, ptr %v.17
  %next.46 = add nsw i8 %iv.45, 1
  %more.47 = icmp slt i8 %next.46, %iv.9
  br i1 %more.47, label %loop.38, label %last.39

last.39:
  br label %exit.40

exit.40:
  %v.53 = select i1 %v.25, ptr %v.32, ptr %v.17
  store double %a.19, ptr %a.54
  ret ptr %v.53
}

declare i1 @llvm.is.fpclass.bf16(bfloat, i32)

declare double @llvm.copysign.f64(double, double)

declare i1 @llvm.is.fpclass.f64(double, i32)
