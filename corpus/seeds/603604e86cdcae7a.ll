; RUN: opt -passes='module-inline,default<O2>' -S %s

target triple = "s390x-unknown-linux-gnu"

define private <8 x double> @f0(<8 x i64> %a0, i64 %a1, <8 x i64> %a2, ptr %a3, <32 x i16> %a.13) "target-features"="+vector-enhancements-2" {
entry:
  %v.10 = alloca <8 x i64>
  %v.1 = sub <8 x i64> %a2, <i64 255, i64 562949953421311, i64 274877906943, i64 17592186044415, i64 7, i64 34359738367, i64 7, i64 7>
  tail call void @ext.effect()
  %v.2 = sub <8 x i64> %a2, <i64 255, i64 562949953421311, i64 274877906943, i64 17592186044415, i64 7, i64 34359738367, i64 7, i64 7>
  tail call void @ext.effect()
  %p.3 = call ptr @llvm.strip.invariant.group.p0(ptr %a3)
  %p.4 = getelementptr i8, ptr %v.10, i64 4
  %a.5 = load i32, ptr %v.10
  %b.6 = load i32, ptr %p.4
  %l.7 = zext i32 %a.5 to i64
  %h.8 = zext i32 %b.6 to i64
  %u.9 = shl i64 %h.8, 32
  %v.11 = or i64 %u.9, %l.7
  store i64 %v.11, ptr %a3, !invariant.group !{}
  %v.12 = load i64, ptr %p.3, !invariant.group !{}
  %v.14 = bitcast <32 x i16> %a.13 to <8 x double>
  call void @use.v8f64(<8 x double> %v.14)
  %v.15 = getelementptr <8 x double>, ptr %v.10, i64 1
  %v.16 = load <8 x double>, ptr %v.15
  tail call void @use.v8i64(<8 x i64> %v.1)
  store <8 x i64> %v.2, ptr %v.15
  notail call void @use.i64(i64 %v.12)
  ret <8 x double> %v.16
}

define <8 x i64> @f1(<3 x i64> %a0, <8 x i64> %a1, <8 x i32> %a2, ptr %a.1) "target-features"="+vector-enhancements-2" {
entry:
  %v.2 = getelementptr <8 x i64>, ptr %a.1, i64 4
  %v.3 = load <8 x i64>, ptr %v.2
  ret <8 x i64> %v.3
}

define void @f2(<8 x float> %a0, ptr %a1, i1 %a.7, double %a.18, i64 %a.20, <8 x i64> %a.21, <32 x i16> %a.23, <3 x i64> %a.25, <8 x i32> %a.26, ptr %a.29) "target-features"="+vector-enhancements-2" {
entry:
  %v.1 = alloca i64
  %v.22 = alloca [3 x ptr]
  %v.27 = alloca <4 x i64>
  %v.2 = getelementptr i8, ptr %v.1, i64 1
  store double 0x47EFFFFFE0000000, ptr %v.2
  br i1 %a.7, label %a.3, label %b.4

a.3:
  %v.8 = sub <2 x i64> <i64 0, i64 0>, <i64 47, i64 47>
  %v.9 = shufflevector <2 x i64> %v.8, <2 x i64> poison, <2 x i32> <i32 2, i32 1>
  store <2 x i64> %v.9, ptr %v.1
  br i1 %a.7, label %a.10, label %b.11

a.10:
  store double -255.0, ptr %v.1
  br label %join.12

b.11:
  %v.15 = getelementptr i8, ptr %a1, i64 1
  br label %join.12

join.12:
  %p.13 = phi ptr [ %v.1, %a.10 ], [ %v.15, %b.11 ]
  %q.14 = getelementptr double, ptr %p.13, i64 6
  %v.16 = load double, ptr %q.14
  br label %join.5

b.4:
  %v.17 = getelementptr i8, ptr %a1, i64 1
  call void @use.p0(ptr %v.17)
  br label %join.5

join.5:
  %merged.6 = phi fast double [ %v.16, %join.12 ], [ %a.18, %b.4 ]
  %v.19 = getelementptr i8, ptr %a1, i64 1
  call void @use.p0(ptr %v.19)
  %v.24 = call <8 x double> @f0(<8 x i64> <i64 1024, i64 1024, i64 1024, i64 1024, i64 1024, i64 1024, i64 1024, i64 1024>, i64 %a.20, <8 x i64> %a.21, ptr %v.22, <32 x i16> %a.23)
  store double 0xB810000000000000, ptr %v.2
  %v.28 = call <8 x i64> @f1(<3 x i64> %a.25, <8 x i64> %a.21, <8 x i32> %a.26, ptr %v.27)
  call void @use.f64(double %merged.6)
  store <8 x double> %v.24, ptr %a.29
  tail call void @use.v8i64(<8 x i64> %v.28)
  ret void
}

declare void @ext.effect() memory(none) nounwind

declare ptr @llvm.strip.invariant.group.p0(ptr)

declare void @use.v8f64(<8 x double>)

declare void @use.v8i64(<8 x i64>)

declare void @use.i64(i64)

declare void @use.p0(ptr)

declare void @use.f64(double)
