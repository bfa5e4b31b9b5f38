; RUN: opt -passes='globaldce,function(infer-alignment,dfa-jump-threading,loop(loop-flatten)),called-value-propagation,loop-extract<single;single;single>,function(lower-widenable-condition,break-crit-edges,loop(loop-interchange,loop-bound-split),early-cse<memssa>),debugify,partial-inliner,globaldce,cgscc(inline<only-mandatory;only-mandatory>),default<Oz>' -loop-flatten-cost-threshold=100 -dfa-cost-threshold=1000 -dfa-early-exit-heuristic=false -preserve-alignment-assumptions-during-inlining -S %s

target triple = "amdgcn-amd-amdhsa"

@g0 = global i7 15

define i7 @f0(ptr nofree %a0, ptr %a1, i7 %a.10, ptr %a.27, ptr %a.53) norecurse sanitize_address "unsafe-fp-math"="true" {
entry:
  %slot.50 = alloca i7, addrspace(5)
  %v.49 = addrspacecast ptr addrspace(5) %slot.50 to ptr
  br label %loop.1

loop.1:
  %iv.4 = phi i7 [ 1, %entry ], [ %next.8, %loop.1 ]
  %f.5 = freeze i7 %iv.4
  %v.6 = lshr i7 %f.5, 3
  %c.7 = icmp ult i7 %v.6, 0
  %next.8 = add i7 %iv.4, 8
  %more.9 = icmp ne i7 %next.8, %a.10
  %v.11 = zext i7 %iv.4 to i64
  %v.12 = getelementptr i1, ptr %a1, i64 %v.11
  store i1 %c.7, ptr %v.12
  br i1 %more.9, label %loop.1, label %done.2

done.2:
  br label %exit.3

exit.3:
  %f.16 = icmp ule i7 %f.5, -28
  br i1 %f.16, label %a.13, label %b.14

a.13:
  %near.17 = udiv i7 %f.5, 3
  %v.20 = srem i7 %near.17, %near.17
  %v.21 = xor i7 %next.8, -1
  %v.22 = xor i7 %v.20, %v.21
  %c.18 = icmp ule i7 %f.5, %v.22
  %v.23 = select i1 %c.7, ptr %a0, ptr %a1
  %v.24 = select i1 %c.18, ptr @g0, ptr %v.23
  br label %join.15

b.14:
  %v.25 = icmp ule i7 %f.5, -28
  %v.26 = load ptr, ptr %a1
  store i1 %v.25, ptr %a.27
  br label %join.15

join.15:
  %merged.19 = phi ptr [ %v.24, %a.13 ], [ %v.26, %b.14 ]
  %a.30 = lshr i7 %v.6, 2
  %f.31 = icmp ugt i7 %a.30, 0
  br i1 %f.31, label %then.28, label %join.29

then.28:
  %v.32 = sub i7 %v.6, 15
  %c.33 = icmp ugt i7 %v.6, -64
  store i7 %v.32, ptr %merged.19
  store i1 %c.33, ptr %v.12
  br label %join.29

join.29:
  br label %loop.37

loop.37:
  %v.39 = phi i7 [ %next.8, %join.29 ], [ %next.40, %loop.37 ]
  %next.40 = mul i7 %v.39, 7
  %f.42 = icmp ne i7 %next.40, 0
  call void @llvm.assume(i1 %f.42)
  %near.43 = shl nuw i7 %next.40, 4
  %c.44 = icmp ne i7 %next.40, %v.39
  %a.45 = and i7 %next.8, -16
  %v.48 = sub i7 0, %near.43
  %f.46 = icmp ult i7 %a.45, %v.48
  call void @llvm.assume(i1 %f.46)
  %v.47 = xor i7 %next.8, 0
  %more.41 = icmp sle i7 %next.40, 0
  store i1 %c.44, ptr %a1
  %v.51 = getelementptr i7, ptr %v.49, i64 5
  store i7 %v.47, ptr %v.51
  br i1 %more.41, label %loop.37, label %exit.38

exit.38:
  %v.52 = freeze i7 %next.40
  %a.34 = xor i7 %v.52, -1
  %f.35 = icmp sle i7 %a.34, %a.34
  call void @llvm.assume(i1 %f.35)
  %v.36 = ashr i7 %v.52, 8
  store i7 %v.36, ptr %a.53
  ret i7 %a.34
}

declare void @llvm.assume(i1)
