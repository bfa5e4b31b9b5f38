; RUN: opt -passes='function(require<aa>),function(require<access-info>,require<demanded-bits>,require<memoryssa>),function(require<scalar-evolution>,require<basic-aa>),constmerge,function(loop-versioning,loop-vectorize,loop-vectorize<interleave-forced-only>,loop-load-elim,memcpyopt)' -force-widen-divrem-via-safe-divisor=false -S %s

target datalayout = "e-i64:64-n32:64-ni:1"

@g0 = linkonce_odr global i256 67

define void @f0(i64 %a.7, ptr %a.8, half %a.19, i256 %a.24, i32 %a.28, ptr %a.33, ptr %a.38, double %a.45) {
entry:
  %slot.1 = alloca [2 x i256]
  %slot.3 = alloca [16 x i8]
  %slot.5 = alloca [2 x half]
  %slot.13 = alloca half
  %slot.14 = alloca [16 x i8]
  %slot.20 = alloca [8 x i256]
  %slot.34 = alloca [8 x i1]
  %slot.39 = alloca [8 x half]
  %slot.41 = alloca [8 x i256]
  %v.2 = load [2 x i256], ptr @g0
  store [2 x i256] %v.2, ptr %slot.1
  %part.4 = getelementptr i1, ptr %slot.3, i64 7
  %part.6 = getelementptr i8, ptr %slot.5, i64 6
  store i64 %a.7, ptr %part.6
  %v.9 = getelementptr i32, ptr %a.8, i64 1
  call void @llvm.memcpy.p0.p0.i64(ptr %v.9, ptr %part.6, i64 4, i1 false)
  %v.10 = load i64, ptr %slot.5
  call void @llvm.memmove.p0.p0.i64(ptr %part.4, ptr %part.4, i64 %v.10, i1 false)
  %part.15 = getelementptr i8, ptr %slot.14, i64 1
  %v.16 = getelementptr i32, ptr %a.8, i64 1
  call void @llvm.memcpy.p0.p0.i64(ptr %part.15, ptr %v.16, i64 1000, i1 false)
  %v.17 = load half, ptr %slot.14
  store half %v.17, ptr %slot.13
  %v.18 = icmp ne i256 8, 1
  br i1 %v.18, label %a.11, label %join.12

a.11:
  store atomic half %a.19, ptr %slot.13 unordered, align 2
  %part.21 = getelementptr i8, ptr %slot.20, i64 %a.7
  store i256 %a.24, ptr %part.21
  %top.25 = call ptr @llvm.stacksave.p0()
  %slot.26 = alloca i1, i32 %a.28
  store i1 false, ptr %slot.26
  br i1 %v.18, label %then.29, label %join.30

then.29:
  %v.31 = shufflevector <16 x half> <half 0xH3800, half 0xH3800, half 0xH3800, half 0xH3800, half 0xH3800, half 0xH3800, half 0xH3800, half 0xH3800, half 0xH3800, half 0xH3800, half 0xH3800, half 0xH3800, half 0xH3800, half 0xH3800, half 0xH3800, half 0xH3800>, <16 x half> poison, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v.32 = icmp ult i256 1, -2
  store i1 %v.32, ptr %a.33
  %part.35 = getelementptr i1, ptr %slot.34, i64 8
  store i1 %v.18, ptr %part.35
  %v.36 = getelementptr i32, ptr @g0, i64 2
  call void @llvm.memmove.p0.p0.i64(ptr %v.36, ptr %part.35, i64 %a.7, i1 true)
  %v.37 = load i1, ptr %slot.34
  store <16 x half> %v.31, ptr %a.38
  call void @use.i1(i1 %v.37)
  br label %join.30

join.30:
  call void @llvm.lifetime.start.p0(i64 -1, ptr %slot.39)
  call void @ext.touch(ptr %slot.39)
  %part.42 = getelementptr i256, ptr %slot.41, i64 1
  %v.43 = getelementptr i32, ptr @g0, i64 7
  call void @llvm.memcpy.p0.p0.i64(ptr %slot.41, ptr %v.43, i64 2, i1 false)
  %v.44 = load i256, ptr %slot.41
  %v.46 = fmul double %a.45, %a.45
  %v.40 = load atomic half, ptr %slot.39 monotonic, align 2
  call void @llvm.lifetime.end.p0(i64 -1, ptr %slot.39)
  %v.47 = freeze half %v.40
  %v.27 = load i1, ptr %slot.26
  call void @llvm.stackrestore.p0(ptr %top.25)
  %v.48 = freeze i1 %v.27
  %p.22 = select i1 %v.48, ptr %part.21, ptr %slot.20
  %q.23 = getelementptr i256, ptr %p.22, i64 1
  %v.49 = load i256, ptr %q.23
  tail call void @use.i256(i256 %v.49)
  br label %join.12

join.12:
  %v.50 = load half, ptr %slot.13
  store half %v.50, ptr %part.4
  %v.51 = load i1, ptr %slot.3
  store i1 %v.51, ptr %a.8
  %v.52 = load [2 x i256], ptr %slot.1
  %v.53 = getelementptr [2 x i256], ptr @g0, i64 8
  store [2 x i256] %v.52, ptr %v.53
  ret void
}

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)

declare ptr @llvm.stacksave.p0()

declare void @use.i1(i1)

declare void @llvm.lifetime.start.p0(i64, ptr)

declare void @ext.touch(ptr)

declare void @llvm.lifetime.end.p0(i64, ptr)

declare void @llvm.stackrestore.p0(ptr)

declare void @use.i256(i256)
