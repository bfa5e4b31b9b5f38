; RUN: opt -passes='function(require<aa>,lower-allow-check,require<branch-prob>,require<basic-aa>),function(newgvn),synthetic-counts-propagation,function(pgo-memop-opt,instcombine<no-verify-fixpoint>)' -S %s

target triple = "x86_64-unknown-linux-gnu"
$group = comdat largest

@g0 = internal global { double, <8 x i64>, i64 } { double 4.0, <8 x i64> <i64 10, i64 10, i64 10, i64 10, i64 10, i64 10, i64 10, i64 10>, i64 -9223372036854775808 }, align 4
@g1 = global i64 53

define ptr @f0(i64 noundef %a0, double %a1, i32 %a.5, ptr %a.11, ptr noundef noalias %a.13, <2 x ptr> %a.16, <2 x i64> noundef %a.47, ptr noundef align 16 readonly %a.52, ptr align 4 noalias %a.55, ptr noundef align 4 dereferenceable_or_null(16) noalias %a.57) comdat($group) {
entry:
  %a.3 = icmp sgt i32 %a.5, 1
  %b.4 = sext i1 %a.3 to i32
  %v.6 = or i32 %b.4, %b.4
  %v.7 = icmp slt i32 %v.6, 0
  %v.8 = load ptr, ptr @g0, align 4
  %v.9 = getelementptr i64, ptr %v.8, i64 7
  %v.10 = select i1 %v.7, ptr %v.9, ptr @g1
  %a.1 = ptrtoint ptr %v.10 to i64
  %b.2 = ptrtoint ptr %a.11 to i64
  %v.12 = icmp ne i64 %a.1, 0
  store i1 %v.12, ptr %a.13, align 2
  %a.14 = ptrtoint <2 x ptr> %a.16 to <2 x i64>
  %v.17 = getelementptr <2 x ptr>, ptr @g0, i64 0
  %v.18 = load <2 x ptr>, ptr %v.17
  %b.15 = ptrtoint <2 x ptr> %v.18 to <2 x i64>
  %v.19 = icmp ule <2 x i64> %a.14, %b.15
  %m.20 = and i64 %a0, -9223372036854775808
  %a.21 = icmp ne i64 %m.20, 0
  %v.22 = sext i1 %a.21 to i64
  %v.23 = getelementptr i64, ptr %a.13, i64 2
  store i64 %v.22, ptr %v.23, align 1
  %a.24 = and i64 51, %a0
  %p.25 = icmp eq i64 %a.24, 0
  %q.26 = icmp ult i64 %a0, 131072
  %v.27 = select i1 %p.25, i1 true, i1 %q.26
  %m.33 = and i64 4, %v.22
  %a.34 = icmp eq i64 %m.33, 0
  %v.35 = sext i1 %a.34 to i64
  %a.31 = icmp eq i64 %v.35, %v.35
  %b.32 = zext nneg i1 %a.31 to i64
  %v.36 = xor i64 %v.35, %b.32
  %m.29 = and i64 %v.36, 65536
  %a.30 = icmp eq i64 %m.29, 0
  %v.37 = zext i1 %a.30 to i64
  %a.28 = or disjoint i64 -9223372036854775808, %v.37
  %v.38 = icmp ult i64 %a.28, -9223372036854775808
  %a.45 = icmp sle <2 x i64> %a.47, %a.47
  %b.46 = sext <2 x i1> %a.45 to <2 x i64>
  %v.48 = sub <2 x i64> %b.46, %a.47
  %m.43 = and <2 x i64> %v.48, <i64 65536, i64 65536>
  %a.44 = icmp ne <2 x i64> %m.43, <i64 0, i64 0>
  %v.49 = sext <2 x i1> %a.44 to <2 x i64>
  %m.41 = and <2 x i64> %v.49, <i64 4294967296, i64 4096>
  %a.42 = icmp ne <2 x i64> %m.41, <i64 0, i64 0>
  %v.50 = sext <2 x i1> %a.42 to <2 x i64>
  %a.39 = and <2 x i64> %v.50, <i64 15, i64 15>
  %b.40 = and <2 x i64> %a.39, %v.50
  %v.51 = icmp sgt <2 x i64> %b.40, <i64 -1, i64 -1>
  store <2 x i1> %v.51, ptr %a.52
  %a.53 = urem i64 1, %m.29
  %v.54 = icmp sle i64 %m.29, %a.53
  store i1 %v.27, ptr %a.55, align 4
  %v.56 = getelementptr i8, ptr %a.13, i64 3
  store i1 %v.38, ptr %v.56, align 2
  store i1 %v.54, ptr %a.57, !noalias !{!{!"scope a", !{!"domain"}}}
  ret ptr %v.23
}
