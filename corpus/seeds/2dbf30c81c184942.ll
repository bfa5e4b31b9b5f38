; RUN: opt -passes='cgscc(devirt<2>(function(constraint-elimination,loop(simple-loop-unswitch<nontrivial>)))),internalize<preserve-gv=GV;preserve-gv=GV>,module-inline,cgscc(function(loop(loop-unroll-full)))' -verify-analysis-invalidation -unroll-runtime-multi-exit -unroll-force-peel-count=2 -simple-loop-unswitch-guards -enable-nontrivial-unswitch -unswitch-threshold=500 -inline-threshold=10000 -S %s

target triple = "aarch64-unknown-linux-gnu"

@g0 = internal global { ptr, i64, { i64, i64, i64 }, double } { ptr null, i64 -67108864, { i64, i64, i64 } { i64 1, i64 -33554432, i64 4096 }, double 10.0 }

define internal i128 @f0(i128 %a0, i128 %a1, ptr %a.1) "target-features"="+neon" {
entry:
  %v.12 = getelementptr inbounds i8, ptr @g0, i64 2
  %v.13 = load i64, ptr %v.12
  call void @use.i64(i64 %v.13)
  %v.2 = getelementptr inbounds i128, ptr %a.1, i64 5
  %v.3 = load i128, ptr %v.2
  br i1 true, label %loop.4, label %loop.4

loop.4:
  %iv.7 = phi i128 [ 1, %entry ], [ 1, %entry ], [ %next.8, %join.15 ]
  %v.17 = mul nuw nsw i128 -1, %iv.7
  %v.10 = sub i128 %a1, %v.17
  call void @ext.effect()
  %next.8 = add nuw nsw i128 %iv.7, %a1
  %more.9 = icmp ne i128 %next.8, 32
  br i1 true, label %deeper.14, label %join.15

deeper.14:
  br label %join.15

join.15:
  %v.16 = phi i1 [ false, %deeper.14 ], [ true, %loop.4 ]
  br i1 %v.16, label %done.5, label %loop.4

done.5:
  br label %exit.6

exit.6:
  %v.11 = call i128 %a.1(i128 %v.3)
  call void @use.i64(i128 %v.11)
  call void @use.i64(i128 %v.10)
  ret i128 %v.3
}

define internal i128 @f1(i128 %a0, i128 %a1, ptr %a.1) "target-features"="+neon" {
entry:
  %v.2 = getelementptr i128, ptr %a.1, i64 -9223372036854775808
  %v.3 = load i128, ptr %v.2
  ret i128 %v.3
}

define i128 @f2(i128 %a0, double %a1, i1 %a.3, ptr %a.5, ptr %a.9) "target-features"="+neon" {
entry:
  br i1 %a.3, label %deeper.1, label %join.2

deeper.1:
  %p.4 = getelementptr inbounds nuw i128, ptr %a.5, i64 5
  %v.6 = load i128, ptr %p.4
  %p.7 = getelementptr inbounds i128, ptr %p.4, i64 -7
  %v.8 = load i128, ptr %p.7
  %v.10 = call i128 @f0(i128 %v.6, i128 %v.8, ptr %a.9)
  br label %join.2

join.2:
  %v.11 = phi i128 [ %v.10, %deeper.1 ], [ 1125899906842616, %entry ]
  ret i128 %v.11
}

define weak i128 @f3(i32 %a0, i128 %a1, i1 %a.7, <4 x double> %a.9, ptr %a.12, double %a.14, ptr %a.15, ptr %a.17, i128 %a.18) "target-features"="+neon" {
entry:
  %v.8 = freeze i1 %a.7
  br i1 %v.8, label %deeper.5, label %join.6

deeper.5:
  %v.19 = icmp ne i128 %a.18, 0
  call void @use.i1(i1 %v.19)
  %p.25 = getelementptr inbounds nuw i1, ptr %a.17, i64 2
  %v.26 = load i1, ptr %p.25
  br i1 %v.26, label %deeper.23, label %join.24

deeper.23:
  br label %join.24

join.24:
  %v.27 = phi <4 x double> [ %a.9, %deeper.23 ], [ %a.9, %deeper.5 ]
  br label %join.6

join.6:
  %v.10 = phi <4 x double> [ %v.27, %join.24 ], [ <double 3.0, double 3.0, double 3.0, double 3.0>, %entry ]
  %v.11 = freeze <4 x double> %a.9
  %m.2 = call <4 x double> @llvm.matrix.multiply.v4f64.v4f64.v4f64(<4 x double> %a.9, <4 x double> %v.11, i32 2, i32 2, i32 2)
  %a.3 = fmul <4 x double> %m.2, %v.11
  %u.4 = call <4 x double> @llvm.matrix.transpose.v4f64(<4 x double> %a.3, i32 2, i32 2)
  %v.13 = call i128 @f1(i128 4294967295, i128 128, ptr %a.12)
  %v.20 = getelementptr inbounds nuw double, ptr %a.17, i64 2
  %v.21 = load double, ptr %v.20
  %v.22 = fdiv double 0.0, %v.21
  %v.16 = call i128 @f2(i128 64, double %v.22, i1 false, ptr %a.15, ptr %a.15)
  call void @use.v4f64(<4 x double> %u.4)
  store i128 %v.16, ptr %a.17
  ret i128 %v.13
}

declare <4 x double> @llvm.matrix.transpose.v4f64(<4 x double>, i32, i32)

declare <4 x double> @llvm.matrix.multiply.v4f64.v4f64.v4f64(<4 x double>, <4 x double>, i32, i32, i32)

declare void @use.v4f64(<4 x double>)

declare void @use.i1(i1)

declare void @ext.effect() nounwind speculatable

declare void @use.i64(i128)
