; RUN: opt -passes='cgscc(function(loop-mssa(licm<allowspeculation>))),require<globals-aa>,cgscc(function(lower-atomic,loop(loop-predication))),mergefunc,iroutliner,cgscc(function(expand-large-div-rem)),cgscc(function(guard-widening)),cgscc(function(loop-mssa(licm<allowspeculation>),guard-widening)),cgscc(function(loop-mssa(lnicm<allowspeculation>))),partial-inliner,cgscc(function(loop-mssa(simple-loop-unswitch),jump-threading)),function(sroa<preserve-cfg>),deadargelim,cgscc(function(loop-fusion))' -licm-mssa-optimization-cap=0 -jump-threading-threshold=100 -jump-threading-across-loop-headers -min-block-execution=0 -pi-force-live-exit-outline -mergefunc-use-aliases -S %s

target triple = "aarch64-unknown-linux-gnu"
$group = comdat nodeduplicate

define i9 @f0(ptr noundef align 4 noalias %a0, i9 range(i9 -4, 100) %a.1, i64 %a.7, <16 x i1> noundef %a.8, ptr noundef align 16 noalias %a.10, ptr noundef %a.14, i32 %a.21, <vscale x 2 x ptr> %a.23, i256 %a.42, ppc_fp128 %a.48, ptr dereferenceable(4) %a.50, ptr nonnull %a.52) nosync "target-features"="+sve2" comdat($group) {
entry:
  %v.2 = ashr exact i9 %a.1, 7
  %v.3 = getelementptr i9, ptr %a0, i64 2
  store i9 %v.2, ptr %v.3
  %a.4 = add nuw i64 %a.7, 4
  %p.5 = icmp ult i64 %a.7, %a.7
  call void (i1, ...) @llvm.experimental.guard(i1 %p.5) [ "deopt"() ]
  %q.6 = icmp ult i64 %a.4, %a.7
  call void (i1, ...) @llvm.experimental.guard(i1 %q.6) [ "deopt"() ]
  %v.9 = bitcast <16 x i1> %a.8 to half
  store half %v.9, ptr %a.10
  %one.11 = insertelement <vscale x 2 x ptr> poison, ptr %a.10, i32 0
  %v.12 = shufflevector <vscale x 2 x ptr> %one.11, <vscale x 2 x ptr> poison, <vscale x 2 x i32> zeroinitializer
  %v.13 = extractelement <vscale x 2 x ptr> %v.12, i32 1
  store ptr %v.13, ptr %a.14
  %v.15 = shl i9 %a.1, 8
  store i9 %v.15, ptr %v.13
  %v.16 = icmp slt i9 %v.2, 0
  call void (i1, ...) @llvm.experimental.guard(i1 %v.16) [ "deopt"() ]
  %v.17 = select i1 %q.6, ptr %v.13, ptr %a.14
  %v.18 = icmp uge ptr %v.17, zeroinitializer
  %v.19 = icmp ne i9 %v.15, 0
  %v.20 = and i1 %v.18, %v.19
  call void (i1, ...) @llvm.experimental.guard(i1 %v.20) [ "deopt"(i32 %a.21) ]
  %v.24 = shufflevector <vscale x 2 x ptr> %a.23, <vscale x 2 x ptr> poison, <vscale x 2 x i32> zeroinitializer
  %v.25 = extractelement <vscale x 2 x ptr> %v.24, i32 0
  %v.26 = ptrtoint ptr %v.25 to i256
  %one.22 = insertelement <2 x i256> poison, i256 %v.26, i32 0
  %v.27 = shufflevector <2 x i256> %one.22, <2 x i256> poison, <2 x i32> zeroinitializer
  %v.28 = trunc nsw i32 %a.21 to i9
  %v.29 = icmp ne i9 %v.28, 0
  %v.30 = icmp eq i9 %v.2, 0
  br label %loop.31

loop.31:
  %iv.36 = phi i64 [ 0, %entry ], [ %next.40, %guarded.33 ]
  %check.37 = icmp slt i64 %iv.36, %a.7
  %w.38 = call i1 @llvm.experimental.widenable.condition()
  %g.39 = and i1 %w.38, %check.37
  br i1 %g.39, label %guarded.33, label %bail.32

bail.32:
  call void @ext.deoptimize() [ "deopt"() ]
  unreachable

guarded.33:
  %v.43 = sdiv exact i256 %a.42, %v.26
  %v.44 = icmp uge i256 %v.43, %v.43
  %v.45 = icmp ne i9 %v.2, 16
  %v.46 = select i1 %v.44, i1 true, i1 %v.45
  %v.47 = select i1 %v.46, i1 true, i1 %v.45
  %v.49 = fmul nnan ninf arcp afn reassoc ppc_fp128 %a.48, %a.48
  %next.40 = add nuw i64 1, %iv.36
  %more.41 = icmp ult i64 %next.40, %a.4
  %v.51 = getelementptr inbounds nuw i1, ptr %a.50, i64 %iv.36
  store i1 %v.47, ptr %v.51
  br i1 %more.41, label %loop.31, label %done.34

done.34:
  br label %exit.35

exit.35:
  store <2 x i256> %v.27, ptr %v.3
  store i1 %v.29, ptr %v.13
  store i1 %v.30, ptr %a.52
  store ppc_fp128 %v.49, ptr %a0, align 2
  ret i9 %v.2
}

declare void @llvm.experimental.guard(i1, ...)

declare i1 @llvm.experimental.widenable.condition()

declare void @ext.deoptimize() memory(inaccessiblemem: readwrite) nounwind nofree nosync
