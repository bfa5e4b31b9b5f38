; RUN: opt -passes='function(loop(loop-interchange,loop-interchange)),function(loop(loop-interchange)),function(loop-unroll<peeling;O3;upperbound;full-unroll-max=4>,gvn<split-backedge-load-pre;split-backedge-load-pre>,float2int,loop(loop-flatten)),function(sccp),function(instcombine<max-iterations=4;use-loop-info;no-verify-fixpoint>,loop(loop-unroll-full),reassociate,instsimplify,loop-mssa(licm<allowspeculation;allowspeculation;allowspeculation;allowspeculation>),loop-fusion)' -unroll-remainder -unroll-runtime -loop-fusion-dependence-analysis=scev -loop-flatten-cost-threshold=100 -licm-force-thread-model-single -licm-control-flow-hoisting -S %s

target triple = "aarch64-unknown-linux-gnu"

define double @f0(i1 %a0, ptr %a1, ptr %a2, i1 %a3, double %a.22, ptr %a.28, i31 %a.58, ptr %a.68) "target-features"="+sve2" {
entry:
  br label %outer.1

outer.1:
  %iv.5 = phi i8 [ 0, %entry ], [ %next.13, %latch.3 ]
  %total.6 = phi i1 [ true, %entry ], [ %sum.12, %latch.3 ]
  br label %loop.2

loop.2:
  %iv.7 = phi i8 [ 0, %outer.1 ], [ %next.10, %loop.2 ]
  %old.8 = phi i1 [ %total.6, %outer.1 ], [ %r.9, %loop.2 ]
  %v.15 = select i1 %old.8, i1 %total.6, i1 false
  %r.9 = add i1 %v.15, %old.8
  %next.10 = add nsw i8 %iv.7, 1
  %more.11 = icmp ne i8 %next.10, -1
  br i1 %more.11, label %loop.2, label %latch.3

latch.3:
  %sum.12 = phi i1 [ %r.9, %loop.2 ]
  %next.13 = add nsw i8 %iv.5, 1
  %more.14 = icmp ne i8 %next.13, 1
  br i1 %more.14, label %outer.1, label %exit.4

exit.4:
  %v.16 = getelementptr i1, ptr %a2, i64 4
  store i1 %sum.12, ptr %v.16
  %c.20 = fcmp reassoc nsz oge double %a.22, 0.0
  %n.21 = fadd double %a.22, %a.22
  %v.23 = select reassoc nsz i1 %c.20, double %n.21, double %a.22
  %a.17 = call double @llvm.floor.f64(double %v.23)
  %a.24 = sitofp i1 %a3 to double
  %b.25 = sitofp i1 %more.14 to double
  %v.26 = fmul double %a.24, 0.5
  %p.18 = fcmp olt double %v.23, %v.26
  %q.19 = fcmp uno double %v.26, %v.26
  %v.27 = select i1 %p.18, i1 %q.19, i1 false
  store i1 %v.27, ptr %a.28, !alias.scope !{!{!"scope b", !{!"domain"}}}
  %i.30 = fptoui double %b.25 to i1
  %v.31 = sitofp i1 %i.30 to double
  %i.29 = fptoui double %v.31 to i1
  %v.32 = sitofp i1 %i.29 to double
  br label %outer.33

outer.33:
  %iv.37 = phi i8 [ 0, %exit.4 ], [ %next.41, %latch.35 ]
  br label %loop.34

loop.34:
  %iv.38 = phi i8 [ 0, %outer.33 ], [ %next.39, %exit.50 ]
  %guard.51 = icmp slt i8 0, %next.13
  br i1 %guard.51, label %before.43, label %between.46

before.43:
  br label %loop.44

loop.44:
  %iv.52 = phi i8 [ 0, %before.43 ], [ %next.53, %loop.44 ]
  store i31 %a.58, ptr %v.16
  %next.53 = add nsw i8 %iv.52, 1
  %more.54 = icmp slt i8 %next.53, %next.13
  br i1 %more.54, label %loop.44, label %after.45

after.45:
  br label %between.46

between.46:
  br i1 %guard.51, label %done.47, label %exit.50

done.47:
  br label %loop.48

loop.48:
  %iv.55 = phi i8 [ 0, %done.47 ], [ %next.56, %loop.48 ]
  %v.59 = sext i8 %iv.55 to i64
  %v.60 = getelementptr i31, ptr %a1, i64 %v.59
  store i31 %a.58, ptr %v.60
  %next.56 = add nsw i8 %iv.55, 1
  %more.57 = icmp slt i8 %next.56, %next.13
  br i1 %more.57, label %loop.48, label %last.49

last.49:
  br label %exit.50

exit.50:
  %v.61 = and i8 %iv.38, 2
  %v.62 = zext i8 %v.61 to i64
  %v.63 = sext i8 %iv.38 to i64
  %v.64 = getelementptr [100 x i1], ptr %a1, i64 %v.62, i64 %v.63
  store i1 %a0, ptr %v.64
  %next.39 = add i8 %iv.38, 1
  %more.40 = icmp ne i8 %next.39, 7
  br i1 %more.40, label %loop.34, label %latch.35

latch.35:
  %next.41 = add i8 %iv.37, 1
  %more.42 = icmp ne i8 %next.41, 16
  br i1 %more.42, label %outer.33, label %exit.36

exit.36:
  %a.65 = call double @llvm.maxnum.f64(double -4.0, double %v.31)
  %v.66 = call double @llvm.maxnum.f64(double %a.65, double -4.0)
  %v.67 = getelementptr double, ptr %a2, i64 6
  store double %a.17, ptr %v.67
  store double %v.32, ptr %a.68
  ret double %v.66
}

declare double @llvm.floor.f64(double)

declare double @llvm.maxnum.f64(double, double)
