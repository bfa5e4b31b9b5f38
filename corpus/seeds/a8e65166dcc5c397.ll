; RUN: opt -passes='debugify,cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify)),cgscc(function(move-auto-init)),cgscc(function(sroa<modify-cfg>)),cgscc(function(instsimplify,interleaved-access)),debugify,partial-inliner,function(loop-unroll<upperbound>,loop-mssa(loop-deletion)),mergefunc,elim-avail-extern,function(newgvn,alignment-from-assumptions),ipsccp<func-spec>,function(loop(loop-deletion)),mergefunc,strip-debug-declare,function(loop-mssa(simple-loop-unswitch)),function(irce,typepromotion,loop-unroll<profile-peeling;O2;full-unroll-max=4>),thinlto-pre-link<O3>' -S %s

target triple = "x86_64-unknown-linux-gnu"
$group = comdat any

@g0 = internal global [4 x i128] [i128 170141183460469231731687303715884105727, i128 1, i128 31, i128 170141183460469231731687303715884105727]

define internal i128 @f0({ x86_fp80, i128, double } %a0, double %a1, i128 %a2, ptr %a3, ...) comdat($group) {
entry:
  %v.1 = getelementptr i8, ptr %a3, i64 7
  %v.2 = load i128, ptr %v.1, !noalias !{!{!"scope b", !{!"domain"}}}
  ret i128 %v.2
}

define weak_odr ptr @f1(i1 %a0, i128 %a.4, ptr %a.7, ptr %a.19, ptr %a.21) comdat($group) {
entry:
  %v.1 = notail call i128 @ext.get.i128()
  %v.2 = icmp eq i128 %v.1, -1
  %v.5 = shl i128 %a.4, %a.4
  %a.3 = call i128 @llvm.umin.i128(i128 %v.5, i128 52378073249289786278175405545500055180)
  %v.6 = icmp ne i128 %a.3, 1
  store i1 %v.6, ptr %a.7, !tbaa !{!{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %m.10 = and i128 %a.4, 10633823966279326983230456482242756608
  %a.11 = icmp eq i128 %m.10, 0
  %v.12 = zext i1 %a.11 to i128
  %v.13 = ashr i128 %v.12, 52378073249289786278175405545500055179
  %m.14 = and i128 %v.13, 576460752303423488
  %a.15 = icmp eq i128 %m.14, 0
  %v.16 = zext i1 %a.15 to i128
  %v.17 = sub i128 %v.13, %v.16
  %a.8 = lshr i128 %v.13, %v.17
  %b.9 = add i128 %a.8, 18446744073709551615
  %v.18 = icmp eq i128 %b.9, 18446744073709551615
  %v.20 = select i1 %v.18, ptr %a.7, ptr %a.19, !prof !{!"branch_weights", i32 1, i32 4294967295}
  store ptr %v.20, ptr %a.21, !noalias !{!{!"scope a", !{!"domain"}}}
  %a.22 = or i1 true, %v.2
  %b.23 = and i1 %v.2, false
  %v.24 = icmp ult i1 %a.22, %b.23
  %v.25 = select i1 %v.24, ptr null, ptr %a.21, !prof !{!"branch_weights", i32 1, i32 10}
  ret ptr %v.25
}

define x86_fp80 @f2(x86_fp80 %a0, i128 %a1, i1 %a2, i32 %a.11, { x86_fp80, i128, double } %a.20, double %a.21, ptr %a.29) comdat($group) {
entry:
  %v.12 = alloca i128
  br label %loop.1

loop.1:
  %iv.4 = phi i32 [ 0, %entry ], [ %next.9, %loop.1 ]
  %a.5 = sub nuw i32 %iv.4, %a.11
  %p.6 = icmp ule i32 %iv.4, %a.11
  %q.7 = icmp ule i32 %iv.4, %a.11
  %c.8 = and i1 %q.7, %p.6
  %v.13 = zext nneg i32 %iv.4 to i64
  %v.14 = getelementptr i1, ptr %v.12, i64 %v.13
  store i1 %c.8, ptr %v.14, !noalias !{!{!"scope a", !{!"domain"}}}
  %next.9 = add nuw i32 %iv.4, 8
  %more.10 = icmp ugt i32 %next.9, %a.11
  br i1 %more.10, label %loop.1, label %done.2

done.2:
  br label %exit.3

exit.3:
  %v.18 = select i1 %p.6, i128 256, i128 %a1
  %a.15 = call i128 @llvm.ctpop.i128(i128 %v.18)
  %p.16 = icmp sle i128 %a.15, 1
  %q.17 = icmp ne i128 %v.18, 0
  %v.19 = select i1 %p.16, i1 %q.17, i1 false, !prof !{!"branch_weights", i32 10, i32 100000}
  %v.22 = tail call i128 ({ x86_fp80, i128, double }, double, i128, ptr, ...) @f0({ x86_fp80, i128, double } %a.20, double %a.21, i128 1000, ptr @g0, i32 %a.5)
  %a.23 = and i1 %v.19, false
  %b.24 = ashr i1 %a.23, false
  %v.25 = icmp ugt i1 %b.24, false
  %v.26 = call ptr @f1(i1 %v.25, i128 %v.22, ptr @g0, ptr @g0, ptr %v.12)
  %v.27 = fptoui x86_fp80 %a0 to i128
  %v.28 = sitofp i128 %v.27 to x86_fp80
  store ptr %v.26, ptr %a.29, !tbaa !{!{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  ret x86_fp80 %v.28
}

declare i128 @ext.get.i128()

declare i128 @llvm.umin.i128(i128, i128)

declare i128 @llvm.ctpop.i128(i128)
