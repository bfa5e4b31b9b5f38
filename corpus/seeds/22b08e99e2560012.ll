; RUN: opt -passes='cgscc(function(loop(loop-interchange),lcssa)),mergefunc,globaldce,cgscc(function(bdce,lower-matrix-intrinsics),function-attrs<skip-non-recursive-function-attrs;skip-non-recursive-function-attrs>),cgscc(function(loop(loop-rotate),lower-matrix-intrinsics<minimal;minimal;minimal>),devirt<2>(devirt<2>(argpromotion),function(instcombine<no-verify-fixpoint>,loop(loop-interchange)),devirt<2>(function(jump-table-to-switch)))),inferattrs,iroutliner' -fuse-matrix-use-loops -force-fuse-matrix -S %s

target triple = "aarch64-unknown-linux-gnu"
$group = comdat any

define internal fastcc i64 @f0(double %a0, ptr %a1) "target-features"="+neon" comdat($group) {
entry:
  %v.1 = getelementptr inbounds i64, ptr %a1, i64 4
  %v.2 = load i64, ptr %v.1
  ret i64 %v.2
}

define internal i64 @f1(ptr %a0, i64 %a1, i64 %a2, i64 %a3, ptr %a.5) "target-features"="+neon" comdat($group) {
entry:
  %p.2 = getelementptr nuw <4 x float>, ptr %a0, i64 4
  %v.3 = load <4 x float>, ptr %p.2
  %p.4 = getelementptr <4 x float>, ptr %a.5, i64 0
  %v.6 = load <4 x float>, ptr %p.4
  %v.7 = call <4 x float> %p.2(<4 x float> %v.6)
  %m.1 = call fast <1 x float> @llvm.matrix.multiply.v1f32.v4f32.v4f32(<4 x float> %v.3, <4 x float> %v.7, i32 1, i32 4, i32 1)
  %v.8 = getelementptr inbounds nuw double, ptr %a0, i64 8
  %v.9 = load double, ptr %v.8
  %v.10 = call fastcc i64 @f0(double %v.9, ptr %a0)
  %v.11 = srem i64 %v.10, %v.10
  ret i64 %v.11
}

define weak i64 @f2(i64 %a0, ptr %a1, ptr %a2) "target-features"="+neon" comdat($group) {
entry:
  %v.1 = getelementptr nuw i64, ptr %a1, i64 5
  %v.2 = load i64, ptr %v.1
  %v.3 = load double, ptr %a1
  %v.4 = call fastcc i64 @f0(double %v.3, ptr %a1)
  %v.5 = sub i64 0, %v.2
  %v.6 = shl nsw i64 %v.4, %v.5
  %v.7 = call i64 @f1(ptr %a1, i64 %v.2, i64 %v.6, i64 16, ptr %a2)
  %v.8 = add nuw i64 %v.7, -2
  ret i64 %v.8
}

define weak void @f3(double %a0, i64 %a1, i64 %a2, ptr %a.1, ptr %a.9, ptr %a.10) "target-features"="+neon" comdat($group) {
entry:
  %p.2 = getelementptr nuw i64, ptr %a.1, i64 1
  %v.3 = load i64, ptr %p.2
  %v.4 = call i64 %a.1(i64 %v.3)
  %a.5 = load <4 x double>, ptr %a.9
  %b.6 = call <4 x double> @llvm.matrix.column.major.load.v4f64.i64(ptr %a.10, i64 4, i1 false, i32 2, i32 2)
  %c.7 = load <4 x double>, ptr %a.9
  %m.8 = call <4 x double> @llvm.matrix.multiply.v4f64.v4f64.v4f64(<4 x double> %a.5, <4 x double> %c.7, i32 2, i32 2, i32 2)
  %v.11 = getelementptr inbounds nuw <4 x double>, ptr %a.10, i64 2
  store <4 x double> %m.8, ptr %v.11
  %v.12 = call i64 @f2(i64 8, ptr %a.10, ptr %a.10)
  call void @use.i64(i64 %v.4)
  call void @use.v4f64(<4 x double> %b.6)
  call void @use.i64(i64 %v.12)
  ret void
}

declare <1 x float> @llvm.matrix.multiply.v1f32.v4f32.v4f32(<4 x float>, <4 x float>, i32, i32, i32)

declare <4 x double> @llvm.matrix.column.major.load.v4f64.i64(ptr, i64, i1, i32, i32)

declare <4 x double> @llvm.matrix.multiply.v4f64.v4f64.v4f64(<4 x double>, <4 x double>, i32, i32, i32)

declare void @use.i64(i64)

declare void @use.v4f64(<4 x double>)
