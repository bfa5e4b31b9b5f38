; RUN: opt -passes='function(loop-fusion),strip-nondebug,function(loop-mssa(licm)),function(loop-fusion)' -licm-force-thread-model-single -licm-mssa-optimization-cap=0 -S %s

target triple = "riscv64-unknown-linux-gnu"

define i8 @f0(ptr byval({ i32, i64 }) %a0, ptr noalias nonnull %a1, i8 %a.12, i32 noundef %a.15, double nofpclass(pinf pnorm) %a.21, ptr addrspace(1) %a.34, ptr addrspace(5) noalias align 4 %a.41, ptr %a.54) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  br label %loop.1

loop.1:
  %iv.5 = phi i32 [ 3, %entry ], [ %next.6, %loop.1 ]
  %v.13 = sext i32 %iv.5 to i64
  %v.14 = getelementptr nuw i8, ptr %a1, i64 %v.13
  store i8 %a.12, ptr %v.14
  %next.6 = add i32 %iv.5, 1
  %more.7 = icmp slt i32 %next.6, %a.15
  br i1 %more.7, label %loop.1, label %done.2

done.2:
  %a.16 = ptrtoint ptr %v.14 to i64
  %v.19 = load ptr, ptr %a0
  %b.17 = ptrtoint ptr %v.19 to i64
  %d.18 = sub i64 %b.17, %a.16
  %v.20 = getelementptr i8, ptr %v.14, i64 %d.18
  call void @use.p0(ptr %v.20)
  br label %loop.3

loop.3:
  %merged.8 = phi double [ %a.21, %done.2 ], [ %v.29, %loop.3 ]
  %iv.9 = phi i32 [ 3, %done.2 ], [ %next.10, %loop.3 ]
  %i.22 = mul nsw i32 %next.6, 1
  %j.23 = mul nsw i32 %next.6, 8
  %a.24 = getelementptr inbounds i8, ptr %a0, i32 %i.22
  %b.25 = getelementptr inbounds i8, ptr %a0, i32 %j.23
  store i8 %a.12, ptr %a.24
  %v.26 = load i8, ptr %b.25, align 4
  %v.27 = sext i32 %iv.5 to i64
  %v.28 = getelementptr i8, ptr %a1, i64 %v.27
  store i8 %v.26, ptr %v.28
  %next.10 = add i32 %iv.9, 1
  %more.11 = icmp slt i32 %next.10, %a.15
  %v.29 = fmul double %a.21, 65504.0
  br i1 %more.11, label %loop.3, label %exit.4

exit.4:
  %a.33 = getelementptr inbounds ptr, ptr addrspace(1) %a.34, i32 6
  %v.35 = load ptr, ptr addrspace(1) %a.33
  %a.30 = ptrtoint ptr %v.35 to i64
  %v.36 = freeze ptr %v.35
  %b.31 = ptrtoint ptr %v.36 to i64
  %d.32 = sub i64 %b.31, %a.30
  %v.37 = getelementptr i8, ptr %v.35, i64 %d.32
  call void @use.p0(ptr %v.37)
  %a.40 = getelementptr ptr addrspace(5), ptr addrspace(5) %a.41, i32 4
  store ptr addrspace(5) %a.41, ptr addrspace(5) %a.41
  %v.42 = load ptr addrspace(5), ptr addrspace(5) %a.40
  %a.38 = addrspacecast ptr addrspace(5) %v.42 to ptr
  %b.39 = addrspacecast ptr addrspace(5) %v.42 to ptr
  %i.43 = mul nsw i32 %next.6, 1
  %j.44 = shl nsw i32 %next.6, 4
  %a.45 = getelementptr inbounds i1, ptr %a1, i32 %i.43
  %b.46 = getelementptr inbounds i1, ptr %a1, i32 %j.44
  store i1 %more.11, ptr %a.45
  %v.47 = load i1, ptr %b.46
  %v.48 = select i1 %v.47, ptr %a.38, ptr null
  %a.49 = getelementptr i8, ptr %a0, i32 %iv.9
  %b.50 = getelementptr i8, ptr %a0, i32 %a.15
  %p.51 = ptrtoint ptr %a.49 to i8
  %q.52 = ptrtoint ptr %a0 to i8
  %v.53 = sub i8 %p.51, %q.52
  store double %merged.8, ptr %a.54
  call void @use.p0(ptr %v.48)
  ret i8 %v.53
}

declare void @use.p0(ptr)
