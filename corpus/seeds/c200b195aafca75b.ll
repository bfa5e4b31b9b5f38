; RUN: opt -passes='function(loop(loop-interchange,loop-interchange)),function(loop(loop-interchange)),function(loop-unroll<peeling;O3;upperbound;full-unroll-max=4>,gvn<split-backedge-load-pre;split-backedge-load-pre>,float2int,loop(loop-flatten)),function(sccp),function(instcombine<max-iterations=4;use-loop-info;no-verify-fixpoint>,loop(loop-unroll-full),reassociate,instsimplify,loop-mssa(licm<allowspeculation;allowspeculation;allowspeculation;allowspeculation>),loop-fusion)' -unroll-remainder -unroll-runtime -loop-fusion-dependence-analysis=scev -loop-flatten-cost-threshold=100 -licm-force-thread-model-single -licm-control-flow-hoisting -S %s

target triple = "aarch64-unknown-linux-gnu"

@g0 = global i31 2

define i31 @f0(i31 %a0, ptr %a1, i8 %a.15, ptr %a.16, i64 %a.17, i8 %a.19, ptr %a.21, double %a.26) "target-features"="+sve2" {
entry:
  br label %outer.1

outer.1:
  %iv.5 = phi i8 [ 0, %entry ], [ %next.13, %latch.3 ]
  br label %loop.2

loop.2:
  %merged.6 = phi ptr [ %a1, %outer.1 ], [ %v.18, %loop.2 ]
  %iv.7 = phi i8 [ 0, %outer.1 ], [ %next.11, %loop.2 ]
  %m.8 = mul nuw nsw i8 %iv.5, %a.15
  %i.9 = add nuw nsw i8 %m.8, %iv.7
  %p.10 = getelementptr inbounds ptr, ptr %a.16, i8 %i.9
  store ptr @g0, ptr %p.10, !noalias !{!{!"scope a", !{!"domain"}}}
  %next.11 = add nuw nsw i8 %iv.7, 1
  %more.12 = icmp ult i8 %next.11, %a.15
  %v.18 = inttoptr i64 %a.17 to ptr
  br i1 %more.12, label %loop.2, label %latch.3

latch.3:
  %next.13 = add nuw nsw i8 1, %iv.5
  %more.14 = icmp ult i8 %next.13, %a.19
  br i1 %more.14, label %outer.1, label %exit.4

exit.4:
  %v.20 = call bfloat @llvm.fabs.bf16(bfloat 0xR3FC0)
  store bfloat %v.20, ptr %a.21
  %a.22 = fmul fast double %a.26, %a.26
  %b.23 = fmul fast double %a.26, 2.0
  %c.24 = fadd fast double %b.23, %a.26
  %d.25 = fmul fast double %c.24, %a.26
  %v.27 = fadd fast double %a.22, %d.25
  %v.28 = fadd double %v.27, %d.25
  store double %v.28, ptr %a.16
  %v.29 = icmp uge i31 %a0, 2
  %a.30 = call double @llvm.log.f64(double %v.28)
  %p.31 = fcmp ord double %v.28, %c.24
  %q.32 = fcmp uge double %c.24, 0.0
  %v.33 = select i1 %p.31, i1 true, i1 %q.32
  store i1 %v.33, ptr %a1
  %a.37 = fneg double 1.0
  %v.38 = call double @llvm.roundeven.f64(double %a.37)
  %i.39 = fptosi double 0x7FEFFFFFFFFFFFFF to i1
  %v.40 = sitofp i1 %i.39 to double
  %a.34 = fmul nsz double %v.40, %v.38
  %o.35 = fsub nsz double 1.0, %v.40
  %r.41 = call { double, i32 } @llvm.frexp.f64.i32(double %a.30)
  %v.42 = extractvalue { double, i32 } %r.41, 0
  %b.36 = fmul nsz double %v.42, %o.35
  %v.43 = fadd nsz double %a.34, %b.36
  store double %v.43, ptr %a1, !alias.scope !{!{!"scope b", !{!"domain"}}}
  %guard.52 = icmp slt i8 0, %i.9
  br i1 %guard.52, label %before.44, label %between.47

before.44:
  br label %loop.45

loop.45:
  %iv.53 = phi i8 [ 0, %before.44 ], [ %next.54, %loop.45 ]
  %a.59 = call double @llvm.fabs.f64(double %a.26)
  %q.60 = fcmp ole double %a.59, 0x7FF0000000000000
  %p.61 = fcmp uno double %a.26, 0.0
  %v.62 = select i1 %p.61, i1 %q.60, i1 false
  store i1 %v.62, ptr %merged.6
  %next.54 = add nsw i8 %iv.53, 1
  %more.55 = icmp slt i8 %next.54, %i.9
  br i1 %more.55, label %loop.45, label %after.46

after.46:
  br label %between.47

between.47:
  br i1 %guard.52, label %done.48, label %exit.51

done.48:
  br label %loop.49

loop.49:
  %iv.56 = phi i8 [ 0, %done.48 ], [ %next.57, %loop.49 ]
  %v.63 = sext i8 %iv.56 to i64
  %v.64 = getelementptr i1, ptr %a.16, i64 %v.63
  store i1 %v.29, ptr %v.64
  %next.57 = add nsw i8 %iv.56, 1
  %more.58 = icmp slt i8 %next.57, %i.9
  br i1 %more.58, label %loop.49, label %last.50

last.50:
  br label %exit.51

exit.51:
  %v.65 = sub nuw i31 0, %a0
  ret i31 %v.65
}

declare bfloat @llvm.fabs.bf16(bfloat)

declare double @llvm.log.f64(double)

declare double @llvm.roundeven.f64(double)

declare { double, i32 } @llvm.frexp.f64.i32(double)

declare double @llvm.fabs.f64(double)
