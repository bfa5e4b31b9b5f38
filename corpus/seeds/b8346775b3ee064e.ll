; RUN: opt -passes='function(loop(loop-interchange)),function(infer-alignment,loop-data-prefetch),cgscc(attributor-cgscc),strip,function(declare-to-assign,loop-vectorize<interleave-forced-only;vectorize-forced-only>)' -prefer-predicate-over-epilogue=predicate-dont-vectorize -cache-line-size=64 -loop-interchange-threshold=-1000 -min-prefetch-stride=1 -attributor-manifest-internal -attributor-allow-deep-wrappers -attributor-allow-shallow-wrappers -S %s

target triple = "x86_64-unknown-linux-gnu"

define void @f0(half %a.7, ptr %a.10, i32 %a.16, i8 %a.23, ptr %a.25, ptr %a.61, ptr %a.62) "target-features"="+avx512bw,+avx512dq,+avx512vl,+lzcnt,+popcnt" {
entry:
  br label %loop.1

loop.1:
  %iv.4 = phi i32 [ 8, %entry ], [ %next.5, %loop.1 ]
  %v.8 = fpext half %a.7 to double
  %v.9 = fadd double 0xFFF8000000000000, %v.8
  %v.11 = add i32 %iv.4, 3
  %v.12 = zext nneg i32 %v.11 to i64
  %v.13 = getelementptr double, ptr %a.10, i64 %v.12
  store double %v.9, ptr %v.13
  %v.14 = getelementptr i1, ptr %a.10, i64 0
  %v.15 = load i1, ptr %v.14
  %v.17 = call i32 @llvm.smin.i32(i32 %v.11, i32 %a.16)
  %v.18 = select i1 %v.15, i32 %v.17, i32 1
  %v.19 = icmp ne i32 %v.18, 0
  %v.20 = load i32, ptr %v.13
  %next.5 = add nsw i32 %iv.4, %a.16
  %more.6 = icmp ne i32 %iv.4, %a.16
  br i1 %more.6, label %loop.1, label %done.2

done.2:
  br label %exit.3

exit.3:
  %v.21 = icmp eq i32 %v.11, 0
  %v.22 = zext i1 %v.21 to i32
  %v.24 = zext i8 %a.23 to i32
  %v.26 = load i32, ptr %a.25
  %v.27 = shl i32 %v.26, 1
  %v.28 = sub i32 0, %v.22
  br label %outer.29

outer.29:
  %iv.33 = phi i32 [ 0, %exit.3 ], [ %next.40, %latch.31 ]
  br label %loop.30

loop.30:
  %iv.34 = phi i32 [ 0, %outer.29 ], [ %next.38, %loop.30 ]
  %p.35 = getelementptr inbounds [100 x double], ptr %a.10, i32 %iv.34, i32 %iv.33
  %v.36 = load double, ptr %p.35
  %q.37 = getelementptr inbounds [100 x double], ptr %a.10, i32 %iv.33, i32 %iv.34
  store double %v.9, ptr %p.35
  %next.38 = add nuw nsw i32 %iv.34, 1
  %more.39 = icmp slt i32 %next.38, %v.28
  br i1 %more.39, label %loop.30, label %latch.31

latch.31:
  %next.40 = add nuw nsw i32 %iv.33, 1
  %more.41 = icmp slt i32 %next.40, %v.24
  br i1 %more.41, label %outer.29, label %exit.32, !llvm.loop !0

exit.32:
  %v.42 = fadd nnan nsz arcp contract afn reassoc double %v.36, %v.36
  br label %outer.43

outer.43:
  %iv.47 = phi i32 [ 0, %exit.32 ], [ %next.51, %latch.45 ]
  br label %loop.44

loop.44:
  %iv.48 = phi i32 [ %iv.47, %outer.43 ], [ %next.49, %loop.44 ]
  %v.53 = add nsw i32 %iv.48, 2
  %v.54 = sext i32 %v.53 to i64
  %v.55 = getelementptr inbounds i32, ptr %a.10, i64 %v.54
  %v.56 = load i32, ptr %v.55
  %v.57 = srem i32 %iv.4, %v.56
  %v.58 = zext i32 %iv.48 to i64
  %v.59 = sext i32 %iv.48 to i64
  %v.60 = getelementptr [100 x i32], ptr %a.10, i64 %v.58, i64 %v.59
  store i32 %v.57, ptr %v.60
  %next.49 = add i32 %iv.48, 1
  %more.50 = icmp ult i32 %next.49, %v.24
  br i1 %more.50, label %loop.44, label %latch.45

latch.45:
  %next.51 = add i32 %iv.47, 1
  %more.52 = icmp ne i32 %next.51, 1
  br i1 %more.52, label %outer.43, label %exit.46

exit.46:
  store i1 %v.19, ptr %p.35
  store i32 %v.20, ptr %a.61
  store i32 %v.27, ptr %a.62
  store ptr %q.37, ptr %v.60
  ret void
}

declare i32 @llvm.smin.i32(i32, i32)

!0 = distinct !{!0, !{!"llvm.loop.unroll.full"}}
