; RUN: opt -passes='function(loop-fusion),strip-nondebug,function(loop-mssa(licm)),function(loop-fusion)' -licm-force-thread-model-single -licm-mssa-optimization-cap=0 -S %s

target triple = "riscv64-unknown-linux-gnu"

@local = thread_local global i8 zeroinitializer

define void @f0(i32 %a.3, ptr %a.4, ptr noalias %a.6, ptr %a.20, ptr addrspace(3) %a.40, ptr addrspace(5) %a.47, ...) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %v.1 = call ptr @llvm.threadlocal.address.p0(ptr @local)
  %v.5 = load i32, ptr %a.4, align 1
  %i.2 = sub i32 %a.3, %v.5
  %v.7 = getelementptr i8, ptr %a.6, i32 %i.2
  %i.11 = shl nsw i32 %a.3, 1
  %j.12 = shl nsw i32 %a.3, 2
  %a.13 = getelementptr inbounds ptr, ptr %a.4, i32 %i.11
  %b.14 = getelementptr inbounds ptr, ptr %a.4, i32 %j.12
  store ptr %b.14, ptr %a.13
  %v.15 = load ptr, ptr %b.14
  %a.8 = ptrtoint ptr %v.15 to i64
  %a.16 = getelementptr double, ptr %v.1, i32 0
  %v.17 = getelementptr double, ptr %a.16, i32 %a.3
  %b.9 = ptrtoint ptr %v.17 to i64
  %d.10 = sub nsw i64 %b.9, %a.8
  %v.18 = getelementptr nuw i8, ptr %v.15, i64 %d.10
  call void @use.p0(ptr %v.18)
  %a.19 = ptrtoint ptr %a.20 to i8
  %v.21 = urem i8 %a.19, -4
  %guard.30 = icmp slt i32 0, %a.3
  br i1 %guard.30, label %before.22, label %between.25

before.22:
  br label %loop.23

loop.23:
  %iv.31 = phi i32 [ 0, %before.22 ], [ %next.32, %loop.23 ]
  %v.41 = add i32 %iv.31, 2
  %a.39 = getelementptr i8, ptr addrspace(3) %a.40, i32 %v.41
  %v.42 = load i8, ptr addrspace(3) %a.39
  store i8 %v.42, ptr %v.7
  %next.32 = add nsw i32 %iv.31, 1
  %more.33 = icmp slt i32 %next.32, %a.3
  br i1 %more.33, label %loop.23, label %after.24

after.24:
  br label %between.25

between.25:
  %a.43 = addrspacecast ptr addrspace(3) %a.40 to ptr
  %b.44 = getelementptr i8, ptr %a.43, i32 5
  %v.45 = load i8, ptr %b.44
  br i1 %guard.30, label %done.26, label %exit.29

done.26:
  %a.46 = getelementptr i8, ptr addrspace(5) %a.47, i32 5
  store i8 %v.21, ptr addrspace(5) %a.47, align 4
  %v.48 = load i8, ptr addrspace(5) %a.46
  br label %loop.27

loop.27:
  %merged.34 = phi i8 [ %v.48, %done.26 ], [ %v.45, %loop.27 ]
  %iv.35 = phi i32 [ 0, %done.26 ], [ %next.36, %loop.27 ]
  %v.49 = sext i32 %iv.35 to i64
  %v.50 = getelementptr i8, ptr %a.4, i64 %v.49
  store i8 %merged.34, ptr %v.50, align 4
  %next.36 = add nsw i32 %iv.35, 1
  %more.37 = icmp slt i32 %next.36, %a.3
  br i1 %more.37, label %loop.27, label %last.28

last.28:
  %i.51 = shl nsw i32 %a.3, 1
  %j.52 = shl nsw i32 %a.3, 1
  %a.53 = getelementptr inbounds i8, ptr %a.20, i32 %i.51
  %b.54 = getelementptr inbounds i8, ptr %a.20, i32 %j.52
  store i8 %v.21, ptr %a.53, align 2
  %v.55 = load i8, ptr %b.54, align 1
  br label %exit.29

exit.29:
  %merged.38 = phi i8 [ %v.45, %between.25 ], [ %v.55, %last.28 ]
  call void @use.i8(i8 %merged.38) willreturn cold
  ret void
}

declare ptr @llvm.threadlocal.address.p0(ptr)

declare void @use.p0(ptr)

declare void @use.i8(i8)
