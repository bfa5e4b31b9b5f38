; RUN: opt -passes='debugify,cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify,move-auto-init,sroa<modify-cfg>,instsimplify,interleaved-access)),debugify,partial-inliner,function(loop-unroll<upperbound>),function(loop-mssa(loop-deletion)),mergefunc,elim-avail-extern,function(newgvn,alignment-from-assumptions),ipsccp<func-spec>,function(loop(loop-deletion)),mergefunc,strip-debug-declare,function(loop(simple-loop-unswitch<nontrivial;nontrivial>),irce,typepromotion,loop-unroll<profile-peeling;O2;full-unroll-max=4>),thinlto-pre-link<O3>' -unroll-runtime -unroll-count=2 -enable-nontrivial-unswitch -unswitch-threshold=500 -simple-loop-unswitch-guards -enable-store-refinement -pi-force-live-exit-outline -mergefunc-use-aliases -S %s

target triple = "hexagon-unknown-linux-musl"
$group = comdat nodeduplicate

define i32 @f0(i64 %a0, ptr noalias readnone %a1, i64 %a.3, i64 %a.4, i128 %a.8, ptr readonly %a.12, ptr noundef noalias writeonly %a.13, ptr nonnull dereferenceable(1024) %a.19, ptr nonnull nocapture %a.32) willreturn nofree noinline {
entry:
  %c.2 = icmp eq i64 %a0, %a.3
  %v.5 = select i1 %c.2, i64 %a.3, i64 %a.4
  %c.1 = icmp ne i64 %v.5, -1
  %v.6 = sub i64 0, %v.5
  %a.7 = mul nuw i128 %a.8, %a.8
  %v.9 = trunc nuw nsw i128 %a.7 to i64
  %v.10 = select i1 %c.1, i64 %v.6, i64 %v.9
  %v.11 = call i64 @llvm.abs.i64(i64 %v.10, i1 false)
  store i64 %v.11, ptr %a.12
  %v.14 = getelementptr double, ptr %a.13, i32 1
  %v.15 = load double, ptr %a.13
  %v.16 = load double, ptr %v.14
  %v.17 = call double @llvm.fmuladd.f64(double 255.0, double %v.15, double %v.16)
  %v.18 = call double @llvm.fmuladd.f64(double 1.0, double %v.16, double %v.16)
  %v.20 = getelementptr i1, ptr %a.19, i32 1
  %v.21 = load i1, ptr %a.19
  %v.22 = load i1, ptr %v.20
  %v.23 = select i1 %v.21, double -0.5, double 0x7FF8000000000000
  %v.24 = select i1 %v.22, double 0.5, double 0x7FF0000000000000
  %v.25 = call double @llvm.fmuladd.f64(double %v.17, double %v.24, double 0xFFF0000000000000)
  %v.26 = call double @llvm.fmuladd.f64(double %v.18, double %v.23, double 1.5)
  %v.27 = fneg double %v.25
  %v.28 = fneg double %v.26
  %v.29 = getelementptr double, ptr %a.19, i32 2
  %v.30 = getelementptr nuw double, ptr %v.29, i32 1
  store double %v.27, ptr %v.29
  store double %v.28, ptr %v.30
  %v.31 = getelementptr nuw double, ptr %v.14, i32 1
  store double %v.23, ptr %v.14
  store double %v.24, ptr %v.31
  %v.33 = load i32, ptr %a.32
  ret i32 %v.33
}

declare i64 @llvm.abs.i64(i64, i1)

declare double @llvm.fmuladd.f64(double, double, double)
