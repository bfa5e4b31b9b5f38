; RUN: opt -passes='cgscc(function(instcombine<no-verify-fixpoint>,gvn)),default<Os>' -enable-split-backedge-in-load-pre -enable-knowledge-retention -enable-double-float-shrink -enable-gvn-hoist -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = internal constant i32 3

define i64 @f0(i64 %a0, i32 %a.23, ptr %a.28, ptr %a.34, <4 x i32> %a.59) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %slot.7 = alloca [16 x i8]
  call void @llvm.memcpy.p0.p0.i64(ptr %slot.7, ptr @g0, i64 16, i1 false)
  %part.8 = getelementptr nuw i32, ptr %slot.7, i64 2
  %v.9 = load i32, ptr %part.8, align 64, !range !{i32 1, i32 100}
  switch i32 %v.9, label %again.4 [
    i32 1, label %a.1
    i32 2, label %a.1
    i32 3, label %b.2
    i32 4, label %c.3
  ]

a.1:
  %d.18 = add i32 %a.23, -1
  %z.19 = call i32 @llvm.ctlz.i32(i32 %d.18, i1 false)
  %s.20 = sub nuw i32 32, %z.19
  %p.21 = shl nsw i32 1, %s.20
  %c.22 = icmp ugt i32 %a.23, 1
  %v.24 = select i1 %c.22, i32 %p.21, i32 1
  %a.15 = sub nsw i32 0, %v.24
  %b.16 = sub nsw i32 0, %v.24
  %c.17 = call i32 @llvm.smax.i32(i32 %a.15, i32 2147483647)
  %v.25 = xor i32 %c.17, -1
  switch i32 %v.25, label %other.13 [
    i32 1, label %a.10
    i32 2, label %a.10
    i32 3, label %b.11
    i32 4, label %c.12
  ]

a.10:
  br label %join.14

b.11:
  br label %join.14

c.12:
  br label %join.14

other.13:
  br label %join.14

join.14:
  %v.26 = phi i32 [ -2147483647, %a.10 ], [ -2, %b.11 ], [ -2147483647, %c.12 ], [ -1, %other.13 ]
  %v.27 = urem i32 %v.26, %v.26
  store i32 %v.27, ptr %a.28, !noalias !{!{!"scope a", !{!"domain"}}}
  %v.32 = shl nsw i32 %a.23, 16
  %c.29 = icmp slt i32 %v.32, 0
  %a.30 = ashr i32 %v.32, 6
  %b.31 = xor i32 %v.32, 6
  %v.33 = select i1 %c.29, i32 %a.30, i32 %b.31
  %v.35 = getelementptr i32, ptr %a.34, i64 2
  store i32 %v.33, ptr %v.35, !nontemporal !{i32 1}
  br label %join.6

b.2:
  br label %again.4

c.3:
  br label %join.6

again.4:
  switch i32 %v.9, label %join.6 [
    i32 1, label %d.5
    i32 5, label %d.5
  ]

d.5:
  %p.38 = icmp eq i32 %v.9, 2
  %q.39 = icmp ult i32 %v.9, 5
  %r.40 = icmp eq i32 %v.9, 255
  %s.41 = or i1 %p.38, %q.39
  %t.42 = or i1 %s.41, %r.40
  switch i32 %v.9, label %other.47 [
    i32 -8, label %c.46
    i32 8, label %b.45
    i32 16, label %a.44
  ]

a.44:
  br label %join.48

b.45:
  br label %join.48

c.46:
  br label %join.48

other.47:
  unreachable

join.48:
  %v.49 = phi i1 [ true, %a.44 ], [ false, %b.45 ], [ false, %c.46 ]
  %u.43 = or i1 %t.42, %v.49
  br i1 %u.43, label %then.36, label %join.37

then.36:
  br label %join.37

join.37:
  br label %join.6

join.6:
  switch i64 %a0, label %other.56 [
    i64 1, label %a.53
    i64 2, label %a.53
    i64 3, label %b.54
    i64 4, label %c.55
  ]

a.53:
  br label %join.57

b.54:
  br label %join.57

c.55:
  br label %join.57

other.56:
  unreachable

join.57:
  %merged.58 = phi <4 x i32> [ %a.59, %a.53 ], [ %a.59, %b.54 ], [ %a.59, %c.55 ]
  %v.60 = phi i64 [ 2, %a.53 ], [ -1, %b.54 ], [ %a0, %c.55 ]
  %c.50 = icmp eq i64 %v.60, 31
  %a.51 = sub i64 %v.60, 31
  %b.52 = sub i64 31, %v.60
  %v.61 = select i1 %c.50, i64 -1, i64 -1
  ret i64 %v.61
}

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

declare i32 @llvm.ctlz.i32(i32, i1)

declare i32 @llvm.smax.i32(i32, i32)
