; RUN: opt -passes='function(require<aa>,require<scalar-evolution>,loop(loop-interchange,canon-freeze,loop-idiom,loop-unroll-and-jam),alignment-from-assumptions,loop(loop-instsimplify))' -allow-unroll-and-jam -cache-line-size=64 -loop-interchange-threshold=-1000 -S %s

target triple = "aarch64-unknown-linux-gnu"

define ptr @f0(double %a0, double %a1, i128 %a2, i32 %a3, i64 %a.13, ptr %a.16, ptr %a.23, i64 %a.26, i128 %a.44, i8 %a.45, ptr %a.52) "target-features"="+sve2" {
entry:
  %v.14 = alloca i128
  br label %loop.1

loop.1:
  %v.3 = phi i32 [ 2, %entry ], [ %next.4, %exit.31 ]
  %next.4 = udiv i32 %v.3, 7
  %guard.9 = icmp ne i64 1, %a.13
  br i1 %guard.9, label %loop.6, label %exit.8

loop.6:
  %iv.10 = phi i64 [ 1, %loop.1 ], [ %next.11, %loop.6 ]
  %v.15 = getelementptr i128, ptr %v.14, i64 %iv.10
  store i128 %a2, ptr %v.15
  %v.17 = add i64 %iv.10, 7
  %v.18 = getelementptr double, ptr %a.16, i64 %v.17
  %v.19 = load double, ptr %v.18
  %v.20 = frem double %v.19, -10.0
  %v.21 = getelementptr ptr, ptr %a.16, i64 %iv.10
  %v.22 = load ptr, ptr %v.21
  %v.24 = udiv i64 %iv.10, 2
  %v.25 = getelementptr ptr, ptr %a.23, i64 %v.24
  store ptr %v.22, ptr %v.25
  %v.27 = add i64 %iv.10, %a.26
  %v.28 = getelementptr i128, ptr %v.14, i64 %v.27
  store i128 %a2, ptr %v.28
  %next.11 = add nsw i64 %iv.10, 1
  %more.12 = icmp ult i64 %iv.10, %a.13
  store double %v.20, ptr %v.15
  br i1 %more.12, label %loop.6, label %done.7

done.7:
  %v.29 = urem i128 %a2, %a2
  store i128 %v.29, ptr %v.15
  br label %exit.8

exit.8:
  %n.37 = call i128 @llvm.smax.i128(i128 %a2, i128 %a.44)
  %m.38 = sext i8 %a.45 to i128
  br label %loop.35

loop.35:
  %iv.39 = phi i128 [ 0, %exit.8 ], [ %next.40, %loop.35 ]
  %next.40 = add nuw nsw i128 %iv.39, 1
  %p.41 = icmp sge i128 %next.40, %n.37
  %q.42 = icmp slt i128 %iv.39, %iv.39
  %more.43 = and i1 %p.41, %q.42
  br i1 %more.43, label %loop.35, label %exit.36

exit.36:
  %v.46 = add i128 %iv.39, %m.38
  br label %loop.30

loop.30:
  %v.32 = phi i128 [ %v.46, %exit.36 ], [ %next.33, %loop.30 ]
  %next.33 = lshr i128 %v.32, 2
  %v.47 = add i128 %iv.39, %m.38
  %more.34 = icmp ne i128 %next.33, 0
  br i1 %more.34, label %loop.30, label %exit.31

exit.31:
  %v.48 = freeze i128 %next.33
  %v.49 = icmp eq i128 %v.48, 0
  %v.50 = getelementptr i8, ptr %a.16, i64 8
  store i1 %v.49, ptr %v.50
  %more.5 = icmp ne i32 %next.4, 32
  br i1 %more.5, label %loop.1, label %exit.2

exit.2:
  %v.51 = freeze i32 %next.4
  store i32 %v.51, ptr %a.52
  %v.53 = getelementptr i8, ptr %a.16, i64 6
  ret ptr %v.53
}

declare i128 @llvm.smax.i128(i128, i128)
