; RUN: opt -passes='function(separate-const-offset-from-gep),hotcoldsplit,canonicalize-aliases,function(expand-large-fp-convert,guard-widening),strip-nonlinetable-debuginfo,inliner-wrapper,function(loop-mssa(licm<allowspeculation;allowspeculation;allowspeculation>),aggressive-instcombine,loop-mssa(loop-predication),interleaved-load-combine),elim-avail-extern,function(lower-switch)' -S %s

target triple = "aarch64-unknown-linux-gnu"

@g0 = internal global i9 8

define { i9, ptr, i9 } @f0(i9 range(i9 1, 100) %a0, i9 %a1, ptr nonnull align 4 noalias nocapture readonly %a2, i9 %a3, ptr noalias readnone %a.12, i32 noundef %a.15, ptr align 16 dereferenceable_or_null(4) noalias nocapture %a.22, i64 noundef %a.33, i64 noundef range(i64 -4, 8) %a.48, { i9, ptr, i9 } noundef %a.50, ptr %a.51) "target-features"="+sve2" {
entry:
  %v.1 = icmp eq i9 %a3, 0
  call void (i1, ...) @llvm.experimental.guard(i1 %v.1) [ "deopt"() ]
  %v.2 = getelementptr ppc_fp128, ptr @g0, i64 1
  %v.3 = load ppc_fp128, ptr %v.2
  %v.4 = select i1 %v.1, i1 %v.1, i1 %v.1
  %v.5 = load ppc_fp128, ptr %a2
  %v.6 = select i1 %v.4, ppc_fp128 %v.3, ppc_fp128 %v.5
  %v.7 = fmul ppc_fp128 %v.3, %v.6
  %v.8 = fadd fast ppc_fp128 %v.3, %v.7
  %v.9 = getelementptr ppc_fp128, ptr @g0, i64 0
  store ppc_fp128 %v.8, ptr %v.9, align 2
  %v.10 = ashr exact i9 %a1, 7
  %v.11 = urem i9 -8, %v.10
  store i9 %v.11, ptr %a.12
  %v.13 = getelementptr nuw i1, ptr %a.12, i64 2
  %v.14 = load i1, ptr %v.13
  call void (i1, ...) @llvm.experimental.guard(i1 %v.14) [ "deopt"(i32 %a.15) ]
  %v.16 = call ppc_fp128 @ext.get.ppcf128()
  %v.17 = fcmp une ppc_fp128 %v.7, %v.16
  %w.20 = call i1 @llvm.experimental.widenable.condition()
  %v.23 = getelementptr ppc_fp128, ptr %a.22, i64 1
  %v.24 = load ppc_fp128, ptr %v.23
  %v.25 = fcmp ogt ppc_fp128 %v.24, %v.24
  %g.21 = and i1 %v.25, %w.20
  br i1 %g.21, label %guarded.19, label %bail.18

bail.18:
  call void @ext.deoptimize() [ "deopt"() ]
  unreachable

guarded.19:
  br label %loop.26

loop.26:
  %iv.29 = phi i64 [ 0, %guarded.19 ], [ %next.31, %exit.40 ]
  %check.30 = icmp ult i64 %iv.29, %a.33
  call void (i1, ...) @llvm.experimental.guard(i1 %check.30) [ "deopt"() ]
  %v.34 = xor i9 -1, %a0
  %v.35 = getelementptr i9, ptr %a.12, i64 %iv.29
  store i9 %v.34, ptr %v.35, align 64
  %guard.41 = icmp ne i64 7, %a.48
  br i1 %guard.41, label %loop.36, label %exit.40

loop.36:
  %iv.42 = phi i64 [ 7, %loop.26 ], [ %next.46, %guarded.38 ]
  %check.43 = icmp sge i64 %iv.42, %a.48
  %w.44 = call i1 @llvm.experimental.widenable.condition()
  %g.45 = and i1 %w.44, %check.43
  br i1 %g.45, label %guarded.38, label %bail.37

bail.37:
  call void @ext.deoptimize() [ "deopt"() ]
  unreachable

guarded.38:
  %next.46 = add nsw i64 %iv.42, -1
  %more.47 = icmp ult i64 %next.46, %a.48
  br i1 %more.47, label %loop.36, label %done.39

done.39:
  br label %exit.40

exit.40:
  %v.49 = and i9 %a3, 0
  %next.31 = add nuw i64 1, %iv.29
  %more.32 = icmp slt i64 %next.31, %a.48
  br i1 %more.32, label %loop.26, label %done.27

done.27:
  br label %exit.28

exit.28:
  store i1 %v.17, ptr %a.51, align 1
  %v.52 = getelementptr i8, ptr %a2, i64 2
  store i9 %v.49, ptr %v.52
  ret { i9, ptr, i9 } %a.50
}

declare void @llvm.experimental.guard(i1, ...)

declare ppc_fp128 @ext.get.ppcf128() memory(argmem: read) willreturn nofree

declare i1 @llvm.experimental.widenable.condition()

declare void @ext.deoptimize() memory(write) nounwind willreturn nofree nosync
