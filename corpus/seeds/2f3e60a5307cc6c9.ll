; RUN: opt -passes='inferattrs,debugify,globaldce,cgscc(inline<only-mandatory;only-mandatory>),default<Oz>,cgscc(function(lower-guard-intrinsic))' -S %s

target datalayout = "e-p1:16:16-p3:32:32-n16:32"

@g0 = constant i32 31

define double @f0(i8 %a0, i8 %a1, <1 x double> %a.6, <1 x i8> %a.7, ptr %a.9, ptr %a.12, i32 %a.23, i1 %a.24, double %a.35, i64 %a.36, [2 x i8] %a.39, ptr %a.42, ...) {
entry:
  %slot.1 = alloca i32
  %slot.10 = alloca [16 x i8]
  %slot.16 = alloca <1 x i8>
  %slot.18 = alloca <{ <1 x double>, <1 x i8>, <1 x i8> }>
  %slot.22 = alloca i32
  %slot.28 = alloca [8 x [2 x i8]]
  %slot.33 = alloca [8 x i1]
  %slot.44 = alloca [16 x i8]
  call void @llvm.lifetime.start.p0(i64 -1, ptr %slot.1)
  %top.3 = call ptr @llvm.stacksave.p0()
  %slot.4 = alloca <1 x double>, i32 2
  store <1 x double> %a.6, ptr %slot.4
  %v.8 = add <1 x i8> %a.7, <i8 -2>
  store <1 x i8> %v.8, ptr %a.9
  %part.11 = getelementptr i8, ptr %slot.10, i64 7
  store <1 x i8> %v.8, ptr %part.11
  %v.13 = getelementptr nuw i32, ptr %a.12, i64 2
  call void @llvm.memcpy.p0.p0.i64(ptr %v.13, ptr %part.11, i64 7, i1 false)
  %v.14 = load <1 x i8>, ptr %slot.10, align 64
  %v.5 = load <1 x double>, ptr %slot.4
  call void @llvm.stackrestore.p0(ptr %top.3)
  %v.15 = freeze <1 x double> %v.5
  store <1 x double> %v.15, ptr %slot.1
  call void @llvm.lifetime.start.p0(i64 -1, ptr %slot.16)
  call void @ext.touch(ptr %slot.16)
  call void @llvm.lifetime.start.p0(i64 -1, ptr %slot.18)
  store i32 %a.23, ptr %slot.22
  br i1 %a.24, label %a.20, label %join.21

a.20:
  store i32 %a.23, ptr %slot.22, align 1
  br label %join.21

join.21:
  %v.25 = load i32, ptr %slot.22
  store i32 %v.25, ptr %slot.18
  store i8 -16, ptr %slot.1
  %part.29 = getelementptr [2 x i8], ptr %slot.28, i64 6
  store double %a.35, ptr %slot.33
  %part.34 = getelementptr i1, ptr %slot.33, i64 %a.36
  store ptr %part.34, ptr %part.34, align 64
  %v.37 = load i1, ptr %part.34
  %v.38 = call double @ext.get.f64()
  br i1 %v.37, label %a.26, label %join.27

a.26:
  store [2 x i8] %a.39, ptr %part.29
  %v.40 = zext i1 %a.24 to i8
  %v.41 = uitofp i8 %v.40 to double
  store double %v.41, ptr %a.42
  %v.43 = shufflevector <1 x i8> %a.7, <1 x i8> poison, <1 x i32> <i32 0>
  call void @llvm.memmove.p0.p0.i64(ptr %slot.44, ptr @g0, i64 16, i1 false)
  %part.45 = getelementptr i8, ptr %slot.44, i64 1
  call void @ext.touch(ptr %slot.44)
  %v.46 = load <1 x double>, ptr %part.45
  call void @use.v1i8(<1 x i8> %v.43)
  call void @use.v1f64(<1 x double> %v.46)
  br label %join.27

join.27:
  %merged.30 = phi double [ %v.38, %join.21 ], [ %a.35, %a.26 ]
  %p.31 = phi ptr [ %part.29, %a.26 ], [ %slot.28, %join.21 ]
  %q.32 = getelementptr [2 x i8], ptr %p.31, i64 0
  %v.47 = load [2 x i8], ptr %p.31
  call void @use.a2i8([2 x i8] %v.47)
  %v.19 = load i32, ptr %slot.18
  call void @llvm.lifetime.end.p0(i64 -1, ptr %slot.18)
  %v.48 = freeze i32 %v.19
  %v.17 = load <1 x double>, ptr %slot.16
  call void @llvm.lifetime.end.p0(i64 -1, ptr %slot.16)
  %v.49 = freeze <1 x double> %v.17
  store <1 x double> %v.49, ptr %slot.1
  %v.2 = load <1 x double>, ptr %slot.1
  call void @llvm.lifetime.end.p0(i64 -1, ptr %slot.1)
  %v.50 = freeze <1 x double> %v.2
  %v.51 = getelementptr i8, ptr %a.12, i64 5
  store <1 x double> %v.50, ptr %v.51
  ret double %a.35
}

declare void @llvm.lifetime.start.p0(i64, ptr)

declare ptr @llvm.stacksave.p0()

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

declare void @llvm.stackrestore.p0(ptr)

declare void @ext.touch(ptr) memory(write) nounwind willreturn nofree nosync

declare double @ext.get.f64()

declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)

declare void @use.v1i8(<1 x i8>)

declare void @use.v1f64(<1 x double>)

declare void @use.a2i8([2 x i8])

declare void @llvm.lifetime.end.p0(i64, ptr)
