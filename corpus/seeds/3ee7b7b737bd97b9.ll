; RUN: opt -passes='cgscc(function(loop-mssa(licm<allowspeculation>))),require<globals-aa>,cgscc(function(lower-atomic,loop(loop-predication))),mergefunc,iroutliner,cgscc(function(expand-large-div-rem)),cgscc(function(guard-widening)),cgscc(function(loop-mssa(licm<allowspeculation>),guard-widening)),cgscc(function(loop-mssa(lnicm<allowspeculation>))),partial-inliner,cgscc(function(loop-mssa(simple-loop-unswitch),jump-threading)),function(sroa<preserve-cfg>),deadargelim,cgscc(function(loop-fusion))' -licm-mssa-optimization-cap=0 -jump-threading-threshold=100 -jump-threading-across-loop-headers -min-block-execution=0 -pi-force-live-exit-outline -mergefunc-use-aliases -S %s

target triple = "aarch64-unknown-linux-gnu"
$group = comdat largest

define i9 @f0(i9 range(i9 -4, 8) %a0, i9 noundef %a1, ptr noalias readonly %a2, ppc_fp128 %a3, i256 noundef %a.1, i64 noundef %a.19, i64 %a.31, ptr noundef noalias %a.33, ptr noundef dereferenceable_or_null(16) readonly nofree %a.36, i32 range(i32 -4, 100) %a.42) willreturn nofree "no-nans-fp-math"="true" "target-features"="+sve2" comdat($group) {
entry:
  %v.2 = xor i256 -1, %a.1
  %v.3 = icmp ugt i256 %v.2, 1
  %v.4 = icmp sgt i256 %a.1, -1
  %v.5 = zext i1 %v.4 to i9
  %v.6 = select i1 %v.3, i9 0, i9 %v.5
  %v.7 = sub nsw i9 0, %v.6
  br label %loop.8

loop.8:
  %iv.13 = phi i64 [ 0, %entry ], [ %next.17, %exit.24 ]
  %check.14 = icmp ult i64 %iv.13, %a.19
  %w.15 = call i1 @llvm.experimental.widenable.condition()
  %g.16 = and i1 %check.14, %w.15
  br i1 %g.16, label %guarded.10, label %bail.9

bail.9:
  call void @ext.deoptimize() [ "deopt"() ]
  unreachable

guarded.10:
  br label %loop.20

loop.20:
  %iv.25 = phi i64 [ %a.31, %guarded.10 ], [ %next.29, %guarded.22 ]
  %check.26 = icmp ult i64 %iv.25, %a.31
  %w.27 = call i1 @llvm.experimental.widenable.condition()
  %g.28 = and i1 %check.26, %w.27
  br i1 %g.28, label %guarded.22, label %bail.21

bail.21:
  call void @ext.deoptimize() nosync [ "deopt"() ]
  unreachable

guarded.22:
  call void (i1, ...) @llvm.experimental.guard(i1 %w.27) [ "deopt"() ]
  %v.32 = icmp sle i9 %a1, 1
  %v.34 = select i1 %v.32, ptr %a.33, ptr %a.33
  %v.35 = icmp eq ptr %a2, %v.34
  %s.37 = mul nuw i64 %iv.13, %a.31
  %v.38 = add i64 %s.37, %iv.13
  %v.39 = getelementptr [4 x i1], ptr %a.36, i64 %iv.25, i64 %v.38
  store i1 %v.35, ptr %v.39
  %v.40 = getelementptr inbounds i9, ptr %a.36, i64 %iv.25
  %v.41 = getelementptr inbounds nuw ptr, ptr %a2, i64 %iv.25
  store ptr %v.40, ptr %v.41
  call void (i1, ...) @llvm.experimental.guard(i1 %check.14) [ "deopt"(i32 %a.42) ]
  %next.29 = add nsw i64 %iv.25, 1
  %more.30 = icmp ult i64 %next.29, 17
  br i1 %more.30, label %loop.20, label %done.23

done.23:
  br label %exit.24

exit.24:
  %next.17 = add nuw nsw i64 %iv.13, 1
  %more.18 = icmp ne i64 %next.17, 64
  br i1 %more.18, label %loop.8, label %done.11

done.11:
  br label %exit.12

exit.12:
  %v.43 = select i1 %g.28, i9 %v.7, i9 5
  %v.44 = sitofp i9 %v.43 to ppc_fp128
  %v.45 = fneg ppc_fp128 %v.44
  %v.46 = fcmp ole ppc_fp128 %v.45, %a3
  br label %loop.47

loop.47:
  %iv.52 = phi i64 [ 1, %exit.12 ], [ %next.56, %guarded.49 ]
  %check.53 = icmp ult i64 %iv.52, %iv.13
  %w.54 = call i1 @llvm.experimental.widenable.condition()
  %g.55 = and i1 %check.53, %w.54
  br i1 %g.55, label %guarded.49, label %bail.48

bail.48:
  call void @ext.deoptimize() [ "deopt"() ]
  unreachable

guarded.49:
  call void (i1, ...) @llvm.experimental.guard(i1 %v.46) [ "deopt"() ]
  %v.58 = select i1 %g.55, i1 true, i1 %check.53
  call void (i1, ...) @llvm.experimental.guard(i1 %v.58) [ "deopt"(i32 %a.42) ]
  %next.56 = add nuw nsw i64 %iv.52, 1
  %more.57 = icmp ult i64 %next.56, %a.31
  br i1 %more.57, label %loop.47, label %done.50

done.50:
  br label %exit.51

exit.51:
  ret i9 %a0
}

declare i1 @llvm.experimental.widenable.condition()

declare void @ext.deoptimize() willreturn

declare void @llvm.experimental.guard(i1, ...)
