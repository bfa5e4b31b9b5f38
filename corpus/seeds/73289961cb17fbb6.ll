; RUN: opt -passes='cgscc(function(instcombine<no-verify-fixpoint>,gvn)),default<Os>' -enable-split-backedge-in-load-pre -enable-knowledge-retention -enable-double-float-shrink -enable-gvn-hoist -S %s

target triple = "x86_64-unknown-linux-gnu"

define double @f0(ptr %a0, i32 %a.9, i8 %a.17, i64 %a.18, double %a.28, ptr %a.30, <2 x double> %a.34, <4 x double> %a.35) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %slot.15 = alloca [8 x i1]
  %slot.31 = alloca <2 x double>
  %a.7 = or i32 %a.9, -2147483648
  %c.10 = icmp sgt i32 %a.9, 0
  %a.11 = udiv i32 %a.9, %a.9
  %b.12 = xor i32 %a.9, %a.9
  %v.13 = select i1 %c.10, i32 %a.11, i32 0
  %v.14 = add i32 %a.7, %v.13
  %b.8 = or i32 %v.14, %a.9
  %part.16 = getelementptr i8, ptr %slot.15, i64 1
  call void @llvm.memset.p0.i64(ptr %slot.15, i8 %a.17, i64 256, i1 false)
  store i64 %a.18, ptr %part.16, !alias.scope !{!{!"scope a", !{!"domain"}}}
  %v.19 = load i1, ptr %part.16, !invariant.group !{}
  switch i32 %b.8, label %other.23 [
    i32 1, label %a.20
    i32 2, label %a.20
    i32 3, label %b.21
    i32 4, label %c.22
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
  %v.25 = phi i1 [ true, %a.20 ], [ true, %b.21 ], [ true, %c.22 ], [ %v.19, %other.23 ]
  %v.26 = select i1 %v.19, i1 %v.25, i1 false
  %v.27 = select i1 %v.26, i32 %a.7, i32 %b.8
  switch i32 %v.27, label %again.4 [
    i32 -8, label %c.3
    i32 8, label %b.2
    i32 16, label %a.1
  ]

a.1:
  br label %join.6

b.2:
  br label %again.4

c.3:
  br label %join.6

again.4:
  switch i32 %v.27, label %join.6 [
    i32 1, label %d.5
    i32 5, label %d.5
  ]

d.5:
  %v.29 = fneg double %a.28
  store double %v.29, ptr %a.30, !noalias !{!{!"scope b", !{!"domain"}}}
  br label %join.6

join.6:
  store <2 x double> %a.34, ptr %slot.31, !tbaa !{!{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %part.32 = getelementptr i8, ptr %slot.31, i64 %a.18
  store <4 x double> %a.35, ptr %part.32, !tbaa !{!{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %w.33 = load <2 x double>, ptr %slot.31
  %v.36 = load double, ptr %part.32, !noalias !{!{!"scope a", !{!"domain"}}}
  ret double %v.36
}

declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
