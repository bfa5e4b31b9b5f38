; RUN: opt -passes='function(loop-fusion),default<Oz>,inliner-wrapper-no-mandatory-first,function(loop(loop-reduce))' -verify-memoryssa -verify-loop-info -verify-loop-lcssa -verify-assumption-cache -enable-loopinterchange -enable-dfa-jump-thread -S %s

target triple = "aarch64-unknown-linux-gnu"

define i64 @f0(ptr %a0, i64 %a1, ptr %a2, i64 %a3, i1 %a.14, ptr %a.43, ptr %a.57) "target-features"="+sve2" {
entry:
  %v.3 = urem i64 %a1, %a3
  %a.1 = call i64 @llvm.smin.i64(i64 %a3, i64 %v.3)
  %b.2 = call i64 @llvm.umin.i64(i64 %v.3, i64 %a3)
  %v.4 = srem i64 %a.1, %b.2
  %v.5 = icmp slt i64 %v.4, 0
  br i1 true, label %a.6, label %b.7

a.6:
  store atomic i64 zeroinitializer, ptr %a2 release, align 8
  %p.9 = getelementptr inbounds nuw i64, ptr %a2, i64 1
  store atomic i64 zeroinitializer, ptr %p.9 release, align 8
  %q.10 = getelementptr inbounds nuw i64, ptr %a2, i64 2
  store i64 zeroinitializer, ptr %q.10
  %r.11 = getelementptr inbounds nuw i64, ptr %a2, i64 4
  store i64 zeroinitializer, ptr %r.11
  br label %join.8

b.7:
  %v.15 = select i1 %a.14, i1 true, i1 %a.14
  %v.16 = select i1 %v.15, i1 %v.5, i1 false
  br i1 %v.16, label %stuck.12, label %join.13

stuck.12:
  br label %stuck.12

join.13:
  %r.17 = srem i64 %v.4, 4294967296
  %c.18 = icmp slt i64 %r.17, 0
  %a.19 = add nuw i64 %r.17, 4294967296
  %v.20 = select i1 %c.18, i64 %a.19, i64 %r.17
  %v.21 = getelementptr i64, ptr %a2, i64 1
  store i64 %v.20, ptr %v.21
  br label %join.8

join.8:
  %v.24 = icmp slt i64 %v.4, 0
  br i1 %v.24, label %never.22, label %join.23

never.22:
  %a.27 = select i1 %v.5, i64 %a3, i64 %a1
  %b.28 = and i1 %a.14, %v.5
  %v.29 = select i1 %b.28, i64 %a3, i64 %a.27
  %v.30 = icmp sgt i64 %v.29, -1
  br i1 %v.30, label %never.25, label %join.26

never.25:
  call void @llvm.memcpy.element.unordered.atomic.p0.p0.i64(ptr align 4 %a2, ptr align 4 %a0, i64 32, i32 4)
  unreachable

join.26:
  %o.31 = add nuw nsw i64 4294967295, %a1
  %i.32 = icmp ult i64 %o.31, 1
  %l.33 = icmp slt i64 %a1, -9223372036854775808
  %r.37 = srem i64 %v.4, 8796093022208
  %c.38 = icmp slt i64 %r.37, 0
  %a.39 = add i64 %r.37, 8796093022208
  %v.40 = select i1 %c.38, i64 %a.39, i64 %r.37
  %c.35 = icmp ne i64 %v.40, 0
  %a.36 = srem i64 %v.40, %v.4
  %v.41 = select i1 %c.35, i64 %a.36, i64 %a.36
  %e.34 = select i1 %l.33, i64 %o.31, i64 %v.41
  %v.42 = select i1 %i.32, i64 %a1, i64 %e.34
  store atomic i64 %v.42, ptr %a.43 release, align 8
  call void undef()
  unreachable

join.23:
  br label %loop.44

loop.44:
  %iv.49 = phi i64 [ 0, %join.23 ], [ %next.50, %latch.46 ]
  br label %join.54

dead.52:
  %v.55 = icmp ult i64 %iv.49, %a3
  br i1 %v.55, label %other.53, label %join.54

other.53:
  br label %dead.52

join.54:
  br label %latch.46

dead.45:
  %v.56 = add nuw i64 562949953421311, %v.4
  store i64 %v.56, ptr %a.57
  br label %done.47

latch.46:
  %next.50 = add nsw i64 %iv.49, 1
  %more.51 = icmp ne i64 %next.50, %v.4
  br i1 %more.51, label %loop.44, label %done.47

done.47:
  br label %exit.48

exit.48:
  ret i64 %iv.49
}

declare i64 @llvm.smin.i64(i64, i64)

declare i64 @llvm.umin.i64(i64, i64)

declare void @llvm.memcpy.element.unordered.atomic.p0.p0.i64(ptr, ptr, i64, i32)
