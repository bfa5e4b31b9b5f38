; RUN: opt -passes='globaldce,function(infer-alignment,dfa-jump-threading,loop(loop-flatten)),called-value-propagation,loop-extract<single;single;single>,function(lower-widenable-condition,break-crit-edges,loop(loop-interchange,loop-bound-split),early-cse<memssa>),debugify,partial-inliner,globaldce,cgscc(inline<only-mandatory;only-mandatory>),default<Oz>' -loop-flatten-cost-threshold=100 -dfa-cost-threshold=1000 -dfa-early-exit-heuristic=false -preserve-alignment-assumptions-during-inlining -S %s

target triple = "amdgcn-amd-amdhsa"

define i7 @f0(i7 %a0, i2 noundef %a1, i32 %a.4, ptr dereferenceable(1024) writeonly %a.6, ptr align 16 %a.19, ptr %a.21, i7 %a.43, ptr dereferenceable_or_null(16) readnone %a.46) memory(write) willreturn nofree noduplicate {
entry:
  %slot.27 = alloca <{ i7, i2 }>, addrspace(5)
  %v.26 = addrspacecast ptr addrspace(5) %slot.27 to ptr
  %v.3 = icmp slt i2 %a1, 1
  br i1 %v.3, label %then.1, label %join.2

then.1:
  %v.5 = trunc i32 %a.4 to i7
  store i7 %v.5, ptr %a.6
  br label %join.2

join.2:
  %guard.12 = icmp ult i7 0, 3
  br i1 %guard.12, label %loop.7, label %exit.11

loop.7:
  %merged.13 = phi ptr [ %a.19, %join.2 ], [ %v.33, %latch.9 ]
  %iv.14 = phi i7 [ 0, %join.2 ], [ %next.16, %latch.9 ]
  %v.20 = lshr i7 %iv.14, 4
  %c.15 = icmp ugt i7 %v.20, %a0
  %s.22 = mul i7 %iv.14, 3
  %v.23 = or i7 %s.22, 1
  %v.24 = sext i7 %v.23 to i64
  %v.25 = getelementptr ptr, ptr %a.21, i64 %v.24
  store ptr %merged.13, ptr %v.25
  br i1 %c.15, label %then.8, label %latch.9

then.8:
  %v.28 = zext i7 %iv.14 to i64
  %v.29 = getelementptr ptr, ptr %v.26, i64 %v.28
  store ptr %a.6, ptr %v.29
  br label %latch.9

latch.9:
  %next.16 = add nsw i7 %iv.14, 1
  %more.17 = icmp slt i7 %next.16, 3
  %v.30 = add i7 %iv.14, 4
  %v.31 = sext i7 %v.30 to i64
  %v.32 = getelementptr ptr, ptr %v.26, i64 %v.31
  %v.33 = load ptr, ptr %v.32
  br i1 %more.17, label %loop.7, label %done.10

done.10:
  %v.34 = mul i7 %iv.14, %v.23
  %v.35 = call i7 @llvm.smin.i7(i7 %v.34, i7 -64)
  br label %exit.11

exit.11:
  %merged.18 = phi i7 [ %a0, %join.2 ], [ %v.35, %done.10 ]
  %f.39 = icmp ne ptr %v.26, null
  br i1 %f.39, label %a.36, label %b.37

a.36:
  tail call void @ext.touch(ptr %v.26)
  %v.44 = srem i7 %a.43, 8
  br label %join.38

b.37:
  %v.40 = load { i7, i7, i7, half }, ptr %v.26
  %v.45 = call i7 @ext.get.i7()
  store { i7, i7, i7, half } %v.40, ptr %a.46
  br label %join.38

join.38:
  %merged.41 = phi i7 [ %v.44, %a.36 ], [ %v.45, %b.37 ]
  %c.42 = icmp eq ptr %v.26, null
  %f.50 = icmp eq i7 %a0, 0
  br i1 %f.50, label %a.47, label %b.48

a.47:
  %near.51 = add nsw i7 %a0, 1
  %c.52 = icmp eq i7 %near.51, 3
  %v.54 = getelementptr half, ptr %a.21, i64 8
  %v.55 = load half, ptr %v.54
  %v.56 = fsub nsz contract reassoc half %v.55, %v.55
  store i1 %c.52, ptr %v.26
  %v.57 = getelementptr half, ptr %a.21, i64 6
  store half %v.56, ptr %v.57
  br label %join.49

b.48:
  %v.58 = or i7 %merged.18, 15
  br label %join.49

join.49:
  %merged.53 = phi i7 [ %a0, %a.47 ], [ %v.58, %b.48 ]
  br label %loop.59

loop.59:
  %merged.61 = phi i7 [ 1, %join.49 ], [ 8, %loop.59 ]
  %iv.62 = phi i7 [ %a0, %join.49 ], [ %next.63, %loop.59 ]
  %next.63 = add nuw i7 %iv.62, 1
  %a.64 = freeze i7 %iv.62
  %more.65 = icmp slt i7 %iv.62, 0
  %v.66 = sub i7 %merged.41, %iv.62
  %v.67 = zext i7 %v.66 to i64
  %v.68 = getelementptr i7, ptr %a.21, i64 %v.67
  store i7 %merged.61, ptr %v.68
  br i1 %more.65, label %loop.59, label %exit.60

exit.60:
  %v.69 = srem i7 %a.64, %merged.53
  call void @use.i1(i1 %c.42) memory(argmem: read) nounwind willreturn noinline
  ret i7 %v.69
}

declare i7 @llvm.smin.i7(i7, i7)

declare void @ext.touch(ptr nonnull dereferenceable(4) noalias writeonly nofree) memory(inaccessiblemem: readwrite) willreturn nofree nosync

declare noundef i7 @ext.get.i7() willreturn nofree nosync

declare void @use.i1(i1)
