; RUN: opt -passes='default<O2>' -enable-gvn-hoist -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = global i32 1024

define i32 @f0(i32 %a0, <8 x i64> %a.1, <8 x i32> %a.45, ptr %a.54) {
entry:
  %v.15 = alloca float
  %v.2 = extractelement <8 x i64> %a.1, i32 0
  %v.3 = extractelement <8 x i64> %a.1, i32 1
  %v.4 = extractelement <8 x i64> %a.1, i32 2
  %v.5 = extractelement <8 x i64> %a.1, i32 3
  %v.6 = extractelement <8 x i64> %a.1, i32 4
  %v.7 = extractelement <8 x i64> %a.1, i32 5
  %v.8 = extractelement <8 x i64> %a.1, i32 6
  %v.9 = extractelement <8 x i64> %a.1, i32 7
  %p.10 = getelementptr i32, ptr @g0, i64 %v.2
  %v.11 = load atomic i32, ptr %p.10 unordered, align 4
  %p.12 = getelementptr i32, ptr @g0, i64 %v.3
  %v.13 = load atomic i32, ptr %p.12 seq_cst, align 4
  %p.14 = getelementptr i32, ptr %v.15, i64 %v.4
  %v.16 = load atomic i32, ptr %p.14 monotonic, align 4
  %p.17 = getelementptr i32, ptr %v.15, i64 %v.5
  %v.18 = load atomic i32, ptr %p.17 acquire, align 4
  %p.19 = getelementptr i32, ptr @g0, i64 %v.6
  %v.20 = load i32, ptr %p.19
  %p.21 = getelementptr i32, ptr @g0, i64 %v.7
  %v.22 = load atomic i32, ptr %p.21 monotonic, align 4
  %p.23 = getelementptr i32, ptr @g0, i64 %v.8
  %v.24 = load i32, ptr %p.23
  %p.25 = getelementptr nuw i32, ptr @g0, i64 %v.9
  %v.26 = load i32, ptr %p.25
  br i1 true, label %side.27, label %join.28

side.27:
  %next.29 = xor i32 %v.11, %v.22
  %next.30 = xor i32 %v.13, 1557479002
  %next.31 = xor i32 %v.16, %v.26
  %next.32 = xor i32 %v.18, -1
  %next.33 = xor i32 %v.20, %v.13
  %next.34 = xor i32 %v.22, %v.22
  %next.35 = xor i32 %v.24, %v.26
  %next.36 = xor i32 %v.26, -2147483648
  br label %join.28

join.28:
  %next.out.37 = phi i32 [ %v.11, %entry ], [ %next.29, %side.27 ]
  %next.out.38 = phi i32 [ %v.13, %entry ], [ %next.30, %side.27 ]
  %next.out.39 = phi i32 [ %v.16, %entry ], [ %next.31, %side.27 ]
  %next.out.40 = phi i32 [ %v.18, %entry ], [ %next.32, %side.27 ]
  %next.out.41 = phi i32 [ %v.20, %entry ], [ %next.33, %side.27 ]
  %next.out.42 = phi i32 [ %v.22, %entry ], [ %next.34, %side.27 ]
  %next.out.43 = phi i32 [ %v.24, %entry ], [ %next.35, %side.27 ]
  %next.out.44 = phi i32 [ %v.26, %entry ], [ %next.36, %side.27 ]
  %v.46 = insertelement <8 x i32> %a.45, i32 %next.out.37, i32 0
  %v.47 = insertelement <8 x i32> %v.46, i32 %next.out.38, i32 1
  %v.48 = insertelement <8 x i32> %v.47, i32 %next.out.39, i32 2
  %v.49 = insertelement <8 x i32> %v.48, i32 %next.out.40, i32 3
  %v.50 = insertelement <8 x i32> %v.49, i32 %next.out.41, i32 4
  %v.51 = insertelement <8 x i32> %v.50, i32 %next.out.42, i32 5
  %v.52 = insertelement <8 x i32> %v.51, i32 %next.out.43, i32 6
  %v.53 = insertelement <8 x i32> %v.52, i32 %next.out.44, i32 7
  store <8 x i32> %v.53, ptr %a.54
  %v.55 = xor i32 %a0, -1
  ret i32 %v.55
}
