; RUN: opt -passes='function(loop(loop-rotate<header-duplication;header-duplication>),simplifycfg<sink-common-insts>,loop(simple-loop-unswitch<nontrivial;trivial>)),function(consthoist)' -simple-loop-unswitch-guards -simplifycfg-require-and-preserve-domtree -sink-common-insts -switch-to-lookup -S %s

target datalayout = "E-p:16:16-n8:16"

@g0 = internal global i64 2

define i64 @f0(i64 %a0, ptr %a1, <4 x i32> %a2, <4 x i64> %a3, i64 %a.9, i64 %a.10, ptr %a.18, i128 %a.20, ptr %a.23, <4 x double> %a.42, ptr %a.44) {
entry:
  switch i64 %a0, label %other.14 [
    i64 1, label %a.11
    i64 4, label %b.12
    i64 16, label %c.13
    i64 64, label %b.12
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
  %v.16 = phi double [ 0x4340000000000000, %a.11 ], [ 0x3800000000000000, %b.12 ], [ 0x7FEFFFFFFFFFFFFF, %c.13 ]
  switch i64 %a.9, label %again.4 [
    i64 -8, label %c.3
    i64 8, label %b.2
    i64 16, label %a.1
  ]

a.1:
  br label %join.6

b.2:
  %v.17 = uitofp nneg i64 %a0 to double
  br label %again.4

c.3:
  br label %join.6

again.4:
  %merged.7 = phi i64 [ %a.10, %join.15 ], [ %a.9, %b.2 ]
  %merged.8 = phi double [ %v.16, %join.15 ], [ %v.17, %b.2 ]
  store i64 %merged.7, ptr %a.18, align 8
  %v.19 = getelementptr double, ptr %a.18, i64 2
  store double %merged.8, ptr %v.19, align 1
  switch i64 %a.9, label %join.6 [
    i64 1, label %d.5
    i64 5, label %d.5
  ]

d.5:
  %v.21 = trunc i128 %a.20 to i64
  %v.22 = getelementptr inbounds i64, ptr %a.18, i64 %v.21
  store ptr %v.22, ptr %a.23
  br label %join.6

join.6:
  switch i64 undef, label %other.30 [
    i64 0, label %a.27
    i64 1, label %b.28
    i64 2, label %c.29
  ]

a.27:
  br label %join.31

b.28:
  br label %join.31

c.29:
  br label %join.31

other.30:
  unreachable

join.31:
  %merged.32 = phi ptr [ %a1, %a.27 ], [ %a.18, %b.28 ], [ %a.23, %c.29 ]
  %v.33 = phi ptr [ @g0, %a.27 ], [ null, %b.28 ], [ @g0, %c.29 ]
  %v.34 = getelementptr inbounds [3 x i64], ptr %v.33, i64 0, i32 1
  call void @use.p0(ptr %v.34)
  switch i64 %a0, label %other.38 [
    i64 0, label %a.35
    i64 1, label %b.36
    i64 2, label %c.37
  ]

a.35:
  br label %join.39

b.36:
  br label %join.39

c.37:
  br label %join.39

other.38:
  br label %join.39

join.39:
  %v.40 = phi i1 [ poison, %a.35 ], [ false, %b.36 ], [ true, %c.37 ], [ false, %other.38 ]
  br i1 %v.40, label %b.24, label %b.25

b.24:
  %half.41 = insertvalue { <4 x double>, i64 } poison, <4 x double> %a.42, 0
  %v.43 = insertvalue { <4 x double>, i64 } %half.41, i64 %a.9, 1
  store { <4 x double>, i64 } %v.43, ptr %a.44
  br i1 %v.40, label %b.25, label %b.25

b.25:
  %merged.26 = phi ptr [ %a.23, %join.39 ], [ %v.34, %b.24 ], [ %v.34, %b.24 ]
  tail call void @use.p0(ptr %merged.26)
  ret i64 %a.9
}

declare void @use.p0(ptr)
