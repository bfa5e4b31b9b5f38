; RUN: opt -passes='debugify,function(scalarizer,slp-vectorizer,tlshoist,instsimplify),loop-extract<single;single;single;single>,function(load-store-vectorizer)' -verify-scev -verify-dom-info -verify-analysis-invalidation -verify-assumption-cache -slp-max-reg-size=1024 -vector-library=sleefgnuabi -scalarize-load-store -scalarize-min-bits=64 -S %s

target datalayout = "e-p:64:64:64:32-n8:16:32"

define i1 @f0(i1 %a0, i1 %a1, ptr %a2, ptr %a.8, i32 %a.10, ptr %a.12, <2 x i1> %a.15, ptr %a.21, ptr %a.41, ptr %a.49) {
entry:
  %v.3 = getelementptr <2 x i1>, ptr %a2, i64 8
  %l.1 = load <2 x i1>, ptr %v.3, align 16
  %i.2 = and i32 32, 1
  %v.4 = extractelement <2 x i1> %l.1, i32 %i.2
  %l.6 = load <2 x ppc_fp128>, ptr %a.8, align 8
  %i.7 = and i32 1000, 3
  %v.9 = extractelement <2 x ppc_fp128> %l.6, i32 %i.7
  %a.5 = insertelement <2 x ppc_fp128> poison, ppc_fp128 %v.9, i32 %a.10
  %v.11 = insertelement <2 x ppc_fp128> %a.5, ppc_fp128 %v.9, i32 1
  store <2 x ppc_fp128> %v.11, ptr %a.12, !nontemporal !{i32 1}
  %v.16 = icmp ugt <2 x i1> %a.15, <i1 true, i1 true>
  %a.13 = shufflevector <2 x i1> %v.16, <2 x i1> poison, <2 x i32> <i32 0, i32 0>
  %v.17 = call <2 x i1> @llvm.vector.extract.v2i1.v4i1(<4 x i1> <i1 false, i1 false, i1 false, i1 false>, i64 2)
  %b.14 = shufflevector <2 x i1> %v.17, <2 x i1> poison, <2 x i32> <i32 0, i32 0>
  %a.18 = select <2 x i1> <i1 false, i1 false>, <2 x i1> <i1 false, i1 false>, <2 x i1> <i1 false, i1 false>
  %v.19 = extractelement <2 x i1> %a.18, i32 0
  %v.20 = select i1 %v.19, <2 x i1> %a.13, <2 x i1> %b.14
  store <2 x i1> %v.20, ptr %a.21, align 4
  %v.24 = getelementptr <2 x ptr>, ptr %a2, i64 1
  %l.22 = load <2 x ptr>, ptr %v.24
  %i.23 = and i32 3, 3
  %v.25 = extractelement <2 x ptr> %l.22, i32 %i.23
  %l.26 = load <2 x ptr>, ptr %a.8, align 4, !invariant.load !{}
  %i.27 = and i32 -1, 3
  %v.28 = extractelement <2 x ptr> %l.26, i32 %i.27
  %v.31 = getelementptr <2 x ptr>, ptr %a.8, i64 2
  %l.29 = load <2 x ptr>, ptr %v.31, align 16
  %i.30 = and i32 -1, 3
  %v.32 = extractelement <2 x ptr> %l.29, i32 %i.30
  %l.33 = load <2 x ptr>, ptr %v.24, align 64
  %i.34 = and i32 3, 4
  %v.35 = extractelement <2 x ptr> %l.33, i32 %i.34
  %l.36 = load <2 x ptr>, ptr %v.25
  %i.37 = and i32 3, 1
  %v.38 = extractelement <2 x ptr> %l.36, i32 %i.37
  %v.42 = getelementptr <2 x ptr>, ptr %a.41, i64 3
  %l.39 = load <2 x ptr>, ptr %v.42, align 4
  %i.40 = and i32 -4, 3
  %v.43 = extractelement <2 x ptr> %l.39, i32 %i.40
  %v.44 = getelementptr ptr, ptr %a2, i64 1
  %v.45 = getelementptr nuw ptr, ptr %a2, i64 2
  %v.46 = getelementptr nuw ptr, ptr %a2, i64 3
  %v.47 = getelementptr nuw ptr, ptr %a2, i64 4
  %v.48 = getelementptr ptr, ptr %a2, i64 5
  store ptr %v.25, ptr %a2, align 16
  store ptr %v.28, ptr %v.44, align 16
  store ptr %v.32, ptr %v.45, align 64
  store ptr %v.35, ptr %v.46
  store ptr %v.38, ptr %v.47, align 16
  store ptr %v.43, ptr %v.48, align 2
  store i1 %v.4, ptr %a.49, !tbaa !{!{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  ret i1 false
}

declare <2 x i1> @llvm.vector.extract.v2i1.v4i1(<4 x i1>, i64)
