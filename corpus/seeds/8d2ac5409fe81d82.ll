; RUN: opt -passes='function(require<block-freq>),cgscc(attributor-cgscc),function(consthoist,lower-allow-check),synthetic-counts-propagation' -cache-line-size=64 -consthoist-gep -consthoist-with-block-frequency=false -S %s

target triple = "aarch64-unknown-linux-gnu"

@g0 = internal constant [2 x ptr] [ptr @f0, ptr @f0]

define range(i32 1, 2) i32 @f0(ptr %a0, ptr nonnull dereferenceable_or_null(1024) %a1, i32 noundef %a.1) hot "target-features"="+sve2" {
entry:
  %v.2 = or disjoint i32 %a.1, %a.1
  ret i32 %v.2
}

define ptr @f1(float noundef %a0, ptr nofree %a1, ptr noalias noundef align 4 dereferenceable_or_null(16) %a2, i32 %a.12, i64 %a.13, float nofpclass(inf) %a.14, float %a.15, ptr nonnull noundef align 4 dereferenceable_or_null(4) %a.34) mustprogress vscale_range(2,2) "target-features"="+sve2" {
entry:
  br label %loop.1

loop.1:
  %merged.5 = phi i32 [ %a.12, %entry ], [ %merged.5, %loop.1 ]
  %iv.6 = phi i64 [ %a.13, %entry ], [ %next.7, %loop.1 ]
  %v.16 = fadd float %a.15, %a.14
  %v.17 = and i64 2047, %iv.6
  %v.18 = getelementptr float, ptr %a2, i64 %v.17
  store float %v.16, ptr %v.18
  %next.7 = add nuw nsw i64 %iv.6, 1
  %more.8 = icmp slt i64 %next.7, %a.13
  br i1 %more.8, label %loop.1, label %done.2

done.2:
  br label %loop.3

loop.3:
  %iv.9 = phi i64 [ %a.13, %done.2 ], [ %next.10, %loop.3 ]
  %v.19 = call i1 %v.18(i1 %more.8)
  %v.20 = tail call i64 %a1(i64 %v.17)
  %v.21 = getelementptr inbounds i64, ptr %a1, i64 1
  %v.22 = load volatile i64, ptr %v.21
  %v.23 = select i1 %v.19, i64 %v.20, i64 %v.22
  call void @llvm.assume(i1 true) [ "align"(ptr %a2, i64 4) ]
  %v.24 = load i64, ptr %v.18
  %v.25 = load float, ptr %v.18
  %v.26 = getelementptr float, ptr %a2, i64 %iv.6
  store float %v.25, ptr %v.26
  %next.10 = add nuw nsw i64 1, %iv.9
  %more.11 = icmp slt i64 %next.10, %a.13
  br i1 %more.11, label %loop.3, label %exit.4

exit.4:
  %v.27 = getelementptr inbounds [2 x ptr], ptr @g0, i32 0, i32 0
  %v.28 = load ptr, ptr %v.27
  call void %v.28(ptr %a2, ptr %a1, i32 1)
  br i1 %v.19, label %deeper.29, label %join.30

deeper.29:
  br label %join.30

join.30:
  %merged.31 = phi ptr [ %v.26, %exit.4 ], [ %v.26, %deeper.29 ]
  %v.32 = phi ptr [ %v.28, %deeper.29 ], [ %v.28, %exit.4 ]
  %v.33 = getelementptr i64, ptr %a2, i64 2
  store i64 %v.23, ptr %v.33
  store i64 %v.24, ptr %a.34
  ret ptr %v.32
}

declare void @llvm.assume(i1)
