; RUN: opt -passes='globaldce,function(infer-alignment,dfa-jump-threading,loop(loop-flatten)),called-value-propagation,loop-extract<single;single;single>,function(lower-widenable-condition,break-crit-edges,loop(loop-interchange,loop-bound-split),early-cse<memssa>),debugify,partial-inliner,globaldce,cgscc(inline<only-mandatory;only-mandatory>),default<Oz>' -loop-flatten-cost-threshold=100 -dfa-cost-threshold=1000 -dfa-early-exit-heuristic=false -preserve-alignment-assumptions-during-inlining -S %s

target triple = "amdgcn-amd-amdhsa"

define i7 @f0(i7 %a0, i7 %a1, i7 %a.7, i2 %a.25, ptr %a.27, ptr nocapture writeonly %a.61) norecurse {
entry:
  br label %loop.1

loop.1:
  %f.3 = phi ninf arcp contract afn half [ 0xH3C00, %entry ], [ %next.5, %loop.1 ]
  %v.8 = call i7 @llvm.smax.i7(i7 %a.7, i7 %a.7)
  %v.9 = icmp ne i7 %a1, 1
  %v.10 = icmp ugt i7 %v.8, %a1
  %v.11 = select i1 %v.10, i7 %a0, i7 3
  %i.4 = fptosi half %f.3 to i32
  %next.5 = fadd nnan arcp contract afn reassoc half %f.3, 0xHBC00
  %more.6 = fcmp arcp oge half %next.5, 0xHC800
  br i1 %more.6, label %loop.1, label %exit.2

exit.2:
  %v.12 = icmp sgt i7 %v.11, -1
  %v.13 = and i1 %v.9, %v.12
  br label %loop.14

loop.14:
  %iv.17 = phi i7 [ 4, %exit.2 ], [ %next.20, %loop.14 ]
  %iv.18 = phi i7 [ %a.7, %exit.2 ], [ %next.19, %loop.14 ]
  %a.22 = lshr i2 %a.25, 1
  %f.23 = icmp ult i2 %a.22, 0
  call void @llvm.assume(i1 %f.23)
  %v.24 = sdiv i2 %a.25, -1
  %v.26 = xor i7 %iv.18, -1
  %next.19 = add nuw i7 %iv.18, %iv.17
  %next.20 = add i7 %iv.17, 1
  %more.21 = icmp sle i7 %next.20, %a.7
  br i1 %more.21, label %loop.14, label %done.15

done.15:
  %v.28 = getelementptr i7, ptr %a.27, i64 4
  store i7 %next.19, ptr %v.28
  br label %exit.16

exit.16:
  %n.34 = call i7 @llvm.smin.i7(i7 %v.26, i7 4)
  %m.35 = sdiv i7 %n.34, 7
  br label %loop.32

loop.32:
  %iv.36 = phi i7 [ 0, %exit.16 ], [ %next.37, %loop.32 ]
  %next.37 = add nuw nsw i7 %iv.36, 1
  %p.38 = icmp sle i7 %next.37, %m.35
  %q.39 = icmp sle i7 %iv.36, %m.35
  %more.40 = and i1 %p.38, %q.39
  br i1 %more.40, label %loop.32, label %exit.33

exit.33:
  %v.41 = add i7 %iv.36, %m.35
  %v.42 = shl i7 %next.19, 6
  %v.43 = xor i7 %iv.17, %v.42
  %f.29 = icmp eq i7 %v.41, %v.43
  call void @llvm.assume(i1 %f.29)
  %near.30 = sub nsw i7 %v.41, 2
  %c.31 = icmp ult i7 %near.30, %v.43
  %v.47 = getelementptr i7, ptr %a.27, i64 6
  %v.48 = load i7, ptr %v.47
  %f.44 = icmp eq i7 %v.48, 0
  call void @llvm.assume(i1 %f.44)
  %near.45 = udiv i7 %v.48, 1
  %c.46 = icmp slt i7 %near.45, %near.30
  br label %loop.49

loop.49:
  %merged.51 = phi i7 [ %near.30, %exit.33 ], [ %iv.52, %loop.49 ]
  %iv.52 = phi i7 [ 0, %exit.33 ], [ %next.56, %loop.49 ]
  %r.53 = phi i7 [ -1, %exit.33 ], [ %s.55, %loop.49 ]
  %t.54 = xor i7 %r.53, 1
  %s.55 = udiv i7 %t.54, %t.54
  %next.56 = add i7 %iv.52, 1
  %more.57 = icmp ne i7 %next.56, %near.30
  br i1 %more.57, label %loop.49, label %done.50

done.50:
  %v.58 = udiv i7 %s.55, -1
  %v.59 = call i7 @llvm.umax.i7(i7 %near.45, i7 %v.58)
  %v.60 = add i7 %v.59, -64
  call void @use.i7(i7 noundef %v.60)
  store i32 %i.4, ptr %a.61
  %v.62 = getelementptr i1, ptr %a.27, i64 7
  store i1 %v.13, ptr %v.62
  store i2 %v.24, ptr %v.62
  %v.63 = getelementptr i1, ptr %a.27, i64 6
  store i1 %c.31, ptr %v.63
  %v.64 = getelementptr i1, ptr %a.27, i64 6
  store i1 %c.46, ptr %v.64
  ret i7 %near.30
}

declare i7 @llvm.smax.i7(i7, i7)

declare void @llvm.assume(i1)

declare i7 @llvm.smin.i7(i7, i7)

declare i7 @llvm.umax.i7(i7, i7)

declare void @use.i7(i7)
