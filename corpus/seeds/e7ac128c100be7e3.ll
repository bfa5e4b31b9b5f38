; RUN: opt -passes='default<O3>' -enable-dfa-jump-thread -force-vector-width=4 -S %s

target triple = "i686-unknown-linux-gnu"
$group = comdat any

@g0 = internal global { i64, <4 x i32> } { i64 -1, <4 x i32> <i32 -1, i32 -1, i32 -1, i32 -1> }
@g1 = internal global <4 x i32> <i32 -2142913831, i32 -505520262, i32 -544767521, i32 -1201930126>

define internal <4 x ptr> @f0(ptr byval(i32) %a0, ptr %a.1) "target-features"="+sse4.2" {
entry:
  %v.2 = load <4 x ptr>, ptr %a.1
  ret <4 x ptr> %v.2
}

define <2 x i32> @f1(i32 %a0, <4 x float> %a1, <4 x float> %a2, i8 %a.3, <4 x ptr> %a.5, ptr %a.8, <4 x i32> %a.9) "target-features"="+sse4.2" comdat($group) {
entry:
  %slot.1 = alloca [16 x i8]
  %other.2 = alloca [16 x i8]
  %slot.12 = alloca [16 x i8]
  tail call void @ext.make(ptr nocapture %slot.1)
  call void @llvm.memmove.p0.p0.i32(ptr %other.2, ptr %slot.1, i32 16, i1 false)
  %v.4 = or i8 0, %a.3
  call void @llvm.memset.element.unordered.atomic.p0.i32(ptr align 4 @g0, i8 %v.4, i32 8, i32 4)
  %v.6 = shufflevector <4 x ptr> %a.5, <4 x ptr> poison, <4 x i32> <i32 2, i32 3, i32 0, i32 0>
  %v.7 = getelementptr inbounds [2 x <4 x float>], <4 x ptr> %v.6, i32 %a0, i32 0
  store <4 x ptr> %v.7, ptr %a.8
  tail call void @ext.take(ptr nocapture %other.2)
  %v.10 = call <4 x i32> @llvm.smin.v4i32(<4 x i32> %a.9, <4 x i32> <i32 8, i32 8, i32 8, i32 8>)
  %v.11 = icmp ugt <4 x i32> %v.10, <i32 -1, i32 -1, i32 -1, i32 -1>
  store <4 x i1> %v.11, ptr %slot.1, align 1
  %v.13 = getelementptr i8, ptr @g0, i32 6
  call void @llvm.memcpy.p0.p0.i32(ptr %slot.12, ptr %v.13, i32 16, i1 false)
  call void @ext.take(ptr noalias nocapture readonly %slot.12)
  %one.14 = insertelement <2 x i32> poison, i32 %a0, i32 0
  %v.15 = shufflevector <2 x i32> %one.14, <2 x i32> poison, <2 x i32> zeroinitializer
  ret <2 x i32> %v.15
}

define <4 x float> @f2(i32 %a0, ptr %a1, [8 x float] %a2, <4 x double> %a3, i32 %a.2, i64 %a.3, <4 x ptr> %a.6, <4 x ptr> %a.8, double %a.11, <4 x float> %a.15, i8 %a.19, <4 x i32> %a.20) "target-features"="+sse4.2" comdat($group) {
entry:
  %v.1 = getelementptr i32, ptr %a1, i32 4
  call void @llvm.memmove.p0.p0.i32(ptr %a1, ptr %v.1, i32 %a.2, i1 true)
  %v.4 = trunc i64 %a.3 to i32
  %v.5 = icmp ugt i32 %a0, %v.4
  %v.7 = ptrtoint <4 x ptr> %a.6 to <4 x i32>
  store <4 x i32> %v.7, ptr %a1
  %v.9 = load i32, ptr @g1, align 16
  %v.10 = getelementptr nuw { <4 x ptr>, [4 x <4 x i32>], ptr }, <4 x ptr> %a.8, i32 %v.9, i32 1
  call void @llvm.memset.element.unordered.atomic.p0.i32(ptr align 4 @g1, i8 1, i32 32, i32 4)
  %v.12 = fcmp arcp reassoc ord double %a.11, %a.11
  %v.13 = fptoui double %a.11 to i64
  %v.14 = select i1 %v.12, i64 -4294967296, i64 %v.13
  %v.16 = fptoui <4 x float> %a.15 to <4 x i32>
  %v.17 = icmp sgt <4 x i32> %v.16, <i32 -1, i32 -1, i32 -1, i32 -1>
  store <4 x i1> %v.17, ptr %v.1
  call void @ext.effect()
  call void @llvm.memset.element.unordered.atomic.p0.i32(ptr align 4 @g1, i8 1, i32 32, i32 4)
  %v.18 = call <4 x ptr> @f0(ptr byval(i32) @g1, ptr @g1)
  %v.21 = call <2 x i32> @f1(i32 -2147483648, <4 x float> %a.15, <4 x float> %a.15, i8 %a.19, <4 x ptr> zeroinitializer, ptr %a1, <4 x i32> %a.20)
  %v.22 = getelementptr inbounds nuw <4 x float>, ptr @g1, i32 0
  %v.23 = load <4 x float>, ptr %v.22
  %v.24 = getelementptr i1, ptr %a1, i32 3
  store i1 %v.5, ptr %v.24
  store <4 x ptr> %v.10, ptr @g1
  store i64 %v.14, ptr @g1, align 8
  %v.25 = getelementptr <4 x ptr>, ptr @g1, i32 4
  store <4 x ptr> %v.18, ptr %v.25, align 64
  store <2 x i32> %v.21, ptr %v.1
  ret <4 x float> %v.23
}

declare void @ext.make(ptr) memory(argmem: write) nounwind willreturn nofree nosync

declare void @llvm.memmove.p0.p0.i32(ptr, ptr, i32, i1)

declare void @llvm.memset.element.unordered.atomic.p0.i32(ptr, i8, i32, i32)

declare void @ext.take(ptr)

declare <4 x i32> @llvm.smin.v4i32(<4 x i32>, <4 x i32>)

declare void @llvm.memcpy.p0.p0.i32(ptr, ptr, i32, i1)

declare void @ext.effect() memory(read) nounwind willreturn nofree nosync
