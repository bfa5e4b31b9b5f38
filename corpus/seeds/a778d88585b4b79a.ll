; RUN: opt -passes='function(loop-mssa(licm<allowspeculation;allowspeculation>)),function(lcssa,alignment-from-assumptions,make-guards-explicit,constraint-elimination,interleaved-load-combine,gvn<no-load-pre;pre>),attributor-light,function(libcalls-shrinkwrap,nary-reassociate,loop-mssa(licm<allowspeculation>),instsimplify),cgscc(function-attrs)' -enable-knowledge-retention -attributor-enable-call-site-specific-deduction -attributor-annotate-decl-cs -attributor-allow-shallow-wrappers -S %s

target triple = "thumbv8.1m.main-none-eabihf"

define i16 @f0(i8 %a0, ptr addrspace(3) nonnull dereferenceable_or_null(16) %a.4, i32 noundef range(i32 -4, 100) %a.5, i16 noundef %a.6, ptr dereferenceable(1024) noalias nocapture %a.11, double noundef nofpclass(nzero) %a.14, ptr addrspace(1) dereferenceable_or_null(1024) %a.22, ptr %a.25, ptr addrspace(3) noundef %a.31, ptr noundef align 4 nofree %a.33, ptr nocapture writeonly %a.34, ptr nonnull noundef dereferenceable_or_null(1024) nocapture readonly %a.35) "target-features"="+mve.fp" {
entry:
  %a.2 = addrspacecast ptr addrspace(3) %a.4 to ptr
  %b.3 = getelementptr i16, ptr %a.2, i32 %a.5
  store i16 %a.6, ptr %a.2
  %v.7 = load i16, ptr %b.3
  %a.1 = uitofp i16 %v.7 to double
  %v.36 = fmul nnan ninf contract afn double %a.14, %a.14
  %v.8 = fptosi double %v.36 to i16
  %v.12 = load ptr addrspace(5), ptr %a.11
  %v.37 = uitofp i32 %a.5 to double
  %v.38 = getelementptr nuw double, ptr null, i32 5
  store double %v.37, ptr %v.38
  %a.39 = sext i32 %a.5 to i64
  %b.40 = sext i32 %a.5 to i64
  %c.41 = and i64 %a.39, %b.40
  %d.42 = sub i64 %c.41, %a.39
  %v.43 = trunc nuw i64 %d.42 to i32
  store i32 %v.43, ptr %a.2
  %a.9 = addrspacecast ptr addrspace(5) %v.12 to ptr
  %b.10 = addrspacecast ptr addrspace(5) %v.12 to ptr
  %a.13 = fneg double %a.14
  %v.15 = fcmp ogt double %a.13, %a.14
  %v.16 = select i1 %v.15, ptr %a.9, ptr %b.10
  %a.20 = addrspacecast ptr addrspace(1) %a.22 to ptr
  %b.21 = getelementptr nuw double, ptr %a.20, i32 8
  %v.23 = load volatile double, ptr %b.21
  %a.17 = call double @llvm.fabs.f64(double %v.23)
  %q.18 = fcmp uno double %a.17, 0x7FF0000000000000
  %p.19 = fcmp uno double %v.23, 0.0
  %v.24 = and i1 %p.19, %q.18
  store i1 %v.24, ptr %a.25
  %v.44 = call i32 @llvm.vscale.i32()
  %a.45 = mul i32 %v.44, 2
  %v.46 = add nuw i32 2147483647, %a.45
  %heap.26 = call nonnull noundef align 16 ptr @malloc(i32 range(i32 -4, 2) %v.46) willreturn
  %p.27 = getelementptr inbounds nuw i8, ptr %heap.26, i32 1
  %a.30 = getelementptr i1, ptr addrspace(3) %a.31, i32 0
  store i1 %v.24, ptr addrspace(3) %a.31
  %v.32 = load i1, ptr addrspace(3) %a.30
  %q.28 = select i1 %v.32, ptr %a.33, ptr %p.27
  %size.29 = call i32 @llvm.objectsize.i32.p0(ptr %q.28, i1 false, i1 true, i1 true)
  store i16 %v.8, ptr %a.34
  store ptr %v.16, ptr %a.35
  store i32 %size.29, ptr %a.33
  ret i16 %a.6
}

declare double @llvm.fabs.f64(double)

declare noalias ptr @malloc(i32) allockind("alloc,uninitialized") allocsize(0) "alloc-family"="malloc" memory(inaccessiblemem: readwrite) nounwind willreturn

declare i32 @llvm.objectsize.i32.p0(ptr, i1, i1, i1)

declare i32 @llvm.vscale.i32()
