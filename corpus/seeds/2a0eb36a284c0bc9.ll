; RUN: opt -passes='function(loop-mssa(loop-rotate)),thinlto-pre-link<O3>' -S %s

target triple = "aarch64-unknown-linux-gnu"

@g0 = global float 1.5
@g1 = internal global { i256, i256, i256 } zeroinitializer
@g2 = global double 10.0
@g3 = internal global i31 17
@g4 = global i256 -18, align 1

define nofpclass(nan inf) float @f0(i256 %a0, ptr align 4 nocapture %a1, i64 noundef range(i64 -4, 100) %a.1, ptr nonnull align 16 dereferenceable_or_null(4) nofree %a.6) optsize uwtable sanitize_thread "target-features"="+sve2" {
entry:
  %v.2 = getelementptr float, ptr %a1, i64 %a.1
  %v.3 = getelementptr i8, ptr @g0, i64 5
  store ptr @f1, ptr %v.3, align 1
  %p.4 = getelementptr <4 x i256>, ptr %a1, i64 1
  %v.5 = load <4 x i256>, ptr %p.4, align 8
  store <4 x i256> %v.5, ptr @g0
  store ptr %v.2, ptr %a.6, align 4
  ret float 0x8000000000000000
}

define nofpclass(pinf pnorm) float @f1(i256 range(i256 -4, 8) %a0) returns_twice "target-features"="+sve2" {
entry:
  %v.1 = xor i256 %a0, -82
  %v.2 = getelementptr i8, ptr @g1, i64 0
  %v.3 = load i64, ptr %v.2, align 1
  %v.4 = sub i64 %v.3, %v.3
  %v.5 = call float @f0(i256 %v.1, ptr @g1, i64 %v.4, ptr @g2)
  %v.6 = freeze float %v.5
  ret float %v.6
}

define ptr @f2(ptr nofree %a0, float nofpclass(zero) %a1, <8 x i256> %a2) willreturn nosync "target-features"="+sve2" {
entry:
  %v.1 = getelementptr ptr, ptr %a0, i64 4
  %v.2 = load ptr, ptr %v.1
  %v.3 = call ptr %a0(ptr %v.2)
  ret ptr %v.3
}

define void @f3(ptr %a.4, i1 noundef %a.7, <8 x i256> %a.10, ptr readnone %a.12) nounwind "target-features"="+sve2" {
entry:
  %v.1 = load i256, ptr @g3
  %v.2 = load i16, ptr @g4, align 2
  %v.3 = zext i16 %v.2 to i256
  store i256 %v.3, ptr %a.4
  %v.8 = freeze i1 %a.7
  br i1 %v.8, label %out.5, label %on.6

out.5:
  ret void

on.6:
  %v.9 = call float @f0(i256 poison, ptr noundef align 4 dereferenceable(4) %a.4, i64 noundef range(i64 -4, 2) 17, ptr %a.4) memory(inaccessiblemem: readwrite) cold
  %v.11 = call ptr @f2(ptr @g4, float 0x7FF8000000000000, <8 x i256> %a.10)
  store i256 %v.1, ptr %a.12
  call void @use.f32(float noundef nofpclass(zero) %v.9)
  store ptr %v.11, ptr @g4
  ret void
}

declare void @use.f32(float)
