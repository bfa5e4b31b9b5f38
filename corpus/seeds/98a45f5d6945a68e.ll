; RUN: opt -passes='strip-dead-debug-info,function(instcombine<max-iterations=4;no-verify-fixpoint>),function(bounds-checking),cgscc(attributor-cgscc),function(sccp),module-inline,module-inline,pgo-icall-prom,function(sccp),function(loop(loop-deletion),alignment-from-assumptions,loop-distribute)' -attributor-enable-call-site-specific-deduction -S %s

target triple = "riscv64-unknown-linux-gnu"

@llvm.used = appending global [1 x ptr] [ptr @f0], section "llvm.metadata"
@g1 = global i16 1

define internal i32 @f0(i32 %a0, i32 %a1, i32 %a2, i32 noundef %a3) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %c.1 = icmp slt i32 %a3, 0
  %a.2 = and i32 65535, %a3
  %b.3 = or i32 %a3, 65535
  %v.4 = select i1 %c.1, i32 %b.3, i32 %a.2
  ret i32 %v.4
}

define i16 @f1(ptr %a0, i32 noundef %a1, ptr nonnull %a.4, ptr %a.8, i16 %a.10, i8 %a.12, i32 %a.44) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %p.3 = getelementptr i1, ptr %a.4, i64 2
  %v.5 = load i1, ptr %p.3
  br i1 %v.5, label %then.1, label %join.2

then.1:
  %v.43 = icmp slt i32 %a1, 0
  %v.45 = and i32 65535, %a.44
  %v.46 = getelementptr i32, ptr %a.4, i64 8
  store i32 %v.45, ptr %v.46
  %a.6 = call i32 @llvm.umax.i32(i32 %a1, i32 %a1)
  %c.19 = icmp eq i32 %a1, 7
  %a.20 = xor i32 -1, 7
  %b.21 = sub i32 7, -1
  %v.22 = select i1 %c.19, i32 -1, i32 %a.20
  %c.16 = icmp slt i32 %v.22, 1
  %a.17 = sdiv i32 %v.22, 0
  %b.18 = srem i32 %v.22, 0
  %v.23 = select i1 %c.16, i32 %a.17, i32 %b.18
  %a.13 = add nsw i32 %v.23, 75
  %b.14 = add nsw i32 %a1, 105
  %c.15 = call i32 @llvm.smax.i32(i32 %a.13, i32 %b.14)
  %a.38 = call i32 @llvm.smin.i32(i32 %a1, i32 0)
  %v.39 = call i32 @llvm.umin.i32(i32 %a.38, i32 0)
  %a.36 = add nuw nsw i32 %v.39, %a.20
  %b.37 = add nuw i32 %v.39, 52
  %v.40 = icmp uge i32 %a.13, 1
  %v.41 = select i1 %v.40, i32 %a.36, i32 %b.37
  %a.35 = call i32 @llvm.smax.i32(i32 %v.41, i32 %b.14)
  %v.42 = call i32 @llvm.umax.i32(i32 %a.35, i32 %b.14)
  %v.24 = xor i32 %c.15, %v.42
  store i32 %v.24, ptr %p.3
  %v.7 = call i32 @llvm.smin.i32(i32 %a.6, i32 %a1)
  store i32 %v.7, ptr %a.8
  %v.25 = load i1, ptr @g1
  br label %join.2

join.2:
  %v.9 = call i32 @f0(i32 %a1, i32 3, i32 -1, i32 %a1)
  %o.26 = add nuw i8 1, 32
  %i.27 = icmp ult i8 %o.26, 64
  %l.28 = icmp slt i8 1, 48
  %p.30 = getelementptr inbounds nuw i8, ptr %a0, i64 3
  %v.34 = load ptr, ptr %p.3
  %v.31 = load i8, ptr %v.34
  %e.29 = select i1 %l.28, i8 %v.31, i8 -1
  %v.32 = select i1 %i.27, i8 1, i8 %e.29
  %v.33 = tail call i8 %a.8(i8 %v.32)
  %v.49 = freeze i1 %v.5
  %p.53 = getelementptr inbounds i64, ptr %a.8, i64 0
  %v.54 = load i64, ptr %p.53
  %l.50 = icmp ule i64 %v.54, 16
  %a.51 = select i1 %l.50, i64 %v.54, i64 16
  %h.52 = icmp slt i64 %v.54, 9223372036854775807
  %v.55 = select i1 %h.52, i64 %a.51, i64 9223372036854775807
  br i1 %v.49, label %deeper.47, label %join.48

deeper.47:
  br label %join.48

join.48:
  %v.56 = phi i64 [ -9223372036854775808, %deeper.47 ], [ %v.55, %join.2 ]
  call void @use.i64(i64 noundef %v.56) memory(write)
  store i8 %v.33, ptr %p.3
  %v.11 = freeze i16 %a.10
  store i32 %v.9, ptr %a0
  ret i16 %v.11
}

declare i32 @llvm.umax.i32(i32, i32)

declare i32 @llvm.smin.i32(i32, i32)

declare i32 @llvm.smax.i32(i32, i32)

declare i32 @llvm.umin.i32(i32, i32)

declare void @use.i64(i64)
