; RUN: opt -passes='globaldce,function(infer-alignment,dfa-jump-threading,loop(loop-flatten)),called-value-propagation,loop-extract<single;single;single>,function(lower-widenable-condition,break-crit-edges,loop(loop-interchange,loop-bound-split),early-cse<memssa>),debugify,partial-inliner,globaldce,cgscc(inline<only-mandatory;only-mandatory>),default<Oz>' -loop-flatten-cost-threshold=100 -dfa-cost-threshold=1000 -dfa-early-exit-heuristic=false -preserve-alignment-assumptions-during-inlining -S %s

target triple = "amdgcn-amd-amdhsa"

define ptr @f0(i7 %a0, i7 %a1, half %a2, i7 %a3, ptr %a.17, ptr dereferenceable(16) nocapture nofree %a.18, i2 %a.30, <4 x i7> %a.31, i2 %a.57, ptr %a.58) alwaysinline cold mustprogress {
entry:
  %slot.35 = alloca i2, addrspace(5)
  %v.34 = addrspacecast ptr addrspace(5) %slot.35 to ptr
  br label %loop.7

loop.7:
  %iv.9 = phi i7 [ 0, %entry ], [ %next.13, %loop.7 ]
  %r.10 = phi i7 [ %a1, %entry ], [ %s.12, %loop.7 ]
  %t.11 = xor i7 1, %r.10
  %s.12 = xor i7 %t.11, 0
  %next.13 = add i7 %a0, %iv.9
  %more.14 = icmp uge i7 %next.13, %a3
  br i1 %more.14, label %loop.7, label %done.8

done.8:
  %v.15 = sub i7 %s.12, %a0
  %v.16 = urem i7 %v.15, %a1
  %f.4 = icmp slt i7 %v.16, %a1
  br i1 %f.4, label %a.1, label %b.2

a.1:
  %near.5 = sub nuw i7 %v.16, 4
  %c.6 = icmp slt i7 %a1, %a1
  store i7 %near.5, ptr %a.17
  store i1 %c.6, ptr %a.18
  br label %join.3

b.2:
  br label %join.3

join.3:
  br label %loop.25

loop.25:
  %v.27 = phi i2 [ %a.30, %join.3 ], [ %next.28, %loop.25 ]
  %next.28 = lshr i2 %v.27, 1
  %v.32 = select i1 %f.4, i7 %v.16, i7 %v.16
  %v.33 = insertelement <4 x i7> %a.31, i7 %v.32, i32 2
  store <4 x i7> %v.33, ptr %v.34
  %v.36 = shl i7 %a3, 1
  %more.29 = icmp ne i2 %next.28, 0
  br i1 %more.29, label %loop.25, label %exit.26

exit.26:
  %v.37 = freeze i2 %next.28
  %f.21 = icmp eq i2 %v.37, 1
  br label %loop.46

loop.46:
  %iv.48 = phi i7 [ %a1, %exit.26 ], [ %next.52, %loop.46 ]
  %r.49 = phi i7 [ %a1, %exit.26 ], [ %s.51, %loop.46 ]
  %t.50 = xor i7 %r.49, 1
  %s.51 = and i7 %r.49, %t.50
  %next.52 = add nuw nsw i7 %iv.48, 1
  %more.53 = icmp ne i7 %iv.48, %a1
  br i1 %more.53, label %loop.46, label %done.47

done.47:
  %v.54 = sub i7 %t.50, -1
  br label %loop.38

loop.38:
  %iv.40 = phi i7 [ 0, %done.47 ], [ %next.44, %loop.38 ]
  %r.41 = phi i7 [ %v.54, %done.47 ], [ %s.43, %loop.38 ]
  %t.42 = urem i7 %r.41, %v.16
  %s.43 = sub i7 %r.41, -28
  %next.44 = add nuw nsw i7 %iv.40, -2
  %more.45 = icmp slt i7 %next.44, %v.16
  br i1 %more.45, label %loop.38, label %done.39

done.39:
  %v.55 = add i7 %s.43, %r.41
  %v.56 = or i7 %t.42, %v.55
  br i1 %f.21, label %a.19, label %join.20

a.19:
  %v.22 = call i2 @llvm.uadd.sat.i2(i2 %v.37, i2 %a.57)
  %v.59 = getelementptr i2, ptr %a.58, i64 2
  store i2 %v.22, ptr %v.59
  br label %join.20

join.20:
  %merged.23 = phi nnan contract afn half [ 0xH0000, %done.39 ], [ 0xH5BF8, %a.19 ]
  %merged.24 = phi i7 [ %v.56, %done.39 ], [ %v.56, %a.19 ]
  store half %merged.23, ptr %v.34
  store i7 %merged.24, ptr %a.58
  ret ptr %a.18
}

declare i2 @llvm.uadd.sat.i2(i2, i2)
