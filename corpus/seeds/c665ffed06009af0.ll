; RUN: opt -passes='function(require<block-freq>),cgscc(attributor-cgscc),function(consthoist,lower-allow-check),synthetic-counts-propagation' -cache-line-size=64 -consthoist-gep -consthoist-with-block-frequency=false -S %s

target triple = "aarch64-unknown-linux-gnu"

define internal i32 @f0(ptr noalias dereferenceable_or_null(16) %a0) "target-features"="+sve2" {
entry:
  %v.1 = getelementptr i32, ptr %a0, i64 7
  %v.2 = load i32, ptr %v.1
  ret i32 %v.2
}

define ptr @f1(ptr %a0, i32 %a.11, ptr nonnull dereferenceable_or_null(1024) nocapture %a.12, i64 noundef %a.13, ptr nonnull %a.15) alwaysinline "target-features"="+sve2" {
entry:
  store ptr @f0, ptr %a0
  br label %loop.1

loop.1:
  %iv.5 = phi i64 [ 0, %entry ], [ %next.6, %loop.1 ]
  store i32 %a.11, ptr %a.12
  %next.6 = add nuw nsw i64 %iv.5, 1
  %more.7 = icmp slt i64 %next.6, %a.13
  br i1 %more.7, label %loop.1, label %done.2

done.2:
  call void @broker(ptr @f0, ptr %a0)
  br label %loop.3

loop.3:
  %iv.8 = phi i64 [ 0, %done.2 ], [ %next.9, %loop.3 ]
  %v.14 = notail call i32 %a.12(i32 %a.11) nofree alwaysinline cold
  %v.16 = getelementptr i32, ptr %a.15, i64 %iv.8
  store i32 %v.14, ptr %v.16
  %next.9 = add nuw nsw i64 %iv.8, 1
  %more.10 = icmp slt i64 %next.9, %a.13
  br i1 %more.10, label %loop.3, label %exit.4

exit.4:
  %v.17 = icmp ne i64 %a.13, -9223372036854775808
  call void @broker(ptr noalias nonnull @f0, ptr nonnull noundef align 16 dereferenceable(1024) noalias nofree %a.15) cold
  %v.18 = freeze i64 %iv.8
  %v.19 = getelementptr i8, ptr %a.12, i64 3
  store i64 %v.18, ptr %v.19
  br label %loop.20

loop.20:
  %iv.24 = phi i64 [ 0, %exit.4 ], [ %next.25, %loop.20 ]
  store i64 %iv.24, ptr %v.16
  %next.25 = add nsw i64 %iv.24, 1
  %more.26 = icmp ult i64 %next.25, %next.6
  br i1 %more.26, label %loop.20, label %done.21

done.21:
  br label %loop.22

loop.22:
  %iv.27 = phi i64 [ 0, %done.21 ], [ %next.28, %loop.22 ]
  %v.30 = shl i32 %v.14, 16
  %v.31 = getelementptr inbounds i8, ptr %a.15, i64 2
  store i32 %v.30, ptr %v.31
  %v.32 = getelementptr i64, ptr %a.15, i64 %iv.24
  store i64 %next.6, ptr %v.32
  %next.28 = add nsw i64 %iv.27, 1
  %more.29 = icmp ult i64 %next.28, %next.6
  br i1 %more.29, label %loop.22, label %exit.23

exit.23:
  %v.33 = getelementptr i1, ptr %a.15, i64 7
  %v.34 = load i1, ptr %v.33
  %v.35 = select i1 %v.34, ptr @f0, ptr @f0
  %v.36 = call i32 %v.35(i64 %next.25)
  store i32 %v.36, ptr %v.33
  ret ptr %v.33
}

declare !callback !{!{i64 0, i64 1, i1 false}} void @broker(ptr, ptr)
