; RUN: opt -passes='function(bounds-checking,slp-vectorizer,loop(loop-flatten),instcombine<max-iterations=2;use-loop-info;no-verify-fixpoint>,slp-vectorizer,make-guards-explicit)' -vector-library=SVML -enable-double-float-shrink -enable-knowledge-retention -S %s

target triple = "aarch64-unknown-linux-gnu"

@g0 = internal global i64 1
@g1 = internal global i64 6, align 1
@g2 = dso_local global [100 x <4 x i32>] zeroinitializer, align 4

define i32 @f0(<2 x i32> %a0, <2 x i64> %a1, i1 %a.3, ptr %a.10, <2 x i64> %a.11, ptr noalias nocapture %a.13, <2 x double> %a.14, ptr %a.19, i32 %a.27, ptr %a.36, <4 x i32> noundef %a.37, ptr %a.64) "target-features"="+sve2" {
entry:
  %v.4 = insertelement <2 x i1> poison, i1 %a.3, i32 0
  %a.5 = call <2 x i64> @llvm.umax.v2i64(<2 x i64> %a1, <2 x i64> <i64 0, i64 0>)
  %b.6 = call <2 x i64> @llvm.umin.v2i64(<2 x i64> %a1, <2 x i64> %a.5)
  %v.7 = and <2 x i64> %a.5, %b.6
  %a.1 = select <2 x i1> %v.4, <2 x i64> %v.7, <2 x i64> %a1
  %v.8 = icmp ne <2 x i64> <i64 0, i64 0>, <i64 0, i64 0>
  %b.2 = and <2 x i1> %v.4, %v.8
  %v.9 = select <2 x i1> %b.2, <2 x i64> %a.1, <2 x i64> %v.7
  store <2 x i64> %v.9, ptr %a.10
  %v.12 = icmp sgt <2 x i64> %a.11, <i64 -1, i64 -1>
  store <2 x i1> %v.12, ptr %a.13
  %v.15 = extractelement <2 x double> %a.14, i32 0
  %v.16 = extractelement <2 x double> %a.14, i32 1
  %v.17 = fmul nnan nsz contract reassoc double %v.15, %v.15
  %v.18 = fmul double %v.16, %v.16
  %v.20 = getelementptr i1, ptr %a.19, i64 1
  %v.21 = load i1, ptr %a.19, align 64
  %v.22 = load i1, ptr %v.20, align 1
  %v.23 = select i1 %v.21, double 0x7FF8000000000000, double 0x3FB999999999999A
  %v.24 = select i1 %v.22, double -65504.0, double 0xC1E0000000000000
  %v.25 = fcmp fast une double %v.17, %v.23
  %v.26 = fcmp une double %v.18, %v.24
  %a.28 = select i1 %v.25, i32 %a.27, i32 ptrtoint (ptr @g0 to i32)
  %v.29 = select i1 %v.25, i32 ptrtoint (ptr @g0 to i32), i32 %a.28
  %a.30 = select i1 %v.26, i32 %a.27, i32 0
  %v.31 = select i1 %v.26, i32 0, i32 %a.30
  %v.32 = select i1 %v.25, i32 %v.29, i32 2
  %v.33 = select i1 %v.26, i32 %v.31, i32 419788596
  %v.34 = insertelement <2 x i32> poison, i32 %v.32, i32 0
  %v.35 = insertelement <2 x i32> %v.34, i32 %v.33, i32 1
  store <2 x i32> %v.35, ptr %a.36, !noalias !{!{!"scope b", !{!"domain"}}}
  %v.38 = extractelement <4 x i32> %a.37, i32 0
  %v.39 = extractelement <4 x i32> %a.37, i32 1
  %v.40 = extractelement <4 x i32> %a.37, i32 2
  %v.41 = extractelement <4 x i32> %a.37, i32 3
  %m.42 = and i32 %v.38, 1
  %c.43 = icmp ne i32 %m.42, 0
  %a.44 = xor i32 %v.38, 0
  %v.45 = select i1 %c.43, i32 %v.38, i32 134217728
  %m.46 = and i32 %v.39, 1
  %c.47 = icmp ne i32 %m.46, 0
  %a.48 = xor i32 %v.39, ptrtoint (ptr @g0 to i32)
  %v.49 = select i1 %c.47, i32 %v.39, i32 524288
  %m.50 = and i32 %v.40, 1
  %c.51 = icmp ne i32 %m.50, 0
  %a.52 = xor i32 2, %v.40
  %v.53 = select i1 %c.51, i32 %v.40, i32 256
  %m.54 = and i32 %v.41, 1
  %c.55 = icmp ne i32 %m.54, 0
  %a.56 = xor i32 %v.41, ptrtoint (ptr @g1 to i32)
  %v.57 = select i1 %c.55, i32 %v.41, i32 4
  %c.58 = icmp slt i32 %v.45, %v.49
  %v.59 = select i1 %c.58, i32 %v.45, i32 %v.49
  %c.60 = icmp slt i32 %v.59, %v.53
  %v.61 = select i1 %c.60, i32 %v.59, i32 %v.53
  %c.62 = icmp slt i32 %v.61, %v.57
  %v.63 = select i1 %c.62, i32 %v.61, i32 %v.57
  store i32 %v.63, ptr %a.64
  %a.65 = call i32 @llvm.smin.i32(i32 %a.56, i32 %v.63)
  %v.66 = call i32 @llvm.smax.i32(i32 %a.65, i32 sub (i32 ptrtoint (ptr @g1 to i32), i32 1))
  store i32 %a.44, ptr %a.19, !alias.scope !{!{!"scope b", !{!"domain"}}}
  store i32 %a.48, ptr @g2, align 16
  store i32 %a.52, ptr %v.20, align 4
  ret i32 %v.66
}

declare <2 x i64> @llvm.umax.v2i64(<2 x i64>, <2 x i64>)

declare <2 x i64> @llvm.umin.v2i64(<2 x i64>, <2 x i64>)

declare i32 @llvm.smin.i32(i32, i32)

declare i32 @llvm.smax.i32(i32, i32)
