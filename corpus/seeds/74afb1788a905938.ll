; RUN: opt -passes='function(expand-large-div-rem,jump-threading),function(jump-threading,lower-switch,simplifycfg)' -jump-threading-across-loop-headers -jump-threading-threshold=100 -S %s

target triple = "armv7-unknown-linux-gnueabihf"

define i256 @f0(i256 noundef range(i256 0, 8) %a0, ptr nocapture %a1, ptr noalias noundef %a2, ptr noalias writeonly %a3, x86_fp80 %a.4, i32 %a.17, double nofpclass(sub) %a.41) noinline noduplicate "target-features"="+neon" {
entry:
  %i.3 = fptosi x86_fp80 %a.4 to i256
  %v.5 = sitofp i256 %i.3 to x86_fp80
  %i.1 = bitcast x86_fp80 %v.5 to i80
  %j.2 = and i80 604462909807314587353087, %i.1
  %v.6 = bitcast i80 %j.2 to x86_fp80
  switch i256 %a0, label %join.10 [
    i256 -8, label %c.9
    i256 8, label %b.8
    i256 16, label %a.7
  ]

a.7:
  br label %join.10

b.8:
  br label %join.10

c.9:
  br label %join.10

join.10:
  %v.11 = phi i256 [ 0, %a.7 ], [ 2, %b.8 ], [ 5, %c.9 ], [ %a0, %entry ]
  call void @use.i256(i256 %v.11)
  %i.13 = bitcast x86_fp80 %v.6 to i80
  %c.14 = icmp slt i80 %i.13, 0
  %v.15 = select i1 %c.14, x86_fp80 0xKC0008000000000000000, x86_fp80 0xK40008000000000000000
  %half.12 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %v.15, 0
  %v.16 = insertvalue { x86_fp80, x86_fp80 } %half.12, x86_fp80 %v.15, 1
  call void @use.sl_f80f80s({ x86_fp80, x86_fp80 } %v.16) [ "unknown"(i32 %a.17) ]
  switch i256 %v.11, label %other.23 [
    i256 -8, label %c.22
    i256 8, label %b.21
    i256 16, label %a.20
  ]

a.20:
  br label %join.24

b.21:
  br label %join.24

c.22:
  br label %join.24

other.23:
  br label %join.24

join.24:
  %v.25 = phi x86_fp80 [ 0xK4006FF00000000000000, %a.20 ], [ 0xK7FFFC000000000000000, %b.21 ], [ 0xK4006FF00000000000000, %c.22 ], [ %a.4, %other.23 ]
  %a.18 = fadd reassoc arcp x86_fp80 %v.25, %v.6
  %b.19 = fadd reassoc arcp x86_fp80 0xK3F818000000000000000, %v.6
  %v.26 = fdiv reassoc arcp x86_fp80 %a.18, %b.19
  %v.31 = sub i256 %v.11, -170141183460469231731687303715884105728
  switch i256 %v.31, label %join.30 [
    i256 0, label %a.27
    i256 1, label %b.28
    i256 2, label %c.29
  ]

a.27:
  br label %join.30

b.28:
  br label %join.30

c.29:
  br label %join.30

join.30:
  %v.32 = phi i256 [ 1, %a.27 ], [ 2, %b.28 ], [ 3, %c.29 ], [ %v.11, %join.24 ]
  %v.33 = call x86_fp80 @llvm.floor.f80(x86_fp80 %v.26)
  %a.35 = fsub reassoc arcp x86_fp80 %v.33, 0xK7FFF8000000000000000
  %v.36 = frem reassoc arcp x86_fp80 %a.35, %v.33
  %a.34 = call x86_fp80 @llvm.trunc.f80(x86_fp80 %v.36)
  %v.37 = fcmp nnan ninf olt x86_fp80 %a.34, %v.36
  call void @use.i1(i1 %v.37) [ "deopt"(i32 %a.17) ]
  %v.38 = add i256 %a0, %v.32
  %v.39 = icmp ne i256 %v.38, 0
  call void @use.i1(i1 noundef %v.39) convergent [ "unknown"(i32 %a.17) ]
  %a.40 = fpext double %a.41 to x86_fp80
  %v.42 = call nsz x86_fp80 @llvm.log10.f80(x86_fp80 %a.40)
  %v.43 = getelementptr x86_fp80, ptr %a2, i32 1
  %v.44 = load x86_fp80, ptr %v.43, !alias.scope !{!{!"scope a", !{!"domain"}}}
  switch i256 %v.32, label %other.48 [
    i256 0, label %a.45
    i256 1, label %b.46
    i256 2, label %c.47
  ]

a.45:
  br label %join.49

b.46:
  br label %join.49

c.47:
  br label %join.49

other.48:
  %a.50 = call nnan x86_fp80 @llvm.pow.f80(x86_fp80 0xK4002A000000000000000, x86_fp80 0xKBFFE8000000000000000)
  %v.51 = fmul nnan x86_fp80 %v.6, %a.50
  br label %join.49

join.49:
  %v.52 = phi x86_fp80 [ 0xK3FFFC000000000000000, %a.45 ], [ 0xK3F818000000000000000, %b.46 ], [ 0xKBFFE8000000000000000, %c.47 ], [ %v.51, %other.48 ]
  store x86_fp80 %v.52, ptr %a3, !nontemporal !{i32 1}
  %v.53 = select i1 %v.37, i256 %v.11, i256 %v.11
  call void @use.f80(x86_fp80 %v.42) [ "unknown"(i32 %a.17) ]
  call void @use.f80(x86_fp80 %v.44)
  ret i256 %v.53
}

declare void @use.i256(i256)

declare void @use.sl_f80f80s({ x86_fp80, x86_fp80 })

declare x86_fp80 @llvm.floor.f80(x86_fp80)

declare x86_fp80 @llvm.trunc.f80(x86_fp80)

declare void @use.i1(i1)

declare x86_fp80 @llvm.log10.f80(x86_fp80)

declare x86_fp80 @llvm.pow.f80(x86_fp80, x86_fp80)

declare void @use.f80(x86_fp80)
