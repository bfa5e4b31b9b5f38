; RUN: opt -passes='globalsplit,function(vector-combine,loop-unroll,slp-vectorizer)' -slp-threshold=-100 -slp-min-reg-size=32 -slp-max-reg-size=256 -unroll-peel-count=2 -unroll-runtime-epilog=false -S %s

target triple = "i686-unknown-linux-gnu"

define void @f0({ i64, float, i64, i64 } noundef %a0, i64 %a1, ptr %a2, i64 %a.10, i64 %a.11, ptr %a.35, ptr %a.37, i8 %a.71, ptr nonnull noundef align 16 %a.73, ptr %a.74) nounwind nosync "target-features"="+sse4.2" {
entry:
  br label %loop.1

loop.1:
  %merged.3 = phi i64 [ %a.10, %entry ], [ %t.6, %loop.1 ]
  %iv.4 = phi i64 [ 1, %entry ], [ %next.8, %loop.1 ]
  %r.5 = phi i64 [ 1729382256910270464, %entry ], [ %s.7, %loop.1 ]
  %t.6 = sub i64 %r.5, %a.10
  %s.7 = sub i64 %r.5, -1
  %next.8 = add nuw nsw i64 %iv.4, 1
  %more.9 = icmp ne i64 %iv.4, %a.11
  br i1 %more.9, label %loop.1, label %done.2

done.2:
  %v.12 = shl i64 %r.5, %merged.3
  br label %loop.27

loop.27:
  %merged.29 = phi i64 [ %v.12, %done.2 ], [ %next.32, %loop.27 ]
  %merged.30 = phi i64 [ 1, %done.2 ], [ -1, %loop.27 ]
  %iv.31 = phi i64 [ %next.8, %done.2 ], [ %next.32, %loop.27 ]
  %v.36 = load i64, ptr %a.35, align 4
  %v.38 = trunc i64 %iv.31 to i32
  %v.39 = getelementptr i64, ptr %a.37, i32 %v.38
  %v.40 = load i64, ptr %v.39, align 16
  %v.41 = add i64 4, %iv.31
  %v.42 = trunc i64 %v.41 to i32
  %v.43 = getelementptr i64, ptr %a.37, i32 %v.42
  %v.44 = load i64, ptr %v.43, align 64
  %v.45 = load i64, ptr %a2
  %v.46 = sub i64 %v.45, %v.41
  %v.47 = sub i64 %v.45, %v.45
  %v.48 = sub i64 %v.45, %v.45
  %v.49 = sub i64 %v.45, %t.6
  %v.50 = call i64 @llvm.ssub.sat.i64(i64 %v.36, i64 %v.46)
  %v.51 = call i64 @llvm.ssub.sat.i64(i64 %v.40, i64 %v.47)
  %v.52 = call i64 @llvm.ssub.sat.i64(i64 %v.44, i64 %v.48)
  %v.53 = call i64 @llvm.ssub.sat.i64(i64 %v.45, i64 %v.49)
  %v.54 = add i64 %v.51, %v.50
  %v.55 = add i64 %v.52, %v.54
  %v.56 = add i64 %v.55, %v.53
  call void @use.i64(i64 %v.56)
  %v.59 = call i32 @llvm.ctlz.i32(i32 %v.38, i1 false)
  %a.57 = sext i32 %v.59 to i64
  %b.58 = sext i32 %v.42 to i64
  %v.60 = xor i64 %a.57, 8
  %s.61 = shl i64 %iv.31, 1
  %v.62 = or i64 1, %s.61
  %v.63 = trunc i64 %v.62 to i32
  %v.64 = getelementptr i64, ptr %a.35, i32 %v.63
  store i64 %v.60, ptr %v.64
  %v.65 = getelementptr ptr, ptr %a.35, i32 1
  %v.66 = load ptr, ptr %a.35
  %v.67 = load ptr, ptr %v.65, align 8
  %v.68 = getelementptr ptr, ptr %v.66, i32 1
  store ptr %v.66, ptr %v.66, align 16
  store ptr %v.67, ptr %v.68, align 16
  store ptr %v.67, ptr %v.68, align 4
  %next.32 = add nuw nsw i64 %iv.31, %a.11
  %a.33 = freeze i64 %iv.31
  %more.34 = icmp slt i64 %iv.31, %b.58
  br i1 %more.34, label %loop.27, label %exit.28

exit.28:
  %v.69 = urem i64 %a.33, %v.56
  br label %loop.22

loop.22:
  %v.24 = phi i64 [ %v.69, %exit.28 ], [ %next.25, %loop.22 ]
  %next.25 = ashr i64 %v.24, 1
  %more.26 = icmp sgt i64 %next.25, 4611686018427387903
  br i1 %more.26, label %loop.22, label %exit.23

exit.23:
  %v.70 = freeze i64 %next.25
  %n.15 = call i64 @llvm.smin.i64(i64 %a1, i64 %v.70)
  %m.16 = sext i8 %a.71 to i64
  br label %loop.13

loop.13:
  %iv.17 = phi i64 [ 0, %exit.23 ], [ %next.18, %loop.13 ]
  %next.18 = add nuw nsw i64 %iv.17, 1
  %p.19 = icmp slt i64 %next.18, %m.16
  %q.20 = icmp ult i64 %iv.17, %s.61
  %more.21 = or i1 %p.19, %q.20
  br i1 %more.21, label %loop.13, label %exit.14

exit.14:
  %v.72 = add i64 %iv.17, %m.16
  notail call void @use.i64(i64 %merged.29) willreturn noinline
  call void @use.i64(i64 noundef range(i64 -4, 100) %merged.30)
  store i64 %n.15, ptr %a.73, align 16
  store i64 %v.72, ptr %a.74, align 8
  ret void
}

declare i64 @llvm.ssub.sat.i64(i64, i64)

declare void @use.i64(i64)

declare i32 @llvm.ctlz.i32(i32, i1)

declare i64 @llvm.smin.i64(i64, i64)
