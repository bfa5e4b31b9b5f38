; RUN: opt -passes='function<eager-inv>(instcombine<max-iterations=1;no-use-loop-info;no-verify-fixpoint>,constraint-elimination,jump-threading,sroa<modify-cfg>),function<eager-inv>(tailcallelim),function(lower-constant-intrinsics),cgscc(function-attrs),require<globals-aa>,function(invalidate<aa>),function<eager-inv>(loop-mssa(licm<allowspeculation>),gvn,memcpyopt,dse,move-auto-init),function<eager-inv>(mldst-motion<no-split-footer-bb>,loop(indvars,loop-deletion,loop-unroll-full))' -scev-cheap-expansion-budget=100 -gvn-add-phi-translation -enable-knowledge-retention -S %s

target triple = "amdgcn-amd-amdhsa"

define <4 x ptr> @f0(i33 %a0, ptr %a.1) {
entry:
  %v.2 = load <4 x ptr>, ptr %a.1
  ret <4 x ptr> %v.2
}

define i33 @f1(i33 %a0, i32 %a1, <{ i33, i32, <2 x i33> }> %a2, ptr %a.11, ptr %a.13, i32 %a.40, ptr %a.53, ptr %a.55) personality ptr @__gxx_personality_v0 {
entry:
  br label %loop.1

loop.1:
  %iv.4 = phi i33 [ %a0, %entry ], [ %next.5, %ok.8 ]
  %r.9 = invoke ptr @ext.map.p0(ptr %a.11)
          to label %ok.8 unwind label %pad.7

pad.7:
  %e.10 = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %e.10

ok.8:
  %v.12 = freeze ptr %r.9
  %v.14 = getelementptr ptr, ptr %a.13, i64 3
  store ptr %v.12, ptr %v.14
  %next.5 = add i33 %iv.4, -1
  %more.6 = icmp ugt i33 %a0, 1
  br i1 %more.6, label %loop.1, label %done.2

done.2:
  br label %exit.3

exit.3:
  %guard.20 = icmp ult i33 0, 3
  br i1 %guard.20, label %loop.15, label %exit.19

loop.15:
  %iv.21 = phi i33 [ 0, %exit.3 ], [ %next.23, %latch.17 ]
  %c.22 = icmp slt i33 %iv.21, 3
  br i1 %c.22, label %then.16, label %latch.17

then.16:
  br label %loop.25

loop.25:
  %iv.27 = phi i33 [ 1, %then.16 ], [ %next.31, %loop.25 ]
  %r.28 = phi i33 [ 0, %then.16 ], [ %s.30, %loop.25 ]
  %t.29 = add i33 %r.28, 2
  %s.30 = urem i33 %r.28, %iv.27
  %next.31 = add nuw nsw i33 %iv.27, 1
  %more.32 = icmp ne i33 %next.31, %iv.4
  %v.65 = call i1 @ext.get.i1()
  br i1 %more.32, label %loop.25, label %done.26

done.26:
  %v.33 = urem i33 %t.29, -1
  %v.58 = sext i33 %r.28 to i64
  %v.59 = getelementptr <4 x i32>, ptr %a.55, i64 %v.58
  %l.56 = load <4 x i32>, ptr %v.59, !invariant.group !{}
  %i.57 = and i32 %a1, 1
  %v.60 = extractelement <4 x i32> %l.56, i32 %i.57
  %v.61 = add i33 %r.28, -1
  %v.62 = sext i33 -524288 to i64
  %v.63 = zext i33 %iv.21 to i64
  %v.64 = getelementptr [100 x i32], ptr %a.53, i64 %v.62, i64 %v.63
  store i32 %v.60, ptr %v.64
  br label %loop.34

loop.34:
  %iv.36 = phi i32 [ %a.40, %done.26 ], [ %next.37, %join.42 ]
  %r.43 = invoke i32 @ext.get.i32()
          to label %join.42 unwind label %pad.41

pad.41:
  %e.44 = landingpad { ptr, i32 } cleanup
  %v.45 = icmp slt i33 %v.33, 4
  %v.46 = call i33 @llvm.umin.i33(i33 %v.33, i33 %next.5)
  store { ptr, i32 } %e.44, ptr %v.12
  store i1 %v.45, ptr %v.14
  %v.47 = sext i32 %iv.36 to i64
  %v.48 = add i32 %iv.36, 4
  %v.49 = sext i32 %v.48 to i64
  %v.50 = getelementptr [4 x i33], ptr %a.13, i64 %v.47, i64 %v.49
  store i33 %v.46, ptr %v.50
  br label %join.42

join.42:
  %v.51 = phi i32 [ %r.43, %loop.34 ], [ 0, %pad.41 ]
  %next.37 = add nsw i32 %iv.36, 1
  %a.38 = and i32 %next.37, 3
  %more.39 = icmp ne i32 %iv.36, %iv.36
  br i1 %more.39, label %loop.34, label %exit.35

exit.35:
  %v.52 = and i32 %a.38, %iv.36
  store i32 %v.52, ptr %v.14
  br label %latch.17

latch.17:
  %next.23 = add nsw i33 %iv.21, 1
  %more.24 = icmp ne i33 %next.23, 3
  br i1 %more.24, label %loop.15, label %done.18

done.18:
  br label %exit.19

exit.19:
  %v.54 = call <4 x ptr> @f0(i33 0, ptr %a.53)
  store <4 x ptr> %v.54, ptr %a.55
  ret i33 %iv.4
}

declare i32 @__gxx_personality_v0(...)

declare ptr @ext.map.p0(ptr) memory(read) nounwind willreturn nofree nosync

declare i32 @ext.get.i32() memory(argmem: write) nounwind willreturn nofree nosync

declare i33 @llvm.umin.i33(i33, i33)

declare i1 @ext.get.i1()
