; RUN: opt -passes='globaldce,function(infer-alignment,dfa-jump-threading,loop(loop-flatten)),called-value-propagation,loop-extract<single;single;single>,function(lower-widenable-condition,break-crit-edges,loop(loop-interchange,loop-bound-split),early-cse<memssa>),debugify,partial-inliner,globaldce,cgscc(inline<only-mandatory;only-mandatory>),default<Oz>' -loop-flatten-cost-threshold=100 -dfa-cost-threshold=1000 -dfa-early-exit-heuristic=false -preserve-alignment-assumptions-during-inlining -S %s

target triple = "amdgcn-amd-amdhsa"
$group = comdat any

define void @f0(i7 %a.16, ptr %a.17, i2 %a.34, ptr %a.64) sanitize_thread comdat($group) {
entry:
  %slot.8 = alloca i7, addrspace(5)
  %v.7 = addrspacecast ptr addrspace(5) %slot.8 to ptr
  %f.4 = icmp ne ptr %v.7, null
  br i1 %f.4, label %a.1, label %b.2

a.1:
  call void @ext.touch(ptr %v.7)
  br label %join.3

b.2:
  %v.5 = load i7, ptr %v.7
  %v.9 = getelementptr i7, ptr %v.7, i64 8
  store i7 %v.5, ptr %v.9
  br label %join.3

join.3:
  %c.6 = icmp eq ptr %v.7, null
  %a.12 = add i7 %a.16, 16
  %f.13 = icmp eq i7 %a.12, 4
  br i1 %f.13, label %then.10, label %join.11

then.10:
  %v.14 = lshr i7 %a.16, -64
  %c.15 = icmp sge i7 %v.14, 7
  store i1 %c.15, ptr %a.17
  br label %join.11

join.11:
  %v.18 = icmp eq i7 %a.16, 8
  %v.19 = select i1 %c.6, i1 true, i1 %v.18
  br label %loop.20

loop.20:
  %f.22 = phi half [ 0xH0000, %join.11 ], [ %next.24, %loop.20 ]
  %v.26 = icmp eq i7 %a.12, 0
  %i.23 = fptosi half %f.22 to i32
  %next.24 = fadd fast half %f.22, 0xHBC00
  %more.25 = fcmp nnan arcp reassoc uge half %next.24, 0xHC800
  br i1 %more.25, label %loop.20, label %exit.21

exit.21:
  %f.29 = icmp eq i2 %a.34, -2
  br label %loop.44

loop.44:
  %merged.46 = phi fast bfloat [ 0xR437F, %exit.21 ], [ 0xRBDCD, %loop.44 ]
  %iv.47 = phi i7 [ 0, %exit.21 ], [ %next.51, %loop.44 ]
  %r.48 = phi i2 [ %a.34, %exit.21 ], [ %s.50, %loop.44 ]
  %t.49 = sdiv i2 %r.48, 0
  %s.50 = sdiv i2 %r.48, %t.49
  %next.51 = add i7 %iv.47, 2
  %more.52 = icmp ne i7 %next.51, %a.12
  br i1 %more.52, label %loop.44, label %done.45

done.45:
  %v.53 = lshr i2 %s.50, %r.48
  br label %loop.54

loop.54:
  %iv.56 = phi i7 [ 0, %done.45 ], [ %next.60, %loop.54 ]
  %r.57 = phi i2 [ -2, %done.45 ], [ %s.59, %loop.54 ]
  %t.58 = ashr i2 %r.57, -2
  %s.59 = mul i2 %r.57, 0
  %next.60 = add nuw i7 1, %iv.56
  %more.61 = icmp ult i7 %next.60, %iv.47
  br i1 %more.61, label %loop.54, label %done.55

done.55:
  %v.62 = and i2 %r.57, %t.58
  %n.37 = call i2 @llvm.umax.i2(i2 %v.53, i2 %v.62)
  %m.38 = shl i2 %n.37, 1
  br label %loop.35

loop.35:
  %iv.39 = phi i2 [ 0, %done.55 ], [ %next.40, %loop.35 ]
  %next.40 = add i2 %iv.39, -2
  %p.41 = icmp ult i2 %next.40, %m.38
  %q.42 = icmp ugt i2 %iv.39, %m.38
  %more.43 = select i1 %p.41, i1 %q.42, i1 false
  br i1 %more.43, label %loop.35, label %exit.36

exit.36:
  %v.63 = add i2 %iv.39, %m.38
  %g.30 = icmp sgt i2 %v.63, %v.63
  %h.31 = select i1 %f.29, i1 %g.30, i1 false
  br i1 %h.31, label %a.27, label %join.28

a.27:
  %near.32 = mul nuw i2 %a.34, 0
  %c.33 = icmp sgt i2 %a.34, -2
  store i2 %near.32, ptr %v.7
  store i1 %c.33, ptr %a.64
  br label %join.28

join.28:
  %v.65 = getelementptr i1, ptr %v.7, i64 3
  store i1 %v.19, ptr %v.65
  %v.66 = getelementptr i8, ptr %v.7, i64 2
  store i1 %v.26, ptr %v.66
  store i32 %i.23, ptr %v.65
  ret void
}

declare void @ext.touch(ptr noalias nocapture readonly) memory(write) nounwind willreturn

declare i2 @llvm.umax.i2(i2, i2)
