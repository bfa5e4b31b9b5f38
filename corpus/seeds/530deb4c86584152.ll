; RUN: opt -passes='function(tailcallelim),deadargelim,attributor,function(lower-constant-intrinsics),iroutliner' -enable-linkonceodr-ir-outlining -attributor-manifest-internal -S %s

target triple = "x86_64-unknown-linux-gnu"
$group = comdat any

define available_externally i8 @f0(ptr noundef align 16 dereferenceable(4) noalias writeonly %a0, i32 noundef %a1, double %a2, i32 %a3, ptr %a.1, i32 noundef range(i32 0, 100) %a.3, i1 %a.5, i8 %a.7, i8 %a.9) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.2 = getelementptr i32, ptr %a.1, i64 3
  call void asm  "", "=*m"(ptr elementtype(i32) %v.2)
  call void asm  "", "*m"(ptr elementtype(ptr) %v.2)
  %v.4 = sub i32 0, %a.3
  call void @use.i32(i32 %v.4)
  %v.6 = load i8, ptr %v.2, align 16, !noalias !{!{!"scope a", !{!"domain"}}}
  %v.8 = select i1 %a.5, i8 %v.6, i8 %a.7
  call void @use.i8(i8 %v.8)
  ret i8 %a.9
}

define internal noundef align 4 ptr @f1(i32 %a0, ptr nofree %a.1) mustprogress noimplicitfloat "denormal-fp-math"="ieee,preserve-sign" "unsafe-fp-math"="true" "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" comdat($group) {
entry:
  %v.2 = load ptr, ptr %a.1, !tbaa !{!{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  ret ptr %v.2
}

define i8 @f2(<2 x i32> %a0, ptr noundef %a1, i32 %a2, ptr %a3) hot nomerge "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.1 = load i8, ptr %a3
  ret i8 %v.1
}

define void @f3(i32 %a.1, i1 %a.9, ptr nonnull align 16 dereferenceable_or_null(1024) %a.10, ptr nocapture %a.11, double noundef nofpclass(pinf pnorm) %a.12, i32 %a.13, i8 %a.15, <2 x i32> %a.18, ptr %a.19) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" comdat($group) {
entry:
  %e.6 = alloca swifterror ptr
  %f.7 = alloca swifterror ptr
  %v.2 = xor i32 %a.1, %a.1
  br i1 %a.9, label %a.3, label %b.4

a.3:
  call void @swift.call(ptr swifterror %e.6)
  br label %join.5

b.4:
  call void @swift.call(ptr swifterror %e.6)
  br label %join.5

join.5:
  %merged.8 = phi ptr [ %a.10, %a.3 ], [ %a.10, %b.4 ]
  %v.14 = load i1, ptr %merged.8
  %v.16 = call i8 @f0(ptr %a.11, i32 %a.1, double %a.12, i32 range(i32 0, 2) %a.1, ptr align 16 %a.11, i32 %a.13, i1 %v.14, i8 range(i8 -4, 100) %a.15, i8 noundef range(i8 1, 100) %a.15) nounwind noduplicate
  %v.17 = call ptr @f1(i32 %v.2, ptr %a.11)
  %v.20 = call i8 @f2(<2 x i32> %a.18, ptr %merged.8, i32 %a.13, ptr %a.19)
  call void @use.i8(i8 %v.16)
  %v.21 = getelementptr ptr, ptr %a.19, i64 7
  store ptr %v.17, ptr %v.21, !alias.scope !{!{!"scope a", !{!"domain"}}}
  call void @use.i8(i8 %v.20)
  ret void
}

declare void @use.i32(i32)

declare void @use.i8(i8)

declare void @swift.call(ptr)

define available_externally i8 @twin(ptr noundef align 16 dereferenceable(4) noalias writeonly %a0, i32 noundef %a1, double %a2, i32 %a3, ptr %a.1, i32 noundef range(i32 0, 100) %a.3, i1 %a.5, i8 %a.7, i8 %a.9) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.2 = getelementptr i32, ptr %a.1, i64 3
  call void asm  "", "=*m"(ptr elementtype(i32) %v.2)
  call void asm  "", "*m"(ptr elementtype(ptr) %v.2)
  %v.4 = udiv i32 0, %a.3
  call void @use.i32(i32 %v.4)
  %v.6 = load i8, ptr %v.2, align 16, !noalias !{!{!"scope a", !{!"domain"}}}
  %v.8 = select i1 %a.5, i8 %v.6, i8 %a.7
  call void @use.i8(i8 %v.8)
  ret i8 %a.9
}
