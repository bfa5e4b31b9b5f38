; RUN: opt -passes='debugify,function(libcalls-shrinkwrap),function(require<memdep>),called-value-propagation,function(loop-sink),partial-inliner,function(load-store-vectorizer),debugify,function(loop(canon-freeze,simple-loop-unswitch),loop-mssa(indvars)),strip-nondebug,function(sink),function(interleaved-access,gvn<pre;load-pre>),lto<O3>' -pi-force-live-exit-outline -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = internal constant [2 x i8] c"ax"
@g1 = global [4 x i64] zeroinitializer

define i16 @f0(double %a0, double %a1, i64 noundef range(i64 0, 100) %a.1, <4 x i64> %a.21, i1 %a.23, ptr noalias %a.37, ptr %a.39, ptr noalias nocapture %a.40, ptr %a.41) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.2 = add nuw nsw i64 %a.1, 4
  %r.3 = call ptr @strchr(ptr @g0, i32 97)
  %r.4 = call i32 @abs(i32 98)
  switch i64 %v.2, label %join.17 [
    i64 1, label %a.14
    i64 4, label %b.15
    i64 16, label %c.16
    i64 64, label %b.15
  ]

a.14:
  br label %join.17

b.15:
  br label %join.17

c.16:
  br label %join.17

join.17:
  %v.18 = phi i64 [ 0, %a.14 ], [ 3, %b.15 ], [ 2, %c.16 ], [ %v.2, %entry ]
  switch i64 %v.18, label %other.12 [
    i64 -8, label %c.11
    i64 8, label %b.10
    i64 16, label %a.9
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
  %v.19 = phi i64 [ 10, %a.9 ], [ 68719476736, %b.10 ], [ 10, %c.11 ]
  switch i64 %v.19, label %join.8 [
    i64 1, label %a.5
    i64 2, label %a.5
    i64 3, label %b.6
    i64 4, label %c.7
  ]

a.5:
  br label %join.8

b.6:
  br label %join.8

c.7:
  br label %join.8

join.8:
  %v.20 = phi i64 [ 0, %a.5 ], [ 1, %b.6 ], [ 3, %c.7 ], [ %v.18, %join.13 ]
  %one.22 = insertelement <4 x i1> poison, i1 %a.23, i32 0
  %v.24 = shufflevector <4 x i1> %one.22, <4 x i1> poison, <4 x i32> zeroinitializer
  %v.25 = select <4 x i1> %v.24, <4 x i64> <i64 5, i64 5, i64 5, i64 5>, <4 x i64> <i64 4, i64 4, i64 4, i64 4>
  %v.26 = shufflevector <4 x i64> %a.21, <4 x i64> %v.25, <4 x i32> <i32 7, i32 1, i32 5, i32 1>
  switch i64 %v.19, label %other.31 [
    i64 1, label %a.28
    i64 4, label %b.29
    i64 16, label %c.30
    i64 64, label %b.29
  ], !prof !{!"branch_weights", i32 10, i32 10, i32 100000, i32 1000, i32 100000}

a.28:
  br label %join.32

b.29:
  br label %join.32

c.30:
  br label %join.32

other.31:
  unreachable

join.32:
  %v.33 = phi i32 [ -2, %a.28 ], [ 8, %b.29 ], [ -2, %c.30 ]
  %r.27 = call i32 @isdigit(i32 %v.33)
  %v.34 = getelementptr nuw i16, ptr @g1, i64 4
  %v.35 = load i16, ptr %v.34
  %v.36 = xor i16 %v.35, -1
  store ptr %r.3, ptr %a.37, !alias.scope !{!{!"scope b", !{!"domain"}}}
  %v.38 = getelementptr inbounds nuw i8, ptr @g1, i64 1
  store i32 %r.4, ptr %v.38
  store i64 %v.20, ptr %a.39
  store <4 x i64> %v.26, ptr %a.40
  store i32 %r.27, ptr %a.41
  ret i16 %v.36
}

declare ptr @strchr(ptr, i32)

declare i32 @abs(i32)

declare i32 @isdigit(i32)
