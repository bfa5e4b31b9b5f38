; RUN: opt -passes='globaldce,function(infer-alignment,dfa-jump-threading,loop(loop-flatten)),called-value-propagation,loop-extract<single;single;single>,function(lower-widenable-condition,break-crit-edges,loop(loop-interchange,loop-bound-split),early-cse<memssa>),debugify,partial-inliner,globaldce,cgscc(inline<only-mandatory;only-mandatory>),default<Oz>' -loop-flatten-cost-threshold=100 -dfa-cost-threshold=1000 -dfa-early-exit-heuristic=false -preserve-alignment-assumptions-during-inlining -S %s

target triple = "amdgcn-amd-amdhsa"

define void @f0(i7 %a0, i2 %a1, ptr noundef align 4 %a2, i8 %a.16, ptr %a.55) cold convergent sanitize_memory {
entry:
  %slot.8 = alloca half, addrspace(5)
  %v.7 = addrspacecast ptr addrspace(5) %slot.8 to ptr
  %slot.50 = alloca i7, addrspace(5)
  %v.49 = addrspacecast ptr addrspace(5) %slot.50 to ptr
  br label %loop.9

loop.9:
  %iv.11 = phi i7 [ 0, %entry ], [ %next.12, %loop.9 ]
  %next.12 = add nuw i7 %iv.11, -64
  %a.13 = freeze i7 %iv.11
  %more.14 = icmp sge i7 %next.12, %a0
  br i1 %more.14, label %loop.9, label %exit.10

exit.10:
  %v.15 = add i7 %next.12, %a.13
  %v.17 = trunc i8 %a.16 to i7
  %v.18 = call i7 @llvm.smax.i7(i7 %v.15, i7 %v.17)
  %e.3 = getelementptr inbounds i7, ptr %v.7, i7 %v.18
  %p.4 = getelementptr inbounds i7, ptr %v.7, i7 4
  %f.5 = icmp sge ptr %e.3, %v.7
  br i1 %f.5, label %a.1, label %join.2

a.1:
  %c.6 = icmp slt ptr %p.4, %v.7
  %v.19 = getelementptr i1, ptr %v.7, i64 1
  store i1 %c.6, ptr %v.19
  br label %join.2

join.2:
  br label %loop.20

loop.20:
  %iv.25 = phi i7 [ 0, %join.2 ], [ %next.27, %latch.22 ]
  %c.26 = icmp ne i7 %iv.25, %v.18
  br i1 %f.5, label %then.21, label %latch.22

then.21:
  %v.29 = add i7 %a0, %v.18
  %s.30 = mul i7 %iv.25, %a0
  %v.31 = add i7 %s.30, %iv.25
  %v.32 = sext i7 %v.31 to i64
  %v.33 = getelementptr i7, ptr %a2, i64 %v.32
  store i7 %v.29, ptr %v.33
  br label %latch.22

latch.22:
  %next.27 = add nsw i7 1, %iv.25
  %more.28 = icmp ne i7 %iv.25, %a0
  br i1 %more.28, label %loop.20, label %done.23

done.23:
  br label %exit.24

exit.24:
  br label %loop.40

loop.40:
  %iv.42 = phi i7 [ 0, %exit.24 ], [ %next.46, %loop.40 ]
  %r.43 = phi i7 [ -1, %exit.24 ], [ %s.45, %loop.40 ]
  %t.44 = sub i7 %r.43, 0
  %s.45 = srem i7 %r.43, -1
  %next.46 = add nuw nsw i7 %iv.42, %iv.25
  %more.47 = icmp ne i7 %next.46, 4
  br i1 %more.47, label %loop.40, label %done.41

done.41:
  %v.48 = udiv i7 %r.43, %a0
  br label %loop.34

loop.34:
  %merged.36 = phi i7 [ %v.48, %done.41 ], [ %merged.36, %loop.34 ]
  %v.37 = phi i7 [ 63, %done.41 ], [ %next.38, %loop.34 ]
  %next.38 = mul i7 %v.37, 1
  %v.51 = load <{ bfloat, i2 }>, ptr %v.49
  %v.52 = select i1 %c.26, <{ bfloat, i2 }> %v.51, <{ bfloat, i2 }> %v.51
  %v.53 = insertvalue [2 x <{ bfloat, i2 }>] poison, <{ bfloat, i2 }> %v.52, 0
  %more.39 = icmp ule i7 %next.38, 3
  br i1 %more.39, label %loop.34, label %exit.35

exit.35:
  %v.54 = freeze i7 %next.38
  store i7 %v.54, ptr %a.55
  ret void
}

declare i7 @llvm.smax.i7(i7, i7)
