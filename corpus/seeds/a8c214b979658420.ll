; RUN: opt -passes='cgscc(attributor-cgscc,devirt<2>(function(aggressive-instcombine,loop-sink)),function(load-store-vectorizer)),debugify,module-inline' -inline-deferral -preserve-alignment-assumptions-during-inlining -attributor-allow-deep-wrappers -attributor-annotate-decl-cs -S %s

target triple = "amdgcn-amd-amdhsa"

define i16 @f0(ptr %a0, i8 %a1, i8 %a2, i32 %a.11, double %a.26, i16 %a.52, ptr %a.54, ptr %a.61, ptr noalias nocapture %a.66, i64 %a.69) {
entry:
  %slot.17 = alloca [100 x i8], addrspace(5)
  %v.16 = addrspacecast ptr addrspace(5) %slot.17 to ptr
  call void @llvm.memset.p0.i64(ptr %a0, i8 7, i64 4, i1 false)
  %p.67 = getelementptr inbounds nuw i8, ptr %a0, i64 0
  %v.68 = load i8, ptr %p.67
  call void @llvm.memset.p0.i64(ptr %a.66, i8 %v.68, i64 %a.69, i1 false)
  %p.65 = getelementptr inbounds nuw i8, ptr %a.66, i64 7
  %v.70 = load i1, ptr %p.65
  %v.71 = select i1 %v.70, i32 %a.11, i32 4194300
  br label %loop.1

loop.1:
  %iv.5 = phi i32 [ %v.71, %entry ], [ %next.6, %loop.1 ]
  %v.12 = zext nneg i32 %iv.5 to i64
  %v.13 = getelementptr i8, ptr %a0, i64 %v.12
  store i8 %a2, ptr %v.13
  %next.6 = add nsw i32 %iv.5, 1
  %more.7 = icmp slt i32 %next.6, 1024
  br i1 %more.7, label %loop.1, label %done.2

done.2:
  br label %loop.3

loop.3:
  %iv.8 = phi i32 [ %a.11, %done.2 ], [ %next.9, %loop.3 ]
  %s.18 = srem i32 %iv.5, 1
  %v.19 = add i32 %s.18, 1
  %v.20 = zext i32 %v.19 to i64
  %v.21 = getelementptr inbounds nuw <4 x i8>, ptr %v.16, i64 %v.20
  %l.14 = load <4 x i8>, ptr %v.21
  %i.15 = and i32 1, %v.19
  %v.22 = extractelement <4 x i8> %l.14, i32 %i.15
  %v.23 = zext i32 %iv.8 to i64
  %v.24 = sext i32 %iv.8 to i64
  %v.25 = getelementptr [4 x i8], ptr %a0, i64 %v.23, i64 %v.24
  store i8 %v.22, ptr %v.25
  %next.9 = add nsw i32 %iv.8, 1
  %more.10 = icmp slt i32 %i.15, 1024
  br i1 %more.10, label %loop.3, label %exit.4

exit.4:
  %t.55 = call ptr @llvm.invariant.start.p0(i64 4, ptr %a.54)
  br i1 %more.10, label %a.56, label %b.57

a.56:
  %v.59 = load i32, ptr %t.55
  br label %join.58

b.57:
  %w.60 = load i32, ptr %a.61
  br label %join.58

join.58:
  %v.62 = phi i32 [ %v.59, %a.56 ], [ %w.60, %b.57 ]
  %v.63 = getelementptr inbounds nuw i32, ptr %a0, i64 0
  store i32 %v.62, ptr %v.63
  %v.64 = load double, ptr %a.54
  %v.27 = fmul fast double %v.64, %a.26
  %guard.36 = icmp slt i32 0, 4
  br i1 %guard.36, label %before.28, label %between.31

before.28:
  br label %loop.29

loop.29:
  %iv.37 = phi i32 [ 0, %before.28 ], [ %next.38, %loop.29 ]
  %v.43 = sub i8 0, %v.22
  %s.44 = shl i32 %iv.37, -2
  %v.45 = add nsw i32 %s.44, 0
  %v.46 = sext i32 %v.45 to i64
  %v.47 = getelementptr inbounds i8, ptr %v.16, i64 %v.46
  store i8 %v.43, ptr %v.47
  %next.38 = add nsw i32 %iv.37, 1
  %more.39 = icmp slt i32 %next.38, 4
  br i1 %more.39, label %loop.29, label %after.30

after.30:
  br label %between.31

between.31:
  br i1 %guard.36, label %done.32, label %exit.35

done.32:
  %v.72 = icmp eq i32 %s.18, 0
  br i1 %v.72, label %loop.33, label %done.2

loop.33:
  %iv.40 = phi i32 [ 0, %done.32 ], [ %next.41, %loop.33 ]
  %v.48 = select i1 %more.7, i8 %v.22, i8 %v.22
  %v.49 = sub nsw i32 %next.6, %iv.40
  %v.50 = zext i32 %v.49 to i64
  %v.51 = getelementptr nuw i8, ptr %a0, i64 %v.50
  store i8 %v.48, ptr %v.51
  %next.41 = add nsw i32 %iv.40, 1
  %more.42 = icmp slt i32 %next.41, 4
  br i1 %more.42, label %loop.33, label %last.34

last.34:
  br label %exit.35

exit.35:
  %v.53 = xor i16 %a.52, %a.52
  store double %v.27, ptr %a.54
  ret i16 %v.53
}

declare ptr @llvm.invariant.start.p0(i64, ptr)

declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
