; RUN: opt -passes='strip-nondebug,function(loop-fusion,loop-mssa(licm),loop-fusion)' -licm-force-thread-model-single -licm-mssa-optimization-cap=0 -S %s

target triple = "riscv64-unknown-linux-gnu"

@local = thread_local global i8 zeroinitializer

define i8 @f0(i8 noundef range(i8 0, 2) %a0, ptr %a.4, ptr addrspace(5) %a.8, i32 noundef %a.15, ptr align 16 dereferenceable_or_null(4) %a.16, i8 %a.17, ptr %a.25, ptr addrspace(1) noalias %a.29, i1 noundef %a.31) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %a.1 = ptrtoint ptr %a.4 to i64
  %b.2 = ptrtoint ptr %a.4 to i64
  %d.3 = sub i64 %b.2, %a.1
  %v.5 = getelementptr i8, ptr %a.4, i64 %d.3
  notail call void @use.p0(ptr %v.5)
  %a.6 = addrspacecast ptr addrspace(5) %a.8 to ptr
  %b.7 = addrspacecast ptr addrspace(5) %a.8 to ptr
  %v.9 = icmp sge i8 %a0, 1
  %v.10 = select i1 %v.9, ptr %a.6, ptr %b.7
  %i.11 = mul nsw i32 %a.15, 1
  %j.12 = shl nsw i32 %a.15, 5
  %a.13 = getelementptr inbounds i8, ptr %a.16, i32 %i.11
  %b.14 = getelementptr inbounds i8, ptr %a.16, i32 %j.12
  store i8 %a.17, ptr %a.13, align 1
  %v.18 = load i8, ptr %b.14
  %v.19 = call ptr @llvm.threadlocal.address.p0(ptr @local)
  tail call void @use.p0(ptr %v.19)
  %v.20 = getelementptr { i8, [4 x ptr], i8 }, ptr %v.10, i32 0, i32 1, i32 5
  %a.21 = ptrtoint ptr %v.20 to i64
  %b.22 = ptrtoint ptr %v.5 to i64
  %d.23 = sub i64 %b.22, %a.21
  %v.24 = getelementptr i8, ptr %v.20, i64 %d.23
  store ptr %v.24, ptr %a.25
  %a.28 = getelementptr ptr addrspace(5), ptr addrspace(1) %a.29, i32 5
  %v.30 = load ptr addrspace(5), ptr addrspace(1) %a.28
  %a.26 = addrspacecast ptr addrspace(5) %v.30 to ptr
  %v.32 = select i1 %a.31, i32 %a.15, i32 %a.15
  %b.27 = getelementptr i8, ptr %a.26, i32 %v.32
  %v.33 = load i8, ptr %b.27
  %a.34 = addrspacecast ptr addrspace(5) %a.8 to ptr
  %b.35 = getelementptr ptr, ptr %a.34, i32 %a.15
  %v.36 = load ptr, ptr %b.35
  %v.37 = load i8, ptr %v.36
  tail call void @use.i8(i8 %v.37)
  %guard.46 = icmp slt i32 0, %a.15
  br i1 %guard.46, label %before.38, label %between.41

before.38:
  br label %loop.39

loop.39:
  %merged.47 = phi i8 [ %v.33, %before.38 ], [ %v.18, %loop.39 ]
  %iv.48 = phi i32 [ 0, %before.38 ], [ %next.49, %loop.39 ]
  %v.55 = select i1 %guard.46, i8 %merged.47, i8 -1
  %v.56 = add i32 %iv.48, 4
  %v.57 = zext i32 %v.56 to i64
  %v.58 = getelementptr inbounds nuw i8, ptr %a.16, i64 %v.57
  store i8 %v.55, ptr %v.58
  %next.49 = add nsw i32 %iv.48, 1
  %more.50 = icmp slt i32 %next.49, %a.15
  br i1 %more.50, label %loop.39, label %after.40

after.40:
  br label %between.41

between.41:
  br i1 %guard.46, label %done.42, label %exit.45

done.42:
  %v.59 = sext i1 %a.31 to i8
  br label %loop.43

loop.43:
  %merged.51 = phi i8 [ %v.59, %done.42 ], [ %v.37, %loop.43 ]
  %iv.52 = phi i32 [ 0, %done.42 ], [ %next.53, %loop.43 ]
  store i8 %merged.51, ptr %v.5
  %next.53 = add nsw i32 %iv.52, 1
  %more.54 = icmp slt i32 %next.53, %a.15
  br i1 %more.54, label %loop.43, label %last.44

last.44:
  br label %exit.45

exit.45:
  ret i8 %v.33
}

declare void @use.p0(ptr)

declare ptr @llvm.threadlocal.address.p0(ptr)

declare void @use.i8(i8)
