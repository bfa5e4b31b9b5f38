; RUN: opt -passes='function(loop-vectorize<no-interleave-forced-only;vectorize-forced-only;no-vectorize-forced-only>,loop-unroll,loop-vectorize<vectorize-forced-only>,inject-tli-mappings),function(loop(loop-reduce))' -verify-loop-info -verify-assumption-cache -force-widen-divrem-via-safe-divisor=false -prefer-inloop-reductions -vector-library=SVML -unroll-remainder -unroll-peel-count=2 -unroll-force-peel-count=2 -S %s

target triple = "x86_64-unknown-linux-gnu"

define i32 @f0(i32 %a0, i64 %a.10, i1 %a.21, i1 %a.22, ptr %a.24, ptr %a.35, i128 %a.51) "target-features"="+avx512bw,+avx512dq,+avx512vl,+lzcnt,+popcnt" {
entry:
  br label %loop.1

loop.1:
  %iv.3 = phi i64 [ 0, %entry ], [ %next.7, %loop.1 ]
  %old.4 = phi i32 [ 0, %entry ], [ %r.6, %loop.1 ]
  %v.9 = sub nsw i32 0, %a0
  %h.5 = or i32 %old.4, %v.9
  %r.6 = or i32 %h.5, %h.5
  %next.7 = add nuw nsw i64 %iv.3, 1
  %more.8 = icmp ule i64 %next.7, %a.10
  br i1 %more.8, label %loop.1, label %done.2

done.2:
  %v.11 = freeze i32 %r.6
  notail call void @use.i32(i32 %v.11)
  %v.20 = sub i32 0, %v.11
  br label %loop.12

loop.12:
  %iv.15 = phi i64 [ %a.10, %done.2 ], [ %next.18, %loop.12 ]
  %old.16 = phi i32 [ %v.20, %done.2 ], [ %r.17, %loop.12 ]
  %v.23 = select i1 %a.21, i1 true, i1 %a.22
  %r.17 = select i1 %v.23, i32 %v.20, i32 %old.16
  %next.18 = add nuw i64 %iv.15, 4
  %more.19 = icmp ne i64 %iv.15, 1000
  br i1 %more.19, label %loop.12, label %done.13

done.13:
  %v.25 = getelementptr i32, ptr %a.24, i64 2
  store i32 %r.17, ptr %v.25
  br label %exit.14

exit.14:
  %guard.31 = icmp slt i64 1, %a.10
  br i1 %guard.31, label %loop.26, label %exit.30

loop.26:
  %iv.32 = phi i64 [ 1, %exit.14 ], [ %next.33, %latch.28 ]
  br i1 %guard.31, label %then.27, label %latch.28

then.27:
  store i32 %r.17, ptr %a.35
  br label %latch.28

latch.28:
  %next.33 = add i64 %iv.32, %a.10
  %more.34 = icmp ne i64 %next.33, %a.10
  br i1 %more.34, label %loop.26, label %done.29

done.29:
  br label %exit.30

exit.30:
  br label %loop.36

loop.36:
  %iv.39 = phi i64 [ 0, %exit.30 ], [ %next.43, %loop.36 ]
  %last.40 = phi i32 [ undef, %exit.30 ], [ %r.41, %loop.36 ]
  %s.45 = mul i64 3, %iv.39
  %v.46 = add i64 %s.45, 2
  %v.47 = getelementptr i32, ptr %a.24, i64 %v.46
  %r.41 = load i32, ptr %v.47
  %v.48 = xor i32 %last.40, %r.17
  %v.49 = call i32 @llvm.umax.i32(i32 %v.48, i32 %v.20)
  %v.50 = sub i32 %v.48, %v.49
  %v.52 = trunc i128 %a.51 to i32
  %v.53 = add i32 %v.52, %v.52
  %v.54 = icmp eq i32 %v.50, %v.53
  %w.42 = select i1 %v.54, i32 %last.40, i32 %r.41
  %v.55 = add i64 %iv.39, 1
  %v.56 = getelementptr i32, ptr %a.35, i64 %v.55
  store volatile i32 %w.42, ptr %v.56
  %next.43 = add nsw i64 %iv.39, -2
  %more.44 = icmp ult i64 %iv.39, %next.18
  br i1 %more.44, label %loop.36, label %done.37

done.37:
  %v.57 = getelementptr i8, ptr %a.35, i64 1
  store i32 %r.41, ptr %v.57
  br label %exit.38

exit.38:
  br label %loop.58

loop.58:
  %iv.62 = phi i64 [ %next.18, %exit.38 ], [ %next.67, %latch.60 ]
  %old.63 = phi i32 [ %v.53, %exit.38 ], [ %r.66, %latch.60 ]
  br i1 %guard.31, label %then.59, label %latch.60

then.59:
  %s.64 = add i32 %old.63, %a0
  br label %latch.60

latch.60:
  %merged.65 = phi i32 [ %v.53, %loop.58 ], [ %v.49, %then.59 ]
  %r.66 = phi i32 [ %old.63, %loop.58 ], [ %s.64, %then.59 ]
  %next.67 = add i64 %iv.62, 1
  %more.68 = icmp slt i64 %iv.62, %v.46
  br i1 %more.68, label %loop.58, label %done.61

done.61:
  %v.69 = freeze i32 %r.66
  call void @use.i32(i32 %merged.65)
  ret i32 %v.69
}

declare void @use.i32(i32)

declare i32 @llvm.umax.i32(i32, i32)
