; RUN: opt -passes='function(require<access-info>),function(require<demanded-bits>,require<scalar-evolution>,require<basic-aa>),elim-avail-extern,function(loop-versioning,loop-load-elim,loop-load-elim,loop-vectorize<no-interleave-forced-only>,bounds-checking),function(slp-vectorizer,loop(loop-flatten)),function(instcombine<max-iterations=2;use-loop-info;no-verify-fixpoint>,slp-vectorizer),function(make-guards-explicit)' -verify-scev -verify-loop-info -verify-analysis-invalidation -verify-loop-lcssa -prefer-inloop-reductions -prefer-predicated-reduction-select -cache-line-size=64 -S %s

target triple = "aarch64-unknown-linux-gnu"

@g0 = internal global [4 x <2 x double>] [<2 x double> <double 255.0, double 255.0>, <2 x double> <double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF>, <2 x double> <double 0x41E0000000000000, double 0x41E0000000000000>, <2 x double> <double 1.0, double 255.0>]
@g1 = internal constant i64 6, align 4
@g2 = external global <2 x double>

define <2 x ptr> @f0(<2 x i64> %a0, <2 x i64> %a1, <2 x i64> %a2, ptr %a.24, i32 %a.26, ptr %a.51) "target-features"="+sve2" {
entry:
  %v.1 = getelementptr i8, ptr @g0, i64 1
  %v.2 = getelementptr i64, ptr %v.1, i64 1
  %v.3 = getelementptr i64, ptr %v.1, i64 2
  %v.4 = getelementptr i64, ptr %v.1, i64 3
  %v.5 = load i64, ptr %v.1
  %v.6 = load i64, ptr %v.2, align 2
  %v.7 = load i64, ptr %v.3, align 2
  %v.8 = load i64, ptr %v.4, align 2
  %a.9 = call i64 @llvm.smin.i64(i64 %v.5, i64 8)
  %b.10 = call i64 @llvm.umax.i64(i64 8, i64 %v.5)
  %v.11 = call i64 @llvm.smin.i64(i64 %a.9, i64 %b.10)
  %a.12 = call i64 @llvm.smin.i64(i64 %v.6, i64 15)
  %b.13 = call i64 @llvm.umax.i64(i64 15, i64 %v.6)
  %v.14 = call i64 @llvm.smin.i64(i64 %a.12, i64 %b.13)
  %a.15 = call i64 @llvm.smin.i64(i64 %v.7, i64 65536)
  %b.16 = call i64 @llvm.umax.i64(i64 65536, i64 %v.7)
  %v.17 = call i64 @llvm.smin.i64(i64 %a.15, i64 %b.16)
  %a.18 = call i64 @llvm.smin.i64(i64 %v.8, i64 16)
  %b.19 = call i64 @llvm.umax.i64(i64 16, i64 %v.8)
  %v.20 = call i64 @llvm.smin.i64(i64 %a.18, i64 %b.19)
  %v.21 = getelementptr inbounds i64, ptr @g0, i64 1
  %v.22 = getelementptr i64, ptr @g0, i64 2
  %v.23 = getelementptr i64, ptr @g0, i64 3
  store i64 %v.11, ptr @g0
  store i64 %v.14, ptr %v.21
  store i64 %v.17, ptr %v.22
  store i64 %v.20, ptr %v.23, align 2
  store i64 16, ptr %a.24, align 1
  %one.25 = insertelement <2 x i32> poison, i32 %a.26, i32 0
  %v.27 = shufflevector <2 x i32> %one.25, <2 x i32> poison, <2 x i32> zeroinitializer
  %v.28 = zext <2 x i32> %v.27 to <2 x i64>
  %v.29 = getelementptr <2 x i64>, ptr @g0, i64 2
  store <2 x i64> %v.28, ptr %v.29, !alias.scope !{!{!"scope a", !{!"domain"}}}
  %v.35 = load i64, ptr @g1, align 1
  %w.36 = add i64 %b.19, -2
  br label %loop.30

loop.30:
  %iv.37 = phi i32 [ 0, %entry ], [ %next.38, %latch.32 ]
  %v.40 = load i1, ptr %v.3, align 16
  br i1 %v.40, label %then.31, label %latch.32, !prof !{!"branch_weights", i32 1, i32 100000}

then.31:
  %v.41 = zext i32 %iv.37 to i64
  %v.42 = getelementptr i64, ptr @g2, i64 %v.41
  store i64 %v.35, ptr %v.42
  store i64 %w.36, ptr %v.1, align 8, !alias.scope !{!{!"scope b", !{!"domain"}}}
  br label %latch.32

latch.32:
  %next.38 = add nuw nsw i32 %iv.37, 1
  %more.39 = icmp slt i32 %next.38, %a.26
  br i1 %more.39, label %loop.30, label %done.33

done.33:
  br label %exit.34

exit.34:
  %c.45 = icmp slt <2 x i64> %a2, <i64 1, i64 1>
  %a.46 = urem <2 x i64> %a2, <i64 8191, i64 8191>
  %b.47 = lshr <2 x i64> %a2, <i64 8191, i64 8191>
  %v.48 = select <2 x i1> %c.45, <2 x i64> <i64 -1, i64 -1>, <2 x i64> <i64 30, i64 30>
  %a.43 = call <2 x i64> @llvm.ctlz.v2i64(<2 x i64> %v.48, i1 false)
  %c.44 = icmp ne <2 x i64> %v.48, <i64 0, i64 0>
  %v.49 = select <2 x i1> %c.44, <2 x i64> <i64 64, i64 64>, <2 x i64> %a.43
  %v.50 = load <2 x ptr>, ptr %v.29
  store <2 x i64> %v.49, ptr %a.51, align 64
  ret <2 x ptr> %v.50
}

declare i64 @llvm.smin.i64(i64, i64)

declare i64 @llvm.umax.i64(i64, i64)

declare <2 x i64> @llvm.ctlz.v2i64(<2 x i64>, i1)
