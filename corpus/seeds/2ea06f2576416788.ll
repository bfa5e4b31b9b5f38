; RUN: opt -passes='debugify,cgscc(function(sroa<modify-cfg>)),cgscc(function(nary-reassociate,simplifycfg<switch-to-lookup;no-sink-common-insts>,sccp,instcombine<max-iterations=4;max-iterations=2;no-verify-fixpoint>,vector-combine)),globalopt,cgscc(function(gvn,dse,gvn-sink))' -S %s

target triple = "amdgcn-amd-amdhsa"

@g0 = internal constant i8 0
@g1 = constant ptr null
@g2 = constant i32 -1

define i64 @f0(ptr %a0, i64 %a1, i64 %a2, i1 %a.6, ptr %a.7) {
entry:
  %slot.51 = alloca [4 x i64], addrspace(5)
  %s.41 = addrspacecast ptr addrspace(5) %slot.51 to ptr
  %slot.52 = alloca [4 x i64], addrspace(5)
  %t.42 = addrspacecast ptr addrspace(5) %slot.52 to ptr
  br i1 %a.6, label %a.1, label %b.2

a.1:
  %v.4 = load i1, ptr %a.7, align 64
  br label %join.3

b.2:
  %w.5 = load i1, ptr %a.7
  br label %join.3

join.3:
  %v.8 = phi i1 [ %v.4, %a.1 ], [ %w.5, %b.2 ]
  %p.9 = getelementptr i8, ptr %a0, i64 1
  %a.10 = load i8, ptr %a0, align 64
  %b.11 = load i8, ptr %p.9
  %l.12 = zext i8 %a.10 to i64
  %h.13 = zext i8 %b.11 to i64
  %u.14 = shl i64 %h.13, 8
  %v.15 = or i64 %u.14, %l.12
  %v.16 = select i1 %v.8, i64 %v.15, i64 -1
  %v.17 = inttoptr i64 %v.16 to ptr
  call void @use.p0(ptr %v.17)
  %v.18 = load i64, ptr %a0
  call void @use.i64(i64 %v.18)
  %p.22 = getelementptr i8, ptr @g0, i64 0
  %v.23 = load i1, ptr %p.22
  br i1 %v.23, label %a.19, label %b.20

a.19:
  %v.25 = getelementptr i64, ptr %a0, i64 2
  %v.24 = load i64, ptr %v.25
  %p.27 = getelementptr ptr, ptr @g1, i64 0
  %v.28 = load i64, ptr %p.27
  %one.26 = insertelement <2 x i64> poison, i64 %v.28, i32 0
  %v.29 = shufflevector <2 x i64> %one.26, <2 x i64> poison, <2 x i32> zeroinitializer
  store i64 %v.24, ptr %v.25
  br label %join.21

b.20:
  store i64 %a2, ptr %a0
  br label %join.21

join.21:
  store i64 %a2, ptr %a0, align 1
  %p.30 = getelementptr i8, ptr %a0, i64 4
  %a.31 = load i32, ptr %a0, align 16
  %b.32 = load i32, ptr %p.30
  %l.33 = zext i32 %a.31 to i64
  %h.34 = zext i32 %b.32 to i64
  %u.35 = shl i64 %h.34, 32
  %v.36 = or i64 %u.35, %l.33
  %v.37 = getelementptr i64, ptr %a0, i64 1
  store i64 %v.36, ptr %v.37
  store i64 %v.18, ptr %v.37
  call void @ext.fill(ptr %s.41, ptr %t.42)
  br label %first.38

first.38:
  %a.43 = load i64, ptr %s.41, align 4
  %b.44 = load i64, ptr %t.42
  %c.45 = icmp eq i64 %a.43, %b.44
  br i1 %c.45, label %second.39, label %end.40

second.39:
  %p.46 = getelementptr inbounds i64, ptr %s.41, i64 2
  %q.47 = getelementptr inbounds i64, ptr %t.42, i64 1
  %d.48 = load i64, ptr %p.46
  %e.49 = load i64, ptr %q.47
  %f.50 = icmp eq i64 %d.48, %e.49
  br label %end.40

end.40:
  %v.53 = phi i1 [ false, %first.38 ], [ %f.50, %second.39 ]
  store i1 %v.53, ptr %a0
  call void @llvm.memmove.p0.p0.i64(ptr %a0, ptr @g2, i64 1, i1 false)
  %v.54 = load i64, ptr %a0
  ret i64 %v.54
}

declare void @use.p0(ptr)

declare void @use.i64(i64)

declare void @ext.fill(ptr, ptr)

declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
