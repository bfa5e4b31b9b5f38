; RUN: opt -passes='default<Oz>' -enable-loop-versioning-licm -S %s

target triple = "aarch64-unknown-linux-gnu"

define i8 @f0(i8 %a0, ptr %a1, ptr %a.1) "target-features"="+sve2" !prof !{!"function_entry_count", i64 1000} {
entry:
  %v.2 = getelementptr i8, ptr %a.1, i64 4
  %v.3 = load i8, ptr %v.2
  ret i8 %v.3
}

define i8 @f1(i8 %a0, i8 %a1, ptr %a.12, ptr %a.16, i1 %a.18) "target-features"="+sve2" !prof !{!"function_entry_count", i64 1} {
entry:
  switch i8 0, label %join.10 [
    i8 1, label %a.7
    i8 2, label %a.7
    i8 3, label %b.8
    i8 4, label %c.9
  ]

a.7:
  %merged.11 = phi i32 [ -4, %entry ], [ -4, %entry ]
  store i32 %merged.11, ptr %a.12
  br label %join.10

b.8:
  br label %join.10

c.9:
  br label %join.10

join.10:
  %v.13 = phi i8 [ 0, %a.7 ], [ 1, %b.8 ], [ 5, %c.9 ], [ %a1, %entry ]
  %a.3 = zext nneg i8 %v.13 to i64
  %b.4 = zext i8 %v.13 to i64
  %c.5 = urem i64 %a.3, %b.4
  %d.6 = lshr i64 %c.5, %a.3
  %v.14 = trunc nuw i64 %d.6 to i8
  %q.1 = udiv i8 %v.14, %a0
  %r.2 = urem i8 %v.14, %a0
  %v.15 = udiv i8 %q.1, %r.2
  store i8 %v.15, ptr %a.16
  %d.17 = select i1 %a.18, i8 -128, i8 1
  %v.19 = mul nuw nsw i8 %v.15, %d.17
  ret i8 %v.19
}

define i8 @f2(i8 %a0, ptr %a1, ptr %a2, ptr %a3) "target-features"="+sve2" !prof !{!"function_entry_count", i64 1} {
entry:
  switch i8 %a0, label %join.4 [
    i8 -8, label %c.3
    i8 8, label %b.2
    i8 16, label %a.1
  ], !prof !{!"branch_weights", i32 2000, i32 100000, i32 100000, i32 1}

a.1:
  br label %join.4

b.2:
  br label %join.4

c.3:
  br label %join.4

join.4:
  %v.5 = phi i8 [ 0, %a.1 ], [ 3, %b.2 ], [ 2, %c.3 ], [ -24, %entry ]
  ret i8 %v.5
}

define i8 @f3(ptr %a0, i32 %a.7, ptr %a.8, i1 %a.13, i8 %a.19, double %a.26, ptr %a.31, ptr %a.34) "target-features"="+sve2" !prof !{!"function_entry_count", i64 1000} {
entry:
  %v.9 = getelementptr inbounds nuw double, ptr %a.8, i64 5
  %v.10 = load double, ptr %v.9
  %a.11 = zext nneg i1 %a.13 to i32
  switch i8 %a.19, label %other.17 [
    i8 1, label %a.14
    i8 2, label %a.14
    i8 3, label %b.15
    i8 4, label %c.16
  ]

a.14:
  br label %join.18

b.15:
  br label %join.18

c.16:
  br label %join.18

other.17:
  unreachable

join.18:
  %v.20 = phi i1 [ true, %a.14 ], [ true, %b.15 ], [ false, %c.16 ]
  %b.12 = sext i1 %v.20 to i32
  %v.21 = add nuw i32 %a.11, %b.12
  %a.22 = add nuw nsw i32 %a.7, 0
  %b.23 = add nuw nsw i32 %v.21, 4
  %v.24 = xor i32 %a.22, %b.23
  %v.25 = or i32 %v.21, %v.24
  switch i32 %a.7, label %join.4 [
    i32 0, label %a.1
    i32 1, label %b.2
    i32 2, label %c.3
  ]

a.1:
  br label %join.4

b.2:
  br label %join.4

c.3:
  br label %join.4

join.4:
  %merged.5 = phi double [ %v.10, %join.18 ], [ %v.10, %a.1 ], [ %a.26, %b.2 ], [ -1.0, %c.3 ]
  %merged.6 = phi ptr [ %a0, %join.18 ], [ %a.8, %a.1 ], [ %a.8, %b.2 ], [ %a.8, %c.3 ]
  %v.27 = phi i32 [ 1, %a.1 ], [ 1, %b.2 ], [ 2, %c.3 ], [ %v.25, %join.18 ]
  %v.28 = tail call i8 @f0(i8 %a.19, ptr %a.8, ptr %a.8)
  %v.29 = icmp sgt i8 %v.28, -128
  %v.30 = call i8 @f1(i8 %v.28, i8 %v.28, ptr %a0, ptr %a.8, i1 %v.29)
  %v.32 = call i8 @f2(i8 8, ptr %a.31, ptr %a.31, ptr %a.8)
  %v.33 = getelementptr i32, ptr %a0, i64 5
  store i32 %v.27, ptr %v.33, !alias.scope !{!{!"scope a", !{!"domain"}}}
  store i8 %v.30, ptr %a.34
  ret i8 %v.32
}

!0 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!0}
