; RUN: opt -passes='function(loop-sink,loop(loop-bound-split),irce,loop-simplify,lower-guard-intrinsic,instcombine<no-verify-fixpoint>),module-inline,function(loop(loop-bound-split),callsite-splitting,sccp),function(instsimplify,atomic-expand,expand-large-div-rem,loop(loop-predication))' -enable-knowledge-retention -enable-double-float-shrink -preserve-alignment-assumptions-during-inlining -S %s

target triple = "riscv64-unknown-linux-gnu"

@alias = alias i8, ptr @f0

define range(i16 0, 2) i16 @f0(ptr noalias nocapture nofree %a0, i16 %a1, ptr noundef align 4 nocapture writeonly %a2, ptr align 16 writeonly %a.4) alwaysinline optsize sspstrong "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %slot.1 = alloca float
  store float -4.0, ptr %slot.1
  call void @ext.effect()
  %v.2 = load float, ptr %slot.1
  %v.3 = insertvalue [3 x i16] poison, i16 %a1, 0
  store [3 x i16] %v.3, ptr %slot.1
  store float %v.2, ptr %a.4
  ret i16 %a1
}

define noundef i16 @f1(i16 range(i16 1, 2) %a0, ptr byval([4 x i8]) %a1, ptr noundef dereferenceable_or_null(1024) noalias %a.2, i32 range(i32 0, 8) %a.16) vscale_range(2,16) "denormal-fp-math"="preserve-sign,preserve-sign" "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %v.1 = call i16 %a1(i16 %a0)
  %v.3 = getelementptr inbounds nuw i16, ptr %a.2, i64 3
  store i16 %v.1, ptr %v.3
  %v.4 = load i16, ptr %a1
  %guard.11 = icmp slt i32 0, %a.16
  br i1 %guard.11, label %loop.5, label %exit.10

loop.5:
  %iv.12 = phi i32 [ 0, %entry ], [ %next.14, %latch.8 ]
  %c.13 = icmp uge i32 %iv.12, %a.16
  br i1 %c.13, label %a.6, label %b.7

a.6:
  store i16 %v.4, ptr %v.3
  br label %latch.8

b.7:
  %half.17 = insertvalue [2 x i16] poison, i16 %a0, 0
  %v.18 = insertvalue [2 x i16] %half.17, i16 %a0, 1
  %v.19 = zext i32 %iv.12 to i64
  %v.20 = getelementptr [2 x i16], ptr %a.2, i64 %v.19
  store [2 x i16] %v.18, ptr %v.20
  br label %latch.8

latch.8:
  %next.14 = add nuw nsw i32 %iv.12, 1
  %more.15 = icmp ne i32 %iv.12, %a.16
  br i1 %more.15, label %loop.5, label %done.9

done.9:
  br label %exit.10

exit.10:
  %v.21 = getelementptr inbounds nuw i16, ptr %a.2, i64 4
  %v.22 = load i16, ptr %v.21
  ret i16 %v.22
}

define internal void @f2(i16 %a0, i16 range(i16 0, 100) %a1, ptr noundef %a2, ptr dereferenceable(16) %a3, i16 range(i16 1, 100) %a.2, ptr nonnull noundef dereferenceable(16) noalias nocapture nofree %a.8) cold "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %a.1 = call i16 @llvm.cttz.i16(i16 %a.2, i1 false)
  %v.3 = lshr exact i16 %a.1, 3
  %p.4 = getelementptr nuw i16, ptr %a3, i64 2
  %v.5 = load i16, ptr %p.4
  %v.6 = getelementptr i16, ptr %a2, i64 7
  %v.7 = load i16, ptr %v.6
  store i16 %v.7, ptr %a.8
  store i16 %v.3, ptr %v.6
  store i16 %v.5, ptr %v.6
  ret void
}

define weak_odr float @f3(<{ i16, i16 }> %a0, i16 %a1, ptr noalias align 4 dereferenceable(16) %a2, ptr %a.8, ptr align 16 noalias nocapture readonly nofree %a.9, i16 noundef range(i16 1, 2) %a.12, ptr nonnull %a.17, i32 %a.18, float nofpclass(zero) %a.20) speculative_load_hardening "no-signed-zeros-fp-math"="true" "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %guard.4 = icmp slt i32 0, 1000
  br i1 %guard.4, label %loop.1, label %exit.3

loop.1:
  %iv.5 = phi i32 [ 0, %entry ], [ %next.6, %loop.1 ]
  %v.10 = call i16 @f0(ptr %a.8, i16 %a1, ptr %a2, ptr %a.9)
  %v.11 = and i16 %v.10, 7
  %v.13 = call i16 @f0(ptr %a.9, i16 %a.12, ptr %a.9, ptr %a.9)
  %next.6 = add nsw i32 %iv.5, 1
  %more.7 = icmp ugt i32 %next.6, 1000
  %v.14 = sub nuw nsw i32 256, %iv.5
  %v.15 = sext i32 %v.14 to i64
  %v.16 = getelementptr inbounds i16, ptr %a2, i64 %v.15
  store i16 %v.11, ptr %v.16
  store i16 %v.13, ptr %v.16
  br i1 %more.7, label %loop.1, label %done.2

done.2:
  br label %exit.3

exit.3:
  %v.19 = call i16 @f1(i16 %a1, ptr byval([4 x i8]) %a.9, ptr %a.17, i32 %a.18)
  call void @f2(i16 %v.19, i16 %v.19, ptr %a.17, ptr %a.17, i16 %v.19, ptr %a.17)
  ret float %a.20
}

declare void @ext.effect() willreturn nosync

declare i16 @llvm.cttz.i16(i16, i1)
