; RUN: opt -passes='globalsplit,function(vector-combine,loop-unroll,slp-vectorizer)' -slp-threshold=-100 -slp-min-reg-size=32 -slp-max-reg-size=256 -unroll-peel-count=2 -unroll-runtime-epilog=false -S %s

target triple = "i686-unknown-linux-gnu"

define i64 @f0(i64 %a0, i64 %a1, i64 %a.1, <8 x i128> %a.10, <8 x i128> noundef %a.11, ptr %a.16, ptr noalias nocapture writeonly %a.43, ptr %a.60, ptr align 16 dereferenceable(4) %a.61) nomerge "target-features"="+sse4.2" {
entry:
  %v.2 = icmp ne i64 %a.1, 0
  br label %loop.3

loop.3:
  %merged.5 = phi i64 [ %a.1, %entry ], [ %a.8, %loop.3 ]
  %iv.6 = phi i64 [ %a1, %entry ], [ %next.7, %loop.3 ]
  %v.12 = extractelement <8 x i128> %a.10, i32 0
  %v.13 = extractelement <8 x i128> %a.10, i32 1
  %v.14 = extractelement <8 x i128> %a.10, i32 2
  %v.15 = extractelement <8 x i128> %a.10, i32 3
  %s.17 = mul i64 %iv.6, 3
  %v.18 = add i64 %s.17, 3
  %v.19 = trunc i64 %v.18 to i32
  %v.20 = getelementptr i128, ptr %a.16, i32 %v.19
  %v.21 = getelementptr i128, ptr %v.20, i32 1
  %v.22 = getelementptr i128, ptr %v.20, i32 2
  %v.23 = getelementptr i128, ptr %v.20, i32 3
  %v.24 = load i128, ptr %v.20
  %v.25 = load i128, ptr %v.21, align 8
  %v.26 = load i128, ptr %v.22
  %v.27 = load i128, ptr %v.23, align 8
  %c.28 = icmp eq i64 %merged.5, -1
  %v.29 = select i1 %c.28, i128 %v.12, i128 %v.24
  %c.30 = icmp eq i64 %merged.5, -9223372036854775808
  %v.31 = select i1 %c.30, i128 %v.13, i128 %v.25
  %c.32 = icmp eq i64 %merged.5, -2251799813685248
  %v.33 = select i1 %c.32, i128 %v.14, i128 %v.26
  %c.34 = icmp eq i64 %merged.5, -2
  %v.35 = select i1 %c.34, i128 %v.15, i128 %v.27
  %v.36 = trunc i128 %v.29 to i64
  %v.37 = trunc i128 %v.31 to i64
  %v.38 = trunc i128 %v.33 to i64
  %v.39 = trunc i128 %v.35 to i64
  %v.40 = and i64 %v.36, %v.37
  %v.41 = and i64 %v.40, %v.38
  %v.42 = and i64 %v.41, %v.39
  store i64 %v.42, ptr %v.21, align 8
  %v.44 = trunc i64 %iv.6 to i32
  %v.45 = getelementptr i64, ptr %a.43, i32 %v.44
  store i64 %merged.5, ptr %v.45, align 16
  %next.7 = add i64 %a.1, %iv.6
  %a.8 = freeze i64 %iv.6
  %more.9 = icmp uge i64 %next.7, %next.7
  br i1 %more.9, label %loop.3, label %exit.4

exit.4:
  %v.46 = or i64 %a.8, %a0
  %v.47 = call i64 @llvm.ctlz.i64(i64 %v.46, i1 false)
  %v.48 = icmp ne i64 %v.47, 0
  %v.49 = select i1 %v.48, i64 2, i64 -6816528874457207349
  call void @use.i64(i64 %v.49)
  br label %loop.50

loop.50:
  %iv.52 = phi i64 [ 0, %exit.4 ], [ %next.56, %loop.50 ]
  %r.53 = phi i64 [ 3, %exit.4 ], [ %s.55, %loop.50 ]
  %t.54 = urem i64 %r.53, -9223372036854775808
  %s.55 = mul i64 %r.53, %t.54
  %next.56 = add nuw i64 %iv.52, -1
  %more.57 = icmp slt i64 %iv.52, 5
  br i1 %more.57, label %loop.50, label %done.51

done.51:
  %v.58 = udiv i64 %t.54, -4611686018427387904
  %v.59 = call i64 @llvm.smin.i64(i64 %v.58, i64 %v.58)
  store i1 %v.2, ptr %a.60
  store i64 %v.59, ptr %a.61, align 1
  ret i64 %v.49
}

declare i64 @llvm.ctlz.i64(i64, i1)

declare void @use.i64(i64)

declare i64 @llvm.smin.i64(i64, i64)
