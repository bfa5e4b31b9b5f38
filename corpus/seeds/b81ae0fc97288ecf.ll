; RUN: opt -passes='debugify,cgscc(function(vector-combine,separate-const-offset-from-gep<lower-gep;lower-gep;lower-gep>)),cgscc(function(lower-expect,loop(loop-interchange)),argpromotion,function(memcpyopt,lower-constant-intrinsics)),function(gvn-hoist),cgscc(function(fix-irreducible)),cgscc(function(slsr,newgvn)),thinlto<O2>' -verify-dom-info -verify-loop-info -verify-analysis-invalidation -verify-assumption-cache -cache-line-size=64 -enable-store-refinement -S %s

target triple = "amdgcn-amd-amdhsa"

define i64 @f0(i64 %a0, ptr %a.12, ptr %a.14, i8 %a.32, half %a.36, i32 %a.67) {
entry:
  %slot.63 = alloca [4 x i64], addrspace(5)
  %s.52 = addrspacecast ptr addrspace(5) %slot.63 to ptr
  %slot.64 = alloca [4 x i64], addrspace(5)
  %t.53 = addrspacecast ptr addrspace(5) %slot.64 to ptr
  %p.4 = getelementptr inbounds i64, ptr %a.12, i64 1
  %q.5 = getelementptr inbounds i64, ptr %a.12, i64 1
  br label %first.1

first.1:
  %a.6 = load i64, ptr %a.12
  %b.7 = load i64, ptr %a.12, align 64
  %c.8 = icmp eq i64 %a.6, %b.7
  br i1 %c.8, label %second.2, label %end.3

second.2:
  %d.9 = load i64, ptr %p.4
  %e.10 = load i64, ptr %q.5
  %f.11 = icmp eq i64 %d.9, %e.10
  br label %end.3

end.3:
  %v.13 = phi i1 [ false, %first.1 ], [ %f.11, %second.2 ]
  store i1 %v.13, ptr %a.14
  %v.15 = getelementptr i64, ptr %a.12, i64 6
  %v.16 = load i64, ptr %v.15
  %v.17 = load i3, ptr %a.12
  %v.23 = icmp ne i64 %v.16, 0
  store half 0xH4200, ptr %a.14
  %p.24 = getelementptr i8, ptr %a.14, i64 0
  %v.25 = load i64, ptr %p.24
  br i1 %v.23, label %a.18, label %b.19

a.18:
  %p.21 = getelementptr half, ptr %a.12, i64 %v.25
  call void @llvm.memset.p0.i64(ptr %a.14, i8 %a.32, i64 256, i1 false)
  %p.31 = getelementptr i8, ptr %a.14, i64 7
  %v.33 = load i1, ptr %p.31
  br i1 %v.33, label %a.26, label %b.27

a.26:
  %v.29 = load half, ptr %p.21
  br label %join.28

b.27:
  %v.34 = getelementptr half, ptr %a.14, i64 4
  %w.30 = load half, ptr %v.34, align 4
  br label %join.28

join.28:
  %v.35 = phi half [ %v.29, %a.26 ], [ %w.30, %b.27 ]
  store half %v.35, ptr %p.21
  br label %join.20

b.19:
  %q.22 = getelementptr half, ptr %a.12, i64 %v.25
  store half %a.36, ptr %q.22
  br label %join.20

join.20:
  %p.40 = getelementptr inbounds i64, ptr %a.14, i64 1
  %q.41 = getelementptr inbounds i64, ptr %a.12, i64 1
  br label %first.37

first.37:
  %a.42 = load i64, ptr %a.14
  %b.43 = load i64, ptr %a.12
  %c.44 = icmp eq i64 %a.42, %b.43
  br i1 %c.44, label %second.38, label %end.39

second.38:
  %d.45 = load i64, ptr %p.40
  %e.46 = load i64, ptr %q.41
  %f.47 = icmp eq i64 %d.45, %e.46
  br label %end.39

end.39:
  %v.48 = phi i1 [ false, %first.37 ], [ %f.47, %second.38 ]
  tail call void @ext.fill(ptr %s.52, ptr %t.53)
  br label %first.49

first.49:
  %a.54 = load i64, ptr %s.52, align 8
  %b.55 = load i64, ptr %t.53
  %c.56 = icmp eq i64 %a.54, %b.55
  br i1 %c.56, label %second.50, label %end.51

second.50:
  %p.57 = getelementptr inbounds i64, ptr %s.52, i64 1
  %q.58 = getelementptr inbounds i64, ptr %t.53, i64 1
  %d.59 = load i64, ptr %p.57
  %e.60 = load i64, ptr %q.58, align 16
  %f.61 = icmp eq i64 %d.59, %e.60
  br label %end.51

end.51:
  %merged.62 = phi half [ 0xH0000, %first.49 ], [ 0xH7C00, %second.50 ]
  %v.65 = phi i1 [ false, %first.49 ], [ %f.61, %second.50 ]
  %v.66 = select i1 %v.48, i1 %v.65, i1 false
  call void @use.i3(i3 %v.17) [ "unknown"(i32 %a.67) ]
  call void @use.i1(i1 %v.66) [ "deopt"(i32 %a.67) ]
  ret i64 %v.25
}

declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)

declare void @ext.fill(ptr, ptr) memory(none) nounwind willreturn nofree nosync

declare void @use.i3(i3)

declare void @use.i1(i1)
