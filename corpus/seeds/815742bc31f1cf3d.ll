; RUN: opt -passes='function(loop(loop-interchange)),function(reassociate,instsimplify,gvn-hoist,loop-mssa(loop-simplifycfg),expand-large-fp-convert),function(instcombine<max-iterations=1;no-verify-fixpoint>,bdce,aggressive-instcombine,sccp,instsimplify,indirectbr-expand),function(bdce,instcombine<use-loop-info;use-loop-info;no-verify-fixpoint>)' -verify-memoryssa -verify-dom-info -verify-loop-info -verify-loop-lcssa -cache-line-size=64 -S %s

target triple = "aarch64-unknown-linux-gnu"

define i8 @f0(i8 %a0, i8 %a1, i8 %a2, i1 %a.1, ptr %a.4, i64 %a.25, ptr %a.37, ptr %a.63, ptr %a.75, ptr %a.83, ptr %a.90, ptr %a.101) "target-features"="+sve2" {
entry:
  %v.2 = select i1 %a.1, double 1.0, double 1.0
  %v.3 = fmul double 0x4340000000000000, %v.2
  store double %v.3, ptr %a.4
  %a.7 = call i8 @llvm.fshr.i8(i8 0, i8 0, i8 -128)
  %v.8 = or i8 0, %a.7
  %a.5 = or i8 %v.8, 2
  %b.6 = xor i8 1, 7
  %v.9 = or i8 %b.6, %a.5
  %a.13 = lshr i8 %a2, 7
  %b.14 = lshr i8 %a2, 7
  %c.15 = xor i8 %a.13, %b.14
  %d.16 = xor i8 %c.15, %a2
  %v.17 = and i8 %d.16, 1
  %a.10 = and i8 1, %v.17
  %n.11 = xor i8 %v.17, -1
  %b.12 = and i8 3, %n.11
  %v.18 = add i8 %a.10, %b.12
  %d.23 = xor i64 134217728, %a.25
  %a.24 = and i64 %d.23, 10
  %v.26 = xor i64 134217728, %a.24
  %n.19 = xor i64 %v.26, -1
  %m.20 = xor i64 %v.26, -1
  %a.21 = and i64 %n.19, %v.26
  %b.22 = and i64 %v.26, %m.20
  %v.27 = or i64 %b.22, %a.21
  %r.28 = sub i8 8, 0
  %a.29 = shl i8 %v.18, 0
  %b.30 = lshr i8 %v.9, %r.28
  %o.31 = or i8 %b.30, %a.29
  %z.32 = icmp eq i8 0, 0
  %v.33 = select i1 %z.32, i8 %v.18, i8 %o.31
  %t.34 = sub i8 8, -128
  %a.35 = shl nsw i8 3, %t.34
  %v.36 = lshr i8 %a.35, 0
  store i8 %v.36, ptr %a.37
  %a.38 = call i8 @llvm.ctpop.i8(i8 -1)
  %d.40 = xor i8 %v.33, %a1
  %a.41 = and i8 %d.40, 1
  %v.42 = xor i8 %a.41, %v.33
  %b.39 = call i8 @llvm.ctpop.i8(i8 %v.42)
  %v.43 = sub i8 8, %a.38
  %a.46 = lshr i64 -1, 8
  %t.47 = trunc i64 %a.46 to i8
  %v.48 = lshr i8 %t.47, 6
  %d.44 = xor i8 %v.43, %v.48
  %a.45 = and i8 %b.39, %d.44
  %v.49 = xor i8 %v.48, %a.45
  %a.50 = lshr exact i8 %v.49, 1
  %b.51 = and i8 %a.50, 85
  %c.52 = sub i8 %v.49, %b.51
  %d.53 = and i8 %c.52, 51
  %e.54 = lshr i8 %c.52, 2
  %f.55 = and i8 %e.54, 51
  %g.56 = add i8 %d.53, %f.55
  %h.57 = lshr i8 %g.56, 4
  %i.58 = add i8 %h.57, %g.56
  %j.59 = and i8 15, %i.58
  %k.60 = mul i8 %j.59, 1
  %t.61 = sub i8 8, 8
  %v.62 = lshr exact i8 %k.60, %t.61
  %v.64 = getelementptr i8, ptr %a.63, i64 8
  store i8 %v.62, ptr %v.64
  %v.65 = icmp slt i8 %v.49, 1
  call void @ext.effect()
  %a.67 = xor i8 %v.49, %a0
  %n.68 = xor i8 -1, %a.67
  %b.69 = or i8 %n.68, %v.43
  %c.70 = or i8 %a0, %v.49
  %m.71 = xor i8 %c.70, -1
  %d.72 = or i8 %m.71, %v.49
  %v.73 = xor i8 %b.69, %d.72
  %a.66 = srem i8 %v.73, -128
  %v.74 = call i8 @llvm.abs.i8(i8 %a.66, i1 false)
  store i8 %v.74, ptr %a.75
  %a.76 = shl i64 -1, %a.21
  %m.77 = xor i64 %a.76, -1
  %n.79 = sub nuw i64 0, %m.77
  %m.80 = xor i64 -1, %m.77
  %v.81 = xor i64 %n.79, %m.80
  %b.78 = and i64 %v.81, %m.77
  %v.82 = lshr i64 %b.78, -4294967296
  store i64 %v.82, ptr %a.83
  %n.84 = xor i8 %a1, -1
  %m.85 = xor i8 1, -1
  %a.86 = or i8 %n.84, 1
  %b.87 = or i8 %n.84, %m.85
  %v.88 = xor i8 %a.86, %b.87
  %v.89 = icmp eq i8 %v.88, 0
  store i1 %v.89, ptr %a.90
  %l.93 = and i64 -9223372036854775808, 63
  %n.94 = sub i64 0, -9223372036854775808
  %r.95 = and i64 63, %n.94
  %a.96 = shl nuw i64 %l.93, %l.93
  %b.97 = lshr i64 %l.93, %r.95
  %v.98 = or i64 %a.96, %b.97
  %a.91 = or i64 %v.98, -93
  %b.92 = and i64 %v.98, -256
  %v.99 = and i64 %a.91, %b.92
  %v.100 = getelementptr i64, ptr %a.83, i64 1
  store i64 %v.99, ptr %v.100
  store i64 %v.27, ptr %a.101
  %v.102 = getelementptr i1, ptr %a.63, i64 1
  store i1 %v.65, ptr %v.102
  ret i8 -1
}

declare i8 @llvm.fshr.i8(i8, i8, i8)

declare i8 @llvm.ctpop.i8(i8)

declare void @ext.effect() memory(argmem: read) nofree nosync cold

declare i8 @llvm.abs.i8(i8, i1)
