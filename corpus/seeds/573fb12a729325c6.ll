; RUN: opt -passes='cgscc(function(loop-mssa(licm<allowspeculation>))),require<globals-aa>,cgscc(function(lower-atomic,loop(loop-predication))),mergefunc,iroutliner,cgscc(function(expand-large-div-rem)),cgscc(function(guard-widening)),cgscc(function(loop-mssa(licm<allowspeculation>),guard-widening)),cgscc(function(loop-mssa(lnicm<allowspeculation>))),partial-inliner,cgscc(function(loop-mssa(simple-loop-unswitch),jump-threading)),function(sroa<preserve-cfg>),deadargelim,cgscc(function(loop-fusion))' -licm-mssa-optimization-cap=0 -jump-threading-threshold=100 -jump-threading-across-loop-headers -min-block-execution=0 -pi-force-live-exit-outline -mergefunc-use-aliases -S %s

target triple = "aarch64-unknown-linux-gnu"

define ppc_fp128 @f0(i9 noundef %a0, i9 %a1, i64 range(i64 0, 100) %a.8, i64 range(i64 1, 2) %a.9, ptr dereferenceable_or_null(4) %a.14, ptr noundef nocapture nofree %a.39, i32 range(i32 -4, 2) %a.42, i256 %a.43, i256 %a.46, <16 x i8> noundef %a.51, ptr %a.54) willreturn sanitize_memory "target-features"="+sve2" {
entry:
  br label %loop.1

loop.1:
  %iv.4 = phi i64 [ %a.8, %entry ], [ %next.6, %loop.1 ]
  %check.5 = icmp ult i64 %iv.4, %a.9
  call void (i1, ...) @llvm.experimental.guard(i1 %check.5) [ "deopt"() ]
  %next.6 = add nsw i64 -2, %iv.4
  %more.7 = icmp ugt i64 %iv.4, 0
  br i1 %more.7, label %loop.1, label %done.2

done.2:
  br label %exit.3

exit.3:
  %w.12 = call i1 @llvm.experimental.widenable.condition()
  %v.15 = load ppc_fp128, ptr %a.14, align 1
  %v.16 = load ppc_fp128, ptr %a.14
  %v.17 = fcmp olt ppc_fp128 %v.15, %v.16
  %v.18 = load i1, ptr %a.14
  %v.19 = select i1 %v.17, i1 %v.18, i1 true
  %g.13 = and i1 %v.19, %w.12
  br i1 %g.13, label %guarded.11, label %bail.10

bail.10:
  call void @ext.deoptimize() [ "deopt"() ]
  unreachable

guarded.11:
  %v.20 = shl nuw nsw i9 %a1, 1
  %v.21 = getelementptr i9, ptr %a.14, i64 0
  store i9 %v.20, ptr %v.21
  br label %loop.22

loop.22:
  %iv.25 = phi i64 [ 0, %guarded.11 ], [ %next.27, %exit.33 ]
  %s.29 = shl i64 %iv.25, 1
  %v.30 = add nsw i64 %s.29, 3
  %check.26 = icmp ult i64 %v.30, %iv.4
  call void (i1, ...) @llvm.experimental.guard(i1 %check.26) [ "deopt"() ]
  br label %loop.31

loop.31:
  %iv.34 = phi i64 [ 1000, %loop.22 ], [ %next.36, %loop.31 ]
  %check.35 = icmp ult i64 %iv.25, %s.29
  call void (i1, ...) @llvm.experimental.guard(i1 %check.35) [ "deopt"() ]
  %next.36 = add nuw nsw i64 %iv.34, -1
  %more.37 = icmp ne i64 %next.36, 1
  br i1 %more.37, label %loop.31, label %done.32

done.32:
  br label %exit.33

exit.33:
  %next.27 = add nuw nsw i64 %iv.25, 1
  %more.28 = icmp slt i64 %next.27, %iv.4
  br i1 %more.28, label %loop.22, label %done.23

done.23:
  br label %exit.24

exit.24:
  call void (i1, ...) @llvm.experimental.guard(i1 %check.26) [ "deopt"() ]
  %v.38 = icmp ne i9 %a0, 0
  %v.40 = getelementptr nuw i8, ptr %a.39, i64 0
  store i1 %v.38, ptr %v.40
  %v.41 = icmp ugt i9 %v.20, -256
  call void (i1, ...) @llvm.experimental.guard(i1 %v.41) [ "deopt"(i32 %a.42) ]
  %v.44 = srem i256 %a.43, %a.43
  %v.45 = or i256 0, %v.44
  %v.47 = urem i256 %v.45, %a.46
  %v.48 = tail call i256 @ext.map.i256(i256 %v.47)
  %v.49 = xor i9 %a0, -1
  %v.50 = getelementptr inbounds i9, ptr %a.14, i64 2
  store i9 %v.49, ptr %v.50
  %v.52 = bitcast <16 x i8> %a.51 to ppc_fp128
  %v.53 = fmul ppc_fp128 %v.52, %v.52
  store i256 %v.48, ptr %a.54
  ret ppc_fp128 %v.53
}

declare void @llvm.experimental.guard(i1, ...)

declare i1 @llvm.experimental.widenable.condition()

declare void @ext.deoptimize()

declare i256 @ext.map.i256(i256 noundef range(i256 1, 2)) nounwind nosync
