; RUN: opt -passes='globaldce,function(infer-alignment,dfa-jump-threading,loop(loop-flatten)),called-value-propagation,loop-extract<single;single;single>,function(lower-widenable-condition,break-crit-edges,loop(loop-interchange,loop-bound-split),early-cse<memssa>),debugify,partial-inliner,globaldce,cgscc(inline<only-mandatory;only-mandatory>),default<Oz>' -loop-flatten-cost-threshold=100 -dfa-cost-threshold=1000 -dfa-early-exit-heuristic=false -preserve-alignment-assumptions-during-inlining -S %s

target triple = "amdgcn-amd-amdhsa"

define i7 @f0(ptr align 4 dereferenceable_or_null(4) noalias nofree %a0, half noundef nofpclass(ninf nnorm nsub nzero) %a1, half nofpclass(inf) %a2, i7 %a.9, ptr align 4 dereferenceable(16) %a.17, i2 noundef %a.33, <8 x half> %a.39, ptr nocapture %a.48) {
entry:
  br label %loop.1

loop.1:
  %iv.3 = phi i7 [ 0, %entry ], [ %next.7, %loop.1 ]
  %r.4 = phi i7 [ -1, %entry ], [ %s.6, %loop.1 ]
  %t.5 = or i7 %r.4, %a.9
  %s.6 = add i7 %t.5, %r.4
  %next.7 = add i7 %iv.3, 1
  %more.8 = icmp slt i7 %next.7, 0
  br i1 %more.8, label %loop.1, label %done.2

done.2:
  %v.10 = sub i7 %t.5, 0
  br label %loop.11

loop.11:
  %iv.13 = phi ptr [ %a0, %done.2 ], [ %next.14, %loop.11 ]
  %v.16 = ashr i7 %v.10, 3
  store i7 %v.16, ptr %iv.13
  %next.14 = getelementptr inbounds i7, ptr %iv.13, i64 1
  %more.15 = icmp ult ptr %next.14, %a.17
  br i1 %more.15, label %loop.11, label %exit.12

exit.12:
  %f.20 = icmp sgt i7 %v.10, 2
  br label %loop.26

loop.26:
  %iv.28 = phi i7 [ 0, %exit.12 ], [ %next.29, %loop.26 ]
  %v.32 = uitofp i7 %v.16 to half
  store half %v.32, ptr %a0
  %v.34 = select i1 %f.20, i2 %a.33, i2 -2
  %v.35 = sext i2 %v.34 to i7
  store i7 %v.35, ptr %iv.13
  %f.36 = icmp ult i7 %iv.28, 0
  call void @llvm.assume(i1 %f.36)
  %near.37 = add nsw i7 %iv.28, 4
  %c.38 = icmp ult i7 %near.37, -1
  %v.40 = extractelement <8 x half> %a.39, i32 4
  %v.41 = fdiv nnan ninf contract half 0xH3800, %v.40
  %v.42 = getelementptr i8, ptr %a0, i64 3
  store half %v.41, ptr %v.42
  %next.29 = add nuw nsw i7 %iv.28, 1
  %a.30 = mul i7 %next.29, %v.16
  %more.31 = icmp slt i7 %iv.28, 1
  br i1 %more.31, label %loop.26, label %exit.27

exit.27:
  %v.43 = add i7 %a.30, %next.29
  %v.44 = xor i7 %v.43, %iv.28
  %g.21 = icmp sgt i7 %v.44, -1
  %h.22 = and i1 %f.20, %g.21
  store i1 %c.38, ptr %v.42
  br i1 %h.22, label %join.19, label %a.18

a.18:
  %near.23 = udiv i7 %v.10, 0
  %c.24 = icmp sgt i7 %near.23, %v.10
  %f.45 = icmp ult i7 %v.10, 5
  call void @llvm.assume(i1 %f.45)
  %near.46 = sub i7 %v.10, %v.44
  %c.47 = icmp ne i7 %near.46, 2
  store i7 %v.16, ptr %next.14
  store i1 %c.24, ptr %next.14
  store i1 %c.47, ptr %a.48
  br label %join.19

join.19:
  %merged.25 = phi i7 [ 2, %exit.27 ], [ 0, %a.18 ]
  %v.49 = getelementptr i8, ptr %a0, i64 0
  store i7 %merged.25, ptr %v.49
  ret i7 %v.44
}

declare void @llvm.assume(i1)
