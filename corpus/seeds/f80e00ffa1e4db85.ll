; RUN: opt -passes='function(expand-large-div-rem,jump-threading),function(jump-threading,lower-switch,simplifycfg)' -jump-threading-across-loop-headers -jump-threading-threshold=100 -S %s

target triple = "armv7-unknown-linux-gnueabihf"

@g0 = internal global i256 -324518553658426726783156020576256
@g1 = internal global i32 1

define ptr @f0(i256 %a0, i256 noundef %a1, i256 %a.3, i32 %a.10, i1 %a.20, double %a.21) memory(argmem: read) mustprogress vscale_range(2,2) "denormal-fp-math"="positive-zero,ieee" "no-signed-zeros-fp-math"="true" "target-features"="+neon" {
entry:
  %v.4 = and i256 1, %a.3
  %a.1 = sitofp i256 %v.4 to x86_fp80
  switch i32 %a.10, label %other.8 [
    i32 1, label %a.5
    i32 2, label %a.5
    i32 3, label %b.6
    i32 4, label %c.7
  ]

a.5:
  br label %join.9

b.6:
  br label %join.9

c.7:
  br label %join.9

other.8:
  br label %join.9

join.9:
  %v.11 = phi i256 [ 2, %a.5 ], [ 2, %b.6 ], [ 2, %c.7 ], [ %v.4, %other.8 ]
  %b.2 = sitofp i256 %v.11 to x86_fp80
  %v.12 = fsub x86_fp80 %a.1, 0xK3FFF8000000000000000
  tail call void @use.f80(x86_fp80 %v.12) [ "unknown"(i32 %a.10) ]
  %v.14 = call i32 @llvm.lrint.i32.f80(x86_fp80 0xKBFFF8000000000000000)
  %a.13 = sitofp i32 %v.14 to x86_fp80
  %v.15 = fptoui x86_fp80 %a.13 to i256
  %v.16 = getelementptr i256, ptr @g0, i32 8
  store i256 %v.15, ptr %v.16, !nontemporal !{i32 1}
  %v.22 = select i1 %a.20, double %a.21, double 4.0
  %a.17 = fpext double %v.22 to x86_fp80
  %p.18 = fcmp ole x86_fp80 %a.17, %a.17
  %q.19 = fcmp uge x86_fp80 %a.17, %a.17
  %v.23 = xor i1 %p.18, %q.19
  %a.24 = sitofp i256 %a1 to x86_fp80
  %b.25 = sitofp i256 %a0 to x86_fp80
  %v.26 = fsub x86_fp80 %a.24, 0xK3FFBCCCCCCCCCCCCD000
  call void @use.f80(x86_fp80 %v.26)
  switch i256 %v.15, label %other.30 [
    i256 1, label %a.27
    i256 4, label %b.28
    i256 16, label %c.29
    i256 64, label %b.28
  ]

a.27:
  br label %join.31

b.28:
  br label %join.31

c.29:
  br label %join.31

other.30:
  unreachable

join.31:
  %v.32 = phi i256 [ 31461379397063160695968746336187218927, %a.27 ], [ -170141183460469231731687303715884105728, %b.28 ], [ 0, %c.29 ]
  %v.33 = icmp slt i256 %v.32, 0
  call void @use.i1(i1 %v.33) [ "unknown"(i32 %a.10) ]
  switch i256 %a1, label %join.42 [
    i256 1, label %a.39
    i256 2, label %a.39
    i256 3, label %b.40
    i256 4, label %c.41
  ]

a.39:
  br label %join.42

b.40:
  br label %join.42

c.41:
  br label %join.42

join.42:
  %merged.43 = phi i32 [ %a.10, %join.31 ], [ %a.10, %a.39 ], [ %a.10, %b.40 ], [ %a.10, %c.41 ]
  %v.44 = phi i32 [ 1, %a.39 ], [ 2, %b.40 ], [ 3, %c.41 ], [ %a.10, %join.31 ]
  switch i32 %v.44, label %other.37 [
    i32 0, label %a.34
    i32 1, label %b.35
    i32 2, label %c.36
  ]

a.34:
  br label %join.38

b.35:
  br label %join.38

c.36:
  %a.45 = uitofp i32 %a.10 to x86_fp80
  %b.46 = uitofp i32 %a.10 to x86_fp80
  %v.47 = fmul x86_fp80 %a.45, 0xK3FFF8000000000000000
  br label %join.38

other.37:
  unreachable

join.38:
  %v.48 = phi x86_fp80 [ 0xK00000000000000000000, %a.34 ], [ 0xK3FFBCCCCCCCCCCCCD000, %b.35 ], [ %v.47, %c.36 ]
  call void @use.f80(x86_fp80 %v.48) [ "unknown"(i32 %a.10) ]
  %v.54 = and i32 %a.10, %a.10
  switch i32 %v.54, label %other.52 [
    i32 1, label %a.49
    i32 4, label %b.50
    i32 16, label %c.51
    i32 64, label %b.50
  ]

a.49:
  br label %join.53

b.50:
  br label %join.53

c.51:
  br label %join.53

other.52:
  unreachable

join.53:
  %v.55 = phi ptr [ @g0, %a.49 ], [ @g0, %b.50 ], [ @g1, %c.51 ]
  notail call void @use.i1(i1 %v.23) [ "unknown"(i32 %a.10) ]
  ret ptr %v.55
}

declare void @use.f80(x86_fp80)

declare i32 @llvm.lrint.i32.f80(x86_fp80)

declare void @use.i1(i1)
