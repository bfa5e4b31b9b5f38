; RUN: opt -passes='cgscc(function(loop(loop-interchange))),cgscc(devirt<2>(function(redundant-dbg-inst-elim,irce)))' -loop-interchange-threshold=-1000 -irce-skip-profitability-checks -S %s

target triple = "riscv64-unknown-linux-gnu"

define i32 @f0(i32 %a0, i32 %a1, double %a.1, double %a.2, ptr %a.19, ptr %a.39) memory(write) nofree nosync "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %v.3 = fmul double %a.2, %a.1
  %v.4 = call double @ext.get.f64()
  %v.5 = fcmp ogt double %v.3, %v.4
  %v.6 = zext nneg i1 %v.5 to i32
  %v.7 = srem i32 -1, %v.6
  br label %outer.8

outer.8:
  %iv.12 = phi i32 [ 0, %entry ], [ %next.17, %latch.10 ]
  %v.20 = zext nneg i32 %iv.12 to i64
  %v.21 = getelementptr inbounds nuw i32, ptr %a.19, i64 %v.20
  %v.22 = load i32, ptr %v.21
  %v.23 = ashr exact i32 %iv.12, %v.22
  br label %loop.9

loop.9:
  %merged.13 = phi double [ 3.0, %outer.8 ], [ 0x7FF8000000000000, %loop.9 ]
  %iv.14 = phi i32 [ 0, %outer.8 ], [ %next.15, %loop.9 ]
  %v.24 = call i32 @llvm.smax.i32(i32 %v.23, i32 %v.7)
  call void @ext.effect()
  %s.25 = shl nuw nsw i32 %iv.14, 2
  %v.26 = add nuw i32 3, %s.25
  %v.27 = zext nneg i32 %v.26 to i64
  %v.28 = zext i32 %iv.12 to i64
  %v.29 = getelementptr inbounds nuw [100 x i1], ptr %a.19, i64 %v.27, i64 %v.28
  %v.30 = load i1, ptr %v.29
  %v.31 = select i1 %v.30, { double, i32, i32 } { double -10.0, i32 -2, i32 1 }, { double, i32, i32 } { double 0x41E0000000000000, i32 0, i32 -7 }
  store { double, i32, i32 } %v.31, ptr %a.19
  %v.32 = and i32 0, %a1
  %v.33 = add nuw nsw i32 %v.24, %v.32
  %v.34 = call i32 @llvm.smin.i32(i32 %v.24, i32 %v.33)
  %v.35 = lshr exact i32 %iv.12, 127
  %v.36 = zext nneg i32 %v.35 to i64
  %v.37 = zext i32 %iv.12 to i64
  %v.38 = getelementptr inbounds [100 x i32], ptr %a.19, i64 %v.36, i64 %v.37
  store i32 %v.34, ptr %v.38
  %next.15 = add nuw nsw i32 %iv.14, 1
  %more.16 = icmp ne i32 %next.15, 7
  br i1 %more.16, label %loop.9, label %latch.10

latch.10:
  %next.17 = add nuw nsw i32 %iv.12, 1
  %more.18 = icmp slt i32 %next.17, 1
  br i1 %more.18, label %outer.8, label %exit.11

exit.11:
  store double %merged.13, ptr %a.39
  ret i32 %a0
}

declare double @ext.get.f64() nofree nosync

declare i32 @llvm.smax.i32(i32, i32)

declare void @ext.effect() nounwind willreturn nofree nosync

declare i32 @llvm.smin.i32(i32, i32)
