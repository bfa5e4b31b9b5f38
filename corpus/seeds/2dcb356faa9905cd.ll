; RUN: opt -passes='debugify,cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify)),cgscc(function(move-auto-init)),cgscc(function(sroa<modify-cfg>)),cgscc(function(instsimplify,interleaved-access)),debugify,partial-inliner,function(loop-unroll<upperbound>,loop-mssa(loop-deletion)),mergefunc,elim-avail-extern,function(newgvn,alignment-from-assumptions),ipsccp<func-spec>,function(loop(loop-deletion)),mergefunc,strip-debug-declare,function(loop-mssa(simple-loop-unswitch)),function(irce,typepromotion,loop-unroll<profile-peeling;O2;full-unroll-max=4>),thinlto-pre-link<O3>' -unroll-runtime -unroll-count=2 -enable-nontrivial-unswitch -unswitch-threshold=500 -simple-loop-unswitch-guards -enable-store-refinement -pi-force-live-exit-outline -mergefunc-use-aliases -S %s

target triple = "riscv64-unknown-linux-gnu"

define i32 @f0(ptr dereferenceable(16) %a0, i32 noundef %a1, i32 %a2, i32 %a3, ptr %a.28, <2 x i32> %a.30, ptr %a.33, <4 x i64> %a.39, ptr %a.47, i128 noundef range(i128 1, 100) %a.51) nounwind "no-jump-tables"="true" "target-features"="+m,+f,+d,+v,+zbb" !prof !{!"function_entry_count", i64 100} {
entry:
  %w.4 = zext i32 %a3 to i64
  %l.5 = and i64 %w.4, 63
  %r.6 = sub i64 32, %l.5
  %a.7 = shl i64 %w.4, %l.5
  %b.8 = lshr i64 %w.4, %r.6
  %o.9 = or i64 %b.8, %a.7
  %v.10 = trunc i64 %o.9 to i32
  %n.11 = xor i32 %a2, -1
  %a.12 = and i32 %n.11, %a1
  %b.13 = xor i32 %a2, %a1
  %v.14 = or i32 %a.12, %b.13
  %a.1 = and i32 %v.10, %v.14
  %n.2 = xor i32 %v.14, -1
  %r.15 = sub i32 32, 28
  %a.16 = shl i32 %v.14, 28
  %b.17 = lshr i32 %r.15, %r.15
  %v.18 = add i32 %a.16, %b.17
  %b.3 = and i32 %n.2, %v.18
  %v.19 = add i32 %a.1, %b.3
  %v.20 = urem i32 %v.19, %a2
  %r.21 = sub i32 32, 1
  %a.24 = call i32 @llvm.ctpop.i32(i32 %r.21)
  %b.25 = call i32 @llvm.ctpop.i32(i32 %v.20)
  %v.26 = sub i32 32, %a.24
  %a.22 = shl i32 %v.20, %v.26
  %b.23 = lshr i32 %a.22, %r.21
  %v.27 = xor i32 %a.22, %b.23
  store atomic i32 %v.27, ptr %a.28 seq_cst, align 4
  %a.29 = call <2 x i32> @llvm.fshl.v2i32(<2 x i32> %a.30, <2 x i32> <i32 0, i32 0>, <2 x i32> <i32 29, i32 29>)
  %v.31 = udiv <2 x i32> %a.29, <i32 4, i32 4>
  %v.32 = xor <2 x i32> %v.31, <i32 -1, i32 -1>
  store <2 x i32> %v.32, ptr %a.33
  %v.40 = bitcast <4 x i64> %a.39 to <8 x i32>
  %a.41 = ashr <8 x i32> %v.40, %v.40
  %b.42 = ashr <8 x i32> <i32 62, i32 62, i32 62, i32 62, i32 62, i32 62, i32 62, i32 62>, %v.40
  %v.43 = sub <8 x i32> %a.41, %b.42
  %a.36 = and <8 x i32> %v.40, %v.43
  %n.37 = xor <8 x i32> %v.43, <i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1>
  %v.44 = lshr <8 x i32> %n.37, <i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1>
  %b.38 = and <8 x i32> %v.44, %n.37
  %v.45 = or <8 x i32> %a.36, %b.38
  %a.34 = call <8 x i32> @llvm.ctpop.v8i32(<8 x i32> %v.45)
  %b.35 = call <8 x i32> @llvm.ctpop.v8i32(<8 x i32> %a.34)
  %v.46 = and <8 x i32> %a.34, <i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1>
  store <8 x i32> %v.46, ptr %a.47
  %a.49 = shl i128 %a.51, 108
  %b.50 = shl i128 %a.49, %a.51
  %v.52 = shl i128 %b.50, 3
  %a.53 = xor i128 %a.51, %a.51
  %b.54 = and i128 %a.51, %a.51
  %v.55 = or i128 %a.53, %b.54
  %a.48 = shl i128 %v.52, %v.55
  %v.56 = call i128 @llvm.bitreverse.i128(i128 %a.48)
  %v.57 = trunc i128 %v.56 to i32
  %v.59 = trunc i32 %v.57 to i16
  %a.58 = sext i16 %v.59 to i32
  %v.60 = call i32 @llvm.bitreverse.i32(i32 %a.58)
  ret i32 %v.60
}

declare i32 @llvm.ctpop.i32(i32)

declare <2 x i32> @llvm.fshl.v2i32(<2 x i32>, <2 x i32>, <2 x i32>)

declare <8 x i32> @llvm.ctpop.v8i32(<8 x i32>)

declare i128 @llvm.bitreverse.i128(i128)

declare i32 @llvm.bitreverse.i32(i32)

!0 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!0}
