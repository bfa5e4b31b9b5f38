; RUN: opt -passes='function(loop(loop-rotate),separate-const-offset-from-gep<lower-gep;lower-gep;lower-gep>,loop(loop-unroll-and-jam),chr,div-rem-pairs),wholeprogramdevirt,function(flatten-cfg),hotcoldsplit,function(sroa<modify-cfg>),pre-isel-intrinsic-lowering,function(require<aa>),hotcoldsplit,function(libcalls-shrinkwrap)' -verify-memoryssa -verify-dom-info -verify-loop-info -verify-analysis-invalidation -unroll-and-jam-count=4 -allow-unroll-and-jam -cache-line-size=64 -loop-rotate-multi -hotcoldsplit-threshold=-1 -S %s

target triple = "aarch64-unknown-linux-gnu"

@g0 = internal constant i64 1
@g1 = global i64 32

define i64 @f0(i64 noundef %a0, ptr nonnull %a.11, i128 %a.16, float noundef %a.26, ptr %a.28, ptr nofree %a.33, ptr dereferenceable_or_null(16) %a.34, i1 noundef %a.35) memory(argmem: readwrite) willreturn "target-features"="+sve2" {
entry:
  %v.6 = load i64, ptr @g0
  %w.7 = mul i64 %a0, %a0
  br label %loop.1

loop.1:
  %iv.8 = phi i64 [ 1, %entry ], [ %next.9, %latch.3 ], [ %a0, %done.4 ]
  %v.12 = add i64 %iv.8, -4
  %v.13 = getelementptr i1, ptr %a.34, i64 %v.12
  %v.14 = load i1, ptr %v.13
  br i1 %v.14, label %then.2, label %latch.3, !prof !{!"branch_weights", i32 1, i32 100000}

then.2:
  %v.36 = select i1 %a.35, ptr %a.33, ptr @g1
  %v.15 = getelementptr i64, ptr %v.36, i64 %iv.8
  store i64 %v.6, ptr %v.15
  store i64 %w.7, ptr %v.15
  br label %latch.3

latch.3:
  %next.9 = add nsw i64 1, %iv.8
  %more.10 = icmp ne i64 %iv.8, 3
  br i1 %more.10, label %loop.1, label %done.4

done.4:
  br i1 %a.35, label %loop.1, label %exit.5

exit.5:
  %v.17 = lshr i128 %a.16, -170141183460469231731687303715884105728
  %v.18 = trunc i128 %v.17 to i64
  br label %loop.19

loop.19:
  %iv.22 = phi i64 [ 1, %exit.5 ], [ %next.24, %exit.41 ], [ %v.29, %done.20 ]
  %v.27 = fadd float 255.0, %a.26
  %s.23 = select nnan ninf arcp afn i1 %v.14, float %a.26, float %v.27
  br label %loop.39

loop.39:
  %iv.42 = phi i64 [ 0, %loop.19 ], [ %next.46, %loop.39 ]
  %v.43 = or i64 %v.18, %a0
  %a.44 = mul i64 %v.18, %v.18
  %b.45 = mul i64 %a.44, %v.43
  %next.46 = add nuw nsw i64 %iv.42, 1
  %more.47 = icmp ugt i64 %iv.42, %next.9
  br i1 %more.47, label %loop.39, label %done.40

done.40:
  %v.48 = getelementptr i64, ptr %a.34, i64 %iv.22
  store i64 %b.45, ptr %v.48
  br label %exit.41

exit.41:
  %v.29 = add i64 1, %a0
  %v.30 = getelementptr float, ptr %a.28, i64 %v.29
  %v.31 = load float, ptr %v.30
  %next.24 = add nuw nsw i64 %iv.22, 1
  %more.25 = icmp ne i64 %next.24, %v.18
  br i1 %more.25, label %loop.19, label %done.20

done.20:
  %v.37 = icmp slt i64 %a0, 64
  %v.38 = icmp slt i64 %v.29, 0
  br i1 %v.38, label %loop.19, label %exit.21

exit.21:
  %v.32 = or i64 %iv.22, %next.24
  store float %s.23, ptr %a.33
  store float %v.31, ptr %a.34
  ret i64 %a0
}
