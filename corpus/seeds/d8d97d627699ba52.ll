; RUN: opt -passes='debugify,globaldce,cgscc(inline<only-mandatory;only-mandatory>),default<Oz>,cgscc(function(lower-guard-intrinsic))' -inline-threshold=10000 -preserve-alignment-assumptions-during-inlining -force-vector-width=4 -enable-loop-versioning-licm -extra-vectorizer-passes -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = global i32 -65536
@g1 = internal global [3 x i32] zeroinitializer

define double @f0(i32 %a0, double %a.6) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  switch i32 %a0, label %other.4 [
    i32 0, label %a.1
    i32 1, label %b.2
    i32 2, label %c.3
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
  %v.7 = phi double [ 10.0, %a.1 ], [ 255.0, %b.2 ], [ 0x3800000000000000, %c.3 ], [ %a.6, %other.4 ]
  ret double %v.7
}

define double @f1(ptr %a0) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.1 = getelementptr double, ptr %a0, i64 8
  %v.2 = load double, ptr %v.1
  ret double %v.2
}

define i32 @f2(i32 %a0, i32 %a.3, ptr %a.17, double %a.19, ptr %a.21) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.4 = icmp ne i32 %a.3, %a0
  br i1 %v.4, label %out.1, label %on.2

out.1:
  switch i32 %a.3, label %join.15 [
    i32 0, label %a.12
    i32 1, label %b.13
    i32 2, label %c.14
  ]

a.12:
  br label %join.15

b.13:
  br label %join.15

c.14:
  br label %join.15

join.15:
  %merged.16 = phi ptr [ %a.17, %out.1 ], [ %a.17, %a.12 ], [ %a.17, %b.13 ], [ %a.17, %c.14 ]
  %v.18 = phi i32 [ 1, %a.12 ], [ 3, %b.13 ], [ 5, %c.14 ], [ %a0, %out.1 ]
  %p.10 = icmp ne i32 %v.18, 4
  br i1 %p.10, label %choose.5, label %c.8

choose.5:
  switch i32 %v.18, label %join.9 [
    i32 -8, label %c.8
    i32 8, label %b.7
    i32 16, label %a.6
  ]

a.6:
  call void @ext.touch(ptr nest @g0)
  %v.20 = call double @f0(i32 -65537, double %a.19)
  store double %v.20, ptr %a.21
  br label %join.9

b.7:
  %r.22 = call double @ext.map.f64(double returned %a.19)
  %v.23 = call double @f0(i32 %a0, double 1.0)
  call void @use.f64(double %r.22)
  call void @use.f64(double %v.23)
  br label %join.9

c.8:
  %merged.11 = phi i32 [ %a.3, %join.15 ], [ %v.18, %choose.5 ]
  store i32 %merged.11, ptr @g0
  br label %join.9

join.9:
  %v.24 = musttail call i32 @like.f2(i32 %v.18, i32 %a.3, ptr %a.21, double %a.19, ptr %a.21)
  ret i32 %v.24

on.2:
  %v.25 = call double @f1(ptr @g0)
  store double %v.25, ptr @g1
  ret i32 %a.3
}

declare void @ext.touch(ptr)

declare double @ext.map.f64(double) memory(write) nounwind willreturn nosync

declare void @use.f64(double)

declare i32 @like.f2(i32, i32, ptr, double, ptr)
