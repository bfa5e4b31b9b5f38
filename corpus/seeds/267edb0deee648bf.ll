; RUN: opt -passes='function(loop(loop-interchange,loop-interchange)),function(loop(loop-interchange)),function(loop-unroll<peeling;O3;upperbound;full-unroll-max=4>,gvn<split-backedge-load-pre;split-backedge-load-pre>,float2int,loop(loop-flatten)),function(sccp),function(instcombine<max-iterations=4;use-loop-info;no-verify-fixpoint>,loop(loop-unroll-full),reassociate,instsimplify,loop-mssa(licm<allowspeculation;allowspeculation;allowspeculation;allowspeculation>),loop-fusion)' -loop-interchange-threshold=-1000 -loop-flatten-cost-threshold=100 -loop-flatten-widen-iv=false -enable-split-backedge-in-load-pre -attributor-annotate-decl-cs -attributor-manifest-internal -attributor-enable-call-site-specific-deduction -S %s

target triple = "aarch64-unknown-linux-gnu"

define double @f0(double %a0, i1 %a1, double %a2, ptr %a3, i8 range(i8 1, 8) %a.24, i31 %a.26, ptr %a.28) "target-features"="+sve2" {
entry:
  br label %loop.1

loop.1:
  %iv.4 = phi i8 [ 0, %entry ], [ %next.5, %exit.10 ]
  br label %outer.7

outer.7:
  %iv.11 = phi i8 [ 0, %loop.1 ], [ %next.22, %latch.9 ]
  br label %loop.8

loop.8:
  %iv.12 = phi i8 [ 0, %outer.7 ], [ %next.20, %loop.8 ]
  %a.13 = mul nsw i8 %iv.12, 2
  %b.14 = mul nsw i8 %iv.11, 8
  %i.15 = add nsw i8 %iv.4, %a.13
  %j.16 = add nsw i8 %b.14, 1
  %p.17 = getelementptr inbounds [100 x i1], ptr %a3, i8 %i.15, i8 %iv.12
  %q.18 = getelementptr inbounds [100 x i1], ptr %a3, i8 %iv.11, i8 %j.16
  %v.19 = load i1, ptr %p.17
  store i1 %v.19, ptr %q.18, !tbaa !{!{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %next.20 = add nuw nsw i8 1, %iv.12
  %more.21 = icmp ult i8 %next.20, 2
  br i1 %more.21, label %loop.8, label %latch.9

latch.9:
  %next.22 = add nuw nsw i8 1, %iv.11
  %more.23 = icmp slt i8 %next.22, %iv.4
  br i1 %more.23, label %outer.7, label %exit.10

exit.10:
  %next.5 = add nuw nsw i8 %a.24, %iv.4
  %more.6 = icmp slt i8 %iv.4, %a.24
  br i1 %more.6, label %loop.1, label %done.2

done.2:
  br label %exit.3

exit.3:
  %a.25 = sitofp i31 %a.26 to bfloat
  %v.27 = fptoui bfloat %a.25 to i1
  %v.29 = getelementptr inbounds i1, ptr %a.28, i64 1
  store i1 %v.27, ptr %v.29, !noalias !{!{!"scope a", !{!"domain"}}}
  %guard.38 = icmp slt i8 0, %next.22
  br i1 %guard.38, label %before.30, label %between.33

before.30:
  %n.46 = fneg double %a2
  %m.47 = fneg double %n.46
  %v.48 = call double @llvm.fmuladd.f64(double -0.5, double 255.0, double %m.47)
  br label %loop.31

loop.31:
  %merged.39 = phi double [ %v.48, %before.30 ], [ %m.50, %loop.31 ]
  %iv.40 = phi i8 [ 0, %before.30 ], [ %next.41, %loop.31 ]
  %n.49 = fneg double 10.0
  %m.50 = fneg double %v.48
  %v.51 = call double @llvm.fma.f64(double %n.49, double -1.5, double %m.47)
  %v.52 = zext i8 %iv.40 to i64
  %v.53 = getelementptr double, ptr %a.28, i64 %v.52
  store double %v.51, ptr %v.53
  %next.41 = add nsw i8 %iv.40, 1
  %more.42 = icmp slt i8 %next.41, %next.22
  store double %merged.39, ptr %v.29, !noalias !{!{!"scope a", !{!"domain"}}}
  br i1 %more.42, label %loop.31, label %after.32

after.32:
  br label %between.33

between.33:
  br i1 %guard.38, label %done.34, label %exit.37

done.34:
  br label %loop.35

loop.35:
  %iv.43 = phi i8 [ 0, %done.34 ], [ %next.44, %loop.35 ]
  store double %a0, ptr %q.18
  %next.44 = add nsw i8 %iv.43, 1
  %more.45 = icmp slt i8 %next.44, %next.22
  br i1 %more.45, label %loop.35, label %last.36

last.36:
  br label %exit.37

exit.37:
  %v.54 = fmul double %a2, 0x3FB999999999999A
  ret double %v.54
}

declare double @llvm.fmuladd.f64(double, double, double)

declare double @llvm.fma.f64(double, double, double)
