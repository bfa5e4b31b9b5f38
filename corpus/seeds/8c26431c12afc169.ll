; RUN: opt -passes='function(loop(loop-flatten)),ipsccp<func-spec;func-spec;func-spec>,function(simplifycfg<forward-switch-cond;switch-range-to-icmp;switch-to-lookup>,slp-vectorizer)' -simplifycfg-merge-cond-stores-aggressively -simplifycfg-require-and-preserve-domtree -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = global ptr null

define i32 @f0(i32 %a0, ptr %a1, i32 %a2, ptr %a3, ptr %a.23) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  switch i32 %a2, label %join.9 [
    i32 1, label %a.6
    i32 4, label %b.7
    i32 16, label %c.8
    i32 64, label %b.7
  ]

a.6:
  br label %join.9

b.7:
  br label %join.9

c.8:
  br label %join.9

join.9:
  %v.10 = phi i32 [ 0, %a.6 ], [ 1, %b.7 ], [ 2, %c.8 ], [ %a2, %entry ]
  switch i32 %v.10, label %other.4 [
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
  %v.11 = phi i32 [ -5, %a.1 ], [ 16, %b.2 ], [ -5, %c.3 ]
  switch i32 %v.11, label %join.20 [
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
  %v.21 = phi i32 [ 0, %a.17 ], [ 1, %b.18 ], [ 3, %c.19 ], [ %a0, %join.5 ]
  switch i32 %v.21, label %join.15 [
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
  %merged.16 = phi i32 [ -1, %join.20 ], [ 7, %a.12 ], [ -2147483648, %b.13 ], [ -2, %c.14 ]
  %v.22 = phi i32 [ 1, %a.12 ], [ 1, %b.13 ], [ 2, %c.14 ], [ %v.21, %join.20 ]
  store i32 %v.22, ptr %a.23
  ret i32 %a2
}

define internal i32 @f1(i32 %a0, ptr byval({ i32, i64 }) %a1, ptr %a2, i32 %a3, ptr %a.7) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  switch i32 %a3, label %other.4 [
    i32 1, label %a.1
    i32 2, label %a.1
    i32 3, label %b.2
    i32 4, label %c.3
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
  %merged.6 = phi ptr [ %a1, %a.1 ], [ %a2, %b.2 ], [ %a2, %c.3 ], [ %a.7, %other.4 ]
  %v.8 = phi i32 [ 0, %a.1 ], [ 2, %b.2 ], [ 4, %c.3 ], [ -1, %other.4 ]
  ret i32 %v.8
}

define weak i32 @f2(i32 %a0, ptr %a1, i32 %a2, i1 %a.8, i32 %a.9) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  call void asm  "", "*m"(ptr elementtype(i32) %a1)
  %v.10 = select i1 %a.8, i32 458752, i32 %a.9
  %p.6 = icmp ne i32 %v.10, 4
  br i1 %p.6, label %choose.1, label %c.4

choose.1:
  switch i32 %v.10, label %join.5 [
    i32 1, label %a.2
    i32 4, label %b.3
    i32 16, label %c.4
    i32 64, label %b.3
  ]

a.2:
  switch i32 %v.10, label %join.14 [
    i32 1, label %a.11
    i32 4, label %b.12
    i32 16, label %c.13
    i32 64, label %b.12
  ]

a.11:
  br label %join.14

b.12:
  br label %join.14

c.13:
  br label %join.14

join.14:
  %v.15 = phi i32 [ 1, %a.11 ], [ 3, %b.12 ], [ 5, %c.13 ], [ %v.10, %a.2 ]
  %v.16 = getelementptr i8, ptr %a1, i64 6
  store i32 %v.15, ptr %v.16
  br label %join.5

b.3:
  %merged.7 = phi i32 [ %a0, %choose.1 ], [ %a0, %choose.1 ]
  switch i32 %v.10, label %other.20 [
    i32 0, label %a.17
    i32 1, label %b.18
    i32 2, label %c.19
  ]

a.17:
  br label %join.21

b.18:
  br label %join.21

c.19:
  br label %join.21

other.20:
  br label %join.21

join.21:
  %v.22 = phi i32 [ -1, %a.17 ], [ 2, %b.18 ], [ -1, %c.19 ], [ 1, %other.20 ]
  call void @use.i32(i32 %v.22)
  %v.23 = getelementptr nuw i32, ptr %a1, i64 1
  store i32 %merged.7, ptr %v.23
  br label %join.5

c.4:
  br label %join.5

join.5:
  %v.24 = call i32 @f0(i32 %a2, ptr @g0, i32 %a2, ptr @g0, ptr %a1)
  %v.25 = call i32 @f1(i32 3, ptr byval({ i32, i64 }) %a1, ptr @g0, i32 %v.24, ptr %a1) [ "deopt"(i32 %a2) ]
  %v.26 = getelementptr nuw i32, ptr @g0, i64 2
  store i32 %v.25, ptr %v.26
  ret i32 %v.10
}

declare void @use.i32(i32)
