; RUN: opt -passes='debugify,globaldce,cgscc(inline<only-mandatory;only-mandatory>),default<Oz>,cgscc(function(lower-guard-intrinsic))' -inline-threshold=10000 -preserve-alignment-assumptions-during-inlining -force-vector-width=4 -enable-loop-versioning-licm -extra-vectorizer-passes -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = global i32 1
@g1 = global { double, i32 } { double 3.0, i32 2 }
@g2 = internal global i32 1

define i32 @f0(ptr %a0, ptr %a1, i1 %a.1, i32 %a.2) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.3 = select i1 %a.1, i32 %a.2, i32 %a.2
  ret i32 %v.3
}

define i32 @f1(ptr %a0, i32 %a1, i32 %a2, ptr %a3, [3 x i32] %a.22) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.5 = add nsw i32 %a2, 0
  switch i32 %v.5, label %join.4 [
    i32 -8, label %c.3
    i32 8, label %b.2
    i32 16, label %a.1
  ]

a.1:
  %p.9 = icmp eq i32 %a1, 0
  %q.10 = icmp ult i32 %a1, 4
  %r.11 = icmp eq i32 %a1, 7
  %s.12 = or i1 %p.9, %q.10
  %t.13 = or disjoint i1 %s.12, %r.11
  switch i32 %a2, label %other.19 [
    i32 -8, label %c.18
    i32 8, label %b.17
    i32 16, label %a.16
  ]

a.16:
  br label %join.20

b.17:
  br label %join.20

c.18:
  br label %join.20

other.19:
  unreachable

join.20:
  %v.21 = phi i1 [ true, %a.16 ], [ true, %b.17 ], [ %s.12, %c.18 ]
  %u.14 = or i1 %v.21, %t.13
  br i1 %t.13, label %then.7, label %join.8

then.7:
  %v.23 = load [3 x i32], ptr %a0
  br label %join.8

join.8:
  %merged.15 = phi [3 x i32] [ %a.22, %join.20 ], [ %v.23, %then.7 ]
  tail call void @use.i1(i1 %u.14)
  store [3 x i32] %merged.15, ptr %a3
  br label %join.4

b.2:
  %v.24 = icmp sge i32 %a1, %a2
  %v.25 = select i1 %v.24, i1 %v.24, i1 false
  store i1 %v.25, ptr %a3
  br label %join.4

c.3:
  br label %join.4

join.4:
  %merged.6 = phi i32 [ -2147483648, %entry ], [ 19, %join.8 ], [ -1, %b.2 ], [ 1, %c.3 ]
  tail call void @use.i32(i32 %merged.6)
  ret i32 %a2
}

define i32 @f2(i32 %a0, double %a1, ptr %a.9, i32 %a.17, double %a.18, double %a.27, ptr %a.28, ptr %a.30, i1 %a.31, i32 %a.32, [3 x i32] %a.34, ptr %a.36) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  switch i32 %a0, label %again.4 [
    i32 -8, label %c.3
    i32 8, label %b.2
    i32 16, label %a.1
  ]

a.1:
  switch i32 %a0, label %other.13 [
    i32 1, label %a.10
    i32 4, label %b.11
    i32 16, label %c.12
    i32 64, label %b.11
  ]

a.10:
  br label %join.14

b.11:
  %merged.15 = phi i32 [ %a.17, %a.1 ], [ %a.17, %a.1 ]
  tail call void @use.i32(i32 %merged.15)
  br label %join.14

c.12:
  br label %join.14

other.13:
  br label %join.14

join.14:
  %merged.16 = phi double [ %a1, %a.10 ], [ %a1, %b.11 ], [ %a.18, %c.12 ], [ %a.18, %other.13 ]
  %v.19 = phi double [ 1.0, %a.10 ], [ 0x3800000000000000, %b.11 ], [ 1.0, %c.12 ], [ %a1, %other.13 ]
  br label %join.6

b.2:
  br label %again.4

c.3:
  switch i32 %a0, label %other.23 [
    i32 1, label %a.20
    i32 4, label %b.21
    i32 16, label %c.22
    i32 64, label %b.21
  ]

a.20:
  br label %join.24

b.21:
  br label %join.24

c.22:
  br label %join.24

other.23:
  unreachable

join.24:
  %merged.25 = phi ptr [ @g0, %a.20 ], [ @g0, %b.21 ], [ @g0, %c.22 ]
  %v.26 = phi double [ 3.0, %a.20 ], [ 0x7FEFFFFFFFFFFFFF, %b.21 ], [ 0x47EFFFFFE0000000, %c.22 ]
  br label %join.6

again.4:
  %merged.7 = phi ptr [ %a.9, %entry ], [ %a.9, %b.2 ]
  store ptr %merged.7, ptr %a.28
  switch i32 %a0, label %join.6 [
    i32 1, label %d.5
    i32 5, label %d.5
  ]

d.5:
  %v.29 = getelementptr i8, ptr %merged.7, i64 7
  store ptr %v.29, ptr %a.30
  br label %join.6

join.6:
  %merged.8 = phi double [ %v.19, %join.14 ], [ %v.26, %join.24 ], [ %a.27, %again.4 ], [ %a.18, %d.5 ]
  %v.33 = tail call i32 @f0(ptr @g1, ptr @g1, i1 %a.31, i32 %a.32)
  %v.35 = call i32 @f1(ptr @g1, i32 %v.33, i32 -7, ptr @g2, [3 x i32] %a.34) [ "deopt"(i32 %a.17) ]
  store double %merged.8, ptr %a.36
  %v.37 = getelementptr inbounds nuw i32, ptr @g2, i64 3
  store i32 %v.35, ptr %v.37
  ret i32 %a0
}

declare void @use.i1(i1)

declare void @use.i32(i32)
