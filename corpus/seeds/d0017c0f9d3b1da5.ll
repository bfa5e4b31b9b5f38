; RUN: opt -passes='debugify,cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify)),cgscc(function(move-auto-init)),cgscc(function(sroa<modify-cfg>)),cgscc(function(instsimplify,interleaved-access)),debugify,partial-inliner,function(loop-unroll<upperbound>,loop-mssa(loop-deletion)),mergefunc,elim-avail-extern,function(newgvn,alignment-from-assumptions),ipsccp<func-spec>,function(loop(loop-deletion)),mergefunc,strip-debug-declare,function(loop-mssa(simple-loop-unswitch)),function(irce,typepromotion,loop-unroll<profile-peeling;O2;full-unroll-max=4>),thinlto-pre-link<O3>' -irce-skip-profitability-checks -verify-predicateinfo -force-specialization -funcspec-on-address -mergefunc-use-aliases -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = internal global i128 8
@g1 = constant [8 x i128] [i128 -3, i128 2, i128 65535, i128 128, i128 8, i128 7, i128 17, i128 0]

define linkonce_odr ptr @f0(ptr %a0, i128 %a1, ptr %a.1) {
entry:
  %v.2 = load ptr, ptr %a.1, !dereferenceable_or_null !{i64 8}
  ret ptr %v.2
}

define internal i1 @f1(ptr %a0, i128 %a.7, i32 %a.25, ptr %a.26) {
entry:
  %a.5 = icmp uge i128 %a.7, 255
  %b.6 = xor i1 %a.5, true
  %v.8 = select i1 %b.6, i1 %b.6, i1 %a.5
  %v.9 = sext i1 %v.8 to i128
  %a.3 = icmp ugt i128 %v.9, 0
  %b.4 = zext i1 %a.3 to i128
  %v.10 = sub i128 %b.4, 0
  %m.11 = and i128 %v.10, 18446744073709551616
  %a.12 = icmp ne i128 %m.11, 0
  %v.13 = sext i1 %a.12 to i128
  %a.1 = icmp ule i128 %v.10, %v.13
  %b.2 = sext i1 %a.1 to i128
  %v.14 = urem i128 %b.2, %v.10
  %v.15 = getelementptr i128, ptr %a0, i64 5
  store i128 %v.14, ptr %v.15, !alias.scope !{!{!"scope a", !{!"domain"}}}
  %guard.19 = icmp slt i32 1, %a.25
  br i1 %guard.19, label %loop.16, label %exit.18

loop.16:
  %iv.20 = phi i32 [ 1, %entry ], [ %next.23, %loop.16 ]
  %v.21 = load i128, ptr @g0, !range !{i128 0, i128 8}
  %w.22 = xor i128 %v.21, %v.21
  store i128 %w.22, ptr @g0, !noalias !{!{!"scope b", !{!"domain"}}}
  %v.27 = zext i32 %iv.20 to i64
  %v.28 = getelementptr inbounds i128, ptr %a.26, i64 %v.27
  store i128 %w.22, ptr %v.28, !noalias !{!{!"scope a", !{!"domain"}}}
  %next.23 = add nuw nsw i32 %iv.20, 1
  %more.24 = icmp slt i32 %next.23, %a.25
  br i1 %more.24, label %loop.16, label %done.17

done.17:
  br label %exit.18

exit.18:
  %a.29 = sub i128 0, %a.7
  %b.30 = shl i128 %a.29, %a.7
  %v.31 = icmp ugt i128 %b.30, 7
  ret i1 %v.31
}

define i1 @f2(i1 %a0, i128 %a.7, i32 %a.16, ptr %a.20, i128 %a.23, i32 %a.24, ptr %a.30) {
entry:
  %v.21 = alloca [16 x i128]
  %a.5 = icmp slt i128 %a.7, 0
  %b.6 = zext i1 %a.5 to i128
  %v.8 = sub i128 %b.6, %a.7
  %a.3 = icmp ult i128 %v.8, 3
  %b.4 = sext i1 %a.3 to i128
  %v.9 = or i128 %b.4, %v.8
  %a.1 = lshr i128 %v.9, 60
  %b.2 = and i128 %a.1, %v.9
  %v.10 = icmp eq i128 %b.2, 0
  %a.11 = lshr i1 true, %v.10
  %m.12 = lshr i1 %a.11, %v.10
  %a.14 = getelementptr inbounds [8 x i128], ptr @g1, i64 0, i32 %a.16
  %v.15 = load i128, ptr %a.14, !tbaa !{!{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %v.17 = icmp ult i128 %v.15, 18446744073709551616
  %b.13 = or i1 %m.12, %v.17
  %v.18 = icmp ugt i1 %b.13, %m.12
  %v.19 = sext i1 %v.18 to i128
  %v.22 = notail call ptr @f0(ptr %a.20, i128 8, ptr %v.21)
  %v.25 = call i1 @f1(ptr %a.20, i128 %a.23, i32 %a.24, ptr %a.20)
  %p.26 = icmp sge i128 %a.7, -73
  %q.27 = icmp ne i128 %a.7, -60782226423057948626731819721501158434
  %v.28 = xor i1 %p.26, %q.27
  %v.29 = getelementptr i128, ptr %v.21, i64 0
  store i128 %v.19, ptr %v.29, !tbaa !{!{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  store ptr %v.22, ptr %a.30, !tbaa !{!{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  store i1 %v.25, ptr %v.22, !noalias !{!{!"scope b", !{!"domain"}}}
  ret i1 %v.28
}
