; RUN: opt -passes='function(loop(loop-deletion),vector-combine,scalarize-masked-mem-intrin)' -S %s

target triple = "x86_64-unknown-linux-gnu"

define <4 x i32> @f0(<4 x i32> noundef %a0, i32 %a1, ptr %a.1, ptr %a.18, ptr nocapture nofree %a.51, ptr noundef align 4 %a.52) "target-features"="+avx512bw,+avx512dq,+avx512vl,+lzcnt,+popcnt" {
entry:
  %v.2 = getelementptr nuw i32, ptr %a.1, i64 1
  %v.3 = getelementptr inbounds nuw i32, ptr %v.2, i64 1
  %v.4 = getelementptr nuw i32, ptr %v.2, i64 2
  %v.5 = getelementptr inbounds nuw i32, ptr %v.2, i64 3
  %v.6 = getelementptr inbounds nuw i32, ptr %v.2, i64 4
  %v.7 = getelementptr inbounds i32, ptr %v.2, i64 5
  %v.8 = getelementptr inbounds nuw i32, ptr %v.2, i64 6
  %v.9 = getelementptr inbounds nuw i32, ptr %v.2, i64 7
  %v.10 = load i32, ptr %v.2
  %v.11 = load i32, ptr %v.3
  %v.12 = load i32, ptr %v.4
  %v.13 = load i32, ptr %v.5
  %v.14 = load i32, ptr %v.6, align 2
  %v.15 = load i32, ptr %v.7
  %v.16 = load i32, ptr %v.8, align 1
  %v.17 = load i32, ptr %v.9
  %v.19 = getelementptr inbounds nuw <4 x i1>, ptr %a.18, i64 2
  %v.20 = getelementptr inbounds nuw <4 x i1>, ptr %a.18, i64 4
  %v.21 = getelementptr inbounds <4 x i1>, ptr %a.18, i64 6
  %v.22 = getelementptr nuw <4 x i1>, ptr %a.18, i64 8
  %v.23 = getelementptr inbounds nuw <4 x i1>, ptr %a.18, i64 10
  %v.24 = getelementptr nuw <4 x i1>, ptr %a.18, i64 12
  %v.25 = getelementptr nuw <4 x i1>, ptr %a.18, i64 14
  %v.26 = load <4 x i1>, ptr %a.18, align 1
  %v.27 = load <4 x i1>, ptr %v.19, align 16
  %v.28 = load <4 x i1>, ptr %v.20
  %v.29 = load <4 x i1>, ptr %v.21, align 4
  %v.30 = load <4 x i1>, ptr %v.22, align 16
  %v.31 = load <4 x i1>, ptr %v.23
  %v.32 = load <4 x i1>, ptr %v.24
  %v.33 = load <4 x i1>, ptr %v.25
  %v.34 = call i32 @llvm.vp.reduce.smin.v4i32(i32 %v.17, <4 x i32> <i32 2, i32 2, i32 2, i32 2>, <4 x i1> %v.26, i32 2)
  %v.35 = call i32 @llvm.vp.reduce.smin.v4i32(i32 %v.16, <4 x i32> <i32 0, i32 0, i32 0, i32 0>, <4 x i1> %v.27, i32 -1)
  %v.36 = call i32 @llvm.vp.reduce.smin.v4i32(i32 %v.15, <4 x i32> <i32 65536, i32 65536, i32 65536, i32 undef>, <4 x i1> %v.28, i32 -1)
  %v.37 = call i32 @llvm.vp.reduce.smin.v4i32(i32 %v.14, <4 x i32> <i32 0, i32 0, i32 0, i32 0>, <4 x i1> %v.29, i32 2)
  %v.38 = call i32 @llvm.vp.reduce.smin.v4i32(i32 %v.13, <4 x i32> <i32 0, i32 0, i32 0, i32 0>, <4 x i1> %v.30, i32 1)
  %v.39 = call i32 @llvm.vp.reduce.smin.v4i32(i32 %v.12, <4 x i32> <i32 17, i32 17, i32 17, i32 17>, <4 x i1> %v.31, i32 0)
  %v.40 = call i32 @llvm.vp.reduce.smin.v4i32(i32 %v.11, <4 x i32> <i32 1, i32 1, i32 1, i32 1>, <4 x i1> %v.32, i32 -2)
  %v.41 = call i32 @llvm.vp.reduce.smin.v4i32(i32 %v.10, <4 x i32> <i32 0, i32 -1, i32 -1, i32 1>, <4 x i1> %v.33, i32 -1)
  %v.42 = getelementptr nuw i32, ptr %v.7, i64 1
  %v.43 = getelementptr inbounds i32, ptr %v.7, i64 2
  %v.44 = getelementptr inbounds nuw i32, ptr %v.7, i64 3
  %v.45 = getelementptr inbounds nuw i32, ptr %v.7, i64 4
  %v.46 = getelementptr inbounds nuw i32, ptr %v.7, i64 5
  %v.47 = getelementptr nuw i32, ptr %v.7, i64 6
  %v.48 = getelementptr inbounds nuw i32, ptr %v.7, i64 7
  store i32 %v.34, ptr %v.7
  store i32 %v.34, ptr %v.42
  store i32 %v.35, ptr %v.43
  store i32 %v.35, ptr %v.44
  store i32 %v.36, ptr %v.45
  store i32 %v.36, ptr %v.46, align 4
  store i32 %v.37, ptr %v.47
  store i32 %v.37, ptr %v.48, align 1
  %v.49 = call <4 x i32> @llvm.vp.mul.v4i32(<4 x i32> <i32 -2147483648, i32 -2147483648, i32 -2147483648, i32 -2147483648>, <4 x i32> <i32 0, i32 0, i32 0, i32 0>, <4 x i1> <i1 true, i1 true, i1 true, i1 true>, i32 -2)
  store i32 %v.38, ptr %v.43
  %v.50 = getelementptr inbounds nuw i8, ptr %a.18, i64 8
  store i32 %v.39, ptr %v.50
  store i32 %v.40, ptr %a.51
  store i32 %v.41, ptr %a.52, align 4
  ret <4 x i32> %v.49
}

declare i32 @llvm.vp.reduce.smin.v4i32(i32, <4 x i32>, <4 x i1>, i32)

declare <4 x i32> @llvm.vp.mul.v4i32(<4 x i32>, <4 x i32>, <4 x i1>, i32)
