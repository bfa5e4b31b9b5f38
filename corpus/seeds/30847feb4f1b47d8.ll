; RUN: opt -passes='cgscc(function(interleaved-access)),default<O3>,function(interleaved-access)' -S %s

target triple = "x86_64-unknown-linux-gnu"

define internal i8 @f0(<4 x i8> %a0, ptr %a1, i8 %a2, i1 %a.3, ptr %a.20, i64 %a.21, i8 %a.26, ptr %a.29, ptr %a.30) {
entry:
  %list.11 = alloca [24 x i8]
  %other.12 = alloca [24 x i8]
  br i1 %a.3, label %then.8, label %join.9

then.8:
  br label %join.9

join.9:
  %v.10 = phi i1 [ %a.3, %then.8 ], [ %a.3, %entry ]
  br i1 %v.10, label %a.4, label %b.5

a.4:
  call void @llvm.va_copy.p0(ptr %list.11, ptr %a1)
  %v.13 = va_arg ptr %list.11, float
  call void @llvm.va_end.p0(ptr %list.11)
  call void @ext.effect()
  %v.14 = select i1 %a.3, i1 true, i1 %a.3
  %v.15 = select i1 %v.10, i1 %a.3, i1 %v.14
  %v.16 = select i1 %v.14, i1 true, i1 %v.15
  store ptr %other.12, ptr %a1
  store i1 %v.16, ptr %a1
  br label %join.6

b.5:
  br label %join.6

join.6:
  %m.7 = phi fast float [ %v.13, %a.4 ], [ 0x7FF0000000000000, %b.5 ]
  %v.17 = select nnan ninf nsz contract i1 %v.10, float %m.7, float 0x7FF0000000000000
  br i1 %a.3, label %then.1, label %join.2

then.1:
  %v.18 = call float @ext.get.f32()
  br label %join.2

join.2:
  %v.19 = phi float [ %v.18, %then.1 ], [ %v.17, %join.6 ]
  %v.22 = getelementptr float, ptr %a.20, i64 %a.21
  br i1 %a.3, label %a.23, label %b.24

a.23:
  br label %join.25

b.24:
  br label %join.25

join.25:
  %v.27 = phi i8 [ %a.26, %a.23 ], [ %a2, %b.24 ]
  %v.28 = and i8 3, %v.27
  store i8 %v.28, ptr %a.20
  store float %v.19, ptr %a.29
  store ptr %v.22, ptr %a.30
  ret i8 %v.28
}

define i8 @f1(<4 x ptr> %a0, ptr %a1, i8 %a2, i8 %a3, i1 %a.10, i1 %a.11, <4 x i8> %a.18, ptr %a.21, i32 %a.24, i64 %a.36) {
entry:
  %v.16 = alloca i8
  br i1 %a.10, label %then.8, label %join.9

then.8:
  br label %join.9

join.9:
  %v.12 = phi i1 [ %a.11, %then.8 ], [ %a.10, %entry ]
  br i1 %v.12, label %a.4, label %b.5

a.4:
  %v.13 = load i1, ptr %a1
  %v.14 = zext i1 %v.13 to i8
  br label %join.6

b.5:
  %v.15 = call i32 @ext.get.i32()
  %v.17 = getelementptr i32, ptr %v.16, i64 1
  store i32 %v.15, ptr %v.17
  %v.19 = xor i8 3, %a3
  %v.20 = insertelement <4 x i8> %a.18, i8 %v.19, i32 1
  store <4 x i8> %v.20, ptr %a.21
  %v.22 = zext i1 %a.11 to i8
  store i8 %v.22, ptr %v.16
  br label %join.6

join.6:
  %m.7 = phi i1 [ %a.10, %a.4 ], [ false, %b.5 ]
  %v.23 = load i1, ptr %v.16
  %v.25 = icmp ne i32 %a.24, 0
  %v.26 = select i1 %v.23, i1 %m.7, i1 %v.25
  %e.3 = call i1 @llvm.expect.i1(i1 %v.26, i1 false)
  br i1 %e.3, label %then.1, label %join.2

then.1:
  br label %join.2

join.2:
  br i1 %a.11, label %a.30, label %join.32

a.30:
  br i1 %a.11, label %b.31, label %join.32

b.31:
  br label %join.32

join.32:
  %v.33 = phi i8 [ %a3, %join.2 ], [ -1, %a.30 ], [ %a3, %b.31 ]
  %v.34 = icmp sgt i8 %v.33, -1
  br i1 %v.34, label %a.27, label %b.28

a.27:
  br label %join.29

b.28:
  %r.35 = call i8 asm sideeffect "", "=r,0,~{memory}"(i8 %a2)
  store i8 %r.35, ptr %v.16
  br label %join.29

join.29:
  %v.37 = call i8 @f0(i8 %a2, ptr %a1, i8 %a2, i1 %v.26, ptr %v.16, i64 %a.36, i8 %a2, ptr %v.16, ptr %a1)
  ret i8 %v.37
}

declare void @llvm.va_copy.p0(ptr, ptr)

declare void @llvm.va_end.p0(ptr)

declare void @ext.effect() memory(argmem: read) nounwind willreturn nofree

declare float @ext.get.f32()

declare i32 @ext.get.i32() memory(write) nosync

declare i1 @llvm.expect.i1(i1, i1)
