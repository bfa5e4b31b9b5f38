; RUN: opt -passes='debugify,globaldce,cgscc(inline<only-mandatory;only-mandatory>),default<Oz>,cgscc(function(lower-guard-intrinsic))' -inline-threshold=10000 -preserve-alignment-assumptions-during-inlining -inline-deferral -S %s

target triple = "amdgcn-amd-amdhsa"

@g0 = internal global i64 62

define i8 @f0({ ptr, ptr, i64 } %a0, i8 %a1, ptr %a2, i64 %a.10, ptr %a.11, ptr %a.17, double %a.27, i8 %a.51, ...) {
entry:
  br label %loop.1

loop.1:
  %iv.4 = phi i64 [ 0, %entry ], [ %next.8, %loop.1 ]
  %iv.5 = phi i64 [ %a.10, %entry ], [ %next.7, %loop.1 ]
  %wide.6 = sext i64 %iv.5 to i128
  %v.12 = load ptr, ptr %a.11
  %v.13 = lshr i64 %iv.5, -256
  %v.14 = getelementptr [4 x ptr], ptr %a2, i64 %iv.5, i64 %v.13
  %v.15 = load ptr, ptr %v.14
  %v.16 = icmp slt ptr %v.12, %v.15
  %v.18 = add nsw i64 %iv.4, 1
  %v.19 = getelementptr i1, ptr %a.17, i64 %v.18
  store i1 %v.16, ptr %v.19, align 1
  %next.7 = add nuw nsw i64 %iv.5, %a.10
  %next.8 = add nsw i64 %iv.4, 1
  %more.9 = icmp ne i64 %next.8, %a.10
  %v.58 = select i1 %v.16, ptr @g0, ptr %a.17
  %a.56 = ptrtoint ptr %v.58 to i64
  %v.59 = select i1 %more.9, ptr %a.11, ptr @g0
  %b.57 = ptrtoint ptr %v.59 to i64
  %v.60 = icmp slt i64 %a.56, %b.57
  br i1 %v.60, label %loop.1, label %done.2

done.2:
  br label %exit.3

exit.3:
  br label %loop.20

loop.20:
  %merged.22 = phi fast double [ %a.27, %exit.3 ], [ %merged.22, %loop.20 ]
  %iv.23 = phi i64 [ 0, %exit.3 ], [ %next.24, %loop.20 ]
  %v.28 = icmp ne i8 %a1, 0
  %v.29 = getelementptr inbounds i1, ptr %a.11, i64 %iv.23
  store i1 %v.28, ptr @g0
  %v.30 = icmp slt i8 %a1, 1
  %v.64 = getelementptr [4 x i8], ptr %a2, i64 %iv.5, i64 %iv.23
  store i8 %a.51, ptr %v.64
  store i1 %v.30, ptr %v.19
  %next.24 = add nuw i64 0, %iv.23
  %a.25 = or i64 %next.24, 3
  %more.26 = icmp ult i64 %iv.23, %iv.5
  %v.61 = getelementptr ptr, ptr %a.11, i64 2
  %v.62 = load ptr, ptr %v.61
  %v.31 = getelementptr i64, ptr %v.62, i64 %iv.23
  store i64 %a.25, ptr %v.31
  br i1 %more.26, label %exit.21, label %loop.20

exit.21:
  %v.32 = urem i64 %next.24, -2
  %n.44 = call i8 @llvm.smax.i8(i8 %a.51, i8 %a.51)
  %m.45 = zext nneg i1 %v.16 to i8
  store i8 %n.44, ptr %a.17
  br label %loop.42

loop.42:
  %iv.46 = phi i8 [ %m.45, %exit.21 ], [ %next.47, %loop.42 ]
  %next.47 = add nsw i8 %iv.46, 1
  %p.48 = icmp ugt i8 %next.47, %m.45
  %q.49 = icmp slt i8 %iv.46, %a1
  %more.50 = and i1 %p.48, %q.49
  br i1 %more.50, label %loop.42, label %exit.43

exit.43:
  %v.52 = add nuw i8 %iv.46, %m.45
  %v.53 = sext i8 %v.52 to i64
  %n.35 = call i64 @llvm.smin.i64(i64 %iv.23, i64 %v.53)
  %m.36 = sext i1 %v.30 to i64
  br label %loop.33

loop.33:
  %iv.37 = phi i64 [ 0, %exit.43 ], [ %next.38, %loop.33 ]
  %next.38 = add nuw i64 9223372036854775807, %iv.37
  %p.39 = icmp ugt i64 %next.38, %m.36
  %q.40 = icmp uge i64 %iv.37, %n.35
  %more.41 = and i1 %p.39, %q.40
  br i1 %more.41, label %loop.33, label %exit.34

exit.34:
  %v.54 = add i64 %iv.37, %m.36
  %v.55 = urem i64 %v.32, %v.54
  store i128 %wide.6, ptr %a.11
  store i64 %v.55, ptr %a.11, align 1
  ret i8 %a.51
}

declare i8 @llvm.smax.i8(i8, i8)

declare i64 @llvm.smin.i64(i64, i64)
