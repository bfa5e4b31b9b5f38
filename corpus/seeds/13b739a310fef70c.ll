; RUN: opt -passes='function(loop-fusion),strip-nondebug,function(loop-mssa(licm)),function(loop-fusion)' -licm-force-thread-model-single -licm-mssa-optimization-cap=0 -S %s

target triple = "riscv64-unknown-linux-gnu"

define void @f0(i8 %a.14, double %a.15, i32 %a.16, i8 %a.17, ptr nonnull noalias readnone nofree %a.18, ptr addrspace(5) %a.24, ptr %a.31, ptr addrspace(5) %a.37, ptr addrspace(1) align 4 %a.41, ...) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  br label %loop.1

loop.1:
  %merged.5 = phi i8 [ %a.14, %entry ], [ %merged.5, %loop.1 ]
  %merged.6 = phi double [ %a.15, %entry ], [ %merged.6, %loop.1 ]
  %iv.7 = phi i32 [ %a.16, %entry ], [ %next.8, %loop.1 ]
  %v.19 = add i32 %iv.7, 1
  %v.20 = zext nneg i32 %v.19 to i64
  %v.21 = getelementptr i8, ptr %a.18, i64 %v.20
  store i8 %a.17, ptr %v.21
  %next.8 = add nuw i32 %iv.7, 1
  %more.9 = icmp ne i32 %next.8, 64
  br i1 %more.9, label %loop.1, label %done.2

done.2:
  br label %loop.3

loop.3:
  %merged.10 = phi double [ 0x0010000000000000, %done.2 ], [ 255.0, %loop.3 ]
  %iv.11 = phi i32 [ %a.16, %done.2 ], [ %next.12, %loop.3 ]
  %a.22 = addrspacecast ptr addrspace(5) %a.24 to ptr
  %b.23 = addrspacecast ptr addrspace(5) %a.24 to ptr
  %v.25 = load i1, ptr %b.23, align 16
  %v.26 = select i1 %v.25, ptr %a.22, ptr %b.23
  store i8 %merged.5, ptr %v.26
  %next.12 = add nuw i32 %iv.11, 1
  %more.13 = icmp ne i32 %next.12, 64
  br i1 %more.13, label %loop.3, label %exit.4

exit.4:
  %a.27 = getelementptr i8, ptr %a.31, i32 %iv.7
  %v.32 = ashr i32 %next.12, %iv.11
  %b.28 = getelementptr i8, ptr %a.31, i32 %v.32
  %p.29 = ptrtoint ptr %a.27 to i8
  %q.30 = ptrtoint ptr %b.28 to i8
  %v.33 = sub i8 %p.29, %q.30
  call void @use.i8(i8 %v.33)
  %a.35 = addrspacecast ptr addrspace(5) %a.37 to ptr
  %b.36 = getelementptr i32, ptr %a.35, i32 %iv.11
  store i32 %a.16, ptr %a.35
  %v.38 = load i32, ptr %b.36
  %i.34 = mul i32 %v.38, %a.16
  %a.39 = addrspacecast ptr addrspace(1) %a.41 to ptr
  %b.40 = addrspacecast ptr addrspace(1) %a.41 to ptr
  %v.42 = select i1 %more.9, ptr %a.39, ptr null
  %v.43 = getelementptr i8, ptr %v.42, i32 %i.34
  br label %loop.44

loop.44:
  %iv.48 = phi i32 [ 1, %exit.4 ], [ %next.49, %loop.44 ]
  %v.54 = add i32 4, %iv.48
  %v.55 = sext i32 %v.54 to i64
  %v.56 = getelementptr double, ptr %a.18, i64 %v.55
  store double %merged.10, ptr %v.56
  %next.49 = add nuw i32 %iv.48, 1
  %more.50 = icmp ne i32 %next.49, 5
  br i1 %more.50, label %loop.44, label %done.45

done.45:
  %v.61 = load i32, ptr %v.43
  %a.57 = getelementptr i8, ptr %a.18, i32 %v.61
  %b.58 = getelementptr i8, ptr %a.57, i32 -1
  %p.59 = ptrtoint ptr %a.57 to i8
  %q.60 = ptrtoint ptr %a.18 to i8
  %v.62 = sub nuw i8 %p.59, %q.60
  call void @use.i8(i8 %v.62)
  br label %loop.46

loop.46:
  %iv.51 = phi i32 [ 1, %done.45 ], [ %next.52, %loop.46 ]
  %v.63 = getelementptr double, ptr %a.18, i64 %v.55
  store double %merged.10, ptr %v.63, align 16
  %v.64 = add nuw i32 %iv.48, 1
  %v.65 = icmp ne i32 %v.64, 5
  store double %a.15, ptr %v.21
  %next.52 = add nuw i32 %iv.51, 1
  %more.53 = icmp ne i32 %next.52, 5
  br i1 %more.53, label %loop.46, label %exit.47

exit.47:
  tail call void @use.p0(ptr %b.40)
  call void @use.i1(i1 noundef %v.65)
  ret void
}

declare void @use.i8(i8)

declare void @use.p0(ptr)

declare void @use.i1(i1)
