; RUN: opt -passes='function(require<block-freq>),cgscc(attributor-cgscc),function(consthoist,lower-allow-check),synthetic-counts-propagation' -cache-line-size=64 -consthoist-gep -consthoist-with-block-frequency=false -S %s

target triple = "aarch64-unknown-linux-gnu"

@g0 = constant [2 x ptr] [ptr @f0, ptr @f0]

define internal float @f0(i64 %a0, i64 %a1, i64 %a2, ptr nocapture nofree %a.1, i1 %a.2, float nofpclass(nan) %a.9, ptr noalias noundef dereferenceable(16) %a.12, ptr nonnull noundef dereferenceable_or_null(4) noalias %a.24) returns_twice null_pointer_is_valid sanitize_thread "no-signed-zeros-fp-math"="true" "target-features"="+sve2" {
entry:
  call void @ext.effect()
  %v.3 = select i1 %a.2, ptr @ext.effect, ptr %a.1
  notail call void %v.3()
  %v.4 = select i1 %a.2, i1 %a.2, i1 %a.2
  %v.5 = select i1 %v.4, ptr @ext.effect, ptr %a.1
  %v.6 = call i64 %v.5()
  %v.7 = freeze i1 %v.4
  call void @llvm.assume(i1 %v.7)
  %one.8 = insertelement <3 x float> poison, float %a.9, i32 0
  %v.10 = shufflevector <3 x float> %one.8, <3 x float> poison, <3 x i32> zeroinitializer
  %v.11 = sdiv i64 %a1, 137438953472
  store i64 %v.11, ptr %v.5
  store volatile ptr %v.5, ptr %a.12
  %c.16 = icmp ne i64 %a2, 576460752303423488
  br i1 %c.16, label %call.14, label %second.13

second.13:
  %v.18 = icmp sge i64 %v.6, 1024
  br i1 %v.18, label %call.14, label %join.15

call.14:
  %v.19 = icmp ne i64 %a0, -576460752303423489
  %v.20 = select i1 %v.19, ptr @ext.effect, ptr %a.12
  call void %v.20()
  %p.21 = getelementptr i64, ptr %a.12, i64 0
  %v.22 = load i64, ptr %p.21
  br label %join.15

join.15:
  %merged.17 = phi i64 [ %v.11, %second.13 ], [ %v.22, %call.14 ]
  %v.23 = freeze i64 %v.6
  store i64 %v.23, ptr %a.24
  %v.25 = load float, ptr %a.12
  store <3 x float> %v.10, ptr %v.5
  ret float %v.25
}

define void @f1(ptr %a.1, i64 %a.5, i1 %a.17, ptr nonnull dereferenceable_or_null(16) %a.22, ptr nofree %a.23, ptr readnone %a.24, i64 %a.27, float noundef %a.28, float %a.32, ptr dereferenceable(16) %a.34, ptr noalias nocapture nofree %a.35, ptr noundef dereferenceable_or_null(1024) %a.36) "target-features"="+sve2" {
entry:
  store ptr @f0, ptr %a.1
  %v.6 = icmp ult i64 %a.5, 0
  %v.7 = call i64 %a.1(i64 %a.5)
  br i1 %v.6, label %deeper.2, label %join.3

deeper.2:
  %v.8 = freeze i64 %v.7
  br label %join.3

join.3:
  %merged.4 = phi i64 [ %v.7, %entry ], [ %v.8, %deeper.2 ]
  %v.9 = phi i64 [ %v.7, %deeper.2 ], [ %v.7, %entry ]
  %v.10 = getelementptr i64, ptr %a.1, i64 7
  store i64 %v.9, ptr %v.10
  br label %loop.11

loop.11:
  %iv.14 = phi i64 [ %a.5, %join.3 ], [ %next.15, %loop.11 ]
  %v.18 = select i1 %a.17, i1 %a.17, i1 %a.17
  %v.19 = select i1 %v.18, ptr @f0, ptr @f0
  %v.20 = getelementptr i64, ptr %a.1, i64 %iv.14
  %v.21 = load i64, ptr %v.20
  %v.25 = call fast float %v.19(i64 281474976710656, i64 %v.21, i64 %iv.14, ptr %a.22, i1 false, float 1.5, ptr %a.23, ptr %a.24)
  %v.26 = select i1 %v.18, ptr @f0, ptr @f0
  %v.29 = call i32 %v.26(i64 %v.9, i64 %a.27, i64 14, ptr %a.1, i1 %a.17, float %a.28, ptr %a.1, ptr %a.1)
  %next.15 = add i64 %iv.14, 8
  %more.16 = icmp ne i64 %next.15, %a.5
  br i1 %more.16, label %loop.11, label %done.12

done.12:
  br label %exit.13

exit.13:
  %v.30 = getelementptr inbounds [2 x ptr], ptr @g0, i32 0, i32 0
  %v.31 = load ptr, ptr %v.30
  %v.33 = call fast float %v.31(i64 %v.21, i64 %iv.14, i64 %next.15, ptr %a.24, i1 %a.17, float %a.32, ptr %v.31, ptr %a.1)
  store float %v.25, ptr %a.34
  store i32 %v.29, ptr %a.35
  store float %v.33, ptr %a.36
  ret void
}

declare void @ext.effect() nounwind nosync

declare void @llvm.assume(i1)
