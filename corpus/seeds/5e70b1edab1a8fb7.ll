; RUN: opt -passes='globaldce,function(infer-alignment,dfa-jump-threading,loop(loop-flatten)),called-value-propagation,loop-extract<single;single;single>,function(lower-widenable-condition,break-crit-edges,loop(loop-interchange,loop-bound-split),early-cse<memssa>),debugify,partial-inliner,globaldce,cgscc(inline<only-mandatory;only-mandatory>),default<Oz>' -loop-flatten-cost-threshold=100 -dfa-cost-threshold=1000 -dfa-early-exit-heuristic=false -preserve-alignment-assumptions-during-inlining -S %s

target triple = "amdgcn-amd-amdhsa"

define i7 @f0(i7 noundef %a0, ptr %a.7, bfloat %a.12, i7 noundef %a.20, <8 x i1> %a.21, { i7, i7, i7 } %a.23, ptr %a.27, <8 x i7> %a.29, ptr align 4 noalias %a.38, half %a.47, ptr noalias nofree %a.49, i2 %a.61) {
entry:
  br label %loop.1

loop.1:
  %merged.3 = phi ptr [ %a.7, %entry ], [ %a.7, %loop.1 ]
  %v.4 = phi i7 [ %a0, %entry ], [ %next.5, %loop.1 ]
  %next.5 = mul i7 %v.4, 1
  %v.8 = lshr i7 %a0, %v.4
  %v.9 = icmp ugt i7 %v.8, %v.4
  store i1 %v.9, ptr %merged.3
  %more.6 = icmp ne i7 %next.5, 0
  br i1 %more.6, label %loop.1, label %exit.2

exit.2:
  %v.10 = freeze i7 %next.5
  %v.11 = mul i7 -1, %v.10
  %v.13 = fcmp nnan nsz arcp ugt bfloat %a.12, 0xRFF80
  %f.17 = icmp sgt i7 %a.20, 0
  br i1 %f.17, label %a.14, label %b.15

a.14:
  %near.18 = sub nsw i7 %a.20, %v.11
  %c.19 = icmp eq i7 %near.18, %a.20
  %v.22 = extractelement <8 x i1> %a.21, i32 0
  %v.24 = select i1 %v.22, { i7, i7, i7 } %a.23, { i7, i7, i7 } %a.23
  %v.25 = call i7 @llvm.umax.i7(i7 %a.20, i7 -1)
  %v.26 = insertvalue { i7, i7, i7 } %v.24, i7 %v.25, 0
  %v.28 = getelementptr { i7, i7, i7 }, ptr %a.27, i64 4
  store { i7, i7, i7 } %v.26, ptr %v.28
  %v.30 = add <8 x i7> %a.29, %a.29
  %v.31 = and <8 x i7> %v.30, %a.29
  %v.32 = extractelement <8 x i7> %v.31, i32 0
  store i1 %c.19, ptr %v.28
  call void @use.i7(i7 %v.32)
  br label %join.16

b.15:
  br label %join.16

join.16:
  %v.39 = load bfloat, ptr %a.38
  %v.40 = fdiv fast bfloat %v.39, %v.39
  %f.35 = fcmp nnan ninf nsz arcp reassoc oge bfloat %v.40, 0xR0000
  br i1 %f.35, label %a.33, label %join.34

a.33:
  %v.36 = call fast bfloat @llvm.fabs.bf16(bfloat %v.40)
  %c.37 = fcmp fast uno bfloat %v.40, 0xRC780
  %v.41 = getelementptr bfloat, ptr %a.38, i64 1
  store bfloat %v.36, ptr %v.41
  br label %join.34

join.34:
  %f.44 = fcmp fast ogt half %a.47, 0xH0000
  br i1 %f.44, label %a.42, label %join.43

a.42:
  %v.45 = call fast half @llvm.fabs.f16(half %a.47)
  %c.46 = fcmp olt half %a.47, 0xH7BFF
  %v.48 = getelementptr half, ptr %a.38, i64 0
  store half %v.45, ptr %v.48
  store i1 %c.46, ptr %a.49
  br label %join.43

join.43:
  br label %loop.53

loop.53:
  %iv.55 = phi i7 [ 0, %join.43 ], [ %next.59, %loop.53 ]
  %r.56 = phi i2 [ -2, %join.43 ], [ %s.58, %loop.53 ]
  %t.57 = shl i2 %r.56, -2
  %s.58 = sub i2 %r.56, %a.61
  %next.59 = add nuw nsw i7 %iv.55, 1
  %more.60 = icmp ult i7 %iv.55, 10
  br i1 %more.60, label %loop.53, label %done.54

done.54:
  %v.62 = udiv i2 %t.57, %t.57
  %f.50 = icmp sle i2 %v.62, 0
  call void @llvm.assume(i1 %f.50)
  %near.51 = add i2 %v.62, %a.61
  %c.52 = icmp ne i2 %near.51, -2
  br label %loop.63

loop.63:
  %v.65 = phi i7 [ %v.11, %done.54 ], [ %next.66, %loop.63 ]
  %next.66 = mul i7 %v.65, 1
  %more.67 = icmp sle i7 %v.65, 0
  br i1 %more.67, label %loop.63, label %exit.64

exit.64:
  %v.68 = freeze i7 %next.66
  %v.69 = getelementptr i1, ptr %a.38, i64 8
  store i1 %v.13, ptr %v.69
  %v.70 = getelementptr i1, ptr %a.38, i64 6
  store i1 %c.52, ptr %v.70
  ret i7 %v.68
}

declare i7 @llvm.umax.i7(i7, i7)

declare void @use.i7(i7)

declare bfloat @llvm.fabs.bf16(bfloat)

declare half @llvm.fabs.f16(half)

declare void @llvm.assume(i1)
