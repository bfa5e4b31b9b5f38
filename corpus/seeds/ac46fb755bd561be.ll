; RUN: opt -passes='function(slp-vectorizer,instcombine<no-verify-fixpoint>,reg2mem,slp-vectorizer),rel-lookup-table-converter,function(gvn-sink,sroa<modify-cfg>,simplifycfg<no-keep-loops>),strip-nonlinetable-debuginfo,function(require<scoped-noalias-aa>,load-store-vectorizer)' -vector-library=SVML -S %s

target triple = "aarch64-unknown-linux-gnu"

@g0 = internal global { double, i9, i9, double } { double 0x0010000000000000, i9 poison, i9 -1, double -0.0 }, align 1
@g1 = global i9 7

define void @f0() "target-features"="+neon" !prof !{!"function_entry_count", i64 1000} {
entry:
  %v.3 = load i128, ptr @g0
  %a.1 = call i128 @llvm.bitreverse.i128(i128 %v.3)
  %b.2 = call i128 @llvm.bitreverse.i128(i128 %a.1)
  %v.4 = xor i128 %a.1, %b.2
  %n.6 = xor i128 %v.4, -1
  %a.7 = or i128 %b.2, %n.6
  %b.8 = or i128 %v.4, %a.7
  %v.9 = sub i128 %a.7, %b.8
  %a.5 = call i128 @llvm.ctlz.i128(i128 %v.9, i1 true)
  %v.10 = shl i128 1, %a.5
  %v.11 = ashr i128 %v.4, %v.10
  store i128 %v.11, ptr @g0
  ret void
}

define weak_odr ptr @f1(i9 %a0, i9 %a1, i1 %a.3, ptr %a.7) "target-features"="+neon" !prof !{!"function_entry_count", i64 0} {
entry:
  %v.1 = call i9 @ext.get.i9()
  %v.2 = getelementptr i9, ptr @g1, i64 1
  store i9 %v.1, ptr %v.2
  %v.4 = icmp eq i9 %v.1, %a1
  %v.5 = select i1 %a.3, i1 %a.3, i1 %v.4, !prof !{!"branch_weights", i32 4294967295, i32 1}
  %v.6 = select i1 %v.5, ptr null, ptr %v.2, !prof !{!"branch_weights", i32 4294967295, i32 2000}
  call void @f0()
  store ptr %v.6, ptr %v.6
  ret ptr %a.7
}

declare i128 @llvm.bitreverse.i128(i128)

declare i128 @llvm.ctlz.i128(i128, i1)

declare i9 @ext.get.i9() nounwind

define weak_odr ptr @twin(i9 %a0, i9 %a1, i1 %a.3, ptr %a.7) "target-features"="+neon" !prof !{!"function_entry_count", i64 0} {
entry:
  %v.1 = call i9 @ext.get.i9()
  %v.2 = getelementptr i9, ptr @g1, i64 1
  store i9 %v.1, ptr %v.2
  %v.4 = icmp eq i9 %v.1, %a1
  %v.5 = select i1 %a.3, i1 %a.3, i1 %v.4, !prof !{!"branch_weights", i32 4294967295, i32 1}
  %v.6 = select i1 %v.5, ptr null, ptr %v.2, !prof !{!"branch_weights", i32 4294967295, i32 2000}
  call void @f0()
  store ptr %v.6, ptr %v.6
  ret ptr %a.7
}

!0 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!0}
