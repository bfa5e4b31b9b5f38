; RUN: opt -passes='globaldce,function(infer-alignment,dfa-jump-threading,loop(loop-flatten)),called-value-propagation,loop-extract<single;single;single>,function(lower-widenable-condition,break-crit-edges,loop(loop-interchange,loop-bound-split),early-cse<memssa>),debugify,partial-inliner,globaldce,cgscc(inline<only-mandatory;only-mandatory>),default<Oz>' -loop-flatten-cost-threshold=100 -dfa-cost-threshold=1000 -dfa-early-exit-heuristic=false -preserve-alignment-assumptions-during-inlining -S %s

target triple = "amdgcn-amd-amdhsa"

define i7 @f0(i2 %a0, i7 %a1, i7 %a2, i7 %a.41) nosync {
entry:
  %slot.9 = alloca [2 x half], addrspace(5)
  %v.8 = addrspacecast ptr addrspace(5) %slot.9 to ptr
  %slot.50 = alloca i2, addrspace(5)
  %v.49 = addrspacecast ptr addrspace(5) %slot.50 to ptr
  br label %loop.1

loop.1:
  %iv.3 = phi i7 [ -32, %entry ], [ %next.4, %loop.1 ]
  %v.7 = xor i7 %a1, -1
  %v.10 = sub i7 7, %iv.3
  %v.11 = sext i7 %v.10 to i64
  %v.12 = getelementptr i7, ptr %v.8, i64 %v.11
  store i7 %v.7, ptr %v.12
  %next.4 = add nuw nsw i7 %iv.3, -1
  %a.5 = freeze i7 %iv.3
  %more.6 = icmp ule i7 %a.5, 0
  br i1 %more.6, label %loop.1, label %exit.2

exit.2:
  %v.13 = and i7 %next.4, %next.4
  %v.14 = icmp eq i7 %v.13, %a2
  %v.15 = getelementptr i1, ptr %v.8, i64 2
  %v.16 = load i1, ptr %v.15
  %v.17 = select i1 %v.16, i1 true, i1 %v.16
  %v.18 = select i1 %v.14, i1 true, i1 %v.17
  %v.19 = getelementptr i1, ptr %v.8, i64 7
  store i1 %v.18, ptr %v.19
  %n.33 = call i7 @llvm.smax.i7(i7 %a2, i7 %a.41)
  %m.34 = add i7 %n.33, 1
  br label %loop.42

loop.42:
  %v.44 = phi i7 [ %a2, %exit.2 ], [ %next.45, %loop.42 ]
  %next.45 = mul i7 4, %v.44
  %v.47 = sdiv i7 -1, %v.44
  call void @use.i7(i7 %v.47)
  %v.48 = getelementptr i8, ptr %v.19, i7 %next.45
  %more.46 = icmp ne i7 %next.45, 0
  store ptr %v.48, ptr %v.49
  br i1 %more.46, label %loop.42, label %exit.43

exit.43:
  %v.51 = freeze i7 %next.45
  br label %loop.31

loop.31:
  %merged.35 = phi i7 [ %v.51, %exit.43 ], [ %next.37, %loop.31 ]
  %iv.36 = phi i7 [ 0, %exit.43 ], [ %next.37, %loop.31 ]
  %next.37 = add nuw i7 %iv.36, 1
  %p.38 = icmp ult i7 %next.37, %n.33
  %q.39 = icmp sle i7 %iv.36, %merged.35
  %more.40 = select i1 %p.38, i1 %q.39, i1 false
  br i1 %more.40, label %loop.31, label %exit.32

exit.32:
  %v.52 = add i7 %iv.36, %m.34
  br label %loop.20

loop.20:
  %merged.25 = phi i7 [ %v.52, %exit.32 ], [ %iv.36, %latch.22 ]
  %merged.26 = phi i7 [ %a.41, %exit.32 ], [ %next.29, %latch.22 ]
  %iv.27 = phi i7 [ 3, %exit.32 ], [ %next.29, %latch.22 ]
  %c.28 = icmp ugt i7 %iv.27, 7
  br i1 %c.28, label %then.21, label %latch.22

then.21:
  %v.53 = add i7 %iv.27, -1
  %v.54 = zext i7 %v.53 to i64
  %v.55 = getelementptr i7, ptr %v.8, i64 %v.54
  store i7 %merged.26, ptr %v.55
  br label %latch.22

latch.22:
  %next.29 = add nsw i7 %iv.27, 1
  %more.30 = icmp ne i7 %next.29, 7
  br i1 %more.30, label %loop.20, label %done.23

done.23:
  br label %exit.24

exit.24:
  br label %loop.56

loop.56:
  %merged.58 = phi nnan ninf nsz arcp contract afn half [ 0xH4200, %exit.24 ], [ 0xH7C00, %loop.56 ]
  %iv.59 = phi i7 [ 0, %exit.24 ], [ %next.60, %loop.56 ]
  %next.60 = add nuw i7 %iv.59, -8
  %a.61 = or i7 %next.60, %merged.26
  %more.62 = icmp ult i7 %iv.59, %a.41
  %v.63 = mul i7 %iv.59, 3
  %v.64 = sext i7 %v.63 to i64
  %v.65 = getelementptr half, ptr %v.49, i64 %v.64
  store half %merged.58, ptr %v.65
  br i1 %more.62, label %loop.56, label %exit.57

exit.57:
  %v.66 = srem i7 %a.61, %merged.25
  ret i7 %v.66
}

declare i7 @llvm.smax.i7(i7, i7)

declare void @use.i7(i7)
