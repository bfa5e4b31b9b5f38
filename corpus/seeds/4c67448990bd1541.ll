; RUN: opt -passes='function<eager-inv>(instcombine<max-iterations=1;no-use-loop-info;no-verify-fixpoint>,constraint-elimination,jump-threading,sroa<modify-cfg>),function<eager-inv>(tailcallelim),function(lower-constant-intrinsics),cgscc(function-attrs),require<globals-aa>,function(invalidate<aa>),function<eager-inv>(loop-mssa(licm<allowspeculation>),gvn,memcpyopt,dse,move-auto-init),function<eager-inv>(mldst-motion<no-split-footer-bb>,loop(indvars,loop-deletion,loop-unroll-full))' -scev-cheap-expansion-budget=100 -gvn-add-phi-translation -enable-knowledge-retention -S %s

target datalayout = "E-n32:64"

@g0 = externally_initialized global i4 -8

define i4 @f0(i64 %a0, i4 %a1, i64 %a2, float %a3, <2 x i4> %a.3, ptr %a.11, i1 %a.14, <2 x i32> %a.15, <1 x i32> %a.16, ptr %a.21, <2 x float> %a.29, <4 x float> %a.32) {
entry:
  %v.2 = icmp ult i4 %a1, 2
  %a.4 = srem <2 x i4> <i4 -3, i4 -3>, %a.3
  %b.5 = srem <2 x i4> <i4 -3, i4 -3>, %a.3
  %v.6 = shufflevector <2 x i4> %a.4, <2 x i4> %b.5, <2 x i32> <i32 2, i32 1>
  %v.7 = shufflevector <2 x i4> %v.6, <2 x i4> %a.3, <2 x i32> <i32 0, i32 1>
  %a.1 = select i1 %v.2, <2 x i4> %a.3, <2 x i4> %v.7
  %v.8 = extractelement <2 x i4> %a.1, i32 0
  %v.12 = getelementptr <8 x i4>, ptr %a.11, i64 1
  %l.9 = load <8 x i4>, ptr %v.12, !invariant.group !{}
  %v.17 = call <2 x i32> @llvm.vector.insert.v2i32.v1i32(<2 x i32> %a.15, <1 x i32> %a.16, i64 1)
  %a.13 = select i1 %a.14, <2 x i32> %v.17, <2 x i32> %a.15
  %v.18 = extractelement <2 x i32> %a.13, i32 1
  %i.10 = and i32 %v.18, 3
  %v.19 = extractelement <8 x i4> %l.9, i32 4
  %v.20 = icmp ne i4 %v.8, %v.19
  store i1 %v.20, ptr %a.21, align 1, !alias.scope !{!{!"scope b", !{!"domain"}}}
  %v.22 = notail call i4 @ext.get.i4()
  %v.23 = add i4 4, %v.22
  call void @llvm.experimental.noalias.scope.decl(metadata !{!{!"scope a", !{!"domain"}}})
  %a.24 = ptrtoint ptr %a.11 to i64
  %m.25 = and i64 %a.24, 524287
  %c.26 = icmp eq i64 %m.25, 0
  call void @llvm.assume(i1 %c.26)
  %a.27 = extractelement <2 x float> %a.29, i32 0
  %v.31 = fmul float %a3, 1.0
  %v.33 = call float @llvm.vector.reduce.fadd.v4f32(float %v.31, <4 x float> %a.32)
  %a.30 = insertelement <2 x float> poison, float %v.33, i32 0
  %v.34 = insertelement <2 x float> %a.30, float %v.33, i32 0
  %b.28 = extractelement <2 x float> %v.34, i32 0
  %v.35 = fadd nnan arcp float %a.27, %b.28
  %v.37 = load <2 x i8>, ptr @g0, !nontemporal !{i32 1}
  %v.38 = getelementptr i8, ptr @g0, i64 4
  %v.39 = load <1 x i8>, ptr %v.38, !tbaa !{!{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %v.40 = call <2 x i8> @llvm.vector.insert.v2i8.v1i8(<2 x i8> %v.37, <1 x i8> %v.39, i64 1)
  %a.36 = bitcast <2 x i8> %v.40 to <4 x i4>
  %v.41 = extractelement <4 x i4> %a.36, i32 0
  %v.42 = getelementptr i4, ptr %a.11, i64 4
  store i4 %v.23, ptr %v.42, !alias.scope !{!{!"scope a", !{!"domain"}}}
  store float %v.35, ptr %a.11
  ret i4 %v.41
}

declare <2 x i32> @llvm.vector.insert.v2i32.v1i32(<2 x i32>, <1 x i32>, i64)

declare i4 @ext.get.i4() willreturn

declare void @llvm.experimental.noalias.scope.decl(metadata)

declare void @llvm.assume(i1)

declare float @llvm.vector.reduce.fadd.v4f32(float, <4 x float>)

declare <2 x i8> @llvm.vector.insert.v2i8.v1i8(<2 x i8>, <1 x i8>, i64)
