; RUN: opt -passes='function(instcombine<max-iterations=4;no-verify-fixpoint>,loop(loop-reduce)),pre-isel-intrinsic-lowering,function(aggressive-instcombine)' -lsr-term-fold -enable-double-float-shrink -S %s

target triple = "riscv32-unknown-linux-gnu"

define i32 @f0(i32 %a0, i32 %a1, double %a.13, i32 %a.31, ptr %a.35, ...) nofree "target-features"="+m,+zve32x" {
entry:
  %v.7 = freeze i32 %a0
  %r.5 = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %a1, i32 %v.7)
  %o.6 = extractvalue { i32, i1 } %r.5, 1
  br i1 %o.6, label %trap.3, label %fine.4

trap.3:
  call void @llvm.trap()
  unreachable

fine.4:
  %v.8 = extractvalue { i32, i1 } %r.5, 0
  %v.9 = sub i32 0, %v.8
  %r.10 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %a1, i32 -6)
  %v.11 = extractvalue { i32, i1 } %r.10, 0
  %o.12 = extractvalue { i32, i1 } %r.10, 1
  %v.14 = call i32 @llvm.fptosi.sat.i32.f64(double %a.13)
  %v.15 = select i1 %o.12, i32 %v.14, i32 %v.11
  %m.1 = mul i32 %v.15, %v.9
  %d.2 = udiv exact i32 %m.1, %v.9
  %v.16 = icmp eq i32 %d.2, %v.15
  call void @use.i1(i1 %v.16)
  %a.17 = zext i32 %a1 to i64
  %a.21 = call i32 @llvm.ssub.sat.i32(i32 %a1, i32 %a0)
  %v.22 = sub nuw nsw i32 %a.21, %a1
  %b.18 = zext nneg i32 %v.22 to i64
  %m.19 = add nuw i64 %b.18, %a.17
  %top.20 = zext i32 -1 to i64
  %v.23 = icmp ugt i64 %m.19, %top.20
  call void @use.i1(i1 %v.23)
  %r.28 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %a.31, i32 %a.31)
  %v.29 = extractvalue { i32, i1 } %r.28, 0
  %o.30 = extractvalue { i32, i1 } %r.28, 1
  %v.32 = select i1 %o.30, i32 2147483647, i32 %v.29
  %a.27 = call i32 @llvm.ssub.sat.i32(i32 %v.32, i32 %a.31)
  %v.33 = call i32 @llvm.ssub.sat.i32(i32 %a.27, i32 -8)
  %a.24 = add nuw i32 %a1, %v.33
  %p.25 = icmp ugt i32 %a.24, %a1
  %q.26 = icmp ne i32 %a.24, 0
  %v.34 = select i1 %p.25, i1 %q.26, i1 false
  store i1 %v.34, ptr %a.35
  %a.39 = sext i32 %a.31 to i64
  %b.40 = sext i32 %a0 to i64
  %m.41 = add i64 %b.40, %a.39
  %h.42 = lshr i64 %m.41, 1
  %v.43 = trunc i64 %h.42 to i32
  %v.44 = call i32 @llvm.sdiv.fix.i32(i32 %a1, i32 %v.43, i32 0)
  %a.45 = zext i32 %a1 to i64
  %b.46 = zext nneg i32 %a1 to i64
  %m.47 = mul nuw i64 %a.45, %b.46
  %h.48 = lshr i64 %m.47, 1
  %v.49 = trunc i64 %h.48 to i32
  %a.36 = add nuw i32 %v.44, %v.49
  %n.37 = xor i32 %v.44, -1
  %c.38 = icmp ugt i32 %v.49, %n.37
  %v.50 = select i1 %c.38, i32 -1, i32 %a.36
  %v.51 = call i32 @llvm.smin.i32(i32 %v.50, i32 %a1)
  %v.52 = sext i1 %v.34 to i32
  tail call void @use.i32(i32 %v.51)
  ret i32 %v.52
}

declare { i32, i1 } @llvm.ssub.with.overflow.i32(i32, i32)

declare void @llvm.trap()

declare { i32, i1 } @llvm.smul.with.overflow.i32(i32, i32)

declare i32 @llvm.fptosi.sat.i32.f64(double)

declare void @use.i1(i1)

declare i32 @llvm.ssub.sat.i32(i32, i32)

declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32)

declare i32 @llvm.sdiv.fix.i32(i32, i32, i32)

declare i32 @llvm.smin.i32(i32, i32)

declare void @use.i32(i32)
