; RUN: opt -passes='function(loop-fusion),default<Oz>,inliner-wrapper-no-mandatory-first,function(loop(loop-reduce))' -verify-memoryssa -verify-loop-info -verify-loop-lcssa -verify-assumption-cache -enable-loopinterchange -enable-dfa-jump-thread -S %s

target triple = "aarch64-unknown-linux-gnu"

@g0 = internal global fp128 0xL00000000000000003FFF000000000000

define i64 @f0(ptr %a0, ptr %a1, ptr %a2, ptr %a3, fp128 %a.1, ptr %a.3, i16 %a.15, i16 %a.16, i1 %a.17, ptr %a.40, i8 %a.41, <2 x fp128> %a.45) "target-features"="+sve2" {
entry:
  %v.2 = fcmp uge fp128 %a.1, 0xL0000000000000000407EFFFFFE000000
  store i1 %v.2, ptr %a.3
  %guard.7 = icmp ne i64 0, 100
  br i1 %guard.7, label %loop.4, label %exit.6

loop.4:
  %iv.8 = phi i64 [ 0, %entry ], [ %next.9, %loop.4 ]
  %a.13 = zext nneg i16 %a.15 to i64
  %b.14 = zext nneg i16 %a.16 to i64
  %v.18 = select i1 %a.17, i64 %a.13, i64 2
  %a.11 = call i64 @llvm.cttz.i64(i64 %v.18, i1 true)
  %c.12 = icmp eq i64 %v.18, 0
  %v.19 = select i1 %c.12, i64 1023, i64 %a.11
  %v.20 = icmp sgt i64 %v.19, -1
  %s.21 = shl nsw i64 %iv.8, 1
  %v.22 = add i64 %s.21, 1
  %v.23 = getelementptr inbounds nuw i1, ptr %a2, i64 %v.22
  store i1 %v.20, ptr %v.23
  %c.30 = icmp ne i64 %iv.8, 5
  %a.31 = or i64 %s.21, %iv.8
  %v.32 = select i1 %c.30, i64 %a.31, i64 %s.21
  %l.27 = icmp slt i64 %v.32, 9223372036854775807
  %a.28 = select i1 %l.27, i64 %v.32, i64 9223372036854775807
  %h.29 = icmp ule i64 %v.32, -8388608
  %v.33 = select i1 %h.29, i64 %a.28, i64 -8388608
  %m.24 = and i64 %v.33, 137438953472
  %c.25 = icmp eq i64 %m.24, 0
  %a.26 = or disjoint i64 %v.33, 8
  %v.34 = select i1 %c.25, i64 %v.33, i64 17592186044416
  %a.35 = call i64 @llvm.smax.i64(i64 %v.34, i64 %s.21)
  %b.36 = call i64 @llvm.smin.i64(i64 %v.34, i64 %v.34)
  %v.37 = call i64 @llvm.smax.i64(i64 %a.35, i64 %b.36)
  %v.38 = freeze i64 %v.37
  %v.39 = icmp eq i64 %v.38, 0
  store i1 %v.39, ptr %a3
  %next.9 = add nuw i64 %iv.8, 1
  %more.10 = icmp ult i64 %next.9, 100
  br i1 %more.10, label %loop.4, label %done.5

done.5:
  br label %exit.6

exit.6:
  call void @llvm.memset.p0.i64(ptr %a.40, i8 %a.41, i64 256, i1 false)
  call void @llvm.memmove.p0.p0.i64(ptr %a1, ptr %a.40, i64 256, i1 false)
  br i1 false, label %a.42, label %b.43

a.42:
  %v.46 = insertelement <2 x fp128> %a.45, fp128 %a.1, i32 0
  %v.47 = getelementptr nuw <2 x fp128>, ptr @g0, i64 3
  store <2 x fp128> %v.46, ptr %v.47
  br label %join.44

b.43:
  br label %loop.48

loop.48:
  %iv.52 = phi i64 [ 0, %b.43 ], [ %next.53, %loop.48 ]
  %a.55 = call i64 @llvm.cttz.i64(i64 %iv.52, i1 false)
  %c.56 = icmp eq i64 %iv.52, 0
  %v.57 = select i1 %c.56, i64 64, i64 %a.55
  call void @llvm.memset.p0.i64(ptr %a0, i8 0, i64 5, i1 false)
  %p.58 = getelementptr inbounds i8, ptr %a0, i64 5
  call void @llvm.memset.p0.i64(ptr %p.58, i8 -1, i64 1, i1 false)
  %next.53 = add nuw i64 %iv.52, 1
  %more.54 = icmp sgt i64 %next.53, -1
  br i1 %more.54, label %loop.48, label %done.49

done.49:
  br label %exit.51

dead.50:
  br label %exit.51

exit.51:
  store i64 %v.57, ptr %p.58
  br label %join.44

join.44:
  %a.61 = select i1 %v.2, i64 -65536, i64 -5
  %b.62 = select i1 %v.2, i64 %a.61, i64 -5
  %v.63 = add nuw nsw i64 %a.61, %a.61
  %a.59 = call i64 @llvm.cttz.i64(i64 %v.63, i1 false)
  %c.60 = icmp eq i64 %v.63, 0
  %v.64 = select i1 %c.60, i64 64, i64 %a.59
  ret i64 %v.64
}

declare i64 @llvm.cttz.i64(i64, i1)

declare i64 @llvm.smax.i64(i64, i64)

declare i64 @llvm.smin.i64(i64, i64)

declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)

declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
