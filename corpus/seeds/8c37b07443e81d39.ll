; RUN: opt -passes='debugify,cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify,move-auto-init,sroa<modify-cfg>,instsimplify,interleaved-access)),debugify,partial-inliner,function(loop-unroll<upperbound>),function(loop-mssa(loop-deletion)),mergefunc,elim-avail-extern,function(newgvn,alignment-from-assumptions),ipsccp<func-spec>,function(loop(loop-deletion)),mergefunc,strip-debug-declare,function(loop(simple-loop-unswitch<nontrivial;nontrivial>),irce,typepromotion,loop-unroll<profile-peeling;O2;full-unroll-max=4>),thinlto-pre-link<O3>' -unroll-runtime -unroll-count=2 -enable-nontrivial-unswitch -unswitch-threshold=500 -simple-loop-unswitch-guards -enable-store-refinement -pi-force-live-exit-outline -mergefunc-use-aliases -S %s

target triple = "x86_64-unknown-linux-gnu"
$group = comdat any

@llvm.compiler.used = appending global [1 x ptr] [ptr @f0], section "llvm.metadata"

define internal i128 @f0(i128 %a0, i1 %a1, ptr %a2) comdat($group) {
entry:
  %v.1 = getelementptr i128, ptr %a2, i64 1
  %v.2 = load i128, ptr %v.1, !noalias !{!{!"scope b", !{!"domain"}}}
  ret i128 %v.2
}

define x86_fp80 @f1(x86_fp80 %a0, i128 %a1, i128 %a2, i128 %a.15, ptr %a.17, x86_fp80 %a.19) comdat($group) {
entry:
  %v.1 = alloca ptr
  %v.2 = getelementptr nuw i8, ptr %v.1, i64 5
  call void asm sideeffect "", "*m"(ptr elementtype(double) %v.2)
  %a.3 = add nuw nsw i128 %a2, 0
  %b.4 = mul nsw i128 %a.3, 170141183460469231731687303715884105727
  %v.5 = icmp eq i128 %b.4, -1
  store i1 %v.5, ptr %v.1, !alias.scope !{!{!"scope a", !{!"domain"}}}
  %p.8 = icmp eq i128 %a2, -1
  %q.9 = icmp eq i128 %a1, -1
  %v.10 = select i1 %p.8, i1 %q.9, i1 false, !prof !{!"branch_weights", i32 2000, i32 1000}
  %a.6 = shl i1 %v.10, false
  %b.7 = ashr i1 %a.6, false
  %v.11 = icmp eq i1 %b.7, %v.10
  %v.12 = getelementptr i8, ptr %v.1, i64 4
  store i1 %v.11, ptr %v.12, !tbaa !{!{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %a.13 = icmp ugt i128 %a.15, 170141183460469231731687303715884105727
  %b.14 = sext i1 %a.13 to i128
  %v.16 = sub i128 %b.14, %a.15
  %v.18 = getelementptr nuw i128, ptr %a.17, i64 1
  store i128 %v.16, ptr %v.18, !nontemporal !{i32 1}
  ret x86_fp80 %a.19
}

define i128 @f2(ptr %a0, ptr %a1, double %a2, i128 %a.6, ptr %a.28) {
entry:
  %top.1 = call ptr @llvm.stacksave.p0()
  %p.2 = alloca inalloca x86_fp80, i32 1
  %v.3 = fmul nnan nsz contract afn double %a2, %a2
  %v.4 = fpext double %v.3 to x86_fp80
  %v.5 = fneg fast x86_fp80 %v.4
  store x86_fp80 %v.5, ptr %p.2, !nontemporal !{i32 1}
  call void @ext.touch(ptr inalloca(x86_fp80) %p.2)
  call void @llvm.stackrestore.p0(ptr %top.1)
  %a.7 = trunc i128 %a.6 to i32
  %v.15 = getelementptr nuw i8, ptr %a0, i64 2
  %v.16 = load i128, ptr %v.15, !range !{i128 0, i128 100}
  %v.17 = call i128 @llvm.umin.i128(i128 %v.16, i128 1)
  %b.8 = trunc nsw i128 %v.17 to i32
  %p.9 = icmp ne i32 %a.7, %b.8
  %h.10 = lshr i128 %a.6, 32
  %g.11 = lshr i128 %v.17, 32
  %c.12 = trunc i128 %h.10 to i32
  %d.13 = trunc i128 %g.11 to i32
  %q.14 = icmp ne i32 %c.12, %d.13
  %v.18 = select i1 %p.9, i1 %q.14, i1 false
  %v.19 = call i128 @f0(i128 %a.6, i1 %v.18, ptr %a1)
  %v.20 = call fast x86_fp80 @f1(x86_fp80 %v.5, i128 %v.19, i128 -170141183460469231731687303715884105728, i128 -170141183460469231731687303715884105728, ptr %a1, x86_fp80 %v.5)
  %a.23 = icmp slt i128 %a.6, 0
  %b.24 = zext i1 %a.23 to i128
  %v.25 = shl i128 %b.24, %a.6
  %v.26 = sub nuw i128 0, %v.25
  %m.21 = and i128 %v.26, 10141204801825835211973625643008
  %a.22 = icmp eq i128 %m.21, 0
  %v.27 = sext i1 %a.22 to i128
  store x86_fp80 %v.20, ptr %a.28, !alias.scope !{!{!"scope b", !{!"domain"}}}
  ret i128 %v.27
}

declare ptr @llvm.stacksave.p0()

declare void @ext.touch(ptr) willreturn

declare void @llvm.stackrestore.p0(ptr)

declare i128 @llvm.umin.i128(i128, i128)
