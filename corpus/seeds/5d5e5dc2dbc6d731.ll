; RUN: opt -passes='function(loop(loop-interchange),require<basic-aa>),mergefunc,globaldce,function(bdce,lower-matrix-intrinsics),cgscc(argpromotion),function(jump-table-to-switch)' -S %s

target triple = "aarch64-unknown-linux-gnu"

define i64 @f0(i64 %a0, ptr %a.1, ptr %a.2) "target-features"="+neon" {
entry:
  call void @ext.effect()
  %v.3 = load i64, ptr %a.2
  %v.4 = call i64 %a.1(i64 %v.3)
  %v.5 = icmp uge i64 %v.4, 58
  call void @use.i1(i1 %v.5)
  call void @ext.effect()
  ret i64 64
}

define private i64 @f1(i64 %a0, i64 %a1, ptr %a2, ptr %a.6) "target-features"="+neon" {
entry:
  %v.1 = freeze i32 1
  %a.2 = load <4 x double>, ptr %a2
  %v.7 = getelementptr nuw i8, ptr %a.6, i64 2
  %b.3 = call <4 x double> @llvm.matrix.column.major.load.v4f64.i64(ptr %v.7, i64 2, i1 false, i32 2, i32 2)
  %c.4 = load <4 x double>, ptr %a2
  %m.5 = call <4 x double> @llvm.matrix.multiply.v4f64.v4f64.v4f64(<4 x double> %a.2, <4 x double> %c.4, i32 2, i32 2, i32 2)
  %v.8 = getelementptr nuw i32, ptr %a2, i64 4
  call void @llvm.matrix.column.major.store.v4f64.i64(<4 x double> %m.5, ptr %v.8, i64 2, i1 false, i32 2, i32 2)
  call void @use.i32(i32 %v.1)
  call void @use.v4f64(<4 x double> %b.3)
  ret i64 9223372036854775807
}

define internal i64 @f2(ptr %a0, i64 %a1, ptr %a.1, i1 %a.13) "target-features"="+neon" {
entry:
  %v.2 = getelementptr inbounds i64, ptr %a.1, i64 6
  %v.3 = load i64, ptr %v.2
  %v.8 = getelementptr nuw <4 x float>, ptr %a.1, i64 1
  %a.4 = load <4 x float>, ptr %v.8
  %v.9 = getelementptr i32, ptr %a0, i64 1
  %b.5 = call <4 x float> @llvm.matrix.column.major.load.v4f32.i64(ptr %v.9, i64 4, i1 false, i32 2, i32 2)
  %c.6 = load <4 x float>, ptr %v.8
  %m.7 = call <4 x float> @llvm.matrix.multiply.v4f32.v4f32.v4f32(<4 x float> %a.4, <4 x float> %c.6, i32 2, i32 2, i32 2)
  %v.10 = getelementptr inbounds nuw <4 x float>, ptr %a.1, i64 8
  store <4 x float> %m.7, ptr %v.10
  br i1 %a.13, label %deeper.11, label %join.12

deeper.11:
  %v.14 = call i64 @f1(i64 4, i64 %v.3, ptr %a0, ptr %a.1)
  br label %join.12

join.12:
  %v.15 = phi i64 [ %v.14, %deeper.11 ], [ 1, %entry ]
  %v.16 = call i64 %v.9(i64 %v.15)
  %v.17 = tail call i64 @f0(i64 %v.16, ptr %a.1, ptr %a0)
  %v.18 = add i64 %v.17, 3
  call void @use.v4f32(<4 x float> %b.5)
  ret i64 %v.18
}

define void @f3(double %a0, double %a1, <4 x double> %a.2, ptr %a.4, ptr %a.6, i64 %a.8, ptr %a.10, ptr %a.15) "target-features"="+neon" {
entry:
  %p.3 = getelementptr inbounds nuw <4 x double>, ptr %a.4, i64 2
  %v.5 = load <4 x double>, ptr %p.3, align 16
  %m.1 = call fast <1 x double> @llvm.matrix.multiply.v1f64.v4f64.v4f64(<4 x double> %a.2, <4 x double> %v.5, i32 1, i32 4, i32 1)
  %v.7 = call i64 @f2(ptr %a.6, i64 2, ptr %a.6, i1 false)
  %v.9 = call i64 %a.4(i64 %a.8)
  %v.11 = call i64 @f0(i64 %v.9, ptr %p.3, ptr %a.10)
  %v.12 = mul nuw i64 -9223372036854775808, %v.11
  %v.13 = urem i64 %v.7, %v.12
  %v.14 = call i64 @llvm.umin.i64(i64 %v.13, i64 0)
  tail call void @use.i64(i64 %v.14)
  store <1 x double> %m.1, ptr %a.15
  ret void
}

declare void @ext.effect() memory(none) nounwind willreturn nofree

declare void @use.i1(i1)

declare <4 x double> @llvm.matrix.column.major.load.v4f64.i64(ptr, i64, i1, i32, i32)

declare <4 x double> @llvm.matrix.multiply.v4f64.v4f64.v4f64(<4 x double>, <4 x double>, i32, i32, i32)

declare void @llvm.matrix.column.major.store.v4f64.i64(<4 x double>, ptr, i64, i1, i32, i32)

declare void @use.i32(i32)

declare void @use.v4f64(<4 x double>)

declare <4 x float> @llvm.matrix.column.major.load.v4f32.i64(ptr, i64, i1, i32, i32)

declare <4 x float> @llvm.matrix.multiply.v4f32.v4f32.v4f32(<4 x float>, <4 x float>, i32, i32, i32)

declare void @use.v4f32(<4 x float>)

declare <1 x double> @llvm.matrix.multiply.v1f64.v4f64.v4f64(<4 x double>, <4 x double>, i32, i32, i32)

declare i64 @llvm.umin.i64(i64, i64)

declare void @use.i64(i64)
