; RUN: opt -passes='default<O2>' -cache-line-size=64 -S %s

target triple = "riscv64-unknown-linux-gnu"

@g0 = global i32 -1
@g1 = global i64 255

define range(i32 0, 100) i32 @f0(i32 range(i32 -4, 8) %a0, float noundef nofpclass(ninf nnorm nsub nzero) %a1, i32 %a2, <2 x i32> noundef %a.1, ptr nonnull dereferenceable_or_null(1024) noalias nofree %a.3, ptr nonnull dereferenceable(16) nocapture %a.10, float %a.20, i1 %a.27, ptr nofree %a.33) nosync uwtable "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %v.2 = insertelement <2 x i32> %a.1, i32 %a0, i32 1
  %v.4 = getelementptr <2 x i32>, ptr %a.3, i64 2
  store <2 x i32> %v.2, ptr %v.4
  %v.5 = getelementptr i32, ptr %a.3, i64 6
  %v.6 = load i32, ptr %v.5
  %v.7 = shl i32 %v.6, 3
  %v.8 = icmp ne i32 %v.7, 0
  %v.9 = call i32 %v.4(i32 %a2)
  store i32 %v.9, ptr %a.10
  %v.11 = icmp uge i32 %v.9, 65536
  store i1 %v.11, ptr @g0
  %v.15 = getelementptr i8, ptr %a.3, i64 1
  %v.16 = load i1, ptr %v.15
  %v.17 = getelementptr i32, ptr @g0, i64 1
  %v.18 = load i32, ptr %v.17
  br i1 %v.16, label %deeper.12, label %join.13

deeper.12:
  br label %join.13

join.13:
  %merged.14 = phi i32 [ %v.18, %entry ], [ %v.18, %deeper.12 ]
  %v.19 = phi i32 [ %v.9, %deeper.12 ], [ 256, %entry ]
  %v.21 = freeze float %a.20
  %v.22 = frem float 0x41E0000000000000, %v.21
  br i1 %a.27, label %a.23, label %b.24

a.23:
  %p.28 = getelementptr i32, ptr %v.4, i64 2
  %v.29 = load i32, ptr %p.28
  %v.30 = select i1 %v.8, i32 %v.29, i32 16384
  %v.31 = call i32 %a.3(i32 %v.30)
  %v.32 = add i32 %v.19, %v.31
  store i32 %v.32, ptr %a.33
  br label %join.25

b.24:
  br label %join.25

join.25:
  %merged.26 = phi i32 [ %v.32, %a.23 ], [ %v.19, %b.24 ]
  tail call void @ext.effect()
  %v.34 = call i32 @llvm.umax.i32(i32 %merged.26, i32 4096)
  store float %v.22, ptr %a.3
  ret i32 %v.34
}

define void @f1(ptr %a0, float noundef nofpclass(sub) %a1, ptr %a.1, ptr align 16 readonly %a.4, <2 x i32> %a.15, i1 noundef %a.21, float %a.29, ptr readnone %a.32) memory(write) null_pointer_is_valid "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %v.2 = getelementptr i8, ptr %a.1, i64 7
  %v.3 = load i32, ptr %v.2
  store i32 %v.3, ptr %a.4
  %p.11 = getelementptr i1, ptr %a.4, i64 5
  %v.12 = load i1, ptr %p.11
  %p.13 = getelementptr i32, ptr %a0, i64 2
  %v.14 = load i32, ptr %p.13
  %v.16 = call i32 @f0(i32 %v.14, float %a1, i32 %v.14, <2 x i32> %a.15, ptr %a.1, ptr @g1, float %a1, i1 %v.12, ptr %a0)
  %v.17 = udiv i32 %v.16, %v.3
  br i1 %v.12, label %deeper.8, label %join.9

deeper.8:
  %v.18 = zext nneg i1 %v.12 to i32
  br i1 %a.21, label %deeper.19, label %join.20

deeper.19:
  br label %join.20

join.20:
  %v.22 = phi float [ %a1, %deeper.19 ], [ 0x7FF0000000000000, %deeper.8 ]
  %v.23 = call <2 x i32> %a.4(<2 x i32> %a.15)
  %p.24 = getelementptr i1, ptr %a.1, i64 1
  %v.25 = load i1, ptr %p.24
  %v.26 = call i32 @f0(i32 %v.14, float %v.22, i32 %v.17, <2 x i32> %v.23, ptr %a0, ptr %a0, float %a1, i1 %v.25, ptr %a0)
  br label %join.9

join.9:
  %merged.10 = phi i32 [ %v.14, %entry ], [ %v.18, %join.20 ]
  %v.27 = phi i32 [ %v.26, %join.20 ], [ %v.17, %entry ]
  %v.28 = icmp eq i32 %v.27, 0
  br i1 %v.28, label %a.5, label %b.6

a.5:
  %v.30 = notail call nofpclass(sub) float %a0(float noundef nofpclass(nan inf) %a.29) nofree hot
  %v.31 = fadd float %v.30, 0x7FF0000000000000
  store float %v.31, ptr %a.32
  br label %join.7

b.6:
  %v.33 = notail call nofpclass(sub) float %a0(float noundef nofpclass(nan inf) %a.29) nofree hot
  %v.34 = fadd float %v.33, 0x7FF0000000000000
  store float %v.34, ptr %a.32
  br label %join.7

join.7:
  %v.35 = icmp eq i32 %v.3, 0
  %v.36 = load i1, ptr %a.1
  %v.37 = call i32 @f0(i32 1, float 0x3800000000000000, i32 1, <2 x i32> %a.15, ptr %a0, ptr %a.1, float 4.0, i1 %v.36, ptr %a.1)
  %v.38 = getelementptr i8, ptr %a0, i64 4
  store i1 %v.35, ptr %v.38
  ret void
}

declare void @ext.effect() memory(inaccessiblemem: readwrite) nounwind willreturn nosync speculatable

declare i32 @llvm.umax.i32(i32, i32)
