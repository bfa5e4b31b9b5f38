; RUN: opt -passes='function(loop-fusion),strip-nondebug,function(loop-mssa(licm),loop-fusion),function(instcombine<no-verify-fixpoint>),globalopt,function(loop-mssa(licm<allowspeculation;allowspeculation;allowspeculation>))' -licm-force-thread-model-single -licm-mssa-optimization-cap=0 -S %s

target triple = "riscv64-unknown-linux-gnu"

define [2 x { i8, i8, i8, ptr }] @f0(i8 %a0, [8 x i8] %a1, ptr %a.1, ptr %a.7, i32 %a.8, ptr addrspace(5) nonnull dereferenceable_or_null(1024) %a.11, ptr addrspace(3) %a.18, i1 %a.19, [2 x { i8, i8, i8, ptr }] %a.66) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %v.2 = call ptr @llvm.ptrmask.p0.i64(ptr %a.1, i64 -16)
  %a.3 = getelementptr i8, ptr %a.7, i32 %a.8
  %a.9 = addrspacecast ptr addrspace(5) %a.11 to ptr
  %b.10 = getelementptr i32, ptr %a.9, i32 %a.8
  %v.12 = load i32, ptr %b.10
  %b.4 = getelementptr i8, ptr %a.3, i32 %v.12
  %p.5 = ptrtoint ptr %a.3 to i8
  %q.6 = ptrtoint ptr %b.4 to i8
  %v.13 = sub i8 %p.5, %q.6
  call void @use.i8(i8 %v.13)
  %a.16 = addrspacecast ptr addrspace(3) %a.18 to ptr
  %b.17 = addrspacecast ptr addrspace(3) %a.18 to ptr
  %v.20 = select i1 %a.19, ptr %a.16, ptr %b.17
  %a.14 = addrspacecast ptr %v.20 to ptr addrspace(3)
  %b.15 = getelementptr ptr, ptr addrspace(3) %a.14, i32 1
  %v.21 = addrspacecast ptr addrspace(3) %b.15 to ptr
  %v.22 = addrspacecast ptr addrspace(3) %a.18 to ptr
  %v.23 = addrspacecast ptr addrspace(3) %a.18 to ptr
  %v.24 = select i1 %a.19, ptr %v.22, ptr %v.23
  %v.25 = addrspacecast ptr %v.24 to ptr addrspace(3)
  %v.26 = getelementptr inbounds ptr, ptr addrspace(3) %v.25, i32 1
  %v.27 = addrspacecast ptr addrspace(3) %v.26 to ptr
  br label %loop.28

loop.28:
  %merged.32 = phi nnan contract afn double [ 3.0, %entry ], [ 0x4340000000000000, %loop.28 ]
  %iv.33 = phi i32 [ 0, %entry ], [ %next.34, %loop.28 ]
  %v.39 = load i8, ptr %v.27, align 16
  %v.40 = sext i32 %iv.33 to i64
  %v.41 = getelementptr i8, ptr %a.7, i64 %v.40
  store i8 %v.39, ptr %v.41
  %next.34 = add nuw nsw i32 %iv.33, 1
  %more.35 = icmp ne i32 %next.34, %a.8
  br i1 %more.35, label %loop.28, label %done.29

done.29:
  br label %loop.30

loop.30:
  %iv.36 = phi i32 [ 0, %done.29 ], [ %next.37, %loop.30 ]
  %v.42 = add i32 %iv.36, -1
  %v.43 = zext i32 %v.42 to i64
  %v.44 = getelementptr i8, ptr %a.7, i64 %v.43
  store i8 %a0, ptr %v.44
  %next.37 = add nuw nsw i32 1, %iv.36
  %more.38 = icmp ne i32 %next.37, %a.8
  br i1 %more.38, label %loop.30, label %exit.31

exit.31:
  %v.45 = icmp slt i8 1, -6
  store i1 %v.45, ptr %a.7
  %v.46 = sub i8 0, %a0
  %v.47 = urem i8 %v.46, %v.39
  call void @use.i8(i8 %v.47)
  %guard.56 = icmp slt i32 0, %next.34
  br i1 %guard.56, label %before.48, label %between.51

before.48:
  br label %loop.49

loop.49:
  %iv.57 = phi i32 [ 0, %before.48 ], [ %next.58, %loop.49 ]
  %v.64 = sext i32 %iv.57 to i64
  %v.65 = getelementptr i8, ptr %a.7, i64 %v.64
  store i8 %v.39, ptr %v.65
  %next.58 = add nsw i32 %iv.57, 1
  %more.59 = icmp slt i32 %next.58, %next.34
  br i1 %more.59, label %loop.49, label %after.50

after.50:
  br label %between.51

between.51:
  br i1 %guard.56, label %done.52, label %exit.55

done.52:
  br label %loop.53

loop.53:
  %iv.60 = phi i32 [ 0, %done.52 ], [ %next.61, %loop.53 ]
  store i8 %v.39, ptr %v.44
  %next.61 = add nsw i32 %iv.60, 1
  %more.62 = icmp slt i32 %next.61, %next.34
  br i1 %more.62, label %loop.53, label %last.54

last.54:
  br label %exit.55

exit.55:
  %merged.63 = phi i8 [ %v.13, %between.51 ], [ %v.39, %last.54 ]
  store ptr %v.2, ptr %v.21
  call void @use.f64(double %merged.32)
  call void @use.i8(i8 %merged.63)
  ret [2 x { i8, i8, i8, ptr }] %a.66
}

declare ptr @llvm.ptrmask.p0.i64(ptr, i64)

declare void @use.i8(i8)

declare void @use.f64(double)
