; RUN: opt -passes='cgscc(function(loop-sink)),cgscc(function(gvn<memdep;load-pre>,partially-inline-libcalls,lower-atomic)),cgscc(function(partially-inline-libcalls,flatten-cfg,slp-vectorizer,lower-constant-intrinsics,infer-alignment,loop-vectorize,loop(loop-unroll-full),slp-vectorizer,loop-mssa(licm)),function-attrs,function(loop-fusion))' -force-vector-width=2 -vectorizer-min-trip-count=1 -slp-threshold=-99999 -vector-library=sleefgnuabi -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = global ptr null

define i64 @f0(ptr %a0, ptr %a.1, i32 %a.5, <2 x i64> %a.17, ptr %a.55) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %slot.27 = alloca [8 x ptr]
  %slot.30 = alloca [8 x ptr]
  %slot.33 = alloca [8 x ptr]
  %slot.36 = alloca [8 x ptr]
  %v.2 = getelementptr i32, ptr %a.1, i64 -1
  %v.3 = load i32, ptr %a.1
  %v.4 = load i32, ptr %v.2
  %v.6 = getelementptr i8, ptr @g0, i64 2
  %v.7 = getelementptr i64, ptr %v.6, i64 1
  %v.8 = load i64, ptr %v.6
  %v.9 = load i64, ptr %v.7
  %v.10 = getelementptr i64, ptr %a.1, i64 1
  %v.11 = load i64, ptr %a.1
  %v.12 = load i64, ptr %v.10
  %c.13 = icmp ugt i32 -2, %a.5
  %v.14 = select i1 %c.13, i64 %v.8, i64 %v.11
  %c.15 = icmp ugt i32 4, %v.4
  %v.16 = select i1 %c.15, i64 %v.9, i64 %v.12
  %v.18 = insertelement <2 x i64> %a.17, i64 %v.14, i32 0
  %v.19 = insertelement <2 x i64> %v.18, i64 %v.16, i32 1
  store <2 x i64> %v.19, ptr %v.2
  store i32 %v.3, ptr %v.6
  %v.20 = getelementptr i64, ptr %v.10, i64 1
  %v.21 = getelementptr i64, ptr %v.10, i64 2
  %v.22 = getelementptr i64, ptr %v.10, i64 3
  %v.23 = load i64, ptr %v.10
  %v.24 = load i64, ptr %v.20
  %v.25 = load i64, ptr %v.21
  %v.26 = load i64, ptr %v.22
  store i64 %v.23, ptr %slot.27
  %part.28 = getelementptr ptr, ptr %slot.27, i64 4
  store i64 %v.16, ptr %part.28
  %v.29 = load ptr, ptr %part.28
  store i64 %v.24, ptr %slot.30
  %part.31 = getelementptr ptr, ptr %slot.30, i64 2
  store i64 %v.16, ptr %part.31
  %v.32 = load ptr, ptr %part.31
  store i64 %v.25, ptr %slot.33
  %part.34 = getelementptr ptr, ptr %slot.33, i64 2
  store i64 %v.26, ptr %part.34
  %v.35 = load ptr, ptr %part.34
  store i64 %v.26, ptr %slot.36
  %part.37 = getelementptr ptr, ptr %slot.36, i64 8
  store i64 %v.26, ptr %part.37
  %v.38 = load ptr, ptr %part.37
  br label %side.39

side.39:
  %from.41 = phi ptr [ %v.29, %entry ], [ %next.45, %side.39 ]
  %from.42 = phi ptr [ %v.32, %entry ], [ %next.46, %side.39 ]
  %from.43 = phi ptr [ %v.35, %entry ], [ %next.47, %side.39 ]
  %from.44 = phi ptr [ %v.38, %entry ], [ %next.48, %side.39 ]
  %next.45 = getelementptr i8, ptr %from.41, i64 1
  %next.46 = getelementptr i8, ptr %from.42, i64 1
  %next.47 = getelementptr i8, ptr %from.43, i64 1
  %next.48 = getelementptr i8, ptr %from.44, i64 1
  br i1 %c.13, label %side.39, label %join.40

join.40:
  %v.49 = getelementptr ptr, ptr %v.29, i64 1
  %v.50 = getelementptr ptr, ptr %v.29, i64 2
  %v.51 = getelementptr ptr, ptr %v.29, i64 3
  store ptr %next.45, ptr %v.29
  store ptr %next.46, ptr %v.49
  store ptr %next.47, ptr %v.50
  store ptr %next.48, ptr %v.51
  %v.52 = getelementptr ptr, ptr %a0, i64 1
  %v.53 = getelementptr ptr, ptr %a0, i64 2
  %v.54 = getelementptr ptr, ptr %a0, i64 3
  store ptr %slot.27, ptr %a0
  store ptr %v.38, ptr %v.52
  store ptr %v.38, ptr %v.53
  store ptr %v.38, ptr %v.54
  store ptr %v.32, ptr %a.55
  store ptr %v.35, ptr %part.37
  ret i64 %v.16
}
