; RUN: opt -passes='function(loop(indvars)),cgscc(function(instcombine<no-verify-fixpoint>,partially-inline-libcalls)),pgo-icall-prom,ipsccp<func-spec>,cgscc(function(callsite-splitting)),cgscc(function(loop-mssa(simple-loop-unswitch<trivial>))),cgscc(function(separate-const-offset-from-gep<lower-gep>)),cgscc(function(loop(loop-reduce),simplifycfg<switch-to-lookup;switch-range-to-icmp;sink-common-insts>,lower-allow-check,lower-switch,vector-combine)),cg-profile<in-lto-post-link;in-lto-post-link>' -lsr-complexity-limit=4 -simplifycfg-merge-cond-stores-aggressively -two-entry-phi-node-folding-threshold=40 -hoist-common-insts -enable-double-float-shrink -enable-knowledge-retention -S %s

target triple = "x86_64-unknown-linux-gnu"

define float @f0(ptr %a0, i32 %a1, i64 %a2, <4 x i32> %a.8, ptr %a.18, i1 %a.32, ptr %a.34) "target-features"="+avx512bw,+avx512dq,+avx512vl,+lzcnt,+popcnt" !prof !{!"function_entry_count", i64 1000} {
entry:
  %v.1 = call i32 @llvm.vscale.i32()
  %a.2 = mul i32 %v.1, 1
  %v.3 = urem i32 %a.2, %a1
  call void @use.i32(i32 %v.3)
  %a.6 = extractelement <4 x i32> %a.8, i32 3
  %b.7 = extractelement <4 x i32> %a.8, i32 0
  %v.9 = and i32 %b.7, %a.6
  %a.4 = add i32 %v.9, 0
  %b.5 = add nsw i32 %v.3, 305419900
  %v.10 = lshr exact i32 %a.4, %b.5
  %v.14 = getelementptr i8, ptr %a0, i64 5
  %l.12 = load <2 x i1>, ptr %v.14
  %i.13 = and i32 %v.10, 3
  %v.15 = extractelement <2 x i1> %l.12, i32 0
  %l.16 = load <4 x float>, ptr %a.18
  %r.17 = call { <2 x float>, <2 x float> } @llvm.vector.deinterleave2.v4f32(<4 x float> %l.16)
  %v.19 = extractvalue { <2 x float>, <2 x float> } %r.17, 0
  %a.11 = select fast i1 %v.15, <2 x float> %v.19, <2 x float> %v.19, !prof !{!"branch_weights", i32 1, i32 1000}
  %v.20 = extractelement <2 x float> %a.11, i32 1
  switch i32 %v.10, label %b.27 [
    i32 -2, label %b.21
    i32 -1, label %b.23
  ]

b.21:
  %v.29 = load <4 x float>, ptr %a.18
  %v.30 = call { <2 x float>, <2 x float> } @llvm.vector.deinterleave2.v4f32(<4 x float> %v.29)
  %v.31 = extractvalue { <2 x float>, <2 x float> } %v.30, 0
  %v.33 = select fast i1 %a.32, <2 x float> %v.31, <2 x float> %v.31
  store <2 x float> %v.33, ptr %a.34
  br i1 %a.32, label %b.25, label %b.22

b.22:
  switch i32 %a1, label %b.25 [
    i32 1, label %b.24
    i32 9, label %b.26
  ], !prof !{!"branch_weights", i32 1, i32 1, i32 1}

b.23:
  %a.35 = zext i32 %v.10 to i64
  %b.36 = zext i32 %v.3 to i64
  %c.37 = sub i64 %a.35, %b.36
  %d.38 = or i64 %c.37, %a.35
  %v.39 = trunc i64 %d.38 to i32
  switch i32 %v.10, label %b.25 [
    i32 -2, label %b.27
    i32 6, label %b.24
  ]

b.24:
  switch i32 %v.3, label %b.27 [
    i32 1, label %b.27
    i32 2, label %b.25
  ]

b.25:
  br label %b.26

b.26:
  switch i32 %v.3, label %b.28 [
    i32 0, label %b.27
    i32 1, label %b.27
  ], !prof !{!"branch_weights", i32 2000, i32 1000, i32 0}

b.27:
  %v.44 = getelementptr <4 x i1>, ptr %a.18, i64 4
  %l.42 = load <4 x i1>, ptr %v.44
  %i.43 = and i32 %v.3, 3
  %v.45 = extractelement <4 x i1> %l.42, i32 %i.43
  %a.40 = shl nsw i1 %v.45, false
  %b.41 = zext nneg i1 %a.40 to i64
  %v.46 = and i64 %b.41, -9223372036854775808
  tail call void @use.i64(i64 %v.46)
  br i1 %a.40, label %b.28, label %b.28

b.28:
  %v.49 = getelementptr <2 x float>, ptr %a0, i64 4
  %l.47 = load <2 x float>, ptr %v.49
  %i.48 = and i32 %v.10, 1
  %v.50 = extractelement <2 x float> %l.47, i32 0
  call void @use.f32(float %v.20)
  call void @use.i32(i32 %i.48)
  ret float %v.50
}

declare i32 @llvm.vscale.i32()

declare void @use.i32(i32)

declare { <2 x float>, <2 x float> } @llvm.vector.deinterleave2.v4f32(<4 x float>)

declare void @use.i64(i64)

declare void @use.f32(float)

!0 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!0}
