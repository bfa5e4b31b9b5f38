; RUN: opt -passes='function(loop-fusion),strip-nondebug,function(loop-mssa(licm)),function(loop-fusion)' -licm-force-thread-model-single -licm-mssa-optimization-cap=0 -S %s

target triple = "riscv64-unknown-linux-gnu"

define void @f0(double %a0, i8 %a1, i8 range(i8 1, 2) %a2, i8 %a3, ptr %a.1, i32 %a.20, ptr addrspace(5) nocapture %a.25, ptr %a.36, [2 x i8] %a.39, ptr addrspace(3) %a.41, i32 %a.42) noinline "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %v.2 = getelementptr i8, ptr %a.1, i64 7
  %v.3 = load i8, ptr %v.2
  %guard.12 = icmp slt i32 0, 256
  br i1 %guard.12, label %before.4, label %between.7

before.4:
  br label %loop.5

loop.5:
  %iv.13 = phi i32 [ 0, %before.4 ], [ %next.14, %loop.5 ]
  %v.21 = add i32 %iv.13, %a.20
  %v.22 = zext i32 %v.21 to i64
  %v.23 = getelementptr i8, ptr %a.1, i64 %v.22
  store i8 %a3, ptr %v.23, align 1
  %next.14 = add nsw i32 %iv.13, 1
  %more.15 = icmp slt i32 %next.14, 256
  br i1 %more.15, label %loop.5, label %after.6

after.6:
  %a.24 = getelementptr ptr, ptr addrspace(5) %a.25, i32 %next.14
  store ptr %v.2, ptr addrspace(5) %a.25, align 4
  %v.26 = load ptr, ptr addrspace(5) %a.24, align 16
  br label %between.7

between.7:
  %merged.16 = phi ptr [ %v.2, %entry ], [ %v.26, %after.6 ]
  br i1 %guard.12, label %done.8, label %exit.11

done.8:
  br label %loop.9

loop.9:
  %iv.17 = phi i32 [ 0, %done.8 ], [ %next.18, %loop.9 ]
  %i.27 = shl nsw i32 %iv.17, 1
  %j.28 = shl nsw i32 %iv.17, 2
  %a.29 = getelementptr inbounds i8, ptr %a.1, i32 %i.27
  %b.30 = getelementptr inbounds i8, ptr %a.1, i32 %j.28
  store i8 2, ptr %a.29, align 64
  %v.31 = load i8, ptr %b.30
  %v.32 = getelementptr i8, ptr %a.1, i64 4
  store i8 %v.31, ptr %v.32
  %next.18 = add nsw i32 %iv.17, 1
  %more.19 = icmp slt i32 %next.18, 256
  br i1 %more.19, label %loop.9, label %last.10

last.10:
  br label %exit.11

exit.11:
  %a.33 = getelementptr i8, ptr addrspace(5) %a.25, i32 %a.20
  store i8 %v.3, ptr addrspace(5) %a.25
  %v.34 = load i8, ptr addrspace(5) %a.33
  %v.35 = icmp eq i8 %v.34, 0
  store i1 %v.35, ptr %a.36
  %v.37 = call ptr @llvm.ptrmask.p0.i64(ptr %a.1, i64 -16)
  call void @use.p0(ptr %v.37)
  %a.40 = getelementptr i8, ptr addrspace(3) %a.41, i32 %a.42
  store i8 %a2, ptr addrspace(3) %a.41, align 4
  %v.43 = load i8, ptr addrspace(3) %a.40
  %half.38 = insertvalue [2 x i8] %a.39, i8 %v.43, 0
  %v.44 = insertvalue [2 x i8] %half.38, i8 %a1, 1
  %guard.53 = icmp slt i32 0, %a.20
  br i1 %guard.53, label %before.45, label %between.48

before.45:
  br label %loop.46

loop.46:
  %iv.54 = phi i32 [ 0, %before.45 ], [ %next.55, %loop.46 ]
  %v.61 = xor i8 %a3, -1
  store i8 %v.61, ptr %v.37
  %next.55 = add nsw i32 %iv.54, 1
  %more.56 = icmp slt i32 %next.55, %a.20
  br i1 %more.56, label %loop.46, label %after.47

after.47:
  br label %between.48

between.48:
  %merged.57 = phi i8 [ %a2, %exit.11 ], [ %v.3, %after.47 ]
  br i1 %guard.53, label %done.49, label %exit.52

done.49:
  br label %loop.50

loop.50:
  %iv.58 = phi i32 [ 0, %done.49 ], [ %next.59, %loop.50 ]
  %v.62 = zext i32 %iv.58 to i64
  %v.63 = getelementptr i8, ptr %a.1, i64 %v.62
  store i8 %merged.57, ptr %v.63
  %next.59 = add nsw i32 1, %iv.58
  %more.60 = icmp slt i32 %next.59, %a.20
  br i1 %more.60, label %loop.50, label %last.51

last.51:
  br label %exit.52

exit.52:
  tail call void @use.p0(ptr nocapture %merged.16) willreturn nofree hot
  call void @use.a2i8([2 x i8] %v.44)
  ret void
}

declare ptr @llvm.ptrmask.p0.i64(ptr, i64)

declare void @use.p0(ptr)

declare void @use.a2i8([2 x i8])
