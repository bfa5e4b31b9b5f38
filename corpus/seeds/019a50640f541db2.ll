; RUN: opt -passes='thinlto<O2>' -unroll-runtime -S %s

target triple = "amdgcn-amd-amdhsa"

@g0 = global [16 x <4 x i32>] [<4 x i32> <i32 0, i32 0, i32 0, i32 0>, <4 x i32> <i32 -2147483648, i32 -2147483648, i32 -2147483648, i32 -2147483648>, <4 x i32> <i32 1, i32 1, i32 1, i32 1>, <4 x i32> <i32 32, i32 32, i32 32, i32 32>, <4 x i32> <i32 4, i32 4, i32 4, i32 4>, <4 x i32> <i32 1, i32 1, i32 1, i32 1>, <4 x i32> <i32 1, i32 1, i32 1, i32 1>, <4 x i32> <i32 2147483647, i32 2147483647, i32 2147483647, i32 2147483647>, <4 x i32> <i32 8, i32 8, i32 8, i32 8>, <4 x i32> <i32 1, i32 1, i32 1, i32 1>, <4 x i32> <i32 1, i32 1, i32 1, i32 1>, <4 x i32> <i32 -1, i32 -1, i32 -1, i32 -1>, <4 x i32> <i32 0, i32 0, i32 0, i32 0>, <4 x i32> <i32 -5, i32 -5, i32 -5, i32 -5>, <4 x i32> <i32 7, i32 7, i32 7, i32 7>, <4 x i32> <i32 -8, i32 -8, i32 -8, i32 -8>]

define internal <4 x double> @f0(<4 x ptr> %a0, ptr noalias noundef align 4 dereferenceable(1024) %a1, ptr %a2, <4 x i32> %a3, i1 %a.3, <4 x double> %a.5, <4 x double> %a.6) {
entry:
  %v.4 = freeze i1 %a.3
  br i1 %v.4, label %deeper.1, label %join.2

deeper.1:
  br label %join.2

join.2:
  %v.7 = phi <4 x double> [ %a.6, %deeper.1 ], [ %a.5, %entry ]
  ret <4 x double> %v.7
}

define <4 x double> @f1(<4 x i32> %a0, ptr %a1, <4 x ptr> %a2, <8 x ppc_fp128> %a3, ptr %a.1, <4 x double> noundef %a.2) nobuiltin {
entry:
  %v.3 = call fast <4 x double> %a.1(<4 x double> %a.2)
  ret <4 x double> %v.3
}

define <4 x i32> @f2(ptr noalias noundef %a0, ptr %a1) {
entry:
  %v.3 = load <4 x i32>, ptr %a1
  %a.1 = trunc <4 x i32> %v.3 to <4 x i16>
  %b.2 = ashr <4 x i16> %a.1, <i16 15, i16 8, i16 15, i16 poison>
  %v.4 = sext <4 x i16> %b.2 to <4 x i32>
  ret <4 x i32> %v.4
}

define <4 x ptr> @f3(ptr %a0, [8 x <4 x i32>] %a1, <2 x i128> %a.3, <2 x i1> %a.6, ptr %a.10, <4 x i32> %a.11, ptr %a.12, <8 x ppc_fp128> %a.13, ptr %a.18, <4 x ptr> %a.19, i1 %a.23, i32 %a.24) {
entry:
  %n.1 = xor <2 x i128> %a.3, <i128 -1, i128 -1>
  %a.4 = zext <2 x i1> %a.6 to <2 x i128>
  %b.5 = zext nneg <2 x i1> %a.6 to <2 x i128>
  %v.7 = srem <2 x i128> %a.4, <i128 5, i128 2>
  %v.8 = sub <2 x i128> <i128 0, i128 0>, %v.7
  %a.2 = and <2 x i128> %n.1, %v.8
  %v.9 = xor <2 x i128> <i128 -1, i128 -1>, %a.2
  store <2 x i128> %v.9, ptr %a.10
  %p.14 = getelementptr inbounds <4 x double>, ptr %a.12, i64 8
  %v.15 = load volatile <4 x double>, ptr %p.14
  %v.16 = call <4 x double> @f1(<4 x i32> %a.11, ptr %a.12, <4 x ptr> zeroinitializer, <8 x ppc_fp128> %a.13, ptr %a0, <4 x double> %v.15)
  %v.17 = freeze <4 x double> %v.16
  store <4 x double> %v.17, ptr %a.18
  br i1 %a.23, label %deeper.20, label %join.21

deeper.20:
  br label %join.21

join.21:
  %merged.22 = phi i32 [ %a.24, %entry ], [ %a.24, %deeper.20 ]
  %v.25 = phi i1 [ %a.23, %deeper.20 ], [ %a.23, %entry ]
  %v.26 = call <4 x double> @f0(<4 x ptr> %a.19, ptr %a.12, ptr %a.12, <4 x i32> %a.11, i1 %v.25, <4 x double> <double -1.0, double 0x41E0000000000000, double 3.0, double -1.5>, <4 x double> %v.17)
  %v.27 = call <4 x i32> @f2(ptr %a.12, ptr @g0)
  store <4 x double> %v.26, ptr %a0
  store <4 x i32> %v.27, ptr %a.12
  ret <4 x ptr> %a.19
}
