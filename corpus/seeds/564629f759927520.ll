; RUN: opt -passes='debugify,cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify)),cgscc(function(move-auto-init)),cgscc(function(sroa<modify-cfg>)),cgscc(function(instsimplify,interleaved-access)),debugify,partial-inliner,function(loop-unroll<upperbound>,loop-mssa(loop-deletion)),mergefunc,elim-avail-extern,function(newgvn,alignment-from-assumptions),ipsccp<func-spec>,function(loop(loop-deletion)),mergefunc,strip-debug-declare,function(loop-mssa(simple-loop-unswitch)),function(irce,typepromotion,loop-unroll<profile-peeling;O2;full-unroll-max=4>),thinlto-pre-link<O3>' -unroll-runtime -unroll-count=2 -enable-nontrivial-unswitch -unswitch-threshold=500 -simple-loop-unswitch-guards -enable-store-refinement -pi-force-live-exit-outline -mergefunc-use-aliases -S %s

target triple = "riscv64-unknown-linux-gnu"

define void @f0(ppc_fp128 %a0, i32 range(i32 1, 2) %a1, i32 %a.1, ptr readonly %a.3, i16 %a.9, ptr noalias nofree %a.13, ptr noalias readnone nofree %a.51, <1 x i32> %a.55) hot "target-features"="+m,+f,+d,+v,+zbb" !prof !{!"function_entry_count", i64 0} {
entry:
  %v.2 = icmp eq i32 %a.1, 0
  store i1 %v.2, ptr %a.3
  %a.7 = call i16 @llvm.bitreverse.i16(i16 %a.9)
  %b.8 = shl i16 %a.7, 2
  %v.10 = call i16 @llvm.bitreverse.i16(i16 %b.8)
  %v.11 = and i16 16383, %v.10
  %l.4 = zext i16 %v.11 to i32
  %h.5 = zext i16 %v.11 to i32
  %u.6 = shl i32 %h.5, 16
  %v.12 = or i32 %u.6, %l.4
  store i32 %v.12, ptr %a.13
  %w.14 = zext i32 %a.1 to i64
  %l.15 = and i64 %w.14, 63
  %r.16 = sub i64 32, %l.15
  %a.17 = shl i64 %w.14, %l.15
  %b.18 = lshr i64 %w.14, %r.16
  %o.19 = or i64 %a.17, %b.18
  %v.20 = trunc i64 %o.19 to i32
  %s.28 = ashr i32 %v.20, 31
  %a.29 = or i32 %s.28, %v.20
  %v.30 = add i32 %a.29, %s.28
  %w.22 = zext i32 %v.30 to i128
  %h.31 = lshr i128 128, 1
  %a.32 = shl i128 %h.31, %h.31
  %b.33 = lshr i128 %h.31, %h.31
  %o.34 = or i128 %a.32, %b.33
  %c.35 = and i128 %o.34, 71777214294589695
  %d.36 = shl i128 %c.35, 8
  %e.37 = lshr i128 %o.34, 8
  %f.38 = and i128 %e.37, 71777214294589695
  %v.39 = or i128 %f.38, %d.36
  %l.23 = and i128 %v.39, 127
  %r.24 = sub i128 32, %l.23
  %a.25 = shl i128 %w.22, %l.23
  %b.26 = lshr i128 %w.22, %r.24
  %o.27 = or i128 %b.26, %a.25
  %v.40 = trunc i128 %o.27 to i32
  %a.21 = lshr i32 %v.40, 2
  %n.41 = xor i32 %v.20, -1
  %v.44 = select i1 %v.2, i32 %v.20, i32 %a1
  %a.42 = or i32 %n.41, %v.44
  %a.45 = lshr i32 %a.42, 22
  %b.46 = and i32 %a.45, -23
  %v.47 = ashr i32 %b.46, 22
  %b.43 = or i32 %v.20, %v.47
  %v.48 = add i32 %a.42, %b.43
  %v.49 = ashr i32 %a.21, %v.48
  %v.50 = shl i32 %a1, 16
  store i32 %v.50, ptr %a.51
  %a.52 = shl <1 x i32> <i32 1>, %a.55
  %m.53 = add <1 x i32> %a.52, <i32 -1>
  %b.54 = and <1 x i32> %m.53, %m.53
  %v.56 = ashr <1 x i32> %b.54, %a.55
  ret void
}

declare i16 @llvm.bitreverse.i16(i16)

!0 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!0}
