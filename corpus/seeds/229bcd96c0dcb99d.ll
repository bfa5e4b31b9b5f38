; RUN: opt -passes='debugify,cgscc(devirt<2>(function(sroa<modify-cfg>)),function(instsimplify,move-auto-init)),cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify)),debugify,partial-inliner,function(loop(loop-bound-split)),cgscc(function(loop-unroll<upperbound>)),cgscc(function(loop-mssa(loop-deletion))),mergefunc,cgscc(devirt<2>(function(alignment-from-assumptions)),function(loop(simple-loop-unswitch<nontrivial;nontrivial>,loop-deletion))),mergefunc,strip-debug-declare,ipsccp<func-spec>,cgscc(function(dfa-jump-threading)),cgscc(function(irce,newgvn,loop-unroll<profile-peeling;O2;full-unroll-max=4>)),thinlto-pre-link<O3>,default<O2>' -verify-predicateinfo -dfa-cost-threshold=1000 -dfa-early-exit-heuristic=false -enable-double-float-shrink -pi-force-live-exit-outline -min-block-execution=0 -mergefunc-use-aliases -enable-gvn-sink -enable-loopinterchange -S %s

target triple = "hexagon-unknown-linux-musl"

define { i32, i32, <4 x i32> } @f0(<4 x i32> %a0, ptr %a.16, i32 %a.35, ptr %a.38, ptr %a.39) {
entry:
  %v.34 = alloca [4 x i32]
  br label %outer.1

outer.1:
  %merged.5 = phi <4 x i32> [ <i32 2, i32 2, i32 2, i32 2>, %entry ], [ <i32 2147483647, i32 2147483647, i32 2147483647, i32 2147483647>, %latch.3 ]
  %iv.6 = phi i32 [ 0, %entry ], [ %next.14, %latch.3 ]
  %v.17 = mul nsw i32 %iv.6, 2
  %v.18 = getelementptr inbounds i32, ptr %a.16, i32 %v.17
  %v.19 = getelementptr nuw i32, ptr %v.18, i32 1
  %v.20 = getelementptr inbounds i32, ptr %v.18, i32 2
  %v.21 = getelementptr nuw i32, ptr %v.18, i32 3
  %v.22 = getelementptr nuw i32, ptr %v.18, i32 4
  %v.23 = getelementptr inbounds i32, ptr %v.18, i32 5
  %v.24 = getelementptr nuw i32, ptr %v.18, i32 6
  %v.25 = getelementptr nuw i32, ptr %v.18, i32 7
  %v.26 = getelementptr i32, ptr %v.18, i32 8
  %v.27 = getelementptr inbounds i32, ptr %v.18, i32 9
  %v.28 = getelementptr inbounds i32, ptr %v.18, i32 10
  %v.29 = getelementptr i32, ptr %v.18, i32 11
  %v.30 = getelementptr i32, ptr %v.18, i32 12
  %v.31 = getelementptr nuw i32, ptr %v.18, i32 13
  %v.32 = getelementptr i32, ptr %v.18, i32 14
  %v.33 = getelementptr inbounds nuw i32, ptr %v.18, i32 15
  store i32 -1, ptr %v.18
  store i32 1, ptr %v.19
  store i32 4194303, ptr %v.20, align 8
  store i32 -2147483648, ptr %v.21, align 1
  store i32 -33554432, ptr %v.22, align 16
  store i32 2, ptr %v.23, align 4
  store i32 -3, ptr %v.24, align 8
  store i32 -256, ptr %v.25
  store i32 32, ptr %v.26
  store i32 1685415766, ptr %v.27, align 1
  store i32 0, ptr %v.28
  store i32 8, ptr %v.29
  store i32 65535, ptr %v.30, align 4
  store i32 64, ptr %v.31
  store i32 2, ptr %v.32
  store i32 4, ptr %v.33
  br label %loop.2

loop.2:
  %merged.7 = phi i32 [ -8, %outer.1 ], [ 536870911, %loop.2 ]
  %iv.8 = phi i32 [ %iv.6, %outer.1 ], [ %next.12, %loop.2 ]
  %p.9 = getelementptr inbounds [100 x ptr], ptr %v.34, i32 %iv.8, i32 %iv.6
  %v.10 = load ptr, ptr %p.9
  %q.11 = getelementptr inbounds [100 x ptr], ptr %v.34, i32 %iv.8, i32 %iv.6
  store ptr %v.10, ptr %p.9
  %next.12 = add nuw i32 %iv.8, 1
  %more.13 = icmp ne i32 %next.12, 1000
  br i1 %more.13, label %loop.2, label %latch.3

latch.3:
  %next.14 = add nuw i32 %iv.6, 1
  %more.15 = icmp slt i32 %next.14, %a.35
  br i1 %more.15, label %outer.1, label %exit.4

exit.4:
  %half.36 = insertvalue { i32, i32, <4 x i32> } poison, i32 %merged.7, 0
  %v.37 = insertvalue { i32, i32, <4 x i32> } %half.36, i32 %a.35, 1
  store <4 x i32> %merged.5, ptr %a.38
  store ptr %q.11, ptr %a.39, align 1
  ret { i32, i32, <4 x i32> } %v.37
}
