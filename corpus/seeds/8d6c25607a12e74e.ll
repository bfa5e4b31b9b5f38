; RUN: opt -passes='function(require<aa>,lower-allow-check,require<branch-prob>,require<basic-aa>),function(newgvn),synthetic-counts-propagation,function(pgo-memop-opt,instcombine<no-verify-fixpoint>)' -S %s

target triple = "x86_64-unknown-linux-gnu"

define <2 x float> @f0(<2 x i64> %a0, i64 %a1, ptr noundef align 4 %a.2, i64 %a.27, i128 %a.34, <16 x i8> %a.36, <2 x float> %a.54, ptr nonnull %a.55) {
entry:
  %v.3 = getelementptr inbounds nuw double, ptr %a.2, i64 3
  %v.4 = load double, ptr %v.3, align 1
  %a.1 = bitcast double %v.4 to i64
  %v.5 = icmp ne i64 %a.1, -65536
  %v.6 = getelementptr inbounds i8, ptr %a.2, i64 6
  store i1 %v.5, ptr %v.6, !alias.scope !{!{!"scope a", !{!"domain"}}}
  %m.8 = and i64 %a.1, 4294967296
  %a.9 = icmp ne i64 %m.8, 0
  %v.10 = sext i1 %a.9 to i64
  %a.7 = ashr i64 4, %v.10
  %v.11 = icmp sle i64 %a.7, 1024
  %a.16 = icmp uge <2 x i64> %a0, %a0
  %b.17 = sext <2 x i1> %a.16 to <2 x i64>
  %v.18 = xor <2 x i64> %b.17, %a0
  %a.14 = icmp ugt <2 x i64> %v.18, <i64 -1, i64 -1>
  %b.15 = zext <2 x i1> %a.14 to <2 x i64>
  %v.19 = sub <2 x i64> %b.15, %v.18
  %a.12 = icmp eq <2 x i64> %v.19, <i64 0, i64 0>
  %b.13 = zext <2 x i1> %a.12 to <2 x i64>
  %v.20 = or <2 x i64> %b.13, %b.13
  %m.25 = and i64 %a.27, 65536
  %a.26 = icmp ne i64 %m.25, 0
  %v.28 = zext i1 %a.26 to i64
  %a.23 = icmp ne i64 %v.28, 0
  %b.24 = sext i1 %a.23 to i64
  %v.29 = and i64 9223372036854775807, %b.24
  %v.30 = xor i64 %v.29, -1
  %m.21 = and i64 8, %v.30
  %a.22 = icmp eq i64 %m.21, 0
  %v.31 = sext i1 %a.22 to i64
  %m.32 = and i128 %a.34, -170141183460469231731687303715884105728
  %a.33 = icmp ne i128 %m.32, 0
  %v.35 = zext i1 %a.33 to i128
  %v.37 = bitcast <16 x i8> %a.36 to i128
  %v.38 = xor i128 %v.35, %v.37
  %v.39 = trunc i128 %v.38 to i64
  %v.40 = call i64 @llvm.umin.i64(i64 %v.39, i64 131072)
  %v.44 = and i64 %v.40, %v.31
  %a.41 = shl i64 %v.44, %a1
  %v.47 = or i64 %v.44, %v.44
  %v.48 = call i64 @ext.map.i64(i64 %v.47)
  %m.45 = and i64 -9223372036854775808, %v.48
  %a.46 = icmp eq i64 %m.45, 0
  %v.49 = zext i1 %a.46 to i64
  %b.42 = lshr i64 %v.49, %v.49
  %c.43 = and i64 %a.41, %b.42
  %v.50 = icmp eq i64 %c.43, 0
  %a.51 = shl <2 x i64> %v.20, <i64 53, i64 38>
  %b.52 = ashr <2 x i64> %a.51, <i64 53, i64 38>
  %v.53 = icmp ne <2 x i64> %b.52, %v.20
  store i1 %v.50, ptr %a.55
  store <2 x i1> %v.53, ptr %a.2, align 8
  ret <2 x float> %a.54
}

declare i64 @llvm.umin.i64(i64, i64)

declare i64 @ext.map.i64(i64 noundef range(i64 1, 2))
