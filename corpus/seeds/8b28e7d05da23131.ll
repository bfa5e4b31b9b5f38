; RUN: opt -passes='cgscc(function(loop-mssa(licm<allowspeculation>))),require<globals-aa>,cgscc(function(lower-atomic,loop(loop-predication))),mergefunc,iroutliner,cgscc(function(expand-large-div-rem)),cgscc(function(guard-widening)),cgscc(function(loop-mssa(licm<allowspeculation>),guard-widening)),cgscc(function(loop-mssa(lnicm<allowspeculation>))),partial-inliner,cgscc(function(loop-mssa(simple-loop-unswitch),jump-threading)),function(sroa<preserve-cfg>),deadargelim,cgscc(function(loop-fusion))' -licm-mssa-optimization-cap=0 -jump-threading-threshold=100 -jump-threading-across-loop-headers -min-block-execution=0 -pi-force-live-exit-outline -mergefunc-use-aliases -S %s

target triple = "aarch64-unknown-linux-gnu"
$group = comdat any

define i9 @f0(ptr noalias %a0, i9 %a1, i64 %a.10, ptr nocapture nofree %a.11, ptr nonnull dereferenceable(1024) %a.25, ptr writeonly nofree %a.30, ptr readonly %a.49) sanitize_thread "no-signed-zeros-fp-math"="true" "target-features"="+sve2" comdat($group) {
entry:
  %v.1 = sub i9 0, %a1
  %v.2 = insertvalue [2 x i9] poison, i9 %v.1, 0
  br label %loop.3

loop.3:
  %iv.6 = phi i64 [ 0, %entry ], [ %next.8, %exit.16 ]
  %check.7 = icmp ult i64 %iv.6, %a.10
  call void (i1, ...) @llvm.experimental.guard(i1 %check.7) [ "deopt"() ]
  %v.12 = getelementptr nuw ptr, ptr %a.11, i64 6
  %v.13 = load ptr, ptr %v.12
  store ptr %v.13, ptr %v.13
  br label %loop.14

loop.14:
  %iv.17 = phi i64 [ %a.10, %loop.3 ], [ %next.19, %loop.14 ]
  %check.18 = icmp ult i64 %iv.17, %iv.6
  call void (i1, ...) @llvm.experimental.guard(i1 %check.18) [ "deopt"() ]
  %next.19 = add nsw i64 %iv.17, -1
  %more.20 = icmp ugt i64 %iv.17, 0
  br i1 %more.20, label %loop.14, label %done.15

done.15:
  br label %exit.16

exit.16:
  %next.8 = add nuw i64 %iv.6, 1
  %more.9 = icmp ne i64 %iv.6, %a.10
  br i1 %more.9, label %loop.3, label %done.4

done.4:
  br label %exit.5

exit.5:
  %w.23 = call i1 @llvm.experimental.widenable.condition()
  %v.26 = load ppc_fp128, ptr %a.25, align 16
  %v.27 = fcmp ogt ppc_fp128 %v.26, 0xM7FF00000000000000000000000000000
  %g.24 = and i1 %w.23, %v.27
  br i1 %g.24, label %guarded.22, label %bail.21

bail.21:
  call void @ext.deoptimize() [ "deopt"() ]
  unreachable

guarded.22:
  %v.28 = getelementptr inbounds i8, ptr %a0, i64 %iv.17
  %v.29 = ptrtoint ptr %v.28 to i9
  store i9 %v.29, ptr %a.30
  %guard.36 = icmp ult i64 1, %next.19
  br i1 %guard.36, label %loop.31, label %exit.35

loop.31:
  %iv.37 = phi i64 [ 1, %guarded.22 ], [ %next.41, %guarded.33 ]
  %v.43 = add nuw i64 %iv.37, 3
  %check.38 = icmp ult i64 %v.43, %next.19
  %w.39 = call i1 @llvm.experimental.widenable.condition()
  %g.40 = and i1 %check.38, %w.39
  br i1 %g.40, label %guarded.33, label %bail.32

bail.32:
  call void @ext.deoptimize() [ "deopt"() ]
  unreachable

guarded.33:
  %a.44 = add i64 %iv.37, 0
  %v.47 = getelementptr i64, ptr %a.25, i64 %iv.37
  %v.48 = load i64, ptr %v.47, align 64
  %p.45 = icmp ult i64 %iv.37, %v.48
  call void (i1, ...) @llvm.experimental.guard(i1 %p.45) [ "deopt"() ]
  %q.46 = icmp ult i64 %a.44, %v.48
  call void (i1, ...) @llvm.experimental.guard(i1 %q.46) [ "deopt"() ]
  %next.41 = add nuw nsw i64 %iv.37, -1
  %more.42 = icmp sge i64 %next.41, %next.19
  br i1 %more.42, label %loop.31, label %done.34

done.34:
  br label %exit.35

exit.35:
  store [2 x i9] %v.2, ptr %a.49
  ret i9 %a1
}

declare void @llvm.experimental.guard(i1, ...)

declare i1 @llvm.experimental.widenable.condition()

declare void @ext.deoptimize() memory(none) nounwind willreturn nosync cold
