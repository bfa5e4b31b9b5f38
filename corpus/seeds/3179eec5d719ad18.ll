; RUN: opt -passes='cgscc(function(require<memdep>,require<access-info>,require<demanded-bits>)),cgscc(devirt<2>(function(require<scalar-evolution>,instcombine<no-use-loop-info;no-verify-fixpoint>))),cgscc(function(require<access-info>),function-attrs<skip-non-recursive-function-attrs>,function(slp-vectorizer,loop-vectorize<interleave-forced-only;vectorize-forced-only>)),cgscc(function(memcpyopt,instcombine<max-iterations=1;no-verify-fixpoint>))' -scalable-vectorization=on -prefer-inloop-reductions -vector-library=MASSV -cache-line-size=64 -enable-double-float-shrink -S %s

target triple = "x86_64-unknown-linux-gnu"
$group = comdat any

@g0 = externally_initialized global [100 x x86_fp80] zeroinitializer

define i128 @f0(x86_fp80 %a0, i128 %a1, ptr %a.1) !prof !{!"function_entry_count", i64 1000} {
entry:
  %v.2 = getelementptr i128, ptr %a.1, i64 4
  %v.3 = load i128, ptr %v.2
  ret i128 %v.3
}

define internal i128 @f1(x86_fp80 %a0, i128 %a.3) !prof !{!"function_entry_count", i64 100} {
entry:
  %m.1 = and i128 %a.3, 4
  %a.2 = icmp ne i128 %m.1, 0
  %v.4 = sext i1 %a.2 to i128
  ret i128 %v.4
}

define i128 @f2(i128 %a0, x86_fp80 %a1, i128 %a2, ptr %a3, i1 %a.2, ptr %a.5, i32 %a.8, i128 %a.10, ptr %a.14, ptr %a.22) comdat($group) !prof !{!"function_entry_count", i64 100} {
entry:
  %v.3 = call i128 @ext.get.i128()
  %a.1 = select i1 %a.2, i128 %v.3, i128 1
  %v.4 = icmp sge i128 %a.1, %a2
  store i1 %v.4, ptr %a.5, !alias.scope !{!{!"scope b", !{!"domain"}}}
  %t.6 = call token @llvm.call.preallocated.setup(i32 1)
  %p.7 = call ptr @llvm.call.preallocated.arg(token %t.6, i32 0) preallocated(i32)
  store i32 %a.8, ptr %p.7, !alias.scope !{!{!"scope b", !{!"domain"}}}
  %v.11 = or i128 %a0, %a.10
  %v.12 = sub i128 0, %v.11
  %a.9 = add i128 %v.12, -5
  %v.13 = icmp ugt i128 %a.9, -256
  store i1 %v.13, ptr %a.14
  %a.17 = bitcast x86_fp80 %a1 to i80
  %v.18 = icmp sgt i80 %a.17, -1
  br i1 %v.18, label %out.15, label %on.16

out.15:
  %top.19 = call ptr @llvm.stacksave.p0()
  %p.20 = alloca inalloca x86_fp80, i32 1
  store x86_fp80 %a1, ptr %p.20
  call void @ext.touch(ptr inalloca(x86_fp80) %p.20)
  call void @llvm.stackrestore.p0(ptr %top.19)
  %v.21 = call i128 @f1(x86_fp80 %a1, i128 -5)
  store i128 %v.21, ptr %a.22, !noalias !{!{!"scope b", !{!"domain"}}}
  %v.23 = musttail call i128 @like.f2(i128 %v.21, x86_fp80 %a1, i128 %v.21, ptr %a3, i1 %a.2, ptr %a3, i32 %a.8, i128 %a2, ptr %a3, ptr %a3)
  ret i128 %v.23

on.16:
  tail call void @prepared.call(ptr preallocated(i32) %p.7) [ "preallocated"(token %t.6) ]
  %v.24 = call i128 @f0(x86_fp80 0xK00000000000000000000, i128 %a.10, ptr %a.14)
  store i128 %v.24, ptr @g0
  ret i128 %a.10
}

declare i128 @ext.get.i128() speculatable

declare token @llvm.call.preallocated.setup(i32)

declare ptr @llvm.call.preallocated.arg(token, i32)

declare ptr @llvm.stacksave.p0()

declare void @ext.touch(ptr) nounwind

declare void @llvm.stackrestore.p0(ptr)

declare i128 @like.f2(i128, x86_fp80, i128, ptr, i1, ptr, i32, i128, ptr, ptr)

declare void @prepared.call(ptr)

!0 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!0}
