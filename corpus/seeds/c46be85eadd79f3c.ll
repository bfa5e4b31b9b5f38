; RUN: opt -passes='globaldce,function(infer-alignment,dfa-jump-threading,loop(loop-flatten)),called-value-propagation,loop-extract<single;single;single>,function(lower-widenable-condition,break-crit-edges,loop(loop-interchange,loop-bound-split),early-cse<memssa>),debugify,partial-inliner,globaldce,cgscc(inline<only-mandatory;only-mandatory>),default<Oz>' -loop-flatten-cost-threshold=100 -dfa-cost-threshold=1000 -dfa-early-exit-heuristic=false -preserve-alignment-assumptions-during-inlining -S %s

target triple = "amdgcn-amd-amdhsa"

define bfloat @f0(ptr %a0, i7 %a1, i7 %a2, i2 %a.6, i2 %a.7, ptr noalias dereferenceable(4) %a.17, half %a.27, ptr nonnull align 4 nofree %a.33, i8 noundef %a.58) {
entry:
  %slot.14 = alloca [4 x i7], addrspace(5)
  %v.13 = addrspacecast ptr addrspace(5) %slot.14 to ptr
  %slot.63 = alloca [4 x i7], addrspace(5)
  %v.62 = addrspacecast ptr addrspace(5) %slot.63 to ptr
  %v.1 = getelementptr i8, ptr %a0, i64 8
  %v.2 = load i7, ptr %v.1
  %v.8 = call i2 @llvm.smin.i2(i2 %a.6, i2 %a.7)
  %v.9 = icmp eq i2 %v.8, %a.7
  br i1 %v.9, label %then.3, label %join.4

then.3:
  %v.10 = ashr i7 %a2, 0
  %v.11 = and i7 %v.10, 2
  %v.12 = icmp eq i7 %v.11, 0
  %v.15 = getelementptr i7, ptr %v.13, i64 3
  %v.16 = load i7, ptr %v.15
  store i1 %v.12, ptr %a.17
  %v.18 = getelementptr i7, ptr %a0, i64 0
  store i7 %v.16, ptr %v.18
  br label %join.4

join.4:
  %merged.5 = phi i7 [ -8, %entry ], [ -4, %then.3 ]
  %v.26 = shl i2 %a.6, 1
  %f.22 = icmp ule i2 %v.26, %a.6
  br i1 %f.22, label %a.19, label %join.21

a.19:
  %near.23 = urem i2 %v.26, 0
  %g.24 = icmp ule i2 %near.23, %a.6
  br i1 %g.24, label %b.20, label %join.21

b.20:
  %c.25 = icmp ule i2 %a.6, %v.26
  %v.28 = fneg half %a.27
  %v.29 = getelementptr half, ptr %v.13, i64 4
  store half %v.28, ptr %v.29
  %v.30 = select i1 %g.24, i1 %c.25, i1 false
  %v.31 = zext i1 %v.30 to i7
  %v.32 = icmp eq i7 %v.31, 0
  store i1 %v.32, ptr %a.33
  %f.34 = icmp ule i7 %merged.5, 9
  call void @llvm.assume(i1 %f.34)
  %near.35 = add i7 %merged.5, %v.2
  %c.36 = icmp ule i7 %near.35, %merged.5
  store i1 %c.36, ptr %v.13
  br label %join.21

join.21:
  br label %loop.37

loop.37:
  %v.39 = phi i7 [ -1, %join.21 ], [ %next.40, %loop.37 ]
  %next.40 = ashr i7 %v.39, 1
  %more.41 = icmp eq i7 %next.40, 1
  br i1 %more.41, label %loop.37, label %exit.38

exit.38:
  %v.42 = freeze i7 %next.40
  %e.45 = getelementptr inbounds half, ptr %v.13, i7 %v.42
  %v.59 = trunc i8 %a.58 to i7
  %n.51 = call i7 @llvm.umin.i7(i7 %v.59, i7 0)
  %v.60 = fcmp nnan ninf nsz afn olt half %a.27, %a.27
  %m.52 = zext i1 %v.60 to i7
  br label %loop.49

loop.49:
  %iv.53 = phi i7 [ %m.52, %exit.38 ], [ %next.54, %loop.49 ]
  %next.54 = add nuw i7 %iv.53, 1
  %p.55 = icmp uge i7 %next.54, %n.51
  %q.56 = icmp sle i7 %iv.53, %a1
  %more.57 = and i1 %p.55, %q.56
  br i1 %more.57, label %loop.49, label %exit.50

exit.50:
  %v.61 = add i7 %iv.53, %m.52
  %p.46 = getelementptr inbounds half, ptr %v.13, i7 %v.61
  %f.47 = icmp sle ptr %e.45, %v.62
  br i1 %f.47, label %a.43, label %join.44

a.43:
  %c.48 = icmp sgt ptr %p.46, %v.62
  store i1 %c.48, ptr %v.62
  br label %join.44

join.44:
  %v.64 = uitofp i7 %v.61 to bfloat
  ret bfloat %v.64
}

declare i2 @llvm.smin.i2(i2, i2)

declare void @llvm.assume(i1)

declare i7 @llvm.umin.i7(i7, i7)
