; RUN: opt -passes='debugify,function(callsite-splitting),function(expand-large-div-rem),require<stack-safety>,function(loop-versioning,jump-table-to-switch,irce,aggressive-instcombine,loop-vectorize<interleave-forced-only;interleave-forced-only>,float2int,consthoist,lcssa,dse,loop-vectorize,vector-combine),globalopt' -verify-memoryssa -verify-scev -verify-loop-info -verify-analysis-invalidation -verify-assumption-cache -force-vector-interleave=4 -irce-skip-profitability-checks -consthoist-gep -consthoist-with-block-frequency=false -S %s

target triple = "x86_64-unknown-linux-gnu"

define i4 @f0(ptr %a0, float %a1, i64 %a.23, ptr %a.31, ...) "target-features"="+avx512bw,+avx512dq,+avx512vl,+lzcnt,+popcnt" !prof !{!"function_entry_count", i64 1000} {
entry:
  br label %loop.11

loop.11:
  %iv.13 = phi i64 [ %a.23, %entry ], [ %next.21, %loop.11 ]
  %old.14 = phi i4 [ 0, %entry ], [ %r.20, %loop.11 ]
  %v.24 = getelementptr inbounds nuw i1, ptr %a0, i64 %iv.13
  %a.15 = load i1, ptr %v.24
  %s.25 = mul nuw nsw i64 %iv.13, 3
  %v.26 = or disjoint i64 %s.25, 3
  %v.27 = getelementptr inbounds nuw i1, ptr %a0, i64 %v.26
  %b.16 = load i1, ptr %v.27
  %c.17 = zext nneg i1 %a.15 to i4
  %d.18 = zext nneg i1 %b.16 to i4
  %m.19 = mul nsw i4 %c.17, %d.18
  %r.20 = add nsw i4 %old.14, %c.17
  %next.21 = add nsw i64 %iv.13, 1
  %more.22 = icmp ult i64 %next.21, %a.23
  br i1 %more.22, label %loop.11, label %done.12, !prof !{!"branch_weights", i32 10, i32 2000}

done.12:
  %v.28 = freeze i4 %r.20
  br label %loop.1

loop.1:
  %iv.5 = phi i64 [ 1, %done.12 ], [ %next.9, %latch.3 ]
  %old.6 = phi i4 [ %v.28, %done.12 ], [ %r.8, %latch.3 ]
  %v.29 = icmp slt i4 %old.6, 7
  br i1 %v.29, label %then.2, label %latch.3, !prof !{!"branch_weights", i32 1000, i32 4294967295}

then.2:
  %s.7 = and i4 %old.6, %old.6
  br label %latch.3

latch.3:
  %r.8 = phi i4 [ %old.6, %loop.1 ], [ %s.7, %then.2 ]
  %next.9 = add nuw nsw i64 %iv.5, 1
  %more.10 = icmp ne i64 %iv.5, %a.23
  br i1 %more.10, label %loop.1, label %done.4

done.4:
  %v.30 = freeze i4 %r.8
  %v.32 = getelementptr nuw i4, ptr %a.31, i64 7
  store i4 %v.30, ptr %v.32
  br label %loop.33

loop.33:
  %iv.35 = phi i64 [ 0, %done.4 ], [ %next.39, %loop.33 ]
  %old.36 = phi i4 [ %v.30, %done.4 ], [ %r.38, %loop.33 ]
  %s.41 = shl nuw nsw i64 %iv.35, 1
  %v.42 = or disjoint i64 %s.41, 2
  %v.43 = getelementptr inbounds nuw i4, ptr %a.31, i64 %v.42
  %v.37 = load i4, ptr %v.43
  %r.38 = call i4 @llvm.umin.i4(i4 %old.36, i4 %v.37)
  %next.39 = add nuw nsw i64 %iv.35, 1
  %more.40 = icmp ne i64 %iv.35, %a.23
  br i1 %more.40, label %loop.33, label %done.34

done.34:
  %v.44 = freeze i4 %r.38
  ret i4 %v.44
}

declare i4 @llvm.umin.i4(i4, i4)

!0 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!0}
