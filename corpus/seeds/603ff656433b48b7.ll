; RUN: opt -passes='cgscc(devirt<2>(function(instcombine<no-verify-fixpoint>,structurizecfg)))' -enable-knowledge-retention -S %s

target triple = "hexagon-unknown-linux-musl"

define i65 @f0(i65 %a0, i65 %a1, bfloat %a2, ptr %a.1, <4 x fp128> %a.3, ptr %a.7, ptr %a.8, ptr %a.10, <16 x i65> %a.12, <4 x i64> %a.17, <4 x i1> %a.20, <4 x i1> %a.24) {
entry:
  %v.2 = load i65, ptr %a.1, !range !{i65 0, i65 100}
  %a.4 = insertelement <4 x fp128> poison, fp128 0xL0000000000000000407EFFFFFE000000, i32 2
  %v.5 = insertelement <4 x fp128> %a.4, fp128 0xL0000000000000000407EFFFFFE000000, i32 0
  %v.6 = shufflevector <4 x fp128> %a.3, <4 x fp128> %v.5, <4 x i32> <i32 0, i32 5, i32 6, i32 7>
  store <4 x fp128> %v.6, ptr %a.7
  %v.9 = load bfloat, ptr %a.8
  store bfloat %v.9, ptr %a.10, !nontemporal !{i32 1}
  %a.11 = srem <16 x i65> %a.12, <i65 -18446744073709551616, i65 -18446744073709551616, i65 -18446744073709551616, i65 -18446744073709551616, i65 -18446744073709551616, i65 -18446744073709551616, i65 -18446744073709551616, i65 -18446744073709551616, i65 -18446744073709551616, i65 -18446744073709551616, i65 -18446744073709551616, i65 -18446744073709551616, i65 -18446744073709551616, i65 -18446744073709551616, i65 -18446744073709551616, i65 -18446744073709551616>
  %v.13 = extractelement <16 x i65> %a.11, i32 9
  %v.14 = getelementptr fp128, ptr %a.8, i32 4
  store fp128 0xL00000000000000003FFF800000000000, ptr %v.14, !noalias !{!{!"scope a", !{!"domain"}}}
  %a.15 = shufflevector <4 x i64> %a.17, <4 x i64> poison, <4 x i32> <i32 4, i32 0, i32 6, i32 1>
  %a.19 = shufflevector <4 x i1> %a.20, <4 x i1> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 0>
  %v.21 = shufflevector <4 x i1> %a.19, <4 x i1> %a.20, <4 x i32> <i32 3, i32 3, i32 3, i32 3>
  %a.22 = call <4 x i64> @llvm.vector.reverse.v4i64(<4 x i64> %a.17)
  %b.23 = call <4 x i64> @llvm.vector.reverse.v4i64(<4 x i64> %a.15)
  %v.25 = select <4 x i1> %a.24, <4 x i64> %a.22, <4 x i64> %b.23
  %v.26 = select <4 x i1> %v.21, <4 x i64> <i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808>, <4 x i64> %v.25
  %a.18 = shufflevector <4 x i64> %a.17, <4 x i64> %v.26, <4 x i32> <i32 4, i32 1, i32 6, i32 3>
  %v.27 = shufflevector <4 x i64> %a.18, <4 x i64> %a.17, <4 x i32> <i32 poison, i32 poison, i32 poison, i32 1>
  %b.16 = shufflevector <4 x i64> %v.27, <4 x i64> poison, <4 x i32> <i32 4, i32 0, i32 6, i32 1>
  %v.28 = icmp sge i65 %v.13, 2
  %v.29 = select i1 %v.28, <4 x i64> %a.15, <4 x i64> %a.17
  store <4 x i64> %v.29, ptr %v.14
  %v.30 = load i65, ptr %a.1
  %v.31 = or i65 %v.2, %v.30
  ret i65 %v.31
}

declare <4 x i64> @llvm.vector.reverse.v4i64(<4 x i64>)
