; RUN: opt -passes='debugify,cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify)),cgscc(function(move-auto-init)),cgscc(function(sroa<modify-cfg>)),cgscc(function(instsimplify,interleaved-access)),debugify,partial-inliner,function(loop-unroll<upperbound>,loop-mssa(loop-deletion)),mergefunc,elim-avail-extern,function(newgvn,alignment-from-assumptions),ipsccp<func-spec>,function(loop(loop-deletion)),mergefunc,strip-debug-declare,function(loop-mssa(simple-loop-unswitch)),function(irce,typepromotion,loop-unroll<profile-peeling;O2;full-unroll-max=4>),thinlto-pre-link<O3>' -unroll-runtime -unroll-count=2 -enable-nontrivial-unswitch -unswitch-threshold=500 -simple-loop-unswitch-guards -enable-store-refinement -pi-force-live-exit-outline -mergefunc-use-aliases -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = internal global i1 false
@g1 = linkonce_odr global i128 2

define linkonce i128 @f0(ptr %a0, i128 %a1, i1 %a.3) {
entry:
  %m.4 = and i128 %a1, 1180591620717411303424
  %a.5 = icmp ne i128 %m.4, 0
  %v.6 = sext i1 %a.5 to i128
  %v.7 = select i1 %a.3, i128 %v.6, i128 -170141183460469231731687303715884105728
  %a.1 = icmp sge i128 %v.7, -282910957185532372151808564026880565
  %b.2 = zext i1 %a.1 to i128
  %v.8 = and i128 %b.2, %v.7
  ret i128 %v.8
}

define available_externally void @f1() {
entry:
  %v.3 = load i128, ptr @g0, !range !{i128 -4, i128 100}
  %m.1 = and i128 %v.3, 2
  %a.2 = icmp ne i128 %m.1, 0
  %v.4 = sext i1 %a.2 to i128
  %v.5 = getelementptr i128, ptr @g1, i64 1
  store i128 %v.4, ptr %v.5, !tbaa !{!{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %a.10 = icmp uge i128 %v.4, 2
  %b.11 = zext i1 %a.10 to i128
  %v.12 = ashr exact i128 %b.11, %v.4
  %a.8 = icmp ne i128 %v.12, -8
  %b.9 = sext i1 %a.8 to i128
  %v.13 = and i128 %b.9, %v.12
  %m.6 = and i128 %v.13, 5192296858534827628530496329220096
  %a.7 = icmp ne i128 %m.6, 0
  %v.14 = zext i1 %a.7 to i128
  store i128 %v.14, ptr %v.5, !noalias !{!{!"scope a", !{!"domain"}}}
  ret void
}

define weak void @f2(ptr %a0, ptr %a1, x86_fp80 %a2, i128 %a3, i128 %a.8, ptr %a.13, ptr %a.27, ptr %a.28) {
entry:
  %v.1 = add i128 %a3, -128
  %v.2 = icmp slt i128 %v.1, 0
  %m.5 = and i128 18446744073709551616, %a3
  %a.6 = icmp eq i128 %m.5, 0
  %v.7 = zext i1 %a.6 to i128
  %v.9 = and i128 %a.8, %v.7
  %p.3 = icmp eq i128 %v.7, %v.9
  %q.4 = icmp slt i128 %v.7, %v.9
  %v.10 = and i1 %q.4, %p.3
  %v.11 = icmp slt i1 %v.10, false
  %v.12 = icmp sle i1 %v.2, %v.11
  store i1 %v.12, ptr %a.13
  %m.14 = and i128 %a3, 33554432
  %a.15 = icmp eq i128 %m.14, 0
  %v.16 = sext i1 %a.15 to i128
  %m.20 = and i128 %a3, 256
  %a.21 = icmp ne i128 %m.20, 0
  %v.22 = zext i1 %a.21 to i128
  %a.17 = add i128 4, %v.22
  %p.18 = icmp ult i128 %a.17, 4194303
  %q.19 = icmp ne i128 %v.22, %v.16
  %v.23 = select i1 %p.18, i1 %q.19, i1 false, !prof !{!"branch_weights", i32 10, i32 1}
  %a.24 = lshr exact i128 -1, %v.16
  %v.25 = icmp eq i128 %a.24, %v.16
  %v.26 = call i128 @f0(ptr %a0, i128 %v.16, i1 %v.25)
  call void @f1()
  store i1 %v.23, ptr %a.27, !noalias !{!{!"scope b", !{!"domain"}}}
  store i128 %v.26, ptr %a.28, !alias.scope !{!{!"scope b", !{!"domain"}}}
  ret void
}
