; RUN: opt -passes='function(add-discriminators),loop-extract<single;single;single>,function(interleaved-access,speculative-execution<only-if-divergent-target;only-if-divergent-target;only-if-divergent-target;only-if-divergent-target>),function(irce,infer-alignment,loop(loop-unroll-and-jam),fix-irreducible),attributor,function(loop(canon-freeze),expand-large-div-rem),strip-nondebug,function(guard-widening,loop-mssa(licm<allowspeculation;allowspeculation;allowspeculation;allowspeculation>),interleaved-access)' -verify-scev -verify-loop-info -verify-assumption-cache -licm-force-thread-model-single -attributor-manifest-internal -S %s

target triple = "aarch64-unknown-linux-gnu"

@g0 = internal global [4 x ptr] [ptr null, ptr null, ptr null, ptr null], align 1

define i32 @f0(float %a0, ptr %a1, i32 %a2, i64 %a.9, float %a.11, float %a.12, <2 x i16> %a.14, <8 x i32> %a.25) "target-features"="+sve2" {
entry:
  %v.10 = trunc i64 %a.9 to i32
  %bit.3 = shl i32 1, %v.10
  %v.13 = fdiv ninf arcp contract float %a.11, %a.12
  br label %loop.1

loop.1:
  %merged.4 = phi float [ %v.13, %entry ], [ %v.15, %loop.1 ]
  %v.5 = phi i32 [ %bit.3, %entry ], [ %w.8, %loop.1 ]
  %m.6 = and i32 %v.5, -2147483648
  %clear.7 = icmp eq i32 %m.6, 0
  %w.8 = shl i32 %v.5, 1
  %v.15 = bitcast <2 x i16> %a.14 to float
  %v.16 = getelementptr float, ptr %a1, i64 4
  store float %merged.4, ptr %v.16, align 64
  br i1 %clear.7, label %loop.1, label %exit.2

exit.2:
  %v.17 = freeze i32 %v.5
  %v.26 = extractelement <8 x i32> %a.25, i32 0
  %bit.20 = shl i32 1, %v.26
  %v.35 = load i32, ptr @g0
  %bit.29 = shl i32 1, %v.35
  br label %loop.27

loop.27:
  %merged.30 = phi i32 [ %v.35, %exit.2 ], [ 8, %loop.27 ]
  %v.31 = phi i32 [ 4, %exit.2 ], [ %w.34, %loop.27 ]
  %m.32 = and i32 %v.31, %bit.29
  %clear.33 = icmp eq i32 %m.32, 0
  %w.34 = shl i32 %v.31, 1
  br i1 %clear.33, label %loop.27, label %exit.28

exit.28:
  %v.36 = freeze i32 %w.34
  br label %loop.18

loop.18:
  %v.21 = phi i32 [ %v.36, %exit.28 ], [ %w.24, %loop.18 ]
  %m.22 = and i32 %v.21, 131072
  %clear.23 = icmp eq i32 %m.22, 0
  %w.24 = shl i32 %v.21, 1
  br i1 %clear.23, label %loop.18, label %exit.19

exit.19:
  %v.37 = freeze i32 %w.24
  %v.38 = xor i32 %v.17, %v.37
  br label %loop.39

loop.39:
  %iv.41 = phi i32 [ -1, %exit.19 ], [ %next.45, %loop.39 ]
  %s.42 = add nsw i32 %iv.41, %v.38
  %v.43 = lshr i32 %a2, %s.42
  %zero.44 = icmp eq i32 %v.43, 0
  %next.45 = add i32 1, %iv.41
  br i1 %zero.44, label %exit.40, label %loop.39

exit.40:
  %v.46 = freeze i32 %next.45
  %guard.50 = icmp ne i32 1, 8
  br i1 %guard.50, label %loop.47, label %exit.49

loop.47:
  %iv.51 = phi i32 [ 1, %exit.40 ], [ %next.55, %loop.47 ]
  %p.52 = getelementptr inbounds i32, ptr %a1, i32 %iv.51
  %q.53 = getelementptr inbounds i32, ptr %a1, i32 %iv.51
  %v.54 = load i32, ptr %q.53
  store i32 %v.54, ptr %p.52
  %next.55 = add nsw i32 %iv.51, 1
  %more.56 = icmp ne i32 %iv.51, 8
  br i1 %more.56, label %loop.47, label %done.48

done.48:
  br label %exit.49

exit.49:
  br label %loop.57

loop.57:
  %iv.59 = phi i32 [ %v.46, %exit.49 ], [ %next.63, %loop.57 ]
  %s.60 = add nsw i32 %iv.59, %v.46
  %v.61 = ashr i32 %v.17, %s.60
  %zero.62 = icmp eq i32 %v.61, 0
  %next.63 = add i32 %iv.59, 1
  br i1 %zero.62, label %exit.58, label %loop.57

exit.58:
  %v.64 = freeze i32 %next.63
  ret i32 %v.64
}
