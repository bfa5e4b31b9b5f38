; RUN: opt -passes='function(require<aa>,require<memoryssa>,require<scalar-evolution>,require<basic-aa>),inliner-wrapper,ipsccp,function(slp-vectorizer,interleaved-load-combine,loop(loop-interchange)),cgscc(function-attrs),function(interleaved-load-combine)' -slp-threshold=-99999 -cache-line-size=64 -loop-interchange-threshold=-1000 -funcspec-for-literal-constant -funcspec-on-address -S %s

target triple = "thumbv8.1m.main-none-eabihf"

define float @f0(ptr %a0, i32 %a1, i32 %a2, ptr %a3, float %a.23, float %a.25, [3 x i32] %a.44) "target-features"="+mve.fp" {
entry:
  %length.6 = load i32, ptr %a3, !range !{i32 0, i32 -1}
  br label %loop.1

loop.1:
  %iv.7 = phi i32 [ %a2, %entry ], [ %next.9, %latch.3 ]
  %c.8 = icmp slt i32 %iv.7, %length.6
  br i1 %c.8, label %latch.3, label %fail.2

fail.2:
  br label %exit.5

latch.3:
  %v.11 = load i32, ptr %a0
  %v.12 = getelementptr i32, ptr %a0, i32 1
  store i32 %v.11, ptr %v.12
  %next.9 = add nuw i32 %iv.7, 1
  %more.10 = icmp ne i32 %next.9, %a1
  br i1 %more.10, label %loop.1, label %done.4

done.4:
  br label %exit.5

exit.5:
  %length.18 = load i32, ptr %a0, !range !{i32 0, i32 -1}
  br label %loop.13

loop.13:
  %iv.19 = phi i32 [ 0, %exit.5 ], [ %next.21, %latch.15 ]
  %c.20 = icmp ult i32 %iv.19, %length.18
  br i1 %c.20, label %latch.15, label %fail.14

fail.14:
  %v.24 = fneg ninf arcp afn reassoc float %a.23
  ret float %v.24

latch.15:
  %v.26 = frem ninf nsz arcp float %a.23, %a.25
  %s.27 = mul nsw i32 %iv.19, %length.18
  %v.28 = add nuw nsw i32 %s.27, %iv.19
  %v.29 = getelementptr float, ptr %a3, i32 %v.28
  store float %v.26, ptr %v.29
  %next.21 = add nuw i32 1, %iv.19
  %more.22 = icmp sge i32 %next.21, 256
  br i1 %more.22, label %loop.13, label %done.16

done.16:
  br label %exit.17

exit.17:
  %length.34 = load i32, ptr %v.29, !range !{i32 0, i32 -1}
  br label %loop.30

loop.30:
  %iv.35 = phi i32 [ 1, %exit.17 ], [ %next.40, %latch.31 ]
  %i.36 = add i32 1, %iv.35
  %p.37 = icmp sge i32 %i.36, 0
  %q.38 = icmp slt i32 %i.36, %length.34
  %c.39 = and i1 %q.38, %p.37
  br i1 %c.39, label %latch.31, label %exit.33

latch.31:
  %v.42 = select i1 %q.38, i32 %next.21, i32 %iv.35
  store i32 %v.42, ptr %v.29
  %next.40 = add nuw nsw i32 %iv.35, 1
  %more.41 = icmp ult i32 %next.40, %v.28
  br i1 %more.41, label %loop.30, label %done.32, !llvm.loop !0

done.32:
  br label %exit.33

exit.33:
  %v.45 = shl i32 %i.36, %i.36
  %half.43 = insertvalue [3 x i32] %a.44, i32 %v.45, 0
  %v.46 = insertvalue [3 x i32] %half.43, i32 %a2, 1
  br label %loop.47

loop.47:
  %merged.53 = phi i32 [ %iv.35, %exit.33 ], [ %iv.54, %latch.50 ]
  %iv.54 = phi i32 [ 0, %exit.33 ], [ %next.56, %latch.50 ]
  %c.55 = icmp sgt i32 %iv.54, 8
  br i1 %c.55, label %a.48, label %b.49

a.48:
  %v.58 = getelementptr i32, ptr %a0, i32 %iv.54
  store i32 %merged.53, ptr %v.58
  br label %latch.50

b.49:
  %v.59 = add i32 %length.18, %iv.54
  store i32 %v.59, ptr %v.29
  br label %latch.50

latch.50:
  %next.56 = add nsw i32 %iv.54, 1
  %more.57 = icmp ult i32 %next.56, %a1
  br i1 %more.57, label %loop.47, label %done.51

done.51:
  br label %exit.52

exit.52:
  %v.60 = load float, ptr %a0
  store [3 x i32] %v.46, ptr %a0
  ret float %v.60
}

!0 = distinct !{!0, !{!"llvm.loop.unroll_and_jam.enable"}, !{!"llvm.loop.vectorize.predicate.enable", i1 true}, !{!"llvm.loop.unroll.enable"}}
