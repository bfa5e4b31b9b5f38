; RUN: opt -passes='loop-extract<single;single>,function(aggressive-instcombine,strip-gc-relocates,loop(loop-reduce)),iroutliner,ipsccp,function(typepromotion,reassociate,loop-sink),cgscc(function-attrs<skip-non-recursive-function-attrs;skip-non-recursive-function-attrs;skip-non-recursive-function-attrs;skip-non-recursive-function-attrs>)' -verify-memoryssa -verify-scev -verify-dom-info -verify-loop-info -verify-assumption-cache -lsr-term-fold -lsr-preferred-addressing-mode=preindexed -S %s

target triple = "riscv64-unknown-linux-gnu"

define dso_local i32 @f0(ptr %a0, { float, double } %a1, i32 %a2, ptr noalias writeonly %a3, float %a.9, i32 %a.17, ptr %a.22) willreturn nosync "target-features"="+m,+f,+d,+v,+zbb" !prof !{!"function_entry_count", i64 1000} {
entry:
  %bit.3 = shl i32 1, %a2
  br label %loop.10

loop.10:
  %iv.12 = phi i32 [ %bit.3, %entry ], [ %next.16, %loop.10 ]
  %s.13 = add nsw i32 %iv.12, %a.17
  %v.14 = ashr i32 %a2, %iv.12
  %zero.15 = icmp eq i32 %v.14, 0
  %next.16 = add i32 %iv.12, 1
  %v.18 = sext i32 %iv.12 to i64
  %v.19 = getelementptr i32, ptr %a3, i64 %v.18
  store i32 %s.13, ptr %v.19
  br i1 %zero.15, label %exit.11, label %loop.10, !prof !{!"branch_weights", i32 0, i32 1}

exit.11:
  %v.20 = freeze i32 %next.16
  br label %loop.1

loop.1:
  %merged.4 = phi float [ %a.9, %exit.11 ], [ %a.9, %loop.1 ]
  %v.5 = phi i32 [ %v.20, %exit.11 ], [ %w.8, %loop.1 ]
  %m.6 = and i32 %v.5, 2048
  %clear.7 = icmp eq i32 %m.6, 0
  %w.8 = shl i32 %v.5, 1
  br i1 %clear.7, label %loop.1, label %exit.2

exit.2:
  %v.21 = freeze i32 %v.5
  store i32 %v.21, ptr %a0, !tbaa !{!{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  store atomic float %merged.4, ptr %a.22 unordered, align 4
  ret i32 %bit.3
}

define private i32 @f1(i32 noundef %a0, ptr %a.1) "target-features"="+m,+f,+d,+v,+zbb" !prof !{!"function_entry_count", i64 0} {
entry:
  %v.2 = getelementptr i32, ptr %a.1, i64 1
  %v.3 = load i32, ptr %v.2
  ret i32 %v.3
}

define weak_odr <{ ptr, i32 }> @f2(ptr readnone nofree %a0, i32 %a1, ptr %a.9, { float, double } %a.10, <{ ptr, i32 }> %a.13, ptr %a.14, ptr %a.15) "target-features"="+m,+f,+d,+v,+zbb" !prof !{!"function_entry_count", i64 0} {
entry:
  br label %loop.1

loop.1:
  %iv.4 = phi i32 [ 0, %entry ], [ %next.7, %loop.1 ]
  %p.5 = getelementptr inbounds { i32, i32 }, ptr %a.9, i32 %iv.4, i32 0
  %q.6 = getelementptr inbounds { i32, i32 }, ptr %a.9, i32 %iv.4, i32 1
  store i32 zeroinitializer, ptr %p.5
  store i32 zeroinitializer, ptr %q.6, !nontemporal !{i32 1}
  %next.7 = add nuw i32 1, %iv.4
  %more.8 = icmp ult i32 %next.7, %a1
  br i1 %more.8, label %loop.1, label %done.2

done.2:
  br label %exit.3

exit.3:
  %v.11 = call i32 @f0(ptr %a0, { float, double } %a.10, i32 %next.7, ptr %a.9, float poison, i32 %next.7, ptr %a0)
  %v.12 = notail call i32 @f1(i32 65536, ptr %a0)
  store i32 %v.11, ptr %a.14, !alias.scope !{!{!"scope b", !{!"domain"}}}
  store i32 %v.12, ptr %a.15
  ret <{ ptr, i32 }> %a.13
}

!0 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!0}
