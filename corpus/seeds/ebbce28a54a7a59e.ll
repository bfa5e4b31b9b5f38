; RUN: opt -passes='function(require<aa>,require<scalar-evolution>,require<basic-aa>),pre-isel-intrinsic-lowering,function(loop(indvars),aggressive-instcombine)' -replexitval=always -S %s

target triple = "x86_64-unknown-linux-gnu"

define i32 @f0(ppc_fp128 %a0, ptr %a1, ptr %a.7, i32 %a.11) {
entry:
  %v.3 = getelementptr inbounds nuw i32, ptr %a1, i64 1
  %v.4 = load i32, ptr %v.3
  %v.5 = call i32 @llvm.smin.i32(i32 %v.4, i32 %v.4)
  %m.1 = mul i32 %v.5, %v.5
  %d.2 = sdiv i32 %m.1, %v.5
  %v.6 = icmp eq i32 %d.2, %v.5
  store i1 %v.6, ptr %a.7
  %a.8 = add nsw i32 32, %a.11
  %n.9 = xor i32 -1, %a.11
  %c.10 = icmp ugt i32 32, %n.9
  %v.12 = select i1 %c.10, i32 -1, i32 %a.8
  %v.13 = add nuw nsw i32 %v.12, 32
  ret i32 %v.13
}

define internal i32 @f1(ptr %a0, i32 %a.12, ptr %a.14) {
entry:
  %v.13 = xor i32 %a.12, 1
  br label %loop.1

loop.1:
  %merged.6 = phi i32 [ %v.13, %entry ], [ %next.10, %latch.3 ]
  %iv.7 = phi i32 [ 1, %entry ], [ %next.10, %latch.3 ]
  %v.8 = load i32, ptr %a0
  %c.9 = icmp uge i32 %v.8, 1
  br i1 %c.9, label %then.2, label %latch.3

then.2:
  call void @ext.effect()
  br label %latch.3

latch.3:
  %next.10 = add nuw nsw i32 %iv.7, 1
  %more.11 = icmp ult i32 %next.10, %a.12
  br i1 %more.11, label %loop.1, label %done.4

done.4:
  br label %exit.5

exit.5:
  store i32 %merged.6, ptr %a.14
  ret i32 %iv.7
}

define i32 @f2(i32 %a0, ptr %a1, ppc_fp128 %a.17, ptr %a.18) {
entry:
  %e.11 = alloca swifterror ptr
  %f.12 = alloca swifterror ptr
  br label %loop.1

loop.1:
  %iv.4 = phi i32 [ 1, %entry ], [ %next.6, %join.10 ]
  %v.5 = load ptr, ptr %a1
  %a.13 = add nuw i32 %iv.4, %a0
  %p.14 = icmp ugt i32 %a.13, %iv.4
  %q.15 = icmp eq i32 %a.13, 0
  %v.16 = select i1 %p.14, i1 true, i1 %q.15
  br i1 %v.16, label %a.8, label %b.9

a.8:
  notail call void @swift.call(ptr swifterror %e.11)
  br label %join.10

b.9:
  call void @swift.call(ptr swifterror %f.12)
  br label %join.10

join.10:
  store ptr %v.5, ptr %a1
  %next.6 = add nsw i32 %iv.4, 1
  %more.7 = icmp ne i32 %next.6, %a0
  br i1 %more.7, label %loop.1, label %done.2

done.2:
  br label %exit.3

exit.3:
  %v.19 = call i32 @f0(ppc_fp128 %a.17, ptr %a.18, ptr %a.18, i32 %next.6)
  %v.20 = call i32 @f1(ptr %a.18, i32 %v.19, ptr %a1)
  ret i32 %v.20
}

declare i32 @llvm.smin.i32(i32, i32)

declare void @ext.effect() memory(none) nounwind willreturn nofree nosync

declare void @swift.call(ptr)
