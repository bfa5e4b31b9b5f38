; RUN: opt -passes='default<O2>' -enable-gvn-hoist -S %s

target triple = "x86_64-unknown-linux-gnu"
$group = comdat any

@g0 = global [16 x i32] [i32 31, i32 9, i32 -127, i32 1048576, i32 -1048577, i32 1, i32 458752, i32 1, i32 7, i32 -536870912, i32 -1, i32 -458753, i32 8192, i32 4, i32 -4, i32 5]
@g1 = global float 0.0

define void @f0(i8 %a.1, float %a.7, ptr %a.13, <6 x i1> %a.14, ptr %a.70) {
entry:
  %v.2 = call i8 @llvm.abs.i8(i8 %a.1, i1 true)
  %v.3 = getelementptr i8, ptr @g0, i64 2
  store atomic i8 %v.2, ptr %v.3 seq_cst, align 1
  %v.4 = call fast float @llvm.canonicalize.f32(float 0x7FF8000000000000)
  %v.8 = call fast float @llvm.fmuladd.f32(float %v.4, float %a.7, float %a.7)
  %c.6 = fcmp olt float %a.7, %v.8
  %v.9 = select nnan nsz contract i1 %c.6, float %a.7, float %v.8
  %v.10 = call nnan arcp float @llvm.roundeven.f32(float %a.7)
  %v.11 = call float @llvm.fmuladd.f32(float %v.4, float %v.9, float %v.10)
  %c.5 = fcmp ole float 0x3800000000000000, %v.11
  %v.12 = select nnan nsz arcp contract afn reassoc i1 %c.5, float 0x3800000000000000, float %v.11
  store float %v.12, ptr %a.13
  %v.15 = extractelement <6 x i1> %a.14, i32 0
  %v.16 = extractelement <6 x i1> %a.14, i32 1
  %v.17 = extractelement <6 x i1> %a.14, i32 2
  %v.18 = extractelement <6 x i1> %a.14, i32 3
  %v.19 = extractelement <6 x i1> %a.14, i32 4
  %v.20 = extractelement <6 x i1> %a.14, i32 5
  %v.21 = getelementptr i1, ptr @g1, i64 1
  %v.22 = getelementptr i1, ptr @g1, i64 2
  %v.23 = getelementptr i1, ptr @g1, i64 3
  %v.24 = getelementptr inbounds i1, ptr @g1, i64 4
  %v.25 = getelementptr nuw i1, ptr @g1, i64 5
  %v.26 = load i1, ptr @g1
  %v.27 = load i1, ptr %v.21
  %v.28 = load i1, ptr %v.22
  %v.29 = load i1, ptr %v.23
  %v.30 = load i1, ptr %v.24
  %v.31 = load i1, ptr %v.25
  %a.32 = zext i1 %v.15 to i8
  %b.33 = zext i1 %v.26 to i8
  %v.34 = sub i8 %a.32, %b.33
  %a.35 = zext i1 %v.16 to i8
  %b.36 = zext i1 %v.27 to i8
  %v.37 = or i8 %a.35, %b.36
  %a.38 = zext i1 %v.17 to i8
  %b.39 = zext i1 %v.28 to i8
  %v.40 = sub i8 %a.38, %b.39
  %a.41 = zext i1 %v.18 to i8
  %b.42 = zext i1 %v.29 to i8
  %v.43 = or i8 %a.41, %b.42
  %a.44 = zext i1 %v.19 to i8
  %b.45 = zext nneg i1 %v.30 to i8
  %v.46 = sub i8 %a.44, %b.45
  %a.47 = zext i1 %v.20 to i8
  %b.48 = zext i1 %v.31 to i8
  %v.49 = or i8 %a.47, %b.48
  br i1 %v.15, label %side.50, label %join.51

side.50:
  %next.52 = ashr i8 %v.34, %v.34
  %next.53 = ashr i8 %v.37, %v.37
  %next.54 = ashr i8 %v.40, %v.40
  %next.55 = ashr i8 %v.43, %v.43
  %next.56 = ashr i8 %v.46, %v.46
  %next.57 = ashr i8 %v.49, %v.49
  br label %join.51

join.51:
  %next.out.58 = phi i8 [ %v.34, %entry ], [ %next.52, %side.50 ]
  %next.out.59 = phi i8 [ %v.37, %entry ], [ %next.53, %side.50 ]
  %next.out.60 = phi i8 [ %v.40, %entry ], [ %next.54, %side.50 ]
  %next.out.61 = phi i8 [ %v.43, %entry ], [ %next.55, %side.50 ]
  %next.out.62 = phi i8 [ %v.46, %entry ], [ %next.56, %side.50 ]
  %next.out.63 = phi i8 [ %v.49, %entry ], [ %next.57, %side.50 ]
  %v.64 = insertelement <6 x i8> <i8 12, i8 12, i8 12, i8 12, i8 12, i8 12>, i8 %next.out.58, i32 0
  %v.65 = insertelement <6 x i8> %v.64, i8 %next.out.59, i32 1
  %v.66 = insertelement <6 x i8> %v.65, i8 %next.out.60, i32 2
  %v.67 = insertelement <6 x i8> %v.66, i8 %next.out.61, i32 3
  %v.68 = insertelement <6 x i8> %v.67, i8 %next.out.62, i32 4
  %v.69 = insertelement <6 x i8> %v.68, i8 %next.out.63, i32 5
  store <6 x i8> %v.69, ptr %a.70
  ret void
}

declare i8 @llvm.abs.i8(i8, i1)

declare float @llvm.canonicalize.f32(float)

declare float @llvm.fmuladd.f32(float, float, float)

declare float @llvm.roundeven.f32(float)
