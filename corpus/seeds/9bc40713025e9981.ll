; RUN: opt -passes='cgscc(function(loop-mssa(loop-idiom),loop-sink),function-attrs<skip-non-recursive-function-attrs;skip-non-recursive-function-attrs;skip-non-recursive-function-attrs>),cgscc(function(loop-mssa(guard-widening)))' -S %s

target triple = "x86_64-unknown-linux-gnu"

@llvm.compiler.used = appending global [1 x ptr] [ptr @f0], section "llvm.metadata"

define float @f0(i32 %a0, i32 %a1, ptr %a2, i64 %a.21, float %a.22) {
entry:
  %v.3 = alloca i32
  %v.1 = getelementptr i32, ptr %a2, i64 1
  %v.2 = load i32, ptr %v.1
  store i32 %v.2, ptr %v.3
  %w.6 = call i1 @llvm.experimental.widenable.condition()
  %v.8 = call i1 %a2(i1 %w.6)
  %g.7 = and i1 %v.8, %w.6
  br i1 %g.7, label %guarded.5, label %bail.4

bail.4:
  notail call void @ext.deoptimize() [ "deopt"() ]
  unreachable

guarded.5:
  %v.9 = freeze i32 %a1
  %v.10 = or i32 -1080907881, %v.9
  %v.11 = add i32 %a0, %v.10
  %v.12 = getelementptr i32, ptr %a2, i64 1
  store i32 %v.11, ptr %v.12
  call void (i1, ...) @llvm.experimental.guard(i1 %v.8) [ "deopt"() ]
  %v.13 = or i32 %v.11, %a1
  br label %loop.14

loop.14:
  %iv.17 = phi i64 [ %a.21, %guarded.5 ], [ %next.19, %loop.14 ]
  %check.18 = icmp ult i64 %iv.17, %a.21
  call void (i1, ...) @llvm.experimental.guard(i1 %check.18) [ "deopt"() ]
  %next.19 = add i64 %iv.17, -2
  %more.20 = icmp ugt i64 %next.19, 0
  br i1 %more.20, label %loop.14, label %done.15

done.15:
  br label %exit.16

exit.16:
  call void (i1, ...) @llvm.experimental.guard(i1 %more.20) [ "deopt"(i32 %v.13) ]
  ret float %a.22
}

define float @f1(ptr noalias %a0, float %a.1, i1 noundef %a.7, i32 %a.9, i1 %a.18, i64 range(i64 1, 100) %a.20, i32 range(i32 1, 100) %a.21, ptr noundef noalias %a.24, i64 %a.37) nounwind nosync minsize optsize null_pointer_is_valid sanitize_address {
entry:
  %v.12 = alloca [100 x i32]
  %v.2 = fneg fast float %a.1
  %v.8 = call i1 %a0(i1 %a.7)
  br i1 %v.8, label %deeper.5, label %join.6

deeper.5:
  br label %join.6

join.6:
  %v.10 = phi i32 [ %a.9, %deeper.5 ], [ 17, %entry ]
  %v.11 = icmp slt i32 %v.10, 0
  br i1 %v.11, label %then.3, label %join.4

then.3:
  br label %join.4

join.4:
  %v.13 = getelementptr i8, ptr %v.12, i64 1
  store ptr @f0, ptr %v.13
  %p.14 = getelementptr i32, ptr %v.12, i64 2
  %v.15 = load i32, ptr %p.14
  %v.19 = freeze i1 %a.18
  br i1 %v.19, label %then.16, label %join.17

then.16:
  %v.22 = uitofp nneg i32 %a.21 to float
  %v.23 = call float @f0(i32 2, i32 %v.15, ptr %v.12, i64 %a.20, float %v.22)
  store float %v.23, ptr %a.24
  br label %join.17

join.17:
  %v.25 = and i64 %a.20, 8
  %v.26 = xor i64 %v.25, %a.20
  %v.27 = sub i64 0, %v.26
  %v.28 = getelementptr float, ptr %a0, i64 %v.27
  %guard.32 = icmp ne i64 0, %a.20
  br i1 %guard.32, label %loop.29, label %exit.31

loop.29:
  %iv.33 = phi i64 [ 0, %join.17 ], [ %next.35, %loop.29 ]
  %check.34 = icmp ult i64 %iv.33, %a.37
  call void (i1, ...) @llvm.experimental.guard(i1 %check.34) [ "deopt"() ]
  %next.35 = add nuw nsw i64 %iv.33, 1
  %more.36 = icmp ne i64 %next.35, %a.20
  br i1 %more.36, label %loop.29, label %done.30

done.30:
  br label %exit.31

exit.31:
  %p.40 = getelementptr i1, ptr %v.28, i64 8
  %v.41 = load i1, ptr %p.40
  br i1 %v.41, label %deeper.38, label %join.39

deeper.38:
  %v.42 = call float @f0(i32 %a.9, i32 %v.15, ptr %a0, i64 8191, float %a.1)
  br label %join.39

join.39:
  %v.43 = phi float [ %v.42, %deeper.38 ], [ %v.2, %exit.31 ]
  ret float %v.43
}

declare i1 @llvm.experimental.widenable.condition()

declare void @ext.deoptimize() nounwind willreturn

declare void @llvm.experimental.guard(i1, ...)
