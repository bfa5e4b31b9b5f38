; RUN: opt -passes='function(loop(loop-interchange,loop-interchange)),function(loop(loop-interchange)),function(loop-unroll<peeling;O3;upperbound;full-unroll-max=4>,gvn<split-backedge-load-pre;split-backedge-load-pre>,float2int,loop(loop-flatten)),function(sccp),function(instcombine<max-iterations=4;use-loop-info;no-verify-fixpoint>,loop(loop-unroll-full),reassociate,instsimplify,loop-mssa(licm<allowspeculation;allowspeculation;allowspeculation;allowspeculation>),loop-fusion)' -loop-interchange-threshold=-1000 -loop-flatten-cost-threshold=100 -loop-flatten-widen-iv=false -enable-split-backedge-in-load-pre -attributor-annotate-decl-cs -attributor-manifest-internal -attributor-enable-call-site-specific-deduction -S %s

target triple = "aarch64-unknown-linux-gnu"
$group = comdat any

define i1 @f0(ptr %a0, i1 %a1, double noundef nofpclass(inf) %a.4, ptr %a.25, ptr %a.26, i8 %a.27, i8 %a.56, ptr %a.61) "target-features"="+sve2" comdat($group) {
entry:
  %a.1 = call double @llvm.fabs.f64(double %a.4)
  %q.2 = fcmp oge double %a.4, 0x7FEFFFFFFFFFFFFF
  %p.3 = fcmp ord double %a.4, 0.0
  %v.5 = select i1 %p.3, i1 %q.2, i1 false
  %v.6 = icmp sgt i1 %v.5, true
  %a.7 = call double @llvm.copysign.f64(double %a.4, double 0xBFB999999999999A)
  %v.8 = fcmp nsz ult double %a.7, 0xBFB999999999999A
  %v.9 = zext i1 %v.8 to i31
  %guard.18 = icmp slt i8 0, 100
  br i1 %guard.18, label %before.10, label %between.13

before.10:
  br label %loop.11

loop.11:
  %iv.19 = phi i8 [ 0, %before.10 ], [ %next.20, %loop.11 ]
  %v.28 = add i8 %iv.19, %a.27
  %v.29 = zext i8 %v.28 to i64
  %v.30 = getelementptr ptr, ptr %a.26, i64 %v.29
  store ptr %a.25, ptr %v.30
  %next.20 = add nsw i8 %iv.19, 1
  %more.21 = icmp slt i8 %next.20, 100
  br i1 %more.21, label %loop.11, label %after.12

after.12:
  br label %between.13

between.13:
  br i1 %guard.18, label %done.14, label %exit.17

done.14:
  br label %loop.15

loop.15:
  %iv.22 = phi i8 [ 0, %done.14 ], [ %next.23, %loop.15 ]
  %v.31 = sext i8 %iv.22 to i64
  %v.32 = getelementptr ptr, ptr %a.26, i64 %v.31
  %v.33 = load ptr, ptr %v.32, !nontemporal !{i32 1}
  store ptr %v.33, ptr %v.33, !noalias !{!{!"scope a", !{!"domain"}}}
  %next.23 = add nsw i8 %iv.22, 1
  %more.24 = icmp slt i8 %next.23, 100
  br i1 %more.24, label %loop.15, label %last.16

last.16:
  br label %exit.17

exit.17:
  %i.35 = bitcast double %a.1 to i64
  %c.36 = icmp slt i64 %i.35, 0
  %v.37 = select i1 %c.36, double -2.0, double 2.0
  %a.34 = fsub nnan ninf double %v.37, %v.37
  %v.38 = call i1 @llvm.is.fpclass.f64(double %v.37, i32 1)
  %v.39 = getelementptr i8, ptr %a0, i64 2
  store i1 %v.38, ptr %v.39, !noalias !{!{!"scope a", !{!"domain"}}}
  br label %outer.40

outer.40:
  %iv.44 = phi i8 [ 0, %exit.17 ], [ %next.52, %latch.42 ]
  %total.45 = phi i1 [ %v.8, %exit.17 ], [ %sum.51, %latch.42 ]
  br label %loop.41

loop.41:
  %iv.46 = phi i8 [ 0, %outer.40 ], [ %next.49, %loop.41 ]
  %old.47 = phi i1 [ %total.45, %outer.40 ], [ %r.48, %loop.41 ]
  %a.54 = call double @llvm.log.f64(double %a.34)
  %v.55 = fcmp nsz ogt double %a.54, %a.34
  %r.48 = mul i1 %old.47, %v.55
  %next.49 = add nuw nsw i8 %iv.46, 1
  %more.50 = icmp ne i8 %next.49, 10
  br i1 %more.50, label %loop.41, label %latch.42

latch.42:
  %sum.51 = phi i1 [ %r.48, %loop.41 ]
  %next.52 = add nuw nsw i8 %iv.44, 1
  %more.53 = icmp ne i8 %next.52, %a.56
  br i1 %more.53, label %outer.40, label %exit.43

exit.43:
  store i1 %sum.51, ptr %a.26
  %a.57 = uitofp i1 %v.6 to double
  %p.58 = fcmp ule double %a.1, 255.0
  %q.59 = fcmp ole double %a.57, 0.0
  %v.60 = select i1 %p.58, i1 true, i1 %q.59
  store i31 %v.9, ptr %a.61
  ret i1 %v.60
}

declare double @llvm.fabs.f64(double)

declare double @llvm.copysign.f64(double, double)

declare i1 @llvm.is.fpclass.f64(double, i32)

declare double @llvm.log.f64(double)
