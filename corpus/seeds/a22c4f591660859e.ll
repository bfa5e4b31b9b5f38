; RUN: opt -passes='function(instcombine<max-iterations=8;no-verify-fixpoint>),cgscc(devirt<2>(function(lower-constant-intrinsics,slp-vectorizer,mem2reg,flatten-cfg,gvn<memdep;memdep>,aggressive-instcombine)))' -verify-scev -verify-assumption-cache -gvn-add-phi-translation -S %s

target triple = "amdgcn-amd-amdhsa"

define i64 @f0(i64 %a0, ptr %a1, ptr %a2, i64 %a3, i1 %a.4, ptr %a.12, ptr %a.19, ptr %a.22, i1 %a.31, i3 %a.52, i32 %a.63) {
entry:
  %v.5 = select i1 %a.4, i1 false, i1 %a.4
  %v.6 = getelementptr i1, ptr %a1, i64 1
  store i1 %v.5, ptr %v.6, align 1
  br i1 %v.5, label %a.7, label %b.8

a.7:
  store i64 %a0, ptr %a.12
  br label %join.9

b.8:
  store i64 %a3, ptr %v.6
  br label %join.9

join.9:
  %p.10 = phi ptr [ %a.12, %a.7 ], [ %v.6, %b.8 ]
  %q.11 = getelementptr i64, ptr %p.10, i64 0
  %v.13 = load i64, ptr %q.11
  call void @use.i64(i64 %v.13)
  %v.20 = getelementptr i1, ptr %a.19, i64 2
  store i1 %v.5, ptr %v.20
  %v.21 = load i64, ptr %a.22
  br i1 %a.4, label %a.23, label %b.24

a.23:
  store i64 %v.21, ptr %v.6
  br label %join.25

b.24:
  %v.27 = load i64, ptr %v.20
  store i64 %v.27, ptr %v.6
  %v.32 = getelementptr i32, ptr %a.22, i64 7
  br i1 %a.31, label %a.28, label %b.29

a.28:
  %v.33 = icmp sgt i64 %v.13, -2
  br i1 %a.4, label %a.34, label %b.35

a.34:
  store ptr %a2, ptr %a1
  br label %join.36

b.35:
  %p.37 = getelementptr i8, ptr %a2, i64 1
  %a.38 = load i8, ptr %a2, align 2
  %b.39 = load i8, ptr %p.37
  %l.40 = zext i8 %a.38 to i64
  %h.41 = zext i8 %b.39 to i64
  %u.42 = shl i64 %h.41, 8
  %v.43 = or i64 %u.42, %l.40
  call void @use.i64(i64 %v.43)
  %p.44 = getelementptr i8, ptr %a.12, i64 1
  %a.45 = load i1, ptr %a.12, align 64
  %b.46 = load i1, ptr %p.44
  %l.47 = zext i1 %a.45 to i64
  %h.48 = zext i1 %b.46 to i64
  %u.49 = shl i64 %h.48, 1
  %v.50 = or i64 %u.49, %l.47
  call void @use.i64(i64 %v.50)
  br label %join.36

join.36:
  %v.51 = load ptr, ptr %a1, align 8
  call void @use.p0(ptr %v.51)
  store i3 %a.52, ptr %v.32
  tail call void @use.i1(i1 %v.33)
  br label %join.30

b.29:
  br i1 %a.4, label %a.53, label %b.54

a.53:
  store ptr %v.20, ptr %v.20
  br label %join.55

b.54:
  br label %join.55

join.55:
  %v.56 = load ptr, ptr %v.20, align 1
  %v.57 = getelementptr ptr, ptr %a2, i64 2
  store ptr %v.56, ptr %v.57
  store i3 %a.52, ptr %v.32
  br label %join.30

join.30:
  store i64 %v.21, ptr %v.6
  br label %join.25

join.25:
  %v.26 = load half, ptr %v.6
  store i64 %v.21, ptr %a1
  %v.58 = load i1, ptr %v.20
  br i1 %v.58, label %a.14, label %b.15

a.14:
  %v.59 = getelementptr i64, ptr %a.19, i64 5
  store i64 %v.13, ptr %v.59
  br label %join.16

b.15:
  br label %join.16

join.16:
  %p.17 = phi ptr [ %v.59, %a.14 ], [ %v.6, %b.15 ]
  %q.18 = getelementptr i64, ptr %p.17, i64 0
  %v.60 = load i64, ptr %q.18, align 2
  %v.61 = load i1, ptr %v.6, align 64
  br i1 %v.61, label %a.1, label %b.2

a.1:
  %v.62 = udiv i64 %a3, %a0
  call void @use.i64(i64 %v.62) [ "unknown"(i32 %a.63) ]
  br label %join.3

b.2:
  br label %join.3

join.3:
  %v.64 = udiv i64 %a3, %a0
  %t.65 = call ptr @llvm.invariant.start.p0(i64 16, ptr %a2)
  %v.66 = load i64, ptr %a2
  call void @use.i64(i64 %v.64)
  ret i64 %v.66
}

declare void @use.i64(i64)

declare void @use.p0(ptr)

declare void @use.i1(i1)

declare ptr @llvm.invariant.start.p0(i64, ptr)
