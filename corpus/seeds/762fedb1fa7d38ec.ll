; RUN: opt -passes='debugify,partial-inliner,function(loop-unroll<upperbound>,loop-mssa(loop-deletion)),mergefunc,elim-avail-extern,function(newgvn,alignment-from-assumptions),ipsccp<func-spec>,function(loop(loop-deletion)),mergefunc,strip-debug-declare,function(loop-mssa(simple-loop-unswitch),irce,typepromotion,loop-unroll<profile-peeling;O2;full-unroll-max=4>),thinlto-pre-link<O3>' -irce-skip-profitability-checks -funcspec-for-literal-constant -force-specialization -pi-force-live-exit-outline -mergefunc-use-aliases -S %s

target triple = "aarch64-apple-macosx14.0.0"

define internal i64 @f0(ptr %a0) minsize "target-features"="+neon" {
entry:
  %slot.7 = alloca i64
  br label %loop.1

loop.1:
  %iv.4 = phi i64 [ 0, %entry ], [ %next.5, %loop.1 ]
  call void @ext.effect()
  call void @ext.effect()
  store i64 0, ptr %slot.7
  notail call void @ext.effect()
  %v.8 = load i64, ptr %slot.7
  call void @ext.effect()
  call void @ext.effect()
  %next.5 = add nuw nsw i64 %iv.4, 4
  %more.6 = icmp ne i64 %next.5, 100
  br i1 %more.6, label %loop.1, label %done.2

done.2:
  br label %exit.3

exit.3:
  %v.9 = freeze i64 %v.8
  ret i64 %v.9
}

define weak i64 @f1(ptr %a0, ptr align 16 %a1, ptr noundef dereferenceable(16) %a.4) willreturn hot "denormal-fp-math"="positive-zero,ieee" "target-features"="+neon" {
entry:
  %v.1 = call i64 @f0(ptr %a0)
  %v.2 = call i64 %a0(i64 %v.1)
  %v.3 = getelementptr double, ptr %a1, i64 %v.2
  store ptr %v.3, ptr %a.4
  %p.5 = getelementptr double, ptr %a.4, i64 8
  %v.6 = load double, ptr %p.5
  %v.7 = call i64 @f0(ptr %a0)
  ret i64 %v.7
}

declare void @ext.effect() memory(write) convergent

define internal i64 @twin(ptr %a0) minsize "target-features"="+neon" {
entry:
  %slot.7 = alloca i64
  br label %loop.1

loop.1:
  %iv.4 = phi i64 [ 0, %entry ], [ %next.5, %loop.1 ]
  call void @ext.effect()
  call void @ext.effect()
  store i64 0, ptr %slot.7
  notail call void @ext.effect()
  %v.8 = load i64, ptr %slot.7
  call void @ext.effect()
  call void @ext.effect()
  %next.5 = add nuw nsw i64 %iv.4, 4
  %more.6 = icmp ne i64 %next.5, 100
  br i1 %more.6, label %loop.1, label %done.2

done.2:
  br label %exit.3

exit.3:
  %v.9 = freeze i64 %v.8
  ret i64 %v.9
}
