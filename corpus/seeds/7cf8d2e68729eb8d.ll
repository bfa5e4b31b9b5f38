; RUN: opt -passes='debugify,globaldce,function(dse),default<Oz>,cgscc(function(lower-guard-intrinsic))' -enable-newgvn -enable-gvn-sink -S %s

target triple = "aarch64-unknown-linux-gnu"

define void @f0(i8 %a0, i32 %a1, i32 %a2, ptr %a3, float %a.1, ptr %a.5, i64 %a.14, ptr %a.61) "target-features"="+sve2" {
entry:
  %v.40 = alloca { ptr, i32, i32 }
  %v.2 = fmul float 0.5, %a.1
  %v.3 = fadd fast float %a.1, %v.2
  %v.4 = fcmp ugt float %v.3, %a.1
  store i1 %v.4, ptr %a.5
  br label %loop.6

loop.6:
  %iv.9 = phi i64 [ %a.14, %entry ], [ %next.12, %exit.16 ]
  %iv.10 = phi i64 [ %a.14, %entry ], [ %next.11, %exit.16 ]
  br label %loop.15

loop.15:
  %iv.17 = phi i32 [ 0, %loop.6 ], [ %next.18, %exit.45 ]
  br label %loop.21

loop.21:
  %iv.24 = phi i64 [ %iv.9, %loop.15 ], [ %next.28, %loop.21 ]
  %f.25 = freeze i64 %iv.24
  %v.26 = urem i64 %iv.24, 5
  %s.30 = mul i64 %iv.9, %iv.9
  %v.31 = add i64 %iv.24, %s.30
  %c.27 = icmp ult i64 %v.31, 0
  %next.28 = add i64 %iv.24, 8
  %more.29 = icmp ult i64 %next.28, 1000
  br i1 %more.29, label %loop.21, label %done.22

done.22:
  br label %exit.23

exit.23:
  br label %loop.32

loop.32:
  %iv.35 = phi i64 [ 1, %exit.23 ], [ %next.36, %loop.32 ]
  %v.38 = sdiv i32 %a2, %a1
  %v.39 = trunc i32 %v.38 to i8
  %v.41 = getelementptr i8, ptr %v.40, i64 2
  store volatile i8 %v.39, ptr %v.41
  %v.42 = icmp ne i32 %iv.17, 0
  store i1 %v.42, ptr %v.40
  %next.36 = add nuw i64 %iv.35, %v.26
  %more.37 = icmp ult i64 %iv.35, 17
  br i1 %more.37, label %loop.32, label %done.33

done.33:
  %v.43 = icmp eq i32 %a1, 0
  br label %exit.34

exit.34:
  %next.18 = add nuw nsw i32 %iv.17, 1
  %a.19 = freeze i32 %iv.17
  br label %loop.44

loop.44:
  %iv.46 = phi i32 [ %a2, %exit.34 ], [ %next.47, %loop.44 ]
  %v.50 = freeze float %a.1
  %v.51 = sext i32 %iv.46 to i64
  %v.52 = getelementptr float, ptr %a3, i64 %v.51
  %v.53 = load float, ptr %v.52
  %v.54 = fadd float %v.50, %v.53
  %v.55 = zext i32 %iv.46 to i64
  %v.56 = getelementptr float, ptr %a3, i64 %v.55
  store float %v.54, ptr %v.56
  %v.57 = sub i32 0, %next.18
  %v.58 = ashr i32 %v.57, 3
  %next.47 = add i32 1, %iv.46
  %a.48 = freeze i32 %iv.46
  %more.49 = icmp eq i32 %iv.46, %v.58
  br i1 %more.49, label %loop.44, label %exit.45

exit.45:
  %v.59 = udiv i32 %next.47, 63
  %more.20 = icmp ugt i32 %next.18, %v.59
  br i1 %more.20, label %loop.15, label %exit.16

exit.16:
  %v.60 = xor i32 %a.19, %a.19
  %s.62 = mul i64 %a.14, %iv.9
  %v.63 = add i64 %s.62, %iv.10
  %v.64 = getelementptr [4 x i32], ptr %a.61, i64 %v.63, i64 %iv.10
  store i32 %v.60, ptr %v.64
  %next.11 = add nuw nsw i64 %iv.10, 3
  %next.12 = add nsw i64 %iv.9, 3
  %more.13 = icmp ne i64 %next.12, 10
  br i1 %more.13, label %loop.6, label %done.7

done.7:
  %v.65 = getelementptr i64, ptr %v.40, i64 4
  store volatile i64 %iv.10, ptr %v.65
  br label %exit.8

exit.8:
  ret void
}
