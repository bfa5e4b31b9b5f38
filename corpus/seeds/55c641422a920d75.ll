; RUN: opt -passes='function(bounds-checking,loop(loop-flatten)),ipsccp<func-spec;func-spec;func-spec>,function(simplifycfg<forward-switch-cond;switch-range-to-icmp;switch-to-lookup>,slp-vectorizer)' -vector-library=sleefgnuabi -force-specialization -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = internal global [4 x i32] [i32 1, i32 16383, i32 -2147483648, i32 1]
@g1 = global i32 2147483647
@g2 = internal global i32 65536

define internal i32 @f0(ptr %a0, ptr %a1) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.1 = load i32, ptr %a1
  ret i32 %v.1
}

define ptr @f1(double %a0, i32 %a1, i32 %a2, <4 x double> %a.1, i32 %a.10, ptr %a.32) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.2 = fptoui <4 x double> %a.1 to <4 x i32>
  %v.3 = insertelement <4 x i32> %v.2, i32 %a1, i32 0
  call void @use.v4i32(<4 x i32> %v.3)
  switch i32 %a.10, label %other.7 [
    i32 1, label %a.4
    i32 2, label %a.4
    i32 3, label %b.5
    i32 4, label %c.6
  ]

a.4:
  switch i32 %a.10, label %other.14 [
    i32 1, label %a.11
    i32 2, label %a.11
    i32 3, label %b.12
    i32 4, label %c.13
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
  %merged.16 = phi i32 [ -1, %a.11 ], [ 256, %b.12 ], [ 0, %c.13 ], [ 0, %other.14 ]
  %merged.17 = phi i32 [ %a.10, %a.11 ], [ %a.10, %b.12 ], [ %a2, %c.13 ], [ %a2, %other.14 ]
  %v.18 = phi i32 [ 65536, %a.11 ], [ 256, %b.12 ], [ 1, %c.13 ], [ 0, %other.14 ]
  br label %join.8

b.5:
  switch i32 %a2, label %other.22 [
    i32 -8, label %c.21
    i32 8, label %b.20
    i32 16, label %a.19
  ]

a.19:
  br label %join.23

b.20:
  br label %join.23

c.21:
  br label %join.23

other.22:
  unreachable

join.23:
  %v.24 = phi i32 [ 1073741824, %a.19 ], [ 65535, %b.20 ], [ 2, %c.21 ]
  br label %join.8

c.6:
  br label %join.8

other.7:
  unreachable

join.8:
  %merged.9 = phi i32 [ %v.18, %join.15 ], [ %v.24, %join.23 ], [ %a.10, %c.6 ]
  %v.25 = phi i32 [ 65536, %join.15 ], [ 8, %join.23 ], [ 65536, %c.6 ]
  store i32 %v.25, ptr @g0
  switch i32 %a.10, label %other.29 [
    i32 1, label %a.26
    i32 4, label %b.27
    i32 16, label %c.28
    i32 64, label %b.27
  ]

a.26:
  br label %join.30

b.27:
  br label %join.30

c.28:
  br label %join.30

other.29:
  unreachable

join.30:
  %merged.31 = phi i32 [ %v.25, %a.26 ], [ %v.25, %b.27 ], [ %a1, %c.28 ]
  %v.33 = phi ptr [ @g1, %a.26 ], [ @g1, %b.27 ], [ %a.32, %c.28 ]
  ret ptr %v.33
}

define double @f2(i32 %a0, ptr %a.14, i64 %a.16, ptr %a.18, double %a.20, <4 x double> %a.21) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  switch i32 %a0, label %other.4 [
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
  unreachable

join.5:
  %v.6 = phi i32 [ 5, %a.1 ], [ -1, %b.2 ], [ 5, %c.3 ]
  call void @use.i32(i32 %v.6)
  switch i32 %v.6, label %other.10 [
    i32 1, label %a.7
    i32 2, label %a.7
    i32 3, label %b.8
    i32 4, label %c.9
  ]

a.7:
  %merged.12 = phi i32 [ %v.6, %join.5 ], [ %v.6, %join.5 ]
  br label %join.11

b.8:
  br label %join.11

c.9:
  br label %join.11

other.10:
  unreachable

join.11:
  %merged.13 = phi i32 [ %merged.12, %a.7 ], [ %a0, %b.8 ], [ %v.6, %c.9 ]
  %v.15 = phi ptr [ null, %a.7 ], [ @g1, %b.8 ], [ %a.14, %c.9 ]
  %v.17 = getelementptr inbounds nuw i8, ptr %v.15, i64 %a.16
  store ptr %v.17, ptr %a.18
  %v.19 = call i32 @f0(ptr @g2, ptr @g2)
  %v.22 = call ptr @f1(double %a.20, i32 5, i32 %v.19, <4 x double> %a.21, i32 -2, ptr %v.17)
  %v.23 = getelementptr i8, ptr @g2, i64 1
  store ptr %v.22, ptr %v.23
  ret double %a.20
}

declare void @use.v4i32(<4 x i32>)

declare void @use.i32(i32)

define internal i32 @twin(ptr %a0, ptr %a1) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.1 = load i32, ptr %a1
  ret i32 %v.1
}
