; RUN: opt -passes='function(loop(loop-interchange),require<basic-aa>),mergefunc,globaldce,function(bdce,lower-matrix-intrinsics),cgscc(argpromotion),function(jump-table-to-switch)' -S %s

target triple = "aarch64-unknown-linux-gnu"

@g0 = private unnamed_addr global { i64, i64, i32 } { i64 0, i64 23, i32 -1073741824 }

define void @f0(i64 %a0, ptr %a1, ptr %a.1) "target-features"="+neon" {
entry:
  %v.2 = load double, ptr %a.1
  %v.3 = fcmp oeq double %v.2, %v.2
  %v.8 = getelementptr nuw <4 x float>, ptr %a1, i64 4
  %a.4 = load <4 x float>, ptr %v.8
  %v.9 = getelementptr inbounds nuw i32, ptr %a1, i64 4
  %b.5 = call <4 x float> @llvm.matrix.column.major.load.v4f32.i64(ptr %v.9, i64 2, i1 false, i32 2, i32 2)
  %c.6 = load <4 x float>, ptr %a1
  %m.7 = call <4 x float> @llvm.matrix.multiply.v4f32.v4f32.v4f32(<4 x float> %a.4, <4 x float> %c.6, i32 2, i32 2, i32 2)
  %v.10 = getelementptr inbounds <4 x float>, ptr %a.1, i64 6
  store <4 x float> %m.7, ptr %v.10, align 16
  call void @use.i1(i1 %v.3)
  call void @use.v4f32(<4 x float> %b.5)
  ret void
}

define internal i64 @f1(ptr %a0, i1 %a.3, i32 %a.5, ptr %a.9, i64 %a.12, ptr %a.15) "target-features"="+neon" {
entry:
  %v.4 = freeze i1 %a.3
  br i1 %v.4, label %deeper.1, label %join.2

deeper.1:
  br label %join.2

join.2:
  %v.6 = phi i32 [ %a.5, %deeper.1 ], [ -2147483648, %entry ]
  call void @use.i32(i32 %v.6)
  %v.10 = getelementptr inbounds i8, ptr %a.9, i64 1
  %v.11 = load i1, ptr %v.10
  br i1 %v.11, label %out.7, label %on.8

out.7:
  ret i64 %a.12

on.8:
  %v.13 = icmp ule i32 31, 1
  call void @f0(i64 2, ptr %a.9, ptr %a.9)
  %v.14 = and i64 1, 8796093022208
  store i1 %v.13, ptr %a.15
  ret i64 %v.14
}

define void @f2() "target-features"="+neon" {
entry:
  %v.1 = load ptr, ptr @g0
  %v.2 = call i32 %v.1(i32 -24)
  tail call void @use.i32(i32 %v.2)
  %v.3 = icmp sgt ptr %v.1, zeroinitializer
  call void @use.i1(i1 %v.3)
  %p.4 = getelementptr ptr, ptr %v.1, i64 1
  %v.5 = load ptr, ptr %p.4, align 4
  %v.6 = getelementptr double, ptr %v.5, i64 1
  call void @use.p0(ptr %v.6)
  ret void
}

define i64 @f3(double %a0, ptr byval(i32) %a1, ptr %a2, <4 x double> %a.5) "target-features"="+neon" {
entry:
  %t.1 = call <4 x double> @llvm.matrix.transpose.v4f64(<4 x double> %a.5, i32 2, i32 2)
  %v.6 = fdiv <4 x double> %t.1, <double 4.0, double 4.0, double 4.0, double 4.0>
  %m.2 = call <4 x double> @llvm.matrix.multiply.v4f64.v4f64.v4f64(<4 x double> %a.5, <4 x double> %v.6, i32 2, i32 2, i32 2)
  %a.3 = fadd <4 x double> %m.2, %t.1
  %u.4 = call <4 x double> @llvm.matrix.transpose.v4f64(<4 x double> %m.2, i32 2, i32 2)
  %v.7 = call i64 @f1(ptr %a2, i1 true, i32 3, ptr %a2, i64 1, ptr %a1)
  %v.8 = xor i64 %v.7, 4503599627370496
  call void @f2()
  call void @use.v4f64(<4 x double> %a.3)
  call void @use.v4f64(<4 x double> %u.4)
  ret i64 %v.8
}

declare <4 x float> @llvm.matrix.column.major.load.v4f32.i64(ptr, i64, i1, i32, i32)

declare <4 x float> @llvm.matrix.multiply.v4f32.v4f32.v4f32(<4 x float>, <4 x float>, i32, i32, i32)

declare void @use.i1(i1)

declare void @use.v4f32(<4 x float>)

declare void @use.i32(i32)

declare void @use.p0(ptr)

declare <4 x double> @llvm.matrix.transpose.v4f64(<4 x double>, i32, i32)

declare <4 x double> @llvm.matrix.multiply.v4f64.v4f64.v4f64(<4 x double>, <4 x double>, i32, i32, i32)

declare void @use.v4f64(<4 x double>)

define void @twin() "target-features"="+neon" {
entry:
  %v.1 = load ptr, ptr @g0
  %v.2 = call i32 %v.1(i32 -24)
  tail call void @use.i32(i32 %v.2)
  %v.3 = icmp sgt ptr %v.1, zeroinitializer
  call void @use.i1(i1 %v.3)
  %p.4 = getelementptr ptr, ptr %v.1, i64 1
  %v.5 = load ptr, ptr %p.4, align 4
  %v.6 = getelementptr double, ptr %v.5, i64 1
  call void @use.p0(ptr %v.6)
  ret void
}
