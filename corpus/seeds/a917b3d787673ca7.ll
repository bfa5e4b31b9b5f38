; RUN: opt -passes='cgscc(function(loop-mssa(licm<allowspeculation>))),require<globals-aa>,cgscc(function(lower-atomic,loop(loop-predication))),mergefunc,iroutliner,cgscc(function(expand-large-div-rem)),cgscc(function(guard-widening)),cgscc(function(loop-mssa(licm<allowspeculation>),guard-widening)),cgscc(function(loop-mssa(lnicm<allowspeculation>))),partial-inliner,cgscc(function(loop-mssa(simple-loop-unswitch),jump-threading)),function(sroa<preserve-cfg>),deadargelim,cgscc(function(loop-fusion))' -licm-mssa-optimization-cap=0 -jump-threading-threshold=100 -jump-threading-across-loop-headers -min-block-execution=0 -pi-force-live-exit-outline -mergefunc-use-aliases -S %s

target triple = "aarch64-unknown-linux-gnu"
$group = comdat any

define i9 @f0({ i9, i9 } %a0, ptr noalias %a1, ptr nonnull dereferenceable(16) noalias %a2, i64 %a.11, i9 %a.12, i128 %a.25, ptr nocapture %a.28, ppc_fp128 noundef %a.30, ptr nonnull align 16 dereferenceable(16) %a.39, i32 %a.49, i32 noundef %a.51, i32 %a.52) cold uwtable "target-features"="+sve2" {
entry:
  %v.1 = getelementptr nuw i8, ptr %a2, i64 5
  %v.2 = load i9, ptr %v.1
  %v.3 = getelementptr i9, ptr %a1, i64 4
  store i9 %v.2, ptr %v.3
  br label %loop.4

loop.4:
  %iv.7 = phi i64 [ %a.11, %entry ], [ %next.9, %loop.4 ]
  %check.8 = icmp ult i64 %iv.7, %a.11
  call void (i1, ...) @llvm.experimental.guard(i1 %check.8) [ "deopt"() ]
  %next.9 = add i64 %iv.7, -1
  %more.10 = icmp sgt i64 %iv.7, 0
  br i1 %more.10, label %loop.4, label %done.5

done.5:
  br label %exit.6

exit.6:
  %v.13 = xor i9 %a.12, %v.2
  %v.14 = getelementptr inbounds i8, ptr %a2, i64 3
  store i9 %v.13, ptr %v.14
  br label %loop.15

loop.15:
  %iv.18 = phi i64 [ %next.9, %exit.6 ], [ %next.20, %loop.15 ]
  %v.22 = sub i64 %a.11, %iv.18
  %check.19 = icmp ult i64 %v.22, %iv.7
  call void (i1, ...) @llvm.experimental.guard(i1 %check.19) [ "deopt"() ]
  %next.20 = add nsw i64 %iv.18, -2
  %more.21 = icmp ne i64 %next.20, 1
  br i1 %more.21, label %loop.15, label %done.16

done.16:
  br label %exit.17

exit.17:
  %v.23 = ptrtoint ptr %a1 to i9
  %v.24 = icmp ne i9 %v.23, 0
  store i1 %v.24, ptr %a1, align 1
  %v.26 = trunc nsw i128 %a.25 to i9
  %v.27 = icmp eq i9 %v.26, 0
  store i1 %v.27, ptr %a.28
  %v.29 = load i1, ptr %a2, align 2
  call void (i1, ...) @llvm.experimental.guard(i1 %v.29) [ "deopt"() ]
  %v.31 = fcmp one ppc_fp128 %a.30, %a.30
  %v.32 = getelementptr i1, ptr %a1, i64 4
  store i1 %v.31, ptr %v.32
  %v.33 = call i9 @llvm.smax.i9(i9 %v.13, i9 %v.2)
  %v.34 = xor i9 %v.33, -1
  %v.35 = select i1 %v.29, i9 %v.2, i9 %v.34
  %v.36 = icmp sgt i9 %v.35, -1
  %v.37 = load i1, ptr %a2
  call void (i1, ...) @llvm.experimental.guard(i1 %v.37) [ "deopt"() ]
  %v.38 = and i9 %v.2, %v.13
  store i9 %v.38, ptr %a.39
  %w.42 = call i1 @llvm.experimental.widenable.condition()
  %g.43 = and i1 %w.42, %w.42
  br i1 %g.43, label %guarded.41, label %bail.40

bail.40:
  call void @ext.deoptimize() [ "deopt"() ]
  unreachable

guarded.41:
  call void (i1, ...) @llvm.experimental.guard(i1 %more.21) [ "deopt"() ]
  %v.47 = add nuw i64 %v.22, %iv.18
  %a.44 = add i64 %v.47, 4
  %p.45 = icmp ult i64 %v.47, %v.22
  call void (i1, ...) @llvm.experimental.guard(i1 %p.45) [ "deopt"() ]
  %q.46 = icmp ult i64 %a.44, %v.22
  call void (i1, ...) @llvm.experimental.guard(i1 %q.46) [ "deopt"() ]
  %v.48 = load i1, ptr %v.14
  call void (i1, ...) @llvm.experimental.guard(i1 %v.48) [ "deopt"(i32 %a.49) ]
  %v.50 = icmp slt i9 %a.12, 0
  call void (i1, ...) @llvm.experimental.guard(i1 %v.50) [ "deopt"(i32 %a.51) ]
  call void (i1, ...) @llvm.experimental.guard(i1 %v.36) [ "deopt"(i32 %a.52) ]
  ret i9 %v.38
}

declare void @llvm.experimental.guard(i1, ...)

declare i9 @llvm.smax.i9(i9, i9)

declare i1 @llvm.experimental.widenable.condition()

declare void @ext.deoptimize() memory(argmem: read) nounwind willreturn nofree
