; RUN: opt -passes='function(loop(loop-rotate<header-duplication;header-duplication>),simplifycfg<sink-common-insts>,loop(simple-loop-unswitch<nontrivial;trivial>)),function(consthoist)' -simple-loop-unswitch-guards -simplifycfg-require-and-preserve-domtree -sink-common-insts -switch-to-lookup -S %s

define <4 x ptr> @f0(i64 %a0, <4 x i128> %a.2, ptr %a.5, i32 %a.14, ptr %a.16, ptr %a.18, <2 x i64> %a.28, i1 %a.29, <4 x ptr> %a.37, ptr %a.38) {
entry:
  %a.1 = and <4 x i128> %a.2, <i128 4, i128 poison, i128 4, i128 4>
  %v.3 = trunc nuw <4 x i128> %a.1 to <4 x i64>
  %v.4 = xor <4 x i64> %v.3, %v.3
  store <4 x i64> %v.4, ptr %a.5, align 4
  %a.12 = add i32 %a.14, 305419896
  %b.13 = add nsw i32 %a.12, 305419900
  %v.15 = add nsw i32 %a.12, %b.13
  switch i32 %v.15, label %other.9 [
    i32 1, label %a.6
    i32 2, label %a.6
    i32 3, label %b.7
    i32 4, label %c.8
  ]

a.6:
  %merged.11 = phi <4 x i64> [ <i64 16, i64 16, i64 poison, i64 16>, %entry ], [ <i64 16, i64 16, i64 poison, i64 16>, %entry ]
  store <4 x i64> %merged.11, ptr %a.16
  br label %join.10

b.7:
  br label %join.10

c.8:
  br label %join.10

other.9:
  unreachable

join.10:
  %v.17 = phi { i64, float, i64 } [ { i64 -9223372036854775808, float poison, i64 poison }, %a.6 ], [ { i64 -2, float 1.5, i64 1 }, %b.7 ], [ { i64 -9223372036854775808, float poison, i64 poison }, %c.8 ]
  store { i64, float, i64 } %v.17, ptr %a.18
  switch i64 %a0, label %other.25 [
    i64 0, label %a.22
    i64 1, label %b.23
    i64 2, label %c.24
  ]

a.22:
  br label %join.26

b.23:
  br label %join.26

c.24:
  br label %join.26

other.25:
  br label %join.26

join.26:
  %merged.27 = phi <2 x i64> [ %a.28, %a.22 ], [ %a.28, %b.23 ], [ %a.28, %c.24 ], [ %a.28, %other.25 ]
  %v.30 = phi i1 [ false, %a.22 ], [ poison, %b.23 ], [ true, %c.24 ], [ %a.29, %other.25 ]
  switch i32 -17, label %other.34 [
    i32 0, label %a.31
    i32 1, label %b.32
    i32 2, label %c.33
  ]

a.31:
  br label %join.35

b.32:
  br label %join.35

c.33:
  br label %join.35

other.34:
  unreachable

join.35:
  %v.36 = phi i64 [ -2, %a.31 ], [ -9223372036854775808, %b.32 ], [ 3, %c.33 ]
  br i1 %v.30, label %b.20, label %b.19

b.19:
  br label %b.20

b.20:
  %merged.21 = phi i64 [ %v.36, %join.35 ], [ %v.36, %b.19 ]
  store i64 %merged.21, ptr %a.38
  ret <4 x ptr> %a.37
}
