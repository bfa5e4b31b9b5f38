; RUN: opt -passes='function(loop-mssa(licm<allowspeculation>)),require<globals-aa>,function(loop(indvars),lower-atomic,loop(loop-predication)),mergefunc,function(expand-large-div-rem),function(guard-widening),deadargelim,function(guard-widening,loop-mssa(lnicm<allowspeculation>)),partial-inliner,function(loop-mssa(simple-loop-unswitch),jump-threading,loop-mssa(licm<allowspeculation>))' -licm-control-flow-hoisting -licm-mssa-optimization-cap=0 -pi-force-live-exit-outline -min-block-execution=0 -mergefunc-use-aliases -S %s

target triple = "aarch64-unknown-linux-gnu"

define ptr @f0(i9 %a0, ptr nonnull nofree %a1, ptr readnone nofree %a2, i9 %a3, ptr noalias readnone %a.46) minsize inlinehint vscale_range(2,16) noimplicitfloat "denormal-fp-math"="positive-zero,ieee" "target-features"="+sve2" {
entry:
  %v.4 = load i64, ptr %a2
  %a.1 = add i64 4, %v.4
  %v.5 = call i64 @llvm.umin.i64(i64 %v.4, i64 3)
  %p.2 = icmp ult i64 %v.4, %v.5
  call void (i1, ...) @llvm.experimental.guard(i1 %p.2) [ "deopt"() ]
  %q.3 = icmp ult i64 %a.1, %v.5
  call void (i1, ...) @llvm.experimental.guard(i1 %q.3) [ "deopt"() ]
  br label %loop.6

loop.6:
  %iv.9 = phi i64 [ 0, %entry ], [ %next.11, %exit.23 ]
  %v.13 = sub nuw i64 255, %iv.9
  %check.10 = icmp ult i64 %v.13, %v.5
  call void (i1, ...) @llvm.experimental.guard(i1 %check.10) [ "deopt"() ]
  br label %loop.14

loop.14:
  %iv.17 = phi i64 [ %v.5, %loop.6 ], [ %next.19, %loop.14 ]
  %check.18 = icmp ult i64 %iv.17, %v.4
  call void (i1, ...) @llvm.experimental.guard(i1 %check.18) [ "deopt"() ]
  %next.19 = add i64 %iv.17, -1
  %more.20 = icmp sgt i64 %next.19, 1
  br i1 %more.20, label %loop.14, label %done.15

done.15:
  br label %exit.16

exit.16:
  br label %loop.21

loop.21:
  %iv.24 = phi i64 [ 256, %exit.16 ], [ %next.26, %loop.21 ]
  %v.28 = add i64 %iv.24, -1
  %check.25 = icmp ult i64 %v.28, %iv.9
  call void (i1, ...) @llvm.experimental.guard(i1 %check.25) [ "deopt"() ]
  %next.26 = add nsw i64 %iv.24, -1
  %more.27 = icmp sgt i64 %iv.24, 0
  br i1 %more.27, label %loop.21, label %done.22

done.22:
  br label %exit.23

exit.23:
  %next.11 = add i64 %iv.9, 1
  %more.12 = icmp ult i64 %next.11, %v.4
  br i1 %more.12, label %loop.6, label %done.7

done.7:
  br label %exit.8

exit.8:
  %a.29 = add i64 %v.28, 5
  %v.32 = getelementptr inbounds i64, ptr %a2, i64 2
  %v.33 = load i64, ptr %v.32
  %p.30 = icmp ult i64 %v.28, %v.33
  call void (i1, ...) @llvm.experimental.guard(i1 %p.30) [ "deopt"() ]
  %q.31 = icmp ult i64 %a.29, %v.33
  call void (i1, ...) @llvm.experimental.guard(i1 %q.31) [ "deopt"() ]
  %w.36 = call i1 @llvm.experimental.widenable.condition()
  %v.38 = or i1 %q.31, %more.12
  %g.37 = and i1 %v.38, %w.36
  br i1 %g.37, label %guarded.35, label %bail.34

bail.34:
  call void @ext.deoptimize() memory(argmem: write) nosync [ "deopt"() ]
  unreachable

guarded.35:
  %v.39 = call i9 @ext.get.i9()
  %v.40 = getelementptr i1, ptr %a2, i64 4
  %v.41 = load i1, ptr %v.40
  %v.42 = getelementptr i9, ptr %a1, i64 6
  %v.43 = load i9, ptr %v.42
  %v.44 = select i1 %g.37, i9 %v.43, i9 0
  %v.45 = select i1 %v.41, i9 %v.44, i9 0
  %v.47 = getelementptr i9, ptr %a1, i64 6
  store i9 %v.39, ptr %v.47
  store i9 %v.45, ptr %v.47, align 16
  ret ptr %a.46
}

declare i64 @llvm.umin.i64(i64, i64)

declare void @llvm.experimental.guard(i1, ...)

declare i1 @llvm.experimental.widenable.condition()

declare void @ext.deoptimize() memory(argmem: write) nounwind willreturn nofree nosync

declare i9 @ext.get.i9() memory(read) nounwind willreturn nofree nosync
