; RUN: opt -passes='function(loop-fusion),strip-nondebug,function(loop-mssa(licm)),function(loop-fusion)' -licm-force-thread-model-single -licm-mssa-optimization-cap=0 -S %s

target triple = "riscv64-unknown-linux-gnu"

@local = thread_local global double zeroinitializer

define i8 @f0(ptr %a0, i8 %a1, i32 %a.12, ptr addrspace(5) noalias nonnull align 16 dereferenceable_or_null(4) %a.14, ptr addrspace(3) %a.16, ptr addrspace(1) %a.20, double %a.22, ptr addrspace(5) %a.40, ptr %a.44) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %v.1 = call ptr @llvm.threadlocal.address.p0(ptr @local)
  br label %loop.2

loop.2:
  %iv.6 = phi i32 [ 1, %entry ], [ %next.7, %loop.2 ]
  store double 0xFFF0000000000000, ptr %v.1
  %next.7 = add nuw nsw i32 %iv.6, 1
  %more.8 = icmp ne i32 %next.7, %a.12
  br i1 %more.8, label %loop.2, label %done.3

done.3:
  %a.15 = getelementptr i32, ptr addrspace(3) %a.16, i32 2
  store i32 %iv.6, ptr addrspace(3) %a.16
  %v.17 = load i32, ptr addrspace(3) %a.15
  %a.13 = getelementptr i8, ptr addrspace(5) %a.14, i32 %v.17
  %v.18 = load i8, ptr addrspace(5) %a.13
  br label %loop.4

loop.4:
  %iv.9 = phi i32 [ 1, %done.3 ], [ %next.10, %loop.4 ]
  %v.21 = and i32 %iv.6, 1073741823
  %a.19 = getelementptr double, ptr addrspace(1) %a.20, i32 %v.21
  store double %a.22, ptr addrspace(1) %a.20, align 2
  %v.23 = load double, ptr addrspace(1) %a.19
  %s.24 = shl i32 %iv.9, 1
  %v.25 = or i32 %s.24, 1
  %v.26 = sext i32 %v.25 to i64
  %v.27 = getelementptr inbounds double, ptr %a0, i64 %v.26
  store double %v.23, ptr %v.27
  %next.10 = add nuw nsw i32 %iv.9, 1
  %more.11 = icmp ne i32 %next.10, %a.12
  br i1 %more.11, label %loop.4, label %exit.5

exit.5:
  br label %loop.28

loop.28:
  %iv.32 = phi i32 [ 1, %exit.5 ], [ %next.33, %loop.28 ]
  %a.38 = addrspacecast ptr addrspace(5) %a.40 to ptr
  %b.39 = getelementptr inbounds double, ptr %a.38, i32 6
  store double %v.23, ptr %a.38
  %v.41 = load double, ptr %b.39
  %v.42 = zext i32 %iv.32 to i64
  %v.43 = getelementptr double, ptr %a0, i64 %v.42
  store double %v.41, ptr %v.43
  %next.33 = add nuw nsw i32 %iv.32, 1
  %more.34 = icmp ne i32 %next.33, 1024
  br i1 %more.34, label %loop.28, label %done.29

done.29:
  br label %loop.30

loop.30:
  %iv.35 = phi i32 [ 1, %done.29 ], [ %next.36, %loop.30 ]
  store double %v.23, ptr %a.44
  %next.36 = add nuw nsw i32 1, %iv.35
  %more.37 = icmp ne i32 %next.36, 1024
  br i1 %more.37, label %loop.30, label %exit.31

exit.31:
  %guard.53 = icmp slt i32 0, 5
  br i1 %guard.53, label %before.45, label %between.48

before.45:
  br label %loop.46

loop.46:
  %merged.54 = phi i8 [ 6, %before.45 ], [ -3, %loop.46 ]
  %iv.55 = phi i32 [ 0, %before.45 ], [ %next.56, %loop.46 ]
  %v.63 = add i32 %iv.55, -2
  %v.64 = sext i32 %v.63 to i64
  %v.65 = getelementptr i8, ptr %a.44, i64 %v.64
  store i8 %merged.54, ptr %v.65
  %next.56 = add nsw i32 %iv.55, 1
  %more.57 = icmp slt i32 %next.56, 5
  br i1 %more.57, label %loop.46, label %after.47

after.47:
  br label %between.48

between.48:
  %merged.58 = phi i8 [ %a1, %exit.31 ], [ %v.18, %after.47 ]
  br i1 %guard.53, label %done.49, label %exit.52

done.49:
  br label %loop.50

loop.50:
  %merged.59 = phi double [ %a.22, %done.49 ], [ %v.23, %loop.50 ]
  %iv.60 = phi i32 [ 0, %done.49 ], [ %next.61, %loop.50 ]
  store i8 %merged.58, ptr %v.43
  %next.61 = add nsw i32 %iv.60, 1
  %more.62 = icmp slt i32 %next.61, 5
  %v.66 = zext i32 %iv.60 to i64
  %v.67 = getelementptr double, ptr %a0, i64 %v.66
  store double %merged.59, ptr %v.67
  br i1 %more.62, label %loop.50, label %last.51

last.51:
  br label %exit.52

exit.52:
  ret i8 %merged.58
}

declare ptr @llvm.threadlocal.address.p0(ptr)
