; RUN: opt -passes='cgscc(function(loop-mssa(licm<allowspeculation>))),require<globals-aa>,cgscc(function(lower-atomic,loop(loop-predication))),mergefunc,iroutliner,cgscc(function(expand-large-div-rem)),cgscc(function(guard-widening)),cgscc(function(loop-mssa(licm<allowspeculation>),guard-widening)),cgscc(function(loop-mssa(lnicm<allowspeculation>))),partial-inliner,cgscc(function(loop-mssa(simple-loop-unswitch),jump-threading)),function(sroa<preserve-cfg>),deadargelim,cgscc(function(loop-fusion))' -licm-mssa-optimization-cap=0 -jump-threading-threshold=100 -jump-threading-across-loop-headers -min-block-execution=0 -pi-force-live-exit-outline -mergefunc-use-aliases -S %s

target triple = "aarch64-unknown-linux-gnu"

@g0 = internal global i9 6

define void @f0(i9 noundef %a0, ppc_fp128 nofpclass(nan inf) %a1, ppc_fp128 %a2, ppc_fp128 %a3, i1 noundef %a.1, i64 range(i64 0, 2) %a.9, i32 noundef %a.13, ptr align 16 nofree %a.19, ptr noundef align 16 readonly %a.21, ptr nocapture writeonly nofree %a.33, i8 %a.38) nosync hot "target-features"="+sve2" {
entry:
  call void (i1, ...) @llvm.experimental.guard(i1 %a.1) [ "deopt"() ]
  br label %loop.2

loop.2:
  %iv.5 = phi i64 [ 7, %entry ], [ %next.7, %loop.2 ]
  %check.6 = icmp ult i64 %iv.5, %a.9
  call void (i1, ...) @llvm.experimental.guard(i1 %check.6) [ "deopt"() ]
  %next.7 = add i64 %iv.5, -1
  %more.8 = icmp ne i64 %next.7, 1
  br i1 %more.8, label %loop.2, label %done.3

done.3:
  br label %exit.4

exit.4:
  %v.10 = load i9, ptr @g0
  %v.11 = icmp ne i9 %v.10, 0
  %v.12 = icmp eq i9 %a0, -3
  call void (i1, ...) @llvm.experimental.guard(i1 %v.12) [ "deopt"(i32 %a.13) ]
  %w.16 = call i1 @llvm.experimental.widenable.condition()
  %v.18 = freeze i1 %v.11
  %g.17 = and i1 %v.18, %w.16
  br i1 %g.17, label %guarded.15, label %bail.14

bail.14:
  call void @ext.deoptimize() [ "deopt"() ]
  unreachable

guarded.15:
  %v.20 = load i9, ptr %a.19, align 4
  store i9 %v.20, ptr %a.21, align 64
  %v.25 = load i64, ptr %a.19
  %a.22 = add i64 %v.25, 3
  %v.26 = xor i64 %v.25, -1
  %v.27 = sub i64 0, %a.22
  %v.28 = sub i64 0, %v.27
  %v.29 = call i64 @llvm.smax.i64(i64 %v.27, i64 %v.28)
  %v.30 = call i64 @llvm.umax.i64(i64 %v.26, i64 %v.29)
  %p.23 = icmp ult i64 %v.25, %v.30
  call void (i1, ...) @llvm.experimental.guard(i1 %p.23) [ "deopt"() ]
  %q.24 = icmp ult i64 %a.22, %v.30
  call void (i1, ...) @llvm.experimental.guard(i1 %q.24) [ "deopt"() ]
  %v.31 = sdiv i9 -4, %v.20
  %v.32 = icmp ne i9 %v.31, 0
  %v.34 = getelementptr i1, ptr %a.33, i64 2
  store i1 %v.32, ptr %v.34
  %v.39 = zext i8 %a.38 to i64
  %a.35 = add nsw i64 %v.39, 1
  %p.36 = icmp ult i64 %v.39, %a.35
  call void (i1, ...) @llvm.experimental.guard(i1 %p.36) [ "deopt"() ]
  %q.37 = icmp ult i64 %a.35, %a.35
  call void (i1, ...) @llvm.experimental.guard(i1 %q.37) [ "deopt"() ]
  %a.40 = add nuw nsw i64 %a.9, 1
  %v.43 = load i64, ptr %a.33
  %p.41 = icmp ult i64 %a.9, %v.43
  call void (i1, ...) @llvm.experimental.guard(i1 %p.41) [ "deopt"() ]
  %q.42 = icmp ult i64 %a.40, %v.43
  call void (i1, ...) @llvm.experimental.guard(i1 %q.42) [ "deopt"() ]
  br label %loop.44

loop.44:
  %iv.49 = phi i64 [ 0, %guarded.15 ], [ %next.53, %guarded.46 ]
  %check.50 = icmp ult i64 %iv.49, %a.40
  %w.51 = call i1 @llvm.experimental.widenable.condition()
  %g.52 = and i1 %check.50, %w.51
  br i1 %g.52, label %guarded.46, label %bail.45

bail.45:
  call void @ext.deoptimize() [ "deopt"() ]
  unreachable

guarded.46:
  %next.53 = add nuw i64 %iv.49, 1
  %more.54 = icmp slt i64 %next.53, 1
  br i1 %more.54, label %loop.44, label %done.47

done.47:
  br label %exit.48

exit.48:
  ret void
}

declare void @llvm.experimental.guard(i1, ...)

declare i1 @llvm.experimental.widenable.condition()

declare void @ext.deoptimize()

declare i64 @llvm.smax.i64(i64, i64)

declare i64 @llvm.umax.i64(i64, i64)
