; RUN: opt -passes='function(expand-large-div-rem,jump-threading),function(jump-threading,lower-switch,simplifycfg)' -jump-threading-across-loop-headers -jump-threading-threshold=100 -S %s

target triple = "armv7-unknown-linux-gnueabihf"

define i32 @f0(ptr noalias writeonly nofree %a0, i256 %a.7, i1 %a.8, x86_fp80 noundef %a.12, i32 %a.15, ...) "target-features"="+neon" {
entry:
  switch i256 %a.7, label %other.5 [
    i256 -8, label %c.4
    i256 8, label %b.3
    i256 16, label %a.2
  ]

a.2:
  br label %join.6

b.3:
  br label %join.6

c.4:
  br label %join.6

other.5:
  unreachable

join.6:
  %v.9 = phi i1 [ true, %a.2 ], [ true, %b.3 ], [ %a.8, %c.4 ]
  %c.10 = fcmp reassoc arcp ole x86_fp80 %a.12, 0xK80000000000000000000
  %n.11 = fadd x86_fp80 %a.12, %a.12
  %v.13 = select reassoc arcp i1 %c.10, x86_fp80 %a.12, x86_fp80 %n.11
  %a.1 = select i1 %v.9, x86_fp80 %v.13, x86_fp80 %v.13
  %v.14 = fneg fast x86_fp80 %a.1
  call void @use.f80(x86_fp80 %v.14) [ "unknown"(i32 %a.15) ]
  %i.16 = bitcast x86_fp80 %v.14 to i80
  %j.17 = or i80 %i.16, -604462909807314587353088
  %v.18 = bitcast i80 %j.17 to x86_fp80
  call void @use.f80(x86_fp80 nofpclass(nan inf) %v.18)
  %a.19 = sitofp i256 %a.7 to x86_fp80
  %b.20 = sitofp i256 %a.7 to x86_fp80
  %v.21 = fmul x86_fp80 %a.19, 0xK40018000000000000000
  call void @use.f80(x86_fp80 %v.21)
  switch i256 %a.7, label %other.25 [
    i256 -8, label %c.24
    i256 8, label %b.23
    i256 16, label %a.22
  ]

a.22:
  br label %join.26

b.23:
  br label %join.26

c.24:
  br label %join.26

other.25:
  br label %join.26

join.26:
  %v.27 = phi i256 [ 82621467866073994325066219808007011406, %a.22 ], [ 18446744073709551616, %b.23 ], [ 65536, %c.24 ], [ 3, %other.25 ]
  %a.30 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %v.14)
  %q.31 = fcmp uge x86_fp80 %v.14, 0xK7FFFC000000000000000
  %p.32 = fcmp uno x86_fp80 %v.14, 0xK00000000000000000000
  %v.33 = or i1 %q.31, %p.32
  br i1 %v.33, label %then.28, label %join.29

then.28:
  %a.35 = sitofp i256 %v.27 to x86_fp80
  %v.36 = fptosi x86_fp80 %a.35 to i32
  %a.34 = sitofp i32 %v.36 to x86_fp80
  %v.37 = fptoui x86_fp80 %a.34 to i256
  call void @use.i256(i256 %v.37)
  %c.40 = fcmp fast ole x86_fp80 %v.14, 0xK3C018000000000000000
  %v.41 = select fast i1 %c.40, x86_fp80 %v.14, x86_fp80 0xK3C018000000000000000
  %i.38 = bitcast x86_fp80 %v.41 to i80
  %c.39 = icmp slt i80 %i.38, 0
  %v.42 = select i1 %c.39, x86_fp80 0xKC0008000000000000000, x86_fp80 0xK40008000000000000000
  call void @use.f80(x86_fp80 %v.42)
  br label %join.29

join.29:
  switch i256 %a.7, label %other.50 [
    i256 0, label %a.47
    i256 1, label %b.48
    i256 2, label %c.49
  ]

a.47:
  br label %join.51

b.48:
  br label %join.51

c.49:
  br label %join.51

other.50:
  unreachable

join.51:
  %v.52 = phi x86_fp80 [ 0xK407EFFFFFF0000000000, %a.47 ], [ 0xK40348000000000000000, %b.48 ], [ %a.12, %c.49 ]
  %a.43 = fmul fast x86_fp80 %v.52, %v.52
  %b.44 = fmul fast x86_fp80 %v.52, 0xK40008000000000000000
  %c.45 = fadd fast x86_fp80 %b.44, %v.14
  %d.46 = fmul fast x86_fp80 %v.14, %c.45
  %v.53 = fadd fast x86_fp80 %d.46, %a.43
  notail call void @use.f80(x86_fp80 %v.53) memory(argmem: write) nofree nomerge [ "unknown"(i32 %a.15) ]
  switch i256 %a.7, label %other.57 [
    i256 1, label %a.54
    i256 4, label %b.55
    i256 16, label %c.56
    i256 64, label %b.55
  ]

a.54:
  br label %join.58

b.55:
  br label %join.58

c.56:
  br label %join.58

other.57:
  br label %join.58

join.58:
  %v.59 = phi i32 [ 1, %a.54 ], [ 2147483647, %b.55 ], [ 376554417, %c.56 ], [ %a.15, %other.57 ]
  ret i32 %v.59
}

declare void @use.f80(x86_fp80)

declare x86_fp80 @llvm.fabs.f80(x86_fp80)

declare void @use.i256(i256)
