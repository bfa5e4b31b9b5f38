; RUN: opt -passes='function(instcombine<no-verify-fixpoint>),globalopt,function(loop-mssa(licm<allowspeculation;allowspeculation;allowspeculation>))' -licm-control-flow-hoisting -S %s

target datalayout = "E-p:16:16-n8:16"

@g0 = global i64 2
@typeinfo = external constant ptr
@g2 = global [100 x i32] zeroinitializer
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @f0, ptr null }]

define void @f0(...) personality ptr @__gxx_personality_v0 {
entry:
  %v.6 = getelementptr float, ptr @g0, i64 3
  %v.7 = load float, ptr %v.6
  %f.3 = fcmp ule float %v.7, 0.0
  br i1 %f.3, label %a.1, label %join.2

a.1:
  %v.4 = call nnan arcp contract reassoc float @llvm.fabs.f32(float %v.7)
  %c.5 = fcmp une float %v.4, 1.0
  tail call void @use.i1(i1 %c.5)
  br label %join.2

join.2:
  invoke void @ext.effect()
          to label %ok.8 unwind label %pad.9

ok.8:
  %v.15 = getelementptr i64, ptr @g0, i64 6
  %v.16 = load i64, ptr %v.15
  %v.17 = urem i64 %v.16, 0
  %v.18 = sub i64 0, %v.17
  %a.12 = and i64 %v.18, 2251799813685247
  %f.13 = icmp sge i64 %a.12, 16
  call void @llvm.assume(i1 %f.13)
  %v.14 = ashr i64 %v.18, -16
  store i64 %v.14, ptr @g2
  br label %join.10

pad.9:
  %e.11 = landingpad { ptr, i32 } cleanup
  store { ptr, i32 } %e.11, ptr @g0
  unreachable

join.10:
  ret void
}

define i64 @f1(<{ i64, i64 }> %a0, [4 x double] %a1, i64 %a2, i32 %a3, ptr %a.5, <{ i8, i64 }> %a.9, i128 %a.20, ptr %a.22, i32 %a.24, ptr %a.31) personality ptr @__gxx_personality_v0 {
entry:
  %v.6 = getelementptr nuw i8, ptr %a.5, i64 8
  %v.7 = load i1, ptr %v.6
  %v.8 = getelementptr i32, ptr %a.5, i64 3
  br i1 %v.7, label %a.1, label %b.2

a.1:
  store <{ i8, i64 }> %a.9, ptr %v.8
  br label %join.3

b.2:
  %r.12 = invoke <{ i8, i64 }> @ext.get.packed_sl_i8i64s()
          to label %join.11 unwind label %pad.10

pad.10:
  %e.13 = landingpad { ptr, i32 } catch ptr @typeinfo filter [1 x ptr] [ptr @typeinfo]
  %f.17 = icmp slt i64 %a2, 6
  br i1 %f.17, label %a.14, label %b.15

a.14:
  %near.18 = sub nuw i64 %a2, 2
  %v.21 = trunc nsw i128 %a.20 to i64
  %c.19 = icmp slt i64 %a2, %v.21
  store i64 %near.18, ptr %v.8
  store i1 %c.19, ptr %a.22
  br label %join.16

b.15:
  br label %join.16

join.16:
  call void @use.sl_p0i32s({ ptr, i32 } %e.13)
  br label %join.11

join.11:
  %v.23 = phi <{ i8, i64 }> [ %r.12, %b.2 ], [ <{ i8 -1, i64 -1 }>, %join.16 ]
  store <{ i8, i64 }> %v.23, ptr %v.8
  br label %join.3

join.3:
  %v.4 = load <{ i8, i64 }>, ptr %v.8
  call void (...) @f0(i32 %a.24)
  %r.27 = invoke i64 @ext.get.i64()
          to label %join.26 unwind label %pad.25

pad.25:
  %e.28 = landingpad { ptr, i32 } cleanup catch ptr @typeinfo catch ptr @typeinfo
  tail call void @use.sl_p0i32s({ ptr, i32 } %e.28)
  br label %join.26

join.26:
  %v.29 = phi i64 [ %r.27, %join.3 ], [ 0, %pad.25 ]
  %v.30 = shl i64 %v.29, -2
  store <{ i8, i64 }> %v.4, ptr %a.31
  ret i64 %v.30
}

declare float @llvm.fabs.f32(float)

declare void @use.i1(i1)

declare i32 @__gxx_personality_v0(...)

declare void @ext.effect() willreturn nofree nosync

declare void @llvm.assume(i1)

declare <{ i8, i64 }> @ext.get.packed_sl_i8i64s() memory(write) nounwind willreturn nofree nosync

declare void @use.sl_p0i32s({ ptr, i32 })

declare i64 @ext.get.i64() memory(inaccessiblemem: readwrite) nounwind willreturn nofree nosync
