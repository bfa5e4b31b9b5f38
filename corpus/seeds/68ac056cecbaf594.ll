; RUN: opt -passes='debugify,globaldce,cgscc(inline<only-mandatory;only-mandatory>),default<Oz>,cgscc(function(lower-guard-intrinsic))' -inline-threshold=10000 -preserve-alignment-assumptions-during-inlining -force-vector-width=4 -enable-loop-versioning-licm -extra-vectorizer-passes -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = internal global i32 1073741825
@g1 = internal global i32 0
@alias = internal alias i8, ptr @f0

define i32 @f0(i32 %a0, ptr %a1, i32 %a2, ptr %a3, i32 %a.10, <4 x i32> %a.12, i1 %a.23) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  switch i32 %a.10, label %other.8 [
    i32 0, label %a.5
    i32 1, label %b.6
    i32 2, label %c.7
  ]

a.5:
  br label %join.9

b.6:
  br label %join.9

c.7:
  br label %join.9

other.8:
  br label %join.9

join.9:
  %v.11 = phi i1 [ false, %a.5 ], [ false, %b.6 ], [ true, %c.7 ], [ false, %other.8 ]
  br i1 %v.11, label %a.1, label %b.2

a.1:
  call void asm sideeffect "", "i"(i32 1)
  br label %join.3

b.2:
  tail call void asm sideeffect "", "i"(i32 1)
  br label %join.3

join.3:
  %merged.4 = phi i32 [ 256, %a.1 ], [ 17, %b.2 ]
  %v.13 = shufflevector <4 x i32> %a.12, <4 x i32> %a.12, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  store <4 x i32> %v.13, ptr %a3
  switch i32 %a2, label %other.20 [
    i32 -8, label %c.19
    i32 8, label %b.18
    i32 16, label %a.17
  ]

a.17:
  br label %join.21

b.18:
  br label %join.21

c.19:
  br label %join.21

other.20:
  unreachable

join.21:
  %merged.22 = phi double [ 0x47EFFFFFE0000000, %a.17 ], [ -0.0, %b.18 ], [ 1.5, %c.19 ]
  %v.24 = phi i1 [ true, %a.17 ], [ false, %b.18 ], [ %a.23, %c.19 ]
  br i1 %v.24, label %a.14, label %b.15

a.14:
  notail call void asm sideeffect "", "i"(i32 1)
  br label %join.16

b.15:
  call void asm sideeffect "", "i"(i32 1)
  br label %join.16

join.16:
  call void @use.i32(i32 %merged.4)
  ret i32 %a.10
}

define internal i32 @f1(i32 %a0, i32 %a1, ptr %a.1) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.2 = getelementptr inbounds nuw i32, ptr %a.1, i64 6
  %v.3 = load i32, ptr %v.2
  ret i32 %v.3
}

define i32 @f2(ptr %a0, i32 %a.12, <4 x i32> %a.15, ptr %a.23, ptr %a.25) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  switch i32 %a.12, label %other.10 [
    i32 1, label %a.7
    i32 2, label %a.7
    i32 3, label %b.8
    i32 4, label %c.9
  ]

a.7:
  br label %join.11

b.8:
  br label %join.11

c.9:
  br label %join.11

other.10:
  br label %join.11

join.11:
  %v.13 = phi i32 [ 1073741824, %a.7 ], [ 1, %b.8 ], [ 1073741824, %c.9 ], [ -1, %other.10 ]
  %p.6 = icmp sge i32 %v.13, 0
  br i1 %p.6, label %choose.1, label %c.4

choose.1:
  switch i32 %v.13, label %join.5 [
    i32 1, label %a.2
    i32 2, label %a.2
    i32 3, label %b.3
    i32 4, label %c.4
  ]

a.2:
  %r.14 = tail call i32 @ext.map.i32(i32 returned %v.13)
  switch i32 %r.14, label %other.19 [
    i32 0, label %a.16
    i32 1, label %b.17
    i32 2, label %c.18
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
  %v.21 = phi i1 [ true, %a.16 ], [ false, %b.17 ], [ true, %c.18 ], [ false, %other.19 ]
  %v.22 = tail call i32 @f0(i32 %r.14, ptr %a0, i32 %v.13, ptr @g0, i32 %r.14, <4 x i32> %a.15, i1 %v.21)
  store i32 %v.22, ptr %a.23
  br label %join.5

b.3:
  br label %join.5

c.4:
  %v.24 = icmp ult i32 %a.12, 255
  store i1 %v.24, ptr %a.25
  br label %join.5

join.5:
  %v.26 = call i32 @f1(i32 1073741820, i32 -1, ptr @g1)
  ret i32 %v.26
}

declare void @use.i32(i32)

declare i32 @ext.map.i32(i32)
