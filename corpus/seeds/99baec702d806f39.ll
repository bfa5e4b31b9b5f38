; RUN: opt -passes='function(loop-fusion),default<Oz>,inliner-wrapper-no-mandatory-first,function(loop(loop-reduce))' -verify-memoryssa -verify-loop-info -verify-loop-lcssa -verify-assumption-cache -enable-loopinterchange -enable-dfa-jump-thread -S %s

target triple = "aarch64-unknown-linux-gnu"

define fp128 @f0(fp128 %a0, i64 %a1, i64 %a2, ptr %a3, ptr %a.18, ptr %a.30, ptr %a.46, i16 %a.65, i16 %a.66, fp128 %a.68) "target-features"="+sve2" {
entry:
  %v.3 = icmp ne i64 %a2, 0
  br i1 %v.3, label %stuck.1, label %join.2

stuck.1:
  %c.4 = icmp sgt i64 %a2, -1
  %d.10 = add nsw i64 %a1, -1
  %z.11 = call i64 @llvm.ctlz.i64(i64 %d.10, i1 false)
  %s.12 = sub nuw i64 64, %z.11
  %p.13 = shl nuw i64 1, %s.12
  %c.14 = icmp ugt i64 %a1, 1
  %v.15 = select i1 %c.14, i64 %p.13, i64 1
  %c.7 = icmp eq i64 %a1, %v.15
  %a.8 = sub i64 %a1, %v.15
  %b.9 = sub nuw nsw i64 %v.15, %a1
  %v.16 = select i1 %c.7, i64 %a.8, i64 -1
  %a.5 = xor i64 %v.16, %a2
  %b.6 = sub nsw i64 %a2, %v.16
  %v.17 = select i1 %c.4, i64 -1, i64 %a2
  store i64 %v.17, ptr %a.18
  br label %stuck.1

join.2:
  br label %loop.19

loop.19:
  %iv.23 = phi i64 [ 1, %join.2 ], [ %next.24, %loop.19 ]
  %next.24 = add nuw nsw i64 -2, %iv.23
  %more.25 = icmp slt i64 %iv.23, %a2
  br i1 %more.25, label %loop.19, label %done.20

done.20:
  br label %exit.22

dead.21:
  br label %exit.22

exit.22:
  br label %join.28

dead.26:
  %v.29 = load [2 x i64], ptr %a.30
  %v.32 = load i1, ptr %a.30
  %l.33 = icmp ult i64 %iv.23, 256
  %e.34 = icmp eq i64 %iv.23, 256
  %a.35 = select i1 %l.33, i64 -1, i64 1
  %t.36 = select i1 %e.34, i64 0, i64 %a.35
  %c.37 = icmp ult i64 %t.36, 0
  %v.38 = select i1 %c.37, i64 %t.36, i64 %iv.23
  %a.31 = select i1 %v.32, i64 %a.31, i64 %next.24
  %v.39 = icmp sge i64 %v.38, 1
  %v.40 = select i1 %v.39, i64 %next.24, i64 %a.31
  %v.41 = shl nuw nsw i64 %v.40, 14
  store [2 x i64] %v.29, ptr %a.30
  %a.42 = call i64 @llvm.cttz.i64(i64 %v.41, i1 true)
  %c.43 = icmp eq i64 %v.41, 0
  %v.44 = select i1 %c.43, i64 64, i64 %a.42
  %v.45 = xor i64 %v.44, %next.24
  store i64 %v.45, ptr %a.46
  br i1 %v.3, label %other.27, label %join.28

other.27:
  br label %loop.47

loop.47:
  %iv.52 = phi i64 [ 0, %other.27 ], [ %next.53, %latch.49 ]
  br label %loop.55

loop.55:
  %iv.59 = phi i64 [ 0, %loop.47 ], [ %next.60, %loop.55 ]
  %a.62 = sext i16 %a.65 to i64
  %b.63 = sext i16 %a.66 to i64
  %c.64 = call i64 @llvm.umax.i64(i64 %a.62, i64 %b.63)
  %v.67 = sub nuw nsw i64 %a.62, %c.64
  %next.60 = add nsw i64 %iv.59, %iv.23
  %more.61 = icmp ult i64 %next.60, %iv.23
  br i1 %more.61, label %loop.55, label %done.56

done.56:
  br label %exit.58

dead.57:
  br label %exit.58

exit.58:
  br label %latch.49

dead.48:
  br label %done.50

latch.49:
  %next.53 = add nsw i64 %iv.52, %a2
  %more.54 = icmp ult i64 %next.53, %next.24
  br i1 %more.54, label %loop.47, label %done.50

done.50:
  br label %exit.51

exit.51:
  store atomic i64 %v.67, ptr %a3 monotonic, align 8
  br label %other.27

join.28:
  %v.69 = fsub fp128 0xLA0000000000000003FFB999999999999, %a.68
  ret fp128 %v.69
}

declare i64 @llvm.ctlz.i64(i64, i1)

declare i64 @llvm.cttz.i64(i64, i1)

declare i64 @llvm.umax.i64(i64, i64)
