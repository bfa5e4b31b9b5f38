; RUN: opt -passes='globaldce,function(infer-alignment,dfa-jump-threading,loop(loop-flatten)),called-value-propagation,loop-extract<single;single;single>,function(lower-widenable-condition,break-crit-edges,loop(loop-interchange,loop-bound-split),early-cse<memssa>),debugify,partial-inliner,globaldce,cgscc(inline<only-mandatory;only-mandatory>),default<Oz>' -loop-flatten-cost-threshold=100 -dfa-cost-threshold=1000 -dfa-early-exit-heuristic=false -preserve-alignment-assumptions-during-inlining -S %s

target triple = "amdgcn-amd-amdhsa"
$group = comdat largest

define i7 @f0(ptr nocapture writeonly %a0, i7 noundef %a1, i7 %a2, ptr %a.13, i7 %a.14, i2 noundef %a.26, i2 %a.27, ptr %a.39) comdat($group) {
entry:
  br label %loop.1

loop.1:
  %iv.6 = phi i7 [ 0, %entry ], [ %next.8, %latch.3 ]
  %c.7 = icmp sle i7 %iv.6, 6
  br i1 %c.7, label %then.2, label %latch.3

then.2:
  %v.15 = add i7 %iv.6, %a.14
  %v.16 = sext i7 %v.15 to i64
  %v.17 = getelementptr i7, ptr %a.13, i64 %v.16
  %v.18 = load i7, ptr %v.17
  %f.10 = icmp ne i7 %v.18, -28
  call void @llvm.assume(i1 %f.10)
  %near.11 = urem i7 %v.18, 5
  %v.19 = icmp ne i7 %a2, 0
  %v.20 = select i1 %v.19, i7 %a1, i7 %a1
  %c.12 = icmp sle i7 %near.11, %v.20
  %v.21 = sext i1 %c.7 to i7
  %v.22 = icmp ne i7 %near.11, %v.21
  %f.23 = icmp sle i2 %a.26, 0
  call void @llvm.assume(i1 %f.23)
  %near.24 = sub nsw i2 %a.26, %a.26
  %v.28 = xor i2 %a.27, -1
  %c.25 = icmp eq i2 %a.26, %v.28
  %v.29 = sub i7 0, %a1
  %v.30 = insertelement <8 x i7> poison, i7 %v.29, i32 5
  %v.31 = add i7 %iv.6, 1
  %v.32 = sext i7 %v.31 to i64
  %v.33 = getelementptr <8 x i7>, ptr %a0, i64 %v.32
  store <8 x i7> %v.30, ptr %v.33
  %v.34 = xor i7 -1, %iv.6
  %v.35 = or i7 %a2, %v.20
  %v.36 = xor i7 %v.34, %v.35
  %v.37 = zext i7 %iv.6 to i64
  %v.38 = getelementptr i7, ptr %a0, i64 %v.37
  store i7 %v.36, ptr %v.38
  %v.40 = urem i7 %iv.6, 7
  %v.41 = sext i7 %v.40 to i64
  %v.42 = getelementptr i1, ptr %a.39, i64 %v.41
  store i1 %c.12, ptr %v.42
  call void @use.i1(i1 %v.22)
  tail call void @use.i2(i2 %near.24)
  br label %latch.3

latch.3:
  %next.8 = add nuw nsw i7 %iv.6, 1
  %more.9 = icmp slt i7 %iv.6, 16
  br i1 %more.9, label %loop.1, label %done.4

done.4:
  br label %exit.5

exit.5:
  %v.61 = sdiv i7 0, %next.8
  %v.62 = select i1 %c.7, i7 %v.61, i7 %a1
  br label %loop.52

loop.52:
  %merged.54 = phi i7 [ %v.61, %exit.5 ], [ %a1, %loop.52 ]
  %iv.55 = phi i7 [ 5, %exit.5 ], [ %next.59, %loop.52 ]
  %r.56 = phi i7 [ %v.62, %exit.5 ], [ %s.58, %loop.52 ]
  %t.57 = mul i7 %r.56, 63
  %s.58 = or i7 %r.56, %t.57
  %next.59 = add i7 %iv.55, 2
  %more.60 = icmp ult i7 %next.59, %iv.6
  br i1 %more.60, label %loop.52, label %done.53

done.53:
  %v.63 = lshr i7 %r.56, 4
  %n.45 = call i7 @llvm.umin.i7(i7 %v.63, i7 %v.63)
  %m.46 = add i7 %n.45, 1
  br label %loop.43

loop.43:
  %iv.47 = phi i7 [ %m.46, %done.53 ], [ %next.48, %loop.43 ]
  %next.48 = add nuw i7 1, %iv.47
  %p.49 = icmp ult i7 %next.48, %m.46
  %q.50 = icmp eq i7 %iv.47, %next.8
  %more.51 = and i1 %p.49, %q.50
  br i1 %more.51, label %loop.43, label %exit.44

exit.44:
  %v.64 = add i7 %iv.47, %m.46
  %v.65 = and i1 %c.7, %c.7
  %v.66 = select i1 %v.65, i7 %v.64, i7 0
  ret i7 %v.66
}

declare void @llvm.assume(i1)

declare void @use.i1(i1)

declare void @use.i2(i2)

declare i7 @llvm.umin.i7(i7, i7)
