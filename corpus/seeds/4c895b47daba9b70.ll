; RUN: opt -passes='debugify,cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify,move-auto-init,sroa<modify-cfg>)),cgscc(devirt<2>(function(loop(simple-loop-unswitch<nontrivial;nontrivial>)))),partial-inliner,cgscc(devirt<2>(function(loop-unroll<upperbound>,loop-mssa(loop-deletion),loop(loop-simplifycfg)))),mergefunc,elim-avail-extern,cgscc(devirt<2>(function(newgvn,alignment-from-assumptions))),ipsccp,cgscc(devirt<2>(function(irce))),mergefunc,strip-debug-declare,cgscc(function(instsimplify,sccp,loop(loop-deletion),reg2mem,loop-unroll)),thinlto-pre-link<O3>' -unroll-runtime-multi-exit -unroll-force-peel-count=2 -unroll-remainder -unswitch-threshold=500 -verify-predicateinfo -funcspec-on-address -force-specialization -funcspec-for-literal-constant -pi-force-live-exit-outline -mergefunc-use-aliases -S %s

target triple = "aarch64-apple-macosx14.0.0"

@g0 = internal global i1 undef

define void @f0({ i32, i16, ptr, ptr } %a0, i16 %a1, ptr %a2, i1 %a.3, i32 %a.4, ptr %a.6, ptr %a.15, <2 x ptr> %a.18, ptr %a.25, ptr %a.33, i64 %a.35, ptr %a.36) "target-features"="+neon" {
entry:
  %slot.16 = alloca <2 x ptr>
  %slot.23 = alloca [3 x <3 x i16>]
  br i1 %a.3, label %then.1, label %join.2

then.1:
  br label %join.2

join.2:
  %v.5 = shl i32 %a.4, 11
  store i32 %v.5, ptr %a.6, !alias.scope !{!{!"scope b", !{!"domain"}}}
  br label %loop.7

loop.7:
  %iv.10 = phi i64 [ 0, %join.2 ], [ %next.13, %loop.7 ]
  %p.11 = getelementptr inbounds ptr addrspace(7), ptr %a.15, i64 %iv.10
  %v.12 = load ptr addrspace(7), ptr %p.11, !align !{i64 16}
  store <2 x ptr> %a.18, ptr %slot.16
  %v.19 = load i1, ptr @g0, !tbaa !{!{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  store i1 %v.19, ptr @g0, !tbaa !{!{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %v.20 = load float, ptr %p.11, !alias.scope !{!{!"scope a", !{!"domain"}}}
  %v.21 = icmp ule i32 %v.5, %v.5
  %v.22 = getelementptr inbounds nuw i1, ptr %a2, i64 %iv.10
  store i1 %v.21, ptr %v.22, !alias.scope !{!{!"scope a", !{!"domain"}}}
  %v.17 = load float, ptr %slot.16, !noundef !{}
  %v.26 = getelementptr [3 x <3 x i16>], ptr %a.25, i64 %iv.10
  %v.27 = load [3 x <3 x i16>], ptr %v.26, !noundef !{}
  store [3 x <3 x i16>] %v.27, ptr %slot.23, !nontemporal !{i32 1}
  %slot.28 = alloca i129, i32 1
  %v.30 = zext nneg i32 %v.5 to i129
  %v.31 = mul nuw i129 %v.30, %v.30
  store i129 %v.31, ptr %slot.28, !tbaa !{!{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %p.32 = getelementptr inbounds ppc_fp128, ptr %a2, i64 undef
  store i32 %v.5, ptr %p.32, !noalias !{!{!"scope a", !{!"domain"}}}
  %v.29 = load i32, ptr %slot.28
  %v.24 = load [3 x <3 x i16>], ptr %slot.23
  %v.34 = getelementptr ptr addrspace(7), ptr %a.33, i64 %iv.10
  store ptr addrspace(7) zeroinitializer, ptr %v.34, !nontemporal !{i32 1}
  %next.13 = add nuw i64 %iv.10, 1
  %more.14 = icmp ult i64 %iv.10, %a.35
  br i1 %more.14, label %loop.7, label %done.8

done.8:
  br label %exit.9

exit.9:
  store ptr addrspace(7) %v.12, ptr %a.36, !tbaa !{!{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  store float %v.20, ptr %v.22
  %v.37 = getelementptr inbounds nuw i8, ptr %a.15, i64 2
  store float %v.17, ptr %v.37
  store i32 %v.29, ptr %a2, !tbaa !{!{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  store [3 x <3 x i16>] %v.24, ptr %slot.28, !tbaa !{!{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  ret void
}
