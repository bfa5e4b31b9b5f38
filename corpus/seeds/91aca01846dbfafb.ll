; RUN: opt -passes='cgscc(function(instsimplify,break-crit-edges,instcombine<max-iterations=4;no-verify-fixpoint>,float2int,instsimplify,aggressive-instcombine)),cgscc(function(instcombine<max-iterations=4;no-verify-fixpoint>)),cgscc(function(float2int))' -enable-double-float-shrink -S %s

target triple = "riscv64-unknown-linux-gnu"

@g0 = internal global i32 4

define internal i32 @f0(double %a0, i32 %a1, ptr %a2) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %v.1 = getelementptr i32, ptr %a2, i64 1
  %v.2 = load i32, ptr %v.1
  ret i32 %v.2
}

define i32 @f1(i32 %a0, ptr %a1, i32 %a2, ptr %a3) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %v.1 = load i32, ptr %a3
  ret i32 %v.1
}

define weak i32 @f2(i32 %a0, ptr %a1, double %a.3, ptr %a.4, i8 %a.11, i1 %a.19, i1 %a.25, ptr %a.36, ptr %a.65) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %list.1 = alloca [24 x i8]
  %other.2 = alloca [24 x i8]
  call void @llvm.va_copy.p0(ptr %list.1, ptr %other.2)
  call void @llvm.va_end.p0(ptr %list.1)
  %v.5 = call i32 @f0(double %a.3, i32 %a0, ptr %a.4)
  %l.6 = and i8 %a.11, 7
  %n.7 = sub nsw i8 0, %a.11
  %r.8 = and i8 %n.7, 7
  %l.13 = and i8 %r.8, 7
  %n.14 = sub i8 0, %r.8
  %r.15 = and i8 %n.14, 7
  %a.18 = zext i1 %a.19 to i8
  %v.20 = lshr i8 %a.18, 5
  %a.16 = shl i8 %v.20, %l.13
  %b.17 = lshr i8 %v.20, %r.15
  %v.21 = or i8 %b.17, %a.16
  %a.24 = zext i1 %a.25 to i8
  %v.26 = shl i8 %a.24, 1
  %r.27 = sub i8 8, %v.21
  %a.28 = shl i8 %r.27, %v.21
  %b.29 = lshr i8 %a.28, %r.27
  %o.30 = or i8 %a.28, %b.29
  %z.31 = icmp eq i8 %v.21, 0
  %v.32 = select i1 %z.31, i8 %r.27, i8 %o.30
  %a.22 = xor i8 %v.26, %v.32
  %b.23 = or i8 %v.26, %v.26
  %v.33 = and i8 %a.22, %b.23
  %a.12 = shl nsw i8 %v.21, %v.33
  %v.34 = lshr i8 %a.12, %v.21
  %a.9 = shl i8 %v.34, %l.6
  %b.10 = lshr i8 %v.34, %r.8
  %v.35 = or i8 %a.9, %b.10
  store i8 %v.35, ptr %a.36, align 1
  %v.44 = add i32 %v.5, %a0
  %l.39 = and i32 31, %v.44
  %n.40 = sub i32 0, %v.44
  %r.41 = and i32 %n.40, 31
  %d.45 = xor i32 %l.39, %n.40
  %a.46 = and i32 %d.45, xor (i32 ptrtoint (ptr @g0 to i32), i32 1)
  %v.47 = xor i32 %a.46, %n.40
  %a.42 = shl i32 %v.47, %l.39
  %b.43 = lshr i32 %v.47, %r.41
  %v.48 = or i32 %a.42, %b.43
  %s.37 = ashr i32 %v.48, 31
  %a.38 = add i32 %v.48, %s.37
  %v.49 = xor i32 %a.38, %s.37
  %r.53 = sub nuw i32 32, %a0
  %a.54 = shl i32 %v.49, %a0
  %a.58 = select i1 %a.25, i32 3, i32 %r.53
  %v.59 = call i32 @llvm.bitreverse.i32(i32 %a.58)
  %b.55 = lshr exact i32 %v.59, %r.53
  %o.56 = or i32 %a.54, %b.55
  %z.57 = icmp eq i32 %a0, 0
  %v.60 = select i1 %z.57, i32 %v.49, i32 %o.56
  %v.61 = and i32 %v.60, %v.5
  %a.50 = ashr i32 xor (i32 ptrtoint (ptr @g0 to i32), i32 1), %v.61
  %m.51 = lshr i32 %a.50, %v.61
  %a.62 = call i32 @llvm.cttz.i32(i32 %v.61, i1 true)
  %v.63 = shl i32 1, %a.62
  %b.52 = and i32 %m.51, %v.63
  %v.64 = lshr i32 %b.52, %v.61
  store i32 %v.64, ptr %a.65
  %v.66 = call i32 @f1(i32 5, ptr %a.4, i32 %v.5, ptr %a.4)
  %r.67 = sub i32 32, %v.49
  %a.68 = shl i32 %v.66, %v.49
  %b.69 = lshr i32 %a.68, %r.67
  %o.70 = or i32 %b.69, %a.68
  %z.71 = icmp eq i32 %v.49, 0
  %v.72 = select i1 %z.71, i32 %v.66, i32 %o.70
  ret i32 %v.72
}

declare void @llvm.va_copy.p0(ptr, ptr)

declare void @llvm.va_end.p0(ptr)

declare i32 @llvm.bitreverse.i32(i32)

declare i32 @llvm.cttz.i32(i32, i1)
