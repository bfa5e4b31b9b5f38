; RUN: opt -passes='cgscc(function(dfa-jump-threading)),cgscc(function(sroa<preserve-cfg>)),debugify,cgscc(function(instsimplify,move-auto-init,sroa<modify-cfg>,instsimplify)),partial-inliner,function(loop-unroll<profile-peeling>),cgscc(function(loop-mssa(loop-deletion))),elim-avail-extern,cgscc(function(newgvn,alignment-from-assumptions)),ipsccp<func-spec>,cgscc(devirt<2>(function(irce))),mergefunc,strip-debug-declare,cgscc(function(loop(simple-loop-unswitch<nontrivial;nontrivial>,loop-deletion),loop-unroll<profile-peeling;O2;full-unroll-max=4>)),thinlto-pre-link<O3>,function(libcalls-shrinkwrap)' -cache-line-size=64 -dfa-early-exit-heuristic=false -S %s

target triple = "i686-unknown-linux-gnu"

@g0 = constant i32 8

define <4 x i32> @f0(<4 x i32> noundef %a0, <4 x i32> %a1, ptr %a.1, ptr %a.4, ptr %a.13, <2 x i1> noundef %a.22, <2 x i1> %a.23, ptr nonnull noundef noalias nocapture readonly %a.27, ptr %a.37) "target-features"="+sse4.2" memory(write) !prof !{!"function_entry_count", i64 1} {
entry:
  call void @llvm.memcpy.p0.p0.i32(ptr %a.1, ptr @g0, i32 100, i1 false)
  %v.2 = load <4 x i65>, ptr %a.1
  %v.3 = icmp ugt <4 x i32> %a1, <i32 -2147483648, i32 -2147483648, i32 -2147483648, i32 -2147483648>
  %p.7 = getelementptr nuw i8, ptr %a.13, i32 1
  %a.8 = load <4 x i1>, ptr %a.13
  %b.9 = load <4 x i1>, ptr %p.7
  %l.10 = zext <4 x i1> %a.8 to <4 x i65>
  %h.11 = zext <4 x i1> %b.9 to <4 x i65>
  %u.12 = shl nsw <4 x i65> %h.11, <i65 1, i65 1, i65 1, i65 1>
  %v.14 = or <4 x i65> %u.12, %l.10
  %a.5 = sdiv exact <4 x i65> %v.2, %v.14
  %t.6 = trunc nuw nsw <4 x i65> %a.5 to <4 x i8>
  %p.17 = call ptr @llvm.strip.invariant.group.p0(ptr %p.7)
  %t.18 = call ptr @llvm.invariant.start.p0(i64 4, ptr %a.1)
  %n.19 = xor <2 x i1> %a.22, <i1 true, i1 true>
  %a.20 = select <2 x i1> %a.22, <2 x i1> %a.23, <2 x i1> %n.19
  %q.21 = select <2 x i1> %a.23, <2 x i1> %n.19, <2 x i1> %a.20
  %v.24 = and <2 x i1> %a.22, %q.21
  store <4 x i32> <i32 1, i32 1, i32 1, i32 1>, ptr %a.1
  %v.35 = getelementptr inbounds i8, ptr %a.1, i32 0
  %v.36 = load <4 x i32>, ptr %v.35
  store <4 x i32> %v.36, ptr %a.37
  %a.25 = and <4 x i32> %a0, <i32 -1048576, i32 -1048576, i32 -1048576, i32 -1048576>
  %v.26 = icmp sgt <4 x i32> %a.25, <i32 1, i32 1, i32 1, i32 1>
  store <4 x i1> %v.26, ptr %a.27
  %v.28 = load <4 x i8>, ptr %a.1, !nontemporal !{i32 1}
  store <4 x i8> %v.28, ptr %p.7, !invariant.group !{}
  %v.29 = load <4 x i8>, ptr %p.17, !invariant.group !{}
  %m.15 = and <4 x i8> %v.29, <i8 2, i8 2, i8 2, i8 2>
  %a.16 = icmp ne <4 x i8> %m.15, <i8 0, i8 0, i8 0, i8 0>
  %v.30 = sext <4 x i1> %a.16 to <4 x i8>
  %v.31 = icmp ult <4 x i8> %t.6, %v.30
  store <4 x i1> %v.31, ptr %a.1
  call void @llvm.memcpy.p0.p0.i32(ptr %a.1, ptr @g0, i32 1024, i1 false)
  %v.33 = load <4 x i32>, ptr %a.1
  store <4 x i32> %v.33, ptr %a.1
  %p.32 = getelementptr inbounds i8, ptr %a.1, i32 0
  %v.34 = load <4 x i32>, ptr %p.32
  ret <4 x i32> %v.34
}

declare void @llvm.memcpy.p0.p0.i32(ptr, ptr, i32, i1)

declare ptr @llvm.strip.invariant.group.p0(ptr)

declare ptr @llvm.invariant.start.p0(i64, ptr)

!0 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!0}
