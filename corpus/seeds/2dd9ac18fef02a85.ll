; RUN: opt -passes='function(require<aa>),function(loop(require<ddg>),require<basic-aa>),constmerge,function(correlated-propagation,jump-threading,aggressive-instcombine,loop(loop-flatten),instcombine<use-loop-info;no-verify-fixpoint>,sroa<modify-cfg>)' -enable-knowledge-retention -S %s

target triple = "thumbv8.1m.main-none-eabihf"

define i32 @f0(i16 %a0, ptr %a.1, ptr %a.2, <8 x i8> %a.4, <4 x i16> %a.12, float %a.13, i32 %a.15, i1 %a.18, <4 x i1> %a.22, ptr %a.27, float %a.37, i32 %a.46) "target-features"="+mve.fp" {
entry:
  %slot.6 = alloca [4294967296 x i16]
  %v.53 = alloca [4 x float]
  call void @llvm.memcpy.p0.p0.i64(ptr %a.1, ptr %a.2, i64 9223372036854775807, i1 false)
  %v.3 = getelementptr nuw i32, ptr %a.2, i32 4
  %v.5 = extractelement <8 x i8> %a.4, i64 64
  call void @llvm.memset.p0.i64(ptr %v.3, i8 %v.5, i64 2147483648, i1 false)
  %v.8 = getelementptr inbounds nuw i16, ptr %a.1, i32 8
  %v.9 = load i16, ptr %v.8, align 1
  store i16 %v.9, ptr %slot.6, align 2
  call void @ext.touch(ptr align 4294967296 %a.2)
  %v.7 = load i16, ptr %slot.6, align 4
  %p.10 = getelementptr inbounds nuw i8, ptr %a.1, i64 9223372036854775807
  store <4 x i16> %a.12, ptr %p.10, align 2
  %v.11 = load <4 x i16>, ptr %slot.6, align 1
  %v.14 = freeze float %a.13
  store float %v.14, ptr %p.10, align 1
  call void @llvm.memset.p0.i64(ptr %a.2, i8 4, i64 -9223372036854775808, i1 false)
  %v.16 = xor i32 -1, %a.15
  %v.17 = getelementptr nuw i32, ptr %a.1, i32 3
  store i32 %v.16, ptr %v.17, align 1
  %v.19 = extractelement <4 x i16> %a.12, i1 %a.18
  %v.20 = freeze i16 %v.19
  %v.21 = icmp uge i16 %v.7, %v.20
  store i1 %v.21, ptr %a.2
  %v.23 = extractelement <4 x i1> %a.22, i1 %a.18
  %v.24 = select i1 %v.23, <4 x i16> %v.11, <4 x i16> %v.11
  %v.25 = call i1 @ext.get.i1()
  %v.26 = extractelement <4 x i16> %v.24, i1 %v.25
  store i16 %v.26, ptr %a.27, align 1
  %v.28 = insertelement <4 x i16> poison, i16 %a0, i32 3
  %v.29 = add nuw nsw <4 x i16> %a.12, %v.11
  %v.30 = call <4 x i16> @llvm.umin.v4i16(<4 x i16> %v.28, <4 x i16> %v.29)
  %v.31 = select i1 %v.21, i16 %v.9, i16 1
  %v.32 = icmp sgt i16 %v.31, %v.7
  %v.33 = extractelement <4 x i16> %v.30, i1 %v.32
  call void @llvm.memcpy.p0.p0.i64(ptr %a.1, ptr %a.2, i64 -9223372036854775808, i1 false)
  call void @llvm.memmove.p0.p0.i64(ptr %a.1, ptr %a.2, i64 -9223372036854775808, i1 false)
  %v.34 = extractelement <4 x i16> %v.11, i1 %v.21
  %v.35 = call i16 @llvm.umin.i16(i16 %v.34, i16 %v.34)
  %v.36 = extractelement <4 x i16> %v.11, i64 0
  store i16 %v.36, ptr %a.1
  %v.38 = fmul float 0.5, %a.37
  store float %v.38, ptr %a.2
  br label %loop.39

loop.39:
  %merged.41 = phi i16 [ %v.36, %entry ], [ %v.36, %loop.39 ]
  %iv.42 = phi i128 [ 0, %entry ], [ %next.44, %loop.39 ]
  %p.43 = getelementptr inbounds nuw ptr, ptr %a.1, i128 %iv.42
  %v.47 = or i32 %a.15, %a.46
  %v.48 = getelementptr inbounds nuw float, ptr %p.43, i32 %v.47
  store ptr %v.48, ptr %p.43, align 16
  %next.44 = add nsw i128 %iv.42, 2
  %more.45 = icmp eq i128 %next.44, 0
  br i1 %more.45, label %loop.39, label %done.40

done.40:
  %v.49 = getelementptr inbounds nuw <4 x i32>, ptr %a.1, i32 3
  %v.50 = load <4 x i32>, ptr %v.49, align 16
  %v.51 = ashr <4 x i32> %v.50, <i32 2, i32 2, i32 2, i32 2>
  %v.52 = extractelement <4 x i32> %v.51, i64 -7
  store i16 %v.33, ptr %v.53, align 1
  store i16 %v.35, ptr %p.43, align 16
  %v.54 = getelementptr inbounds nuw i8, ptr %a.1, i32 2
  store i16 %merged.41, ptr %v.54, align 2
  ret i32 %v.52
}

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)

declare void @ext.touch(ptr)

declare i1 @ext.get.i1() memory(argmem: readwrite) nounwind willreturn nofree nosync

declare <4 x i16> @llvm.umin.v4i16(<4 x i16>, <4 x i16>)

declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)

declare i16 @llvm.umin.i16(i16, i16)
