; RUN: opt -passes='function(bounds-checking,loop(loop-flatten)),ipsccp<func-spec;func-spec;func-spec>,function(simplifycfg<forward-switch-cond;switch-range-to-icmp;switch-to-lookup>,slp-vectorizer)' -loop-flatten-widen-iv=false -loop-flatten-cost-threshold=100 -two-entry-phi-node-folding-threshold=40 -simplifycfg-merge-cond-stores-aggressively -funcspec-for-literal-constant -force-specialization -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = global i32 1572864
@g1 = global [4 x i32] [i32 -2, i32 0, i32 0, i32 4]
@alias = internal alias i8, ptr @f0

define i32 @f0(ptr %a0, i32 %a1, ptr %a2, i32 %a3) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  switch i32 %a3, label %other.4 [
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
  unreachable

join.5:
  %v.6 = phi i32 [ 28, %a.1 ], [ 27, %b.2 ], [ 2, %c.3 ]
  ret i32 %v.6
}

define internal i32 @f1(ptr %a0, i1 %a.4, i32 %a.5) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %e.9 = alloca swifterror ptr
  %f.10 = alloca swifterror ptr
  br i1 %a.4, label %a.1, label %b.2

a.1:
  call void asm sideeffect "", "i"(i32 1)
  br label %join.3

b.2:
  call void asm sideeffect "", "i"(i32 2) [ "deopt"(i32 %a.5) ]
  br label %join.3

join.3:
  switch i32 %a.5, label %other.14 [
    i32 -8, label %c.13
    i32 8, label %b.12
    i32 16, label %a.11
  ]

a.11:
  br label %join.15

b.12:
  br label %join.15

c.13:
  br label %join.15

other.14:
  unreachable

join.15:
  %v.16 = phi i1 [ true, %a.11 ], [ false, %b.12 ], [ true, %c.13 ]
  br i1 %v.16, label %a.6, label %b.7

a.6:
  tail call void @swift.call(ptr swifterror %e.9)
  br label %join.8

b.7:
  call void @swift.call(ptr swifterror %f.10)
  br label %join.8

join.8:
  switch i32 %a.5, label %other.20 [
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
  %v.22 = phi i32 [ 0, %a.17 ], [ -1, %b.18 ], [ 0, %c.19 ], [ %a.5, %other.20 ]
  ret i32 %v.22
}

define ptr @f2(i32 %a0, ptr %a.20, double %a.22, double %a.24, ptr %a.28, ptr %a.29, ptr %a.30) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %p.3 = icmp eq i32 %a0, 3
  %q.4 = icmp eq i32 %a0, 2
  %r.5 = icmp eq i32 %a0, 1
  %s.6 = or i1 %p.3, %q.4
  %t.7 = select i1 %s.6, i1 true, i1 %r.5
  %u.8 = or disjoint i1 %r.5, %t.7
  br i1 %t.7, label %then.1, label %join.2

then.1:
  %p.15 = icmp sge i32 %a0, 4
  %v.18 = getelementptr nuw ptr, ptr @g0, i64 5
  %v.19 = load ptr, ptr %v.18
  br i1 %p.15, label %choose.10, label %c.13

choose.10:
  %v.21 = select i1 %s.6, ptr %a.20, ptr %a.20
  switch i32 %a0, label %join.14 [
    i32 -8, label %c.13
    i32 8, label %b.12
    i32 16, label %a.11
  ]

a.11:
  %v.23 = fmul double %a.22, %a.22
  br label %join.14

b.12:
  br label %join.14

c.13:
  %merged.16 = phi ptr [ %v.19, %then.1 ], [ %v.21, %choose.10 ]
  call void @use.p0(ptr %merged.16)
  br label %join.14

join.14:
  %merged.17 = phi double [ %a.22, %choose.10 ], [ %v.23, %a.11 ], [ %a.24, %b.12 ], [ %a.24, %c.13 ]
  %v.25 = getelementptr inbounds double, ptr @g1, i64 0
  store double %merged.17, ptr %v.25
  br label %join.2

join.2:
  %merged.9 = phi i32 [ %a0, %entry ], [ %a0, %join.14 ]
  %v.26 = call i32 @f0(ptr @g1, i32 1, ptr @g0, i32 -4)
  %v.27 = tail call i32 @f1(ptr %a.20, i1 false, i32 %v.26)
  store i1 %u.8, ptr %a.28
  store i32 %merged.9, ptr %a.29
  store i32 %v.27, ptr %a.30
  ret ptr %a.20
}

declare void @swift.call(ptr)

declare void @use.p0(ptr)

define i32 @twin(ptr %a0, i32 %a1, ptr %a2, i32 %a3) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  switch i32 %a3, label %other.4 [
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
  unreachable

join.5:
  %v.6 = phi i32 [ 28, %a.1 ], [ 27, %b.2 ], [ 2, %c.3 ]
  ret i32 %v.6
}
