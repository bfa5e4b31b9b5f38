; RUN: opt -passes='cgscc(function(loop-mssa(licm<allowspeculation>))),require<globals-aa>,cgscc(function(lower-atomic,loop(loop-predication))),mergefunc,iroutliner,cgscc(function(expand-large-div-rem)),cgscc(function(guard-widening)),cgscc(function(loop-mssa(licm<allowspeculation>),guard-widening)),cgscc(function(loop-mssa(lnicm<allowspeculation>))),partial-inliner,cgscc(function(loop-mssa(simple-loop-unswitch),jump-threading)),function(sroa<preserve-cfg>),deadargelim,cgscc(function(loop-fusion))' -licm-mssa-optimization-cap=0 -jump-threading-threshold=100 -jump-threading-across-loop-headers -min-block-execution=0 -pi-force-live-exit-outline -mergefunc-use-aliases -S %s

target triple = "aarch64-unknown-linux-gnu"
$group = comdat largest

@g0 = global i9 -1

define void @f0(ptr nonnull align 4 nofree %a0, ptr %a.4, i64 noundef range(i64 0, 2) %a.16, i9 noundef range(i9 -4, 100) %a.21, i8 %a.31, i64 range(i64 0, 100) %a.43, i32 %a.53, ...) nounwind inlinehint "target-features"="+sve2" comdat($group) {
entry:
  %v.1 = getelementptr i9, ptr @g0, i64 0
  %v.2 = load i9, ptr %v.1
  %v.3 = icmp eq i9 %v.2, 0
  store i1 %v.3, ptr %a.4
  br label %loop.5

loop.5:
  %iv.10 = phi i64 [ 1, %entry ], [ %next.14, %exit.38 ]
  %check.11 = icmp ult i64 %iv.10, %a.16
  %w.12 = call i1 @llvm.experimental.widenable.condition()
  %g.13 = and i1 %check.11, %w.12
  br i1 %g.13, label %guarded.7, label %bail.6

bail.6:
  tail call void @ext.deoptimize() [ "deopt"() ]
  unreachable

guarded.7:
  %w.19 = call i1 @llvm.experimental.widenable.condition()
  %v.22 = icmp slt i9 %a.21, 0
  %g.20 = and i1 %v.22, %w.19
  br i1 %g.20, label %guarded.18, label %bail.17

bail.17:
  call void @ext.deoptimize() [ "deopt"() ]
  unreachable

guarded.18:
  %v.23 = getelementptr nuw ppc_fp128, ptr %a0, i64 %iv.10
  %v.24 = load ppc_fp128, ptr %v.23, align 16
  %v.25 = freeze ppc_fp128 %v.24
  %v.26 = select i1 %v.22, ppc_fp128 %v.24, ppc_fp128 %v.25
  %v.27 = fmul ppc_fp128 %v.26, %v.26
  %v.28 = fadd ppc_fp128 0xMFFF80000000000000000000000000000, %v.27
  %v.29 = udiv i9 %a.21, -1
  %v.30 = icmp eq i9 %v.29, 0
  %v.32 = xor i8 -1, %a.31
  %v.33 = or i8 %a.31, %v.32
  %v.34 = sext i8 %v.33 to i9
  %v.35 = sub i9 %v.34, 0
  br label %loop.36

loop.36:
  %iv.39 = phi i64 [ 0, %guarded.18 ], [ %next.41, %loop.36 ]
  %check.40 = icmp ult i64 %iv.39, %a.43
  call void (i1, ...) @llvm.experimental.guard(i1 %check.40) [ "deopt"() ]
  %v.44 = getelementptr i9, ptr %a0, i64 %iv.39
  %v.45 = load i9, ptr %v.44, align 1
  store i9 %v.45, ptr %a0
  call void (i1, ...) @llvm.experimental.guard(i1 %check.40) [ "deopt"() ]
  %v.46 = select i1 %v.30, i9 %v.35, i9 poison
  %v.47 = sub i9 %v.46, %v.45
  %v.48 = mul nuw i64 %iv.39, 4
  %v.49 = getelementptr i1, ptr %a0, i64 %v.48
  %v.50 = load i1, ptr %v.49, align 16
  %v.51 = and i1 %g.20, %v.50
  call void (i1, ...) @llvm.experimental.guard(i1 %v.51) [ "deopt"() ]
  %v.52 = icmp ne i9 %v.47, 0
  call void (i1, ...) @llvm.experimental.guard(i1 %v.52) [ "deopt"(i32 %a.53) ]
  call void (i1, ...) @llvm.experimental.guard(i1 %v.51) [ "deopt"(i32 %a.53) ]
  %next.41 = add nuw nsw i64 1, %iv.39
  %more.42 = icmp ne i64 %next.41, %a.16
  br i1 %more.42, label %loop.36, label %done.37

done.37:
  br label %exit.38

exit.38:
  %next.14 = add nuw i64 %iv.10, 1
  %more.15 = icmp ult i64 %iv.10, %a.43
  br i1 %more.15, label %loop.5, label %done.8

done.8:
  br label %exit.9

exit.9:
  %v.54 = getelementptr nuw ppc_fp128, ptr %a0, i64 1
  store ppc_fp128 %v.28, ptr %v.54
  ret void
}

declare i1 @llvm.experimental.widenable.condition()

declare void @ext.deoptimize()

declare void @llvm.experimental.guard(i1, ...)
