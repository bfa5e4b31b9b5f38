; RUN: opt -passes='default<Os>' -enable-gvn-sink -enable-loop-versioning-licm -S %s

target triple = "armv7-unknown-linux-gnueabihf"

define i32 @f0(i32 %a0, i32 %a1, i32 %a2, ptr %a.12, i128 %a.14, ptr %a.25, i64 %a.45, i8 %a.61) "target-features"="+neon" {
entry:
  br label %loop.1

loop.1:
  %f.3 = phi double [ 0.0, %entry ], [ %next.5, %exit.21 ]
  %v.9 = icmp sgt i32 %a0, -1
  br i1 %v.9, label %then.7, label %join.8

then.7:
  %v.10 = select i1 true, i32 %a2, i32 %a1
  %v.11 = icmp ne i32 %v.10, 0
  %v.13 = getelementptr i1, ptr %a.12, i32 2
  store i1 %v.11, ptr %v.13
  %v.15 = trunc i128 %a.14 to i32
  %v.16 = icmp ne i32 %v.15, 0
  %v.17 = load i1, ptr %v.13
  %v.18 = select i1 %v.16, i1 true, i1 %v.17
  store i1 %v.18, ptr %v.13
  br label %join.8

join.8:
  br label %loop.19

loop.19:
  %iv.22 = phi i32 [ 7, %join.8 ], [ %next.23, %loop.19 ]
  %v.26 = getelementptr i32, ptr %a.25, i32 %iv.22
  store i32 0, ptr %v.26
  %next.23 = add i32 %iv.22, -2
  %more.24 = icmp ne i32 %next.23, 0
  br i1 %more.24, label %loop.19, label %done.20

done.20:
  br label %exit.21

exit.21:
  %i.4 = fptosi double %f.3 to i32
  %next.5 = fadd double 1.0, %f.3
  %more.6 = fcmp oge double %next.5, 10.0
  br i1 %more.6, label %loop.1, label %exit.2

exit.2:
  %v.37 = getelementptr i32, ptr %a.25, i32 1
  %v.38 = load i32, ptr %v.37
  br label %loop.32

loop.32:
  %v.34 = phi i32 [ %v.38, %exit.2 ], [ %next.35, %exit.52 ]
  %next.35 = udiv i32 %v.34, 2
  br label %loop.39

loop.39:
  %v.43 = call ptr @ext.map.p0(ptr %a.12)
  %v.44 = icmp sle ptr %v.43, %v.43
  br i1 true, label %a.40, label %b.41

a.40:
  %v.46 = call i64 @llvm.umax.i64(i64 %a.45, i64 %a.45)
  %v.47 = icmp eq i64 %v.46, 0
  %v.48 = call double @ext.map.f64(double %next.5)
  store double %v.48, ptr %a.12
  %v.49 = icmp sgt i32 %next.35, %i.4
  br i1 %v.49, label %loop.39, label %exit.42

b.41:
  %v.50 = icmp uge i32 %next.35, 64
  store i1 %v.50, ptr %a.12
  br label %loop.39

exit.42:
  %v.60 = load i32, ptr %a.12
  %n.53 = call i32 @llvm.smin.i32(i32 %v.60, i32 1)
  %m.54 = sext i8 %a.61 to i32
  br label %loop.51

loop.51:
  %iv.55 = phi i32 [ %m.54, %exit.42 ], [ %next.56, %loop.51 ]
  %next.56 = add nuw i32 %iv.55, 1
  %p.57 = icmp sge i32 %next.56, %n.53
  %q.58 = icmp sgt i32 %iv.55, %iv.55
  %more.59 = select i1 %p.57, i1 %q.58, i1 false
  br i1 %more.59, label %loop.51, label %exit.52

exit.52:
  %v.62 = add i32 %iv.55, %m.54
  %more.36 = icmp ugt i32 %v.34, 0
  br i1 %more.36, label %loop.32, label %exit.33

exit.33:
  %v.63 = freeze i32 %next.35
  br label %loop.27

loop.27:
  %v.29 = phi i32 [ %v.63, %exit.33 ], [ %next.30, %loop.27 ]
  %next.30 = udiv i32 %v.29, 2
  %more.31 = icmp sgt i32 %next.30, 0
  br i1 %more.31, label %loop.27, label %exit.28

exit.28:
  %v.64 = freeze i32 %next.30
  %v.65 = shl i32 %v.64, 1
  br label %loop.66

loop.66:
  %v.68 = phi i32 [ 1, %exit.28 ], [ %next.69, %loop.66 ]
  %next.69 = mul i32 8, %v.68
  %more.70 = icmp ne i32 %v.68, 0
  br i1 %more.70, label %loop.66, label %exit.67

exit.67:
  %v.71 = freeze i32 %next.69
  %v.72 = udiv i32 %v.71, -2147483648
  %v.73 = getelementptr i32, ptr %a.12, i32 4
  store i32 %v.65, ptr %v.73
  ret i32 %v.72
}

declare ptr @ext.map.p0(ptr)

declare i64 @llvm.umax.i64(i64, i64)

declare double @ext.map.f64(double)

declare i32 @llvm.smin.i32(i32, i32)
