; RUN: opt -passes='deadargelim,function(guard-widening),function(tailcallelim),cgscc(attributor-cgscc),strip-dead-prototypes,function(loop(simple-loop-unswitch<nontrivial>),interleaved-load-combine),globalopt,function(expand-large-fp-convert)' -unswitch-threshold=500 -enable-nontrivial-unswitch -attributor-allow-deep-wrappers -S %s

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
source_filename = "<stdin>"

@g0 = internal global i3 -1

define bfloat @f0(ptr %a0, ptr %a1, [2 x bfloat] %a2, ptr %a3) {
entry:
  %p.1 = getelementptr inbounds i8, ptr %a3, i64 8
  %v.2 = load bfloat, ptr %p.1, align 2
  ret bfloat %v.2
}

define i3 @f1(ptr %a0, i3 %a1, ptr %a2, i1 %a.7, i3 %a.8, i3 %a.9, [2 x bfloat] %a.14, ptr %a.17, ptr %a.25) {
entry:
  %v.15 = alloca [100 x bfloat], align 2
  %v.22 = alloca [2 x bfloat], align 2
  br i1 %a.7, label %deeper.5, label %join.6

deeper.5:
  br label %join.6

join.6:
  %v.10 = phi i3 [ %a.9, %deeper.5 ], [ %a.8, %entry ]
  %p.3 = icmp eq i3 %v.10, -1
  br i1 %p.3, label %then.1, label %join.2

then.1:
  %v.16 = call bfloat @f0(ptr poison, ptr nonnull poison, [2 x bfloat] poison, ptr nonnull %v.15)
  store bfloat %v.16, ptr %a.17, align 2
  br label %join.2

join.2:
  %v.20.not = icmp ugt i3 %a1, 3
  %v.21 = load bfloat, ptr %a0, align 2
  br i1 %v.20.not, label %join.19, label %deeper.18

deeper.18:
  %v.23 = call bfloat @f0(ptr nonnull poison, ptr poison, [2 x bfloat] poison, ptr nonnull %v.22)
  br label %join.19

join.19:
  %v.24 = phi bfloat [ %v.23, %deeper.18 ], [ %v.21, %join.2 ]
  store bfloat %v.24, ptr %a.25, align 2
  ret i3 %v.10
}

define i3 @f2(i3 %a0, ptr %a1, i8 %a2, [2 x bfloat] %a.13, <4 x i1> %a.17, <4 x i8> %a.18, i32 %a.25, i1 %a.27) {
entry:
  %v.14 = alloca [4 x i3], align 1
  %v.26 = alloca { i8, bfloat }, align 8
  br label %loop.1

loop.1:
  %iv.4 = phi i32 [ 0, %entry ], [ %next.5, %loop.1 ]
  %a.10.inv = icmp sgt i3 %a0, -1
  %v.12 = zext i1 %a.10.inv to i3
  %v.15 = call i3 @f1(ptr %a1, i3 -2, ptr %a1, i1 true, i3 %a0, i3 %v.12, [2 x bfloat] poison, ptr nonnull %v.14, ptr %a1)
  %v.19 = call <4 x i8> %v.14(<4 x i8> %a.18)
  %next.5 = add nuw nsw i32 %iv.4, 2
  %more.6 = icmp slt i32 %next.5, %a.25
  br i1 %more.6, label %loop.1, label %done.2

done.2:
  %v.15.lcssa = phi i3 [ %v.15, %loop.1 ]
  %v.28 = tail call i3 @f1(ptr nonnull %v.26, i3 3, ptr nonnull %v.26, i1 %a.27, i3 -4, i3 0, [2 x bfloat] poison, ptr %a1, ptr nonnull %v.14)
  %v.29 = freeze i3 %v.28
  call void @use.i3(i3 %v.15.lcssa)
  ret i3 %v.29
}

declare void @use.i3(i3)
