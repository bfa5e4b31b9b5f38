; RUN: opt -passes='function(loop-fusion),strip-nondebug,function(loop-mssa(licm),loop-fusion),function(instcombine<no-verify-fixpoint>),globalopt,function(loop-mssa(licm<allowspeculation;allowspeculation;allowspeculation>))' -licm-force-thread-model-single -licm-mssa-optimization-cap=0 -S %s

target triple = "riscv64-unknown-linux-gnu"

define i8 @f0(i8 range(i8 1, 2) %a0, ptr nonnull noundef align 4 dereferenceable(1024) noalias nocapture writeonly nofree %a1, i8 %a2, double %a.21, ptr align 4 %a.22, i32 %a.32, i32 %a.35, i8 %a.55, ptr addrspace(1) %a.61, ptr addrspace(1) %a.67) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %v.3 = load ptr addrspace(3), ptr %a1, align 16
  %a.1 = addrspacecast ptr addrspace(3) %v.3 to ptr
  %b.2 = getelementptr ptr, ptr %a.1, i32 0
  %v.4 = load ptr, ptr %b.2, align 4
  %guard.13 = icmp slt i32 0, 1024
  br i1 %guard.13, label %before.5, label %between.8

before.5:
  br label %loop.6

loop.6:
  %iv.14 = phi i32 [ 0, %before.5 ], [ %next.15, %loop.6 ]
  %v.23 = getelementptr i8, ptr %a.22, i64 3
  store double %a.21, ptr %v.23, align 16
  %next.15 = add nsw i32 %iv.14, 1
  %more.16 = icmp slt i32 %next.15, 1024
  br i1 %more.16, label %loop.6, label %after.7

after.7:
  br label %between.8

between.8:
  br i1 %guard.13, label %done.9, label %exit.12

done.9:
  br label %loop.10

loop.10:
  %merged.17 = phi i8 [ %a0, %done.9 ], [ %v.28, %loop.10 ]
  %iv.18 = phi i32 [ 0, %done.9 ], [ %next.19, %loop.10 ]
  %v.24 = add i32 4, %iv.18
  %v.25 = zext i32 %v.24 to i64
  %v.26 = getelementptr inbounds double, ptr %a1, i64 %v.25
  store double %a.21, ptr %v.26
  %next.19 = add nsw i32 %iv.18, 1
  %more.20 = icmp slt i32 %next.19, 1024
  %a.27 = ptrtoint ptr %a.22 to i8
  %v.28 = and i8 31, %a.27
  call void @use.i8(i8 %merged.17)
  br i1 %more.20, label %loop.10, label %last.11

last.11:
  br label %exit.12

exit.12:
  %v.33 = getelementptr ptr, ptr %v.4, i32 %a.32
  %a.29 = ptrtoint ptr %v.33 to i64
  %a.34 = getelementptr ptr, ptr %a.22, i32 %a.35
  %v.36 = select i1 %guard.13, ptr %a.34, ptr %a.22
  %b.30 = ptrtoint ptr %v.36 to i64
  %d.31 = sub i64 %b.30, %a.29
  %v.37 = getelementptr i8, ptr %v.33, i64 %d.31
  call void @use.p0(ptr %v.37)
  %i.50 = shl nsw i32 %a.35, 1
  %j.51 = shl nsw i32 %a.35, 6
  %a.52 = getelementptr inbounds double, ptr %a1, i32 %i.50
  %b.53 = getelementptr inbounds double, ptr %a1, i32 %j.51
  store double %a.21, ptr %a.52, align 16
  %v.54 = load double, ptr %b.53
  br label %loop.38

loop.38:
  %merged.42 = phi fast double [ %v.54, %exit.12 ], [ %v.54, %loop.38 ]
  %iv.43 = phi i32 [ 0, %exit.12 ], [ %next.44, %loop.38 ]
  %v.56 = zext i32 %iv.43 to i64
  %v.57 = getelementptr i8, ptr %a1, i64 %v.56
  store i8 %a.55, ptr %v.57, align 8
  %next.44 = add nuw nsw i32 1, %iv.43
  %more.45 = icmp ult i32 %next.44, %a.32
  br i1 %more.45, label %loop.38, label %done.39

done.39:
  %v.58 = load i8, ptr %v.33
  br label %loop.40

loop.40:
  %merged.46 = phi i8 [ 15, %done.39 ], [ 0, %loop.40 ]
  %iv.47 = phi i32 [ 0, %done.39 ], [ %next.48, %loop.40 ]
  %a.59 = addrspacecast ptr addrspace(1) %a.61 to ptr
  %b.60 = getelementptr double, ptr %a.59, i32 %iv.47
  store double %a.21, ptr %a.59
  %v.62 = load double, ptr %b.60
  %v.63 = add i32 -1, %iv.43
  %v.64 = sext i32 %v.63 to i64
  %v.65 = getelementptr double, ptr %a1, i64 %v.64
  store double %v.62, ptr %v.65, align 16
  store i8 %merged.46, ptr %v.37
  %next.48 = add nuw nsw i32 %iv.47, 1
  %more.49 = icmp ult i32 %next.48, %a.32
  br i1 %more.49, label %loop.40, label %exit.41

exit.41:
  %a.66 = getelementptr inbounds i8, ptr addrspace(1) %a.67, i32 1
  %v.68 = load i8, ptr addrspace(1) %a.66
  call void @use.f64(double %merged.42)
  store i8 %v.58, ptr %a1
  ret i8 %v.68
}

declare void @use.i8(i8)

declare void @use.p0(ptr)

declare void @use.f64(double)
