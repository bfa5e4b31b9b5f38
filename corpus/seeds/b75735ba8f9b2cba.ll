; RUN: opt -passes='function(consthoist),default<O3>,function(bdce)' -S %s

target triple = "x86_64-unknown-linux-gnu"

define i32 @f0(i32 %a0, i32 %a1, ptr %a.1, ptr %a.3, ptr %a.5, i32 %a.6, ptr %a.8, i128 %a.29, i8 %a.33, ptr %a.43) "target-features"="+avx512bw,+avx512dq,+avx512vl,+lzcnt,+popcnt" {
entry:
  %slot.2 = alloca [16 x i8]
  %slot.28 = alloca [16 x i8]
  call void @llvm.memcpy.element.unordered.atomic.p0.p0.i32(ptr align 4 %a.1, ptr align 4 %a.1, i32 32, i32 4)
  call void @llvm.memcpy.p0.p0.i32(ptr %slot.2, ptr %a.3, i32 16, i1 false)
  %v.42 = tail call nsz arcp contract afn float %a.8(float 0x47EFFFFFE0000000)
  store float %v.42, ptr %a.43
  tail call void @ext.take(ptr byval([16 x i8]) align 1 %slot.2)
  %v.4 = sitofp i32 %a1 to float
  store float %v.4, ptr %a.1
  call void @llvm.memcpy.element.unordered.atomic.p0.p0.i32(ptr align 4 %a.1, ptr align 4 %a.5, i32 8, i32 4)
  %v.7 = icmp sle i32 %a.6, 0
  call void @llvm.memcpy.p0.p0.i32(ptr %a.5, ptr %a.8, i32 256, i1 false)
  %v.10 = sub nsw i32 0, %a1
  %v.11 = load [8 x i32], ptr %a.1
  %v.12 = select i1 %v.7, i32 2, i32 4
  %v.13 = icmp slt i32 %v.12, 0
  %v.14 = select i1 %v.7, i1 %v.13, i1 false
  store [8 x i32] %v.11, ptr %slot.2, align 2
  %v.15 = xor i32 -1, -1
  %v.16 = icmp ult i32 %v.15, -1
  %v.17 = zext nneg i1 %v.16 to i32
  %v.18 = xor i32 %v.17, -1
  %v.19 = load [8 x i32], ptr %a.8, align 4
  store [8 x i32] %v.19, ptr %slot.2
  %v.20 = load float, ptr %a.3
  %v.21 = frem float %v.20, %v.4
  call void @llvm.memcpy.element.unordered.atomic.p0.p0.i32(ptr align 4 %a.1, ptr align 4 %a.3, i32 32, i32 4)
  store i32 0, ptr %a.5, align 1
  %p.22 = getelementptr nuw i32, ptr %a.5, i64 1
  store i32 0, ptr %p.22
  %q.23 = getelementptr inbounds i32, ptr %a.5, i64 2
  store i32 0, ptr %q.23, align 16
  %r.24 = getelementptr nuw i32, ptr %a.5, i64 4
  store i32 0, ptr %r.24
  call void @llvm.memset.p0.i32(ptr %a.5, i8 0, i32 7, i1 false)
  %p.25 = getelementptr nuw i8, ptr %a.5, i64 8
  call void @llvm.memset.p0.i32(ptr %p.25, i8 2, i32 3, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr %a.5, ptr %r.24, i32 %v.18, i1 false)
  store ptr null, ptr %slot.28, align 64, !annotation !{!"auto-init"}
  %v.30 = trunc nsw i128 %a.29 to i32
  %v.31 = icmp ugt i32 %v.30, -2
  %v.32 = select i1 %v.14, i1 %v.14, i1 %v.14
  br i1 %v.32, label %a.26, label %join.27

a.26:
  call void @ext.touch(ptr %slot.28)
  br label %join.27

join.27:
  %v.34 = zext i8 %a.33 to i32
  %v.35 = icmp sgt i32 %v.34, %v.10
  %v.36 = getelementptr inbounds nuw i8, ptr %a.1, i64 2
  store i1 %v.35, ptr %v.36
  call void @llvm.memcpy.element.unordered.atomic.p0.p0.i32(ptr align 4 %a.3, ptr align 4 %a.8, i32 8, i32 4)
  %v.44 = call i1 %r.24(i1 %v.14)
  %v.45 = call fast float @ext.get.f32()
  %v.46 = select fast i1 %v.44, float %v.45, float %v.21
  store float %v.46, ptr %v.36
  %v.37 = zext nneg i8 %a.33 to i32
  %v.38 = icmp sgt i32 %v.37, %v.10
  %v.39 = getelementptr inbounds nuw i8, ptr %a.1, i64 2
  store i1 %v.38, ptr %v.39
  %v.41 = call ptr %v.39(ptr %a.8)
  %v.40 = call ptr %v.41(ptr %a.8)
  call void @llvm.memcpy.element.unordered.atomic.p0.p0.i32(ptr align 4 %v.40, ptr align 4 %a.8, i32 8, i32 4)
  call void @use.f32(float %v.21)
  ret i32 %a0
}

declare void @llvm.memcpy.element.unordered.atomic.p0.p0.i32(ptr, ptr, i32, i32)

declare void @llvm.memcpy.p0.p0.i32(ptr, ptr, i32, i1)

declare void @ext.take(ptr)

declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)

declare void @ext.touch(ptr) memory(inaccessiblemem: readwrite) nounwind nofree nosync

declare void @use.f32(float)

declare float @ext.get.f32() willreturn
