; RUN: opt -passes='function(require<aa>,require<scalar-evolution>,loop(loop-interchange,canon-freeze,loop-idiom,loop-unroll-and-jam),alignment-from-assumptions,loop(loop-instsimplify))' -allow-unroll-and-jam -cache-line-size=64 -loop-interchange-threshold=-1000 -S %s

target triple = "aarch64-unknown-linux-gnu"

define [2 x { i32, i128, i128, double }] @f0(ptr %a0, ptr %a1, i128 %a.1, ptr %a.35, i64 %a.44, [2 x { i32, i128, i128, double }] %a.59, { i32, i128, i128, double } %a.60, ptr %a.62) "target-features"="+sve2" {
entry:
  %v.2 = icmp ule i128 %a.1, 1
  %n.5 = call i128 @llvm.smax.i128(i128 %a.1, i128 -1)
  %m.6 = sub i128 %n.5, 0
  br label %loop.3

loop.3:
  %iv.7 = phi i128 [ %m.6, %entry ], [ %next.8, %exit.13 ]
  %next.8 = add nuw i128 %iv.7, 8
  %p.9 = icmp slt i128 %next.8, %n.5
  br label %loop.12

loop.12:
  %iv.14 = phi i128 [ %n.5, %loop.3 ], [ %next.15, %loop.12 ]
  %s.18 = shl i128 %iv.14, 2
  %v.19 = add i128 %s.18, 2
  %v.20 = trunc i128 %v.19 to i64
  %s.21 = shl i128 %iv.14, 1
  %v.22 = add i128 2, %s.21
  %v.23 = trunc i128 %v.22 to i64
  %v.24 = getelementptr [100 x i128], ptr %a0, i64 %v.20, i64 %v.23
  %v.25 = load i128, ptr %v.24
  %v.26 = xor i128 %next.8, %iv.14
  %v.27 = call i128 @llvm.umax.i128(i128 %v.25, i128 %v.26)
  %v.28 = or i128 %v.27, %iv.14
  %v.29 = mul i128 %a.1, %iv.14
  %v.30 = trunc i128 %v.29 to i64
  %v.31 = trunc i128 %iv.7 to i64
  %v.32 = getelementptr [100 x i128], ptr %a0, i64 %v.30, i64 %v.31
  store i128 %v.28, ptr %v.32
  %next.15 = add nuw i128 %iv.14, %n.5
  %a.16 = sub i128 %next.15, %iv.7
  %more.17 = icmp sge i128 %a.16, -256
  br i1 %more.17, label %loop.12, label %exit.13

exit.13:
  %v.33 = and i128 %a.16, 1
  %q.10 = icmp uge i128 %iv.7, %v.33
  %more.11 = select i1 %p.9, i1 %q.10, i1 false
  br i1 %more.11, label %loop.3, label %exit.4

exit.4:
  %v.34 = add i128 %iv.7, %m.6
  store i128 %v.34, ptr %a.35
  br label %loop.36

loop.36:
  %iv.39 = phi i64 [ %a.44, %exit.4 ], [ %next.42, %exit.47 ]
  %iv.40 = phi i64 [ 0, %exit.4 ], [ %next.41, %exit.47 ]
  br label %loop.45

loop.45:
  %iv.48 = phi i64 [ 0, %loop.36 ], [ %next.52, %loop.45 ]
  %f.49 = freeze i64 %iv.48
  %v.54 = add i64 1, %iv.48
  %v.50 = srem i64 %v.54, %iv.40
  %s.55 = shl i64 %iv.48, 1
  %v.56 = add i64 %s.55, 1
  %c.51 = icmp sgt i64 %v.56, %a.44
  %next.52 = add nuw i64 %iv.48, 1
  %more.53 = icmp ne i64 %next.52, %iv.40
  br i1 %more.53, label %loop.45, label %done.46

done.46:
  br label %exit.47

exit.47:
  %next.41 = add nuw nsw i64 %iv.40, %iv.39
  %next.42 = add nuw nsw i64 %iv.39, 1
  %more.43 = icmp ult i64 %next.42, 4
  %v.57 = add i64 %iv.40, %a.44
  %v.58 = getelementptr [4 x i64], ptr %a0, i64 %iv.40, i64 %v.57
  store i64 %f.49, ptr %v.58
  store i64 %v.50, ptr %v.58
  store i1 %c.51, ptr %v.58
  br i1 %more.43, label %loop.36, label %done.37

done.37:
  store i64 %next.41, ptr %a1
  br label %exit.38

exit.38:
  %v.61 = insertvalue [2 x { i32, i128, i128, double }] %a.59, { i32, i128, i128, double } %a.60, 0
  store i1 %v.2, ptr %a.62
  ret [2 x { i32, i128, i128, double }] %v.61
}

declare i128 @llvm.smax.i128(i128, i128)

declare i128 @llvm.umax.i128(i128, i128)
