; RUN: opt -passes='globaldce,function(infer-alignment,dfa-jump-threading,loop(loop-flatten)),called-value-propagation,loop-extract<single;single;single>,function(lower-widenable-condition,break-crit-edges,loop(loop-interchange,loop-bound-split),early-cse<memssa>),debugify,partial-inliner,globaldce,cgscc(inline<only-mandatory;only-mandatory>),default<Oz>' -loop-flatten-cost-threshold=100 -dfa-cost-threshold=1000 -dfa-early-exit-heuristic=false -preserve-alignment-assumptions-during-inlining -S %s

target triple = "amdgcn-amd-amdhsa"

define void @f0(i7 noundef %a0, ptr %a1, [3 x i2] %a2, { i7, ptr } %a3, i2 %a.20, i1 %a.33, ptr %a.35, ptr nonnull noalias nofree %a.40, [8 x i7] %a.42, i7 %a.43, ptr nocapture readonly %a.68) "denormal-fp-math"="positive-zero,ieee" "no-signed-zeros-fp-math"="true" {
entry:
  br label %loop.10

loop.10:
  %iv.12 = phi i7 [ 1, %entry ], [ %next.16, %loop.10 ]
  %r.13 = phi i7 [ %a0, %entry ], [ %s.15, %loop.10 ]
  %t.14 = mul i7 %r.13, 2
  %v.18 = sub i7 %r.13, %iv.12
  %s.15 = xor i7 %v.18, %t.14
  %next.16 = add i7 %iv.12, 1
  %more.17 = icmp ne i7 %iv.12, %a0
  br i1 %more.17, label %loop.10, label %done.11

done.11:
  %v.19 = xor i7 %r.13, %next.16
  br label %loop.1

loop.1:
  %merged.3 = phi i7 [ %v.19, %done.11 ], [ %t.6, %loop.1 ]
  %iv.4 = phi i7 [ %a0, %done.11 ], [ %next.8, %loop.1 ]
  %r.5 = phi i7 [ %v.19, %done.11 ], [ %s.7, %loop.1 ]
  %t.6 = or i7 %r.5, 7
  %v.21 = zext i2 %a.20 to i7
  %v.22 = xor i7 61, %v.21
  %s.7 = and i7 %r.5, %v.22
  %next.8 = add nuw nsw i7 %iv.4, 1
  %more.9 = icmp ult i7 %next.8, %v.19
  br i1 %more.9, label %loop.1, label %done.2

done.2:
  %v.23 = urem i7 %r.5, -1
  %f.27 = icmp ugt i7 %v.23, 0
  br i1 %f.27, label %a.24, label %b.25

a.24:
  %near.28 = sub nsw i7 %v.23, 1
  %v.31 = add i7 %a0, %near.28
  %v.32 = xor i7 %v.31, %v.31
  %c.29 = icmp eq i7 %v.23, %v.32
  %v.34 = select i1 %a.33, i1 %c.29, i1 %a.33
  %v.36 = load i7, ptr %a.35
  %v.37 = select i1 %v.34, i7 %v.32, i7 %v.36
  %v.38 = icmp sgt i7 %v.37, -1
  %v.39 = zext i2 %a.20 to i7
  store i1 %v.38, ptr %a.40
  br label %join.26

b.25:
  %half.41 = insertvalue [8 x i7] %a.42, i7 %v.23, 0
  %v.44 = call i7 @llvm.umax.i7(i7 %a.43, i7 %a.43)
  %v.45 = insertvalue [8 x i7] %half.41, i7 %v.44, 1
  %v.46 = getelementptr i7, ptr %a.35, i64 6
  %v.47 = load i7, ptr %v.46
  store [8 x i7] %v.45, ptr %a.35
  br label %join.26

join.26:
  %merged.30 = phi i7 [ %v.39, %a.24 ], [ %v.47, %b.25 ]
  br label %loop.56

loop.56:
  %iv.58 = phi i7 [ %a0, %join.26 ], [ %next.62, %loop.56 ]
  %r.59 = phi i7 [ 2, %join.26 ], [ %s.61, %loop.56 ]
  %t.60 = udiv i7 %r.59, 1
  %s.61 = udiv i7 %t.60, %merged.30
  %next.62 = add nuw nsw i7 %iv.58, %merged.30
  %more.63 = icmp slt i7 %iv.58, %merged.30
  br i1 %more.63, label %loop.56, label %done.57

done.57:
  %v.64 = urem i7 %s.61, %v.23
  %f.50 = icmp slt i7 %v.64, 0
  %g.51 = icmp slt i7 %v.23, -2
  %h.52 = select i1 %f.50, i1 %g.51, i1 false
  br i1 %h.52, label %a.48, label %join.49

a.48:
  %near.53 = lshr i7 %v.64, 8
  %c.54 = icmp ne i7 %near.53, %v.64
  %one.65 = insertelement <8 x i7> poison, i7 %near.53, i32 0
  %v.66 = shufflevector <8 x i7> %one.65, <8 x i7> poison, <8 x i32> zeroinitializer
  %v.67 = getelementptr <8 x i7>, ptr %a.35, i64 3
  store <8 x i7> %v.66, ptr %v.67
  store i1 %c.54, ptr %a.68
  br label %join.49

join.49:
  %merged.55 = phi ptr [ %a1, %done.57 ], [ %v.67, %a.48 ]
  store ptr %merged.55, ptr %merged.55
  ret void
}

declare i7 @llvm.umax.i7(i7, i7)
