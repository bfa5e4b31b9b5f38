; RUN: opt -passes='default<Os>' -S %s

target triple = "powerpc64le-unknown-linux-gnu"

@g0 = internal global [2 x ptr] [ptr @f0, ptr @f2]
@g1 = constant [2 x ptr] [ptr @f0, ptr @f0]

define internal i16 @f0(i16 %a0, i16 %a1, ptr %a2, float %a3, ptr %a.9, [2 x i16] %a.12) "target-features"="+power9-vector" {
entry:
  %v.1 = tail call i16 @f2(float %a3, i16 -1, float %a3)
  %v.6 = getelementptr i1, ptr %a2, i64 4
  %v.7 = load i1, ptr %v.6
  %m.2 = sext i1 %v.7 to i16
  %a.3 = and i16 %v.1, %m.2
  %n.4 = xor i16 %m.2, -1
  %b.5 = and i16 %n.4, %a.3
  %v.8 = or i16 %a.3, %b.5
  store i16 %v.8, ptr %a.9
  %v.13 = call i16 @f1(i16 32767, i16 %a1, ptr %a2, [2 x i16] %a.12)
  %v.14 = freeze i16 %v.13
  %a.10 = call i16 @llvm.bitreverse.i16(i16 %v.14)
  %b.11 = and i16 %v.8, %a.10
  %v.15 = call i16 @llvm.bitreverse.i16(i16 %b.11)
  ret i16 %v.15
}

define linkonce i16 @f1(i16 %a0, i16 %a1, ptr %a2, [2 x i16] %a3) "target-features"="+power9-vector" {
entry:
  %v.2 = alloca i16
  %v.1 = freeze ptr %a2
  %v.3 = getelementptr i8, ptr %v.2, i64 6
  %v.4 = load i16, ptr %v.3
  %l.5 = and i16 %v.4, 15
  %n.6 = sub i16 0, %v.4
  %r.7 = and i16 %n.6, 15
  %v.10 = getelementptr inbounds [2 x ptr], ptr @g0, i32 0, i32 0
  %v.11 = load ptr, ptr %v.10
  %v.12 = getelementptr i8, ptr %v.2, i64 0
  %v.13 = load float, ptr %v.12
  %v.14 = call i16 %v.11(i16 %a1, i16 0, ptr %v.2, float %v.13, ptr %a2, [2 x i16] %a3)
  %v.15 = freeze i16 %v.14
  %a.8 = shl i16 %v.15, %l.5
  %b.9 = lshr i16 %v.15, %r.7
  %v.16 = or i16 %a.8, %b.9
  %r.17 = sub i16 16, %v.16
  %a.18 = shl i16 %a0, %v.16
  %b.19 = lshr i16 %a0, %r.17
  %v.20 = add i16 %a.18, %b.19
  store ptr %v.1, ptr %v.1
  ret i16 %v.20
}

define weak_odr i16 @f2(float %a0, i16 %a1, float %a2) "target-features"="+power9-vector" {
entry:
  %v.5 = alloca i16
  %v.13 = alloca [100 x float]
  %v.6 = load i1, ptr %v.5
  %v.7 = load { i16, i16 }, ptr %v.5
  br i1 %v.6, label %deeper.1, label %join.2

deeper.1:
  %n.8 = xor i16 %a1, -1
  %a.9 = and i16 %n.8, %n.8
  %v.11 = sub i16 3, %a1
  %b.10 = xor i16 %a1, %v.11
  %v.12 = add i16 %a.9, %b.10
  %v.14 = getelementptr i32, ptr %v.13, i64 1
  %v.15 = load i32, ptr %v.14
  %v.16 = getelementptr inbounds [2 x ptr], ptr @g1, i32 0, i32 %v.15
  %v.17 = load ptr, ptr %v.16
  %v.18 = load [2 x i16], ptr %v.17
  %v.19 = call i16 %v.17(i16 %a1, i16 %v.12, ptr %v.5, float %a2, ptr %v.5, [2 x i16] %v.18)
  br label %join.2

join.2:
  %merged.3 = phi i16 [ %a1, %entry ], [ %v.12, %deeper.1 ]
  %merged.4 = phi { i16, i16 } [ %v.7, %entry ], [ %v.7, %deeper.1 ]
  %v.20 = phi i16 [ %v.19, %deeper.1 ], [ %a1, %entry ]
  %v.21 = getelementptr i16, ptr %v.13, i64 4
  store i16 %v.20, ptr %v.21
  ret i16 %a1
}

declare i16 @llvm.bitreverse.i16(i16)
