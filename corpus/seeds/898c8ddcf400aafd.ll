; RUN: opt -passes='debugify,globaldce,cgscc(inline<only-mandatory;only-mandatory>),default<Oz>,cgscc(function(lower-guard-intrinsic))' -inline-threshold=10000 -preserve-alignment-assumptions-during-inlining -force-vector-width=4 -enable-loop-versioning-licm -extra-vectorizer-passes -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = internal global i32 99
@g1 = global i32 0
@g2 = internal global double 0xFFEFFFFFFFFFFFFF
@escaped = internal global ptr @f0

define ptr @f0(ptr %a0, i32 %a1, ptr %a2) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.1 = getelementptr inbounds nuw ptr, ptr %a2, i64 4
  %v.2 = load ptr, ptr %v.1
  ret ptr %v.2
}

define internal i32 @f1(i32 %a0, double %a1, ptr %a2, ptr %a3, i32 %a.7, i32 %a.8) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  switch i32 %a.7, label %other.4 [
    i32 1, label %a.1
    i32 4, label %b.2
    i32 16, label %c.3
    i32 64, label %b.2
  ]

a.1:
  br label %join.5

b.2:
  br label %join.5

c.3:
  br label %join.5

other.4:
  br label %join.5

join.5:
  %merged.6 = phi i32 [ %a0, %a.1 ], [ %a.8, %b.2 ], [ %a.8, %c.3 ], [ %a.8, %other.4 ]
  %v.9 = phi i32 [ -2147483648, %a.1 ], [ 32, %b.2 ], [ 255, %c.3 ], [ %a.7, %other.4 ]
  ret i32 %v.9
}

define i32 @f2([2 x i32] %a0, i32 %a.7, i32 %a.32, double %a.33, ptr %a.35, { double, ptr } %a.37, double %a.40, ptr %a.42, double %a.43, ptr %a.44) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  switch i32 %a.7, label %other.4 [
    i32 -8, label %c.3
    i32 8, label %b.2
    i32 16, label %a.1
  ]

a.1:
  br label %join.5

b.2:
  br label %join.5

c.3:
  br label %join.5

other.4:
  switch i32 %a.7, label %other.11 [
    i32 0, label %a.8
    i32 1, label %b.9
    i32 2, label %c.10
  ]

a.8:
  br label %join.12

b.9:
  br label %join.12

c.10:
  br label %join.12

other.11:
  unreachable

join.12:
  %merged.13 = phi i32 [ %a.7, %a.8 ], [ %a.7, %b.9 ], [ %a.7, %c.10 ]
  %merged.14 = phi ptr [ @g0, %a.8 ], [ @g1, %b.9 ], [ @g1, %c.10 ]
  %v.15 = phi i32 [ -77, %a.8 ], [ 16, %b.9 ], [ %a.7, %c.10 ]
  br label %join.5

join.5:
  %merged.6 = phi double [ 0.0, %a.1 ], [ 0x7FF0000000000000, %b.2 ], [ 10.0, %c.3 ], [ 10.0, %join.12 ]
  %v.16 = phi i32 [ 1, %a.1 ], [ 86, %b.2 ], [ 1, %c.3 ], [ %v.15, %join.12 ]
  switch i32 %a.32, label %other.27 [
    i32 1, label %a.24
    i32 4, label %b.25
    i32 16, label %c.26
    i32 64, label %b.25
  ]

a.24:
  br label %join.28

b.25:
  %merged.29 = phi i32 [ %v.16, %join.5 ], [ %v.16, %join.5 ]
  %merged.30 = phi double [ %a.33, %join.5 ], [ %a.33, %join.5 ]
  %v.34 = getelementptr inbounds nuw i32, ptr @g2, i64 1
  store i32 %merged.29, ptr %v.34
  store double %merged.30, ptr %a.35
  br label %join.28

c.26:
  br label %join.28

other.27:
  unreachable

join.28:
  %merged.31 = phi i32 [ %a.32, %a.24 ], [ %v.16, %b.25 ], [ %a.32, %c.26 ]
  %v.36 = phi i32 [ 172, %a.24 ], [ 3, %b.25 ], [ 172, %c.26 ]
  %p.22 = icmp sge i32 %v.36, 1
  br i1 %p.22, label %choose.17, label %c.20

choose.17:
  switch i32 %v.36, label %join.21 [
    i32 1, label %a.18
    i32 2, label %a.18
    i32 3, label %b.19
    i32 4, label %c.20
  ]

a.18:
  %v.38 = insertvalue { double, ptr } %a.37, double %a.33, 0
  %v.39 = getelementptr { double, ptr }, ptr @g0, i64 4
  store { double, ptr } %v.38, ptr %v.39
  br label %join.21

b.19:
  %v.41 = icmp slt ptr %a.35, zeroinitializer
  store i1 %v.41, ptr %a.42
  br label %join.21

c.20:
  br label %join.21

join.21:
  %merged.23 = phi double [ %a.33, %choose.17 ], [ %a.40, %a.18 ], [ %a.40, %b.19 ], [ %a.43, %c.20 ]
  %v.45 = call ptr @f0(ptr @g2, i32 %v.36, ptr %a.44)
  %v.46 = call i32 @f1(i32 -44, double %merged.23, ptr %v.45, ptr @g0, i32 %a.32, i32 %v.36)
  ret i32 %v.46
}
