; RUN: opt -passes='function(loop-fusion),strip-nondebug,function(loop-mssa(licm),loop-fusion),function(instcombine<no-verify-fixpoint>),globalopt,function(loop-mssa(licm<allowspeculation;allowspeculation;allowspeculation>))' -licm-force-thread-model-single -licm-mssa-optimization-cap=0 -S %s

target triple = "riscv64-unknown-linux-gnu"

define i8 @f0(i8 %a0, i8 %a1, ptr addrspace(5) %a.2, i32 %a.3, i1 %a.4, ptr noalias noundef %a.7, ptr %a.9, i32 %a.22, i64 %a.23, ptr addrspace(1) %a.31, ptr %a.37, double %a.61) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %a.1 = getelementptr i1, ptr addrspace(5) %a.2, i32 %a.3
  store i1 %a.4, ptr addrspace(5) %a.2, align 16
  %v.5 = load i1, ptr addrspace(5) %a.1, align 4
  %v.6 = sext i1 %v.5 to i8
  %v.8 = load i8, ptr %a.7
  store i8 %v.8, ptr %a.9
  br label %loop.10

loop.10:
  %iv.14 = phi i32 [ 0, %entry ], [ %next.15, %loop.10 ]
  %v.21 = getelementptr nuw i8, ptr %a.9, i64 4
  store i8 %v.6, ptr %v.21
  %next.15 = add nsw i32 %iv.14, 1
  %more.16 = icmp slt i32 %next.15, %a.22
  br i1 %more.16, label %loop.10, label %done.11

done.11:
  %v.24 = getelementptr double, ptr %a.9, i64 %a.23
  %i.25 = shl nsw i32 %a.22, 1
  %j.26 = shl nsw i32 %a.22, 2
  %a.27 = getelementptr inbounds i8, ptr %a.9, i32 %i.25
  %b.28 = getelementptr inbounds i8, ptr %a.9, i32 %j.26
  store i8 %v.8, ptr %a.27
  %v.29 = load i8, ptr %b.28
  br label %loop.12

loop.12:
  %merged.17 = phi i8 [ %v.29, %done.11 ], [ %v.38, %loop.12 ]
  %iv.18 = phi i32 [ 0, %done.11 ], [ %next.19, %loop.12 ]
  %a.30 = getelementptr i8, ptr addrspace(1) %a.31, i32 1
  %v.32 = load i8, ptr addrspace(1) %a.30
  store i8 %v.32, ptr %a.9
  %next.19 = add nsw i32 %iv.18, 1
  %more.20 = icmp slt i32 %next.19, %a.22
  %a.33 = getelementptr i8, ptr %a.37, i32 %iv.14
  %b.34 = getelementptr i8, ptr %a.33, i32 %next.19
  %p.35 = ptrtoint ptr %a.33 to i8
  %q.36 = ptrtoint ptr %a.37 to i8
  %v.38 = sub i8 %p.35, %q.36
  br i1 %more.20, label %loop.12, label %exit.13

exit.13:
  %a.39 = getelementptr i8, ptr %v.24, i32 8
  %v.40 = select i1 %more.16, ptr %a.39, ptr %v.24
  call void @use.p0(ptr %v.40)
  %v.45 = select i1 %a.4, i32 8, i32 3
  %a.41 = getelementptr i8, ptr %a.37, i32 %v.45
  %b.42 = getelementptr inbounds i8, ptr %a.37, i32 %next.19
  %p.43 = ptrtoint ptr %a.41 to i8
  %q.44 = ptrtoint ptr %b.42 to i8
  %v.46 = sub i8 %p.43, %q.44
  call void @use.i8(i8 %v.46)
  br label %loop.47

loop.47:
  %iv.51 = phi i32 [ 0, %exit.13 ], [ %next.52, %loop.47 ]
  %v.58 = add i32 %iv.51, 4
  %v.59 = sext i32 %v.58 to i64
  %v.60 = getelementptr inbounds i8, ptr %a.9, i64 %v.59
  store i8 %merged.17, ptr %v.60
  %next.52 = add i32 %iv.51, 1
  %more.53 = icmp ult i32 %next.52, %iv.18
  br i1 %more.53, label %loop.47, label %done.48

done.48:
  br label %loop.49

loop.49:
  %merged.54 = phi double [ %a.61, %done.48 ], [ %merged.54, %loop.49 ]
  %iv.55 = phi i32 [ 0, %done.48 ], [ %next.56, %loop.49 ]
  %v.63 = add nuw i32 %iv.51, %next.15
  %v.64 = zext i32 %v.63 to i64
  %v.65 = getelementptr ptr addrspace(3), ptr %a.9, i64 %v.64
  %v.66 = load ptr addrspace(3), ptr %v.65
  %s.67 = mul nsw i32 %iv.55, %a.22
  %v.68 = add nuw i32 %iv.55, %s.67
  %a.62 = getelementptr double, ptr addrspace(3) %v.66, i32 %v.68
  %v.69 = load double, ptr addrspace(3) %a.62, align 16
  %s.70 = shl i32 %iv.51, 1
  %v.71 = add i32 %s.70, 0
  %v.72 = sext i32 %v.71 to i64
  %s.73 = mul i32 5, %iv.55
  %v.74 = add i32 %s.73, %iv.55
  %v.75 = sext i32 %v.74 to i64
  %v.76 = getelementptr [4 x i8], ptr %a.9, i64 %v.72, i64 %v.75
  store i8 %a1, ptr %v.76
  %next.56 = add nuw i32 %iv.55, 1
  %more.57 = icmp ult i32 %next.56, 255
  br i1 %more.57, label %loop.49, label %exit.50

exit.50:
  call void @use.f64(double %v.69)
  ret i8 %v.32
}

declare void @use.p0(ptr)

declare void @use.i8(i8)

declare void @use.f64(double)
