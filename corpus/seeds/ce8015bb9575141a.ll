; RUN: opt -passes='function(simplifycfg,div-rem-pairs,atomic-expand)' -verify-memoryssa -verify-dom-info -verify-loop-info -switch-to-lookup -simplifycfg-require-and-preserve-domtree -hoist-common-insts -S %s

target triple = "riscv64-unknown-linux-gnu"

@g0 = linkonce_odr global i64 17

define i64 @f0(i64 %a0, i64 %a1, ptr noalias nonnull noundef %a.20, double %a.23, i32 %a.34, double %a.45, ptr %a.49) "target-features"="+m,+f,+d,+v,+zbb" !prof !{!"function_entry_count", i64 1} {
entry:
  %guard.9 = icmp slt i64 0, 10
  br i1 %guard.9, label %before.1, label %between.4, !prof !{!"branch_weights", i32 4294967295, i32 1}

before.1:
  br label %loop.2

loop.2:
  %merged.10 = phi i64 [ 255, %before.1 ], [ -10, %loop.2 ]
  %iv.11 = phi i64 [ 0, %before.1 ], [ %next.12, %loop.2 ]
  %v.21 = getelementptr i64, ptr %a.20, i64 %iv.11
  store i64 %merged.10, ptr %v.21
  %next.12 = add nsw i64 %iv.11, 1
  %more.13 = icmp slt i64 %next.12, 10
  br i1 %more.13, label %loop.2, label %after.3

after.3:
  br label %between.4

between.4:
  %merged.14 = phi i64 [ 6, %entry ], [ %merged.10, %after.3 ]
  br i1 %guard.9, label %done.5, label %exit.8

done.5:
  %v.22 = sitofp i64 %merged.14 to double
  br label %loop.6

loop.6:
  %merged.15 = phi nnan ninf arcp contract afn reassoc double [ %v.22, %done.5 ], [ %v.24, %loop.6 ]
  %iv.16 = phi i64 [ 0, %done.5 ], [ %next.17, %loop.6 ]
  store i64 %a1, ptr %a.20
  %next.17 = add nsw i64 %iv.16, 1
  %more.18 = icmp slt i64 %next.17, 10
  %v.24 = fdiv double %a.23, 1.0
  call void @use.f64(double %merged.15)
  br i1 %more.18, label %loop.6, label %last.7, !prof !{!"branch_weights", i32 10, i32 4294967295}, !llvm.loop !0

last.7:
  br label %exit.8

exit.8:
  %merged.19 = phi ptr [ @g0, %between.4 ], [ null, %last.7 ]
  switch i64 %merged.14, label %other.38 [
    i64 -8, label %c.37
    i64 8, label %b.36
    i64 16, label %a.35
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
  %merged.40 = phi double [ %a.23, %a.35 ], [ 2.0, %b.36 ], [ %a.23, %c.37 ], [ %a.23, %other.38 ]
  %v.41 = phi i32 [ poison, %a.35 ], [ 5, %b.36 ], [ poison, %c.37 ], [ 1, %other.38 ]
  switch i64 %a0, label %again.28 [
    i64 1, label %a.25
    i64 4, label %b.26
    i64 16, label %c.27
    i64 64, label %b.26
  ]

a.25:
  %v.42 = sub i64 0, %a0
  %one.43 = insertelement <2 x i64> poison, i64 %v.42, i32 0
  %v.44 = shufflevector <2 x i64> %one.43, <2 x i64> poison, <2 x i32> zeroinitializer
  call void @use.v2i64(<2 x i64> %v.44)
  br label %join.30

b.26:
  %merged.31 = phi i32 [ %a.34, %join.39 ], [ %a.34, %join.39 ]
  %merged.32 = phi i32 [ %v.41, %join.39 ], [ %v.41, %join.39 ]
  call void @use.i32(i32 %merged.31)
  call void @use.i32(i32 %merged.32)
  br label %again.28

c.27:
  br label %join.30

again.28:
  switch i64 %a0, label %join.30 [
    i64 1, label %d.29
    i64 5, label %d.29
  ], !prof !{!"branch_weights", i32 0, i32 1, i32 0}

d.29:
  %merged.33 = phi ptr [ %merged.19, %again.28 ], [ %merged.19, %again.28 ]
  %v.46 = fcmp ord double %a.23, %a.45
  %v.47 = urem i64 %merged.14, %a0
  %v.48 = select i1 %v.46, i64 %merged.14, i64 %v.47
  %v.50 = load double, ptr %a.49
  %v.51 = fmul ninf nsz contract afn reassoc double %v.50, %a.45
  call void @use.f64(double %v.51)
  call void @use.p0(ptr %merged.33)
  store i64 %v.48, ptr %a.49
  br label %join.30

join.30:
  ret i64 poison
}

declare void @use.f64(double)

declare void @use.v2i64(<2 x i64>)

declare void @use.i32(i32)

declare void @use.p0(ptr)

!0 = distinct !{!0, !{!"llvm.loop.unroll.disable"}, !{!"llvm.loop.vectorize.enable", i1 true}, !{!"llvm.loop.interleave.count", i32 2}}
!1 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!1}
