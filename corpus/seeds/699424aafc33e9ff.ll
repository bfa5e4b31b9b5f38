; RUN: opt -passes='cgscc(function(loop(loop-interchange),require<basic-aa>)),mergefunc,globaldce,cgscc(function(bdce,lower-matrix-intrinsics)),function(lower-matrix-intrinsics<minimal;minimal;minimal>),cgscc(devirt<2>(argpromotion)),function(loop(loop-interchange)),cgscc(devirt<2>(function(jump-table-to-switch)))' -fuse-matrix-use-loops -force-fuse-matrix -S %s

target triple = "aarch64-unknown-linux-gnu"

define internal i64 @f0(i64 %a0, i64 %a1, ptr %a.1) "target-features"="+neon" {
entry:
  %v.2 = getelementptr inbounds i64, ptr %a.1, i64 5
  %v.3 = load i64, ptr %v.2
  ret i64 %v.3
}

define internal i64 @f1(i64 %a0, i64 %a1, ptr %a.1) "target-features"="+neon" {
entry:
  %v.2 = getelementptr i64, ptr %a.1, i64 7
  %v.3 = load i64, ptr %v.2
  ret i64 %v.3
}

define i64 @f2(i64 %a0, double %a1, i1 %a.3, ptr %a.5, ptr %a.9) "target-features"="+neon" {
entry:
  br i1 %a.3, label %deeper.1, label %join.2

deeper.1:
  %p.4 = getelementptr inbounds nuw i64, ptr %a.5, i64 5
  %v.6 = load i64, ptr %p.4
  %p.7 = getelementptr inbounds i64, ptr %p.4, i64 3
  %v.8 = load i64, ptr %p.7
  %v.10 = call i64 @f0(i64 %v.6, i64 %v.8, ptr %a.9)
  br label %join.2

join.2:
  %v.11 = phi i64 [ %v.10, %deeper.1 ], [ 1125899906842616, %entry ]
  ret i64 %v.11
}

define weak i64 @f3(i32 %a0, i64 %a1, i1 %a.7, <4 x double> %a.9, ptr %a.12, double %a.14, ptr %a.15, ptr %a.17) "target-features"="+neon" {
entry:
  %v.8 = freeze i1 %a.7
  br i1 %v.8, label %deeper.5, label %join.6

deeper.5:
  br label %join.6

join.6:
  %v.10 = phi <4 x double> [ %a.9, %deeper.5 ], [ <double 3.0, double 3.0, double 3.0, double 3.0>, %entry ]
  %t.1 = call <4 x double> @llvm.matrix.transpose.v4f64(<4 x double> %v.10, i32 2, i32 2)
  %v.11 = freeze <4 x double> %t.1
  %m.2 = call <4 x double> @llvm.matrix.multiply.v4f64.v4f64.v4f64(<4 x double> %t.1, <4 x double> %v.11, i32 2, i32 2, i32 2)
  %a.3 = fmul <4 x double> %m.2, %v.11
  %u.4 = call <4 x double> @llvm.matrix.transpose.v4f64(<4 x double> %a.3, i32 2, i32 2)
  %v.13 = call i64 @f1(i64 4294967295, i64 -65, ptr %a.12)
  %v.16 = call i64 @f2(i64 64, double %a.14, i1 false, ptr %a.15, ptr %a.15)
  call void @use.v4f64(<4 x double> %u.4)
  store i64 %v.16, ptr %a.17
  ret i64 %v.13
}

declare <4 x double> @llvm.matrix.transpose.v4f64(<4 x double>, i32, i32)

declare <4 x double> @llvm.matrix.multiply.v4f64.v4f64.v4f64(<4 x double>, <4 x double>, i32, i32, i32)

declare void @use.v4f64(<4 x double>)
