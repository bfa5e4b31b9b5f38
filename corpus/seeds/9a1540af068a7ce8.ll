; RUN: opt -passes='function(loop-mssa(loop-rotate)),thinlto-pre-link<O3>' -S %s

target triple = "aarch64-unknown-linux-gnu"

@g0 = global float 4.0
@g1 = global i256 -5, align 4

define float @f0(float %a0, ptr nonnull nocapture writeonly %a1, i256 range(i256 0, 8) %a2, ptr align 16 dereferenceable(4) nocapture readonly %a3, i1 %a.1, i256 range(i256 -4, 8) %a.5, ptr nocapture nofree %a.8, float noundef %a.9) memory(none) nounwind mustprogress "denormal-fp-math"="positive-zero,ieee" "target-features"="+sve2" {
entry:
  %v.2 = freeze i1 %a.1
  %v.3 = select i1 false, i1 true, i1 %v.2
  store i1 %v.3, ptr %a1, align 8
  %v.4 = call ptr %a3(ptr nonnull dereferenceable_or_null(16) %a3) memory(argmem: write) willreturn nosync
  %v.6 = call i256 @f2(float %a0, ptr %a3, i256 %a.5)
  %v.7 = freeze i256 %v.6
  store i256 %v.7, ptr %a.8
  %v.10 = getelementptr ptr, ptr %a3, i64 6
  store ptr %v.4, ptr %v.10
  ret float %a.9
}

define noundef nofpclass(nan) double @f1(float noundef %a0, ptr align 16 noalias readnone nofree %a1, i256 %a2, ptr nonnull align 16 %a3, double %a.1, double nofpclass(pinf pnorm) %a.2) memory(argmem: read) hot "target-features"="+sve2" {
entry:
  %v.3 = fsub double %a.1, %a.2
  ret double %v.3
}

define noundef range(i256 -4, 2) i256 @f2(float noundef nofpclass(pinf pnorm) %a0, ptr noalias readonly %a1, i256 noundef range(i256 -4, 8) %a2) memory(write) alwaysinline minsize sanitize_thread "target-features"="+sve2" {
entry:
  %v.3 = getelementptr i1, ptr %a1, i64 2
  %v.4 = load i1, ptr %v.3
  br i1 %v.4, label %deeper.1, label %join.2

deeper.1:
  %v.5 = getelementptr float, ptr @g0, i64 2
  %v.6 = load float, ptr %v.5, align 1
  br i1 %v.4, label %deeper.7, label %join.8

deeper.7:
  %v.9 = call i256 @f2(float %v.6, ptr @g0, i256 %a2)
  br label %join.8

join.8:
  %v.10 = phi i256 [ %v.9, %deeper.7 ], [ 1, %deeper.1 ]
  %v.11 = call i256 @f2(float %v.6, ptr @g0, i256 %v.10)
  br label %join.2

join.2:
  %v.12 = phi i256 [ %v.11, %join.8 ], [ %a2, %entry ]
  ret i256 %v.12
}

define void @f3(double noundef %a0, ptr nocapture %a1, float %a.4, i256 range(i256 1, 2) %a.10, ptr nonnull readnone %a.12) mustprogress "target-features"="+sve2" {
entry:
  %v.1 = icmp slt i256 128, 0
  call void @use.i1(i1 %v.1)
  %v.2 = load float, ptr %a1, align 4
  %v.3 = call nofpclass(inf) float %a1(float noundef nofpclass(nzero) %v.2) memory(none) alwaysinline convergent
  %p.5 = getelementptr i256, ptr %a1, i64 1
  %v.6 = load i256, ptr %p.5
  %v.7 = call noundef nofpclass(nzero) float @f0(float %a.4, ptr nonnull noalias nocapture %a1, i256 noundef range(i256 0, 8) 2, ptr align 16 noalias readnone nofree @g1, i1 noundef %v.1, i256 range(i256 -4, 100) %v.6, ptr nocapture readonly %a1, float nofpclass(ninf nnorm nsub nzero) 10.0) cold
  %v.8 = freeze float %v.7
  %v.9 = fdiv float %v.3, %v.8
  %v.11 = call double @f1(float %v.9, ptr %a1, i256 %a.10, ptr @g0, double 0x47EFFFFFE0000000, double %a0)
  store double %v.11, ptr %a.12
  ret void
}

declare void @use.i1(i1)

define float @twin(float %a0, ptr nonnull nocapture writeonly %a1, i256 range(i256 0, 8) %a2, ptr align 16 dereferenceable(4) nocapture readonly %a3, i1 %a.1, i256 range(i256 -4, 8) %a.5, ptr nocapture nofree %a.8, float noundef %a.9) memory(none) nounwind mustprogress "denormal-fp-math"="positive-zero,ieee" "target-features"="+sve2" {
entry:
  %v.2 = freeze i1 %a.1
  %v.3 = select i1 false, i1 true, i1 %v.2
  store i1 %v.3, ptr %a1, align 8
  %v.4 = call ptr %a3(ptr nonnull dereferenceable_or_null(16) %a3) memory(argmem: write) willreturn nosync
  %v.6 = call i256 @f2(float %a0, ptr %a3, i256 %a.5)
  %v.7 = freeze i256 %v.6
  store i256 %v.7, ptr %a.8
  %v.10 = getelementptr ptr, ptr %a3, i64 6
  store ptr %v.4, ptr %v.10
  ret float %a.9
}
