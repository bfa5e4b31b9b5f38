; RUN: opt -passes='function(loop(loop-interchange,loop-interchange)),function(loop(loop-interchange)),function(loop-unroll<peeling;O3;upperbound;full-unroll-max=4>,gvn<split-backedge-load-pre;split-backedge-load-pre>,float2int,loop(loop-flatten)),function(sccp),function(instcombine<max-iterations=4;use-loop-info;no-verify-fixpoint>,loop(loop-unroll-full),reassociate,instsimplify,loop-mssa(licm<allowspeculation;allowspeculation;allowspeculation;allowspeculation>),loop-fusion)' -loop-interchange-threshold=-1000 -loop-flatten-cost-threshold=100 -loop-flatten-widen-iv=false -enable-split-backedge-in-load-pre -attributor-annotate-decl-cs -attributor-manifest-internal -attributor-enable-call-site-specific-deduction -S %s

target triple = "aarch64-unknown-linux-gnu"

define i1 @f0(i1 %a0, ptr %a.15, ptr %a.17, double %a.25, bfloat %a.35, i32 %a.36, ptr noalias nocapture %a.39, ptr %a.56) willreturn "target-features"="+sve2" {
entry:
  %v.16 = icmp eq ptr %a.15, %a.15
  br label %outer.1

outer.1:
  %iv.5 = phi i8 [ 0, %entry ], [ %next.13, %latch.3 ]
  %total.6 = phi i1 [ %v.16, %entry ], [ %sum.12, %latch.3 ]
  br label %loop.2

loop.2:
  %iv.7 = phi i8 [ 0, %outer.1 ], [ %next.10, %loop.2 ]
  %old.8 = phi i1 [ %total.6, %outer.1 ], [ %r.9, %loop.2 ]
  %r.9 = mul nuw i1 %old.8, false
  %next.10 = add i8 %iv.7, 1
  %more.11 = icmp ne i8 %next.10, 16
  br i1 %more.11, label %loop.2, label %latch.3

latch.3:
  %sum.12 = phi i1 [ %r.9, %loop.2 ]
  %v.18 = sext i8 %iv.7 to i64
  %v.19 = sext i8 %iv.5 to i64
  %v.20 = getelementptr [4 x i1], ptr %a.17, i64 %v.18, i64 %v.19
  store i1 %sum.12, ptr %v.20
  %next.13 = add i8 1, %iv.5
  %more.14 = icmp ne i8 %next.13, 10
  br i1 %more.14, label %outer.1, label %exit.4

exit.4:
  %v.21 = getelementptr inbounds i8, ptr %a.17, i64 6
  store i1 %sum.12, ptr %v.21
  %i.23 = bitcast double %a.25 to i64
  %j.24 = xor i64 %i.23, -9223372036854775808
  %v.26 = bitcast i64 %j.24 to double
  %a.22 = fdiv nsz double 3.0, %v.26
  %v.27 = call i1 @llvm.is.fpclass.f64(double %a.22, i32 960)
  store i1 %v.27, ptr %a.17
  %n.28 = fneg double %a.25
  %m.29 = fneg double -1.0
  %v.30 = fmul reassoc arcp double %n.28, -1.0
  %a.34 = call fast bfloat @llvm.powi.bf16.i32(bfloat %a.35, i32 %a.36)
  %v.37 = fdiv fast bfloat %a.34, %a.35
  %a.31 = call bfloat @llvm.fabs.bf16(bfloat %v.37)
  %q.32 = fcmp une bfloat %a.31, 0xR0000
  %p.33 = fcmp ord bfloat %v.37, 0xR0000
  %v.38 = select i1 %p.33, i1 %q.32, i1 false
  store i1 %v.38, ptr %a.39
  br label %loop.40

loop.40:
  %iv.46 = phi i8 [ 0, %exit.4 ], [ %next.50, %latch.43 ]
  br label %inner.41

inner.41:
  %iv.47 = phi i8 [ %iv.46, %loop.40 ], [ %next.48, %on.42 ]
  %a.52 = fdiv double 0x3800000000000000, 0x7FF0000000000000
  %v.53 = call i1 @llvm.is.fpclass.f64(double %a.52, i32 519)
  br i1 %v.53, label %exit.45, label %on.42

on.42:
  %next.48 = add i8 %iv.47, 1
  %more.49 = icmp eq i8 %next.48, %next.10
  br i1 %more.49, label %inner.41, label %latch.43

latch.43:
  %next.50 = add i8 1, %iv.46
  %more.51 = icmp slt i8 %next.50, %next.10
  br i1 %more.51, label %loop.40, label %done.44

done.44:
  br label %exit.45

exit.45:
  %a.54 = fpext half 0xH4900 to double
  %v.55 = call i1 @llvm.is.fpclass.f64(double %a.54, i32 144)
  store atomic double %v.30, ptr %a.56 seq_cst, align 8
  ret i1 %v.55
}

declare i1 @llvm.is.fpclass.f64(double, i32)

declare bfloat @llvm.powi.bf16.i32(bfloat, i32)

declare bfloat @llvm.fabs.bf16(bfloat)
