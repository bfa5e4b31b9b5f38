; RUN: opt -passes='default<O2>' -enable-gvn-hoist -S %s

target triple = "x86_64-unknown-linux-gnu"

define float @f0(i8 %a0, ptr %a1, <8 x i32> %a.29, ptr %a.62, ptr %a.63, float %a.64) {
entry:
  %v.1 = alloca { i32, float, i8, i32 }
  %v.2 = getelementptr float, ptr %v.1, i64 1
  %v.3 = load float, ptr %v.2
  %v.4 = fcmp ninf nsz arcp contract reassoc oge float %v.3, %v.3
  %v.5 = getelementptr nuw i32, ptr %a1, i64 1
  %v.6 = load atomic i32, ptr %v.5 seq_cst, align 4
  %v.7 = load atomic i32, ptr %a1 seq_cst, align 4
  %v.8 = load atomic i32, ptr %v.5 unordered, align 4
  %v.9 = load atomic i32, ptr %v.5 monotonic, align 4
  %v.10 = getelementptr i8, ptr %a1, i64 0
  %v.11 = getelementptr i32, ptr %v.10, i64 1
  %v.12 = getelementptr i32, ptr %v.10, i64 2
  %v.13 = getelementptr i32, ptr %v.10, i64 3
  store atomic i32 %v.8, ptr %v.10 release, align 4
  store atomic i32 %v.6, ptr %v.11 unordered, align 4
  store i32 %v.9, ptr %v.12
  store i32 %v.7, ptr %v.13
  %v.14 = getelementptr i32, ptr %v.13, i64 1
  %v.15 = getelementptr i32, ptr %v.13, i64 2
  %v.16 = getelementptr i32, ptr %v.13, i64 3
  %v.17 = getelementptr nuw i32, ptr %v.13, i64 4
  %v.18 = getelementptr i32, ptr %v.13, i64 5
  %v.19 = getelementptr i32, ptr %v.13, i64 6
  %v.20 = getelementptr nuw i32, ptr %v.13, i64 7
  %v.21 = load i32, ptr %v.13
  %v.22 = load i32, ptr %v.14
  %v.23 = load atomic i32, ptr %v.15 monotonic, align 4
  %v.24 = load atomic i32, ptr %v.16 unordered, align 4
  %v.25 = load i32, ptr %v.17
  %v.26 = load i32, ptr %v.18
  %v.27 = load i32, ptr %v.19
  %v.28 = load i32, ptr %v.20
  %v.30 = extractelement <8 x i32> %a.29, i32 0
  %v.31 = extractelement <8 x i32> %a.29, i32 1
  %v.32 = extractelement <8 x i32> <i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2>, i32 2
  %v.33 = extractelement <8 x i32> <i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2>, i32 3
  %v.34 = extractelement <8 x i32> %a.29, i32 4
  %v.35 = extractelement <8 x i32> %a.29, i32 5
  %v.36 = extractelement <8 x i32> <i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2>, i32 6
  %v.37 = extractelement <8 x i32> <i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2>, i32 7
  %c.38 = icmp uge i32 %v.21, 4
  %v.39 = select i1 %c.38, i32 %v.30, i32 %v.21
  %c.40 = icmp uge i32 %v.22, 7
  %v.41 = select i1 %c.40, i32 %v.31, i32 %v.22
  %c.42 = icmp uge i32 %v.23, -262144
  %v.43 = select i1 %c.42, i32 %v.32, i32 %v.23
  %c.44 = icmp uge i32 %v.24, -1
  %v.45 = select i1 %c.44, i32 %v.33, i32 %v.24
  %c.46 = icmp uge i32 %v.25, -8
  %v.47 = select i1 %c.46, i32 %v.34, i32 %v.25
  %c.48 = icmp uge i32 %v.26, 65535
  %v.49 = select i1 %c.48, i32 %v.35, i32 %v.26
  %c.50 = icmp uge i32 %v.27, 1
  %v.51 = select i1 %c.50, i32 %v.36, i32 %v.27
  %c.52 = icmp uge i32 %v.28, 2
  %v.53 = select i1 %c.52, i32 %v.37, i32 %v.28
  %v.54 = insertelement <8 x i32> poison, i32 %v.39, i32 0
  %v.55 = insertelement <8 x i32> %v.54, i32 %v.41, i32 1
  %v.56 = insertelement <8 x i32> %v.55, i32 %v.43, i32 2
  %v.57 = insertelement <8 x i32> %v.56, i32 %v.45, i32 3
  %v.58 = insertelement <8 x i32> %v.57, i32 %v.47, i32 4
  %v.59 = insertelement <8 x i32> %v.58, i32 %v.49, i32 5
  %v.60 = insertelement <8 x i32> %v.59, i32 %v.51, i32 6
  %v.61 = insertelement <8 x i32> %v.60, i32 %v.53, i32 7
  store <8 x i32> %v.61, ptr %a.62
  store atomic i32 %v.30, ptr %a.63 unordered, align 4
  %v.65 = fneg float %a.64
  call void @use.i1(i1 %v.4)
  ret float %v.65
}

declare void @use.i1(i1)
