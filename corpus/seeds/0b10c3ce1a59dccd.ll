; RUN: opt -passes='cgscc(function(loop-mssa(licm<allowspeculation>))),require<globals-aa>,cgscc(function(lower-atomic,loop(loop-predication))),mergefunc,iroutliner,cgscc(function(expand-large-div-rem)),cgscc(function(guard-widening)),cgscc(function(loop-mssa(licm<allowspeculation>),guard-widening)),cgscc(function(loop-mssa(lnicm<allowspeculation>))),partial-inliner,cgscc(function(loop-mssa(simple-loop-unswitch),jump-threading)),function(sroa<preserve-cfg>),deadargelim,cgscc(function(loop-fusion))' -licm-mssa-optimization-cap=0 -jump-threading-threshold=100 -jump-threading-across-loop-headers -min-block-execution=0 -pi-force-live-exit-outline -mergefunc-use-aliases -S %s

target triple = "aarch64-unknown-linux-gnu"

@g0 = global { [3 x ppc_fp128], i256 } { [3 x ppc_fp128] [ppc_fp128 0xM3FF80000000000000000000000000000, ppc_fp128 0xM7FF00000000000000000000000000000, ppc_fp128 0xM40240000000000000000000000000000], i256 -256 }, align 1

define void @f0(i9 range(i9 -4, 8) %a0, i9 %a1, ptr nonnull readonly %a2, i9 range(i9 -4, 100) %a.1, <vscale x 2 x i9> noundef %a.3, i1 %a.5, i64 noundef %a.41, ppc_fp128 noundef %a.42, i256 %a.49) alwaysinline hot "target-features"="+sve2" {
entry:
  %v.2 = call i9 @llvm.smin.i9(i9 %a.1, i9 -256)
  store i9 %v.2, ptr %a2
  %v.4 = add nuw nsw i9 -255, %a1
  %v.6 = select i1 %a.5, i9 %a0, i9 %v.4
  %v.7 = or i9 %v.4, %v.6
  %v.8 = xor i9 %v.2, -256
  %v.9 = mul i9 %v.7, %v.8
  %v.10 = insertelement <vscale x 2 x i9> %a.3, i9 %v.9, i32 1
  %v.11 = icmp slt i9 %a.1, 0
  %v.12 = load i9, ptr @g0, align 16
  %v.13 = sub nuw i9 0, %a.1
  %v.14 = or disjoint i9 %v.12, %v.13
  %v.18 = getelementptr i64, ptr @g0, i64 2
  %v.19 = load i64, ptr %v.18, align 16
  %a.15 = add nsw i64 %v.19, 2
  %p.16 = icmp ult i64 %v.19, %a.15
  call void (i1, ...) @llvm.experimental.guard(i1 %p.16) [ "deopt"() ]
  %q.17 = icmp ult i64 %a.15, %a.15
  call void (i1, ...) @llvm.experimental.guard(i1 %q.17) [ "deopt"() ]
  %v.20 = xor i9 %v.14, -1
  %v.21 = xor i9 %v.20, -1
  %v.22 = call half @ext.get.f16()
  %v.23 = fcmp ogt half %v.22, %v.22
  %v.24 = load i256, ptr %a2
  %v.25 = select i1 %v.23, i256 %v.24, i256 %v.24
  %w.28 = call i1 @llvm.experimental.widenable.condition()
  %v.30 = icmp eq i9 %v.20, 4
  %v.31 = load ptr, ptr @g0
  %v.32 = select i1 %v.30, ptr %v.31, ptr %v.31
  %v.33 = icmp ugt ptr %v.32, %v.32
  %g.29 = and i1 %v.33, %w.28
  br i1 %g.29, label %guarded.27, label %bail.26

bail.26:
  call void @ext.deoptimize() [ "deopt"() ]
  unreachable

guarded.27:
  br label %loop.34

loop.34:
  %iv.37 = phi i64 [ %a.15, %guarded.27 ], [ %next.39, %loop.34 ]
  %check.38 = icmp ult i64 %iv.37, %a.41
  call void (i1, ...) @llvm.experimental.guard(i1 %check.38) [ "deopt"() ]
  %v.43 = urem i64 %iv.37, 2
  %v.44 = getelementptr ppc_fp128, ptr %a2, i64 %v.43
  %v.45 = load ppc_fp128, ptr %v.44
  %v.46 = freeze ppc_fp128 %v.45
  %v.47 = fmul fast ppc_fp128 %a.42, %v.46
  %v.48 = getelementptr ppc_fp128, ptr @g0, i64 7
  store ppc_fp128 %v.47, ptr %v.48
  %v.50 = and i256 %v.25, %a.49
  %v.51 = select i1 %v.11, i256 %v.50, i256 -2
  %v.52 = add nsw i256 %v.51, 0
  %v.53 = trunc i256 %v.52 to i9
  store i9 %v.53, ptr %v.48
  %next.39 = add nsw i64 %iv.37, 1
  %more.40 = icmp sle i64 %next.39, %a.41
  br i1 %more.40, label %loop.34, label %done.35

done.35:
  br label %exit.36

exit.36:
  %v.54 = getelementptr nuw <vscale x 2 x i9>, ptr %a2, i64 6
  store <vscale x 2 x i9> %v.10, ptr %v.54, align 64
  %v.55 = getelementptr nuw i9, ptr %a2, i64 1
  store i9 %v.21, ptr %v.55, align 1
  ret void
}

declare i9 @llvm.smin.i9(i9, i9)

declare void @llvm.experimental.guard(i1, ...)

declare nofpclass(inf) half @ext.get.f16() memory(argmem: readwrite) nounwind nofree

declare i1 @llvm.experimental.widenable.condition()

declare void @ext.deoptimize()
