; RUN: opt -passes='function(loop(loop-interchange,loop-interchange)),function(loop(loop-interchange)),function(loop-unroll<peeling;O3;upperbound;full-unroll-max=4>,gvn<split-backedge-load-pre;split-backedge-load-pre>,float2int,loop(loop-flatten)),function(sccp),function(instcombine<max-iterations=4;use-loop-info;no-verify-fixpoint>,loop(loop-unroll-full),reassociate,instsimplify,loop-mssa(licm<allowspeculation;allowspeculation;allowspeculation;allowspeculation>),loop-fusion)' -loop-interchange-threshold=-1000 -loop-flatten-cost-threshold=100 -loop-flatten-widen-iv=false -enable-split-backedge-in-load-pre -attributor-annotate-decl-cs -attributor-manifest-internal -attributor-enable-call-site-specific-deduction -S %s

target triple = "aarch64-unknown-linux-gnu"

define i1 @f0(ptr %a0, i8 %a.22, ptr nonnull %a.31, double %a.56, i8 %a.61) "target-features"="+sve2" {
entry:
  br label %loop.1

loop.1:
  %iv.4 = phi i8 [ 0, %entry ], [ %next.5, %exit.38 ]
  %guard.15 = icmp slt i8 0, %a.22
  br i1 %guard.15, label %before.7, label %between.10

before.7:
  br label %loop.8

loop.8:
  %iv.16 = phi i8 [ 0, %before.7 ], [ %next.17, %loop.8 ]
  %v.23 = icmp sgt i31 256, -1
  %s.24 = mul nsw i8 %iv.16, 3
  %v.25 = or i8 %s.24, 1
  %v.26 = sext i8 %v.25 to i64
  %v.27 = sext i8 %iv.16 to i64
  %v.28 = getelementptr [100 x i1], ptr %a0, i64 %v.26, i64 %v.27
  store i1 %v.23, ptr %v.28
  %next.17 = add nsw i8 %iv.16, 1
  %more.18 = icmp slt i8 %next.17, %a.22
  br i1 %more.18, label %loop.8, label %after.9

after.9:
  br label %between.10

between.10:
  br i1 %guard.15, label %done.11, label %exit.14

done.11:
  br label %loop.12

loop.12:
  %iv.19 = phi i8 [ 0, %done.11 ], [ %next.20, %loop.12 ]
  %a.29 = sitofp i1 %guard.15 to double
  %v.30 = call i1 @llvm.is.fpclass.f64(double %a.29, i32 144)
  %v.32 = sub nuw i8 %iv.4, %iv.19
  %v.33 = sext i8 %v.32 to i64
  %v.34 = getelementptr inbounds i1, ptr %a.31, i64 %v.33
  store i1 %v.30, ptr %v.34, !noalias !{!{!"scope b", !{!"domain"}}}
  %next.20 = add nsw i8 %iv.19, 1
  %more.21 = icmp slt i8 %next.20, %a.22
  br i1 %more.21, label %loop.12, label %last.13

last.13:
  br label %exit.14

exit.14:
  br label %outer.35

outer.35:
  %iv.39 = phi i8 [ 0, %exit.14 ], [ %next.43, %latch.37 ]
  br label %loop.36

loop.36:
  %iv.40 = phi i8 [ 0, %outer.35 ], [ %next.41, %loop.36 ]
  %v.45 = mul i8 %iv.39, 4
  %v.46 = sext i8 %v.45 to i64
  %v.47 = add i8 %iv.40, 4
  %v.48 = zext i8 %v.47 to i64
  %v.49 = getelementptr [100 x i1], ptr %a0, i64 %v.46, i64 %v.48
  %v.50 = load i1, ptr %v.49, !tbaa !{!{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %v.51 = zext i8 %iv.40 to i64
  %v.52 = sub i8 0, %iv.4
  %v.53 = zext nneg i8 %v.52 to i64
  %v.54 = getelementptr [100 x i1], ptr %a0, i64 %v.51, i64 %v.53
  store i1 %v.50, ptr %v.54, !nontemporal !{i32 1}
  %a.55 = fdiv reassoc arcp double 0.0, %a.56
  %v.57 = fcmp nsz ule double %a.55, %a.55
  %v.58 = sext i8 %iv.40 to i64
  %v.59 = zext i8 %iv.39 to i64
  %v.60 = getelementptr nuw [4 x i1], ptr %a.31, i64 %v.58, i64 %v.59
  store i1 %v.57, ptr %v.60
  %next.41 = add i8 %iv.40, 1
  %more.42 = icmp ne i8 %next.41, 16
  br i1 %more.42, label %loop.36, label %latch.37

latch.37:
  %next.43 = add i8 %iv.39, 1
  %more.44 = icmp ne i8 %next.43, %a.22
  br i1 %more.44, label %outer.35, label %exit.38

exit.38:
  %next.5 = add nuw nsw i8 %iv.4, 1
  %more.6 = icmp ult i8 %next.5, %a.61
  br i1 %more.6, label %loop.1, label %done.2

done.2:
  br label %exit.3

exit.3:
  %v.62 = and i1 %more.42, %more.42
  ret i1 %v.62
}

declare i1 @llvm.is.fpclass.f64(double, i32)
