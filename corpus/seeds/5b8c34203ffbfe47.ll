; RUN: opt -passes='function(require<aa>,require<scalar-evolution>,require<basic-aa>,loop-mssa(indvars,loop-predication),loop-versioning,loop(loop-versioning-licm))' -licm-versioning-invariant-threshold=0 -S %s

target triple = "riscv64-unknown-linux-gnu"

@g0 = global [16 x i9] [i9 4, i9 -5, i9 128, i9 -2, i9 -256, i9 -256, i9 undef, i9 poison, i9 15, i9 255, i9 30, i9 4, i9 -256, i9 0, i9 255, i9 undef]

define void @f0(ptr nonnull noundef %a.1, i128 %a.18, i9 %a.23, i9 %a.28, i9 %a.54, i32 noundef %a.57, ptr noundef noalias nocapture %a.58, i64 noundef %a.62) nofree mustprogress vscale_range(2,16) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %v.2 = getelementptr ppc_fp128, ptr %a.1, i64 2
  %v.3 = load ppc_fp128, ptr %v.2, align 64
  %guard.9 = icmp slt i128 1, 256
  br i1 %guard.9, label %loop.4, label %exit.8

loop.4:
  %iv.10 = phi i128 [ 1, %entry ], [ %a.18, %guarded.20 ]
  %s.16 = shl nuw i128 %iv.10, 1
  %v.17 = add i128 %s.16, 4
  %check.11 = icmp ult i128 %v.17, %a.18
  %w.12 = call i1 @llvm.experimental.widenable.condition()
  %g.13 = and i1 %check.11, %w.12
  br i1 %g.13, label %guarded.6, label %bail.5

bail.5:
  call void @ext.deoptimize() [ "deopt"() ]
  unreachable

guarded.6:
  %w.21 = call i1 @llvm.experimental.widenable.condition()
  %v.24 = icmp ne i9 %a.23, 0
  %v.66 = load i1, ptr %v.2
  %v.67 = load i1, ptr %v.2
  %g.22 = and i1 %v.66, %v.67
  br i1 %g.22, label %guarded.20, label %bail.19

bail.19:
  notail call void @ext.deoptimize() [ "deopt"() ]
  unreachable

guarded.20:
  %next.14 = add nuw nsw i128 %iv.10, 4
  %v.63 = select i1 %g.22, i64 %a.62, i64 -1
  %v.64 = sdiv i64 %v.63, %v.63
  %v.65 = zext nneg i64 %v.64 to i128
  %more.15 = icmp slt i128 %v.65, 256
  %v.26 = sub i128 %a.18, %iv.10
  %v.27 = getelementptr inbounds ptr, ptr @g0, i128 %v.26
  store ptr %a.1, ptr %v.27
  br i1 %more.15, label %loop.4, label %done.7

done.7:
  br label %exit.8

exit.8:
  %v.29 = add i9 %a.28, %a.23
  %v.30 = icmp ne i9 %v.29, %a.54
  %v.31 = and i1 %v.30, %guard.9
  call void (i1, ...) @llvm.experimental.guard(i1 %v.31) [ "deopt"() ]
  br label %loop.32

loop.32:
  %iv.37 = phi i128 [ %a.18, %exit.8 ], [ %next.41, %guarded.34 ]
  %check.38 = icmp slt i128 %iv.37, %a.18
  %w.39 = call i1 @llvm.experimental.widenable.condition()
  %v.59 = add i128 %a.18, %a.18
  %v.60 = icmp ne i128 %v.59, %a.18
  %v.61 = select i1 %v.60, i1 true, i1 %w.39
  %g.40 = and i1 %v.61, %w.39
  br i1 %g.40, label %guarded.34, label %bail.33

bail.33:
  call void @ext.deoptimize() [ "deopt"() ]
  unreachable

guarded.34:
  call void @ext.effect()
  %next.41 = add nuw i128 %iv.37, 1
  %more.42 = icmp ult i128 %next.41, %a.18
  br i1 %more.42, label %loop.32, label %done.35

done.35:
  br label %exit.36

exit.36:
  br label %loop.43

loop.43:
  %iv.48 = phi i128 [ 1, %exit.36 ], [ %next.52, %guarded.45 ]
  %check.49 = icmp ult i128 %iv.48, %a.18
  %w.50 = call i1 @llvm.experimental.widenable.condition()
  %g.51 = and i1 %check.49, %w.50
  br i1 %g.51, label %guarded.45, label %bail.44

bail.44:
  notail call void @ext.deoptimize() [ "deopt"() ]
  unreachable

guarded.45:
  %v.55 = call i9 @llvm.smin.i9(i9 %a.54, i9 -143)
  %next.52 = add i128 %iv.48, -1
  %more.53 = icmp ne i128 %next.52, %a.18
  br i1 %more.53, label %loop.43, label %done.46

done.46:
  br label %exit.47

exit.47:
  %v.56 = icmp sle i9 %v.55, -2
  call void (i1, ...) @llvm.experimental.guard(i1 %v.56) [ "deopt"(i32 %a.57) ]
  store ppc_fp128 %v.3, ptr %a.58
  ret void
}

declare i1 @llvm.experimental.widenable.condition()

declare void @ext.deoptimize()

declare void @llvm.experimental.guard(i1, ...)

declare void @ext.effect() willreturn

declare i9 @llvm.smin.i9(i9, i9)
