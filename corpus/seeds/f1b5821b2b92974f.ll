; RUN: opt -passes='default<Os>' -S %s

target triple = "powerpc64le-unknown-linux-gnu"

@g0 = global i16 14
@g1 = internal constant [2 x ptr] [ptr @f2, ptr @f0]
@g2 = extern_weak constant [2 x ptr]
@g3 = linkonce_odr global i8 -128

define linkonce i16 @f0(i8 %a0, float %a1, i16 %a2, ptr %a3, i32 %a.6, i32 %a.7) "target-features"="+power9-vector" {
entry:
  %r.3 = sub i32 32, %a.6
  %a.4 = shl i32 %a.7, %a.6
  %b.5 = lshr i32 %r.3, %r.3
  %v.8 = xor i32 %a.4, %b.5
  %a.1 = lshr i32 %v.8, 31
  %t.2 = trunc i32 %a.1 to i16
  %v.9 = lshr i16 %t.2, 15
  ret i16 %v.9
}

define internal void @f1({ i16, float, ptr } %a0, i8 %a1, i8 %a2, ptr byval({ i32, i64 }) %a3, i1 %a.1, float %a.3, i16 %a.4, ptr %a.5, i32 %a.6, i8 %a.10, ptr %a.17, float %a.20) "target-features"="+power9-vector" {
entry:
  %v.2 = select i1 %a.1, ptr @f0, ptr @f0
  %v.7 = tail call i16 %v.2(i8 %a2, float %a.3, i16 %a.4, ptr %a.5, i32 ptrtoint (ptr @g0 to i32), i32 %a.6)
  %v.8 = sub i16 %v.7, %a.4
  %a.9 = sext i8 %a.10 to i16
  %v.11 = call i16 @llvm.ctpop.i16(i16 %a.9)
  %v.12 = select i1 %a.1, i16 %v.8, i16 %v.11
  %v.13 = icmp ne i16 %v.12, 0
  %p.16 = getelementptr i1, ptr %a.17, i64 5
  %v.18 = load i1, ptr %p.16
  br i1 %v.18, label %deeper.14, label %join.15

deeper.14:
  %v.19 = select i1 %v.13, ptr @f0, ptr @f0
  %v.21 = call i16 %v.19(i8 %a.10, float %a.20, i16 %a.4, ptr %a3, i32 %a.6, i32 %a.6)
  br label %join.15

join.15:
  %v.22 = phi i16 [ %v.21, %deeper.14 ], [ %a.4, %entry ]
  %v.23 = getelementptr i16, ptr %a3, i64 3
  store i16 %v.22, ptr %v.23
  ret void
}

define float @f2(ptr %a0) "target-features"="+power9-vector" {
entry:
  %v.1 = alloca float
  %v.2 = load i32, ptr %v.1
  %v.3 = getelementptr inbounds [2 x ptr], ptr @g1, i32 0, i32 %v.2
  %v.4 = load ptr, ptr %v.3
  %v.5 = call fast float %v.4(ptr %a0)
  %v.6 = load i16, ptr %v.1
  %v.7 = call i16 %v.1(i16 %v.6)
  store i16 %v.7, ptr %v.4
  %v.8 = getelementptr inbounds [2 x ptr], ptr @g2, i32 0, i32 0
  %v.9 = load ptr, ptr %v.8
  %v.10 = load { i16, float, ptr }, ptr %v.4
  %v.11 = getelementptr i8, ptr %a0, i64 4
  %v.12 = load i8, ptr %v.11
  call void %v.9({ i16, float, ptr } %v.10, i8 %v.12, i8 %v.12, ptr byval({ i32, i64 }) %a0, i1 ptrtoint (ptr @g3 to i1), float %v.5, i16 %v.7, ptr %a0, i32 %v.2, i8 1, ptr %a0, float %v.5)
  ret float %v.5
}

declare i16 @llvm.ctpop.i16(i16)

define linkonce i16 @twin(i8 %a0, float %a1, i16 %a2, ptr %a3, i32 %a.6, i32 %a.7) "target-features"="+power9-vector" {
entry:
  %r.3 = sub i32 32, %a.6
  %a.4 = shl i32 %a.7, %a.6
  %b.5 = mul i32 %r.3, %r.3
  %v.8 = xor i32 %a.4, %b.5
  %a.1 = lshr i32 %v.8, 31
  %t.2 = trunc i32 %a.1 to i16
  %v.9 = lshr i16 %t.2, 15
  ret i16 %v.9
}
