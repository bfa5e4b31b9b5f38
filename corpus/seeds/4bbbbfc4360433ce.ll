; RUN: opt -passes='function(loop-fusion),strip-nondebug,function(loop-mssa(licm)),function(loop-fusion)' -licm-force-thread-model-single -licm-mssa-optimization-cap=0 -S %s

target triple = "riscv64-unknown-linux-gnu"

define ptr @f0(i8 %a0, { i8, i8, ptr, i8 } %a1, i32 %a.7, ptr align 16 %a.8, i8 %a.23, ptr noalias nofree %a.24, ptr addrspace(1) %a.36, i32 noundef %a.37, ptr addrspace(5) %a.42, ptr addrspace(3) %a.47) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %i.3 = shl nsw i32 %a.7, 1
  %j.4 = mul nsw i32 6, %a.7
  %a.5 = getelementptr inbounds ptr, ptr %a.8, i32 %i.3
  %b.6 = getelementptr inbounds ptr, ptr %a.8, i32 %j.4
  store ptr %a.8, ptr %a.5
  %v.9 = load ptr, ptr %b.6, align 16
  %a.1 = ptrtoint ptr %v.9 to i64
  %b.2 = lshr i64 %a.1, %a.1
  %v.10 = inttoptr i64 %b.2 to ptr
  %v.11 = call i8 @llvm.smax.i8(i8 %a0, i8 5)
  call void @use.i8(i8 %v.11)
  br label %loop.12

loop.12:
  %iv.16 = phi i32 [ 0, %entry ], [ %next.17, %loop.12 ]
  %v.25 = urem i32 %iv.16, 3
  %v.26 = sext i32 %v.25 to i64
  %v.27 = getelementptr i8, ptr %a.24, i64 %v.26
  store i8 %a.23, ptr %v.27
  %next.17 = add nuw i32 %iv.16, 1
  %more.18 = icmp slt i32 %next.17, 3
  br i1 %more.18, label %loop.12, label %done.13

done.13:
  %i.28 = mul nsw i32 0, 1
  %j.29 = shl nsw i32 0, 6
  %a.30 = getelementptr inbounds i8, ptr %a.8, i32 %i.28
  %b.31 = getelementptr inbounds i8, ptr %a.8, i32 %j.29
  store i8 %a0, ptr %a.30, align 8
  %v.32 = load i8, ptr %b.31
  br label %loop.14

loop.14:
  %merged.19 = phi i8 [ %v.32, %done.13 ], [ %v.43, %loop.14 ]
  %iv.20 = phi i32 [ 0, %done.13 ], [ %next.21, %loop.14 ]
  %v.33 = mul nsw i32 0, 1
  %a.34 = addrspacecast ptr addrspace(1) %a.36 to ptr
  %v.38 = add nuw i32 %iv.20, %a.37
  %b.35 = getelementptr i8, ptr %a.34, i32 %v.38
  %v.39 = load i8, ptr %b.35, align 8
  store i8 %v.39, ptr %a.24
  %next.21 = add nuw i32 %iv.20, 1
  %more.22 = icmp slt i32 %next.21, 3
  %a.40 = addrspacecast ptr addrspace(5) %a.42 to ptr
  %b.41 = getelementptr i8, ptr %a.40, i32 %iv.16
  store i8 %v.39, ptr %a.40
  %v.43 = load i8, ptr %b.41
  br i1 %more.22, label %loop.14, label %exit.15

exit.15:
  %v.44 = icmp ne ptr %v.10, zeroinitializer
  tail call void @use.i1(i1 %v.44)
  %a.45 = addrspacecast ptr addrspace(3) %a.47 to ptr
  %b.46 = getelementptr inbounds i64, ptr %a.45, i32 6
  %v.48 = load i64, ptr %b.46
  %v.49 = call ptr @llvm.ptrmask.p0.i64(ptr %v.10, i64 %v.48)
  call void @use.p0(ptr %v.49)
  %v.50 = getelementptr nuw double, ptr %a.8, i64 1
  %v.51 = load double, ptr %v.50
  %v.52 = fneg double %v.51
  %a.53 = addrspacecast ptr addrspace(3) %a.47 to ptr
  %b.54 = getelementptr inbounds ptr, ptr %a.53, i32 2
  store ptr %v.49, ptr %a.53
  %v.55 = load ptr, ptr %b.54
  call void @use.i8(i8 %merged.19)
  notail call void @use.f64(double %v.52)
  ret ptr %v.55
}

declare i8 @llvm.smax.i8(i8, i8)

declare void @use.i8(i8)

declare void @use.i1(i1)

declare ptr @llvm.ptrmask.p0.i64(ptr, i64)

declare void @use.p0(ptr)

declare void @use.f64(double)
