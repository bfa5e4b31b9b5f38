; RUN: opt -passes='function(loop-fusion),strip-nondebug,function(loop-mssa(licm)),function(loop-fusion)' -licm-force-thread-model-single -licm-mssa-optimization-cap=0 -S %s

target triple = "riscv64-unknown-linux-gnu"

define i8 @f0(double %a0, ptr %a.1, ptr addrspace(5) %a.9, i8 %a.23, ptr readonly %a.24, ptr addrspace(3) %a.28, ptr addrspace(1) nonnull nofree %a.50, ptr %a.58) noinline "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %v.2 = load i8, ptr %a.1
  call void @use.i8(i8 %v.2)
  %a.3 = ptrtoint ptr %a.1 to i64
  %b.4 = add nuw i64 %a.3, %a.3
  %v.5 = inttoptr i64 %b.4 to ptr
  %v.6 = lshr i32 32, 65535
  %a.7 = addrspacecast ptr addrspace(5) %a.9 to ptr
  %b.8 = getelementptr i32, ptr %a.7, i32 %v.6
  %v.10 = load i32, ptr %b.8
  %v.11 = getelementptr { i8, [4 x ptr], i8 }, ptr %v.5, i32 %v.6, i32 1, i32 %v.10
  call void @use.p0(ptr %v.11)
  br label %loop.12

loop.12:
  %iv.16 = phi i32 [ 0, %entry ], [ %next.17, %loop.12 ]
  %v.25 = sext i32 %iv.16 to i64
  %v.26 = getelementptr i8, ptr %a.24, i64 %v.25
  store i8 %a.23, ptr %v.26, align 16
  %next.17 = add nuw nsw i32 %iv.16, 1
  %more.18 = icmp ult i32 %next.17, %v.6
  br i1 %more.18, label %loop.12, label %done.13

done.13:
  %a.27 = getelementptr i8, ptr addrspace(3) %a.28, i32 %v.10
  %v.29 = load i8, ptr addrspace(3) %a.27
  br label %loop.14

loop.14:
  %merged.19 = phi i8 [ %v.29, %done.13 ], [ 5, %loop.14 ]
  %iv.20 = phi i32 [ 0, %done.13 ], [ %next.21, %loop.14 ]
  store i8 %merged.19, ptr %a.7
  %next.21 = add nuw nsw i32 %iv.20, 1
  %more.22 = icmp ult i32 %next.21, %v.6
  br i1 %more.22, label %loop.14, label %exit.15

exit.15:
  %guard.38 = icmp slt i32 0, 256
  %a.48 = addrspacecast ptr addrspace(1) %a.50 to ptr
  %b.49 = getelementptr double, ptr %a.48, i32 0
  store double %a0, ptr %a.48
  %v.51 = load double, ptr %b.49, align 4
  br i1 %guard.38, label %before.30, label %between.33

before.30:
  %v.52 = load i8, ptr %v.11
  br label %loop.31

loop.31:
  %merged.39 = phi i8 [ %v.52, %before.30 ], [ %v.65, %loop.31 ]
  %iv.40 = phi i32 [ 0, %before.30 ], [ %next.41, %loop.31 ]
  %i.53 = shl nsw i32 %iv.40, 1
  %j.54 = mul nsw i32 6, %iv.40
  %a.55 = getelementptr inbounds double, ptr %a.24, i32 %i.53
  %b.56 = getelementptr inbounds double, ptr %a.24, i32 %j.54
  store double %v.51, ptr %a.55
  %v.57 = load double, ptr %b.56
  %v.59 = zext i32 %iv.40 to i64
  %v.60 = getelementptr double, ptr %a.58, i64 %v.59
  store double %v.57, ptr %v.60
  %next.41 = add nsw i32 %iv.40, 1
  %more.42 = icmp slt i32 %next.41, 256
  %a.61 = getelementptr i8, ptr %a.58, i32 %next.41
  %b.62 = getelementptr i8, ptr %a.61, i32 %next.21
  %p.63 = ptrtoint ptr %a.61 to i8
  %q.64 = ptrtoint ptr %a.58 to i8
  %v.65 = sub nsw i8 %p.63, %q.64
  notail call void @use.i8(i8 %merged.39)
  br i1 %more.42, label %loop.31, label %after.32

after.32:
  br label %between.33

between.33:
  %merged.43 = phi double [ %v.51, %exit.15 ], [ %v.51, %after.32 ]
  br i1 %guard.38, label %done.34, label %exit.37

done.34:
  br label %loop.35

loop.35:
  %iv.44 = phi i32 [ 0, %done.34 ], [ %next.45, %loop.35 ]
  store double %merged.43, ptr %v.11
  %next.45 = add nsw i32 %iv.44, 1
  %more.46 = icmp slt i32 %next.45, 256
  br i1 %more.46, label %loop.35, label %last.36

last.36:
  br label %exit.37

exit.37:
  %merged.47 = phi i8 [ -128, %between.33 ], [ 0, %last.36 ]
  %a.66 = getelementptr i8, ptr addrspace(3) %a.28, i32 4
  %v.67 = load i8, ptr addrspace(3) %a.66
  call void @use.i8(i8 %merged.47)
  ret i8 %v.67
}

declare void @use.i8(i8)

declare void @use.p0(ptr)
