; RUN: opt -passes='function(loop(loop-interchange,loop-interchange)),function(loop(loop-interchange)),function(loop-unroll<peeling;O3;upperbound;full-unroll-max=4>,gvn<split-backedge-load-pre;split-backedge-load-pre>,float2int,loop(loop-flatten)),function(sccp),function(instcombine<max-iterations=4;use-loop-info;no-verify-fixpoint>,loop(loop-unroll-full),reassociate,instsimplify,loop-mssa(licm<allowspeculation;allowspeculation;allowspeculation;allowspeculation>),loop-fusion)' -loop-interchange-threshold=-1000 -loop-flatten-cost-threshold=100 -loop-flatten-widen-iv=false -enable-split-backedge-in-load-pre -attributor-annotate-decl-cs -attributor-manifest-internal -attributor-enable-call-site-specific-deduction -S %s

target triple = "aarch64-unknown-linux-gnu"

define double @f0({ i1, double, i31 } %a0, i1 %a1, i1 noundef %a2, i1 %a3, double %a.5, bfloat %a.9, i31 %a.29, ptr %a.35, ptr %a.56) nounwind nofree "target-features"="+sve2" {
entry:
  %a.2 = call double @llvm.fabs.f64(double %a.5)
  %q.3 = fcmp uno double %a.5, 0x7FF0000000000000
  %p.4 = call i1 @llvm.is.fpclass.f64(double %a.5, i32 144)
  %v.6 = select i1 %p.4, i1 %q.3, i1 false
  %i.7 = bitcast bfloat %a.9 to i16
  %c.8 = icmp slt i16 %i.7, 0
  %v.10 = select i1 %c.8, bfloat 0xRC000, bfloat 0xR4000
  %a.1 = select i1 %v.6, bfloat 0xR8040, bfloat %v.10
  %v.11 = call fast bfloat @llvm.cos.bf16(bfloat %a.1)
  %a.26 = uitofp i31 %a.29 to double
  %p.27 = fcmp olt double 0xB810000000000000, %a.26
  %q.28 = fcmp ueq double 0xB810000000000000, %a.26
  %v.30 = select i1 %p.27, i1 %q.28, i1 false
  br label %outer.12

outer.12:
  %iv.16 = phi i8 [ 0, %entry ], [ %next.24, %latch.14 ]
  %total.17 = phi i1 [ %v.30, %entry ], [ %sum.23, %latch.14 ]
  br label %loop.13

loop.13:
  %iv.18 = phi i8 [ 0, %outer.12 ], [ %next.21, %loop.13 ]
  %old.19 = phi i1 [ %total.17, %outer.12 ], [ %r.20, %loop.13 ]
  %a.31 = call double @llvm.fabs.f64(double %a.2)
  %q.32 = fcmp ugt double %a.31, 0.0
  %p.33 = fcmp ord double %a.2, 0.0
  %v.34 = select i1 %p.33, i1 true, i1 %q.32
  %r.20 = and i1 %old.19, %v.34
  %next.21 = add nsw i8 %iv.18, 1
  %more.22 = icmp ne i8 %next.21, 8
  br i1 %more.22, label %loop.13, label %latch.14

latch.14:
  %sum.23 = phi i1 [ %r.20, %loop.13 ]
  %next.24 = add nsw i8 %iv.16, 1
  %more.25 = icmp ne i8 %next.24, 3
  br i1 %more.25, label %outer.12, label %exit.15

exit.15:
  store i1 %sum.23, ptr %a.35, !noalias !{!{!"scope a", !{!"domain"}}}
  br label %outer.36

outer.36:
  %iv.40 = phi i8 [ 0, %exit.15 ], [ %next.44, %latch.38 ]
  br label %loop.37

loop.37:
  %iv.41 = phi i8 [ 0, %outer.36 ], [ %next.42, %loop.37 ]
  %v.46 = add i8 %iv.40, -1
  %v.47 = sext i8 %v.46 to i64
  %v.48 = getelementptr double, ptr %a.35, i64 %v.47
  store double %a.2, ptr %v.48
  %next.42 = add nsw i8 %iv.41, 1
  %more.43 = icmp ult i8 %next.42, %iv.16
  br i1 %more.43, label %loop.37, label %latch.38

latch.38:
  %v.51 = fadd double 65504.0, %a.2
  %n.49 = fneg double %v.51
  %i.52 = bitcast double %v.51 to i64
  %c.53 = icmp slt i64 %i.52, 0
  %v.54 = select i1 %c.53, double -2.0, double 2.0
  %m.50 = fneg double %v.54
  %v.55 = fadd reassoc arcp double %n.49, %m.50
  %next.44 = add nsw i8 %iv.40, 1
  %more.45 = icmp ne i8 %next.44, %next.21
  br i1 %more.45, label %outer.36, label %exit.39

exit.39:
  store bfloat %v.11, ptr %a.56, !tbaa !{!{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  ret double %v.55
}

declare double @llvm.fabs.f64(double)

declare i1 @llvm.is.fpclass.f64(double, i32)

declare bfloat @llvm.cos.bf16(bfloat)
