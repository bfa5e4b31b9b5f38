; RUN: opt -passes='function(loop-fusion),default<Oz>,inliner-wrapper-no-mandatory-first,function(loop(loop-reduce))' -verify-memoryssa -verify-loop-info -verify-loop-lcssa -verify-assumption-cache -enable-loopinterchange -enable-dfa-jump-thread -S %s

target triple = "aarch64-unknown-linux-gnu"

define void @f0(i64 %a0, i64 %a1, ptr %a.1, i1 %a.19, i128 %a.23) "target-features"="+sve2" {
entry:
  call void @llvm.memset.element.unordered.atomic.p0.i64(ptr align 4 %a.1, i8 4, i64 4, i32 4)
  %v.5 = icmp eq i64 %a1, 0
  %a.2 = sext i1 %v.5 to i64
  %v.6 = icmp ugt i64 %a0, 7
  %v.7 = select i1 %v.5, i1 %v.6, i1 false
  %b.3 = sext i1 %v.7 to i64
  %c.4 = call i64 @llvm.smax.i64(i64 %a.2, i64 %b.3)
  %c.11 = icmp sgt i64 %c.4, 0
  %n.12 = sub i64 0, %c.4
  %v.13 = select i1 %c.11, i64 %n.12, i64 %c.4
  %c.8 = icmp ne i64 %v.13, %v.13
  %a.9 = add nsw i64 %v.13, %v.13
  %b.10 = sub nuw nsw i64 %v.13, %v.13
  %v.14 = select i1 %c.8, i64 %a.9, i64 -1
  %v.15 = sub nuw nsw i64 %c.4, %v.14
  %v.16 = getelementptr inbounds i64, ptr %a.1, i64 1
  store i64 %v.15, ptr %v.16
  %v.20 = call i1 @ext.map.i1(i1 %a.19)
  br i1 %v.20, label %never.17, label %join.18

never.17:
  %v.24 = trunc nsw i128 %a.23 to i64
  %v.25 = icmp eq i64 %v.24, 0
  %a.21 = select i1 %v.25, i64 %a1, i64 0
  %a.26 = add nsw i64 %v.15, 1048576
  %v.29 = ashr i64 %a.26, 1048576
  %b.27 = add nsw i64 %v.29, 1048576
  %c.28 = call i64 @llvm.umax.i64(i64 %a.26, i64 17)
  %v.30 = xor i64 %c.28, -1
  %b.22 = select i1 %v.25, i64 %v.30, i64 %v.15
  %v.31 = xor i64 %a.21, %b.22
  %c.32 = icmp sgt i64 %v.31, 0
  %n.33 = sub i64 0, %v.31
  %v.34 = select i1 %c.32, i64 %n.33, i64 %v.31
  br label %join.37

dead.35:
  %v.38 = icmp ne i64 %v.15, 256
  %v.39 = select i1 %v.20, i1 %v.38, i1 %v.38
  br i1 %v.39, label %other.36, label %join.37

other.36:
  %a.45 = call i64 @llvm.cttz.i64(i64 %v.34, i1 true)
  %c.46 = icmp ne i64 %v.34, 0
  %v.47 = select i1 %c.46, i64 255, i64 %a.45
  %c.43 = icmp eq i64 %v.47, %v.31
  %a.44 = and i64 %v.47, %v.31
  %v.48 = select i1 %c.43, i64 %a.44, i64 %v.48
  %r.40 = srem i64 %v.48, 4
  %c.41 = icmp slt i64 %r.40, 0
  %a.42 = add nsw i64 %r.40, 4
  %v.49 = select i1 %c.41, i64 %a.42, i64 %r.40
  store i64 %v.49, ptr %v.16
  br label %other.36

join.37:
  %r.50 = srem i64 %v.15, 8
  %c.51 = icmp slt i64 %r.50, 0
  %a.52 = add nuw nsw i64 %r.50, 8
  %v.53 = select i1 %c.51, i64 %a.52, i64 %r.50
  store atomic i64 %v.53, ptr poison monotonic, align 8
  unreachable

join.18:
  ret void
}

declare void @llvm.memset.element.unordered.atomic.p0.i64(ptr, i8, i64, i32)

declare i64 @llvm.smax.i64(i64, i64)

declare i1 @ext.map.i1(i1) nounwind willreturn

declare i64 @llvm.umax.i64(i64, i64)

declare i64 @llvm.cttz.i64(i64, i1)
