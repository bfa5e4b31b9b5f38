; RUN: opt -passes='function(loop(loop-interchange)),function(reassociate,instsimplify,gvn-hoist,loop-mssa(loop-simplifycfg),expand-large-fp-convert),function(instcombine<max-iterations=1;no-verify-fixpoint>,bdce,aggressive-instcombine,sccp,instsimplify,indirectbr-expand),function(bdce,instcombine<use-loop-info;use-loop-info;no-verify-fixpoint>)' -verify-memoryssa -verify-dom-info -verify-loop-info -verify-loop-lcssa -cache-line-size=64 -S %s

target triple = "aarch64-unknown-linux-gnu"

define void @f0(ptr %a0, i8 %a1, ptr %a2, ptr %a.12, i64 %a.38, ptr %a.41, ptr %a.51, ptr %a.62, i16 %a.66, ptr %a.77, ptr %a.106, ptr %a.107) "target-features"="+sve2" {
entry:
  %l.1 = and i8 %a1, 7
  %n.2 = sub i8 0, %a1
  %r.3 = and i8 %n.2, 7
  %a.4 = shl i8 2, %l.1
  %b.5 = lshr i8 2, %r.3
  %v.6 = or i8 %a.4, %b.5
  %a.7 = lshr i8 -1, 1
  %m.8 = lshr exact i8 %a.7, 1
  %b.9 = and i8 %m.8, 14
  %v.10 = lshr i8 %b.9, %a.7
  %v.11 = select i1 true, i8 %v.6, i8 %v.10
  store i8 %v.11, ptr %a.12
  %n.19 = add nuw i8 %v.10, -1
  %m.20 = xor i8 %v.10, -1
  %v.21 = or i8 %n.19, %v.10
  %a.13 = xor i8 %v.21, 6
  %n.14 = xor i8 %a.13, -1
  %a.22 = lshr i8 -112, 1
  %b.23 = and i8 %a.22, 85
  %c.24 = sub i8 -112, %b.23
  %d.25 = and i8 %c.24, 51
  %e.26 = lshr i8 %c.24, 2
  %f.27 = and i8 %e.26, 51
  %g.28 = add i8 %d.25, %f.27
  %h.29 = lshr i8 %g.28, 4
  %i.30 = add i8 %g.28, %h.29
  %j.31 = and i8 %i.30, 15
  %k.32 = mul i8 %j.31, 1
  %t.33 = sub i8 8, 8
  %v.34 = lshr i8 %k.32, %t.33
  %b.15 = and i8 %n.14, %v.34
  %c.16 = xor i8 6, 6
  %m.17 = xor i8 %c.16, -1
  %d.18 = and i8 %m.17, 6
  %v.35 = or i8 %b.15, %d.18
  %a.36 = lshr i64 %a.38, %a.38
  %b.37 = lshr i64 3, %a.38
  %v.39 = sub i64 %a.36, %b.37
  %v.40 = mul i64 %v.39, -32768
  %v.42 = getelementptr i64, ptr %a.41, i64 1
  store i64 %v.40, ptr %v.42
  %l.43 = and i64 %v.40, 63
  %n.44 = sub i64 0, %v.40
  %r.45 = and i64 %n.44, 63
  %a.46 = shl i64 0, %l.43
  %b.47 = lshr i64 0, %r.45
  %v.48 = or i64 %a.46, %b.47
  %v.49 = icmp ule i64 %v.48, 0
  %v.50 = icmp eq ptr %a2, zeroinitializer
  store i1 %v.50, ptr %a.51
  %v.52 = fpext float 0x7FF8000000000000 to double
  %v.53 = inttoptr i64 4509710395167263686 to ptr
  %n.57 = xor i8 14, -1
  %a.58 = or i8 %n.57, 6
  %b.59 = and i8 14, -128
  %v.60 = sub i8 %a.58, %b.59
  %a.54 = and i8 %v.60, 16
  %n.55 = xor i8 16, -1
  %b.56 = and i8 %v.35, %n.55
  %v.61 = add i8 %a.54, %b.56
  store i8 %v.61, ptr %a.62
  %a.65 = zext i16 %a.66 to i64
  %v.67 = shl i64 %a.65, 16
  %a.63 = call i64 @llvm.bswap.i64(i64 %v.67)
  %b.64 = xor i64 20, %a.63
  %v.68 = call i64 @llvm.bswap.i64(i64 %b.64)
  %v.69 = getelementptr i64, ptr %a0, i64 4
  store i64 %v.68, ptr %v.69
  %r.72 = sub i8 8, %v.35
  %a.73 = shl nsw i8 4, 1
  %b.74 = lshr i8 %v.61, %r.72
  %v.75 = or i8 %a.73, %b.74
  %s.70 = ashr i8 %v.75, 7
  %a.71 = or i8 %s.70, 0
  %v.76 = add nuw i8 %a.71, %s.70
  store i8 %v.76, ptr %a.77
  %a.81 = ashr i8 %v.61, 1
  %b.82 = or i8 1, %a.81
  %v.83 = ashr i8 %b.82, 1
  %n.78 = xor i8 -1, %v.83
  %a.79 = and i8 %n.78, 21
  %b.80 = or i8 %v.83, 21
  %v.84 = or i8 %b.80, %a.79
  %t.89 = and i8 %v.61, 7
  %a.90 = ashr i8 -32, %t.89
  %v.91 = ashr i8 %a.90, 6
  %n.85 = xor i8 %v.91, -1
  %m.86 = xor i8 %v.84, -1
  %a.87 = xor i8 %n.85, %v.84
  %b.88 = xor i8 %v.91, %m.86
  %v.92 = or i8 %a.87, %b.88
  %l.93 = and i64 1, 63
  %n.94 = sub i64 0, 1
  %r.95 = and i64 %n.94, 63
  %a.96 = shl i64 %l.93, %l.93
  %b.97 = lshr exact i64 %l.93, %r.95
  %v.98 = or i64 %a.96, %b.97
  %t.102 = and i8 %v.76, 7
  %a.103 = shl i8 7, %t.102
  %v.104 = ashr i8 %a.103, 7
  %n.99 = xor i8 -1, %v.104
  %a.100 = or i8 %n.99, 5
  %b.101 = and i8 %v.104, 5
  %v.105 = add nuw i8 %b.101, %a.100
  store i8 %v.105, ptr %a.106
  store i1 %v.49, ptr %a.107
  %v.108 = getelementptr double, ptr %a2, i64 1
  store double %v.52, ptr %v.108
  store ptr %v.53, ptr %a0
  %v.109 = getelementptr i8, ptr %a.41, i64 4
  store i8 %v.92, ptr %v.109
  %v.110 = getelementptr i64, ptr %a2, i64 3
  store i64 %v.98, ptr %v.110
  ret void
}

declare i64 @llvm.bswap.i64(i64)
