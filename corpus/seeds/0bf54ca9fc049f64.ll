; RUN: opt -passes='globaldce,function(infer-alignment,dfa-jump-threading,loop(loop-flatten)),called-value-propagation,loop-extract<single;single;single>,function(lower-widenable-condition,break-crit-edges,loop(loop-interchange,loop-bound-split),early-cse<memssa>),debugify,partial-inliner,globaldce,cgscc(inline<only-mandatory;only-mandatory>),default<Oz>' -loop-flatten-cost-threshold=100 -dfa-cost-threshold=1000 -dfa-early-exit-heuristic=false -preserve-alignment-assumptions-during-inlining -S %s

target triple = "amdgcn-amd-amdhsa"

define i7 @f0(half %a0, half noundef nofpclass(nan inf) %a1, ptr nonnull noundef nocapture %a2, i7 noundef %a3, i2 noundef %a.11, i2 %a.13, ptr %a.53, ptr writeonly %a.54) returns_twice {
entry:
  %slot.39 = alloca [100 x i7], addrspace(5)
  %v.38 = addrspacecast ptr addrspace(5) %slot.39 to ptr
  br label %loop.1

loop.1:
  %iv.6 = phi i7 [ 0, %entry ], [ %next.9, %latch.3 ]
  %c.7 = icmp ule i7 %iv.6, %a3
  %v.12 = xor i2 %a.11, -1
  br i1 %c.7, label %then.2, label %latch.3

then.2:
  store i2 %v.12, ptr %a2
  br label %latch.3

latch.3:
  %merged.8 = phi i2 [ %v.12, %loop.1 ], [ %a.13, %then.2 ]
  %next.9 = add nuw nsw i7 %iv.6, 1
  %more.10 = icmp ult i7 %next.9, %a3
  %v.14 = zext i7 %iv.6 to i64
  %v.15 = getelementptr i2, ptr %a2, i64 %v.14
  store i2 %merged.8, ptr %v.15
  br i1 %more.10, label %loop.1, label %done.4

done.4:
  br label %exit.5

exit.5:
  %guard.19 = icmp ult i7 %iv.6, %a3
  br i1 %guard.19, label %loop.16, label %exit.18

loop.16:
  %iv.20 = phi i7 [ %iv.6, %exit.5 ], [ %next.24, %loop.16 ]
  %f.21 = freeze i7 %iv.20
  %v.26 = mul i7 %a3, %iv.20
  %v.22 = urem i7 %v.26, %a3
  %c.23 = icmp slt i7 %v.22, %a3
  %next.24 = add nuw nsw i7 %iv.20, %a3
  %more.25 = icmp ne i7 %next.24, %a3
  %v.27 = add i7 %iv.20, 4
  %v.28 = zext i7 %v.27 to i64
  %v.29 = getelementptr i7, ptr %a2, i64 %v.28
  store i7 %f.21, ptr %v.29
  %v.30 = zext i7 %iv.20 to i64
  %v.31 = getelementptr i1, ptr %a2, i64 %v.30
  store i1 %c.23, ptr %v.31
  br i1 %more.25, label %loop.16, label %done.17

done.17:
  br label %exit.18

exit.18:
  br label %loop.32

loop.32:
  %iv.35 = phi i7 [ 0, %exit.18 ], [ %next.36, %loop.32 ]
  %v.40 = sub i7 %a3, %iv.35
  %v.41 = sext i7 %v.40 to i64
  %v.42 = getelementptr half, ptr %v.38, i64 %v.41
  store half %a1, ptr %v.42
  %f.43 = icmp sgt i7 %next.9, 8
  call void @llvm.assume(i1 %f.43)
  %near.44 = shl nuw i7 %next.9, 4
  %c.45 = icmp sgt i7 %next.9, %iv.35
  %v.46 = icmp ult i7 %iv.6, -8
  %v.50 = call i2 @ext.get.i2()
  %f.47 = icmp ne i2 %v.50, 1
  call void @llvm.assume(i1 %f.47)
  %near.48 = add nuw i2 %v.50, -1
  %c.49 = icmp ult i2 %near.48, %v.50
  %v.51 = sub i7 %near.44, %a3
  store i7 %v.51, ptr %a2
  %next.36 = add nuw nsw i7 %iv.35, 1
  %more.37 = icmp ult i7 %next.36, %next.9
  br i1 %more.37, label %loop.32, label %done.33

done.33:
  %v.52 = icmp sgt i7 %next.36, -1
  br label %exit.34

exit.34:
  store i1 %c.45, ptr %v.38
  store i1 %v.46, ptr %a.53
  store i1 %c.49, ptr %a2
  store i1 %v.52, ptr %a.54
  ret i7 %next.36
}

declare void @llvm.assume(i1)

declare i2 @ext.get.i2() memory(read) willreturn nofree nosync
