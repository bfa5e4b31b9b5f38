; RUN: opt -passes='function(bounds-checking,loop(loop-flatten)),ipsccp<func-spec;func-spec;func-spec>,function(simplifycfg<forward-switch-cond;switch-range-to-icmp;switch-to-lookup>,slp-vectorizer)' -vector-library=SVML -loop-flatten-cost-threshold=100 -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = internal global i32 1
@g1 = global i32 4

define internal i32 @f0(i32 %a0, ptr %a.1) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.2 = load i32, ptr %a.1
  ret i32 %v.2
}

define internal i32 @f1(ptr %a0, i32 %a.6) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  switch i32 %a.6, label %other.4 [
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
  br label %join.5

join.5:
  %v.7 = phi i32 [ 32, %a.1 ], [ -32, %b.2 ], [ 32, %c.3 ], [ %a.6, %other.4 ]
  ret i32 %v.7
}

define ptr @f2(ptr %a0, i32 %a1, ptr %a2, i32 %a.6, ptr %a.14) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.5 = icmp ne i32 %a1, %a1
  br i1 %v.5, label %a.1, label %b.2

a.1:
  call void asm sideeffect "", "i"(i32 1) [ "unknown"(i32 %a1) ]
  %v.7 = select i1 %v.5, i32 %a1, i32 %a.6
  br label %join.3

b.2:
  call void asm sideeffect "", "i"(i32 2) [ "deopt"(i32 %a.6) ]
  %v.8 = ashr exact i32 %a.6, 8
  br label %join.3

join.3:
  %merged.4 = phi i32 [ %v.7, %a.1 ], [ %v.8, %b.2 ]
  %r.11 = call i32 @setjmp(ptr %a2) returns_twice
  %c.12 = icmp eq i32 %r.11, 0
  br i1 %c.12, label %first.9, label %join.10

first.9:
  %v.13 = notail call i32 @f1(ptr %a2, i32 %a.6)
  store i32 %v.13, ptr %a.14
  br label %join.10

join.10:
  switch i32 %r.11, label %other.22 [
    i32 0, label %a.19
    i32 1, label %b.20
    i32 2, label %c.21
  ]

a.19:
  br label %join.23

b.20:
  br label %join.23

c.21:
  br label %join.23

other.22:
  br label %join.23

join.23:
  %v.24 = phi i32 [ 2147483647, %a.19 ], [ 2147483646, %b.20 ], [ 2147483647, %c.21 ], [ 4, %other.22 ]
  %r.18 = callbr i32 asm "", "=r,r,!i"(i32 %v.24)
          to label %a.15 [label %b.16]

a.15:
  store i32 %r.18, ptr %a2
  br label %join.17

b.16:
  %r.25 = call ptr @ext.map.p0(ptr returned %a0) [ "unknown"(i32 %merged.4) ]
  %v.26 = call i32 @f1(ptr %a2, i32 %r.11)
  store ptr %r.25, ptr %a2
  call void @use.i32(i32 %v.26)
  br label %join.17

join.17:
  %v.27 = call i32 @f0(i32 %merged.4, ptr %a2) [ "deopt"(i32 %a.6) ]
  switch i32 %v.27, label %other.31 [
    i32 0, label %a.28
    i32 1, label %b.29
    i32 2, label %c.30
  ]

a.28:
  br label %join.32

b.29:
  br label %join.32

c.30:
  br label %join.32

other.31:
  br label %join.32

join.32:
  %merged.33 = phi i32 [ -2147483648, %a.28 ], [ 7, %b.29 ], [ 9, %c.30 ], [ 6, %other.31 ]
  %v.34 = phi ptr [ @g0, %a.28 ], [ @g1, %b.29 ], [ @g1, %c.30 ], [ @g1, %other.31 ]
  ret ptr %v.34
}

declare i32 @setjmp(ptr)

declare ptr @ext.map.p0(ptr) memory(inaccessiblemem: readwrite) nounwind willreturn nofree nosync

declare void @use.i32(i32)
