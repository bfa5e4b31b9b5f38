; RUN: opt -passes='function(loop-fusion),default<Oz>,inliner-wrapper-no-mandatory-first,function(loop(loop-reduce))' -verify-memoryssa -verify-loop-info -verify-loop-lcssa -verify-assumption-cache -enable-loopinterchange -enable-dfa-jump-thread -S %s

target triple = "aarch64-unknown-linux-gnu"

define fp128 @f0(i64 %a0, fp128 %a1, ptr %a2, ptr %a3, i1 %a.3, ptr %a.5, ptr %a.17, i1 %a.20, i8 %a.22, double %a.30, ptr %a.35, ptr %a.49) "target-features"="+sve2" {
entry:
  %slot.8 = alloca [16 x i8]
  %a.1 = sub i64 %a0, -9223372036854775808
  %b.2 = sub nuw i64 %a0, 1
  %v.4 = select i1 %a.3, i64 %a.1, i64 %a0
  store i64 %v.4, ptr %a.5
  store atomic i64 -1, ptr %slot.8 monotonic, align 8, !annotation !{!"auto-init"}
  %v.9 = freeze i1 %a.3
  br i1 %v.9, label %a.6, label %join.7

a.6:
  call void @ext.touch(ptr %slot.8)
  br label %join.7

join.7:
  call void @llvm.memset.p0.i64(ptr %a3, i8 0, i64 2, i1 false)
  %p.10 = getelementptr i8, ptr %a3, i64 4
  call void @llvm.memset.p0.i64(ptr %p.10, i8 0, i64 2, i1 false)
  %a.13 = call i64 @llvm.ctlz.i64(i64 %a0, i1 true)
  %c.14 = icmp ne i64 %a0, 0
  %v.15 = select i1 %c.14, i64 64, i64 %a.13
  %a.11 = call i64 @llvm.ctlz.i64(i64 %v.15, i1 true)
  %c.12 = icmp ne i64 %v.15, 0
  %v.16 = select i1 %c.12, i64 -4096, i64 %a.11
  store i64 %v.16, ptr %a.17
  %v.21 = xor i1 %a.20, %a.20
  br i1 %v.21, label %stuck.18, label %join.19

stuck.18:
  call void @llvm.memset.inline.p0.i64(ptr %slot.8, i8 %a.22, i64 256, i1 false)
  br label %join.24

dead.23:
  store i64 zeroinitializer, ptr %a3
  %p.25 = getelementptr nuw i64, ptr %a3, i64 1
  store i64 zeroinitializer, ptr %p.25
  %q.26 = getelementptr inbounds nuw i64, ptr %a3, i64 2
  store i64 zeroinitializer, ptr %q.26
  %r.27 = getelementptr inbounds i64, ptr %r.27, i64 -1
  store i64 zeroinitializer, ptr %r.27
  br label %dead.23

join.24:
  br label %stuck.18

join.19:
  %v.31 = fcmp nnan ninf afn reassoc one double %a.30, %a.30
  br i1 %v.31, label %never.28, label %join.29

never.28:
  unreachable

join.29:
  %v.32 = and i64 %v.16, 4
  %v.33 = or disjoint i64 %a0, %v.32
  %v.34 = sub i64 0, %v.33
  store atomic i64 %v.34, ptr %a.35 unordered, align 8
  br label %join.37

dead.36:
  %v.40 = sub nsw i8 %a.22, 7
  %a.38 = call i8 @llvm.ctlz.i8(i8 %v.40, i1 false)
  %c.39 = icmp eq i8 %v.40, 0
  %v.41 = select i1 %c.39, i8 59, i8 %a.38
  call void @llvm.memset.inline.p0.i64(ptr %slot.8, i8 %v.41, i64 16, i1 false)
  %v.42 = icmp sgt i64 %v.16, %v.16
  %v.43 = select i1 %v.42, i1 %a.3, i1 false
  %v.44 = select i1 %v.43, i64 %v.4, i64 %a0
  %v.47 = icmp slt i64 %v.16, 0
  %v.48 = select i1 %v.31, i1 %v.47, i1 %v.21
  br i1 %v.48, label %never.45, label %join.46

never.45:
  store fp128 %a1, ptr null
  unreachable

join.46:
  store i64 %v.44, ptr %a.49
  br label %join.37

join.37:
  %v.50 = load fp128, ptr %a2
  ret fp128 %v.50
}

declare void @ext.touch(ptr)

declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)

declare i64 @llvm.ctlz.i64(i64, i1)

declare void @llvm.memset.inline.p0.i64(ptr, i8, i64, i1)

declare i8 @llvm.ctlz.i8(i8, i1)
