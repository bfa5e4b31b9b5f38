; RUN: opt -passes='function(loop-fusion),strip-nondebug,function(loop-mssa(licm)),function(loop-fusion)' -licm-force-thread-model-single -licm-mssa-optimization-cap=0 -S %s

target triple = "riscv64-unknown-linux-gnu"

@local = thread_local global i8 zeroinitializer
@g1 = global i32 -2147483648, align 4

define i8 @f0(ptr %a0, i8 %a1, ptr noalias nonnull noundef dereferenceable(1024) %a2, i32 %a.7, ptr addrspace(3) %a.8, double %a.10, ptr nofree %a.31) "denormal-fp-math"="ieee,preserve-sign" "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %v.1 = call ptr @llvm.threadlocal.address.p0(ptr @local)
  %i.3 = mul nsw i32 1, %a.7
  %j.4 = shl nsw i32 %a.7, 5
  %a.5 = getelementptr inbounds ptr addrspace(3), ptr %a0, i32 %i.3
  %b.6 = getelementptr inbounds ptr addrspace(3), ptr %a0, i32 %j.4
  store ptr addrspace(3) %a.8, ptr %a.5
  %v.9 = load ptr addrspace(3), ptr %b.6
  %a.2 = getelementptr double, ptr addrspace(3) %v.9, i32 6
  %v.11 = fadd nnan ninf nsz reassoc double 2.0, %a.10
  store double %v.11, ptr addrspace(3) %v.9
  %v.12 = load double, ptr addrspace(3) %a.2
  %v.17 = ptrtoint ptr %v.1 to i32
  %a.13 = getelementptr double, ptr %a2, i32 %v.17
  %v.18 = getelementptr i32, ptr %a0, i64 0
  %v.19 = load i32, ptr %v.18
  %b.14 = getelementptr i8, ptr %a.13, i32 %v.19
  %p.15 = ptrtoint ptr %a.13 to i8
  %q.16 = ptrtoint ptr %b.14 to i8
  %v.20 = sub i8 %p.15, %q.16
  call void @use.i8(i8 range(i8 1, 8) %v.20)
  br label %loop.21

loop.21:
  %iv.25 = phi i32 [ 1, %entry ], [ %next.26, %loop.21 ]
  %v.32 = zext i32 %iv.25 to i64
  %v.33 = getelementptr ptr, ptr %a.31, i64 %v.32
  store ptr %a2, ptr %v.33
  %next.26 = add nuw nsw i32 %iv.25, 1
  %more.27 = icmp slt i32 %next.26, %a.7
  br i1 %more.27, label %loop.21, label %done.22

done.22:
  %a.34 = ptrtoint ptr %a0 to i64
  %b.35 = ptrtoint ptr %a.31 to i64
  %d.36 = sub i64 %b.35, %a.34
  %v.37 = getelementptr i8, ptr %a0, i64 %d.36
  %v.38 = load i8, ptr %v.37
  call void @use.i8(i8 %v.38)
  br label %loop.23

loop.23:
  %iv.28 = phi i32 [ 1, %done.22 ], [ %next.29, %exit.44 ]
  %v.39 = load ptr, ptr %v.1
  %v.40 = call ptr @llvm.ptrmask.p0.i64(ptr %v.39, i64 %v.32)
  call void @use.p0(ptr %v.40)
  br label %loop.41

loop.41:
  %iv.45 = phi i32 [ 0, %loop.23 ], [ %next.46, %loop.41 ]
  %i.51 = mul nsw i32 %a.7, 1
  %j.52 = shl nsw i32 %a.7, 0
  %a.53 = getelementptr inbounds i8, ptr %a2, i32 %i.51
  %b.54 = getelementptr inbounds i8, ptr %a2, i32 %j.52
  store i8 %a1, ptr %a.53
  %v.55 = load i8, ptr %b.54
  %v.56 = zext i32 %iv.45 to i64
  %v.57 = sext i32 %iv.25 to i64
  %v.58 = getelementptr [100 x i8], ptr %a0, i64 %v.56, i64 %v.57
  store i8 %v.55, ptr %v.58, align 2
  %next.46 = add nuw i32 %iv.45, 1
  %more.47 = icmp ne i32 %next.46, 4
  br i1 %more.47, label %loop.41, label %done.42

done.42:
  br label %loop.43

loop.43:
  %iv.48 = phi i32 [ 0, %done.42 ], [ %next.49, %loop.43 ]
  %v.59 = zext i32 %iv.45 to i64
  %v.60 = sext i32 %iv.25 to i64
  %v.61 = getelementptr inbounds [100 x i8], ptr %a0, i64 %v.59, i64 %v.60
  store i8 %v.55, ptr %v.61, align 2
  %v.62 = add nuw i32 %iv.45, 1
  %v.63 = icmp ne i32 %v.62, 4
  %v.64 = sext i32 %iv.48 to i64
  %v.65 = getelementptr i8, ptr %a2, i64 %v.64
  store i8 %v.20, ptr %v.65, align 8
  %next.49 = add nuw i32 %iv.48, 1
  %more.50 = icmp ne i32 %next.49, 4
  br i1 %more.50, label %loop.43, label %exit.44

exit.44:
  %v.66 = add nuw i32 %iv.28, 1
  %v.67 = zext i32 %v.66 to i64
  %v.68 = sext i32 %iv.28 to i64
  %v.69 = getelementptr [4 x ptr], ptr %a.31, i64 %v.67, i64 %v.68
  store ptr %v.1, ptr %v.69, align 1
  %next.29 = add nuw nsw i32 %iv.28, 1
  %more.30 = icmp slt i32 %next.29, 1000
  br i1 %more.30, label %loop.23, label %exit.24

exit.24:
  %a.70 = ptrtoint ptr @g1 to i8
  %v.71 = and i8 %a.70, -8
  call void @use.f64(double %v.12)
  store i1 %v.63, ptr %a2
  ret i8 %v.71
}

declare ptr @llvm.threadlocal.address.p0(ptr)

declare void @use.i8(i8)

declare ptr @llvm.ptrmask.p0.i64(ptr, i64)

declare void @use.p0(ptr)

declare void @use.f64(double)
