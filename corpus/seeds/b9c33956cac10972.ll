; RUN: opt -passes='function(slp-vectorizer,loop-mssa(licm<allowspeculation;allowspeculation;allowspeculation;allowspeculation>)),ipsccp<func-spec>,globalopt,function(dse),function(instcombine<use-loop-info;max-iterations=4;no-verify-fixpoint>),inferattrs,function(simplifycfg<switch-to-lookup;sink-common-insts>),cgscc(function(make-guards-explicit,jump-table-to-switch,loop-mssa(licm<allowspeculation;allowspeculation>)),function-attrs,function(tailcallelim),argpromotion),attributor-light,cgscc(devirt<2>(function(chr,instcombine<no-verify-fixpoint>)))' -verify-memoryssa -verify-dom-info -verify-loop-info -licm-mssa-optimization-cap=0 -enable-double-float-shrink -enable-knowledge-retention -force-specialization -funcspec-on-address -attributor-allow-deep-wrappers -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = externally_initialized constant i32 0, align 1

define ptr @f0(i16 %a0, float %a1, i16 %a2, i64 range(i64 0, 100) %a.8, i8 %a.20, [3 x float] %a.25) nofree minsize mustprogress "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %slot.1 = alloca i16
  %slot.4 = alloca [16 x i8]
  %slot.6 = alloca [16 x i8]
  %slot.11 = alloca i16
  %slot.15 = alloca [16 x i8]
  %slot.18 = alloca float
  %slot.24 = alloca [3 x float]
  store i16 %a2, ptr %slot.1
  %part.2 = getelementptr inbounds nuw i8, ptr %slot.1, i64 2
  %v.3 = load i16, ptr %slot.1, align 4
  %part.5 = getelementptr nuw i8, ptr %slot.4, i64 2
  call void @llvm.memmove.p0.p0.i64(ptr %part.5, ptr %part.5, i64 2, i1 false)
  call void @llvm.memmove.p0.p0.i64(ptr %slot.6, ptr @g0, i64 16, i1 false)
  %part.7 = getelementptr i8, ptr %slot.6, i64 %a.8
  %v.9 = load float, ptr %part.7, align 64
  store float %v.9, ptr %part.5, align 16
  %v.10 = load i16, ptr %slot.4, align 64
  %top.12 = call ptr @llvm.stacksave.p0()
  %slot.13 = alloca i16, i64 3
  store i16 %v.10, ptr %slot.13
  call void @llvm.lifetime.start.p0(i64 -1, ptr %slot.15)
  store i16 %a0, ptr %slot.15, align 2
  %v.17 = sub nsw i16 %v.3, 32767
  %part.19 = getelementptr nuw i8, ptr %slot.18, i64 %a.8
  call void @llvm.memset.p0.i64(ptr %slot.18, i8 %a.20, i64 %a.8, i1 false)
  store i16 %v.17, ptr %part.19, align 16
  %v.21 = load ptr, ptr %slot.18, align 16
  %v.16 = load i16, ptr %slot.15, align 4
  call void @llvm.lifetime.end.p0(i64 -1, ptr %slot.15)
  %v.22 = freeze i16 %v.16
  %v.14 = load i16, ptr %slot.13, align 16
  call void @llvm.stackrestore.p0(ptr %top.12)
  %v.23 = freeze i16 %v.14
  store i16 %v.23, ptr %slot.11, align 2
  store [3 x float] %a.25, ptr %slot.24, align 2
  store i16 -1, ptr %part.2, align 64
  %v.26 = load [3 x float], ptr %slot.24, align 16
  %v.27 = load i16, ptr %slot.11, align 64
  store i16 %v.27, ptr %slot.1, align 1
  ret ptr %slot.1
}

declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)

declare ptr @llvm.stacksave.p0()

declare void @llvm.lifetime.start.p0(i64, ptr)

declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)

declare void @llvm.lifetime.end.p0(i64, ptr)

declare void @llvm.stackrestore.p0(ptr)
