; RUN: opt -passes='partial-inliner,function(instcombine<no-verify-fixpoint>,correlated-propagation),function(instcombine<max-iterations=4;max-iterations=8;no-verify-fixpoint>,instcombine<max-iterations=2;no-verify-fixpoint>)' -enable-knowledge-retention -S %s

target triple = "amdgcn-amd-amdhsa"

@g0 = extern_weak global [2 x float]

define <2 x i64> @f0(ptr dereferenceable_or_null(4) %a0, i1 %a.4, ptr %a.9, <2 x i64> %a.14, i64 %a.22, <2 x ptr> %a.24, <8 x i64> %a.28, <8 x i64> %a.29, ptr nocapture %a.31, i128 %a.35, i8 %a.37, <2 x i1> %a.40) willreturn vscale_range(2,16) "denormal-fp-math"="ieee,preserve-sign" !prof !{!"function_entry_count", i64 1000} {
entry:
  %slot.45 = alloca i64, addrspace(5)
  %v.44 = addrspacecast ptr addrspace(5) %slot.45 to ptr
  %a.1 = sext i1 %a.4 to i64
  %a.5 = sext i64 %a.1 to i128
  %b.6 = zext i64 %a.1 to i128
  %v.7 = icmp ult i128 %a.5, 1
  %b.2 = zext i1 %v.7 to i64
  %c.3 = add nsw i64 %a.1, %b.2
  %v.8 = icmp ne i64 %c.3, 2
  store i1 %v.8, ptr %a.9
  notail call void @ext.effect()
  %a.12 = icmp ule <2 x i64> %a.14, <i64 0, i64 0>
  %b.13 = sext <2 x i1> %a.12 to <2 x i64>
  %v.15 = or <2 x i64> %a.14, %b.13
  %m.10 = and <2 x i64> %v.15, <i64 128, i64 4503599627370496>
  %a.11 = icmp ne <2 x i64> %m.10, <i64 0, i64 0>
  %v.16 = zext <2 x i1> %a.11 to <2 x i64>
  %v.20 = call i64 @ext.get.i64()
  %a.17 = lshr i64 1, %v.20
  %m.18 = lshr exact i64 %a.17, %v.20
  %b.19 = and i64 %m.18, %m.18
  %v.21 = icmp sgt i64 %b.19, %m.18
  %v.23 = xor i64 -1, %a.22
  %v.25 = getelementptr i8, <2 x ptr> %a.24, i64 %v.23
  %a.26 = icmp eq <8 x i64> %a.28, %a.29
  %b.27 = sext <8 x i1> %a.26 to <8 x i64>
  %v.30 = sdiv <8 x i64> %b.27, %a.29
  store <8 x i64> %v.30, ptr %a.31
  %a.33 = trunc i128 %a.35 to i64
  %b.34 = trunc nsw i128 %a.35 to i64
  %v.36 = icmp sgt i64 %a.33, %b.34
  %a.32 = select i1 %v.36, i8 -128, i8 %a.37, !prof !{!"branch_weights", i32 4294967295, i32 0}
  %v.38 = icmp sgt i8 %a.32, %a.37
  %v.41 = and <2 x i1> %a.40, %a.40
  %v.42 = call <2 x i64> @ext.get.v2i64() nosync nomerge
  %a.39 = select <2 x i1> %v.41, <2 x i64> %v.16, <2 x i64> %v.42
  %v.43 = icmp eq <2 x i64> %a.39, %v.42
  store <2 x i1> %v.43, ptr %v.44
  %m.48 = and <2 x i64> %v.16, <i64 8, i64 8>
  %a.49 = icmp ne <2 x i64> %m.48, <i64 0, i64 0>
  %v.50 = zext <2 x i1> %a.49 to <2 x i64>
  %a.46 = icmp sge <2 x i64> %v.50, <i64 -4503599627370496, i64 -4503599627370496>
  %b.47 = zext <2 x i1> %a.46 to <2 x i64>
  %v.51 = add nuw <2 x i64> %b.47, %m.48
  %m.52 = and i64 %v.23, 134217728
  %a.53 = icmp eq i64 %m.52, 0
  %v.54 = zext i1 %a.53 to i64
  %v.59 = load <2 x i8>, ptr %v.44
  %m.57 = and <2 x i8> %v.59, <i8 poison, i8 2>
  %a.58 = icmp ne <2 x i8> %m.57, <i8 0, i8 0>
  %v.60 = zext <2 x i1> %a.58 to <2 x i8>
  %a.55 = sub <2 x i8> <i8 0, i8 0>, %v.60
  %b.56 = srem <2 x i8> %a.55, <i8 16, i8 16>
  %v.61 = icmp uge <2 x i8> %b.56, %v.60
  %v.62 = sub nsw <2 x i64> <i64 0, i64 0>, %v.51
  store i1 %v.21, ptr %v.44
  %v.63 = getelementptr <2 x ptr>, ptr %v.44, i64 1
  store <2 x ptr> %v.25, ptr %v.63
  store i1 %v.38, ptr %v.44
  store i64 %v.54, ptr %v.44
  %v.64 = getelementptr <2 x i1>, ptr @g0, i64 2
  store <2 x i1> %v.61, ptr %v.64
  ret <2 x i64> %v.62
}

declare void @ext.effect() memory(argmem: readwrite) willreturn nofree nosync

declare i64 @ext.get.i64() memory(argmem: write) nounwind willreturn nofree nosync convergent

declare <2 x i64> @ext.get.v2i64() willreturn

!0 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!0}
