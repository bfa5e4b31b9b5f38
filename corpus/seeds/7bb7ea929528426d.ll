; RUN: opt -passes='default<Os>' -S %s

target triple = "powerpc64le-unknown-linux-gnu"

@g0 = global [100 x i8] zeroinitializer
@g1 = internal global [16 x float] [float 0.0, float 2.0, float -1.0, float 255.0, float 2.0, float 0x41E0000000000000, float 0x7FF8000000000000, float 2.0, float -4.0, float 1.0, float -255.0, float -10.0, float 1.5, float 0x4340000000000000, float -0.0, float 65504.0]
@g2 = global i16 4
@g3 = internal global i8 -16
@g4 = internal unnamed_addr global [2 x i16] [i16 32767, i16 -32767]
@g5 = internal global [2 x ptr] [ptr @f0, ptr @f0]
@g6 = internal global ptr null
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @f0, ptr null }]

define void @f0() "target-features"="+power9-vector" {
entry:
  %v.3 = load ptr, ptr @g0
  %p.2 = getelementptr i8, ptr %v.3, i64 1
  %v.4 = load i8, ptr %p.2
  %a.1 = call i8 @llvm.ctlz.i8(i8 %v.4, i1 true)
  %v.5 = lshr i8 %a.1, 4
  call void @f0()
  %v.12 = load i16, ptr @g1
  %v.13 = lshr i16 %v.12, %v.12
  %v.14 = xor i16 %v.12, %v.13
  %a.6 = and i16 %v.14, %v.14
  %n.7 = xor i16 %a.6, -1
  %b.8 = xor i16 %n.7, %v.14
  %c.9 = xor i16 %v.14, %v.14
  %m.10 = xor i16 %c.9, -1
  %d.11 = xor i16 %m.10, %v.14
  %v.15 = and i16 %b.8, %m.10
  store i16 %v.15, ptr @g1
  %v.16 = getelementptr i8, ptr @g1, i64 5
  store i8 %v.5, ptr %v.16
  ret void
}

define double @f1(i16 %a0, double %a.4) "target-features"="+power9-vector" {
entry:
  %v.3 = icmp eq i16 %a0, ptrtoint (ptr @g2 to i16)
  br i1 %v.3, label %out.1, label %on.2

out.1:
  ret double %a.4

on.2:
  %r.5 = call fast double @ext.map.f64(double returned %a.4)
  %s.6 = ashr i16 %a0, 15
  %a.7 = xor i16 %s.6, %a0
  %v.8 = add i16 %a.7, %s.6
  %v.9 = call fast double @f1(i16 %v.8, double %a.4)
  %v.10 = call i16 @f2(i16 %a0)
  store double %r.5, ptr @g2
  %v.11 = getelementptr i16, ptr @g3, i64 2
  store i16 %v.10, ptr %v.11
  ret double %v.9
}

define weak_odr i16 @f2(i16 %a0) "target-features"="+power9-vector" {
entry:
  %v.4 = load i1, ptr @g4
  br i1 %v.4, label %a.1, label %b.2

a.1:
  tail call void asm sideeffect "", "i"(i32 1)
  br label %join.3

b.2:
  call void asm sideeffect "", "i"(i32 2)
  br label %join.3

join.3:
  %v.5 = load i32, ptr @g4
  %v.6 = getelementptr inbounds [2 x ptr], ptr @g5, i32 0, i32 %v.5
  %v.7 = load ptr, ptr %v.6
  call void %v.7()
  %v.8 = load i64, ptr @g6
  %v.9 = trunc i64 %v.8 to i16
  %v.10 = getelementptr i16, ptr @g6, i64 6
  store i16 %v.9, ptr %v.10
  tail call void @f0()
  ret i16 %v.9
}

declare i8 @llvm.ctlz.i8(i8, i1)

declare double @ext.map.f64(double)

define double @twin(i16 %a0, double %a.4) "target-features"="+power9-vector" {
entry:
  %v.3 = icmp eq i16 %a0, ptrtoint (ptr @g2 to i16)
  br i1 %v.3, label %out.1, label %on.2

out.1:
  ret double %a.4

on.2:
  %r.5 = call fast double @ext.map.f64(double returned %a.4)
  %s.6 = ashr i16 %a0, 15
  %a.7 = xor i16 %s.6, %a0
  %v.8 = add i16 %a.7, %s.6
  %v.9 = call fast double @f1(i16 %v.8, double %a.4)
  %v.10 = call i16 @f2(i16 %a0)
  store double %r.5, ptr @g2
  %v.11 = getelementptr i16, ptr @g3, i64 2
  store i16 %v.10, ptr %v.11
  ret double %v.9
}
