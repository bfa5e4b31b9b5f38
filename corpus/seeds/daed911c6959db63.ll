; RUN: opt -passes='globaldce,function(infer-alignment,dfa-jump-threading,loop(loop-flatten)),called-value-propagation,loop-extract<single;single;single>,function(lower-widenable-condition,break-crit-edges,loop(loop-interchange,loop-bound-split),early-cse<memssa>),debugify,partial-inliner,globaldce,cgscc(inline<only-mandatory;only-mandatory>),default<Oz>' -loop-flatten-cost-threshold=100 -dfa-cost-threshold=1000 -dfa-early-exit-heuristic=false -preserve-alignment-assumptions-during-inlining -S %s

target triple = "amdgcn-amd-amdhsa"

@g0 = internal global i2 0

define ptr @f0(ptr byval(i32) %a0, i7 %a1, i2 %a.9, i7 %a.24, ptr %a.37, <8 x i2> %a.56) noinline cold "no-signed-zeros-fp-math"="true" {
entry:
  %slot.7 = alloca [100 x i7], addrspace(5)
  %v.6 = addrspacecast ptr addrspace(5) %slot.7 to ptr
  br label %loop.1

loop.1:
  %node.3 = phi ptr [ %v.6, %entry ], [ %next.4, %loop.1 ]
  %v.8 = icmp slt i7 %a1, %a1
  store i1 %v.8, ptr %node.3
  %v.10 = xor i2 %a.9, -1
  %v.11 = sub i2 %v.10, -2
  %next.4 = load ptr, ptr %node.3
  %more.5 = icmp ne ptr %next.4, null
  br i1 %more.5, label %loop.1, label %exit.2

exit.2:
  %v.12 = load i2, ptr %v.6
  %v.13 = and i2 %v.12, %v.12
  %v.14 = getelementptr i2, ptr %a0, i64 4
  store i2 %v.13, ptr %v.14
  %n.17 = call i7 @llvm.smin.i7(i7 %a.24, i7 1)
  %n.27 = call i7 @llvm.umin.i7(i7 %a.24, i7 -1)
  %m.28 = xor i7 %n.27, 4
  br label %loop.25

loop.25:
  %iv.29 = phi i7 [ %m.28, %exit.2 ], [ %next.30, %loop.25 ]
  %next.30 = add nuw nsw i7 %iv.29, -2
  %p.31 = icmp uge i7 %next.30, %n.27
  %q.32 = icmp sle i7 %iv.29, %n.17
  %more.33 = or i1 %p.31, %q.32
  br i1 %more.33, label %loop.25, label %exit.26

exit.26:
  %v.34 = add i7 %iv.29, %m.28
  %v.35 = icmp eq i7 %v.34, 0
  %m.18 = sext i1 %v.35 to i7
  br label %loop.15

loop.15:
  %iv.19 = phi i7 [ %m.18, %exit.26 ], [ %next.20, %loop.15 ]
  %next.20 = add i7 %iv.19, 1
  %p.21 = icmp sgt i7 %next.20, %m.18
  %q.22 = icmp uge i7 %iv.19, %n.17
  %more.23 = and i1 %q.22, %p.21
  br i1 %more.23, label %loop.15, label %exit.16

exit.16:
  %v.36 = add i7 %iv.19, %m.18
  store i7 %v.36, ptr %a.37
  %a.40 = and i2 %v.11, 1
  %f.41 = icmp ule i2 %a.40, 0
  br i1 %f.41, label %then.38, label %join.39

then.38:
  %v.42 = lshr i2 %v.11, 1
  %c.43 = icmp eq i2 %v.42, 1
  br label %join.39

join.39:
  br label %loop.44

loop.44:
  %iv.46 = phi ptr [ %a0, %join.39 ], [ %next.48, %loop.44 ]
  %v.47 = load i7, ptr %iv.46
  %next.48 = getelementptr inbounds i7, ptr %iv.46, i64 1
  %more.49 = icmp ult ptr %next.48, %v.14
  br i1 %more.49, label %loop.44, label %exit.45

exit.45:
  br label %loop.50

loop.50:
  %merged.52 = phi ptr [ %iv.46, %exit.45 ], [ %merged.52, %loop.50 ]
  %v.53 = phi i7 [ %v.47, %exit.45 ], [ %next.54, %loop.50 ]
  %next.54 = udiv i7 %v.53, 4
  %v.57 = extractelement <8 x i2> %a.56, i32 5
  %more.55 = icmp ne i7 %next.54, 0
  br i1 %more.55, label %loop.50, label %exit.51

exit.51:
  %v.58 = freeze i7 %next.54
  store i7 %v.58, ptr %node.3
  %v.59 = select i1 %f.41, ptr @g0, ptr %iv.46
  %v.60 = call ptr @ext.map.p0(ptr %v.59)
  ret ptr %v.60
}

declare i7 @llvm.smin.i7(i7, i7)

declare i7 @llvm.umin.i7(i7, i7)

declare ptr @ext.map.p0(ptr nonnull align 16 dereferenceable(1024))
