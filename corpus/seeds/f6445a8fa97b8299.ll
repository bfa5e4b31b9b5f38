; RUN: opt -passes='cgscc(function(loop-mssa(licm<allowspeculation>))),require<globals-aa>,cgscc(function(lower-atomic,loop(loop-predication))),mergefunc,iroutliner,cgscc(function(expand-large-div-rem)),cgscc(function(guard-widening)),cgscc(function(loop-mssa(licm<allowspeculation>),guard-widening)),cgscc(function(loop-mssa(lnicm<allowspeculation>))),partial-inliner,cgscc(function(loop-mssa(simple-loop-unswitch),jump-threading)),function(sroa<preserve-cfg>),deadargelim,cgscc(function(loop-fusion))' -licm-mssa-optimization-cap=0 -jump-threading-threshold=100 -jump-threading-across-loop-headers -min-block-execution=0 -pi-force-live-exit-outline -mergefunc-use-aliases -S %s

target triple = "aarch64-unknown-linux-gnu"
$group = comdat nodeduplicate

define i256 @f0(ppc_fp128 %a0, i64 noundef range(i64 0, 100) %a.4, i64 %a.5, ptr nonnull %a.6, ptr nonnull noundef nofree %a.9, i256 range(i256 1, 100) %a.17, i8 noundef %a.23, i32 noundef %a.30, ppc_fp128 noundef nofpclass(pinf pnorm) %a.31, i256 %a.38, ptr align 16 nocapture %a.40, ptr noundef align 4 noalias nocapture %a.55) nounwind nofree "target-features"="+sve2" comdat($group) {
entry:
  %a.1 = add nuw nsw i64 5, %a.4
  %p.2 = icmp ult i64 %a.4, %a.5
  call void (i1, ...) @llvm.experimental.guard(i1 %p.2) [ "deopt"() ]
  %q.3 = icmp ult i64 %a.1, %a.5
  call void (i1, ...) @llvm.experimental.guard(i1 %q.3) [ "deopt"() ]
  %v.7 = getelementptr inbounds nuw i9, ptr %a.6, i64 8
  %v.8 = load i9, ptr %v.7
  store i9 %v.8, ptr %a.9
  %v.10 = getelementptr nuw i9, ptr %a.9, i64 1
  %v.11 = load i9, ptr %v.10
  %v.12 = icmp ult i9 %v.11, 5
  call void (i1, ...) @llvm.experimental.guard(i1 %v.12) [ "deopt"() ]
  %v.13 = getelementptr i1, ptr %a.9, i64 4
  %v.14 = load i1, ptr %v.13, align 8
  call void (i1, ...) @llvm.experimental.guard(i1 %v.14) [ "deopt"() ]
  %v.15 = getelementptr i1, ptr %a.9, i64 7
  %v.16 = load i1, ptr %v.15
  %v.18 = select i1 %v.16, i256 %a.17, i256 %a.17
  %v.22 = load i1, ptr %v.7
  %v.24 = zext i8 %a.23 to i64
  %v.25 = ashr i64 %v.24, -9223372036854775808
  %v.26 = select i1 %v.22, i64 %v.25, i64 %a.1
  %a.19 = add nuw i64 %v.26, 2
  %p.20 = icmp ult i64 %v.26, %v.26
  call void (i1, ...) @llvm.experimental.guard(i1 %p.20) [ "deopt"() ]
  %q.21 = icmp ult i64 %a.19, %v.26
  call void (i1, ...) @llvm.experimental.guard(i1 %q.21) [ "deopt"() ]
  %v.27 = load ptr, ptr %a.6
  %v.28 = getelementptr i8, ptr %v.27, i64 %a.19
  %v.29 = icmp ne i9 %v.8, %v.8
  call void (i1, ...) @llvm.experimental.guard(i1 %v.29) [ "deopt"(i32 %a.30) ]
  %v.32 = fcmp ult ppc_fp128 %a.31, 0xM3FF00000000000000000000000000000
  call void (i1, ...) @llvm.experimental.guard(i1 %v.32) [ "deopt"(i32 %a.30) ]
  %v.33 = or i1 %q.21, %v.32
  %v.34 = shl i9 %v.8, %v.8
  %v.35 = xor i9 %v.34, -1
  %v.36 = icmp sle i9 %v.35, %v.8
  %v.37 = select i1 %v.33, i1 true, i1 %v.36
  %v.39 = icmp eq i256 %a.38, 0
  store i1 %v.39, ptr %a.40
  %a.41 = add i64 %a.19, 7
  %v.44 = call i64 @llvm.smax.i64(i64 %a.5, i64 %a.19)
  %v.45 = and i64 %v.44, 6
  %v.46 = mul i64 %a.19, %v.45
  %p.42 = icmp ult i64 %a.19, %v.46
  call void (i1, ...) @llvm.experimental.guard(i1 %p.42) [ "deopt"() ]
  %q.43 = icmp ult i64 %a.41, %v.46
  call void (i1, ...) @llvm.experimental.guard(i1 %q.43) [ "deopt"() ]
  br label %loop.47

loop.47:
  %iv.50 = phi i64 [ 3, %entry ], [ %next.52, %loop.47 ]
  %check.51 = icmp ult i64 %iv.50, %v.46
  call void (i1, ...) @llvm.experimental.guard(i1 %check.51) [ "deopt"() ]
  %next.52 = add nsw i64 %iv.50, -1
  %more.53 = icmp ugt i64 %next.52, 0
  br i1 %more.53, label %loop.47, label %done.48

done.48:
  br label %exit.49

exit.49:
  store i256 %v.18, ptr %a.6
  %v.54 = getelementptr i8, ptr %a.6, i64 1
  store ptr %v.28, ptr %v.54
  store i1 %v.37, ptr %a.55, align 2
  ret i256 %a.38
}

declare void @llvm.experimental.guard(i1, ...)

declare i64 @llvm.smax.i64(i64, i64)
