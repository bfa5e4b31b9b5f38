; RUN: opt -passes='function(lcssa),internalize<preserve-gv=GV;preserve-gv=GV>,function(simplifycfg<hoist-common-insts>,instcombine<no-verify-fixpoint>),hotcoldsplit,loop-extract<single>,globalsplit,function(lower-matrix-intrinsics<minimal;minimal;minimal>),iroutliner,recompute-globalsaa,function(pgo-memop-opt,newgvn,pgo-memop-opt)' -verify-predicateinfo -enable-store-refinement -sink-common-insts -enable-knowledge-retention -matrix-allow-contract -force-fuse-matrix -attributor-allow-deep-wrappers -attributor-allow-shallow-wrappers -S %s

target triple = "riscv64-unknown-linux-gnu"

@local = thread_local global i32 zeroinitializer

define double @f0(ptr %a0, i32 %a.6, ptr addrspace(1) %a.8, <4 x ptr> %a.11, ptr %a.13, ptr %a.21, i1 %a.25, ptr %a.30, ptr %a.35, ptr addrspace(5) %a.43, <4 x float> %a.53, ptr %a.56) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %i.2 = shl nsw i32 %a.6, 1
  %j.3 = mul nsw i32 %a.6, 5
  %a.4 = getelementptr inbounds i32, ptr %a0, i32 %i.2
  %b.5 = getelementptr inbounds i32, ptr %a0, i32 %j.3
  %a.7 = getelementptr nuw i32, ptr addrspace(1) %a.8, i32 2
  %v.9 = load i32, ptr addrspace(1) %a.7
  store i32 %v.9, ptr %a.4
  %v.10 = load i32, ptr %b.5
  %i.1 = shl nsw i32 %v.10, %v.10
  %v.12 = getelementptr nuw i32, <4 x ptr> %a.11, i32 %i.1
  store <4 x ptr> %v.12, ptr %a.13
  %i.16 = add i32 %v.10, %v.10
  %v.17 = getelementptr i32, ptr %a0, i32 %i.16
  %v.18 = load ptr, ptr %v.17
  %a.14 = addrspacecast ptr %v.18 to ptr addrspace(1)
  %v.19 = or i32 %v.10, %v.10
  %b.15 = getelementptr i32, ptr addrspace(1) %a.14, i32 %v.19
  %v.20 = addrspacecast ptr addrspace(1) %b.15 to ptr
  store ptr %v.20, ptr %a.21
  %v.22 = call ptr @llvm.ptrmask.p0.i64(ptr %a.13, i64 131071)
  %v.23 = getelementptr inbounds nuw ptr, ptr %a.13, i64 5
  store ptr %v.22, ptr %v.23
  %v.26 = select i1 %a.25, ptr addrspace(1) %a.8, ptr addrspace(1) null
  %a.24 = getelementptr inbounds nuw ptr, ptr addrspace(1) %v.26, i32 %v.10
  %v.27 = call ptr @llvm.threadlocal.address.p0(ptr @local)
  store ptr %v.27, ptr addrspace(1) %v.26
  %v.28 = load ptr, ptr addrspace(1) %a.24
  %v.29 = insertvalue <{ i32, float, i32, <4 x i32> }> poison, i32 %i.1, 0
  store <{ i32, float, i32, <4 x i32> }> %v.29, ptr %a.30
  %a.31 = addrspacecast ptr addrspace(1) %a.8 to ptr
  %b.32 = getelementptr ptr, ptr %a.31, i32 6
  %v.33 = load ptr, ptr %b.32
  %v.34 = load <4 x i32>, ptr %v.33
  store <4 x i32> %v.34, ptr %a.35
  %a.36 = ptrtoint ptr @local to i32
  %v.37 = or i32 65536, %a.36
  %v.38 = xor i32 %v.37, -1
  %v.39 = sub nsw i32 0, %v.38
  %v.40 = load i32, ptr %v.28
  store i32 %v.40, ptr %a.13
  %a.41 = addrspacecast ptr addrspace(5) %a.43 to ptr
  %b.42 = getelementptr nuw <4 x float>, ptr %a.41, i32 4
  %a.48 = getelementptr i32, ptr %a.13, i32 %v.39
  %b.49 = getelementptr i8, ptr %a.13, i32 65536
  %p.50 = ptrtoint ptr %a.48 to i32
  %q.51 = ptrtoint ptr %b.49 to i32
  %v.52 = sub i32 %p.50, %q.51
  %i.44 = shl nsw i32 %v.52, 1
  %j.45 = mul nsw i32 %v.52, 8
  %a.46 = getelementptr inbounds <4 x float>, ptr %a.13, i32 %i.44
  %b.47 = getelementptr inbounds <4 x float>, ptr %a.13, i32 %j.45
  store <4 x float> %a.53, ptr %a.46
  %v.54 = load <4 x float>, ptr %b.47
  store <4 x float> %v.54, ptr %a.41
  %v.55 = load <4 x float>, ptr %b.42
  store <4 x float> %v.55, ptr %a.56
  %i.57 = mul nsw i32 %v.39, 1
  %j.58 = mul nsw i32 %v.39, 6
  %a.59 = getelementptr inbounds double, ptr @local, i32 %i.57
  %b.60 = getelementptr inbounds double, ptr @local, i32 %j.58
  %v.61 = load double, ptr %a.13
  store double %v.61, ptr %a.59
  %v.62 = load double, ptr %b.60
  ret double %v.62
}

declare ptr @llvm.ptrmask.p0.i64(ptr, i64)

declare ptr @llvm.threadlocal.address.p0(ptr)
