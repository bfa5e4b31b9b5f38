; RUN: opt -passes='function(require<access-info>,slp-vectorizer,require<scalar-evolution>),cgscc(function-attrs<skip-non-recursive-function-attrs;skip-non-recursive-function-attrs;skip-non-recursive-function-attrs;skip-non-recursive-function-attrs>),function(loop-vectorize<interleave-forced-only;interleave-forced-only>,loop-vectorize<interleave-forced-only>)' -slp-threshold=-99999 -slp-vectorize-hor-store -slp-max-reg-size=1024 -cache-line-size=64 -S %s

target triple = "aarch64-unknown-linux-gnu"

define i9 @f0(i256 noundef range(i256 1, 100) %a0, ptr align 4 noalias nocapture readonly %a1, ptr nocapture nofree %a2, i9 noundef range(i9 0, 8) %a.1, i1 noundef %a.2, ptr dereferenceable_or_null(16) %a.10, i64 noundef %a.24, i8 %a.34, i64 noundef %a.51, i32 noundef %a.54, i9 noundef %a.55, i32 %a.57) inlinehint vscale_range(2,16) "no-nans-fp-math"="true" "target-features"="+sve2" {
entry:
  %v.3 = getelementptr inbounds nuw i9, ptr %a2, i64 1
  %v.4 = load i9, ptr %v.3, align 64
  %v.5 = call i9 @llvm.umin.i9(i9 %v.4, i9 1)
  %v.6 = add i9 %a.1, %a.1
  %v.7 = and i9 %v.6, %a.1
  %v.8 = select i1 %a.2, i9 %v.7, i9 %v.5
  %v.9 = sdiv i9 %a.1, %v.8
  store i9 %v.9, ptr %a.10, align 4
  %v.13 = load i1, ptr %a1
  br i1 %v.13, label %then.11, label %join.12

then.11:
  %v.14 = getelementptr i256, ptr %a2, i64 7
  %v.15 = load i256, ptr %v.14
  call void (i1, ...) @llvm.experimental.guard(i1 %a.2) [ "deopt"() ]
  br label %loop.17

loop.17:
  %iv.20 = phi i64 [ 5, %then.11 ], [ %v.61, %loop.17 ]
  %check.21 = icmp ult i64 %iv.20, %a.24
  call void (i1, ...) @llvm.experimental.guard(i1 %check.21) [ "deopt"() ]
  %v.25 = select i1 %check.21, i1 true, i1 %a.2
  %v.26 = add i64 %iv.20, 2
  %v.27 = getelementptr inbounds i1, ptr %a2, i64 %v.26
  %v.28 = load i1, ptr %v.27
  %v.62 = icmp ne i64 %a.51, %a.24
  %v.29 = select i1 %v.28, i1 true, i1 %v.62
  %v.30 = select i1 %v.25, i1 %v.29, i1 false
  call void (i1, ...) @llvm.experimental.guard(i1 %v.30) [ "deopt"() ]
  %v.31 = sub i64 %iv.20, %a.24
  %v.32 = getelementptr nuw i1, ptr %a2, i64 %v.31
  %v.33 = load i1, ptr %v.32
  %v.35 = zext i8 %a.34 to i9
  %v.36 = sub i64 %a.24, %iv.20
  %v.37 = getelementptr i9, ptr %a1, i64 %v.36
  %v.38 = load i9, ptr %v.37
  %v.39 = call i9 @llvm.smin.i9(i9 %v.35, i9 %v.38)
  %v.40 = select i1 %v.33, i9 %v.39, i9 -118
  %v.60 = load i1, ptr %a.10
  %v.41 = icmp sgt i9 %v.9, %v.40
  %v.42 = sext i1 %v.33 to i9
  %v.43 = sub i9 0, %v.42
  %v.44 = icmp ne i9 %v.43, 2
  call void (i1, ...) @llvm.experimental.guard(i1 %v.44) [ "deopt"() ]
  %v.45 = getelementptr i1, ptr %a2, i64 %iv.20
  %v.46 = load i1, ptr %v.45
  call void (i1, ...) @llvm.experimental.guard(i1 %v.46) [ "deopt"() ]
  %v.47 = getelementptr inbounds nuw i1, ptr %a1, i64 %iv.20
  %v.48 = load i1, ptr %v.47
  call void (i1, ...) @llvm.experimental.guard(i1 %v.48) [ "deopt"() ]
  %v.49 = getelementptr inbounds ppc_fp128, ptr %a1, i64 %a.24
  %s.50 = mul i64 %iv.20, %a.51
  %v.52 = add i64 %iv.20, %s.50
  %v.53 = getelementptr ptr, ptr %a1, i64 %v.52
  store ptr %v.49, ptr %v.53, align 64
  call void (i1, ...) @llvm.experimental.guard(i1 %v.44) [ "deopt"(i32 %a.54) ]
  %v.56 = icmp uge i9 %v.9, %a.55
  call void (i1, ...) @llvm.experimental.guard(i1 %v.56) [ "deopt"(i32 %a.57) ]
  %v.58 = select i1 %v.44, i1 poison, i1 false
  call void (i1, ...) @llvm.experimental.guard(i1 %v.58) [ "deopt"(i32 %a.57) ]
  call void (i1, ...) @llvm.experimental.guard(i1 %v.48) [ "deopt"(i32 %a.57) ]
  %next.22 = sdiv i64 %iv.20, 0
  %more.23 = icmp slt i64 %iv.20, 32
  %v.61 = xor i64 0, -1
  br i1 %more.23, label %loop.17, label %done.18

done.18:
  br label %exit.19

exit.19:
  call void (i1, ...) @llvm.experimental.guard(i1 %v.58) [ "deopt"(i32 %a.57) ]
  br label %join.12

join.12:
  %v.59 = lshr i9 %a.1, 3
  ret i9 %v.59
}

declare i9 @llvm.umin.i9(i9, i9)

declare void @llvm.experimental.guard(i1, ...)

declare i9 @llvm.smin.i9(i9, i9)
