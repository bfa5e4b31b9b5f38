; RUN: opt -passes='cgscc(function(loop-mssa(licm<allowspeculation>))),require<globals-aa>,cgscc(function(lower-atomic,loop(loop-predication))),mergefunc,iroutliner,cgscc(function(expand-large-div-rem)),cgscc(function(guard-widening)),cgscc(function(loop-mssa(licm<allowspeculation>),guard-widening)),cgscc(function(loop-mssa(lnicm<allowspeculation>))),partial-inliner,cgscc(function(loop-mssa(simple-loop-unswitch),jump-threading)),function(sroa<preserve-cfg>),deadargelim,cgscc(function(loop-fusion))' -licm-mssa-optimization-cap=0 -jump-threading-threshold=100 -jump-threading-across-loop-headers -min-block-execution=0 -pi-force-live-exit-outline -mergefunc-use-aliases -S %s

target triple = "aarch64-unknown-linux-gnu"

define i256 @f0(i9 noundef %a0, ptr noalias nofree %a1, ptr noundef %a.11, i64 %a.20, i64 range(i64 -4, 2) %a.22, i256 range(i256 1, 2) %a.23, ptr nonnull noundef align 4 dereferenceable(16) writeonly nofree %a.25, <vscale x 2 x i64> noundef %a.31, ptr readnone %a.42) memory(argmem: readwrite) vscale_range(2,2) "denormal-fp-math"="preserve-sign,preserve-sign" "target-features"="+sve2" {
entry:
  %v.1 = getelementptr i1, ptr %a1, i64 4
  %v.2 = load i1, ptr %v.1
  %v.3 = zext nneg i1 %v.2 to i9
  %v.4 = xor i9 %v.3, -1
  %v.5 = icmp ne i9 %a0, 0
  %v.6 = lshr i9 %v.4, 7
  %v.7 = freeze i9 %v.4
  %v.8 = select i1 %v.5, i9 %v.6, i9 %v.7
  %v.9 = ashr i9 0, %v.8
  %v.10 = call i9 @llvm.smax.i9(i9 %v.4, i9 %v.9)
  store i9 %v.10, ptr %a.11
  %guard.15 = icmp ne i64 1, %a.20
  br i1 %guard.15, label %loop.12, label %exit.14

loop.12:
  %iv.16 = phi i64 [ 1, %entry ], [ %next.18, %loop.12 ]
  %v.21 = add nsw i64 %a.20, %iv.16
  %check.17 = icmp uge i64 %v.21, %a.22
  call void (i1, ...) @llvm.experimental.guard(i1 %check.17) [ "deopt"() ]
  %v.24 = sitofp i256 %a.23 to ppc_fp128
  %v.26 = add i64 %iv.16, 2
  %v.27 = getelementptr ppc_fp128, ptr %a.25, i64 %v.26
  store ppc_fp128 %v.24, ptr %v.27
  %v.32 = extractelement <vscale x 2 x i64> %a.31, i32 0
  %v.33 = or disjoint i64 %a.20, %v.32
  %a.28 = add i64 %v.33, 4
  %p.29 = icmp ult i64 %v.33, %iv.16
  call void (i1, ...) @llvm.experimental.guard(i1 %p.29) [ "deopt"() ]
  %q.30 = icmp ult i64 %a.28, %iv.16
  call void (i1, ...) @llvm.experimental.guard(i1 %q.30) [ "deopt"() ]
  %v.34 = xor i9 %v.10, -256
  %v.35 = icmp sgt i9 %v.34, %v.10
  %next.18 = add nuw nsw i64 1, %iv.16
  %more.19 = icmp ult i64 %next.18, %a.20
  %v.36 = lshr exact i64 %iv.16, -8589934592
  %v.37 = getelementptr inbounds i1, ptr %a1, i64 %v.36
  store i1 %v.35, ptr %v.37
  br i1 %more.19, label %loop.12, label %done.13

done.13:
  br label %exit.14

exit.14:
  %w.40 = call i1 @llvm.experimental.widenable.condition()
  %v.43 = load i1, ptr %a.42, align 16
  %g.41 = and i1 %v.43, %w.40
  br i1 %g.41, label %guarded.39, label %bail.38

bail.38:
  call void @ext.deoptimize() [ "deopt"() ]
  unreachable

guarded.39:
  %v.44 = zext i64 %a.22 to i128
  %v.45 = shl i128 %v.44, %v.44
  %v.46 = call i128 @llvm.smin.i128(i128 %v.44, i128 %v.45)
  %v.47 = xor i128 %v.46, %v.46
  %v.48 = trunc nsw i128 %v.47 to i9
  %v.49 = getelementptr inbounds i9, ptr %a.42, i64 4
  store i9 %v.48, ptr %v.49, align 1
  %v.50 = getelementptr inbounds nuw i256, ptr %a1, i64 7
  %v.51 = load i256, ptr %v.50
  ret i256 %v.51
}

declare i9 @llvm.smax.i9(i9, i9)

declare void @llvm.experimental.guard(i1, ...)

declare i1 @llvm.experimental.widenable.condition()

declare void @ext.deoptimize() willreturn nosync

declare i128 @llvm.smin.i128(i128, i128)
