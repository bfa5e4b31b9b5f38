; RUN: opt -passes='debugify,partial-inliner,function(loop-unroll<upperbound>,loop-mssa(loop-deletion)),mergefunc,elim-avail-extern,function(newgvn,alignment-from-assumptions),ipsccp<func-spec>,function(loop(loop-deletion)),mergefunc,strip-debug-declare,function(loop-mssa(simple-loop-unswitch),irce,typepromotion,loop-unroll<profile-peeling;O2;full-unroll-max=4>),thinlto-pre-link<O3>' -irce-skip-profitability-checks -funcspec-for-literal-constant -force-specialization -pi-force-live-exit-outline -mergefunc-use-aliases -S %s

target triple = "aarch64-apple-macosx14.0.0"

@g0 = internal global [16 x i64] [i64 256, i64 2, i64 -8, i64 4, i64 0, i64 -1, i64 0, i64 -9223372036854775808, i64 8796093022208, i64 -7, i64 -5, i64 -257, i64 0, i64 -1, i64 1, i64 -9223372036854775808]
@g1 = internal global [4 x i64] [i64 8, i64 -9223372036854775808, i64 32, i64 7]
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @f0, ptr null }]

define internal void @f0() nofree alwaysinline "target-features"="+neon" {
entry:
  %v.1 = load i64, ptr @g0
  %v.2 = uitofp nneg i64 %v.1 to double
  %v.4 = getelementptr ptr, ptr @g0, i64 2
  %v.5 = load ptr, ptr %v.4
  %p.3 = getelementptr i64, ptr %v.5, i64 2
  %v.6 = load i64, ptr %p.3
  store double %v.2, ptr %v.5
  %v.7 = getelementptr i64, ptr @g1, i64 2
  store i64 %v.6, ptr %v.7
  ret void
}

define float @f1(i64 noundef range(i64 1, 8) %a0, ptr dereferenceable(16) %a1, i64 noundef range(i64 1, 100) %a2, i64 %a.11, [3 x i64] %a.12, ptr noundef noalias nofree %a.16, ptr nonnull noundef align 4 dereferenceable(4) nocapture readnone %a.18, ptr noundef %a.19) nosync vscale_range(4,8) "denormal-fp-math"="ieee,preserve-sign" "target-features"="+neon" {
entry:
  %v.7 = load i1, ptr %a1
  br i1 %v.7, label %deeper.8, label %join.9

deeper.8:
  br label %join.9

join.9:
  %merged.10 = phi i64 [ %a0, %entry ], [ %a.11, %deeper.8 ]
  %v.13 = phi [3 x i64] [ %a.12, %deeper.8 ], [ [i64 2, i64 0, i64 1], %entry ]
  br i1 %v.7, label %deeper.4, label %join.5

deeper.4:
  br label %join.5

join.5:
  %merged.6 = phi [3 x i64] [ %v.13, %join.9 ], [ %a.12, %deeper.4 ]
  %v.14 = phi i1 [ %v.7, %deeper.4 ], [ %v.7, %join.9 ]
  br i1 %v.14, label %deeper.1, label %join.2

deeper.1:
  br label %join.2

join.2:
  %merged.3 = phi i64 [ %a.11, %join.5 ], [ %a2, %deeper.1 ]
  %v.15 = phi i64 [ %a.11, %deeper.1 ], [ %merged.10, %join.5 ]
  store i64 %v.15, ptr %a.16
  notail call void @f0()
  %v.17 = sitofp i64 %v.15 to float
  store [3 x i64] %merged.6, ptr %a.18
  store i64 %merged.3, ptr %a.19
  ret float %v.17
}
