; RUN: opt -passes='function(loop-mssa(licm<allowspeculation;allowspeculation;allowspeculation>))' -S %s

target triple = "aarch64-unknown-linux-gnu"

@g0 = internal constant i64 -17
@llvm.compiler.used = appending global [1 x ptr] [ptr @f0], section "llvm.metadata"

define weak i64 @f0(ptr %a0, i64 %a1, i64 %a.10, i1 %a.20, ptr %a.22, i32 %a.25) "target-features"="+sve2" personality ptr @__CxxFrameHandler3 {
entry:
  br label %loop.1

loop.1:
  %iv.4 = phi i32 [ 0, %entry ], [ %next.8, %join.15 ]
  %v.5 = add i64 %a1, %a1
  %a.6 = or i64 %a.10, %v.5
  %b.7 = or i64 %a.6, %v.5
  invoke void @ext.effect()
          to label %join.15 unwind label %dispatch.11

dispatch.11:
  %switch.16 = catchswitch within none [label %catch.12] unwind label %outer.14

catch.12:
  %c.17 = catchpad within %switch.16 [ptr null, i32 64, ptr null]
  %v.21 = sext i1 %a.20 to i64
  invoke void @ext.effect() [ "funclet"(token %c.17) ]
          to label %caught.13 unwind label %outer.14

caught.13:
  catchret from %c.17 to label %join.15

outer.14:
  %merged.18 = phi i64 [ %a.10, %dispatch.11 ], [ %v.21, %catch.12 ]
  %d.19 = cleanuppad within none []
  %v.23 = zext i32 %iv.4 to i64
  %v.24 = getelementptr i64, ptr %a.22, i64 %v.23
  store atomic i64 %merged.18, ptr %v.24 unordered, align 8
  cleanupret from %d.19 unwind to caller

join.15:
  %next.8 = add nuw nsw i32 %iv.4, 1
  %more.9 = icmp ne i32 %next.8, %a.25
  br i1 %more.9, label %loop.1, label %done.2

done.2:
  store atomic i64 %b.7, ptr %a.22 seq_cst, align 8
  br label %exit.3

exit.3:
  %v.26 = getelementptr i32, ptr %a0, i64 4
  %v.27 = load atomic i32, ptr %v.26 acquire, align 4
  %v.28 = sext i32 %v.27 to i64
  ret i64 %v.28
}

define weak i64 @f1(ptr %a0, ptr %a1, ptr %a2, ptr %a3, i64 %a.1, ptr %a.19, i32 %a.29) "target-features"="+sve2" {
entry:
  %v.2 = shl i64 %a.1, 16
  %v.3 = shl i64 %v.2, 32
  %v.9 = load atomic i64, ptr @g0 seq_cst, align 8
  %v.16 = xor i64 %v.3, -1
  %v.17 = sub i64 0, %v.9
  %v.18 = add i64 %v.16, %v.17
  %w.10 = sub i64 %v.3, %v.18
  br label %loop.4

loop.4:
  %iv.11 = phi i32 [ 0, %entry ], [ %next.14, %latch.6 ]
  %v.20 = lshr i32 %iv.11, 6
  %v.21 = sext i32 %v.20 to i64
  %v.22 = getelementptr i1, ptr %a.19, i64 %v.21
  %v.23 = load i1, ptr %v.22
  %v.24 = select i1 %v.23, i1 true, i1 %v.23
  br i1 %v.24, label %then.5, label %latch.6, !prof !{!"branch_weights", i32 1, i32 100000}

then.5:
  %v.25 = sext i32 %iv.11 to i64
  %v.26 = getelementptr i64, ptr %a1, i64 %v.25
  store i64 %v.9, ptr %v.26
  %v.27 = zext i32 %iv.11 to i64
  %v.28 = getelementptr i64, ptr %a3, i64 %v.27
  store atomic i64 %w.10, ptr %v.28 release, align 8
  br label %latch.6

latch.6:
  %merged.12 = phi ptr [ %a3, %loop.4 ], [ %a2, %then.5 ]
  %merged.13 = phi i64 [ %v.3, %loop.4 ], [ %v.18, %then.5 ]
  %next.14 = add nuw nsw i32 %iv.11, %a.29
  %more.15 = icmp ule i32 %next.14, 5
  br i1 %more.15, label %loop.4, label %done.7

done.7:
  br label %exit.8

exit.8:
  %v.30 = call i64 @f0(ptr %merged.12, i64 %merged.13, i64 1, i1 true, ptr %a1, i32 %a.29)
  ret i64 %v.30
}

declare i32 @__CxxFrameHandler3(...)

declare void @ext.effect()
