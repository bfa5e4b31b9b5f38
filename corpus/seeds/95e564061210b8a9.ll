; RUN: opt -passes='cgscc(function(loop(loop-interchange),require<basic-aa>)),mergefunc,globaldce,module-inline,cgscc(function(bdce)),cgscc(function(lower-matrix-intrinsics)),function(instcombine<max-iterations=1;use-loop-info;no-verify-fixpoint>),cgscc(function(lower-matrix-intrinsics<minimal;minimal;minimal>),devirt<2>(argpromotion,function(jump-table-to-switch)))' -S %s

target triple = "aarch64-unknown-linux-gnu"

define i64 @f0([4 x i64] %a0, ptr %a1, [3 x i32] %a2, ptr %a3, i128 %a.10) "target-features"="+neon" {
entry:
  br i1 false, label %deeper.1, label %join.2

deeper.1:
  br label %join.2

join.2:
  %v.3 = phi i64 [ 163403480703067206, %deeper.1 ], [ -9223372036854775808, %entry ]
  %v.4 = call i64 %a3(i64 %v.3)
  %a.5 = load <4 x double>, ptr %a1
  %v.9 = getelementptr i32, ptr %a1, i64 0
  %b.6 = call <4 x double> @llvm.matrix.column.major.load.v4f64.i64(ptr %v.9, i64 4, i1 false, i32 2, i32 2)
  %c.7 = load <4 x double>, ptr %a3
  %m.8 = call <4 x double> @llvm.matrix.multiply.v4f64.v4f64.v4f64(<4 x double> %a.5, <4 x double> %b.6, i32 2, i32 2, i32 2)
  call void @llvm.matrix.column.major.store.v4f64.i64(<4 x double> %m.8, ptr %a1, i64 2, i1 false, i32 2, i32 2)
  %v.11 = trunc nsw i128 %a.10 to i64
  tail call void @use.i64(i64 %v.4)
  call void @use.v4f64(<4 x double> %c.7)
  ret i64 %v.11
}

define hidden i64 @f1(ptr %a0, ptr %a1, i32 %a2) "target-features"="+neon" {
entry:
  %v.1 = load i64, ptr %a0, align 2
  ret i64 %v.1
}

define linkonce_odr { i64, i64, i64, double } @f2(ptr %a0, ptr %a1, ptr %a.2) "target-features"="+neon" {
entry:
  %p.1 = getelementptr { i64, i64, i64, double }, ptr %a.2, i64 0
  %v.3 = load { i64, i64, i64, double }, ptr %p.1
  ret { i64, i64, i64, double } %v.3
}

define weak_odr i32 @f3(i64 %a0, <4 x double> %a.5, ptr %a.6, ptr %a.7, ptr %a.10, i32 %a.12, ptr %a.17) "target-features"="+neon" {
entry:
  %t.1 = call <4 x double> @llvm.matrix.transpose.v4f64(<4 x double> %a.5, i32 2, i32 2)
  %v.8 = load <4 x double>, ptr %a.7, align 16
  %v.9 = call <4 x double> %a.6(<4 x double> %v.8)
  %m.2 = call <4 x double> @llvm.matrix.multiply.v4f64.v4f64.v4f64(<4 x double> %t.1, <4 x double> %v.9, i32 2, i32 2, i32 2)
  %a.3 = fadd <4 x double> %m.2, <double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A>
  %u.4 = call <4 x double> @llvm.matrix.transpose.v4f64(<4 x double> %m.2, i32 2, i32 2)
  %v.11 = call i64 @f0([4 x i64] [i64 2147483647, i64 0, i64 0, i64 -9223372036854775808], ptr %a.10, [3 x i32] [i32 2, i32 0, i32 2], ptr %a.7, i128 0)
  %v.13 = tail call i64 @f1(ptr %a.10, ptr %a.10, i32 %a.12)
  %v.14 = notail call { i64, i64, i64, double } @f2(ptr %a.10, ptr %a.7, ptr %a.7)
  %v.15 = call i32 %a.10(i32 %a.12)
  call void @use.v4f64(<4 x double> %a.3)
  %v.16 = getelementptr inbounds nuw <4 x double>, ptr %a.10, i64 8
  store <4 x double> %u.4, ptr %v.16
  call void @use.i64(i64 %v.11)
  store i64 %v.13, ptr %a.17
  call void @use.sl_i64i64i64f64s({ i64, i64, i64, double } %v.14)
  ret i32 %v.15
}

declare <4 x double> @llvm.matrix.column.major.load.v4f64.i64(ptr, i64, i1, i32, i32)

declare <4 x double> @llvm.matrix.multiply.v4f64.v4f64.v4f64(<4 x double>, <4 x double>, i32, i32, i32)

declare void @llvm.matrix.column.major.store.v4f64.i64(<4 x double>, ptr, i64, i1, i32, i32)

declare void @use.i64(i64)

declare void @use.v4f64(<4 x double>)

declare <4 x double> @llvm.matrix.transpose.v4f64(<4 x double>, i32, i32)

declare void @use.sl_i64i64i64f64s({ i64, i64, i64, double })
