; RUN: opt -passes='function(lower-expect),function(loop-versioning,chr),function(jump-threading,aggressive-instcombine),function(tailcallelim,loop-versioning,assume-builder,lower-atomic),strip-debug-declare,function(loop(loop-versioning-licm),assume-simplify),loop-extract<single;single>,wholeprogramdevirt,module-inline,recompute-globalsaa' -licm-versioning-invariant-threshold=0 -jump-threading-across-loop-headers -jump-threading-threshold=100 -enable-knowledge-retention -inline-deferral -S %s

target triple = "aarch64-unknown-linux-gnu"
$group = comdat any

define i64 @f0(ptr %a0, ptr %a1, ptr %a2, i128 %a3, i1 %a.8, i1 %a.20, i64 %a.29, i128 %a.31) "target-features"="+sve2" comdat($group) {
entry:
  %v.38 = alloca [100 x i64]
  %v.42 = alloca [16 x i64]
  br label %loop.1

loop.1:
  %iv.5 = phi i64 [ 0, %entry ], [ %next.6, %exit.14 ]
  %v.9 = icmp sle i64 %iv.5, 1
  %v.21 = urem i64 %iv.5, -8796093022207
  %v.22 = getelementptr inbounds i64, ptr %a0, i64 %v.21
  %v.23 = load i64, ptr %v.22
  %v.24 = load i64, ptr %a0, align 16
  %v.25 = select i1 %a.20, i64 %v.23, i64 %v.24
  br label %loop.11

loop.11:
  %merged.15 = phi i64 [ %v.25, %loop.1 ], [ %merged.15, %loop.11 ]
  %iv.16 = phi i64 [ 0, %loop.1 ], [ %next.17, %loop.11 ]
  %v.27 = add nuw nsw i64 %iv.5, 2
  %v.28 = getelementptr [4 x i64], ptr %a0, i64 %iv.5, i64 %v.27
  store i64 %iv.16, ptr %v.28
  %next.17 = add nuw i64 1, %iv.16
  %more.18 = icmp ult i64 %iv.16, %a.29
  br i1 %more.18, label %loop.11, label %done.12

done.12:
  %v.30 = load i64, ptr %v.28
  br label %exit.14

dead.13:
  %v.32 = udiv i128 %a3, %a.31
  %v.33 = getelementptr inbounds i128, ptr %a1, i64 %iv.5
  %v.34 = load i128, ptr %v.33, align 2
  %v.51 = freeze i128 3
  %v.35 = icmp sle i128 %v.51, %v.34
  %v.36 = icmp eq i64 %iv.5, 9223372036854775807
  %v.37 = select i1 %v.37, i1 true, i1 %v.36
  %v.39 = add nuw nsw i64 %iv.5, 1
  %v.40 = getelementptr i1, ptr %v.40, i64 %v.39
  store i1 %v.37, ptr %v.40
  br label %exit.14

exit.14:
  %merged.19 = phi i64 [ %v.30, %done.12 ], [ %a.29, %dead.13 ]
  %next.6 = add nuw i64 %iv.5, 1
  %more.7 = icmp sge i64 %iv.5, 2
  %v.41 = getelementptr inbounds nuw i1, ptr %a0, i64 %iv.5
  %v.55 = freeze i1 %more.7
  store i1 %v.55, ptr %v.41
  %s.43 = mul nsw i64 %iv.5, 2
  %v.44 = add nsw i64 %s.43, %iv.5
  %v.45 = getelementptr inbounds i64, ptr %v.42, i64 %v.44
  %v.52 = load i64, ptr %v.28, align 64
  store i64 %v.52, ptr %v.45
  br i1 %more.7, label %loop.1, label %done.2, !prof !{!"branch_weights", i32 1, i32 2000}

done.2:
  br label %exit.4

dead.3:
  %v.46 = or disjoint i64 %a.29, %a.29
  %v.47 = getelementptr inbounds nuw i64, ptr %v.38, i64 6
  br i1 %a.20, label %deeper.48, label %join.49

deeper.48:
  br label %join.49

join.49:
  %v.50 = phi ptr [ %a1, %deeper.48 ], [ %a2, %dead.3 ]
  store i64 %v.46, ptr %v.50, align 4
  br label %exit.4

exit.4:
  %v.53 = getelementptr inbounds i64, ptr %a1, i64 5
  %v.54 = load i64, ptr %v.53, align 16
  ret i64 %v.54
}
