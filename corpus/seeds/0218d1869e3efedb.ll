; RUN: opt -passes='function(lower-switch,declare-to-assign,loop(loop-unroll-full)),wholeprogramdevirt,function(scalarize-masked-mem-intrin),recompute-globalsaa,cgscc(attributor-cgscc),function(loop(loop-versioning-licm,loop-bound-split))' -licm-versioning-invariant-threshold=0 -attributor-annotate-decl-cs -attributor-allow-deep-wrappers -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = global [4 x i64] [i64 255, i64 256, i64 65535, i64 -4], align 4

define internal i64 @f0(ptr %a0, ptr %a1, i64 %a2, float %a3, i32 %a.8) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" !prof !{!"function_entry_count", i64 100} {
entry:
  %guard.4 = icmp ne i32 0, %a.8
  br i1 %guard.4, label %loop.1, label %exit.3, !prof !{!"branch_weights", i32 100000, i32 1}

loop.1:
  %iv.5 = phi i32 [ 0, %entry ], [ %next.6, %loop.1 ]
  call void @ext.effect()
  %p.9 = getelementptr i64, ptr %a1, i64 1
  %v.10 = load i64, ptr %p.9, align 16
  %next.6 = add nsw i32 %iv.5, 1
  %more.7 = icmp slt i32 %next.6, %a.8
  %v.11 = add i32 %iv.5, 5
  %v.12 = sext i32 %v.11 to i64
  %v.13 = getelementptr nuw i64, ptr %a1, i64 %v.12
  store i64 %v.10, ptr %v.13, align 1
  br i1 %more.7, label %loop.1, label %done.2, !llvm.loop !0

done.2:
  br label %exit.3

exit.3:
  ret i64 -4294967296
}

define internal i8 @f1(i64 %a0, i64 %a1, ptr %a2, ptr %a3) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" !prof !{!"function_entry_count", i64 1000} {
entry:
  %v.1 = getelementptr i8, ptr %a3, i64 4
  %v.2 = load i8, ptr %v.1, align 1
  ret i8 %v.2
}

define void @f2(i64 %a.5, float %a.8, i32 %a.9, ptr %a.11, ptr %a.13) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" !prof !{!"function_entry_count", i64 0} {
entry:
  %v.7 = alloca { i64, float, i64 }
  %c.4 = icmp ne i64 %a.5, undef
  br i1 %c.4, label %call.2, label %second.1, !prof !{!"branch_weights", i32 1000, i32 1000}

second.1:
  %v.6 = icmp ugt i64 %a.5, 1
  br i1 %v.6, label %call.2, label %join.3

call.2:
  %v.10 = call i64 @f0(ptr %v.7, ptr %v.7, i64 %a.5, float %a.8, i32 %a.9)
  store i64 %v.10, ptr %a.11, align 2
  br label %join.3

join.3:
  %v.12 = call i8 @f1(i64 -1, i64 %a.5, ptr @g0, ptr @g0)
  store i8 %v.12, ptr %a.13, align 16
  ret void
}

declare void @ext.effect() memory(argmem: readwrite) nounwind nosync

!0 = distinct !{!0, !{!"llvm.loop.disable_nonforced"}, !{!"llvm.loop.vectorize.width", i32 2}, !{!"llvm.loop.vectorize.enable", i1 true}}
!1 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!1}
