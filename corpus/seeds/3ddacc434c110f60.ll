; RUN: opt -passes='function(slp-vectorizer,loop-mssa(licm<allowspeculation;allowspeculation;allowspeculation;allowspeculation>)),ipsccp<func-spec>,globalopt,function(dse,instcombine<use-loop-info;max-iterations=4;no-verify-fixpoint>),cgscc(attributor-cgscc),function(simplifycfg<switch-to-lookup;sink-common-insts>),cgscc(function(make-guards-explicit,jump-table-to-switch,loop-mssa(licm<allowspeculation;allowspeculation>))),cgscc(function-attrs),cgscc(function(tailcallelim),argpromotion),attributor-light,cgscc(devirt<2>(attributor-cgscc,function(chr,instcombine<no-verify-fixpoint>)))' -verify-memoryssa -verify-dom-info -verify-loop-info -licm-mssa-optimization-cap=0 -enable-double-float-shrink -enable-knowledge-retention -force-specialization -funcspec-on-address -attributor-allow-deep-wrappers -S %s

target triple = "amdgcn-amd-amdhsa"

@heap = internal global ptr null
@g1 = constant [8 x i8] [i8 74, i8 4, i8 6, i8 64, i8 73, i8 -3, i8 -1, i8 -74]

define <{ i8, i8 }> @f0(i8 range(i8 1, 2) %a0, ptr noundef align 4 noalias nofree %a1, float noundef nofpclass(ninf nnorm nsub nzero) %a2, i31 %a3, i64 %a.5, i8 %a.22, <2 x i31> %a.25, ptr dereferenceable_or_null(4) %a.46, i64 %a.48) cold {
entry:
  %heap.1 = call ptr @malloc(i64 5)
  store ptr %heap.1, ptr @heap
  %p.2 = load ptr, ptr @heap
  store i8 %a0, ptr %p.2
  %heap.3 = call ptr @malloc(i64 %a.5)
  store ptr %heap.3, ptr @heap
  %p.4 = load ptr, ptr @heap
  %v.6 = getelementptr ptr, ptr %a1, i64 0
  %v.7 = load ptr, ptr %v.6
  store ptr %v.7, ptr %p.4
  %m.14 = and i8 %a0, -128
  %a.15 = icmp ne i8 %m.14, 0
  %v.16 = zext i1 %a.15 to i8
  %m.12 = and i8 %v.16, 4
  %a.13 = icmp eq i8 %m.12, 0
  %v.17 = sext i1 %a.13 to i8
  %m.10 = and i8 %v.17, 1
  %p.52 = getelementptr i8, ptr %heap.3, i64 3
  %v.53 = load i8, ptr %p.52, align 2
  %a.11 = icmp eq i8 %v.53, 0
  %v.18 = sext i1 %a.11 to i8
  %a.8 = getelementptr inbounds [8 x i8], ptr @g1, i64 0, i8 %v.18
  %v.9 = load i8, ptr %a.8
  %v.19 = icmp ule i8 %v.9, 1
  store i1 %v.19, ptr %v.7
  %v.26 = extractelement <2 x i31> %a.25, i32 0
  %a.23 = zext i31 %v.26 to i64
  %v.27 = freeze i31 %a3
  %b.24 = sext i31 %v.27 to i64
  %v.28 = icmp slt i64 %a.23, -4294967296
  %a.31 = icmp ult i8 %a.22, %a.22
  %b.32 = zext i1 %a.31 to i8
  %v.33 = sub nuw nsw i8 %b.32, %a.22
  %m.29 = and i8 %v.33, 4
  %a.30 = icmp eq i8 %m.29, 0
  %v.34 = sext i1 %a.30 to i8
  %v.35 = select i1 %v.28, i8 %v.34, i8 1
  %a.20 = icmp ult i8 %a.22, %v.35
  %b.21 = zext i1 %a.20 to i8
  %v.36 = add i8 -128, %b.21
  %m.37 = and i8 %v.36, 32
  %a.38 = icmp ne i8 %m.37, 0
  %v.39 = zext i1 %a.38 to i8
  %v.40 = freeze i8 %v.39
  %v.41 = icmp eq i8 %v.40, 0
  store i1 %v.41, ptr %a1
  %a.42 = srem i31 27, %a3
  %b.43 = and i31 %a.42, 1
  %v.44 = icmp ne i31 %b.43, 0
  %v.45 = select i1 %v.44, i1 %v.19, i1 false
  store i1 %v.45, ptr %a.46
  %heap.47 = call nonnull noundef align 16 ptr @malloc(i64 %a.48) nofree noinline
  call void @llvm.memset.p0.i64(ptr %heap.47, i8 0, i64 %a.48, i1 false)
  %v.49 = getelementptr ptr, ptr %a1, i64 4
  store ptr %heap.47, ptr %v.49
  %v.50 = load i8, ptr %heap.3
  %v.51 = insertvalue <{ i8, i8 }> poison, i8 %v.50, 0
  ret <{ i8, i8 }> %v.51
}

declare noalias ptr @malloc(i64) allockind("alloc,uninitialized") allocsize(0) "alloc-family"="malloc" memory(inaccessiblemem: readwrite) nounwind willreturn

declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
