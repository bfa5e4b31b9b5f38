; RUN: opt -passes='attributor,function(irce),internalize<preserve-gv=GV;preserve-gv=GV;preserve-gv=GV>,function(loop(simple-loop-unswitch<nontrivial;no-trivial>)),inliner-wrapper-no-mandatory-first,function(typepromotion),module-inline,debugify,cgscc(function(lower-matrix-intrinsics<minimal;minimal;minimal>,sink,instcombine<no-verify-fixpoint>),devirt<2>(function(gvn-hoist))),cgscc(devirt<2>(function(load-store-vectorizer)))' -irce-skip-profitability-checks -attributor-manifest-internal -S %s

target triple = "amdgcn-amd-amdhsa"

@g0 = internal constant [2 x ptr] [ptr @f0, ptr @f0]
@g1 = internal constant [2 x ptr] [ptr @f1, ptr @f0], align 4

define internal i32 @f0(double nofpclass(nan) %a0, <2 x double> nofpclass(sub) %a1, ptr %a.1) willreturn nofree {
entry:
  %v.2 = load i32, ptr %a.1, align 8
  ret i32 %v.2
}

define <2 x i32> @f1(float %a0, i1 %a.6, <8 x i32> %a.8, ptr %a.13, ptr noalias nocapture %a.23, i32 %a.24, ptr noalias nofree %a.30, double %a.33, <2 x double> %a.34) {
entry:
  %slot.2 = alloca i32, addrspace(5)
  %v.1 = addrspacecast ptr addrspace(5) %slot.2 to ptr
  %slot.11 = alloca [16 x <2 x i32>], addrspace(5)
  %v.10 = addrspacecast ptr addrspace(5) %slot.11 to ptr
  %slot.43 = alloca { i32, <2 x i32>, <2 x i32>, i32 }, addrspace(5)
  %v.42 = addrspacecast ptr addrspace(5) %slot.43 to ptr
  %v.3 = load <2 x i32>, ptr %v.1, align 1
  store <2 x i32> %v.3, ptr %v.1, align 1
  %v.7 = freeze i1 %a.6
  br i1 %v.7, label %deeper.4, label %join.5

deeper.4:
  br label %join.5

join.5:
  %v.9 = phi <8 x i32> [ %a.8, %deeper.4 ], [ %a.8, %entry ]
  %v.12 = load i7, ptr %v.10, align 4
  store i7 %v.12, ptr %a.13
  store ptr @f0, ptr %v.10, align 64
  %v.25 = call i32 %a.23(i32 %a.24)
  %n.16 = call i32 @llvm.smax.i32(i32 %v.25, i32 0)
  %p.26 = getelementptr inbounds i16, ptr %a.23, i64 2
  %v.27 = load i16, ptr %p.26
  %v.28 = call i16 %a.13(i16 %v.27)
  %m.17 = zext i16 %v.28 to i32
  br label %loop.14

loop.14:
  %iv.18 = phi i32 [ %m.17, %join.5 ], [ %next.19, %loop.14 ]
  %next.19 = add nsw i32 -1, %iv.18
  %p.20 = icmp sle i32 %next.19, %m.17
  %q.21 = icmp ne i32 %iv.18, %next.19
  %more.22 = or disjoint i1 %p.20, %q.21
  br i1 %more.22, label %loop.14, label %exit.15

exit.15:
  %v.29 = add nuw nsw i32 %m.17, %iv.18
  store i32 %v.29, ptr %a.30, align 2
  %v.31 = getelementptr inbounds [2 x ptr], ptr @g0, i32 0, i32 %v.29
  %v.32 = load ptr, ptr %v.31
  %v.35 = call i32 %v.32(double noundef nofpclass(zero) %a.33, <2 x double> %a.34, ptr nocapture nofree %v.10)
  %p.38 = getelementptr inbounds nuw <2 x i32>, ptr %a.13, i64 2
  %v.39 = load <2 x i32>, ptr %p.38, align 64
  br i1 %a.6, label %deeper.36, label %join.37

deeper.36:
  %v.40 = getelementptr inbounds [2 x ptr], ptr @g1, i32 0, i32 %v.35
  %v.41 = load ptr, ptr %v.40, align 1
  %v.44 = call <2 x i32> %v.41(float %a0, i1 %a.6, <8 x i32> %v.9, ptr %v.42, ptr %v.42, i32 %v.29, ptr %v.42, double 0.0, <2 x double> %a.34)
  br label %join.37

join.37:
  %v.45 = phi <2 x i32> [ %v.44, %deeper.36 ], [ %v.39, %exit.15 ]
  ret <2 x i32> %v.45
}

declare i32 @llvm.smax.i32(i32, i32)
