; RUN: opt -passes='cgscc(function(loop(loop-interchange))),cgscc(devirt<2>(function(redundant-dbg-inst-elim,irce)))' -loop-interchange-threshold=-1000 -irce-skip-profitability-checks -S %s

target triple = "riscv64-unknown-linux-gnu"

define i32 @f0(ptr %a0, i32 %a1, i64 %a.15, double %a.37, ptr %a.38, ptr nonnull align 16 %a.39) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  br label %outer.1

outer.1:
  %iv.5 = phi i32 [ 0, %entry ], [ %next.12, %latch.3 ]
  br label %loop.2

loop.2:
  %iv.6 = phi i32 [ 0, %outer.1 ], [ %next.10, %loop.2 ]
  %v.14 = lshr exact i32 %iv.5, 2
  %p.7 = getelementptr inbounds [100 x i32], ptr %a0, i32 %iv.6, i32 %v.14
  %v.8 = load i32, ptr %p.7
  %q.9 = getelementptr inbounds [100 x i32], ptr %a0, i32 %iv.6, i32 %v.14
  store i32 65536, ptr %q.9
  %next.10 = add nuw nsw i32 %iv.6, 1
  %more.11 = icmp slt i32 %next.10, 1
  br i1 %more.11, label %loop.2, label %latch.3

latch.3:
  %v.16 = icmp eq i64 %a.15, 0
  %next.12 = add nuw nsw i32 1, %iv.5
  %more.13 = icmp slt i32 %next.12, 4
  br i1 %more.13, label %outer.1, label %exit.4

exit.4:
  %v.17 = call i32 @llvm.smax.i32(i32 %next.12, i32 2)
  br label %outer.18

outer.18:
  %merged.22 = phi double [ %a.37, %exit.4 ], [ 0x47EFFFFFE0000000, %latch.20 ]
  %iv.23 = phi i32 [ 0, %exit.4 ], [ %next.35, %latch.20 ]
  br label %loop.19

loop.19:
  %merged.24 = phi i32 [ %v.8, %outer.18 ], [ %merged.24, %loop.19 ]
  %iv.25 = phi i32 [ 0, %outer.18 ], [ %next.33, %loop.19 ]
  %a.26 = mul nsw i32 %iv.25, 2
  %b.27 = mul nsw i32 %iv.25, 1
  %i.28 = add nsw i32 %a.26, 0
  %j.29 = add nsw i32 %b.27, 1
  %p.30 = getelementptr inbounds [100 x i32], ptr %a.38, i32 %i.28, i32 %iv.25
  %q.31 = getelementptr inbounds [100 x i32], ptr %a.38, i32 %j.29, i32 %i.28
  %v.32 = load i32, ptr %p.30
  store i32 %v.32, ptr %q.31
  %next.33 = add nuw nsw i32 %iv.25, 1
  %more.34 = icmp ne i32 %next.33, 5
  br i1 %more.34, label %loop.19, label %latch.20

latch.20:
  %next.35 = add nuw nsw i32 %iv.23, 1
  %more.36 = icmp slt i32 %next.35, %v.17
  br i1 %more.36, label %outer.18, label %exit.21

exit.21:
  call void @use.i1(i1 %v.16)
  store double %merged.22, ptr %a.39
  ret i32 %a1
}

declare i32 @llvm.smax.i32(i32, i32)

declare void @use.i1(i1)
