; RUN: opt -passes='debugify,globaldce,cgscc(inline<only-mandatory;only-mandatory>),default<Oz>,cgscc(function(lower-guard-intrinsic))' -inline-threshold=10000 -preserve-alignment-assumptions-during-inlining -force-vector-width=4 -enable-loop-versioning-licm -extra-vectorizer-passes -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = global [100 x double] zeroinitializer

define ptr @f0(i32 %a0, ptr %a1, ptr %a2) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.1 = load ptr, ptr %a2
  ret ptr %v.1
}

define void @f1(...) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.6 = load i32, ptr @g0
  switch i32 %v.6, label %other.4 [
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
  unreachable

join.5:
  %v.7 = phi i32 [ 1, %a.1 ], [ 2, %b.2 ], [ 3, %c.3 ]
  call void @use.i32(i32 %v.7)
  switch i32 %v.7, label %other.19 [
    i32 1, label %a.16
    i32 4, label %b.17
    i32 16, label %c.18
    i32 64, label %b.17
  ]

a.16:
  br label %join.20

b.17:
  br label %join.20

c.18:
  br label %join.20

other.19:
  br label %join.20

join.20:
  %merged.21 = phi i32 [ %v.7, %a.16 ], [ %v.7, %b.17 ], [ %v.7, %c.18 ], [ %v.7, %other.19 ]
  %v.22 = phi i32 [ 0, %a.16 ], [ -2, %b.17 ], [ 0, %c.18 ], [ %v.7, %other.19 ]
  %p.10 = icmp eq i32 %v.22, 8
  %q.11 = icmp eq i32 %v.22, 1
  %r.12 = icmp eq i32 %v.22, 1024
  %s.13 = or disjoint i1 %p.10, %q.11
  %t.14 = or i1 %s.13, %r.12
  %u.15 = or i1 %t.14, %t.14
  br i1 %t.14, label %then.8, label %join.9

then.8:
  br label %join.9

join.9:
  call void @use.i1(i1 %u.15)
  ret void
}

define weak_odr void @f2(i32 %a.6, i1 %a.13, ptr %a.27, ptr %a.28, ptr %a.30) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  switch i32 %a.6, label %other.4 [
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
  %v.7 = phi i32 [ 255, %a.1 ], [ 1, %b.2 ], [ 127, %c.3 ], [ -8192, %other.4 ]
  %v.14 = select i1 %a.13, i32 %v.7, i32 %a.6
  switch i32 %v.14, label %other.11 [
    i32 1, label %a.8
    i32 2, label %a.8
    i32 3, label %b.9
    i32 4, label %c.10
  ]

a.8:
  br label %join.12

b.9:
  br label %join.12

c.10:
  br label %join.12

other.11:
  br label %join.12

join.12:
  %v.15 = phi i32 [ 0, %a.8 ], [ -1161032978, %b.9 ], [ 0, %c.10 ], [ %a.6, %other.11 ]
  %v.19 = icmp eq i32 %v.15, 0
  switch i32 %a.6, label %other.23 [
    i32 0, label %a.20
    i32 1, label %b.21
    i32 2, label %c.22
  ]

a.20:
  br label %join.24

b.21:
  br label %join.24

c.22:
  br label %join.24

other.23:
  br label %join.24

join.24:
  %merged.25 = phi double [ 0x0010000000000000, %a.20 ], [ 0x47EFFFFFE0000000, %b.21 ], [ 0x41E0000000000000, %c.22 ], [ 0x41E0000000000000, %other.23 ]
  %v.26 = phi i32 [ 8184, %a.20 ], [ 8191, %b.21 ], [ 268435455, %c.22 ], [ %v.15, %other.23 ]
  br i1 %v.19, label %then.16, label %join.17

then.16:
  br label %join.17

join.17:
  %merged.18 = phi i32 [ %v.26, %join.24 ], [ %v.26, %then.16 ]
  %v.29 = call ptr @f0(i32 %merged.18, ptr %a.27, ptr %a.28)
  call void (...) @f1() [ "unknown"(i32 %a.6) ]
  store ptr %v.29, ptr %a.30
  ret void
}

declare void @use.i32(i32)

declare void @use.i1(i1)
