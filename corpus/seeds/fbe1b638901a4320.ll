; RUN: opt -passes='function(loop(loop-predication)),debugify,function(lower-guard-intrinsic,correlated-propagation),rpo-function-attrs,function(expand-large-fp-convert,guard-widening,interleaved-load-combine),inliner-wrapper,function(loop(simple-loop-unswitch<trivial>))' -verify-memoryssa -verify-dom-info -verify-analysis-invalidation -verify-loop-lcssa -verify-assumption-cache -loop-predication-skip-profitability-checks -attributor-manifest-internal -S %s

target triple = "x86_64-unknown-linux-gnu"

define void @f0(i8 %a0, i8 range(i8 1, 2) %a1, ptr align 4 %a2, i32 %a.15, double %a.16, ptr noalias %a.18, <8 x double> %a.23, i32 %a.33, i8 noundef %a.37, ptr nonnull noundef %a.54, ...) memory(write) willreturn uwtable "no-jump-tables"="true" {
entry:
  %guard.6 = icmp slt i32 0, 7
  br i1 %guard.6, label %loop.1, label %exit.5

loop.1:
  %iv.7 = phi i32 [ 0, %entry ], [ %next.11, %guarded.3 ]
  %s.13 = mul i32 %iv.7, 255
  %v.14 = add i32 %s.13, %iv.7
  %check.8 = icmp ult i32 %v.14, %a.15
  %w.9 = call i1 @llvm.experimental.widenable.condition()
  %g.10 = and i1 %check.8, %w.9
  br i1 %g.10, label %guarded.3, label %bail.2

bail.2:
  call void @ext.deoptimize() nounwind nofree [ "deopt"() ]
  unreachable

guarded.3:
  %v.17 = freeze double %a.16
  %v.19 = sext i32 %iv.7 to i64
  %v.20 = getelementptr double, ptr %a.18, i64 %v.19
  store double %v.17, ptr %v.20
  %v.21 = call i8 @llvm.umin.i8(i8 %a0, i8 %a1)
  %v.22 = icmp slt i8 %v.21, 0
  call void (i1, ...) @llvm.experimental.guard(i1 %v.22) [ "deopt"() ]
  %v.24 = insertelement <8 x double> %a.23, double %v.17, i32 6
  call void @use.v8f64(<8 x double> %v.24)
  %v.25 = load i1, ptr %v.20
  %v.26 = xor i8 %v.21, -1
  %v.27 = xor i8 %v.26, %v.21
  %v.28 = select i1 %v.25, i8 %v.27, i8 8
  %v.29 = icmp eq i8 %v.28, 0
  %v.30 = icmp ne i8 %v.28, 0
  %v.31 = select i1 %v.30, i1 false, i1 true
  call void (i1, ...) @llvm.experimental.guard(i1 %v.31) [ "deopt"(i32 %iv.7) ]
  %v.32 = getelementptr i8, ptr %a2, i32 %iv.7
  %next.11 = add nsw i32 %iv.7, %a.33
  %more.12 = icmp ne i32 %iv.7, 7
  %v.34 = add i32 %iv.7, -1
  %v.35 = sext i32 %v.34 to i64
  %v.36 = getelementptr i1, ptr %a.18, i64 %v.35
  store i1 %v.29, ptr %v.36
  store ptr %v.32, ptr %v.32
  br i1 %more.12, label %loop.1, label %done.4

done.4:
  br label %exit.5

exit.5:
  %v.38 = srem i8 0, %a.37
  %v.39 = ashr i8 %a1, %v.38
  %v.40 = icmp ne i8 %v.39, 4
  %v.41 = call i8 @ext.get.i8()
  %v.42 = shl i8 %v.41, 7
  %v.43 = icmp ugt i8 %v.42, %a.37
  call void @use.i1(i1 %v.43)
  %v.44 = fptrunc double %a.16 to float
  call void @use.f32(float noundef nofpclass(nzero) %v.44) nofree [ "unknown"(i32 %a.33) ]
  %v.45 = load i8, ptr %a2
  br label %loop.46

loop.46:
  %iv.49 = phi i32 [ 5, %exit.5 ], [ %next.51, %loop.46 ]
  %check.50 = icmp slt i32 %iv.49, %a.15
  call void (i1, ...) @llvm.experimental.guard(i1 %check.50) [ "deopt"() ]
  %v.53 = icmp ugt i8 %a1, %a1
  %next.51 = add nsw i32 %iv.49, 1
  %more.52 = icmp slt i32 %iv.49, 3
  br i1 %more.52, label %loop.46, label %done.47

done.47:
  br label %exit.48

exit.48:
  store i1 %v.40, ptr %a.54
  store i8 %v.45, ptr %a.18
  call void @use.i1(i1 %v.53)
  ret void
}

declare i1 @llvm.experimental.widenable.condition()

declare void @ext.deoptimize() memory(read) willreturn nofree nosync speculatable

declare i8 @llvm.umin.i8(i8, i8)

declare void @llvm.experimental.guard(i1, ...)

declare void @use.v8f64(<8 x double>)

declare i8 @ext.get.i8() memory(inaccessiblemem: readwrite) nounwind willreturn nofree

declare void @use.i1(i1)

declare void @use.f32(float)
