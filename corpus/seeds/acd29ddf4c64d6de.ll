; RUN: opt -passes='function(expand-large-div-rem,jump-threading),function(jump-threading,lower-switch,simplifycfg)' -jump-threading-across-loop-headers -jump-threading-threshold=100 -S %s

target triple = "armv7-unknown-linux-gnueabihf"

define i32 @f0(ptr nonnull %a0, ptr %a1, i256 %a2, x86_fp80 nofpclass(ninf nnorm nsub nzero) %a.4, i32 %a.20, i32 %a.30) sanitize_address "target-features"="+neon" {
entry:
  %i.2 = bitcast x86_fp80 %a.4 to i80
  %j.3 = and i80 %i.2, 604462909807314587353087
  %v.5 = bitcast i80 %j.3 to x86_fp80
  %a.1 = fadd fast x86_fp80 %v.5, 0xK3F818000000000000000
  %v.6 = fmul fast x86_fp80 %v.5, %a.1
  %v.12 = getelementptr i256, ptr %a1, i32 8
  %v.13 = load i256, ptr %v.12, !range !{i256 -4, i256 8}
  switch i256 %v.13, label %other.10 [
    i256 -8, label %c.9
    i256 8, label %b.8
    i256 16, label %a.7
  ]

a.7:
  br label %join.11

b.8:
  br label %join.11

c.9:
  br label %join.11

other.10:
  unreachable

join.11:
  %v.14 = phi { i256, i256, x86_fp80, x86_fp80 } [ zeroinitializer, %a.7 ], [ { i256 5, i256 2, x86_fp80 0xK40018000000000000000, x86_fp80 0xK401E8000000000000000 }, %b.8 ], [ { i256 4611686018427387903, i256 10, x86_fp80 0xKC000C000000000000000, x86_fp80 0xK80000000000000000000 }, %c.9 ]
  switch i32 %a.20, label %other.18 [
    i32 0, label %a.15
    i32 1, label %b.16
    i32 2, label %c.17
  ]

a.15:
  br label %join.19

b.16:
  br label %join.19

c.17:
  br label %join.19

other.18:
  unreachable

join.19:
  %v.21 = phi i256 [ 1, %a.15 ], [ 1, %b.16 ], [ %a2, %c.17 ]
  call void @use.i256(i256 %v.21)
  %p.24 = icmp eq i256 %v.21, 7
  %q.25 = icmp ult i256 %v.21, 4
  %r.26 = icmp eq i256 %v.21, 3
  %s.27 = or i1 %p.24, %q.25
  %t.28 = or i1 %s.27, %r.26
  %u.29 = or i1 %t.28, %s.27
  call void @use.i1(i1 %u.29) [ "deopt"(i32 %a.30) ]
  br i1 %t.28, label %then.22, label %join.23

then.22:
  %a.31 = sitofp i256 %a2 to x86_fp80
  %v.32 = fptosi x86_fp80 %a.31 to i256
  %v.33 = uitofp i256 %v.32 to x86_fp80
  %v.36 = xor i256 %a2, -1
  %a.34 = sitofp i256 %v.36 to x86_fp80
  %v.37 = xor i256 %v.21, -1
  %b.35 = sitofp i256 %v.37 to x86_fp80
  %v.38 = fsub x86_fp80 %a.34, %b.35
  notail call void @use.f80(x86_fp80 %v.38) [ "unknown"(i32 %a.30) ]
  %a.42 = call x86_fp80 @llvm.roundeven.f80(x86_fp80 %v.33)
  %b.43 = call x86_fp80 @llvm.sin.f80(x86_fp80 %v.33)
  %v.44 = fdiv x86_fp80 %b.43, %b.43
  %a.39 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %v.44)
  %q.40 = fcmp olt x86_fp80 %a.39, 0xK7FFF8000000000000000
  %p.41 = fcmp ord x86_fp80 %v.44, 0xK00000000000000000000
  %v.45 = select i1 %p.41, i1 %q.40, i1 false
  store i1 %v.45, ptr %a1, !noalias !{!{!"scope a", !{!"domain"}}}
  br label %join.23

join.23:
  %p.48 = icmp eq i32 %a.30, 0
  %q.49 = icmp ult i32 %a.30, 5
  %r.50 = icmp eq i32 %a.30, 100
  %s.51 = or i1 %p.48, %q.49
  %t.52 = select i1 %s.51, i1 true, i1 %r.50
  switch i256 %a2, label %other.57 [
    i256 1, label %a.54
    i256 2, label %a.54
    i256 3, label %b.55
    i256 4, label %c.56
  ]

a.54:
  br label %join.58

b.55:
  br label %join.58

c.56:
  br label %join.58

other.57:
  unreachable

join.58:
  %v.59 = phi i1 [ true, %a.54 ], [ false, %b.55 ], [ false, %c.56 ]
  %u.53 = or i1 %t.52, %v.59
  br i1 %t.52, label %then.46, label %join.47

then.46:
  %n.60 = fneg x86_fp80 %a.4
  %m.61 = fneg x86_fp80 %a.4
  %v.62 = call x86_fp80 @llvm.fmuladd.f80(x86_fp80 %a.4, x86_fp80 %a.4, x86_fp80 0xK4000C000000000000000)
  call void @use.f80(x86_fp80 %v.62)
  br label %join.47

join.47:
  call void @use.f80(x86_fp80 %v.6)
  call void @use.sl_i256i256f80f80s({ i256, i256, x86_fp80, x86_fp80 } %v.14) [ "unknown"(i32 %a.20) ]
  call void @use.i1(i1 %u.53) [ "unknown"(i32 %a.20) ]
  ret i32 %a.30
}

declare void @use.i256(i256)

declare void @use.i1(i1)

declare void @use.f80(x86_fp80)

declare x86_fp80 @llvm.roundeven.f80(x86_fp80)

declare x86_fp80 @llvm.sin.f80(x86_fp80)

declare x86_fp80 @llvm.fabs.f80(x86_fp80)

declare x86_fp80 @llvm.fmuladd.f80(x86_fp80, x86_fp80, x86_fp80)

declare void @use.sl_i256i256f80f80s({ i256, i256, x86_fp80, x86_fp80 })
