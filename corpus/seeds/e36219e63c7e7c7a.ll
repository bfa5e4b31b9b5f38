; RUN: opt -passes='function(require<aa>,require<demanded-bits>),function(require<basic-aa>),hotcoldsplit,function(loop(loop-deletion),slp-vectorizer)' -slp-vectorize-hor-store -S %s

target triple = "x86_64-pc-windows-msvc"
$group = comdat any

@g0 = internal thread_local global { float, [2 x i32] } zeroinitializer, align 1

define internal noundef float @f0(ptr nocapture %a0, i32 %a1, i64 %a2) nounwind nosync nomerge optsize comdat($group) !prof !{!"function_entry_count", i64 1} {
entry:
  %v.1 = getelementptr float, ptr %a0, i64 1
  %v.2 = load float, ptr %v.1, align 1
  ret float %v.2
}

define void @f1(i32 range(i32 0, 8) %a.1, ptr %a.10, <4 x i32> %a.14, ptr noundef dereferenceable(1024) %a.30) nounwind mustprogress !prof !{!"function_entry_count", i64 1} {
entry:
  %n.2 = xor i32 -1, -2
  %a.3 = lshr i32 %n.2, %a.1
  %v.4 = sub i32 0, %a.3
  %n.5 = xor i32 -1, -1
  %a.6 = lshr i32 %n.5, %a.1
  %v.7 = sdiv i32 0, %a.6
  %v.8 = insertelement <2 x i32> poison, i32 %v.4, i32 0
  %v.9 = insertelement <2 x i32> %v.8, i32 %v.7, i32 1
  store <2 x i32> %v.9, ptr %a.10
  %v.11 = getelementptr i32, ptr @g0, i64 1
  %v.12 = load i32, ptr @g0
  %v.13 = load i32, ptr %v.11
  %v.15 = extractelement <4 x i32> %a.14, i32 0
  %v.16 = extractelement <4 x i32> <i32 13, i32 13, i32 13, i32 13>, i32 1
  %a.17 = zext i32 %v.12 to i64
  %b.18 = zext nneg i32 %v.15 to i64
  %c.19 = mul i64 %a.17, %b.18
  %d.20 = shl i64 %c.19, 8
  %v.21 = trunc i64 %d.20 to i32
  %a.22 = zext i32 %v.13 to i64
  %b.23 = zext i32 %v.16 to i64
  %c.24 = mul i64 %a.22, %b.23
  %d.25 = shl i64 %c.24, 0
  %v.26 = trunc nuw i64 %d.25 to i32
  %v.27 = insertelement <2 x i32> poison, i32 %v.26, i32 0
  %v.28 = insertelement <2 x i32> %v.27, i32 %v.21, i32 1
  store <2 x i32> %v.28, ptr %v.11, align 16
  %v.29 = call nnan arcp reassoc float @f0(ptr readonly %a.10, i32 range(i32 0, 100) %n.2, i64 %b.23)
  store float %v.29, ptr %a.30, align 2
  ret void
}

define void @twin(i32 range(i32 0, 8) %a.1, ptr %a.10, <4 x i32> %a.14, ptr noundef dereferenceable(1024) %a.30) nounwind mustprogress comdat($group) !prof !{!"function_entry_count", i64 1000} {
entry:
  %n.2 = xor i32 -1, -2
  %a.3 = lshr i32 %n.2, %a.1
  %v.4 = sub i32 0, %a.3
  %n.5 = xor i32 -1, -1
  %a.6 = lshr i32 %n.5, %a.1
  %v.7 = sdiv i32 0, %a.6
  %v.8 = insertelement <2 x i32> poison, i32 %v.4, i32 0
  %v.9 = insertelement <2 x i32> %v.8, i32 %v.7, i32 1
  store <2 x i32> %v.9, ptr %a.10
  %v.11 = getelementptr i32, ptr @g0, i64 1
  %v.12 = load i32, ptr @g0
  %v.13 = load i32, ptr %v.11
  %v.15 = extractelement <4 x i32> %a.14, i32 0
  %v.16 = extractelement <4 x i32> <i32 13, i32 13, i32 13, i32 13>, i32 1
  %a.17 = zext i32 %v.12 to i64
  %b.18 = zext nneg i32 %v.15 to i64
  %c.19 = mul i64 %a.17, %b.18
  %d.20 = shl i64 %c.19, 8
  %v.21 = trunc i64 %d.20 to i32
  %a.22 = zext i32 %v.13 to i64
  %b.23 = zext i32 %v.16 to i64
  %c.24 = mul i64 %a.22, %b.23
  %d.25 = shl i64 %c.24, 0
  %v.26 = trunc nuw i64 %d.25 to i32
  %v.27 = insertelement <2 x i32> poison, i32 %v.26, i32 0
  %v.28 = insertelement <2 x i32> %v.27, i32 %v.21, i32 1
  store <2 x i32> %v.28, ptr %v.11, align 16
  %v.29 = call nnan arcp reassoc float @f0(ptr readonly %a.10, i32 range(i32 0, 100) %n.2, i64 %b.23)
  store float %v.29, ptr %a.30, align 2
  ret void
}

!0 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!0}
