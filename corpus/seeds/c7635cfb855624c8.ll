; RUN: opt -passes='default<Os>' -S %s

target triple = "powerpc64le-unknown-linux-gnu"

@g0 = internal unnamed_addr global [16 x float] [float 1.0, float 0.0, float 0x7FF0000000000000, float 4.0, float 1.0, float 0xC7EFFFFFE0000000, float 0.0, float -1.0, float 0.0, float 2.0, float 0x3FB99999A0000000, float 255.0, float 0.5, float 0.0, float 0x3810000000000000, float 1.0]
@g1 = linkonce_odr global i16 -32768
@g2 = internal global i16 -83

define internal i16 @f0(float %a0, i16 %a1, i16 %a2, i16 %a.13) "target-features"="+power9-vector" {
entry:
  %a.1 = lshr i16 %a.13, 1
  %b.2 = and i16 21845, %a.1
  %c.3 = sub i16 %a.13, %b.2
  %d.4 = and i16 %c.3, 13107
  %e.5 = lshr i16 %c.3, 2
  %f.6 = and i16 %e.5, 13107
  %g.7 = add i16 %d.4, %f.6
  %h.8 = lshr i16 %g.7, 4
  %i.9 = add i16 %h.8, %g.7
  %j.10 = and i16 %i.9, 3855
  %k.11 = mul i16 %j.10, 257
  %t.12 = sub i16 16, 8
  %v.14 = lshr i16 %k.11, %t.12
  ret i16 %v.14
}

define i8 @f1(ptr %a0, ptr byval(i32) %a1, i16 %a2, ptr %a3, i1 %a.3, i8 %a.4) "target-features"="+power9-vector" {
entry:
  br i1 %a.3, label %deeper.1, label %join.2

deeper.1:
  %v.5 = getelementptr i1, ptr @g0, i64 3
  %v.6 = load i1, ptr %v.5
  br i1 %v.6, label %deeper.7, label %join.8

deeper.7:
  %v.10 = notail call i8 @f1(ptr %a1, ptr byval(i32) inttoptr (i64 -1 to ptr), i16 %a2, ptr %a3, i1 true, i8 %a.4)
  br label %join.8

join.8:
  %merged.9 = phi i16 [ %a2, %deeper.1 ], [ %a2, %deeper.7 ]
  %v.11 = phi i8 [ %v.10, %deeper.7 ], [ ptrtoint (ptr @g1 to i8), %deeper.1 ]
  %v.12 = call i8 @f1(ptr %a0, ptr byval(i32) %a3, i16 %a2, ptr %a3, i1 %v.6, i8 %v.11)
  br label %join.2

join.2:
  %v.13 = phi i8 [ %v.12, %join.8 ], [ %a.4, %entry ]
  ret i8 %v.13
}

define i16 @f2(i16 %a0, ptr %a1, i64 %a.5) "target-features"="+power9-vector" {
entry:
  %t.1 = call token @llvm.call.preallocated.setup(i32 1)
  %p.2 = call ptr @llvm.call.preallocated.arg(token %t.1, i32 0) preallocated(i32)
  %a.3 = lshr i64 %a.5, 63
  %t.4 = trunc i64 %a.3 to i32
  %v.6 = ashr i32 %t.4, 1
  store i32 %v.6, ptr %p.2
  %r.7 = sub i16 16, %a0
  %a.8 = shl i16 %r.7, %a0
  %b.9 = lshr i16 %r.7, %r.7
  %v.10 = xor i16 %a.8, %b.9
  call void @prepared.call(ptr preallocated(i32) %p.2) [ "preallocated"(token %t.1) ]
  %v.11 = load i1, ptr @g2
  %v.12 = freeze i1 %v.11
  %v.13 = select i1 %v.12, ptr @f0, ptr @f2
  %v.14 = getelementptr float, ptr %a1, i64 5
  %v.15 = load float, ptr %v.14
  %v.16 = call i16 %v.13(float %v.15, i16 %v.10, i16 %v.10, i16 %v.10)
  %a.17 = or i16 %v.16, 512
  %b.18 = xor i16 %v.16, -32768
  %v.19 = xor i16 %a.17, %b.18
  ret i16 %v.19
}

declare token @llvm.call.preallocated.setup(i32)

declare ptr @llvm.call.preallocated.arg(token, i32)

declare void @prepared.call(ptr)
