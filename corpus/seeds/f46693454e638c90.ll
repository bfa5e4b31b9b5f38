; RUN: opt -passes='function(loop(loop-interchange)),function(reassociate,instsimplify,gvn-hoist,loop-mssa(loop-simplifycfg),expand-large-fp-convert),function(instcombine<max-iterations=1;no-verify-fixpoint>,bdce,aggressive-instcombine,sccp,instsimplify,indirectbr-expand),function(bdce,instcombine<use-loop-info;use-loop-info;no-verify-fixpoint>)' -verify-memoryssa -verify-dom-info -verify-loop-info -verify-loop-lcssa -cache-line-size=64 -S %s

target triple = "aarch64-unknown-linux-gnu"

define i8 @f0(ptr %a0, i8 %a.3, ptr %a.6, i32 %a.13, i64 %a.21, ptr %a.48, ptr %a.58, ptr %a.86, half %a.87, ptr %a.89) "target-features"="+sve2" {
entry:
  %v.72 = alloca [2 x i8]
  %v.73 = alloca i64
  %a.1 = lshr i8 %a.3, 3
  %b.2 = mul nuw i8 %a.1, %a.1
  %v.4 = shl i8 %b.2, 7
  %v.5 = icmp ne i8 63, 64
  store i1 %v.5, ptr %a.6
  %w.7 = zext i8 -64 to i32
  %l.8 = and i32 %a.13, 31
  %r.9 = sub nsw i32 8, %l.8
  %a.10 = shl i32 %w.7, %l.8
  %b.11 = lshr i32 %w.7, %r.9
  %o.12 = or i32 %a.10, %b.11
  %v.14 = trunc i32 %o.12 to i8
  %v.16 = select i1 %v.5, i1 true, i1 true
  %a.15 = zext i1 %v.16 to i8
  %v.17 = ashr i8 %a.15, 1
  %v.22 = select i1 %v.5, i64 4095, i64 %a.21
  %a.18 = and i64 %v.22, %v.22
  %n.19 = xor i64 %v.22, -1
  %a.23 = or i64 1, 2
  %b.24 = and i64 1, 6
  %v.25 = and i64 %a.23, %b.24
  %b.20 = and i64 %v.25, %n.19
  %v.26 = or i64 %a.18, %b.20
  %a.27 = ashr i8 %a.3, 7
  %b.28 = add i8 %a.27, 16
  %v.29 = ashr i8 %b.28, 0
  %r.34 = sub nuw i8 8, %v.29
  %a.35 = shl i8 1, %v.29
  %b.36 = lshr i8 3, %r.34
  %o.37 = or i8 %b.36, %a.35
  %z.38 = icmp eq i8 %v.29, 0
  %v.39 = select i1 %z.38, i8 1, i8 %o.37
  %a.30 = lshr i8 %v.39, 1
  %b.31 = lshr i8 %v.39, 1
  %c.32 = or i8 %a.30, %b.31
  %d.33 = or i8 %c.32, %v.39
  %v.40 = and i8 %d.33, 1
  %v.41 = getelementptr i8, ptr %a0, i64 1
  store i8 %v.40, ptr %v.41
  %d.44 = xor i8 %v.29, %v.17
  %a.45 = and i8 %d.44, %v.14
  %v.46 = xor i8 %a.45, %v.17
  %a.42 = call i8 @llvm.ctpop.i8(i8 %v.46)
  %b.43 = call i8 @llvm.ctpop.i8(i8 84)
  %v.47 = and i8 %a.42, 1
  store i8 %v.47, ptr %a.48
  %a.49 = and i8 8, 1
  %b.50 = and i8 64, 4
  %v.51 = and i8 %a.49, %b.50
  %v.52 = xor i8 %v.51, 2
  %a.54 = call i8 @llvm.ctlz.i8(i8 7, i1 false)
  %v.55 = or i8 %a.54, 7
  %a.53 = shl i8 %v.55, 4
  %v.56 = xor i8 -1, 15
  %v.57 = lshr i8 %a.53, %v.56
  store i8 %v.57, ptr %a.58
  %a.59 = and i8 %v.52, %v.47
  %b.60 = xor i8 %v.47, %v.47
  %v.61 = and i8 %a.59, %b.60
  %a.64 = or i8 %v.61, -64
  %b.65 = and i8 %v.17, 1
  %v.66 = and i8 %b.65, %a.64
  %a.62 = or i8 %v.66, -115
  %l.67 = zext i1 %v.5 to i8
  %h.68 = zext i1 %v.5 to i8
  %u.69 = shl i8 %h.68, 1
  %v.70 = or i8 %l.67, %u.69
  %b.63 = or i8 114, %v.70
  %v.71 = or i8 %a.62, %b.63
  store i8 %v.71, ptr %v.72
  tail call void @ext.touch(ptr %v.73)
  %a.79 = lshr i64 %v.26, 0
  %b.80 = lshr i64 35184372088832, 0
  %v.81 = sub i64 %a.79, %b.80
  %l.74 = and i64 %v.81, 63
  %n.75 = sub i64 0, %v.81
  %r.76 = and i64 %n.75, 63
  %a.82 = or i64 1073741824, 4
  %b.83 = xor i64 1073741824, 1
  %v.84 = or i64 %a.82, %b.83
  %a.77 = shl i64 %v.84, %l.74
  %b.78 = lshr i64 %v.84, %r.76
  %v.85 = or disjoint i64 %a.77, %b.78
  store i64 %v.85, ptr %a.86
  %v.88 = fpext half %a.87 to double
  store double %v.88, ptr %a.89
  %v.90 = lshr i8 -128, 3
  %v.91 = xor i8 7, %v.90
  %w.94 = zext i8 %v.90 to i128
  %l.95 = and i128 127, %w.94
  %r.96 = sub i128 8, %l.95
  %a.97 = shl i128 %w.94, %l.95
  %b.98 = lshr i128 %w.94, %r.96
  %o.99 = or i128 %a.97, %b.98
  %v.100 = trunc i128 %o.99 to i8
  %s.92 = ashr i8 %v.100, 7
  %a.93 = or disjoint i8 %s.92, %v.100
  %v.101 = add i8 %a.93, %s.92
  %v.102 = getelementptr i8, ptr %v.73, i64 1
  store i8 %v.101, ptr %v.102
  %a.103 = call i8 @llvm.ctpop.i8(i8 %v.91)
  %b.104 = call i8 @llvm.ctpop.i8(i8 126)
  %v.105 = add i8 %b.104, %a.103
  store i8 %v.4, ptr %v.72
  ret i8 %v.105
}

declare i8 @llvm.ctpop.i8(i8)

declare i8 @llvm.ctlz.i8(i8, i1)

declare void @ext.touch(ptr)
