; RUN: opt -passes='attributor-light,function(gvn<split-backedge-load-pre>,loop-sink,instcombine<no-verify-fixpoint>,reassociate),strip-nondebug,function(constraint-elimination),function(instsimplify,instcombine<no-verify-fixpoint>),function(gvn<load-pre>,instcombine<no-verify-fixpoint>,instcombine<no-use-loop-info;no-verify-fixpoint>)' -enable-double-float-shrink -S %s

target triple = "x86_64-unknown-linux-gnu"

@local = thread_local global i32 zeroinitializer

define i16 @f0(i32 %a0, ptr addrspace(5) %a.3, ptr %a.5, ptr addrspace(1) %a.8, i32 %a.12, ptr %a.14, ptr %a.23, ptr addrspace(3) %a.25) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %a.1 = addrspacecast ptr addrspace(5) %a.3 to ptr
  %a.4 = ptrtoint ptr %a.5 to i32
  %v.6 = or i32 %a.4, 8
  %b.2 = getelementptr i1, ptr %a.1, i32 %v.6
  %a.7 = getelementptr i1, ptr addrspace(1) %a.8, i32 4
  %v.9 = load i1, ptr addrspace(1) %a.7
  store i1 %v.9, ptr %a.1
  %v.10 = load i1, ptr %b.2
  %v.11 = select i1 %v.10, i1 %v.10, i1 false
  %v.13 = icmp ne i32 %a.12, 0
  store i1 %v.13, ptr %a.14
  %v.15 = call ptr @llvm.threadlocal.address.p0(ptr @local)
  %v.16 = getelementptr i8, ptr %a.5, i64 1
  store ptr %v.15, ptr %v.16
  %v.17 = call ptr @llvm.ptrmask.p0.i64(ptr %v.15, i64 1)
  %i.19 = shl nsw i32 2147483647, 1
  %j.20 = shl nsw i32 2147483647, 1
  %a.21 = getelementptr inbounds i1, ptr %a.23, i32 %i.19
  %b.22 = getelementptr inbounds i1, ptr %a.23, i32 %j.20
  %a.24 = getelementptr i1, ptr addrspace(3) %a.25, i32 -2147483648
  store i1 true, ptr addrspace(3) %a.25, !alias.scope !{!{!"scope a", !{!"domain"}}}
  %v.26 = load i1, ptr addrspace(3) %a.24
  store i1 %v.26, ptr %a.21, !tbaa !{!{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %v.27 = load i1, ptr %b.22
  %d.18 = sext i1 %v.27 to i32
  %v.32 = udiv i32 65535, -2147483648
  %a.28 = getelementptr i32, ptr %a.5, i32 %v.32
  %b.29 = getelementptr i8, ptr %a.28, i32 %a.12
  %p.30 = ptrtoint ptr %a.28 to i32
  %q.31 = ptrtoint ptr %b.29 to i32
  %v.33 = sub i32 %p.30, %q.31
  %v.34 = srem i32 %v.33, %d.18
  call void @use.i32(i32 %v.34)
  %d.37 = select i1 %v.13, i32 268435456, i32 -2147483648
  %v.38 = mul i32 %d.37, %a0
  %a.35 = mul i32 %v.38, %v.38
  %a.39 = getelementptr i16, ptr %a.23, i32 %v.38
  %a.43 = add i32 %a.12, 268435455
  %b.44 = and i32 %a.12, 268435455
  %v.45 = sub i32 %a.43, %b.44
  %b.40 = getelementptr i16, ptr %a.23, i32 %v.45
  %p.41 = ptrtoint ptr %a.39 to i32
  %q.42 = ptrtoint ptr %b.40 to i32
  %v.46 = sub nuw i32 %p.41, %q.42
  %b.36 = mul i32 %v.46, %v.46
  %v.47 = sub nuw nsw i32 %a.35, %b.36
  store i32 %v.47, ptr %a.23
  %v.48 = getelementptr i8, ptr %a.23, i64 8
  %v.49 = load i16, ptr %v.48, !nontemporal !{i32 1}
  store i16 %v.49, ptr %a.23
  %a.50 = add i16 8, 8
  %b.51 = xor i16 8, -1
  %v.52 = add i16 %b.51, %a.50
  call void @use.i1(i1 %v.11)
  call void @use.p0(ptr %v.17)
  ret i16 %v.52
}

declare ptr @llvm.threadlocal.address.p0(ptr)

declare ptr @llvm.ptrmask.p0.i64(ptr, i64)

declare void @use.i32(i32)

declare void @use.i1(i1)

declare void @use.p0(ptr)
