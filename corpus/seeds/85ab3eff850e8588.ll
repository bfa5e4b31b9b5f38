; RUN: opt -passes='function(expand-large-div-rem,jump-threading),function(jump-threading,lower-switch,simplifycfg)' -jump-threading-across-loop-headers -jump-threading-threshold=100 -S %s

target triple = "armv7-unknown-linux-gnueabihf"

define i256 @f0(i256 %a0, i32 noundef %a.6, x86_fp80 %a.9, i32 %a.14, i32 noundef range(i32 -4, 100) %a.20, ptr nonnull %a.32, i256 noundef %a.55) "target-features"="+neon" {
entry:
  %v.12 = alloca i256
  switch i32 %a.6, label %other.4 [
    i32 -8, label %c.3
    i32 8, label %b.2
    i32 16, label %a.1
  ]

a.1:
  %c.8 = fcmp nsz ult x86_fp80 %a.9, 0xK3FFBCCCCCCCCCCCCD000
  %v.10 = select nsz i1 %c.8, x86_fp80 %a.9, x86_fp80 0xK3FFBCCCCCCCCCCCCD000
  %a.7 = fdiv x86_fp80 0xK43FEFFFFFFFFFFFFF800, %v.10
  %v.11 = call i1 @llvm.is.fpclass.f80(x86_fp80 %a.7, i32 144)
  store i1 %v.11, ptr %v.12
  br label %b.2

b.2:
  %v.13 = call i256 @llvm.lround.i256.f80(x86_fp80 0xK407EFFFFFF0000000000)
  call void @use.i256(i256 %v.13) [ "unknown"(i32 %a.14) ]
  %a.15 = call x86_fp80 @llvm.ldexp.f80.i32(x86_fp80 %a.9, i32 -125)
  %a.16 = uitofp i256 %v.13 to x86_fp80
  %v.17 = fptoui x86_fp80 %a.16 to i32
  %v.18 = call x86_fp80 @llvm.ldexp.f80.i32(x86_fp80 %a.15, i32 %v.17)
  %v.19 = sub i256 0, %a0
  call void @use.i256(i256 %v.19) [ "deopt"(i32 %a.20) ]
  tail call void @use.f80(x86_fp80 %v.18) [ "deopt"(i32 %a.20) ]
  br label %join.5

c.3:
  br label %join.5

other.4:
  unreachable

join.5:
  %a.23 = call x86_fp80 @llvm.maxnum.f80(x86_fp80 %a.9, x86_fp80 0xK3FFE8000000000000000)
  %v.24 = call x86_fp80 @llvm.maxnum.f80(x86_fp80 %a.23, x86_fp80 %a.9)
  %a.21 = fdiv x86_fp80 %v.24, 0xK4006FF00000000000000
  switch i256 %a0, label %other.28 [
    i256 1, label %a.25
    i256 2, label %a.25
    i256 3, label %b.26
    i256 4, label %c.27
  ]

a.25:
  br label %join.29

b.26:
  br label %join.29

c.27:
  br label %join.29

other.28:
  br label %join.29

join.29:
  %v.30 = phi x86_fp80 [ 0xK7FFFC000000000000000, %a.25 ], [ 0xK7FFFC000000000000000, %b.26 ], [ 0xK7FFFC000000000000000, %c.27 ], [ 0xKBFFFC000000000000000, %other.28 ]
  %b.22 = fadd x86_fp80 %a.21, %v.30
  %v.31 = frem x86_fp80 %b.22, 0xKC0008000000000000000
  store x86_fp80 %v.31, ptr %a.32, !noalias !{!{!"scope a", !{!"domain"}}}
  switch i256 %a0, label %other.36 [
    i256 0, label %a.33
    i256 1, label %b.34
    i256 2, label %c.35
  ]

a.33:
  br label %join.37

b.34:
  br label %join.37

c.35:
  br label %join.37

other.36:
  br label %join.37

join.37:
  %v.38 = phi i256 [ 41, %a.33 ], [ 128, %b.34 ], [ 20, %c.35 ], [ 64, %other.36 ]
  %v.39 = shl i256 %v.38, 53
  call void @use.i256(i256 %v.39) [ "unknown"(i32 %a.20) ]
  %v.42 = load x86_fp80, ptr %v.12, !invariant.group !{}
  %a.40 = fadd fast x86_fp80 %v.31, %v.42
  %b.41 = fadd fast x86_fp80 0xK3FFF8000000000000000, %v.42
  %v.43 = fmul fast x86_fp80 %a.40, %b.41
  %c.44 = fcmp nnan ninf ugt x86_fp80 %v.43, 0xK80000000000000000000
  %n.45 = fneg x86_fp80 %v.43
  %v.46 = select nnan ninf i1 %c.44, x86_fp80 %v.43, x86_fp80 %n.45
  %c.48 = fcmp nnan ninf olt x86_fp80 %v.31, %v.43
  %v.49 = select nnan ninf i1 %c.48, x86_fp80 %v.31, x86_fp80 %a.9
  %a.47 = call x86_fp80 @llvm.minnum.f80(x86_fp80 %v.49, x86_fp80 0xK43FEFFFFFFFFFFFFF800)
  %v.50 = fneg nnan ninf x86_fp80 %a.47
  call void @use.f80(x86_fp80 %v.50) [ "unknown"(i32 %a.14) ]
  switch i256 %a.55, label %join.54 [
    i256 1, label %a.51
    i256 2, label %a.51
    i256 3, label %b.52
    i256 4, label %c.53
  ]

a.51:
  br label %join.54

b.52:
  br label %join.54

c.53:
  br label %join.54

join.54:
  %v.56 = phi i256 [ 0, %a.51 ], [ 1, %b.52 ], [ 2, %c.53 ], [ %a.55, %join.37 ]
  notail call void @use.f80(x86_fp80 %v.46) [ "unknown"(i32 %a.20) ]
  ret i256 %v.56
}

declare i1 @llvm.is.fpclass.f80(x86_fp80, i32)

declare i256 @llvm.lround.i256.f80(x86_fp80)

declare void @use.i256(i256)

declare x86_fp80 @llvm.ldexp.f80.i32(x86_fp80, i32)

declare void @use.f80(x86_fp80)

declare x86_fp80 @llvm.maxnum.f80(x86_fp80, x86_fp80)

declare x86_fp80 @llvm.minnum.f80(x86_fp80, x86_fp80)
