; RUN: opt -passes='function(loop-fusion),strip-nondebug,function(loop-mssa(licm)),function(loop-fusion)' -licm-force-thread-model-single -licm-mssa-optimization-cap=0 -S %s

target triple = "riscv64-unknown-linux-gnu"

@g0 = internal global i32 0
@local = thread_local global i8 zeroinitializer

define i8 @f0(i8 noundef %a0, ptr noalias %a.4, ptr noalias nocapture nofree %a.5, i32 %a.35, double %a.38, ptr %a.39, ptr noalias nonnull dereferenceable_or_null(4) %a.46, ptr addrspace(1) %a.51) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %a.1 = ptrtoint ptr %a.4 to i64
  %b.2 = ptrtoint ptr %a.5 to i64
  %d.3 = sub nuw i64 %b.2, %a.1
  %v.6 = getelementptr inbounds nuw i8, ptr %a.4, i64 %d.3
  call void @use.p0(ptr %v.6)
  %v.7 = uitofp i8 %a0 to double
  tail call void @use.f64(double %v.7)
  br label %loop.8

loop.8:
  %iv.12 = phi i32 [ 0, %entry ], [ %next.13, %loop.8 ]
  store ptr %a.4, ptr %v.6
  %next.13 = add nuw nsw i32 %iv.12, 1
  %more.14 = icmp slt i32 %next.13, 17
  br i1 %more.14, label %loop.8, label %done.9

done.9:
  br label %loop.10

loop.10:
  %iv.15 = phi i32 [ 0, %done.9 ], [ %next.16, %exit.25 ]
  %guard.26 = icmp slt i32 0, %a.35
  br i1 %guard.26, label %before.18, label %between.21

before.18:
  br label %loop.19

loop.19:
  %iv.27 = phi i32 [ 0, %before.18 ], [ %next.28, %loop.19 ]
  store double %v.7, ptr %v.6
  %next.28 = add nsw i32 %iv.27, 1
  %more.29 = icmp slt i32 %next.28, %a.35
  br i1 %more.29, label %loop.19, label %after.20

after.20:
  br label %between.21

between.21:
  br i1 %guard.26, label %done.22, label %exit.25

done.22:
  %a.36 = ptrtoint ptr @g0 to i8
  %v.37 = or disjoint i8 %a.36, 15
  br label %loop.23

loop.23:
  %merged.30 = phi i8 [ %v.37, %done.22 ], [ %merged.30, %loop.23 ]
  %iv.31 = phi i32 [ 0, %done.22 ], [ %next.32, %loop.23 ]
  %v.40 = getelementptr i8, ptr %a.39, i64 6
  store double %a.38, ptr %v.40
  %next.32 = add nsw i32 %iv.31, 1
  %more.33 = icmp slt i32 %next.32, %a.35
  br i1 %more.33, label %loop.23, label %last.24

last.24:
  %v.41 = select i1 %guard.26, i8 %a0, i8 %merged.30
  br label %exit.25

exit.25:
  %merged.34 = phi i8 [ -1, %between.21 ], [ %v.41, %last.24 ]
  %a.42 = getelementptr i8, ptr %a.46, i32 %iv.12
  %b.43 = getelementptr inbounds i8, ptr %a.42, i32 %iv.15
  %p.44 = ptrtoint ptr %a.42 to i8
  %q.45 = ptrtoint ptr %a.46 to i8
  %v.47 = sub i8 %p.44, %q.45
  %v.48 = call ptr @llvm.threadlocal.address.p0(ptr @local)
  call void @use.p0(ptr %v.48)
  %a.49 = addrspacecast ptr addrspace(1) %a.51 to ptr
  %b.50 = getelementptr ptr, ptr %a.49, i32 2
  store ptr %a.5, ptr %a.49
  %v.52 = load ptr, ptr %b.50
  %v.53 = zext nneg i32 %iv.12 to i64
  %v.54 = getelementptr ptr, ptr %a.46, i64 %v.53
  store ptr %v.52, ptr %v.54
  %next.16 = add nuw nsw i32 %iv.15, 1
  %more.17 = icmp slt i32 %next.16, 17
  br i1 %more.17, label %loop.10, label %exit.11

exit.11:
  %v.55 = srem i8 %v.47, %merged.34
  ret i8 %v.55
}

declare void @use.p0(ptr)

declare void @use.f64(double)

declare ptr @llvm.threadlocal.address.p0(ptr)
