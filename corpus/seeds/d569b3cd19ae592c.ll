; RUN: opt -passes='default<O1>' -slp-threshold=-100 -enable-newgvn -S %s

target triple = "s390x-unknown-linux-gnu"

@g0 = internal global [16 x i32] [i32 33554432, i32 2016012726, i32 -1997858520, i32 -1, i32 -1024, i32 2147483647, i32 4, i32 -1, i32 1, i32 2147483647, i32 31, i32 0, i32 3, i32 0, i32 32, i32 16]
@g1 = external global i32

define noundef range(i32 1, 2) i32 @f0(double %a0, i32 %a1, double %a2, ptr align 16 %a.1) "target-features"="+vector-enhancements-2" mustprogress {
entry:
  %v.13 = getelementptr i1, ptr @g0, i64 3
  %v.14 = load i1, ptr %v.13
  %v.15 = icmp ne i32 %a1, %a1
  br i1 %v.14, label %a.8, label %b.9

a.8:
  %v.11 = call i1 @ext.map.i1(i1 %v.15)
  br label %join.10

b.9:
  %w.12 = call i1 @ext.map.i1(i1 %v.15)
  br label %join.10

join.10:
  %v.16 = phi i1 [ %v.11, %a.8 ], [ %w.12, %b.9 ]
  br i1 %v.16, label %a.4, label %b.5

a.4:
  %v.20 = getelementptr float, ptr @g1, i64 4
  %v.21 = load float, ptr %v.20
  %a.17 = call ninf nsz afn reassoc float @llvm.fabs.f32(float %v.21)
  %q.18 = fcmp ueq float %v.21, 0x3FB99999A0000000
  br i1 %q.18, label %a.32, label %b.33

a.32:
  %a.36 = call nnan ninf float @llvm.sqrt.f32(float %v.21)
  %b.37 = call nnan ninf float @llvm.sqrt.f32(float %a.36)
  %v.38 = fmul nnan ninf float %b.37, %b.37
  %v.39 = getelementptr float, ptr %a.1, i64 2
  store float %v.38, ptr %v.39
  br label %join.34

b.33:
  br label %join.34

join.34:
  %m.35 = phi float [ %v.21, %a.32 ], [ 0.5, %b.33 ]
  %v.40 = select i1 %q.18, float %m.35, float %v.21
  %n.30 = fneg float %v.40
  %m.31 = fneg nnan arcp contract afn float %v.40
  %v.41 = fmul fast float %n.30, 0xC7EFFFFFE0000000
  %p.19 = call i1 @llvm.is.fpclass.f32(float %v.41, i32 4)
  %v.22 = select i1 %p.19, i1 %q.18, i1 false
  store i1 %v.22, ptr %v.13
  br label %join.6

b.5:
  %v.23 = icmp eq i32 %a1, 1024
  br i1 %v.14, label %then.24, label %join.25

then.24:
  br label %join.25

join.25:
  %v.26 = phi i1 [ %v.15, %then.24 ], [ %v.23, %b.5 ]
  %v.27 = select i1 %v.23, i1 %v.26, i1 false
  store i1 %v.27, ptr @g1
  br label %join.6

join.6:
  %m.7 = phi ptr [ %a.1, %join.34 ], [ @g1, %join.25 ]
  %v.28 = select i1 %v.16, ptr %m.7, ptr %v.13
  %v.29 = getelementptr i8, ptr @g0, i64 2
  store ptr %v.28, ptr %v.29
  %v.2 = getelementptr inbounds i8, ptr %a.1, i64 2
  %v.3 = load i32, ptr %v.2
  ret i32 %v.3
}

define i32 @f1(i64 %a0, i32 %a1, float %a.2, double noundef %a.15, ptr %a.16, ptr nonnull noundef dereferenceable_or_null(16) noalias readonly %a.20) "target-features"="+vector-enhancements-2" uwtable vscale_range(4,8) "no-signed-zeros-fp-math"="true" personality ptr @__CxxFrameHandler3 {
entry:
  %v.3 = fmul float 0x3800000000000000, %a.2
  %v.4 = fadd float 1.0, %v.3
  %v.5 = fadd float %v.3, %v.4
  %r.1 = call nnan ninf float @powf(float 0x47EFFFFFE0000000, float %v.5) memory(none)
  %v.17 = load double, ptr %a.16
  %v.18 = invoke i32 @f0(double %a.15, i32 32, double %v.17, ptr %a.16)
          to label %join.10 unwind label %dispatch.6

dispatch.6:
  %switch.11 = catchswitch within none [label %catch.7] unwind label %outer.9

catch.7:
  %c.12 = catchpad within %switch.11 [ptr null, i32 64, ptr null]
  %v.19 = invoke i32 @f0(double %a.15, i32 %a1, double %a.15, ptr %a.16) [ "funclet"(token %c.12) ]
          to label %caught.8 unwind label %outer.9

caught.8:
  catchret from %c.12 to label %join.10

outer.9:
  %merged.13 = phi i32 [ %a1, %dispatch.6 ], [ -1, %catch.7 ]
  %d.14 = cleanuppad within none []
  %v.21 = getelementptr nuw i32, ptr %a.20, i64 4
  store i32 %merged.13, ptr %v.21
  cleanupret from %d.14 unwind to caller

join.10:
  store float %r.1, ptr %a.20
  ret i32 %a1
}

declare float @powf(float, float)

declare i32 @__CxxFrameHandler3(...)

declare i1 @ext.map.i1(i1 noundef)

declare float @llvm.fabs.f32(float)

declare i1 @llvm.is.fpclass.f32(float, i32)

declare float @llvm.sqrt.f32(float)
