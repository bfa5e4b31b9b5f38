; RUN: opt -passes='function(loop(loop-interchange,loop-interchange)),function(loop(loop-interchange)),function(loop-unroll<peeling;O3;upperbound;full-unroll-max=4>,gvn<split-backedge-load-pre;split-backedge-load-pre>,float2int,loop(loop-flatten)),function(sccp),function(instcombine<max-iterations=4;use-loop-info;no-verify-fixpoint>,loop(loop-unroll-full),reassociate,instsimplify,loop-mssa(licm<allowspeculation;allowspeculation;allowspeculation;allowspeculation>),loop-fusion)' -unroll-remainder -unroll-runtime -loop-fusion-dependence-analysis=scev -loop-flatten-cost-threshold=100 -licm-force-thread-model-single -licm-control-flow-hoisting -S %s

target triple = "aarch64-unknown-linux-gnu"

define void @f0(bfloat %a.19, ptr %a.21, ptr %a.25, i8 %a.30, double %a.39, ptr %a.51) "target-features"="+sve2" {
entry:
  %guard.9 = icmp slt i8 0, 10
  br i1 %guard.9, label %before.1, label %between.4

before.1:
  br label %loop.2

loop.2:
  %iv.10 = phi i8 [ 0, %before.1 ], [ %next.11, %loop.2 ]
  %a.16 = call bfloat @llvm.fabs.bf16(bfloat %a.19)
  %q.17 = fcmp ord bfloat %a.19, 0xR7F80
  %p.18 = call i1 @llvm.is.fpclass.bf16(bfloat %a.19, i32 519)
  %v.20 = and i1 %p.18, %q.17
  %v.22 = sub nsw i8 0, %iv.10
  %v.23 = zext i8 %v.22 to i64
  %v.24 = getelementptr i1, ptr %a.21, i64 %v.23
  store i1 %v.20, ptr %v.24, !noalias !{!{!"scope a", !{!"domain"}}}
  %next.11 = add nsw i8 %iv.10, 1
  %more.12 = icmp slt i8 %next.11, 10
  %v.26 = add i8 %iv.10, 16
  %v.27 = zext nneg i8 %v.26 to i64
  %v.28 = getelementptr bfloat, ptr %a.25, i64 %v.27
  store bfloat %a.16, ptr %v.28, !tbaa !{!{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  br i1 %more.12, label %loop.2, label %after.3

after.3:
  br label %between.4

between.4:
  br i1 %guard.9, label %done.5, label %exit.8

done.5:
  br label %loop.6

loop.6:
  %iv.13 = phi i8 [ 0, %done.5 ], [ %next.14, %loop.6 ]
  %s.29 = mul i8 %a.30, %iv.13
  %v.31 = add i8 %iv.13, %s.29
  %v.32 = sext i8 %v.31 to i64
  %v.33 = getelementptr i1, ptr %a.25, i64 %v.32
  %v.34 = load i1, ptr %v.33
  %v.35 = mul i8 %iv.13, 2
  %v.36 = sext i8 %v.35 to i64
  %v.37 = getelementptr i1, ptr %a.21, i64 %v.36
  store i1 %v.34, ptr %v.37, !nontemporal !{i32 1}
  %next.14 = add nsw i8 %iv.13, 1
  %more.15 = icmp slt i8 %next.14, 10
  br i1 %more.15, label %loop.6, label %last.7

last.7:
  br label %exit.8

exit.8:
  %a.38 = call double @llvm.exp2.f64(double %a.39)
  %v.40 = call i1 @llvm.is.fpclass.f64(double %a.39, i32 2)
  %v.41 = insertvalue { i1, i1, bfloat, i31 } poison, i1 %v.40, 0
  store { i1, i1, bfloat, i31 } %v.41, ptr %a.25
  %v.43 = icmp eq i1 %guard.9, false
  %a.42 = sitofp i1 %v.43 to bfloat
  %v.44 = fptosi bfloat %a.42 to i1
  store i1 %v.44, ptr %a.21
  %a.45 = call double @llvm.fabs.f64(double %a.39)
  %q.46 = fcmp ogt double %a.39, 2.0
  %p.47 = call i1 @llvm.is.fpclass.f64(double %a.39, i32 2)
  %v.48 = or i1 %p.47, %q.46
  %v.49 = xor i1 %v.40, %v.48
  %v.50 = xor i1 %v.48, %v.49
  store i1 %v.50, ptr %a.51
  ret void
}

declare bfloat @llvm.fabs.bf16(bfloat)

declare i1 @llvm.is.fpclass.bf16(bfloat, i32)

declare double @llvm.exp2.f64(double)

declare i1 @llvm.is.fpclass.f64(double, i32)

declare double @llvm.fabs.f64(double)
