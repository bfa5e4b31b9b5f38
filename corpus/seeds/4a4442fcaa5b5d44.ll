; RUN: opt -passes='cgscc(function(loop-mssa(licm<allowspeculation>))),require<globals-aa>,cgscc(function(lower-atomic,loop(loop-predication))),mergefunc,iroutliner,cgscc(function(expand-large-div-rem)),cgscc(function(guard-widening)),cgscc(function(loop-mssa(licm<allowspeculation>),guard-widening)),cgscc(function(loop-mssa(lnicm<allowspeculation>))),partial-inliner,cgscc(function(loop-mssa(simple-loop-unswitch),jump-threading)),function(sroa<preserve-cfg>),deadargelim,cgscc(function(loop-fusion))' -licm-mssa-optimization-cap=0 -jump-threading-threshold=100 -jump-threading-across-loop-headers -min-block-execution=0 -pi-force-live-exit-outline -mergefunc-use-aliases -S %s

target triple = "aarch64-unknown-linux-gnu"

@g0 = global i9 255
@g1 = global [3 x i9] [i9 0, i9 255, i9 255], align 16

define i256 @f0(i256 %a0, i9 %a1, i64 noundef range(i64 0, 8) %a.11, i9 noundef %a.19, ptr nofree %a.27, i32 %a.33, ptr noundef align 16 noalias %a.51) vscale_range(2,2) "denormal-fp-math"="ieee,preserve-sign" "target-features"="+sve2" {
entry:
  %v.1 = load ptr, ptr @g0
  %w.4 = call i1 @llvm.experimental.widenable.condition()
  %v.6 = select i1 %w.4, i1 %w.4, i1 false
  %g.5 = and i1 %v.6, %w.4
  br i1 %g.5, label %guarded.3, label %bail.2

bail.2:
  call void @ext.deoptimize() [ "deopt"() ]
  unreachable

guarded.3:
  %v.7 = load i9, ptr @g1, align 2
  %v.12 = add i64 127, %a.11
  %v.13 = call i64 @llvm.smax.i64(i64 %v.12, i64 %a.11)
  %a.8 = add i64 %v.13, 1
  %v.14 = add nuw i64 %v.13, 0
  %p.9 = icmp ult i64 %v.13, %v.14
  call void (i1, ...) @llvm.experimental.guard(i1 %p.9) [ "deopt"() ]
  %q.10 = icmp ult i64 %a.8, %v.14
  call void (i1, ...) @llvm.experimental.guard(i1 %q.10) [ "deopt"() ]
  call void (i1, ...) @llvm.experimental.guard(i1 %p.9) [ "deopt"() ]
  %w.17 = call i1 @llvm.experimental.widenable.condition()
  %v.20 = icmp sle i9 %a.19, %v.7
  %v.21 = select i1 %p.9, i1 %v.20, i1 false
  %g.18 = and i1 %v.21, %w.17
  br i1 %g.18, label %guarded.16, label %bail.15

bail.15:
  call void @ext.deoptimize() [ "deopt"() ]
  unreachable

guarded.16:
  %v.22 = load i9, ptr @g0
  %w.25 = call i1 @llvm.experimental.widenable.condition()
  %v.28 = getelementptr i8, ptr %a.27, i64 %v.13
  %v.29 = load i1, ptr @g1
  %v.30 = load ptr, ptr %v.28
  %v.31 = select i1 %v.29, ptr %v.30, ptr %v.30
  %v.32 = icmp eq ptr %v.28, %v.31
  %g.26 = and i1 %v.32, %w.25
  br i1 %g.26, label %guarded.24, label %bail.23

bail.23:
  call void @ext.deoptimize() memory(argmem: write) nofree [ "deopt"() ]
  unreachable

guarded.24:
  %v.34 = sext i32 %a.33 to i64
  %v.35 = mul nuw nsw i64 %v.34, %a.8
  %v.36 = udiv i64 %v.14, %v.35
  %v.37 = getelementptr i9, ptr @g0, i64 %v.36
  %v.38 = load i1, ptr @g0
  %v.39 = xor i9 %v.22, %a.19
  %v.40 = icmp sgt i9 %v.39, 255
  %v.41 = select i1 %v.38, i1 %v.40, i1 true
  call void (i1, ...) @llvm.experimental.guard(i1 %v.41) [ "deopt"() ]
  br label %loop.42

loop.42:
  %iv.45 = phi i64 [ %v.36, %guarded.24 ], [ %next.47, %loop.42 ]
  %check.46 = icmp ult i64 %iv.45, %a.8
  call void (i1, ...) @llvm.experimental.guard(i1 %check.46) [ "deopt"() ]
  %next.47 = add nsw i64 %iv.45, -1
  %more.48 = icmp sgt i64 %iv.45, 1
  br i1 %more.48, label %loop.42, label %done.43

done.43:
  br label %exit.44

exit.44:
  %v.49 = icmp slt i9 %a.19, 0
  call void (i1, ...) @llvm.experimental.guard(i1 %v.49) [ "deopt"(i32 %a.33) ]
  %v.50 = icmp slt i256 %a0, -22
  call void (i1, ...) @llvm.experimental.guard(i1 %v.50) [ "deopt"(i32 %a.33) ]
  store ptr %v.1, ptr %a.51
  store ptr %v.37, ptr %v.37, align 16
  ret i256 %a0
}

declare i1 @llvm.experimental.widenable.condition()

declare void @ext.deoptimize() memory(inaccessiblemem: readwrite) nounwind willreturn nofree

declare i64 @llvm.smax.i64(i64, i64)

declare void @llvm.experimental.guard(i1, ...)
