; RUN: opt -passes='debugify,cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify)),cgscc(function(move-auto-init)),cgscc(function(sroa<modify-cfg>)),cgscc(function(instsimplify,interleaved-access)),debugify,partial-inliner,function(loop-unroll<upperbound>,loop-mssa(loop-deletion)),mergefunc,elim-avail-extern,function(newgvn,alignment-from-assumptions),ipsccp<func-spec>,function(loop(loop-deletion)),mergefunc,strip-debug-declare,function(loop-mssa(simple-loop-unswitch)),function(irce,typepromotion,loop-unroll<profile-peeling;O2;full-unroll-max=4>),thinlto-pre-link<O3>' -unroll-runtime -unroll-count=2 -enable-nontrivial-unswitch -unswitch-threshold=500 -simple-loop-unswitch-guards -enable-store-refinement -pi-force-live-exit-outline -mergefunc-use-aliases -S %s

target triple = "riscv64-unknown-linux-gnu"

define ptr @f0(i32 range(i32 -4, 2) %a0, ptr noundef dereferenceable_or_null(1024) noalias nofree %a1, i32 range(i32 1, 100) %a2, i32 noundef %a3, ptr nocapture nofree %a.16, ppc_fp128 %a.31, ptr noalias align 4 dereferenceable_or_null(1024) %a.33, i64 noundef %a.51) vscale_range(4,8) "target-features"="+m,+f,+d,+v,+zbb" !prof !{!"function_entry_count", i64 1000} {
entry:
  %a.5 = xor i32 %a2, 6
  %b.6 = or i32 12, %a2
  %v.7 = and i32 %a.5, %b.6
  %d.3 = xor i32 %v.7, %a3
  %a.4 = and i32 %d.3, 8191
  %v.8 = xor i32 %a.4, %a3
  %t.1 = sub i32 32, %v.8
  %v.9 = getelementptr i32, ptr %a1, i64 1
  %v.10 = load i32, ptr %v.9
  %a.2 = ashr i32 %v.10, %t.1
  %v.11 = ashr i32 %a.2, %v.8
  store atomic i32 %v.11, ptr %a1 monotonic, align 4
  %s.12 = lshr i32 %a3, 31
  %a.13 = add i32 %s.12, %a3
  %v.14 = xor i32 %a.13, %s.12
  %v.15 = icmp ult i32 %v.14, 523206531
  %v.17 = getelementptr { i32, i32, i32 }, ptr %a.16, i64 2
  %v.18 = load { i32, i32, i32 }, ptr %v.17
  %v.19 = insertvalue { i32, i32, i32 } %v.18, i32 %a3, 0
  %v.20 = getelementptr i8, ptr %a.16, i64 2
  store { i32, i32, i32 } %v.19, ptr %v.20
  %v.21 = icmp uge i32 %a0, -2147483648
  %a.27 = call i32 @llvm.bitreverse.i32(i32 %v.11)
  %b.28 = or i32 %a.27, 0
  %v.29 = call i32 @llvm.bitreverse.i32(i32 %b.28)
  %l.22 = and i32 31, %v.29
  %n.23 = sub i32 0, %v.29
  %r.24 = and i32 31, %n.23
  %a.25 = shl i32 %l.22, %l.22
  %b.26 = lshr i32 %l.22, %r.24
  %v.30 = or i32 %a.25, %b.26
  %v.32 = fmul nnan arcp contract afn reassoc ppc_fp128 %a.31, 0xMBFF00000000000000000000000000000
  store atomic ppc_fp128 %v.32, ptr %a.33 seq_cst, align 16
  %a.41 = and i32 %a2, %a0
  %n.42 = xor i32 %a0, -1
  %b.43 = and i32 %n.42, %n.42
  %v.44 = or i32 %a.41, %b.43
  %w.35 = zext i32 %v.44 to i64
  %a.45 = shl i64 %w.35, %w.35
  %v.46 = ashr i64 %a.45, %w.35
  %l.36 = and i64 %v.46, 63
  %r.37 = sub i64 32, %l.36
  %a.38 = shl i64 %w.35, %l.36
  %b.39 = lshr i64 %w.35, %r.37
  %o.40 = or i64 %b.39, %a.38
  %v.47 = trunc i64 %o.40 to i32
  %a.34 = shl i32 %v.30, %v.47
  %v.48 = call i32 @llvm.abs.i32(i32 %a.34, i1 true)
  %a.49 = sdiv i32 %v.48, 16382
  %v.50 = call i32 @llvm.ctpop.i32(i32 %a.49)
  %v.52 = getelementptr i32, ptr %a1, i64 %a.51
  %v.53 = getelementptr i8, ptr %v.52, i32 %v.48
  store i1 %v.15, ptr %a1
  store i1 %v.21, ptr %a.16
  store i32 %v.50, ptr %a.16
  ret ptr %v.53
}

declare i32 @llvm.bitreverse.i32(i32)

declare i32 @llvm.abs.i32(i32, i1)

declare i32 @llvm.ctpop.i32(i32)

!0 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!0}
