; RUN: opt -passes='function(loop-fusion),strip-nondebug,function(loop-mssa(licm)),function(loop-fusion)' -licm-force-thread-model-single -licm-mssa-optimization-cap=0 -S %s

target triple = "riscv64-unknown-linux-gnu"

@g0 = internal global i32 64

define double @f0(ptr %a0, ptr %a1, [8 x i8] %a2, ptr %a3, i8 %a.11, i32 %a.16, i8 %a.19, ptr addrspace(3) noundef dereferenceable(16) %a.23, ptr addrspace(1) %a.47, ptr %a.50, double %a.51) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  br label %loop.1

loop.1:
  %iv.5 = phi i32 [ 0, %entry ], [ %next.6, %loop.1 ]
  %s.12 = shl i32 %iv.5, 1
  %v.13 = or i32 0, %s.12
  %v.14 = sext i32 %v.13 to i64
  %v.15 = getelementptr i8, ptr %a0, i64 %v.14
  store i8 %a.11, ptr %v.15
  %next.6 = add nuw i32 %iv.5, 1
  %more.7 = icmp ne i32 %next.6, %a.16
  br i1 %more.7, label %loop.1, label %done.2

done.2:
  %a.17 = ptrtoint ptr @g0 to i8
  %v.18 = and i8 %a.17, 8
  br label %loop.3

loop.3:
  %iv.8 = phi i32 [ 0, %done.2 ], [ %next.9, %loop.3 ]
  %v.20 = zext i32 %iv.8 to i64
  %v.21 = getelementptr i8, ptr %a0, i64 %v.20
  store i8 %a.19, ptr %v.21, align 2
  %next.9 = add nuw i32 %iv.8, 1
  %more.10 = icmp ne i32 %next.9, %a.16
  br i1 %more.10, label %loop.3, label %exit.4

exit.4:
  %a.22 = getelementptr i8, ptr addrspace(3) %a.23, i32 %v.13
  %v.24 = load i8, ptr addrspace(3) %a.22, align 16
  store i8 %v.24, ptr %a0
  %i.29 = shl nsw i32 %next.9, 1
  %j.30 = mul nsw i32 %next.9, 8
  %a.31 = getelementptr inbounds i32, ptr %a1, i32 %i.29
  %b.32 = getelementptr inbounds i32, ptr %a1, i32 %j.30
  store i32 %i.29, ptr %a.31, align 1
  %v.33 = load i32, ptr %b.32
  %a.25 = getelementptr inbounds i8, ptr %a3, i32 %v.33
  %b.26 = getelementptr nuw i8, ptr %a.25, i32 16777215
  %p.27 = ptrtoint ptr %a.25 to i8
  %q.28 = ptrtoint ptr %b.26 to i8
  %v.34 = sub i8 %p.27, %q.28
  tail call void @use.i8(i8 %v.34)
  br label %loop.35

loop.35:
  %iv.39 = phi i32 [ 0, %exit.4 ], [ %next.40, %loop.35 ]
  store i8 %v.18, ptr %v.15
  %next.40 = add nsw i32 %iv.39, 1
  %more.41 = icmp ne i32 %next.40, 1024
  br i1 %more.41, label %loop.35, label %done.36

done.36:
  %a.45 = addrspacecast ptr addrspace(1) %a.47 to ptr
  %v.48 = add i32 %next.40, %iv.39
  %b.46 = getelementptr nuw i8, ptr %a.45, i32 %v.48
  %v.49 = load i8, ptr %b.46, align 1
  br label %loop.37

loop.37:
  %iv.42 = phi i32 [ 0, %done.36 ], [ %next.43, %loop.37 ]
  store i8 %a.11, ptr %a.50
  %next.43 = add nsw i32 %iv.42, 1
  %more.44 = icmp ne i32 %next.43, 1024
  br i1 %more.44, label %loop.37, label %exit.38

exit.38:
  store i8 %v.49, ptr %v.21
  ret double %a.51
}

declare void @use.i8(i8)
