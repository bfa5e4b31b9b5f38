; RUN: opt -passes='function(loop-fusion),strip-nondebug,function(loop-mssa(licm)),function(loop-fusion)' -licm-force-thread-model-single -licm-mssa-optimization-cap=0 -S %s

target triple = "riscv64-unknown-linux-gnu"

define double @f0(i8 %a0, ptr noalias nonnull dereferenceable(1024) %a.5, i32 %a.6, ptr addrspace(1) %a.16, ptr %a.28, ptr %a.41, double noundef nofpclass(nan inf) %a.50) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %a.1 = getelementptr i8, ptr %a.5, i32 %a.6
  %a.7 = getelementptr i8, ptr %a.5, i32 %a.6
  %b.8 = getelementptr i8, ptr %a.7, i32 1
  %p.9 = ptrtoint ptr %a.7 to i32
  %q.10 = ptrtoint ptr %a.5 to i32
  %v.11 = sub i32 %p.9, %q.10
  %b.2 = getelementptr i8, ptr %a.5, i32 %v.11
  %p.3 = ptrtoint ptr %a.1 to i8
  %q.4 = ptrtoint ptr %b.2 to i8
  %v.12 = sub nsw i8 %p.3, %q.4
  %v.13 = getelementptr i8, ptr %a.5, i64 3
  store i8 %v.12, ptr %v.13
  %a.14 = addrspacecast ptr addrspace(1) %a.16 to ptr
  %v.17 = load i32, ptr %b.2
  %b.15 = getelementptr i8, ptr %a.14, i32 %v.17
  %v.18 = load i8, ptr %b.15, align 8
  %a.19 = getelementptr inbounds i8, ptr %a.5, i32 1
  %a.20 = addrspacecast ptr addrspace(1) %a.16 to ptr
  %b.21 = getelementptr i32, ptr %a.20, i32 %a.6
  store i32 %v.11, ptr %a.20
  %v.22 = load i32, ptr %b.21
  %v.23 = getelementptr i8, ptr %a.19, i32 %v.22
  %i.24 = add nsw i32 %v.17, 2
  %w.25 = sext i32 %i.24 to i64
  %v.26 = load ptr, ptr %v.13
  %v.27 = getelementptr [8 x [8 x i8]], ptr %v.26, i64 0, i64 %w.25, i64 %w.25
  store ptr %v.27, ptr %a.28
  %v.29 = uitofp i8 %v.18 to double
  call void @use.f64(double %v.29)
  br label %loop.30

loop.30:
  %iv.34 = phi i32 [ 1, %entry ], [ %next.35, %loop.30 ]
  %v.42 = sext i32 %iv.34 to i64
  %v.43 = getelementptr nuw ptr, ptr %a.41, i64 %v.42
  store ptr %v.23, ptr %v.43, align 2
  %next.35 = add nuw i32 %iv.34, 1
  %more.36 = icmp slt i32 %next.35, %a.6
  br i1 %more.36, label %loop.30, label %done.31

done.31:
  %i.44 = shl nsw i32 %i.24, 1
  %j.45 = shl nsw i32 %i.24, 2
  %a.46 = getelementptr inbounds i8, ptr %a.41, i32 %i.44
  %b.47 = getelementptr inbounds i8, ptr %a.41, i32 %j.45
  %v.48 = sub i8 0, %q.4
  store i8 %v.48, ptr %a.46
  %v.49 = load i8, ptr %b.47, align 1
  store i8 %v.49, ptr %v.23
  br label %loop.32

loop.32:
  %merged.37 = phi double [ %a.50, %done.31 ], [ %merged.37, %exit.58 ]
  %iv.38 = phi i32 [ 1, %done.31 ], [ %next.39, %exit.58 ]
  %guard.59 = icmp slt i32 0, %i.24
  br i1 %guard.59, label %before.51, label %between.54

before.51:
  br label %loop.52

loop.52:
  %iv.60 = phi i32 [ 0, %before.51 ], [ %next.61, %loop.52 ]
  store i8 %v.18, ptr %v.13, align 1
  %next.61 = add nsw i32 %iv.60, 1
  %more.62 = icmp slt i32 %next.61, %i.24
  br i1 %more.62, label %loop.52, label %after.53

after.53:
  br label %between.54

between.54:
  %merged.63 = phi ptr [ %a.1, %loop.32 ], [ %v.43, %after.53 ]
  br i1 %guard.59, label %done.55, label %exit.58

done.55:
  br label %loop.56

loop.56:
  %iv.64 = phi i32 [ 0, %done.55 ], [ %next.65, %loop.56 ]
  store i8 %a0, ptr %a.5, align 16
  %next.65 = add nsw i32 %iv.64, 1
  %more.66 = icmp slt i32 %next.65, %i.24
  br i1 %more.66, label %loop.56, label %last.57

last.57:
  br label %exit.58

exit.58:
  store ptr %merged.63, ptr %v.43
  %next.39 = add nuw i32 %iv.38, 1
  %more.40 = icmp slt i32 %next.39, %a.6
  br i1 %more.40, label %loop.32, label %exit.33

exit.33:
  %v.67 = fadd ninf nsz contract afn reassoc double %merged.37, %v.29
  ret double %v.67
}

declare void @use.f64(double)
