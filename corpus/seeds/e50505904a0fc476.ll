; RUN: opt -passes='cgscc(devirt<2>(function(require<aa>,loop(require<iv-users>),instcombine<max-iterations=1;max-iterations=1;no-verify-fixpoint>,jump-threading)))' -verify-dom-info -verify-loop-lcssa -verify-assumption-cache -jump-threading-threshold=100 -jump-threading-across-loop-headers -enable-double-float-shrink -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = available_externally global i64 1
@escaped = internal global ptr @f0

define i64 @f0(ptr %a0) {
entry:
  %v.1 = load i64, ptr %a0
  ret i64 %v.1
}

define weak double @f1(ptr %a0, double %a.3, ptr %a.4, i64 %a.8, i32 %a.16, ptr %a.18, ptr %a.21, ptr %a.22) {
entry:
  %slot.1 = alloca double
  store double %a.3, ptr %slot.1
  %v.5 = call i64 @f0(ptr %a.4)
  %v.2 = load double, ptr %slot.1
  %a.6 = and i64 %a.8, -256
  %b.7 = and i64 %a.6, %a.8
  %v.9 = icmp ugt i64 %b.7, 0
  %v.10 = fneg double %v.2
  %a.12 = call i64 @llvm.smin.i64(i64 %v.5, i64 %a.8)
  %p.13 = icmp sgt i64 %a.12, 0
  %q.14 = icmp sgt i64 %a.8, 0
  %v.15 = select i1 %p.13, i1 %q.14, i1 false, !prof !{!"branch_weights", i32 1000, i32 0}
  %a.11 = select i1 %v.15, i32 %a.16, i32 %a.16
  %v.17 = icmp sgt i32 %a.11, 5
  store i1 %v.17, ptr %a.18
  %p.19 = getelementptr double, ptr %a.4, i64 7
  %v.20 = load double, ptr %p.19
  store i1 %v.9, ptr %a.21
  store double %v.10, ptr %a.22
  ret double %v.20
}

define internal i32 @f2([8 x i64] %a0, ptr %a1, i64 %a2, double %a.12, i32 %a.25, ptr %a.28) {
entry:
  %slot.10 = alloca [8 x i64]
  %v.9 = call i64 @f0(i32 12)
  %v.13 = call i64 @f0(double %a.12)
  %v.14 = urem i64 %v.13, %a2
  %part.11 = getelementptr nuw i64, ptr %slot.10, i64 %v.14
  %v.15 = call i64 @f0(ptr %a1)
  %v.16 = lshr i64 %v.15, %a2
  store i64 %v.16, ptr %part.11
  call void @llvm.memcpy.p0.p0.i64(ptr %a1, ptr %slot.10, i64 3, i1 false)
  %v.17 = load i64, ptr %slot.10
  %v.18 = shl i64 %v.9, %v.17
  %a.1 = trunc i64 %v.18 to i8
  %b.2 = trunc i64 %v.18 to i8
  %p.3 = icmp eq i8 %a.1, %b.2
  %h.4 = lshr i64 %v.18, 8
  %g.5 = lshr i64 %v.18, 8
  %c.6 = trunc i64 %h.4 to i8
  %d.7 = trunc nsw i64 %g.5 to i8
  %q.8 = icmp eq i8 %c.6, %d.7
  %v.19 = select i1 %p.3, i1 true, i1 %q.8, !prof !{!"branch_weights", i32 1, i32 0}
  %top.22 = call ptr @llvm.stacksave.p0()
  %slot.23 = alloca i32, i64 %g.5
  store i32 %a.25, ptr %slot.23
  %v.24 = load i32, ptr %slot.23
  call void @llvm.stackrestore.p0(ptr %top.22)
  %v.26 = freeze i32 %v.24
  %a.20 = icmp ugt i32 %v.26, 65536
  %b.21 = sext i1 %a.20 to i32
  %v.27 = and i32 %b.21, %v.26
  %v.29 = getelementptr i1, ptr %a.28, i64 6
  store i1 %v.19, ptr %v.29
  ret i32 %v.27
}

define i64 @f3(i64 %a0, i64 %a1, i64 %a2, ptr %a.1, ptr %a.3, i32 %a.7, i8 %a.10, ptr %a.14, ptr %a.17, ptr %a.19, double %a.20, ptr %a.24) {
entry:
  %slot.6 = alloca i32
  %slot.8 = alloca { i64, double, ptr }
  %slot.12 = alloca [16 x i8]
  %v.2 = call i64 @f0(ptr %a.1)
  store ptr @f0, ptr %a.3
  store i32 %a.7, ptr %slot.6
  %part.9 = getelementptr i1, ptr %slot.8, i64 7
  call void @llvm.memset.p0.i64(ptr %slot.8, i8 %a.10, i64 1000, i1 true)
  %v.11 = load i1, ptr %slot.8
  br i1 %v.11, label %a.4, label %join.5

a.4:
  store i32 %a.7, ptr %slot.6
  %part.13 = getelementptr i8, ptr %slot.12, i64 2
  store i64 %v.2, ptr %part.13
  %v.15 = getelementptr i32, ptr %a.14, i64 8
  call void @llvm.memcpy.p0.p0.i64(ptr %v.15, ptr %part.13, i64 %a0, i1 false)
  %v.16 = load i64, ptr %slot.12
  store i64 %v.16, ptr %a.17
  br label %join.5

join.5:
  %v.18 = load i32, ptr %slot.6
  store i32 %v.18, ptr %a.19
  %v.21 = call double @f1(ptr @g0, double %a.20, ptr %a.14, i64 %a2, i32 %v.18, ptr %a.14, ptr %a.3, ptr %a.3)
  %v.22 = call i32 @f2(i32 988253842, ptr %a.3, i64 %a1, double 4.0, i32 %a.7, ptr %a.3)
  %v.23 = load i64, ptr %part.9
  store double %v.21, ptr %a.24
  store i32 %v.22, ptr %a.3
  ret i64 %v.23
}

declare i64 @llvm.smin.i64(i64, i64)

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

declare ptr @llvm.stacksave.p0()

declare void @llvm.stackrestore.p0(ptr)

declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
