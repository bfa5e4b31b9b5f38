; RUN: opt -passes='function(instsimplify),mergefunc,function(break-crit-edges,reassociate,instsimplify,inject-tli-mappings),inferattrs,function(aggressive-instcombine),function(aggressive-instcombine,loop(guard-widening),aggressive-instcombine,libcalls-shrinkwrap,instsimplify,instcombine<max-iterations=8;max-iterations=1;no-verify-fixpoint>)' -mergefunc-use-aliases -attributor-enable-call-site-specific-deduction -attributor-manifest-internal -S %s

target triple = "aarch64-unknown-linux-gnu"

@g0 = internal unnamed_addr global { i16, i16, i8, i16 } zeroinitializer

define void @f0(i32 %a.13, ptr %a.16, ptr %a.21) "target-features"="+neon" {
entry:
  %v.1 = call i8 @llvm.lround.i8.f64(double 0x7FF8000000000000)
  %a.2 = call fast double @pow(double 0x3FB999999999999A, double -4.0)
  %r.3 = notail call fast double @sqrt(double %a.2)
  %r.5 = call { double, i32 } @llvm.frexp.f64.i32(double 0x3800000000000000)
  %v.6 = extractvalue { double, i32 } %r.5, 0
  %r.4 = call nnan ninf double @ldexp(double %v.6, i32 1)
  %v.7 = call fast double @pow(double 2.0, double %r.3)
  call void @ext.effect()
  %v.11 = freeze double %r.4
  %a.8 = fmul nnan ninf double %v.11, %v.7
  %o.9 = fsub nnan ninf double 1.0, %v.7
  %a.12 = call nnan ninf double @llvm.powi.f64.i32(double %o.9, i32 %a.13)
  %v.14 = fmul nnan ninf double %o.9, %a.12
  %b.10 = fmul nnan ninf double %o.9, %v.14
  %v.15 = fadd nnan ninf double %a.8, %b.10
  %v.17 = getelementptr inbounds nuw double, ptr %a.16, i64 4
  store double %v.15, ptr %v.17, align 8
  %v.19 = call double @llvm.pow.f64(double 0x7FF0000000000000, double %v.6)
  %r.18 = call { double, i32 } @llvm.frexp.f64.i32(double %v.19)
  %v.20 = extractvalue { double, i32 } %r.18, 0
  store double %v.20, ptr %a.21
  %i.24 = fptoui double %r.3 to i8
  %v.25 = uitofp i8 %i.24 to double
  %a.22 = fneg ninf arcp contract afn double %v.25
  %r.23 = notail call fast double @round(double %a.22)
  %v.26 = getelementptr inbounds nuw i8, ptr @g0, i64 4
  store i8 %v.1, ptr %v.26, align 64
  store double %r.23, ptr %v.26
  ret void
}

declare i8 @llvm.lround.i8.f64(double)

declare double @pow(double, double)

declare double @sqrt(double)

declare { double, i32 } @llvm.frexp.f64.i32(double)

declare double @ldexp(double, i32)

declare void @ext.effect() memory(write) nounwind willreturn nofree

declare double @llvm.powi.f64.i32(double, i32)

declare double @llvm.pow.f64(double, double)

declare double @round(double)
