; RUN: opt -passes='function(loop-mssa(lnicm),separate-const-offset-from-gep,fix-irreducible,instcombine<max-iterations=8;no-verify-fixpoint>,instsimplify)' -verify-memoryssa -verify-scev -verify-analysis-invalidation -verify-loop-lcssa -verify-assumption-cache -licm-control-flow-hoisting -licm-mssa-optimization-cap=0 -enable-knowledge-retention -enable-double-float-shrink -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = global bfloat 0xR4120

define bfloat @f0(ptr nonnull dereferenceable_or_null(4) %a0, ptr %a1, i65 noundef %a2, i65 %a3, ptr addrspace(1) nofree %a.3, i32 %a.8, ptr addrspace(1) %a.9, i1 noundef %a.15, ptr %a.24, ptr %a.28, ptr addrspace(5) %a.36, i8 %a.42) nounwind willreturn nosync noinline returns_twice {
entry:
  %a.1 = addrspacecast ptr addrspace(1) %a.3 to ptr
  %i.4 = mul nsw i32 %a.8, 1
  %j.5 = mul nsw i32 %a.8, 4
  %a.6 = getelementptr inbounds ptr addrspace(1), ptr %a0, i32 %i.4
  %b.7 = getelementptr inbounds ptr addrspace(1), ptr %a0, i32 %j.5
  store ptr addrspace(1) %a.9, ptr %a.6
  %v.10 = load ptr addrspace(1), ptr %b.7
  %b.2 = addrspacecast ptr addrspace(1) %v.10 to ptr
  %i.11 = shl nsw i32 %a.8, 1
  %j.12 = shl nsw i32 %a.8, 2
  %a.13 = getelementptr inbounds i1, ptr %a0, i32 %i.11
  %b.14 = getelementptr inbounds i1, ptr %a0, i32 %j.12
  store i1 %a.15, ptr %a.13
  %v.16 = load i1, ptr %b.14
  %v.17 = select i1 %v.16, ptr %a.1, ptr null
  %a.20 = addrspacecast ptr %a1 to ptr addrspace(3)
  %b.21 = getelementptr i65, ptr addrspace(3) %a.20, i32 4
  %v.22 = addrspacecast ptr addrspace(3) %b.21 to ptr
  %a.18 = ptrtoint ptr %v.22 to i64
  %b.19 = mul i64 %a.18, 0
  %v.23 = inttoptr i64 %b.19 to ptr
  store ptr %v.23, ptr %a.24
  %v.26 = load ptr, ptr %v.17
  %a.25 = getelementptr i65, ptr %v.26, i32 1
  %v.27 = getelementptr i8, ptr %a.25, i32 0
  store ptr %v.27, ptr %a.28
  %a.35 = getelementptr i1, ptr addrspace(5) %a.36, i32 3
  %v.37 = load i1, ptr addrspace(5) %a.35
  %a.31 = sext i1 %v.37 to i65
  %f.32 = icmp ne i65 %a.31, 0
  br i1 %f.32, label %then.29, label %join.30

then.29:
  %v.33 = and i65 %a3, 3
  %c.34 = icmp ne i65 %v.33, -4
  br label %join.30

join.30:
  %i.38 = shl nsw i32 %a.8, 1
  %j.39 = mul nsw i32 %a.8, 6
  %a.40 = getelementptr inbounds i8, ptr %a1, i32 %i.38
  %b.41 = getelementptr inbounds i8, ptr %a1, i32 %j.39
  store i8 %a.42, ptr %a.40
  %v.43 = load i8, ptr %b.41
  store i8 %v.43, ptr %a0
  %v.44 = getelementptr { i8, [4 x i8], i8 }, ptr %v.17, i32 %a.8, i32 1, i32 2
  store ptr %v.44, ptr %v.27
  %a.47 = addrspacecast ptr addrspace(1) %a.9 to ptr
  %b.48 = getelementptr ptr addrspace(1), ptr %a.47, i32 %a.8
  store ptr addrspace(1) %a.9, ptr %a.47
  %v.49 = load ptr addrspace(1), ptr %b.48
  %a.45 = addrspacecast ptr addrspace(1) %v.49 to ptr
  %i.50 = shl nsw i32 %a.8, 1
  %j.51 = mul nsw i32 1, %a.8
  %a.52 = getelementptr inbounds i32, ptr %a1, i32 %i.50
  %b.53 = getelementptr inbounds i32, ptr %a1, i32 %j.51
  store i32 %a.8, ptr %a.52
  %v.54 = load i32, ptr %b.53
  %b.46 = getelementptr i8, ptr %a.45, i32 %v.54
  store i8 %a.42, ptr %a.45
  %v.55 = load i8, ptr %b.46
  store i8 %v.55, ptr %a0
  %v.56 = getelementptr i8, ptr @g0, i64 4
  %v.57 = load bfloat, ptr %v.56
  ret bfloat %v.57
}
