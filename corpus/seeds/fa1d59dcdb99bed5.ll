; RUN: opt -passes='function(loop-mssa(licm<allowspeculation;allowspeculation;allowspeculation>))' -S %s

target triple = "aarch64-unknown-linux-gnu"

define weak void @f0(ptr %a0, i64 %a1, i64 %a2, i8 %a.23, i1 %a.26, ptr %a.32, i8 %a.33, ptr %a.36) "target-features"="+sve2" personality ptr @__CxxFrameHandler3 {
entry:
  invoke void @ext.effect()
          to label %second.1 unwind label %pad.2

second.1:
  br label %loop.12

loop.12:
  %iv.17 = phi i32 [ 0, %second.1 ], [ %next.20, %latch.15 ]
  invoke void @ext.effect()
          to label %latch.15 unwind label %dispatch.13

dispatch.13:
  %switch.18 = catchswitch within none [label %catch.14] unwind to caller

catch.14:
  %c.19 = catchpad within %switch.18 [ptr null, i32 64, ptr null]
  %v.24 = add i8 %a.23, %a.23
  %v.25 = load i64, ptr %a0
  catchret from %c.19 to label %done.16

latch.15:
  %next.20 = add i32 %iv.17, 1
  %v.27 = call i8 @llvm.umax.i8(i8 %a.23, i8 1)
  %v.28 = add i32 %iv.17, 4
  %v.29 = zext i32 %v.28 to i64
  %v.30 = getelementptr i64, ptr %a0, i64 %v.29
  %v.31 = load atomic i64, ptr %v.30 seq_cst, align 8
  br i1 %a.26, label %loop.12, label %done.16

done.16:
  %merged.21 = phi i8 [ %v.24, %catch.14 ], [ %v.27, %latch.15 ]
  %merged.22 = phi i64 [ %v.25, %catch.14 ], [ %v.31, %latch.15 ]
  store i8 %merged.21, ptr %a.32
  invoke void @ext.effect()
          to label %join.6 unwind label %dispatch.3

pad.2:
  %c.7 = cleanuppad within none []
  %v.34 = zext i8 %a.33 to i64
  cleanupret from %c.7 unwind label %dispatch.3

dispatch.3:
  %merged.8 = phi i64 [ %a2, %done.16 ], [ %v.34, %pad.2 ]
  %switch.9 = catchswitch within none [label %catch.4, label %other.5] unwind to caller

catch.4:
  %d.10 = catchpad within %switch.9 [ptr null, i32 64, ptr null]
  %v.35 = icmp sgt i64 %a1, -1
  store i1 %v.35, ptr %a.36
  catchret from %d.10 to label %join.6

other.5:
  %e.11 = catchpad within %switch.9 [ptr null, i32 64, ptr null]
  unreachable

join.6:
  ret void
}

define weak_odr i64 @f1(double %a0, i64 %a1, <3 x ptr> %a2, i32 %a.11, i8 %a.12, i8 %a.13, ptr %a.17) "target-features"="+sve2" {
entry:
  %v.15 = alloca i64
  %v.19 = alloca [100 x i8]
  %guard.4 = icmp slt i32 0, %a.11
  br i1 %guard.4, label %loop.1, label %exit.3

loop.1:
  %iv.5 = phi i32 [ 0, %entry ], [ %next.9, %loop.1 ]
  %v.6 = sub i8 %a.12, %a.12
  %v.14 = ashr i8 %a.13, 5
  %a.7 = urem i8 %v.14, %a.13
  %b.8 = urem i8 %a.7, %v.6
  %next.9 = add nuw nsw i32 2, %iv.5
  %more.10 = icmp ult i32 %next.9, %a.11
  br i1 %more.10, label %loop.1, label %done.2

done.2:
  %v.16 = getelementptr i8, ptr %v.15, i64 1
  store i8 %b.8, ptr %v.16
  br label %exit.3

exit.3:
  %v.18 = icmp ule i64 %a1, 255
  call void @f0(ptr %a.17, i64 %a1, i64 %a1, i8 %a.13, i1 %v.18, ptr %v.15, i8 %a.13, ptr %v.15)
  %v.20 = getelementptr i64, ptr %v.19, i64 7
  %v.21 = load i64, ptr %v.20
  ret i64 %v.21
}

declare i32 @__CxxFrameHandler3(...)

declare void @ext.effect() memory(argmem: readwrite) nounwind willreturn nofree nosync

declare i8 @llvm.umax.i8(i8, i8)
