; RUN: opt -passes='globaldce,function(infer-alignment,dfa-jump-threading,loop(loop-flatten)),called-value-propagation,loop-extract<single;single;single>,function(lower-widenable-condition,break-crit-edges,loop(loop-interchange,loop-bound-split),early-cse<memssa>),debugify,partial-inliner,globaldce,cgscc(inline<only-mandatory;only-mandatory>),default<Oz>' -loop-flatten-cost-threshold=100 -dfa-cost-threshold=1000 -dfa-early-exit-heuristic=false -preserve-alignment-assumptions-during-inlining -S %s

target triple = "amdgcn-amd-amdhsa"

define i7 @f0(ptr nocapture %a0, ptr %a1, ptr align 4 %a2, i7 %a.10, i2 %a.29, ptr noalias nocapture nofree %a.47, half %a.48, ptr %a.55, ptr noalias dereferenceable_or_null(16) %a.56) alwaysinline hot {
entry:
  br label %loop.1

loop.1:
  %iv.4 = phi i7 [ 2, %entry ], [ %next.8, %loop.1 ]
  %iv.5 = phi i7 [ 0, %entry ], [ %next.7, %loop.1 ]
  %wide.6 = zext i7 %iv.5 to i32
  %v.11 = add i7 %iv.5, %a.10
  %v.12 = zext i7 %v.11 to i64
  %v.13 = sext i7 %iv.5 to i64
  %v.14 = getelementptr [4 x i2], ptr %a1, i64 %v.12, i64 %v.13
  store i2 -2, ptr %v.14
  %next.7 = add nuw nsw i7 %iv.5, 2
  %next.8 = add nsw i7 %iv.4, 1
  %more.9 = icmp slt i7 %next.8, 0
  br i1 %more.9, label %loop.1, label %done.2

done.2:
  br label %exit.3

exit.3:
  br label %loop.24

loop.24:
  %v.26 = phi i2 [ %a.29, %exit.3 ], [ %next.27, %loop.24 ]
  %next.27 = mul i2 %v.26, 1
  %v.30 = icmp eq ptr %a2, zeroinitializer
  store i1 %v.30, ptr %a1
  %more.28 = icmp eq i2 %v.26, 1
  br i1 %more.28, label %loop.24, label %exit.25

exit.25:
  %v.31 = freeze i2 %next.27
  %v.32 = call i1 @ext.map.i1(i1 %more.9)
  %v.33 = sub i2 %a.29, %a.29
  br label %loop.34

loop.34:
  %merged.36 = phi i7 [ %next.7, %exit.25 ], [ %v.40, %loop.34 ]
  %v.37 = phi i2 [ %a.29, %exit.25 ], [ %next.38, %loop.34 ]
  %next.38 = lshr i2 %v.37, -1
  %v.40 = xor i7 -1, %merged.36
  %one.41 = insertelement <8 x i7> poison, i7 %v.40, i32 0
  %v.42 = shufflevector <8 x i7> %one.41, <8 x i7> poison, <8 x i32> zeroinitializer
  store <8 x i7> %v.42, ptr %v.14
  %v.43 = add i7 %merged.36, %merged.36
  %more.39 = icmp ugt i2 %v.37, 0
  br i1 %more.39, label %loop.34, label %exit.35

exit.35:
  %v.44 = freeze i2 %next.38
  %v.45 = select i1 %v.32, i2 %v.33, i2 %v.44
  %n.17 = call i2 @llvm.smax.i2(i2 %v.31, i2 %v.45)
  %m.18 = mul i2 %n.17, 0
  br label %loop.15

loop.15:
  %iv.19 = phi i2 [ %m.18, %exit.35 ], [ %next.20, %loop.15 ]
  %next.20 = add nsw i2 %iv.19, -2
  %p.21 = icmp sle i2 %next.20, %n.17
  %q.22 = icmp sgt i2 %iv.19, %iv.19
  %more.23 = and i1 %p.21, %q.22
  br i1 %more.23, label %loop.15, label %exit.16

exit.16:
  %v.46 = add i2 %m.18, %iv.19
  store i2 %v.46, ptr %a.47
  %v.49 = fadd ninf contract afn half 0xH4200, %a.48
  br label %loop.50

loop.50:
  %node.52 = phi ptr [ %a0, %exit.16 ], [ %next.53, %loop.50 ]
  %next.53 = load ptr, ptr %node.52
  %more.54 = icmp ne ptr %next.53, null
  br i1 %more.54, label %loop.50, label %exit.51

exit.51:
  store i32 %wide.6, ptr %a.55
  store half %v.49, ptr %a.56
  ret i7 %next.7
}

declare i1 @ext.map.i1(i1) nounwind nofree nosync

declare i2 @llvm.smax.i2(i2, i2)
