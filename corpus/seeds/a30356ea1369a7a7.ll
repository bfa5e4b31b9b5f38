; RUN: opt -passes='globaldce,function(infer-alignment,dfa-jump-threading,loop(loop-flatten)),called-value-propagation,loop-extract<single;single;single>,function(lower-widenable-condition,break-crit-edges,loop(loop-interchange,loop-bound-split),early-cse<memssa>),debugify,partial-inliner,globaldce,cgscc(inline<only-mandatory;only-mandatory>),default<Oz>' -loop-flatten-cost-threshold=100 -dfa-cost-threshold=1000 -dfa-early-exit-heuristic=false -preserve-alignment-assumptions-during-inlining -S %s

target triple = "amdgcn-amd-amdhsa"
$group = comdat nodeduplicate

define i7 @f0(ptr noalias nonnull dereferenceable(16) %a0, half %a1, i7 %a.14, i64 range(i64 -4, 100) %a.15, ptr %a.32, i2 %a.46) hot comdat($group) {
entry:
  br label %loop.8

loop.8:
  %iv.10 = phi i7 [ %a.14, %entry ], [ %next.11, %loop.8 ]
  %next.11 = add nuw nsw i7 %iv.10, -64
  %a.12 = freeze i7 %iv.10
  %v.16 = trunc i64 %a.15 to i7
  %more.13 = icmp ugt i7 %iv.10, %v.16
  br i1 %more.13, label %loop.8, label %exit.9

exit.9:
  %v.17 = udiv i7 %a.12, -8
  %f.4 = icmp eq i7 %v.17, 0
  br i1 %f.4, label %a.1, label %join.3

a.1:
  %near.5 = and i7 %v.17, 4
  %g.6 = icmp slt i7 %near.5, %v.17
  br i1 %g.6, label %b.2, label %join.3

b.2:
  %v.18 = select i1 %g.6, i7 %near.5, i7 %v.17
  %v.19 = and i7 %v.17, %near.5
  %v.20 = select i1 %f.4, i7 %v.18, i7 %v.19
  %c.7 = icmp slt i7 %v.17, %v.20
  call void @use.i1(i1 %c.7)
  br label %join.3

join.3:
  br label %loop.21

loop.21:
  %merged.23 = phi i7 [ %v.17, %join.3 ], [ %v.37, %loop.21 ]
  %f.24 = phi nsz arcp contract half [ 0xH0000, %join.3 ], [ %next.26, %loop.21 ]
  %v.31 = load i7, ptr %a0
  %f.28 = icmp eq i7 %v.31, 0
  call void @llvm.assume(i1 %f.28)
  %near.29 = shl nuw i7 %v.31, 4
  %c.30 = icmp eq i7 %near.29, %merged.23
  %v.33 = load ptr, ptr %a.32
  %v.34 = icmp ne ptr %v.33, zeroinitializer
  store i1 %v.34, ptr %v.33
  %v.35 = select i1 %c.30, i7 %merged.23, i7 %v.17
  %i.25 = fptosi half %f.24 to i32
  %next.26 = fadd fast half 0xH3C00, %f.24
  %more.27 = fcmp olt half %next.26, 0xH4900
  %v.36 = sub i7 %a.14, %merged.23
  %v.37 = sub i7 0, %v.36
  store i7 %v.35, ptr %a.32
  store i32 %i.25, ptr %v.33
  br i1 %more.27, label %loop.21, label %exit.22

exit.22:
  br label %loop.38

loop.38:
  %merged.41 = phi i7 [ %near.29, %exit.22 ], [ %merged.41, %loop.38 ]
  %iv.42 = phi i7 [ %near.29, %exit.22 ], [ %next.43, %loop.38 ]
  %v.45 = load i2, ptr %v.33
  %v.47 = xor i2 %a.46, %v.45
  %v.48 = sext i7 %iv.42 to i64
  %v.49 = getelementptr i7, ptr %a0, i64 %v.48
  %v.50 = load i7, ptr %v.49
  %v.51 = sext i7 %iv.42 to i64
  %v.52 = getelementptr i7, ptr %a0, i64 %v.51
  store i7 %v.50, ptr %v.52
  %next.43 = add nsw i7 %iv.42, -2
  %more.44 = icmp ugt i7 %next.43, 0
  br i1 %more.44, label %loop.38, label %done.39

done.39:
  br label %exit.40

exit.40:
  %v.53 = getelementptr i2, ptr %a.32, i64 5
  store i2 %v.47, ptr %v.53
  ret i7 %near.29
}

declare void @use.i1(i1)

declare void @llvm.assume(i1)
