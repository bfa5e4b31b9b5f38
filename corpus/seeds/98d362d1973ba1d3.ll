; RUN: opt -passes='default<Os>' -S %s

target triple = "powerpc64le-unknown-linux-gnu"

@g0 = global i16 8
@g1 = extern_weak global double

define float @f0(ptr %a0) "target-features"="+power9-vector" {
entry:
  %p.1 = getelementptr float, ptr %a0, i64 2
  %v.2 = load float, ptr %p.1
  ret float %v.2
}

define float @f1(i16 %a0, i16 %a1, ptr %a.2, float %a.18, ptr %a.24) "target-features"="+power9-vector" {
entry:
  %p.1 = getelementptr i16, ptr %a.2, i64 5
  %v.3 = load i16, ptr %p.1
  %v.4 = icmp sgt i16 %v.3, -1
  %a.5 = lshr i16 %a1, 1
  %b.6 = and i16 %a.5, 21845
  %c.7 = sub i16 %a1, %b.6
  %d.8 = and i16 %c.7, 13107
  %e.9 = lshr i16 %c.7, 2
  %f.10 = and i16 %e.9, 13107
  %g.11 = add i16 %d.8, %f.10
  %h.12 = lshr i16 %g.11, 4
  %i.13 = add i16 %g.11, %h.12
  %j.14 = and i16 3855, %i.13
  %k.15 = mul i16 %j.14, 257
  %t.16 = sub i16 16, 8
  %v.17 = lshr i16 %k.15, %t.16
  %v.19 = call i16 @f2(i16 %v.17, float %a.18, i16 %v.17)
  %v.20 = freeze i16 %v.19
  %v.21 = tail call i16 @f2(i16 %v.20, float %a.18, i16 %a0)
  %v.22 = and i16 %v.21, %v.21
  %v.23 = call fast float %a.2(float %a.18)
  store i16 %v.22, ptr %a.24
  ret float %v.23
}

define i16 @f2(i16 %a0, float %a1, i16 %a2) "target-features"="+power9-vector" {
entry:
  %v.13 = alloca { i16, i8, i8, i8 }
  %v.2 = sub i16 %a2, %a0
  %v.3 = xor i16 %v.2, sub (i16 ptrtoint (ptr @g0 to i16), i16 1)
  %a.1 = or i16 0, %v.3
  %v.4 = call i16 @llvm.ctlz.i16(i16 %a.1, i1 false)
  %v.5 = load i8, ptr @g1
  %v.6 = sdiv i8 %v.5, add (i8 ptrtoint (ptr @g0 to i8), i8 1)
  %v.11 = getelementptr i8, ptr @g1, i64 2
  %v.12 = load ptr, ptr %v.11
  %v.14 = load i32, ptr %v.13
  %v.15 = tail call i32 %v.12(i32 %v.14)
  %r.10 = callbr i32 asm "", "=r,r,!i"(i32 %v.15)
          to label %a.7 [label %b.8]

a.7:
  %v.16 = getelementptr i32, ptr @g1, i64 3
  store i32 %r.10, ptr %v.16
  %v.19 = getelementptr i1, ptr @g1, i64 8
  %v.20 = load i1, ptr %v.19
  %v.21 = freeze i1 %v.20
  %v.22 = getelementptr i8, ptr @g1, i64 2
  %v.23 = load [4 x i16], ptr %v.22
  br i1 %v.21, label %deeper.17, label %join.18

deeper.17:
  br label %join.18

join.18:
  %v.24 = phi [4 x i16] [ %v.23, %deeper.17 ], [ %v.23, %a.7 ]
  store [4 x i16] %v.24, ptr %v.13
  br label %join.9

b.8:
  %v.27 = icmp slt i16 %v.4, %a2
  %v.28 = load [2 x float], ptr @g1
  br i1 %v.27, label %deeper.25, label %join.26

deeper.25:
  br label %join.26

join.26:
  %v.29 = phi [2 x float] [ %v.28, %deeper.25 ], [ %v.28, %b.8 ]
  store [2 x float] %v.29, ptr @g1
  br label %join.9

join.9:
  %v.30 = call fast float @f0(ptr %v.13)
  %v.31 = load ptr, ptr %v.13
  %v.32 = getelementptr i1, ptr %v.13, i64 4
  %v.33 = load i1, ptr %v.32
  %v.34 = call i1 %v.31(i1 %v.33)
  %v.35 = select i1 %v.34, ptr @f1, ptr @f2
  %v.36 = call nnan arcp afn float %v.35(i16 %a0, i16 %a2, ptr @g1, float %v.30, ptr %v.13)
  %p.37 = getelementptr i16, ptr %v.35, i64 4
  %v.38 = load i16, ptr %p.37
  store i8 %v.6, ptr @g1
  store float %v.36, ptr %v.35
  ret i16 %v.38
}

declare i16 @llvm.ctlz.i16(i16, i1)
