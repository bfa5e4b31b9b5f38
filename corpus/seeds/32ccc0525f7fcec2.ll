; RUN: opt -passes='function(require<aa>),function(lower-allow-check,require<branch-prob>,require<basic-aa>),synthetic-counts-propagation,function(pgo-memop-opt,instcombine<no-verify-fixpoint>)' -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = internal global i65 -131072, align 1
@g1 = global [2 x i65] [i65 2, i65 0], align 4

define void @f0(i65 %a.3, <2 x i65> %a.9, i32 %a.16, <2 x i128> %a.39, ptr noundef readnone nofree %a.44, <2 x i32> %a.47, <2 x i32> %a.49) {
entry:
  %v.4 = load i65, ptr @g0, align 1
  %a.59 = icmp eq i32 %a.16, 0
  %b.60 = sext i1 %a.59 to i32
  %v.61 = or i32 %b.60, 1
  %a.58 = shl i32 -2147483648, %v.61
  %v.62 = icmp sgt i32 %a.58, %v.61
  %v.63 = select i1 %v.62, ptr %a.44, ptr %a.44
  %a.56 = ptrtoint ptr %v.63 to i65
  %b.57 = ptrtoint ptr %a.44 to i65
  %v.64 = icmp slt i65 %a.56, %b.57
  store i1 %v.64, ptr %v.63
  %v.5 = sub i65 0, %v.4
  %p.1 = icmp sgt i65 %a.3, %v.5
  %q.2 = icmp eq i65 %v.5, 0
  %v.6 = select i1 %p.1, i1 %q.2, i1 false
  %p.7 = icmp sgt <2 x i65> %a.9, <i65 -1, i65 -1>
  %a.10 = icmp ule <2 x i65> %a.9, <i65 -1, i65 -1>
  %b.11 = sext <2 x i1> %a.10 to <2 x i65>
  %v.12 = mul <2 x i65> %b.11, %a.9
  %q.8 = icmp sgt <2 x i65> %v.12, <i65 -1, i65 -1>
  %v.13 = select <2 x i1> %p.7, <2 x i1> %q.8, <2 x i1> <i1 false, i1 false>
  store <2 x i1> %v.13, ptr @g1, align 2
  %v.17 = zext i32 %a.16 to i65
  %m.18 = and i65 %a.3, 65536
  %a.19 = icmp eq i65 %m.18, 0
  %v.20 = sext i1 %a.19 to i65
  %a.14 = icmp uge i65 %v.17, %v.20
  %b.15 = sext i1 %a.14 to i65
  %v.21 = shl i65 %b.15, %v.17
  %v.22 = or disjoint i65 %v.21, %v.21
  %v.28 = srem i32 %a.16, %a.16
  %m.26 = and i32 67108864, %v.28
  %a.27 = icmp ne i32 %m.26, 0
  %v.29 = sext i1 %a.27 to i32
  %m.24 = and i32 %v.29, 2
  %a.25 = icmp ne i32 %m.24, 0
  %v.30 = zext i1 %a.25 to i32
  %a.23 = lshr i32 -1, %v.30
  %v.31 = icmp ne i32 %a.23, 4
  %a.32 = ashr <2 x i65> <i65 -9223372036854775808, i65 -9223372036854775808>, %a.9
  %v.33 = icmp sgt <2 x i65> %a.32, <i65 -9223372036854775808, i65 72057594037927936>
  store <2 x i1> %v.33, ptr @g0, align 16
  %v.35 = getelementptr <2 x i1>, ptr @g0, i64 3
  %v.36 = load <2 x i1>, ptr %v.35
  %a.34 = select <2 x i1> %v.36, <2 x i65> <i65 256, i65 256>, <2 x i65> %a.9
  %m.37 = and <2 x i128> %a.39, <i128 8, i128 4>
  %a.38 = icmp ne <2 x i128> %m.37, <i128 0, i128 0>
  %v.40 = sext <2 x i1> %a.38 to <2 x i128>
  %v.41 = trunc nuw <2 x i128> %v.40 to <2 x i65>
  %v.42 = sub nsw <2 x i65> <i65 0, i65 0>, %v.41
  %v.43 = icmp ugt <2 x i65> %a.34, %v.42
  store <2 x i1> %v.43, ptr %a.44, align 2
  %p.45 = icmp sgt <2 x i32> %a.47, <i32 -1, i32 -1>
  %v.48 = icmp eq <2 x i65> %v.42, %a.34
  %v.50 = and <2 x i32> %a.49, %a.49
  %v.51 = getelementptr <2 x i32>, ptr @g1, i64 4
  %v.52 = load <2 x i32>, ptr %v.51
  %v.53 = select <2 x i1> %v.48, <2 x i32> %v.50, <2 x i32> %v.52
  %q.46 = icmp ugt <2 x i32> %a.47, %v.53
  %v.54 = select <2 x i1> %p.45, <2 x i1> %q.46, <2 x i1> <i1 false, i1 false>
  store i65 %v.22, ptr @g1, align 1
  %v.55 = getelementptr i8, ptr @g0, i64 8
  store i1 %v.31, ptr %v.55, align 64
  store <2 x i1> %v.54, ptr @g1, align 1
  ret void
}
