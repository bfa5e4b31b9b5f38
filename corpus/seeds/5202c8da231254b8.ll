; RUN: opt -passes='globaldce,function(infer-alignment,dfa-jump-threading),function(loop(loop-flatten)),called-value-propagation,loop-extract<single;single;single>,function(loop(loop-bound-split),break-crit-edges),function(loop(loop-interchange),lower-widenable-condition,early-cse<memssa>),debugify,partial-inliner,globaldce,cgscc(inline<only-mandatory;only-mandatory>),default<Oz>' -loop-flatten-cost-threshold=100 -dfa-cost-threshold=1000 -dfa-early-exit-heuristic=false -preserve-alignment-assumptions-during-inlining -S %s

target triple = "nvptx64-nvidia-cuda"
$group = comdat any

define ptr @f0(i64 %a0, i64 range(i64 1, 100) %a1, ptr %a.18, i32 %a.34) comdat($group) {
entry:
  %guard.4 = icmp slt i64 %a1, 1
  br label %loop.11

loop.11:
  %iv.13 = phi i64 [ 0, %entry ], [ %next.16, %loop.11 ]
  %v.19 = udiv i64 %iv.13, 0
  %v.20 = getelementptr float, ptr %a.18, i64 %v.19
  %v.14 = load float, ptr %v.20
  %r.15 = call fast float @llvm.canonicalize.f32(float %v.14)
  %v.21 = getelementptr float, ptr %a.18, i64 %iv.13
  store float %r.15, ptr %v.21
  %next.16 = add nuw i64 %iv.13, 1
  %more.17 = icmp ne i64 %next.16, %a0
  br i1 %more.17, label %loop.11, label %done.12

done.12:
  %v.22 = freeze float %r.15
  br i1 %guard.4, label %loop.1, label %exit.3

loop.1:
  %merged.5 = phi fast float [ %v.22, %done.12 ], [ %v.31, %done.25 ]
  %iv.6 = phi i64 [ %a1, %done.12 ], [ %next.9, %done.25 ]
  %old.7 = phi i64 [ 7, %done.12 ], [ %r.8, %done.25 ]
  %v.23 = extractelement <2 x i1> <i1 false, i1 false>, i1 true
  %r.8 = select i1 %v.23, i64 %old.7, i64 %a0
  %next.9 = add nsw i64 %iv.6, 1
  %more.10 = icmp ne i64 %next.9, 1
  br label %loop.24

loop.24:
  %iv.26 = phi i64 [ 1, %loop.1 ], [ %next.29, %loop.24 ]
  %old.27 = phi nnan nsz afn reassoc float [ %merged.5, %loop.1 ], [ %r.28, %loop.24 ]
  %r.28 = call fast float @llvm.fmuladd.f32(float %old.27, float 1.5, float %old.27)
  %next.29 = add nuw nsw i64 1, %iv.26
  %more.30 = icmp ne i64 %next.29, %next.9
  br i1 %more.30, label %loop.24, label %done.25

done.25:
  %v.31 = freeze float %r.28
  br i1 %more.10, label %loop.1, label %done.2

done.2:
  store i64 %r.8, ptr %a.18
  br label %exit.3

exit.3:
  %a.32 = sext i32 1 to i64
  %b.33 = sext i32 %a.34 to i64
  %v.35 = select i1 %guard.4, i64 %a.32, i64 6
  %v.36 = icmp sgt i64 %v.35, -1
  %v.37 = select i1 %v.36, ptr %a.18, ptr %a.18
  ret ptr %v.37
}

declare float @llvm.canonicalize.f32(float)

declare float @llvm.fmuladd.f32(float, float, float)
