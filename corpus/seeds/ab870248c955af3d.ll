; RUN: opt -passes='function(instcombine<no-verify-fixpoint>,inject-tli-mappings),function(gvn<split-backedge-load-pre>,loop-sink),function(instcombine<no-verify-fixpoint>,reassociate),function(div-rem-pairs),strip-nondebug,function(constraint-elimination,instsimplify,instcombine<no-verify-fixpoint>),function(gvn<load-pre>),attributor-light,function(instcombine<no-use-loop-info;no-verify-fixpoint>)' -vector-library=sleefgnuabi -gvn-add-phi-translation -enable-split-backedge-in-load-pre -S %s

target triple = "x86_64-unknown-linux-gnu"

@local = thread_local global ptr zeroinitializer

define i32 @f0(i32 %a0, i32 %a1, ptr %a.5, i16 %a.10, ptr addrspace(1) %a.15, ptr %a.16, ptr addrspace(5) %a.26, ptr addrspace(3) %a.39) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %a.1 = urem i32 7, 49
  %b.2 = mul i32 4, %a1
  %v.3 = or i32 %a.1, %b.2
  call void @use.i32(i32 %v.3)
  %p.4 = getelementptr i32, ptr %a.5, <8 x i64> <i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1>
  %v.6 = call <8 x i32> @llvm.masked.gather.v8i32.v8p0(<8 x ptr> %p.4, i32 1, <8 x i1> <i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false>, <8 x i32> poison)
  %v.7 = load i32, ptr %a.5
  %m.8 = shl nsw i16 %a.10, 15
  %n.9 = shl nsw i16 -66, 15
  %v.11 = srem i16 %m.8, %n.9
  %a.13 = addrspacecast ptr addrspace(1) %a.15 to ptr
  %v.17 = load i32, ptr %a.16
  %b.14 = getelementptr ptr addrspace(1), ptr %a.13, i32 %v.17
  %v.18 = load ptr addrspace(1), ptr %b.14
  %a.12 = getelementptr nuw ptr, ptr addrspace(1) %v.18, i32 %a1
  store ptr %a.16, ptr addrspace(1) %v.18
  %v.19 = load ptr, ptr addrspace(1) %a.12
  %v.23 = call ptr @llvm.threadlocal.address.p0(ptr @local)
  %a.20 = ptrtoint ptr %v.23 to i64
  %a.24 = addrspacecast ptr addrspace(5) %a.26 to ptr
  %a.27 = getelementptr ptr addrspace(5), ptr addrspace(1) %a.15, i32 4
  store ptr addrspace(5) %a.26, ptr addrspace(1) %a.15, !noalias !{!{!"scope a", !{!"domain"}}}
  %v.28 = load ptr addrspace(5), ptr addrspace(1) %a.27
  %b.25 = addrspacecast ptr addrspace(5) %v.28 to ptr
  %v.29 = select i1 false, ptr %a.24, ptr null
  %b.21 = ptrtoint ptr %v.29 to i64
  %d.22 = sub i64 %b.21, %a.20
  %v.30 = getelementptr i8, ptr %v.23, i64 %d.22
  %a.31 = getelementptr inbounds half, ptr %v.30, i32 %v.7
  %v.32 = getelementptr half, ptr %a.31, i32 %v.7
  %a.33 = getelementptr i32, ptr addrspace(5) %a.26, i32 1
  store i32 %a0, ptr addrspace(5) %a.26
  %v.34 = load i32, ptr addrspace(5) %a.33
  %a.37 = addrspacecast ptr addrspace(3) %a.39 to ptr
  %b.38 = getelementptr i16, ptr %a.37, i32 7
  store i16 %v.11, ptr %a.37
  %v.40 = load i16, ptr %b.38
  %v.41 = call i16 @ext.map.i16(i16 %v.40)
  %m.35 = mul nuw i16 %v.41, 1
  %n.36 = shl nuw i16 -21068, 1
  %v.42 = udiv i16 %m.35, %n.36
  %i.46 = add nsw i32 -1, 8
  %w.47 = sext i32 %i.46 to i64
  %v.48 = getelementptr [8 x [8 x ptr]], ptr %v.32, i64 0, i64 %w.47, i64 7
  %v.49 = load i16, ptr %v.48
  %a.43 = mul i16 %v.49, %v.49
  %b.44 = mul i16 %a.43, %a.43
  %c.45 = mul i16 %a.43, %b.44
  %v.50 = mul i16 %c.45, %a.43
  call void @use.i16(i16 %v.50)
  %a.53 = getelementptr half, ptr %a.5, i32 %v.34
  %b.54 = getelementptr i8, ptr %a.5, i32 %v.7
  %p.55 = ptrtoint ptr %a.53 to i32
  %q.56 = ptrtoint ptr %a.5 to i32
  %v.57 = sub i32 %p.55, %q.56
  %a.51 = xor i32 5, %v.57
  %b.52 = and i32 1, %v.57
  %v.58 = or i32 %b.52, %a.51
  call void @use.v8i32(<8 x i32> %v.6)
  tail call void @use.p0(ptr %v.19)
  %v.59 = getelementptr i8, ptr %a.5, i64 3
  store i16 %v.42, ptr %v.59
  ret i32 %v.58
}

declare void @use.i32(i32)

declare <8 x i32> @llvm.masked.gather.v8i32.v8p0(<8 x ptr>, i32, <8 x i1>, <8 x i32>)

declare ptr @llvm.threadlocal.address.p0(ptr)

declare i16 @ext.map.i16(i16) nounwind nofree nosync speculatable

declare void @use.i16(i16)

declare void @use.v8i32(<8 x i32>)

declare void @use.p0(ptr)
