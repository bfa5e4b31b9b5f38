; RUN: opt -passes='function(require<aa>,lower-allow-check,require<branch-prob>,require<basic-aa>),function(newgvn),synthetic-counts-propagation,function(pgo-memop-opt,instcombine<no-verify-fixpoint>)' -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = internal global i64 -131072, align 1
@g1 = global [2 x i64] [i64 2, i64 0], align 4

define void @f0(i64 %a.3, <2 x i64> %a.9, i32 %a.16, <2 x i128> %a.39, ptr noundef readnone nofree %a.44, <2 x i32> %a.47, <2 x i32> %a.49) {
entry:
  %v.4 = load i64, ptr @g0, align 1
  %v.5 = sub i64 0, %v.4
  %p.1 = icmp sgt i64 %a.3, %v.5
  %q.2 = icmp eq i64 %v.5, 0
  %v.6 = select i1 %p.1, i1 %q.2, i1 false
  %p.7 = icmp sgt <2 x i64> %a.9, <i64 -1, i64 -1>
  %a.10 = icmp ule <2 x i64> %a.9, <i64 -1, i64 -1>
  %b.11 = sext <2 x i1> %a.10 to <2 x i64>
  %v.12 = mul <2 x i64> %b.11, %a.9
  %q.8 = icmp sgt <2 x i64> %v.12, <i64 -1, i64 -1>
  %v.13 = select <2 x i1> %p.7, <2 x i1> %q.8, <2 x i1> <i1 false, i1 false>
  store <2 x i1> %v.13, ptr @g1, align 2
  %v.17 = zext i32 %a.16 to i64
  %m.18 = and i64 %a.3, 65536
  %a.19 = icmp eq i64 %m.18, 0
  %v.20 = sext i1 %a.19 to i64
  %a.14 = icmp uge i64 %v.17, %v.20
  %b.15 = sext i1 %a.14 to i64
  %v.21 = shl i64 %b.15, %v.17
  %v.22 = or disjoint i64 %v.21, %v.21
  %v.28 = srem i32 %a.16, %a.16
  %m.26 = and i32 67108864, %v.28
  %a.27 = icmp ne i32 %m.26, 0
  %v.29 = sext i1 %a.27 to i32
  %m.24 = and i32 %v.29, 2
  %a.25 = icmp ne i32 %m.24, 0
  %v.30 = zext i1 %a.25 to i32
  %a.23 = lshr i32 -1, %v.30
  %v.31 = icmp ne i32 %a.23, 4
  %a.32 = ashr <2 x i64> <i64 -9223372036854775808, i64 -9223372036854775808>, %a.9
  %v.33 = icmp sgt <2 x i64> %a.32, <i64 -9223372036854775808, i64 72057594037927936>
  store <2 x i1> %v.33, ptr @g0, align 16
  %v.35 = getelementptr <2 x i1>, ptr @g0, i64 3
  %v.36 = load <2 x i1>, ptr %v.35
  %a.34 = select <2 x i1> %v.36, <2 x i64> <i64 256, i64 256>, <2 x i64> %a.9
  %m.37 = and <2 x i128> %a.39, <i128 8, i128 4>
  %a.38 = icmp ne <2 x i128> %m.37, <i128 0, i128 0>
  %v.40 = sext <2 x i1> %a.38 to <2 x i128>
  %v.41 = trunc nuw <2 x i128> %v.40 to <2 x i64>
  %v.42 = sub nsw <2 x i64> <i64 0, i64 0>, %v.41
  %v.43 = icmp ugt <2 x i64> %a.34, %v.42
  store <2 x i1> %v.43, ptr %a.44, align 2
  %p.45 = icmp sgt <2 x i32> %a.47, <i32 -1, i32 -1>
  %v.48 = icmp eq <2 x i64> %v.42, %a.34
  %v.50 = and <2 x i32> %a.49, %a.49
  %v.51 = getelementptr <2 x i32>, ptr @g1, i64 4
  %v.52 = load <2 x i32>, ptr %v.51
  %v.53 = select <2 x i1> %v.48, <2 x i32> %v.50, <2 x i32> %v.52
  %q.46 = icmp ugt <2 x i32> %a.47, %v.53
  %v.54 = select <2 x i1> %p.45, <2 x i1> %q.46, <2 x i1> <i1 false, i1 false>
  store i64 %v.22, ptr @g1, align 1
  %v.55 = getelementptr i8, ptr @g0, i64 8
  store i1 %v.31, ptr %v.55, align 64
  store <2 x i1> %v.54, ptr @g1, align 1
  ret void
}
