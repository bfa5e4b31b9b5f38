; RUN: opt -passes='debugify,cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify,move-auto-init,sroa<modify-cfg>,instsimplify,interleaved-access)),debugify,partial-inliner,function(loop-unroll<upperbound>,loop-mssa(loop-deletion)),mergefunc,elim-avail-extern,function(newgvn,loop-unroll<profile-peeling;O2;full-unroll-max=4>),ipsccp<func-spec>,function(loop(loop-deletion)),mergefunc,strip-debug-declare,function(loop-mssa(simple-loop-unswitch)),function(irce,typepromotion),function(alignment-from-assumptions),thinlto-pre-link<O3>' -unroll-runtime-epilog=true -irce-skip-profitability-checks -simple-loop-unswitch-guards -unswitch-threshold=500 -enable-double-float-shrink -funcspec-for-literal-constant -force-specialization -mergefunc-use-aliases -S %s

target triple = "hexagon-unknown-linux-musl"

define void @f0(i32 noundef range(i32 1, 100) %a.1, i64 range(i64 0, 2) %a.25, i8 %a.36, i1 %a.41, ptr nonnull noundef align 16 noalias %a.49, <2 x i32> %a.51, ptr nonnull noundef noalias nocapture nofree %a.69) willreturn cold nomerge noimplicitfloat !prof !{!"function_entry_count", i64 1000} {
entry:
  %v.53 = alloca ptr
  %v.3 = icmp eq i32 %a.1, 2047
  %a.2 = sext i1 %v.3 to i32
  %v.4 = shl i32 %a.2, 31
  %v.5 = lshr i32 %a.1, %v.4
  %a.14 = call i32 @llvm.ctpop.i32(i32 %v.5)
  %b.15 = call i32 @llvm.ctpop.i32(i32 %v.5)
  %v.16 = sub i32 32, %a.14
  %a.12 = or i32 %v.16, -2
  %w.17 = zext i32 %v.5 to i64
  %l.18 = and i64 %w.17, 63
  %r.19 = sub i64 32, %l.18
  %v.70 = load i64, ptr %a.69
  %a.20 = shl i64 %w.17, %v.70
  %b.21 = lshr i64 %w.17, %r.19
  %o.22 = or i64 %a.20, %b.21
  %v.23 = trunc i64 %o.22 to i32
  %b.13 = and i32 %v.23, 2
  %v.24 = or i32 %a.12, %b.13
  %w.6 = zext i32 %v.24 to i64
  %l.7 = and i64 %a.25, 63
  %r.8 = sub i64 32, %l.7
  %a.9 = shl i64 %w.6, %l.7
  %b.10 = lshr i64 %w.6, %r.8
  %o.11 = or i64 %a.9, %b.10
  %v.26 = trunc i64 %o.11 to i32
  %r.28 = sub i32 32, 18
  %a.29 = shl i32 %v.26, 9
  %v.59 = icmp ne i32 %r.28, 0
  %m.55 = sext i1 %v.59 to i32
  %a.56 = and i32 %v.4, %m.55
  %n.57 = xor i32 %a.1, -1
  %b.58 = and i32 %a.1, %n.57
  %v.60 = or i32 %a.56, %b.58
  %b.30 = lshr i32 %v.60, %r.28
  %w.73 = zext i32 %a.1 to i64
  %l.74 = and i64 %a.25, 63
  %r.75 = sub i64 32, %l.74
  %a.76 = shl i64 %w.73, %l.74
  %b.77 = lshr i64 %w.73, %r.75
  %o.78 = or i64 %a.76, %b.77
  %v.79 = trunc i64 %o.78 to i32
  %s.71 = ashr i32 %v.79, 31
  %a.72 = add i32 %s.71, %v.79
  %v.80 = xor i32 %a.72, %s.71
  %v.31 = add i32 %v.80, %b.30
  %v.32 = and i32 %v.31, %v.26
  %l.33 = zext i8 %a.36 to i32
  %m.37 = sext i1 %a.41 to i8
  %a.38 = and i8 %a.36, %m.37
  %n.39 = xor i8 %m.37, 0
  %b.40 = and i8 %m.37, %n.39
  %l.61 = zext i1 %v.59 to i8
  %v.64 = icmp sge ptr %a.49, %a.49
  %h.62 = zext i1 %v.64 to i8
  %u.63 = shl i8 %h.62, 1
  %v.65 = or i8 %u.63, %l.61
  %v.42 = or i8 %a.38, %v.65
  %h.34 = zext i8 %v.42 to i32
  %u.35 = shl i32 %h.34, 8
  %v.43 = or i32 %u.35, %l.33
  %a.27 = shl i32 %v.32, %v.43
  %v.44 = shl i32 %a.27, 21
  %v.45 = icmp ne i32 %v.44, 3
  %s.46 = lshr i32 %v.44, 31
  %a.47 = or i32 %s.46, -8388608
  %v.67 = load i32, ptr %a.49
  %a.66 = call i32 @llvm.cttz.i32(i32 %v.67, i1 false)
  %v.68 = shl i32 1, %a.66
  store i32 %v.68, ptr %a.69
  %v.48 = add i32 %a.47, %a.1
  store i32 %v.48, ptr %a.49
  %half.50 = insertvalue { <2 x i32>, i32 } undef, <2 x i32> %a.51, 0
  %v.52 = insertvalue { <2 x i32>, i32 } %half.50, i32 %v.48, 1
  %v.54 = getelementptr { <2 x i32>, i32 }, ptr %v.53, i64 0
  store { <2 x i32>, i32 } %v.52, ptr %v.54
  store i1 %v.45, ptr %v.53
  ret void
}

declare i32 @llvm.ctpop.i32(i32)

declare i32 @llvm.cttz.i32(i32, i1)

!0 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!0}
