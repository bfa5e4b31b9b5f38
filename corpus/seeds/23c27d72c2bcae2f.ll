; RUN: opt -passes='function(bounds-checking,loop(loop-flatten)),ipsccp<func-spec;func-spec;func-spec>,function(simplifycfg<forward-switch-cond;switch-range-to-icmp;switch-to-lookup>,slp-vectorizer)' -loop-flatten-widen-iv=false -loop-flatten-cost-threshold=100 -two-entry-phi-node-folding-threshold=40 -simplifycfg-merge-cond-stores-aggressively -funcspec-for-literal-constant -force-specialization -S %s

target triple = "x86_64-unknown-linux-gnu"

define internal i32 @f0([3 x i32] %a0, i32 %a1, ptr %a.1) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.2 = getelementptr inbounds i32, ptr %a.1, i64 2
  %v.3 = load i32, ptr %v.2
  ret i32 %v.3
}

define i32 @f1(ptr %a0, ptr %a1, i32 %a2, double %a3, i32 %a.26) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.9 = call i32 @llvm.smin.i32(i32 %a2, i32 %a2)
  %p.3 = icmp eq i32 %v.9, 7
  %q.4 = icmp eq i32 %v.9, 3
  %r.5 = icmp eq i32 %v.9, 32
  %s.6 = or i1 %p.3, %q.4
  %t.7 = or disjoint i1 %s.6, %r.5
  switch i32 %a2, label %other.13 [
    i32 -8, label %c.12
    i32 8, label %b.11
    i32 16, label %a.10
  ]

a.10:
  br label %join.14

b.11:
  br label %join.14

c.12:
  br label %join.14

other.13:
  br label %join.14

join.14:
  %v.15 = phi i1 [ true, %a.10 ], [ false, %b.11 ], [ true, %c.12 ], [ true, %other.13 ]
  %u.8 = or i1 %v.15, %t.7
  br i1 %u.8, label %then.1, label %join.2

then.1:
  switch i32 %a.26, label %other.24 [
    i32 1, label %a.21
    i32 2, label %a.21
    i32 3, label %b.22
    i32 4, label %c.23
  ]

a.21:
  br label %join.25

b.22:
  br label %join.25

c.23:
  br label %join.25

other.24:
  br label %join.25

join.25:
  %v.27 = phi i32 [ 6, %a.21 ], [ 0, %b.22 ], [ 6, %c.23 ], [ %a.26, %other.24 ]
  switch i32 %v.27, label %other.19 [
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
  unreachable

join.20:
  br label %join.2

join.2:
  ret i32 %v.9
}

define i32 @f2(double %a0, ptr %a1, ptr %a2, i1 %a.7, i32 %a.8, i32 %a.22, [3 x i32] %a.25, i64 %a.28, ptr %a.31) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.9 = select i1 %a.7, i32 %a.8, i32 %a.8
  switch i32 %v.9, label %other.4 [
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
  switch i32 %a.8, label %other.13 [
    i32 -8, label %c.12
    i32 8, label %b.11
    i32 16, label %a.10
  ]

a.10:
  br label %join.14

b.11:
  br label %join.14

c.12:
  br label %join.14

other.13:
  br label %join.14

join.14:
  %v.15 = phi i32 [ -2147483648, %a.10 ], [ 1, %b.11 ], [ -2147483648, %c.12 ], [ %a.8, %other.13 ]
  br label %join.5

join.5:
  %merged.6 = phi i32 [ -1, %a.1 ], [ 2147483647, %b.2 ], [ 4, %c.3 ], [ -8388608, %join.14 ]
  %v.16 = phi i32 [ -1, %a.1 ], [ 0, %b.2 ], [ 31, %c.3 ], [ %v.15, %join.14 ]
  %v.23 = freeze i32 %v.16
  switch i32 %a.22, label %join.20 [
    i32 -8, label %c.19
    i32 8, label %b.18
    i32 16, label %a.17
  ]

a.17:
  br label %join.20

b.18:
  br label %join.20

c.19:
  br label %join.20

join.20:
  %merged.21 = phi i32 [ %v.16, %join.5 ], [ %a.8, %a.17 ], [ %a.8, %b.18 ], [ %a.8, %c.19 ]
  %v.24 = phi i32 [ 0, %a.17 ], [ 2, %b.18 ], [ 2, %c.19 ], [ %v.23, %join.5 ]
  %v.26 = call i32 @f0([3 x i32] %a.25, i32 %a.22, ptr %a1) [ "deopt"(i32 %v.16) ]
  %v.27 = notail call i32 @f1(ptr %a1, ptr %a2, i32 %a.8, double %a0, i32 %v.24)
  %v.29 = trunc nsw i64 %a.28 to i32
  %v.30 = getelementptr inbounds nuw i32, ptr %a1, i64 1
  store i32 %v.26, ptr %v.30
  store i32 %v.27, ptr %a.31
  ret i32 %v.29
}

declare i32 @llvm.smin.i32(i32, i32)
