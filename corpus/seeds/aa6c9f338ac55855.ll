; RUN: opt -passes='function(loop-mssa(lnicm),separate-const-offset-from-gep,fix-irreducible,instcombine<max-iterations=8;no-verify-fixpoint>,instsimplify)' -verify-memoryssa -verify-scev -verify-analysis-invalidation -verify-loop-lcssa -verify-assumption-cache -licm-control-flow-hoisting -licm-mssa-optimization-cap=0 -enable-knowledge-retention -enable-double-float-shrink -S %s

target triple = "x86_64-unknown-linux-gnu"

define ptr @f0(ptr noalias readnone nofree %a0, i32 %a.7, ptr noalias writeonly %a.8, ptr addrspace(1) align 16 noalias nocapture writeonly nofree %a.15, ptr %a.17, bfloat nofpclass(nan inf) %a.18, ptr nonnull align 16 %a.20, ptr addrspace(1) nonnull nocapture writeonly nofree %a.40, ptr %a.44, <2 x ptr> %a.47, <4 x i1> %a.53) "no-jump-tables"="true" {
entry:
  %e.3 = getelementptr inbounds i8, ptr %a0, i32 7
  %p.4 = getelementptr inbounds i8, ptr %a0, i32 %a.7
  %f.5 = icmp ult ptr %e.3, %a0
  br i1 %f.5, label %a.1, label %join.2

a.1:
  %c.6 = icmp ult ptr %p.4, %e.3
  store i1 %c.6, ptr %a.8
  br label %join.2

join.2:
  %a.13 = addrspacecast ptr addrspace(1) %a.15 to ptr
  %b.14 = getelementptr i32, ptr %a.13, i32 1
  %v.16 = load i32, ptr %b.14
  %i.9 = mul nsw i32 %v.16, 1
  %j.10 = mul nsw i32 %v.16, 1
  %a.11 = getelementptr inbounds bfloat, ptr %a.17, i32 %i.9
  %b.12 = getelementptr inbounds bfloat, ptr %a.17, i32 %j.10
  store bfloat %a.18, ptr %a.11
  %v.19 = load bfloat, ptr %b.12
  store bfloat %v.19, ptr %a.20
  %f.24 = icmp eq ptr %a.17, %a.17
  br i1 %f.24, label %a.21, label %b.22

a.21:
  call void @ext.touch(ptr %a.17)
  br label %join.23

b.22:
  %v.25 = load i65, ptr %a.17
  %v.27 = getelementptr i65, ptr %a0, i64 1
  store i65 %v.25, ptr %v.27
  br label %join.23

join.23:
  %c.26 = icmp eq ptr %a.17, null
  %v.28 = load i1, ptr %a0
  %a.29 = addrspacecast ptr addrspace(1) %a.15 to ptr
  %b.30 = getelementptr i1, ptr %a.29, i32 4
  store i1 %c.26, ptr %a.29
  %v.31 = load i1, ptr %b.30
  %v.32 = select i1 %v.28, i1 %v.31, i1 false
  %a.38 = addrspacecast ptr addrspace(1) %a.40 to ptr
  %b.39 = getelementptr bfloat, ptr %a.38, i32 %a.7
  store bfloat %v.19, ptr %a.38
  %v.41 = load bfloat, ptr %b.39
  %f.35 = fcmp nsz contract afn une bfloat %v.41, 0xR0000
  br i1 %f.35, label %a.33, label %join.34

a.33:
  %v.36 = call bfloat @llvm.fabs.bf16(bfloat %v.41)
  %c.37 = fcmp ugt bfloat %v.41, 0xR4000
  store bfloat %v.36, ptr %a0
  store i1 %c.37, ptr %p.4
  br label %join.34

join.34:
  %a.42 = ptrtoint ptr %a.17 to i65
  %v.43 = urem i65 %a.42, 2
  %v.45 = getelementptr i65, ptr %a.44, i64 4
  store i65 %v.43, ptr %v.45
  %a.48 = getelementptr i65, ptr %a.44, i32 %a.7
  %b.49 = getelementptr i8, ptr %a.44, i32 %a.7
  %p.50 = ptrtoint ptr %a.48 to i32
  %q.51 = ptrtoint ptr %a.44 to i32
  %v.52 = sub i32 %p.50, %q.51
  %a.46 = getelementptr i65, <2 x ptr> %a.47, i32 %v.52
  %v.54 = extractelement <4 x i1> %a.53, i32 0
  %v.55 = select i1 %v.54, <2 x ptr> %a.46, <2 x ptr> %a.47
  store <2 x ptr> %v.55, ptr %a0
  %v.56 = getelementptr i8, ptr %a.44, i64 1
  store i1 %v.32, ptr %v.56
  ret ptr %a.20
}

declare void @ext.touch(ptr) memory(argmem: write) nounwind willreturn nofree nosync

declare bfloat @llvm.fabs.bf16(bfloat)
