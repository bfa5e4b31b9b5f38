; RUN: opt -passes='function(memcpyopt)' -attributor-allow-shallow-wrappers -attributor-allow-deep-wrappers -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = internal constant [17 x i8] c"0123456789abcdef\00"

define i32 @f0(<4 x i32> %a0, double %a1, ptr %a2, i64 %a.1, ptr %a.2, i32 %a.11, i8 %a.18, ptr %a.22, <4 x i1> %a.27, ptr %a.31, ptr %a.35) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %slot.3 = alloca [16 x i8]
  %slot.23 = alloca [16 x i8]
  %slot.24 = alloca [16 x i8]
  %other.25 = alloca [16 x i8]
  %slot.26 = alloca [16 x i8]
  call void @llvm.memset.p0.i64(ptr %a2, i8 16, i64 %a.1, i1 false)
  call void @llvm.memmove.p0.p0.i64(ptr %a2, ptr %a.2, i64 5, i1 false)
  call void @llvm.memset.element.unordered.atomic.p0.i64(ptr align 4 %a2, i8 2, i64 32, i32 4)
  %v.4 = fdiv nnan contract <4 x double> <double 4.0, double 4.0, double 4.0, double 4.0>, <double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000>
  %v.5 = freeze <4 x double> <double 255.0, double 255.0, double 255.0, double 255.0>
  %v.6 = fcmp nnan ninf nsz reassoc ogt <4 x double> %v.4, %v.5
  store <4 x i1> %v.6, ptr %slot.3
  call void @llvm.memmove.p0.p0.i64(ptr %a2, ptr %slot.3, i64 8, i1 false)
  %v.8 = getelementptr { i32, i32, i32 }, ptr %a2, i64 0
  %v.7 = load { i32, i32, i32 }, ptr %v.8
  store { i32, i32, i32 } %v.7, ptr %slot.3
  %v.9 = uitofp i8 6 to double
  %v.10 = fcmp nnan nsz arcp afn reassoc ule double %v.9, 2.0
  %v.12 = getelementptr i32, ptr %a2, i64 1
  store i32 %a.11, ptr %v.12
  store i32 zeroinitializer, ptr %a2
  %p.13 = getelementptr i32, ptr %a2, i64 1
  store i32 zeroinitializer, ptr %p.13
  %q.14 = getelementptr i32, ptr %a2, i64 2
  store i32 zeroinitializer, ptr %q.14
  %r.15 = getelementptr i32, ptr %a2, i64 -1
  store i32 zeroinitializer, ptr %r.15
  %v.16 = shl <4 x i32> %a0, <i32 8, i32 8, i32 8, i32 8>
  %v.17 = insertvalue <{ <4 x i32>, i8, i32 }> poison, <4 x i32> %v.16, 0
  call void @llvm.memmove.p0.p0.i64(ptr %q.14, ptr @g0, i64 1, i1 false)
  %v.19 = ashr i8 10, %a.18
  %v.20 = sub i8 0, %v.19
  %v.21 = icmp ult i8 %v.19, %v.20
  store i1 %v.21, ptr %a.22
  call void @llvm.memmove.p0.p0.i64(ptr %slot.23, ptr %slot.3, i64 16, i1 false)
  call void @ext.take(ptr noalias nocapture readonly %slot.23)
  call void @ext.make(ptr nocapture %slot.24)
  call void @llvm.memcpy.p0.p0.i64(ptr %other.25, ptr %slot.24, i64 16, i1 false)
  call void @ext.take(ptr nocapture %other.25)
  store i32 1, ptr %slot.26
  call void @llvm.memcpy.p0.p0.i64(ptr %slot.23, ptr %slot.26, i64 16, i1 false)
  %v.28 = or <4 x i1> %a.27, <i1 true, i1 true, i1 true, i1 true>
  %v.29 = sitofp <4 x i32> <i32 1, i32 1, i32 1, i32 1> to <4 x double>
  %v.30 = icmp slt i8 16, 0
  store i1 %v.30, ptr %a.31
  %v.32 = load [4 x i8], ptr %slot.26
  %v.34 = getelementptr { i32, <4 x i32> }, ptr %a2, i64 6
  %v.33 = load { i32, <4 x i32> }, ptr %v.34
  call void @llvm.memset.inline.p0.i64(ptr %a2, i8 %v.19, i64 64, i1 false)
  store { i32, <4 x i32> } %v.33, ptr %a2
  store [4 x i8] %v.32, ptr %slot.24
  store i1 %v.10, ptr %a.2
  store <{ <4 x i32>, i8, i32 }> %v.17, ptr %a2
  store <4 x i1> %v.28, ptr %a.35
  store <4 x double> %v.29, ptr %a2
  ret i32 %a.11
}

declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)

declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)

declare void @llvm.memset.element.unordered.atomic.p0.i64(ptr, i8, i64, i32)

declare void @ext.take(ptr) memory(argmem: write) nofree nosync

declare void @ext.make(ptr) memory(argmem: readwrite) willreturn nofree nosync

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

declare void @llvm.memset.inline.p0.i64(ptr, i8, i64, i1)
