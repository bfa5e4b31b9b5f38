; RUN: opt -passes='function(loop-mssa(licm<allowspeculation>)),require<globals-aa>,function(loop(indvars),lower-atomic,loop(loop-predication)),mergefunc,function(expand-large-div-rem),function(guard-widening),deadargelim,function(guard-widening,loop-mssa(lnicm<allowspeculation>)),partial-inliner,function(loop-mssa(simple-loop-unswitch),jump-threading,loop-mssa(licm<allowspeculation>))' -licm-control-flow-hoisting -licm-mssa-optimization-cap=0 -pi-force-live-exit-outline -min-block-execution=0 -mergefunc-use-aliases -S %s

target triple = "aarch64-unknown-linux-gnu"

define i9 @f0(i9 noundef %a0, ppc_fp128 noundef %a1, i32 noundef %a.1, i64 %a.15, ptr dereferenceable(16) nocapture %a.17, i256 noundef range(i256 1, 8) %a.25, ptr noalias align 4 %a.29, ppc_fp128 noundef %a.38, i9 range(i9 1, 100) %a.43, i64 noundef %a.53) nounwind willreturn nofree "target-features"="+sve2" {
entry:
  %v.2 = trunc i32 %a.1 to i9
  %guard.8 = icmp slt i64 0, 7
  br i1 %guard.8, label %loop.3, label %exit.7

loop.3:
  %iv.9 = phi i64 [ 0, %entry ], [ %next.13, %guarded.5 ]
  %check.10 = icmp sgt i64 %iv.9, %a.15
  %w.11 = call i1 @llvm.experimental.widenable.condition()
  %g.12 = and i1 %check.10, %w.11
  br i1 %g.12, label %guarded.5, label %bail.4

bail.4:
  tail call void @ext.deoptimize() [ "deopt"() ]
  unreachable

guarded.5:
  %v.16 = lshr i9 %a0, 2
  %next.13 = add nuw nsw i64 %iv.9, 1
  %more.14 = icmp ne i64 %next.13, 7
  %s.18 = mul i64 %iv.9, 3
  %v.19 = add nsw i64 %s.18, 3
  %v.20 = getelementptr i9, ptr %a.17, i64 %v.19
  store i9 %v.16, ptr %v.20
  br i1 %more.14, label %loop.3, label %done.6

done.6:
  br label %exit.7

exit.7:
  %a.21 = add nuw i64 %a.15, 3
  %p.22 = icmp ult i64 %a.15, %a.21
  call void (i1, ...) @llvm.experimental.guard(i1 %p.22) [ "deopt"() ]
  %q.23 = icmp ult i64 %a.21, %a.21
  call void (i1, ...) @llvm.experimental.guard(i1 %q.23) [ "deopt"() ]
  %v.24 = load ppc_fp128, ptr %a.17
  %v.26 = freeze i256 %a.25
  %v.27 = xor i256 -1, %v.26
  %v.28 = icmp eq i256 %v.27, %a.25
  call void (i1, ...) @llvm.experimental.guard(i1 %v.28) [ "deopt"() ]
  %v.30 = load i1, ptr %a.29
  call void (i1, ...) @llvm.experimental.guard(i1 %v.30) [ "deopt"(i32 %a.1) ]
  br label %loop.31

loop.31:
  %iv.34 = phi i64 [ 0, %exit.7 ], [ %next.36, %exit.48 ]
  %check.35 = icmp ult i64 %iv.34, %a.21
  call void (i1, ...) @llvm.experimental.guard(i1 %check.35) [ "deopt"() ]
  %v.39 = fcmp ord ppc_fp128 %a.38, %v.24
  %v.40 = freeze i1 %v.39
  %v.41 = getelementptr i1, ptr %a.29, i64 %iv.34
  %v.42 = load i1, ptr %v.41
  %v.44 = icmp slt i9 %a.43, -8
  %v.45 = select i1 %v.40, i1 %v.42, i1 %v.44
  call void (i1, ...) @llvm.experimental.guard(i1 %v.45) [ "deopt"() ]
  br label %loop.46

loop.46:
  %iv.49 = phi i64 [ %a.53, %loop.31 ], [ %next.51, %loop.46 ]
  %check.50 = icmp ult i64 %iv.49, %a.15
  call void (i1, ...) @llvm.experimental.guard(i1 %check.50) [ "deopt"() ]
  %next.51 = add nuw nsw i64 -2, %iv.49
  %more.52 = icmp sgt i64 %iv.49, 0
  br i1 %more.52, label %loop.46, label %done.47

done.47:
  br label %exit.48

exit.48:
  %v.54 = icmp slt i9 %a.43, 0
  call void (i1, ...) @llvm.experimental.guard(i1 %v.54) [ "deopt"(i32 %a.1) ]
  %next.36 = add nuw nsw i64 %iv.34, 1
  %more.37 = icmp ule i64 %iv.34, %a.21
  br i1 %more.37, label %loop.31, label %done.32

done.32:
  br label %exit.33

exit.33:
  ret i9 %v.2
}

declare i1 @llvm.experimental.widenable.condition()

declare void @ext.deoptimize() memory(write) nounwind willreturn nofree nosync

declare void @llvm.experimental.guard(i1, ...)
