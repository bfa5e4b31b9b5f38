; RUN: opt -passes='strip-debug-declare,cgscc(function(loop-distribute,loop(loop-unroll-full))),mergefunc,cgscc(function(mergeicmps)),cgscc(function(aggressive-instcombine,loop(loop-reduce),mergereturn)),cgscc(devirt<2>(function(lcssa))),cgscc(function(div-rem-pairs,unify-loop-exits,vector-combine)),cgscc(function(scalarizer))' -enable-loop-distribute -lsr-term-fold -lsr-preferred-addressing-mode=postindexed -max-booleans-in-control-flow-hub=1 -mergefunc-use-aliases -S %s

target triple = "x86_64-unknown-linux-gnu"
$group = comdat any

@g0 = global [4 x i32] [i32 2097152, i32 2047, i32 -22, i32 524287]

define i32 @f0(ptr nonnull noundef %a0, <16 x float> noundef nofpclass(zero) %a.13, float noundef nofpclass(zero) %a.14, i64 noundef range(i64 -4, 2) %a.26, ptr noalias nocapture %a.30) noinline cold inlinehint "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" comdat($group) !prof !{!"function_entry_count", i64 100} {
entry:
  %v.7 = getelementptr <4 x i32>, ptr @g0, i64 8
  %l.6 = load <4 x i32>, ptr %v.7
  %v.8 = shufflevector <4 x i32> %l.6, <4 x i32> poison, <16 x i32> <i32 3, i32 2, i32 1, i32 poison, i32 poison, i32 2, i32 1, i32 poison, i32 poison, i32 2, i32 poison, i32 poison, i32 3, i32 2, i32 1, i32 poison>
  %a.2 = extractelement <16 x i32> %v.8, i32 11
  %b.3 = extractelement <16 x i32> %v.8, i32 15
  %p.4 = icmp sle i32 %a.2, -5
  %q.5 = icmp sle i32 %b.3, 8
  %v.9 = and i1 %p.4, %q.5
  %a.12 = insertelement <16 x float> %a.13, float %a.14, i32 %b.3
  %v.15 = insertelement <16 x float> %a.12, float 0.0, i32 13
  %a.10 = fdiv fast <16 x float> %v.15, <float 0xC7EFFFFFE0000000, float 0xC7EFFFFFE0000000, float 0xC7EFFFFFE0000000, float 0xC7EFFFFFE0000000, float 0xC7EFFFFFE0000000, float 0xC7EFFFFFE0000000, float 0xC7EFFFFFE0000000, float 0xC7EFFFFFE0000000, float 0xC7EFFFFFE0000000, float 0xC7EFFFFFE0000000, float 0xC7EFFFFFE0000000, float 0xC7EFFFFFE0000000, float 0xC7EFFFFFE0000000, float 0xC7EFFFFFE0000000, float 0xC7EFFFFFE0000000, float 0xC7EFFFFFE0000000>
  %v.16 = sitofp <16 x i32> <i32 -2147483648, i32 -2147483648, i32 -2147483648, i32 -2147483648, i32 -2147483648, i32 -2147483648, i32 -2147483648, i32 -2147483648, i32 -2147483648, i32 -2147483648, i32 -2147483648, i32 -2147483648, i32 -2147483648, i32 -2147483648, i32 -2147483648, i32 -2147483648> to <16 x float>
  %b.11 = fdiv <16 x float> %v.16, <float 1.0, float 1.0, float 1.0, float 1.0, float 1.0, float 1.0, float 1.0, float 1.0, float 1.0, float 1.0, float 1.0, float 1.0, float 1.0, float 1.0, float 1.0, float 1.0>
  %v.17 = shufflevector <16 x float> %a.10, <16 x float> poison, <16 x i32> <i32 0, i32 16, i32 1, i32 17, i32 2, i32 18, i32 3, i32 19, i32 4, i32 20, i32 5, i32 21, i32 6, i32 22, i32 7, i32 23>
  %a.1 = select fast i1 %v.9, <16 x float> %v.17, <16 x float> <float -3.0, float -3.0, float -3.0, float -3.0, float -3.0, float -3.0, float -3.0, float -3.0, float -3.0, float -3.0, float -3.0, float -3.0, float -3.0, float -3.0, float -3.0, float -3.0>
  %v.18 = extractelement <16 x float> %a.1, i32 7
  %l.21 = load <16 x double>, ptr %a0
  %v.25 = getelementptr nuw <16 x i64>, ptr @g0, i64 1
  %l.23 = load <16 x i64>, ptr %v.25
  %i.24 = and i64 %a.26, 1
  %v.27 = extractelement <16 x i64> %l.23, i64 15
  %i.22 = and i64 %v.27, 1
  %v.28 = extractelement <16 x double> %l.21, i64 %i.22
  %a.19 = bitcast double %v.28 to i64
  %s.20 = lshr i64 %a.19, 32
  %v.29 = trunc i64 %s.20 to i32
  store float %v.18, ptr %a.30
  ret i32 %v.29
}

!0 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!0}
