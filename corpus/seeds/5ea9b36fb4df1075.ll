; RUN: opt -passes='function(bounds-checking,loop(loop-flatten)),ipsccp<func-spec;func-spec;func-spec>,function(simplifycfg<forward-switch-cond;switch-range-to-icmp;switch-to-lookup>,slp-vectorizer)' -loop-flatten-widen-iv=false -loop-flatten-cost-threshold=100 -two-entry-phi-node-folding-threshold=40 -simplifycfg-merge-cond-stores-aggressively -funcspec-for-literal-constant -force-specialization -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = internal global i32 1
@g1 = internal global i32 1
@g2 = global [2 x i32] [i32 -68, i32 4]

define i32 @f0(i32 %a0, i32 %a1, ptr %a.1) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.2 = load i32, ptr %a.1
  ret i32 %v.2
}

define i32 @f1(ptr %a0, i32 %a1, double %a2, ptr byval(i32) %a3, i128 %a.14, i32 %a.22) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  switch i32 %a1, label %other.9 [
    i32 0, label %a.6
    i32 1, label %b.7
    i32 2, label %c.8
  ]

a.6:
  br label %join.10

b.7:
  br label %join.10

c.8:
  br label %join.10

other.9:
  unreachable

join.10:
  %merged.11 = phi i32 [ 15, %a.6 ], [ 0, %b.7 ], [ 1, %c.8 ]
  %merged.12 = phi ptr [ @g0, %a.6 ], [ null, %b.7 ], [ @g0, %c.8 ]
  %v.13 = phi i1 [ false, %a.6 ], [ true, %b.7 ], [ true, %c.8 ]
  br i1 %v.13, label %a.1, label %b.2

a.1:
  call void asm sideeffect "", "i"(i32 1)
  %v.15 = trunc nsw i128 %a.14 to i32
  switch i32 %a1, label %other.19 [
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
  %v.21 = phi ptr [ @g0, %a.16 ], [ @g0, %b.17 ], [ @g0, %c.18 ], [ @g1, %other.19 ]
  br label %join.3

b.2:
  call void asm sideeffect "", "i"(i32 2) [ "unknown"(i32 %a.22) ]
  br label %join.3

join.3:
  %merged.4 = phi i32 [ %v.15, %join.20 ], [ %a1, %b.2 ]
  %merged.5 = phi ptr [ %v.21, %join.20 ], [ %a3, %b.2 ]
  store ptr %merged.5, ptr %a3
  ret i32 %merged.4
}

define i32 @f2(i32 %a0, i32 %a1, i32 %a2, ptr %a3, i128 %a.12) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.5 = shl nuw i32 %a2, 2
  switch i32 %v.5, label %join.4 [
    i32 0, label %a.1
    i32 1, label %b.2
    i32 2, label %c.3
  ]

a.1:
  call void @ext.touch(ptr nest @g2)
  switch i32 %a2, label %other.9 [
    i32 1, label %a.6
    i32 2, label %a.6
    i32 3, label %b.7
    i32 4, label %c.8
  ]

a.6:
  br label %join.10

b.7:
  br label %join.10

c.8:
  br label %join.10

other.9:
  unreachable

join.10:
  %v.11 = phi i32 [ 8, %a.6 ], [ -2147483648, %b.7 ], [ 8, %c.8 ]
  switch i32 %v.11, label %join.16 [
    i32 -8, label %c.15
    i32 8, label %b.14
    i32 16, label %a.13
  ]

a.13:
  br label %join.16

b.14:
  br label %join.16

c.15:
  br label %join.16

join.16:
  %v.17 = phi i32 [ 1, %a.13 ], [ 2, %b.14 ], [ 3, %c.15 ], [ %a1, %join.10 ]
  %v.18 = call i32 @f1(ptr @g2, i32 %v.11, double 4.0, ptr byval(i32) @g2, i128 %a.12, i32 %v.17)
  call void @use.i32(i32 %v.18) [ "unknown"(i32 %a1) ]
  br label %join.4

b.2:
  %v.19 = sub nuw i32 0, %a1
  store i32 %v.19, ptr %a3
  br label %join.4

c.3:
  br label %join.4

join.4:
  %v.20 = call i32 @f0(i32 %a0, i32 %a1, ptr @g2)
  ret i32 %v.20
}

declare void @ext.touch(ptr) memory(read) nounwind willreturn nosync

declare void @use.i32(i32)
