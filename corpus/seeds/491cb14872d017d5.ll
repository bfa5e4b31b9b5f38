; RUN: opt -passes='default<Os>' -S %s

target triple = "powerpc64le-unknown-linux-gnu"

@g0 = internal global i8 1
@g1 = externally_initialized global ptr null
@typeinfo = external constant ptr
@g3 = internal thread_local global [4 x i8] [i8 8, i8 10, i8 1, i8 17]
@g4 = dso_local global float 4.0
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @f0, ptr null }]

define void @f0() "target-features"="+power9-vector" {
entry:
  %v.1 = getelementptr float, ptr @g0, i64 4
  %v.2 = load float, ptr %v.1
  %v.3 = fdiv reassoc float 0xBFB99999A0000000, %v.2
  store float %v.3, ptr @g1
  %t.4 = call token @llvm.call.preallocated.setup(i32 1)
  %p.5 = call ptr @llvm.call.preallocated.arg(token %t.4, i32 0) preallocated(i32)
  %v.6 = load i32, ptr @g1
  store i32 %v.6, ptr %p.5
  %v.10 = load i1, ptr @g0
  %v.11 = getelementptr i16, ptr @g1, i64 3
  %v.12 = load i16, ptr %v.11
  br i1 %v.10, label %then.7, label %join.8

then.7:
  %v.13 = freeze i1 %v.10
  %v.14 = select i1 %v.13, ptr @f1, ptr @f1
  %v.15 = tail call i16 %v.14(i16 %v.12, ptr %v.14)
  br label %join.8

join.8:
  %merged.9 = phi i16 [ %v.12, %entry ], [ %v.15, %then.7 ]
  call void @prepared.call(ptr preallocated(i32) %p.5) [ "preallocated"(token %t.4) ]
  store i16 %merged.9, ptr @g1
  ret void
}

define i16 @f1(i16 %a0, ptr %a1) "target-features"="+power9-vector" {
entry:
  %p.4 = getelementptr i1, ptr %a1, i64 7
  %v.5 = load i1, ptr %p.4
  %l.6 = and i16 %a0, 15
  %n.7 = sub i16 0, %a0
  %r.8 = and i16 %n.7, 15
  %a.9 = shl i16 %l.6, %l.6
  %b.10 = lshr i16 %l.6, %r.8
  %v.11 = or i16 %a.9, %b.10
  br i1 %v.5, label %deeper.1, label %join.2

deeper.1:
  %v.12 = call i16 @f2(i16 1)
  br label %join.2

join.2:
  %merged.3 = phi i16 [ %v.11, %entry ], [ %v.11, %deeper.1 ]
  %v.13 = phi i16 [ %v.12, %deeper.1 ], [ -7, %entry ]
  ret i16 %v.13
}

define i16 @f2(i16 %a0) "target-features"="+power9-vector" personality ptr @__gxx_personality_v0 {
entry:
  %r.3 = invoke i16 @ext.get.i16()
          to label %join.2 unwind label %pad.1

pad.1:
  %e.4 = landingpad { ptr, i32 } cleanup
  %r.7 = sub i16 16, 5
  %v.10 = ashr i16 %r.7, 9
  %a.8 = shl i16 %v.10, 5
  %b.9 = lshr i16 %v.10, %r.7
  %v.11 = xor i16 %a.8, %b.9
  %a.6 = call i16 @llvm.cttz.i16(i16 %v.11, i1 true)
  %v.12 = lshr i16 %a.6, 2
  %v.13 = getelementptr i16, ptr @g3, i64 4
  store i16 %v.12, ptr %v.13
  store { ptr, i32 } %e.4, ptr %v.13
  br label %join.2

join.2:
  %v.5 = phi i16 [ %r.3, %entry ], [ %a0, %pad.1 ]
  call void @f0()
  %v.19 = load i1, ptr @g4
  br i1 %v.19, label %deeper.16, label %join.17

deeper.16:
  %v.20 = getelementptr ptr, ptr @g4, i64 1
  %v.21 = load ptr, ptr %v.20
  %v.22 = tail call i16 @f1(i16 %a0, ptr %v.21)
  br label %join.17

join.17:
  %merged.18 = phi i16 [ %v.5, %join.2 ], [ %v.5, %deeper.16 ]
  %v.23 = phi i16 [ %v.22, %deeper.16 ], [ %v.5, %join.2 ]
  %a.14 = call i16 @llvm.bitreverse.i16(i16 %v.23)
  %b.15 = xor i16 %a.14, %a.14
  %v.24 = call i16 @llvm.bitreverse.i16(i16 %b.15)
  ret i16 %v.24
}

declare token @llvm.call.preallocated.setup(i32)

declare ptr @llvm.call.preallocated.arg(token, i32)

declare void @prepared.call(ptr)

declare i32 @__gxx_personality_v0(...)

declare i16 @ext.get.i16() speculatable

declare i16 @llvm.cttz.i16(i16, i1)

declare i16 @llvm.bitreverse.i16(i16)
