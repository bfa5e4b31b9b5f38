; RUN: opt -passes='function(bounds-checking,loop(loop-flatten)),ipsccp<func-spec;func-spec;func-spec>,function(simplifycfg<forward-switch-cond;switch-range-to-icmp;switch-to-lookup>,slp-vectorizer)' -vector-library=SVML -loop-flatten-cost-threshold=100 -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = global [16 x i32] [i32 1, i32 1, i32 5, i32 65536, i32 -6, i32 2, i32 1, i32 -2, i32 255, i32 1, i32 0, i32 2, i32 1, i32 6, i32 -6, i32 0]
@g1 = global { i32, ptr, double } { i32 -1, ptr null, double -10.0 }

define internal i32 @f0(ptr %a0, i32 %a1, i32 %a2, ptr %a3) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.1 = load i32, ptr %a3
  ret i32 %v.1
}

define internal i32 @f1(ptr %a0, double %a.1, i32 %a.8, i32 %a.17, ptr %a.19) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  switch i32 %a.8, label %other.5 [
    i32 -8, label %c.4
    i32 8, label %b.3
    i32 16, label %a.2
  ]

a.2:
  br label %join.6

b.3:
  br label %join.6

c.4:
  br label %join.6

other.5:
  br label %join.6

join.6:
  %merged.7 = phi i32 [ %a.8, %a.2 ], [ %a.8, %b.3 ], [ %a.8, %c.4 ], [ %a.8, %other.5 ]
  %v.9 = phi double [ 1.0, %a.2 ], [ 65504.0, %b.3 ], [ 1.0, %c.4 ], [ %a.1, %other.5 ]
  %v.10 = fcmp uge double %a.1, %v.9
  %v.16 = sub nuw i32 %a.8, %a.8
  switch i32 %a.8, label %join.14 [
    i32 1, label %a.11
    i32 2, label %a.11
    i32 3, label %b.12
    i32 4, label %c.13
  ]

a.11:
  br label %join.14

b.12:
  br label %join.14

c.13:
  br label %join.14

join.14:
  %merged.15 = phi i32 [ %a.8, %join.6 ], [ %a.8, %a.11 ], [ %a.17, %b.12 ], [ %a.8, %c.13 ]
  %v.18 = phi i32 [ 1, %a.11 ], [ 3, %b.12 ], [ 2, %c.13 ], [ %v.16, %join.6 ]
  notail call void @use.i32(i32 %v.18) [ "deopt"(i32 %a.8) ]
  store i1 %v.10, ptr %a.19
  ret i32 %a.8
}

define i32 @f2(i32 %a0, double %a1, i32 %a2, i32 %a3, ptr %a.11, { { i32, i32, i32, double }, i32 } %a.24, ptr %a.32, ptr %a.34) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.1 = getelementptr inbounds i32, ptr @g0, i64 6
  call void asm  "", "=*m"(ptr elementtype(double) %v.1)
  switch i32 %a3, label %other.5 [
    i32 1, label %a.2
    i32 2, label %a.2
    i32 3, label %b.3
    i32 4, label %c.4
  ]

a.2:
  %merged.7 = phi i32 [ %a3, %entry ], [ %a3, %entry ]
  %v.9 = getelementptr nuw i32, ptr @g0, i64 7
  store i32 %merged.7, ptr %v.9
  br label %join.6

b.3:
  br label %join.6

c.4:
  br label %join.6

other.5:
  unreachable

join.6:
  %merged.8 = phi i32 [ %a2, %a.2 ], [ %a0, %b.3 ], [ %a3, %c.4 ]
  %v.10 = phi i32 [ 4, %a.2 ], [ 65537, %b.3 ], [ 4, %c.4 ]
  store i32 %v.10, ptr %a.11
  switch i32 %a3, label %join.21 [
    i32 1, label %a.18
    i32 4, label %b.19
    i32 16, label %c.20
    i32 64, label %b.19
  ]

a.18:
  br label %join.21

b.19:
  br label %join.21

c.20:
  br label %join.21

join.21:
  %merged.22 = phi i32 [ 524287, %join.6 ], [ -4, %a.18 ], [ -8, %b.19 ], [ 13, %c.20 ]
  %v.23 = phi i32 [ 0, %a.18 ], [ 3, %b.19 ], [ 2, %c.20 ], [ %a2, %join.6 ]
  %r.15 = callbr i32 asm "", "=r,r,!i"(i32 %v.23)
          to label %a.12 [label %b.13]

a.12:
  store i32 %r.15, ptr @g1
  br label %join.14

b.13:
  br label %join.14

join.14:
  %merged.16 = phi i32 [ %v.23, %a.12 ], [ %v.10, %b.13 ]
  %merged.17 = phi { { i32, i32, i32, double }, i32 } [ %a.24, %a.12 ], [ %a.24, %b.13 ]
  %v.25 = call i32 @f0(ptr @g1, i32 %v.23, i32 %merged.16, ptr @g0)
  %v.26 = call i32 @f1(ptr @g1, double %a1, i32 %v.25, i32 %v.25, ptr @g0)
  switch i32 %v.23, label %join.30 [
    i32 1, label %a.27
    i32 4, label %b.28
    i32 16, label %c.29
    i32 64, label %b.28
  ]

a.27:
  br label %join.30

b.28:
  %merged.31 = phi i32 [ %v.26, %join.14 ], [ %v.26, %join.14 ]
  store i32 %merged.31, ptr %a.32
  br label %join.30

c.29:
  br label %join.30

join.30:
  %v.33 = phi i32 [ 0, %a.27 ], [ 2, %b.28 ], [ 3, %c.29 ], [ %v.25, %join.14 ]
  store { { i32, i32, i32, double }, i32 } %merged.17, ptr %a.34
  ret i32 %v.33
}

declare void @use.i32(i32)
