; RUN: opt -passes='debugify,globaldce,cgscc(inline<only-mandatory;only-mandatory>),default<Oz>,cgscc(function(lower-guard-intrinsic))' -inline-threshold=10000 -preserve-alignment-assumptions-during-inlining -force-vector-width=4 -enable-loop-versioning-licm -extra-vectorizer-passes -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = internal global double 0x4340000000000000
@g1 = global i32 0

define internal double @f0(i32 %a0, ptr byval({ i32, i64 }) %a1, ptr %a2) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.1 = load double, ptr %a1
  ret double %v.1
}

define internal void @f1() "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %top.1 = call ptr @llvm.stacksave.p0()
  %p.2 = alloca inalloca i32, i32 1
  %v.3 = load i32, ptr %p.2
  %v.4 = and i32 %v.3, %v.3
  store i32 %v.4, ptr %p.2
  tail call void @ext.touch(ptr inalloca(i32) %p.2)
  call void @llvm.stackrestore.p0(ptr %top.1)
  %v.5 = call double @f0(i32 -2147483648, ptr byval({ i32, i64 }) @g0, ptr @g0) [ "deopt"(i32 %v.4) ]
  %v.6 = call i32 @llvm.smax.i32(i32 %v.4, i32 2147483647)
  %v.7 = sub nuw nsw i32 0, %v.6
  switch i32 %v.7, label %other.11 [
    i32 -8, label %c.10
    i32 8, label %b.9
    i32 16, label %a.8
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
  %merged.13 = phi i32 [ %v.4, %a.8 ], [ %v.7, %b.9 ], [ %v.4, %c.10 ]
  %v.14 = phi ptr [ @g1, %a.8 ], [ @g1, %b.9 ], [ @g1, %c.10 ]
  %v.15 = getelementptr nuw [2 x i32], ptr %v.14, i64 0, i32 0
  %v.16 = getelementptr inbounds nuw double, ptr @g0, i64 8
  store double %v.5, ptr %v.16
  notail call void @use.p0(ptr %v.15)
  ret void
}

define weak void @f2(i32 %a.10, double %a.29, ptr %a.32) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %p.3 = icmp eq i32 %a.10, 4
  %q.4 = icmp ult i32 %a.10, 6
  %r.5 = icmp eq i32 %a.10, 3
  %s.6 = or disjoint i1 %p.3, %q.4
  %t.7 = select i1 %s.6, i1 true, i1 %r.5
  switch i32 %a.10, label %other.14 [
    i32 0, label %a.11
    i32 1, label %b.12
    i32 2, label %c.13
  ]

a.11:
  br label %join.15

b.12:
  br label %join.15

c.13:
  br label %join.15

other.14:
  br label %join.15

join.15:
  %v.16 = phi i1 [ false, %a.11 ], [ false, %b.12 ], [ false, %c.13 ], [ false, %other.14 ]
  %u.8 = or i1 %t.7, %v.16
  br i1 %t.7, label %then.1, label %join.2

then.1:
  switch i32 %a.10, label %other.26 [
    i32 0, label %a.23
    i32 1, label %b.24
    i32 2, label %c.25
  ]

a.23:
  br label %join.27

b.24:
  br label %join.27

c.25:
  br label %join.27

other.26:
  unreachable

join.27:
  %merged.28 = phi double [ %a.29, %a.23 ], [ %a.29, %b.24 ], [ %a.29, %c.25 ]
  %v.30 = phi i32 [ 6, %a.23 ], [ -5, %b.24 ], [ 6, %c.25 ]
  switch i32 %a.10, label %other.20 [
    i32 1, label %a.17
    i32 2, label %a.17
    i32 3, label %b.18
    i32 4, label %c.19
  ]

a.17:
  %merged.22 = phi i32 [ %v.30, %join.27 ], [ %v.30, %join.27 ]
  call void @use.i32(i32 %merged.22)
  br label %join.21

b.18:
  br label %join.21

c.19:
  br label %join.21

other.20:
  br label %join.21

join.21:
  %v.31 = phi i32 [ -5, %a.17 ], [ 1, %b.18 ], [ -5, %c.19 ], [ 2147483647, %other.20 ]
  br label %join.2

join.2:
  %merged.9 = phi i32 [ %a.10, %join.15 ], [ %v.31, %join.21 ]
  call void @f1()
  store i1 %u.8, ptr %a.32
  call void @use.i32(i32 %merged.9)
  ret void
}

declare ptr @llvm.stacksave.p0()

declare void @ext.touch(ptr) memory(argmem: readwrite) nounwind nofree nosync

declare void @llvm.stackrestore.p0(ptr)

declare i32 @llvm.smax.i32(i32, i32)

declare void @use.p0(ptr)

declare void @use.i32(i32)
