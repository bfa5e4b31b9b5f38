; RUN: opt -passes='function(require<aa>,lower-allow-check,require<branch-prob>,require<basic-aa>),function(newgvn),synthetic-counts-propagation,function(pgo-memop-opt,instcombine<no-verify-fixpoint>)' -S %s

target triple = "x86_64-unknown-linux-gnu"

define i64 @f0(i64 %a0, ptr nocapture readnone nofree %a1, i64 %a2, ptr nonnull noundef align 4 nocapture writeonly %a3, <2 x double> %a.2, ptr %a.13, i8 range(i8 -4, 2) %a.16, i32 noundef range(i32 1, 100) %a.45, i32 %a.52, ptr nocapture readnone %a.57) null_pointer_is_valid noimplicitfloat {
entry:
  %v.3 = fneg contract reassoc <2 x double> %a.2
  %a.1 = bitcast <2 x double> %v.3 to <2 x i64>
  %v.4 = icmp ne <2 x i64> %a.1, <i64 2, i64 2>
  %v.5 = sext <2 x i1> %v.4 to <2 x i32>
  %a.6 = sub i64 0, %a2
  %a.8 = icmp eq i64 %a0, 0
  %b.9 = sext i1 %a.8 to i64
  %v.10 = add i64 %b.9, %a0
  %b.7 = call i64 @llvm.smax.i64(i64 %a2, i64 %v.10)
  %v.11 = icmp ne i64 %a.6, %b.7
  %v.12 = or i1 %v.11, %v.11
  %v.14 = load float, ptr %a.13, align 2
  %v.15 = select nnan nsz arcp reassoc i1 %v.12, float 0x3FB99999A0000000, float %v.14
  store float %v.15, ptr %a1, align 4
  %v.17 = sext i8 %a.16 to i64
  %a.25 = icmp sge i64 %a2, %a2
  %b.26 = sext i1 %a.25 to i64
  %v.27 = lshr i64 %b.26, %a2
  %a.21 = and i64 %v.27, %v.17
  %m.28 = and i64 36028797018963968, %a2
  %a.29 = icmp ne i64 %m.28, 0
  %v.30 = sext i1 %a.29 to i64
  %b.22 = and i64 %v.30, %v.27
  %p.23 = icmp eq i64 %a.21, %v.17
  %q.24 = icmp eq i64 %b.22, %v.27
  %v.31 = xor i1 %q.24, %p.23
  %a.18 = sext i1 %v.31 to i64
  %a.32 = sext i1 %v.11 to i64
  %a.35 = add i64 1024, %a.32
  %p.36 = icmp ugt i64 %a.35, 9223372036854775807
  %q.37 = icmp ult i64 %a.32, 64
  %v.38 = or i1 %p.36, %q.37
  %b.33 = zext i1 %v.38 to i64
  %c.34 = add i64 %a.32, %b.33
  %v.39 = icmp sgt i64 %c.34, 0
  %b.19 = sext i1 %v.39 to i64
  %c.20 = add i64 %a.18, %b.19
  %v.40 = icmp eq i64 %c.20, 2
  store i1 %v.40, ptr %a.13, align 1
  %v.42 = getelementptr i8, ptr %a.13, i64 2
  %v.43 = load i32, ptr %v.42, align 8
  %a.41 = add i32 1, %v.43
  %v.44 = icmp ult i32 %a.41, 65536
  %a.50 = icmp eq i32 %a.45, %a.52
  %b.51 = sext i1 %a.50 to i32
  %v.53 = xor i32 %b.51, %a.45
  %a.48 = icmp ugt i32 %v.53, -8
  %b.49 = sext i1 %a.48 to i32
  %v.54 = and i32 %b.49, %v.53
  %a.46 = icmp eq i32 %a.45, %v.54
  %b.47 = zext i1 %a.46 to i32
  %v.55 = xor i32 %b.47, 8
  %v.56 = sub i32 %a.45, %v.55
  store <2 x i32> %v.5, ptr %a.57, align 64
  %v.58 = getelementptr i1, ptr %a3, i64 4
  store i1 %v.44, ptr %v.58, align 8
  store i32 %v.56, ptr %a.13, align 16
  ret i64 %c.34
}

declare i64 @llvm.smax.i64(i64, i64)
