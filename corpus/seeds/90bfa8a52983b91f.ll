; RUN: opt -passes='function(loop-mssa(licm<allowspeculation>)),require<globals-aa>,function(loop(indvars),lower-atomic,loop(loop-predication)),mergefunc,function(expand-large-div-rem),function(guard-widening),deadargelim,function(guard-widening,loop-mssa(lnicm<allowspeculation>)),partial-inliner,function(loop-mssa(simple-loop-unswitch),jump-threading,loop-mssa(licm<allowspeculation>))' -licm-control-flow-hoisting -licm-mssa-optimization-cap=0 -pi-force-live-exit-outline -min-block-execution=0 -mergefunc-use-aliases -S %s

target triple = "aarch64-unknown-linux-gnu"

@g0 = global [16 x i9] [i9 4, i9 -5, i9 128, i9 -2, i9 -256, i9 -256, i9 undef, i9 poison, i9 15, i9 255, i9 30, i9 4, i9 -256, i9 0, i9 255, i9 undef]

define void @f0(ptr nonnull noundef %a.1, i64 %a.18, i9 %a.23, i9 %a.28, i9 %a.54, i32 noundef %a.57, ptr noundef noalias nocapture %a.58) nofree mustprogress vscale_range(2,16) "target-features"="+sve2" {
entry:
  %v.2 = getelementptr ppc_fp128, ptr %a.1, i64 5
  %v.3 = load ppc_fp128, ptr %v.2, align 64
  %guard.9 = icmp slt i64 1, 256
  br i1 %guard.9, label %loop.4, label %exit.8

loop.4:
  %iv.10 = phi i64 [ 1, %entry ], [ %next.14, %guarded.20 ]
  %s.16 = shl nuw i64 %iv.10, 1
  %v.17 = add i64 %s.16, 1
  %check.11 = icmp ult i64 %v.17, %a.18
  %w.12 = call i1 @llvm.experimental.widenable.condition()
  %g.13 = and i1 %check.11, %w.12
  br i1 %g.13, label %guarded.6, label %bail.5

bail.5:
  call void @ext.deoptimize() [ "deopt"() ]
  unreachable

guarded.6:
  %w.21 = call i1 @llvm.experimental.widenable.condition()
  %v.24 = icmp ne i9 %a.23, 0
  %g.22 = and i1 %v.24, %w.21
  br i1 %g.22, label %guarded.20, label %bail.19

bail.19:
  notail call void @ext.deoptimize() [ "deopt"() ]
  unreachable

guarded.20:
  %v.25 = inttoptr i64 %s.16 to ptr
  %next.14 = add nuw nsw i64 %iv.10, 4
  %more.15 = icmp slt i64 %next.14, 256
  %v.26 = sub i64 %a.18, %iv.10
  %v.27 = getelementptr inbounds ptr, ptr @g0, i64 %v.26
  store ptr %v.25, ptr %v.27
  br i1 %more.15, label %loop.4, label %done.7

done.7:
  br label %exit.8

exit.8:
  %v.29 = xor i9 %a.28, %a.23
  %v.30 = icmp ne i9 %v.29, -7
  %v.31 = and i1 %v.30, %guard.9
  call void (i1, ...) @llvm.experimental.guard(i1 %v.31) [ "deopt"() ]
  br label %loop.32

loop.32:
  %iv.37 = phi i64 [ %a.18, %exit.8 ], [ %next.41, %guarded.34 ]
  %check.38 = icmp slt i64 %iv.37, %a.18
  %w.39 = call i1 @llvm.experimental.widenable.condition()
  %g.40 = and i1 %check.38, %w.39
  br i1 %g.40, label %guarded.34, label %bail.33

bail.33:
  call void @ext.deoptimize() [ "deopt"() ]
  unreachable

guarded.34:
  call void @ext.effect()
  %next.41 = add nuw i64 %iv.37, 1
  %more.42 = icmp ult i64 %next.41, %a.18
  br i1 %more.42, label %loop.32, label %done.35

done.35:
  br label %exit.36

exit.36:
  br label %loop.43

loop.43:
  %iv.48 = phi i64 [ 1, %exit.36 ], [ %next.52, %guarded.45 ]
  %check.49 = icmp ult i64 %iv.48, %a.18
  %w.50 = call i1 @llvm.experimental.widenable.condition()
  %g.51 = and i1 %check.49, %w.50
  br i1 %g.51, label %guarded.45, label %bail.44

bail.44:
  notail call void @ext.deoptimize() [ "deopt"() ]
  unreachable

guarded.45:
  %v.55 = call i9 @llvm.smin.i9(i9 %a.54, i9 -143)
  %next.52 = add nuw nsw i64 %iv.48, -1
  %more.53 = icmp ne i64 %next.52, %a.18
  br i1 %more.53, label %loop.43, label %done.46

done.46:
  br label %exit.47

exit.47:
  %v.56 = icmp sle i9 %v.55, 1
  call void (i1, ...) @llvm.experimental.guard(i1 %v.56) [ "deopt"(i32 %a.57) ]
  store ppc_fp128 %v.3, ptr %a.58
  ret void
}

declare i1 @llvm.experimental.widenable.condition()

declare void @ext.deoptimize()

declare void @llvm.experimental.guard(i1, ...)

declare void @ext.effect() willreturn

declare i9 @llvm.smin.i9(i9, i9)
