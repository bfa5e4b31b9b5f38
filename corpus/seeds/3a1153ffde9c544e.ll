; RUN: opt -passes='function(loop(loop-interchange,loop-interchange)),function(loop(loop-interchange)),function(loop-unroll<peeling;O3;upperbound;full-unroll-max=4>,gvn<split-backedge-load-pre;split-backedge-load-pre>,float2int,loop(loop-flatten)),function(sccp),function(instcombine<max-iterations=4;use-loop-info;no-verify-fixpoint>,loop(loop-unroll-full),reassociate,instsimplify,loop-mssa(licm<allowspeculation;allowspeculation;allowspeculation;allowspeculation>),loop-fusion)' -unroll-remainder -unroll-runtime -loop-fusion-dependence-analysis=scev -loop-flatten-cost-threshold=100 -licm-force-thread-model-single -licm-control-flow-hoisting -S %s

target triple = "aarch64-unknown-linux-gnu"
$group = comdat nodeduplicate

define i1 @f0(ptr %a0, ptr noalias align 4 %a.16, ptr %a.17, ptr %a.18, ptr %a.22, <2 x i32> %a.32, bfloat %a.52) "target-features"="+sve2" comdat($group) {
entry:
  %guard.9 = icmp slt i8 0, 32
  br i1 %guard.9, label %before.1, label %between.4

before.1:
  br label %loop.2

loop.2:
  %iv.10 = phi i8 [ 0, %before.1 ], [ %next.11, %loop.2 ]
  store ptr %a.16, ptr %a.17
  %next.11 = add nsw i8 %iv.10, 1
  %more.12 = icmp slt i8 %next.11, 32
  br i1 %more.12, label %loop.2, label %after.3

after.3:
  br label %between.4

between.4:
  br i1 %guard.9, label %done.5, label %exit.8

done.5:
  br label %loop.6

loop.6:
  %iv.13 = phi i8 [ 0, %done.5 ], [ %next.14, %loop.6 ]
  %v.19 = zext nneg i8 %iv.13 to i64
  %v.20 = getelementptr ptr, ptr %a.18, i64 %v.19
  %v.21 = load atomic ptr, ptr %v.20 unordered, align 8
  %v.23 = zext nneg i8 %iv.13 to i64
  %v.24 = getelementptr ptr, ptr %a.22, i64 %v.23
  store ptr %v.21, ptr %v.24
  %next.14 = add nsw i8 %iv.13, 1
  %more.15 = icmp slt i8 %next.14, 32
  br i1 %more.15, label %loop.6, label %last.7

last.7:
  br label %exit.8

exit.8:
  %a.27 = call double @llvm.pow.f64(double 2.0, double 0.5)
  %v.28 = fdiv double %a.27, %a.27
  %a.25 = fdiv reassoc arcp double %v.28, 0.0
  %b.26 = fdiv reassoc arcp double 0.0, 0.0
  %v.29 = frem reassoc arcp double %a.25, %b.26
  %v.33 = bitcast <2 x i32> %a.32 to double
  %i.30 = bitcast double %v.33 to i64
  %c.31 = icmp slt i64 %i.30, 0
  %v.34 = select i1 %c.31, double -2.0, double 2.0
  store atomic double %v.34, ptr %a0 release, align 8, !noalias !{!{!"scope b", !{!"domain"}}}
  br label %outer.35

outer.35:
  %iv.39 = phi i8 [ 0, %exit.8 ], [ %next.46, %latch.37 ]
  br label %loop.36

loop.36:
  %iv.40 = phi i8 [ 1, %outer.35 ], [ %next.44, %loop.36 ]
  %p.41 = getelementptr inbounds [100 x double], ptr %a0, i8 %iv.40, i8 %iv.39
  %v.42 = load double, ptr %p.41
  %v.48 = add i8 %iv.40, 2
  %q.43 = getelementptr inbounds [100 x double], ptr %a0, i8 %v.48, i8 %iv.39
  store double %v.42, ptr %p.41
  %next.44 = add nuw i8 %iv.40, 1
  %more.45 = icmp slt i8 %next.44, 8
  br i1 %more.45, label %loop.36, label %latch.37

latch.37:
  %next.46 = add nuw i8 %iv.39, 1
  %more.47 = icmp slt i8 %next.46, 2
  br i1 %more.47, label %outer.35, label %exit.38

exit.38:
  %a.49 = call bfloat @llvm.fabs.bf16(bfloat %a.52)
  %q.50 = fcmp ogt bfloat %a.49, 0xR7F80
  %p.51 = call i1 @llvm.is.fpclass.bf16(bfloat %a.52, i32 783)
  %v.53 = select i1 %p.51, i1 %q.50, i1 false
  %v.54 = icmp sgt i1 %v.53, true
  store i1 %v.54, ptr %a.17
  %v.55 = select i1 %more.45, i1 %more.47, i1 %v.54
  store atomic double %v.29, ptr %a.22 seq_cst, align 8
  store ptr %q.43, ptr %a.17
  ret i1 %v.55
}

declare double @llvm.pow.f64(double, double)

declare bfloat @llvm.fabs.bf16(bfloat)

declare i1 @llvm.is.fpclass.bf16(bfloat, i32)
