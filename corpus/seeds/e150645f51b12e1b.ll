; RUN: opt -passes='globalsplit,function(vector-combine,loop-unroll,slp-vectorizer)' -slp-threshold=-100 -slp-min-reg-size=32 -slp-max-reg-size=256 -unroll-peel-count=2 -unroll-runtime-epilog=false -S %s

target triple = "i686-unknown-linux-gnu"
$group = comdat any

define i64 @f0(i64 %a0, float %a1, i64 %a2, ptr %a.1, ptr %a.16, ptr nocapture nofree %a.34, <12 x i128> %a.41, ...) "target-features"="+sse4.2" comdat($group) {
entry:
  %v.2 = getelementptr i1, ptr %a.1, i32 1
  %v.3 = getelementptr i1, ptr %a.1, i32 2
  %v.4 = load i1, ptr %a.1, align 4
  %v.5 = load i1, ptr %v.2, align 64
  %v.6 = load i1, ptr %v.3, align 1
  %a.7 = sext i1 true to i64
  %b.8 = sext i1 %v.4 to i64
  %v.9 = and i64 %a.7, %b.8
  %a.10 = sext i1 false to i64
  %b.11 = sext i1 %v.5 to i64
  %v.12 = and i64 %b.11, %a.10
  %a.13 = sext i1 false to i64
  %b.14 = sext i1 %v.6 to i64
  %v.15 = and i64 %a.13, %b.14
  %v.17 = getelementptr i64, ptr %a.16, i32 1
  %v.18 = getelementptr i64, ptr %a.16, i32 2
  %v.19 = load i64, ptr %a.16
  %v.20 = load i64, ptr %v.17, align 16
  %v.21 = load i64, ptr %v.18
  br i1 %v.5, label %side.22, label %join.23

side.22:
  %next.24 = or i64 %v.9, %v.19
  %next.25 = or i64 %v.12, %v.20
  %next.26 = or i64 %v.21, %v.15
  br label %join.23

join.23:
  %merged.27 = phi i64 [ %v.21, %entry ], [ %v.15, %side.22 ]
  %next.out.28 = phi i64 [ %v.9, %entry ], [ %next.24, %side.22 ]
  %next.out.29 = phi i64 [ %v.12, %entry ], [ %next.25, %side.22 ]
  %next.out.30 = phi i64 [ %v.15, %entry ], [ %next.26, %side.22 ]
  %v.31 = insertelement <3 x i64> poison, i64 %next.out.28, i32 0
  %v.32 = insertelement <3 x i64> %v.31, i64 %next.out.29, i32 1
  %v.33 = insertelement <3 x i64> %v.32, i64 %next.out.30, i32 2
  store <3 x i64> %v.33, ptr %a.34, align 4
  %v.35 = call i64 @llvm.smin.i64(i64 %next.out.29, i64 %next.out.30)
  %v.36 = call i64 @llvm.smin.i64(i64 %next.out.29, i64 %next.out.30)
  %v.37 = call i64 @llvm.smin.i64(i64 %next.out.29, i64 %next.out.28)
  %v.38 = call i64 @llvm.smin.i64(i64 %next.out.29, i64 %next.out.28)
  %v.39 = call i64 @llvm.smin.i64(i64 %next.out.29, i64 %merged.27)
  %v.40 = call i64 @llvm.smin.i64(i64 %next.out.29, i64 %merged.27)
  %v.42 = extractelement <12 x i128> %a.41, i32 0
  %v.43 = extractelement <12 x i128> %a.41, i32 1
  %v.44 = extractelement <12 x i128> %a.41, i32 2
  %v.45 = extractelement <12 x i128> %a.41, i32 3
  %v.46 = extractelement <12 x i128> %a.41, i32 4
  %v.47 = extractelement <12 x i128> %a.41, i32 5
  %a.48 = or i128 %v.42, 128
  %v.49 = trunc i128 %a.48 to i64
  %a.50 = or i128 %v.43, 8388608
  %v.51 = trunc i128 %a.50 to i64
  %a.52 = or i128 %v.44, 3
  %v.53 = trunc i128 %a.52 to i64
  %a.54 = or i128 %v.45, 4
  %v.55 = trunc i128 %a.54 to i64
  %a.56 = or i128 0, %v.46
  %v.57 = trunc i128 %a.56 to i64
  %a.58 = or i128 %v.47, -1
  %v.59 = trunc i128 %a.58 to i64
  %v.60 = call i64 @llvm.umax.i64(i64 %v.35, i64 %v.49)
  %v.61 = call i64 @llvm.umax.i64(i64 %v.36, i64 %v.51)
  %v.62 = call i64 @llvm.umax.i64(i64 %v.37, i64 %v.53)
  %v.63 = call i64 @llvm.umax.i64(i64 %v.38, i64 %v.55)
  %v.64 = call i64 @llvm.umax.i64(i64 %v.39, i64 %v.57)
  %v.65 = call i64 @llvm.umax.i64(i64 %v.40, i64 %v.59)
  %v.66 = insertelement <6 x i64> poison, i64 %v.60, i32 0
  %v.67 = insertelement <6 x i64> %v.66, i64 %v.61, i32 1
  %v.68 = insertelement <6 x i64> %v.67, i64 %v.62, i32 2
  %v.69 = insertelement <6 x i64> %v.68, i64 %v.63, i32 3
  %v.70 = insertelement <6 x i64> %v.69, i64 %v.64, i32 4
  %v.71 = insertelement <6 x i64> %v.70, i64 %v.65, i32 5
  %v.72 = getelementptr <6 x i64>, ptr %a.16, i32 6
  store <6 x i64> %v.71, ptr %v.72, align 4
  ret i64 %a2
}

declare i64 @llvm.smin.i64(i64, i64)

declare i64 @llvm.umax.i64(i64, i64)
