; RUN: opt -passes='default<O2>' -enable-gvn-hoist -S %s

target triple = "x86_64-unknown-linux-gnu"

define i32 @f0(float %a0, i8 %a1, float %a2, ptr %a.1, ptr %a.5, i64 %a.6, i32 %a.12, ptr %a.14, ptr %a.20, ptr %a.52) {
entry:
  %v.2 = getelementptr i8, ptr %a.1, i64 2
  %p.4 = getelementptr i32, ptr %a.5, i64 %a.6
  %v.7 = load atomic i32, ptr %p.4 monotonic, align 4
  %v.8 = call i32 @llvm.abs.i32(i32 %v.7, i1 false)
  %half.3 = insertvalue [3 x i32] undef, i32 %v.8, 0
  %v.9 = insertvalue [3 x i32] %half.3, i32 %v.8, 1
  %c.11 = icmp sgt i32 %a.12, 1
  %p.13 = getelementptr i64, ptr %a.14, i64 %a.6
  %v.15 = load atomic i64, ptr %p.13 monotonic, align 8
  %v.16 = load i64, ptr %v.2
  %v.17 = call i64 @llvm.ctlz.i64(i64 %v.16, i1 false)
  %v.18 = select i1 %c.11, i64 %v.15, i64 %v.17
  %a.10 = sub i64 %v.18, %v.18
  %v.19 = trunc nsw i64 %a.10 to i32
  store atomic i32 %v.19, ptr %a.20 monotonic, align 4
  %v.21 = getelementptr i32, ptr %a.5, i64 8
  %v.22 = load atomic i32, ptr %v.21 unordered, align 4
  %v.23 = load atomic i32, ptr %a.5 acquire, align 4
  %v.24 = load atomic i32, ptr %v.2 seq_cst, align 4
  %v.25 = load atomic i32, ptr %v.21 seq_cst, align 4
  %v.26 = add i32 %v.23, %v.22
  %v.27 = add i32 %v.26, %v.24
  %v.28 = add i32 %v.27, %v.25
  tail call void @use.i32(i32 %v.28)
  store atomic i32 %v.23, ptr %a.5 release, align 4
  %v.31 = call fast float @llvm.round.f32(float %a2)
  %c.33 = fcmp fast ogt float %a0, %a0
  %v.34 = select i1 %c.33, float %a0, float %a0
  %c.32 = fcmp uge float %v.34, 0x7FF0000000000000
  %v.35 = select i1 %c.32, float %v.34, float 0x7FF0000000000000
  %c.30 = fcmp fast ogt float %v.31, %v.35
  %v.36 = select i1 %c.30, float %v.31, float %v.35
  %v.37 = call float @llvm.fmuladd.f32(float %v.36, float 0x7FF0000000000000, float -10.0)
  %v.38 = fmul ninf contract afn float 0x3800000000000000, %v.37
  %v.39 = call arcp contract afn float @llvm.trunc.f32(float %v.38)
  %c.29 = fcmp nnan arcp afn reassoc oeq float %v.36, %v.39
  %v.40 = select i1 %c.29, float %v.36, float %v.39
  store float %v.40, ptr %a.14
  %v.41 = call i32 @llvm.abs.i32(i32 %a.12, i1 true)
  %v.42 = call i32 @llvm.smax.i32(i32 %v.41, i32 -65536)
  %v.43 = call i32 @llvm.ssub.sat.i32(i32 %v.42, i32 %v.27)
  %v.44 = icmp slt i32 %v.43, 0
  store i1 %v.44, ptr %v.2
  %v.47 = select i1 %v.44, i1 false, i1 %v.44
  %a.45 = sext i1 %v.47 to i32
  %v.48 = icmp ugt i32 255, %v.27
  %b.46 = sext i1 %v.48 to i32
  %v.49 = xor i32 %a.45, %b.46
  %v.50 = call i32 @llvm.abs.i32(i32 %v.49, i1 true)
  %v.51 = call i32 @llvm.umax.i32(i32 %v.22, i32 %v.50)
  store [3 x i32] %v.9, ptr %v.21
  store i32 %v.51, ptr %a.52
  ret i32 %a.12
}

declare i32 @llvm.abs.i32(i32, i1)

declare i64 @llvm.ctlz.i64(i64, i1)

declare void @use.i32(i32)

declare float @llvm.round.f32(float)

declare float @llvm.fmuladd.f32(float, float, float)

declare float @llvm.trunc.f32(float)

declare i32 @llvm.smax.i32(i32, i32)

declare i32 @llvm.ssub.sat.i32(i32, i32)

declare i32 @llvm.umax.i32(i32, i32)
