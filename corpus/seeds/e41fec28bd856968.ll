; RUN: opt -passes='cgscc(function(loop-mssa(licm<allowspeculation>))),require<globals-aa>,cgscc(function(lower-atomic,loop(loop-predication))),mergefunc,iroutliner,cgscc(function(expand-large-div-rem)),cgscc(function(guard-widening)),cgscc(function(loop-mssa(licm<allowspeculation>),guard-widening)),cgscc(function(loop-mssa(lnicm<allowspeculation>))),partial-inliner,cgscc(function(loop-mssa(simple-loop-unswitch),jump-threading)),function(sroa<preserve-cfg>),deadargelim,cgscc(function(loop-fusion))' -licm-mssa-optimization-cap=0 -jump-threading-threshold=100 -jump-threading-across-loop-headers -min-block-execution=0 -pi-force-live-exit-outline -mergefunc-use-aliases -S %s

target triple = "aarch64-unknown-linux-gnu"

define ppc_fp128 @f0(ptr noalias nocapture %a0, ptr noundef align 16 nofree %a1, i64 noundef %a.8, i9 noundef %a.9, i256 %a.22, <9 x i1> %a.26, i128 %a.40, ppc_fp128 nofpclass(nan) %a.52) memory(write) willreturn "target-features"="+sve2" {
entry:
  br label %loop.1

loop.1:
  %iv.4 = phi i64 [ %a.8, %entry ], [ %next.6, %loop.1 ]
  %check.5 = icmp ult i64 %iv.4, %a.8
  call void (i1, ...) @llvm.experimental.guard(i1 %check.5) [ "deopt"() ]
  %next.6 = add nsw i64 -2, %iv.4
  %more.7 = icmp ne i64 %iv.4, 0
  br i1 %more.7, label %loop.1, label %done.2

done.2:
  br label %exit.3

exit.3:
  %v.10 = sub i9 -4, %a.9
  %v.11 = ashr i9 %v.10, 8
  %v.12 = getelementptr nuw i8, ptr %a0, i64 4
  %v.13 = load i9, ptr %v.12
  %v.14 = sub nsw i9 %v.11, %v.13
  %v.18 = select i1 %check.5, i64 %iv.4, i64 %a.8
  %a.15 = add nsw i64 4, %v.18
  %p.16 = icmp ult i64 %v.18, %next.6
  call void (i1, ...) @llvm.experimental.guard(i1 %p.16) [ "deopt"() ]
  %q.17 = icmp ult i64 %a.15, %next.6
  call void (i1, ...) @llvm.experimental.guard(i1 %q.17) [ "deopt"() ]
  %a.19 = add nsw i64 %a.15, 1
  %v.23 = icmp slt i256 %a.22, 0
  %v.24 = select i1 %p.16, i1 %v.23, i1 false
  %v.25 = select i1 %v.24, i64 -9223372036854775808, i64 16
  %p.20 = icmp ult i64 %a.15, %v.25
  call void (i1, ...) @llvm.experimental.guard(i1 %p.20) [ "deopt"() ]
  %q.21 = icmp ult i64 %a.19, %v.25
  call void (i1, ...) @llvm.experimental.guard(i1 %q.21) [ "deopt"() ]
  %v.27 = bitcast <9 x i1> %a.26 to i9
  %v.28 = icmp ne i9 %v.27, 0
  store i1 %v.28, ptr %a1, align 8
  %v.29 = icmp sle i9 %v.14, -1
  %v.30 = sext i1 %v.29 to i9
  %v.34 = select i1 %v.28, i64 %a.19, i64 %v.25
  %v.35 = xor i64 %a.15, %v.34
  %v.36 = select i1 %p.20, i64 %v.34, i64 %v.35
  %v.37 = load i64, ptr %a0
  %v.38 = and i64 82, %v.37
  %v.39 = urem i64 %v.36, %v.38
  %a.31 = add nsw i64 %v.39, 8
  %p.32 = icmp ult i64 %v.39, %v.39
  call void (i1, ...) @llvm.experimental.guard(i1 %p.32) [ "deopt"() ]
  %q.33 = icmp ult i64 %a.31, %v.39
  call void (i1, ...) @llvm.experimental.guard(i1 %q.33) [ "deopt"() ]
  %v.41 = add nuw nsw i128 %a.40, %a.40
  %v.42 = sub nsw i128 0, %v.41
  %v.43 = trunc i128 %v.42 to i9
  store i9 %v.43, ptr %a1
  %w.46 = call i1 @llvm.experimental.widenable.condition()
  %v.48 = shl i9 %v.30, 8
  %v.49 = icmp ne i9 %v.48, 1
  %g.47 = and i1 %v.49, %w.46
  br i1 %g.47, label %guarded.45, label %bail.44

bail.44:
  call void @ext.deoptimize() [ "deopt"() ]
  unreachable

guarded.45:
  %v.50 = icmp slt i9 %v.30, 0
  %v.51 = getelementptr nuw i1, ptr %a1, i64 5
  store i1 %v.50, ptr %v.51
  ret ppc_fp128 %a.52
}

declare void @llvm.experimental.guard(i1, ...)

declare i1 @llvm.experimental.widenable.condition()

declare void @ext.deoptimize() speculatable
