; RUN: opt -passes='function(loop-mssa(licm<allowspeculation>)),require<globals-aa>,function(loop(indvars),lower-atomic,loop(loop-predication)),mergefunc,function(expand-large-div-rem),function(guard-widening),deadargelim,function(guard-widening,loop-mssa(lnicm<allowspeculation>)),partial-inliner,function(loop-mssa(simple-loop-unswitch),jump-threading,loop-mssa(licm<allowspeculation>))' -licm-control-flow-hoisting -licm-mssa-optimization-cap=0 -pi-force-live-exit-outline -min-block-execution=0 -mergefunc-use-aliases -S %s

target triple = "aarch64-unknown-linux-gnu"

@g0 = global { i9, [4 x i9], i9, i9 } zeroinitializer
@g1 = internal global ptr null

define ppc_fp128 @f0(i9 %a0, ptr noundef nofree %a1, i64 %a.4, i1 %a.6, ppc_fp128 nofpclass(zero) %a.7, <vscale x 2 x i9> %a.9, ptr %a.16, ppc_fp128 noundef nofpclass(nan) %a.17, ptr nonnull align 16 nocapture %a.19, i256 %a.23, i32 noundef %a.26, ptr noalias nonnull noundef %a.29) willreturn noinline hot noduplicate "target-features"="+sve2" {
entry:
  %a.1 = add nsw i64 %a.4, 3
  %v.5 = call i64 @ext.get.i64()
  %p.2 = icmp ult i64 %a.4, %v.5
  call void (i1, ...) @llvm.experimental.guard(i1 %p.2) [ "deopt"() ]
  %q.3 = icmp ult i64 %a.1, %v.5
  call void (i1, ...) @llvm.experimental.guard(i1 %q.3) [ "deopt"() ]
  call void @llvm.assume(i1 %a.6)
  %v.8 = fcmp nsz arcp afn oeq ppc_fp128 %a.7, 0xM00000000000000000000000000000000
  %v.10 = extractelement <vscale x 2 x i9> %a.9, i32 1
  %v.11 = icmp eq i9 %v.10, 0
  %v.12 = lshr i9 -1, %a0
  %v.13 = icmp uge i9 %v.12, %v.12
  %v.14 = select i1 %v.13, i1 false, i1 false
  %v.15 = select i1 %v.11, i1 true, i1 %v.14
  store i1 %v.15, ptr %a.16, align 1
  %v.18 = fcmp oge ppc_fp128 %a.17, %a.17
  store i1 %v.18, ptr %a.19
  %v.20 = sdiv i9 -1, %a0
  %v.21 = select i1 %v.8, i1 true, i1 %v.15
  %v.22 = freeze i1 %v.21
  call void (i1, ...) @llvm.experimental.guard(i1 %v.22) [ "deopt"() ]
  %v.24 = icmp slt i256 %a.23, %a.23
  %v.25 = and i1 %v.18, %v.24
  call void (i1, ...) @llvm.experimental.guard(i1 %v.25) [ "deopt"(i32 %a.26) ]
  %v.27 = load ptr, ptr @g0
  %v.28 = getelementptr [3 x i9], ptr %v.27, i64 0, i32 1
  store ptr %v.28, ptr %a.29
  %v.30 = load i9, ptr %a1
  %v.31 = xor i9 %v.30, -1
  %v.32 = icmp eq i9 %v.31, 0
  %w.35 = call i1 @llvm.experimental.widenable.condition()
  %v.37 = icmp slt i9 %v.20, 0
  %g.36 = and i1 %w.35, %v.37
  br i1 %g.36, label %guarded.34, label %bail.33

bail.33:
  call void @ext.deoptimize() [ "deopt"() ]
  unreachable

guarded.34:
  %half.38 = insertvalue <{ i9, i9 }> undef, i9 %v.20, 0
  %v.39 = icmp uge i9 %v.20, 4
  %v.40 = load i9, ptr %a1, align 2
  %v.41 = select i1 %v.39, i9 %a0, i9 %v.40
  %v.42 = insertvalue <{ i9, i9 }> %half.38, i9 %v.41, 1
  store <{ i9, i9 }> %v.42, ptr %v.28
  %v.43 = ashr i256 %a.23, 127
  store i256 %v.43, ptr %v.28
  %v.44 = freeze i9 %a0
  %v.45 = mul i9 %v.44, -2
  %v.46 = sdiv i9 %v.20, %v.45
  store i9 %v.46, ptr @g1
  %v.47 = load ptr, ptr @g1
  %v.48 = icmp eq ptr %v.47, zeroinitializer
  %v.49 = select i1 %v.48, i9 %v.20, i9 1
  store i9 %v.49, ptr @g0
  store i1 %v.32, ptr %v.27
  ret ppc_fp128 %a.17
}

declare i64 @ext.get.i64() memory(argmem: readwrite) nounwind willreturn nofree nosync

declare void @llvm.experimental.guard(i1, ...)

declare void @llvm.assume(i1)

declare i1 @llvm.experimental.widenable.condition()

declare void @ext.deoptimize() nounwind willreturn nofree
