; RUN: opt -passes='globaldce,function(infer-alignment,dfa-jump-threading,loop(loop-flatten)),called-value-propagation,loop-extract<single;single;single>,function(lower-widenable-condition,break-crit-edges,loop(loop-interchange,loop-bound-split),early-cse<memssa>),debugify,partial-inliner,globaldce,cgscc(inline<only-mandatory;only-mandatory>),default<Oz>' -loop-flatten-cost-threshold=100 -dfa-cost-threshold=1000 -dfa-early-exit-heuristic=false -preserve-alignment-assumptions-during-inlining -S %s

target triple = "amdgcn-amd-amdhsa"
$group = comdat any

define void @f0(i7 %a.9, ptr %a.10, ptr %a.11, i2 noundef %a.32, <8 x half> noundef nofpclass(zero) %a.37, half noundef %a.38, ptr align 4 readnone nofree %a.53) hot comdat($group) {
entry:
  %slot.8 = alloca [100 x i7], addrspace(5)
  %v.7 = addrspacecast ptr addrspace(5) %slot.8 to ptr
  %e.3 = getelementptr inbounds i7, ptr %v.7, i7 3
  %p.4 = getelementptr inbounds i7, ptr %v.7, i7 %a.9
  %f.5 = icmp sle ptr %e.3, %a.10
  br i1 %f.5, label %a.1, label %join.2

a.1:
  %c.6 = icmp ult ptr %p.4, %a.10
  store i1 %c.6, ptr %a.11
  br label %join.2

join.2:
  br label %loop.12

loop.12:
  %iv.15 = phi i7 [ %a.9, %join.2 ], [ %next.16, %loop.12 ]
  %v.18 = zext i7 %iv.15 to i64
  %v.19 = getelementptr i7, ptr %v.7, i64 %v.18
  store i7 %a.9, ptr %v.19
  %next.16 = add nuw i7 %iv.15, 1
  %more.17 = icmp ult i7 %iv.15, %a.9
  br i1 %more.17, label %loop.12, label %done.13

done.13:
  %v.20 = ptrtoint ptr %e.3 to i7
  br label %exit.14

exit.14:
  %v.21 = load <7 x i1>, ptr %v.7
  %v.22 = bitcast <7 x i1> %v.21 to i7
  br label %head.23

head.23:
  %iv.26 = phi i7 [ 1, %exit.14 ], [ %next.28, %loop.24 ]
  %more.27 = icmp ult i7 %iv.26, 10
  br i1 %more.27, label %loop.24, label %exit.25

loop.24:
  %f.29 = icmp sgt i7 %iv.15, %iv.26
  call void @llvm.assume(i1 %f.29)
  %near.30 = urem i7 %iv.15, 8
  %c.31 = icmp sgt i7 %iv.15, 2
  %v.33 = xor i2 1, %a.32
  %v.34 = call i2 @llvm.smin.i2(i2 %a.32, i2 %v.33)
  %v.35 = sub i2 0, %v.34
  %v.36 = getelementptr i2, ptr %a.10, i64 2
  store i2 %v.35, ptr %v.36
  %v.39 = fsub fast half 0xH7C00, %a.38
  %v.40 = insertelement <8 x half> %a.37, half %v.39, i32 0
  store <8 x half> %v.40, ptr %p.4
  %v.41 = icmp sle i7 %iv.15, 2
  %v.42 = fadd half %a.38, %a.38
  %v.43 = select nsz contract afn i1 %v.41, half %a.38, half %v.42
  store half %v.43, ptr %v.36
  %next.28 = add nuw nsw i7 -1, %iv.26
  store i7 %near.30, ptr %e.3
  %v.44 = getelementptr i1, ptr %v.7, i64 0
  store i1 %c.31, ptr %v.44
  br label %head.23

exit.25:
  br label %loop.45

loop.45:
  %merged.47 = phi i7 [ %v.22, %exit.25 ], [ %v.51, %loop.45 ]
  %v.48 = phi i7 [ %v.22, %exit.25 ], [ %next.49, %loop.45 ]
  %next.49 = ashr i7 %v.48, 1
  %v.51 = ptrtoint ptr %e.3 to i7
  %more.50 = icmp slt i7 %v.48, 0
  br i1 %more.50, label %loop.45, label %exit.46

exit.46:
  %v.52 = freeze i7 %next.49
  store i7 %v.20, ptr %a.53
  call void @use.i7(i7 %v.52)
  ret void
}

declare void @llvm.assume(i1)

declare i2 @llvm.smin.i2(i2, i2)

declare void @use.i7(i7)
