; RUN: opt -passes='cgscc(devirt<2>(function(separate-const-offset-from-gep,lower-invoke,bounds-checking,lower-switch,slp-vectorizer))),cgscc(function(require<demanded-bits>)),require<ir-similarity>,cgscc(function(loop-mssa(loop-idiom),lower-widenable-condition,mem2reg)),cgscc(function(loop-unroll<O3;peeling>,callsite-splitting)),cgscc(function(loop(loop-interchange))),iroutliner' -verify-loop-info -verify-analysis-invalidation -cache-line-size=64 -S %s

target datalayout = "e-p1:16:16-p3:32:32-n16:32"

define i32 @f0(i32 %a0, ptr %a1, i32 %a.3, double %a.8, ptr %a.10, ptr %a.19, ptr %a.29, double %a.34, float %a.40, ptr %a.53, ptr %a.55) {
entry:
  %a.1 = mul i32 %a.3, %a.3
  %b.2 = mul nsw i32 %a0, %a0
  %v.4 = sub nsw i32 %a.1, %b.2
  %a.5 = call double @llvm.fabs.f64(double %a.8)
  %q.6 = fcmp fast uno double %a.5, 0.0
  %v.56 = sext i32 %a.1 to i64
  %v.57 = getelementptr float, ptr %a.55, i64 %v.56
  store float %a.40, ptr %v.57
  %v.58 = sext i1 %q.6 to i64
  store i64 %v.58, ptr %a.29
  %p.7 = call i1 @llvm.is.fpclass.f64(double %a.8, i32 512)
  %v.9 = select i1 %p.7, i1 true, i1 %q.6
  store i1 %v.9, ptr %a.10
  %v.15 = call double @llvm.floor.f64(double %a.8)
  %a.12 = call double @llvm.fabs.f64(double %v.15)
  %q.13 = fcmp fast une double %v.15, 0.0
  %p.14 = call i1 @llvm.is.fpclass.f64(double %v.15, i32 1023)
  %v.16 = select i1 %p.14, i1 %q.13, i1 false
  %d.11 = zext i1 %v.16 to i32
  %v.17 = mul nsw i32 %a.3, -1
  %v.18 = mul i32 %d.11, %v.17
  store i32 %v.18, ptr %a.19
  br label %loop.20

loop.20:
  %merged.24 = phi double [ %a.8, %entry ], [ %merged.24, %loop.20 ]
  %iv.25 = phi i32 [ %v.4, %entry ], [ %next.26, %loop.20 ]
  %v.28 = srem i32 %v.18, 65535
  %v.30 = urem i32 %iv.25, 2
  %v.31 = sext i32 %v.30 to i64
  %v.32 = getelementptr i32, ptr %a.29, i64 %v.31
  store i32 %v.28, ptr %v.32
  %next.26 = add nuw nsw i32 %iv.25, %v.18
  %more.27 = icmp ne i32 %iv.25, %v.4
  br i1 %more.27, label %loop.20, label %done.21

done.21:
  br label %exit.23

dead.22:
  %i.33 = fptosi double %a.34 to i32
  %f.45 = fcmp uno double %a.8, 0.0
  br i1 %f.45, label %a.43, label %join.44

a.43:
  %v.46 = call double @llvm.fabs.f64(double %a.8)
  %c.47 = fcmp olt double %v.46, 0x7FF8000000000000
  %v.50 = getelementptr i32, ptr %v.50, i64 8
  %v.51 = load i32, ptr %v.50
  %v.52 = getelementptr i1, ptr %a.29, i64 4
  store i1 %c.47, ptr %v.52
  br label %join.44

join.44:
  %merged.48 = phi i32 [ %a.3, %dead.22 ], [ %v.51, %a.43 ]
  %merged.49 = phi i16 [ 4, %dead.22 ], [ 0, %a.43 ]
  %v.54 = getelementptr i32, ptr %a.53, i64 2
  store i32 %merged.48, ptr %v.54
  store i16 %merged.49, ptr %a.55
  %v.35 = uitofp i32 %i.33 to double
  br label %exit.23

exit.23:
  %a.37 = fpext float %a.40 to double
  %p.38 = fcmp nnan afn reassoc ult double %a.37, 0x7FEFFFFFFFFFFFFF
  %q.39 = fcmp ugt double %merged.24, 0x7FEFFFFFFFFFFFFF
  %v.41 = select i1 %p.38, i1 false, i1 %q.39
  %d.36 = select i1 %v.41, i32 4, i32 1
  %v.42 = mul i32 %d.36, %d.36
  ret i32 %v.42
}

declare double @llvm.fabs.f64(double)

declare i1 @llvm.is.fpclass.f64(double, i32)

declare double @llvm.floor.f64(double)
