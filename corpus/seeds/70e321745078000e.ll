; RUN: opt -passes='partial-inliner,function(instcombine<no-verify-fixpoint>,correlated-propagation),function(instcombine<max-iterations=4;max-iterations=8;no-verify-fixpoint>,instcombine<max-iterations=2;no-verify-fixpoint>)' -enable-knowledge-retention -S %s

target triple = "amdgcn-amd-amdhsa"

define <2 x i64> @f0(ptr byval({ i32, i64 }) %a0, i64 %a1, [2 x i8] %a2, <2 x i64> %a3, i8 %a.1, i8 %a.5, <8 x i8> %a.19, ptr noalias nocapture writeonly nofree %a.24, i64 %a.33, ptr %a.58, ptr %a.65) !prof !{!"function_entry_count", i64 1000} {
entry:
  %slot.9 = alloca [16 x <2 x float>], addrspace(5)
  %v.8 = addrspacecast ptr addrspace(5) %slot.9 to ptr
  %slot.63 = alloca ptr, addrspace(5)
  %v.62 = addrspacecast ptr addrspace(5) %slot.63 to ptr
  %v.2 = xor i8 -1, %a.1
  %m.3 = and i8 %a.5, 8
  %a.4 = icmp eq i8 %m.3, 0
  %v.6 = zext nneg i1 %a.4 to i8
  %v.7 = sdiv i8 %v.2, %v.6
  %v.10 = getelementptr i8, ptr %v.8, i64 2
  store i8 %v.7, ptr %v.10
  %m.13 = and <2 x i64> %a3, <i64 256, i64 256>
  %a.14 = icmp eq <2 x i64> %m.13, <i64 0, i64 0>
  %v.15 = sext <2 x i1> %a.14 to <2 x i64>
  %a.11 = icmp sgt <2 x i64> %v.15, <i64 poison, i64 -9223372036854775808>
  %b.12 = sext <2 x i1> %a.11 to <2 x i64>
  %v.16 = sub <2 x i64> %b.12, %b.12
  %p.17 = icmp ne i64 %a1, 0
  %v.20 = bitcast <8 x i8> %a.19 to i64
  %q.18 = icmp ne i64 %v.20, -1
  %v.21 = and i1 %p.17, %q.18
  %a.22 = xor <2 x i64> %v.16, <i64 -1, i64 -1>
  %v.23 = icmp ule <2 x i64> %a.22, %v.16
  store <2 x i1> %v.23, ptr %a.24
  %m.27 = and <2 x i64> %v.15, <i64 4, i64 poison>
  %a.28 = icmp eq <2 x i64> %m.27, <i64 0, i64 0>
  %v.29 = sext <2 x i1> %a.28 to <2 x i64>
  %a.25 = srem <2 x i64> %v.29, %v.15
  %b.26 = xor <2 x i64> <i64 -9223372036854775808, i64 -9223372036854775808>, %a.25
  %v.30 = icmp ugt <2 x i64> %b.26, <i64 -9223372036854775808, i64 -9223372036854775808>
  %p.31 = icmp sle i64 %a.33, 9223372036854775807
  %q.32 = icmp sle i64 %a.33, -9223372036854775808
  %v.34 = select i1 %p.31, i1 true, i1 %q.32, !prof !{!"branch_weights", i32 1000, i32 10}
  %v.37 = lshr i8 %v.7, 7
  %a.35 = icmp sgt i8 %v.37, 0
  %b.36 = zext i1 %a.35 to i8
  %v.38 = shl i8 %b.36, %v.37
  %a.39 = xor <2 x i64> %v.15, <i64 -1, i64 -1>
  %v.40 = icmp sge <2 x i64> %a.39, <i64 4, i64 4>
  %v.41 = getelementptr <2 x i1>, ptr %v.8, i64 1
  store <2 x i1> %v.40, ptr %v.41
  %a.42 = lshr i64 18014398509481984, %a1
  %v.43 = icmp ugt i64 %a1, %a.42
  %one.46 = insertelement <2 x i64> poison, i64 %a.33, i32 0
  %v.47 = shufflevector <2 x i64> %one.46, <2 x i64> poison, <2 x i32> zeroinitializer
  %a.44 = lshr <2 x i64> %v.47, <i64 undef, i64 18>
  %b.45 = xor <2 x i64> <i64 65535, i64 -549755813888>, %a.44
  %v.48 = icmp sge <2 x i64> %b.45, <i64 0, i64 0>
  %m.51 = and i64 %a1, 256
  %a.52 = icmp ne i64 %m.51, 0
  %v.53 = sext i1 %a.52 to i64
  %a.49 = icmp slt i64 %v.53, 8
  %b.50 = xor i1 %a.49, true
  %a.54 = call i64 @llvm.smin.i64(i64 %a1, i64 %v.53)
  %v.55 = icmp ult i64 %a.54, 4294967296
  %v.56 = select i1 %b.50, i1 %v.55, i1 %a.49, !prof !{!"branch_weights", i32 10, i32 0}
  %v.57 = add nuw nsw <2 x i64> %v.16, %v.15
  store i1 %v.21, ptr %a.58
  %v.59 = getelementptr <2 x i1>, ptr %a0, i64 8
  store <2 x i1> %v.30, ptr %v.59
  %v.60 = getelementptr i1, ptr %a0, i64 2
  store i1 %v.34, ptr %v.60
  %v.61 = getelementptr i8, ptr %v.8, i64 7
  store i8 %v.38, ptr %v.61
  %v.64 = getelementptr i1, ptr %v.62, i64 6
  store i1 %v.43, ptr %v.64
  store <2 x i1> %v.48, ptr %a.65
  %v.66 = getelementptr i1, ptr %a0, i64 2
  store i1 %v.56, ptr %v.66
  ret <2 x i64> %v.57
}

declare i64 @llvm.smin.i64(i64, i64)

!0 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!0}
