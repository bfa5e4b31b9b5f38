; RUN: opt -passes='debugify,partial-inliner,function(loop-unroll<upperbound>,loop-mssa(loop-deletion)),mergefunc,elim-avail-extern,function(newgvn,alignment-from-assumptions),ipsccp<func-spec>,function(loop(loop-deletion)),mergefunc,strip-debug-declare,function(loop-mssa(simple-loop-unswitch),irce,typepromotion,loop-unroll<profile-peeling;O2;full-unroll-max=4>),thinlto-pre-link<O3>' -irce-skip-profitability-checks -funcspec-for-literal-constant -force-specialization -pi-force-live-exit-outline -mergefunc-use-aliases -S %s

target triple = "aarch64-apple-macosx14.0.0"

@alias = weak alias i8, ptr @f0

define range(i64 -4, 8) i64 @f0(double %a0, double nofpclass(nan) %a1, i64 %a2, ptr nocapture nofree %a.1) nounwind cold convergent "denormal-fp-math"="positive-zero,ieee" "no-jump-tables"="true" "target-features"="+neon" {
entry:
  %v.2 = lshr i64 %a2, 63
  %v.3 = call i64 %a.1(i64 %v.2)
  ret i64 %v.3
}

define i64 @f1(i64 %a0, ptr nonnull noundef dereferenceable(16) %a1, i1 %a.5, double noundef nofpclass(zero) %a.7, ptr align 16 %a.9) willreturn returns_twice "target-features"="+neon" {
entry:
  %p.1 = getelementptr i64, ptr %a1, i64 4
  %v.2 = load i64, ptr %p.1
  store i64 %v.2, ptr %p.1
  br i1 %a.5, label %out.3, label %on.4

out.3:
  %v.6 = call range(i64 -4, 8) i64 %a1(i64 %v.2) memory(argmem: read) nofree
  ret i64 %v.6

on.4:
  %v.8 = fadd double %a.7, %a.7
  %v.10 = tail call i64 @f0(double %v.8, double %v.8, i64 %v.2, ptr %a.9)
  %v.11 = lshr i64 %v.10, 3
  ret i64 %v.11
}

define range(i64 -4, 8) i64 @twin(double %a0, double nofpclass(nan) %a1, i64 %a2, ptr nocapture nofree %a.1) nounwind cold convergent "denormal-fp-math"="positive-zero,ieee" "no-jump-tables"="true" "target-features"="+neon" {
entry:
  %v.2 = lshr i64 %a2, 63
  %v.3 = call i64 %a.1(i64 %v.2)
  ret i64 %v.3
}
