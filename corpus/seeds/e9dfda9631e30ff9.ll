; RUN: opt -passes='function(bounds-checking,loop(loop-flatten)),ipsccp<func-spec;func-spec;func-spec>,function(simplifycfg<forward-switch-cond;switch-range-to-icmp;switch-to-lookup>,slp-vectorizer)' -loop-flatten-widen-iv=false -loop-flatten-cost-threshold=100 -two-entry-phi-node-folding-threshold=40 -simplifycfg-merge-cond-stores-aggressively -funcspec-for-literal-constant -force-specialization -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = global i32 64
@g1 = internal global i32 8
@g2 = internal global i32 -3

define internal ptr @f0(ptr %a0, i32 %a.8, i32 %a.9, i32 %a.10, ptr %a.11) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  switch i32 %a.8, label %other.4 [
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
  %merged.6 = phi i32 [ -1, %a.1 ], [ -2, %b.2 ], [ -4, %c.3 ], [ -2, %other.4 ]
  %merged.7 = phi i32 [ %a.9, %a.1 ], [ %a.9, %b.2 ], [ %a.9, %c.3 ], [ %a.10, %other.4 ]
  %v.12 = phi ptr [ @g0, %a.1 ], [ null, %b.2 ], [ @g1, %c.3 ], [ %a.11, %other.4 ]
  ret ptr %v.12
}

define void @f1() "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.15 = getelementptr inbounds nuw i32, ptr @g1, i64 3
  %v.16 = load i32, ptr %v.15
  switch i32 %v.16, label %other.12 [
    i32 0, label %a.9
    i32 1, label %b.10
    i32 2, label %c.11
  ]

a.9:
  br label %join.13

b.10:
  br label %join.13

c.11:
  br label %join.13

other.12:
  unreachable

join.13:
  %merged.14 = phi i32 [ %v.16, %a.9 ], [ %v.16, %b.10 ], [ %v.16, %c.11 ]
  %v.17 = phi i32 [ 4, %a.9 ], [ 10, %b.10 ], [ %v.16, %c.11 ]
  %p.3 = icmp eq i32 %v.17, 2
  %q.4 = icmp eq i32 %v.17, 1
  %r.5 = icmp eq i32 %v.17, 100
  %s.6 = or i1 %p.3, %q.4
  %t.7 = or disjoint i1 %s.6, %r.5
  %v.18 = select i1 %r.5, i1 true, i1 %r.5
  %u.8 = or disjoint i1 %t.7, %v.18
  call void @use.i1(i1 %u.8) [ "unknown"(i32 %v.17) ]
  br i1 %t.7, label %then.1, label %join.2

then.1:
  %v.19 = icmp ne i32 %v.17, 0
  %v.20 = getelementptr i1, ptr @g0, i64 7
  store i1 %v.19, ptr %v.20
  br label %join.2

join.2:
  ret void
}

define i32 @f2(i32 %a0, i32 %a1, i32 %a2, i1 %a.8, i64 %a.10, ptr %a.19, ptr %a.27) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  switch i32 %a2, label %other.4 [
    i32 1, label %a.1
    i32 4, label %b.2
    i32 16, label %c.3
    i32 64, label %b.2
  ]

a.1:
  br label %join.5

b.2:
  %merged.6 = phi i32 [ %a2, %entry ], [ %a2, %entry ]
  br label %join.5

c.3:
  br label %join.5

other.4:
  br label %join.5

join.5:
  %merged.7 = phi i32 [ %a0, %a.1 ], [ %merged.6, %b.2 ], [ %a1, %c.3 ], [ %a1, %other.4 ]
  %v.9 = phi i1 [ true, %a.1 ], [ false, %b.2 ], [ true, %c.3 ], [ %a.8, %other.4 ]
  %v.11 = trunc nuw nsw i64 %a.10 to i32
  switch i32 %a0, label %other.15 [
    i32 0, label %a.12
    i32 1, label %b.13
    i32 2, label %c.14
  ]

a.12:
  br label %join.16

b.13:
  br label %join.16

c.14:
  br label %join.16

other.15:
  br label %join.16

join.16:
  %v.17 = phi i32 [ 6, %a.12 ], [ 2147483647, %b.13 ], [ 1, %c.14 ], [ 0, %other.15 ]
  %v.18 = select i1 %v.9, i32 %v.11, i32 %v.17
  %v.20 = call ptr @f0(ptr %a.19, i32 %a1, i32 -1, i32 %v.18, ptr @g2)
  call void @f1()
  switch i32 %a1, label %join.24 [
    i32 1, label %a.21
    i32 2, label %a.21
    i32 3, label %b.22
    i32 4, label %c.23
  ]

a.21:
  br label %join.24

b.22:
  br label %join.24

c.23:
  br label %join.24

join.24:
  %merged.25 = phi i32 [ %v.18, %join.16 ], [ %a0, %a.21 ], [ %v.18, %b.22 ], [ %v.18, %c.23 ]
  %v.26 = phi i32 [ 0, %a.21 ], [ 2, %b.22 ], [ 2, %c.23 ], [ %a0, %join.16 ]
  store ptr %v.20, ptr %a.27
  ret i32 %v.26
}

declare void @use.i1(i1)
