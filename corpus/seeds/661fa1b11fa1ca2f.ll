; RUN: opt -passes='function(loop-vectorize<no-interleave-forced-only;vectorize-forced-only;no-vectorize-forced-only>,loop-unroll,loop-vectorize<vectorize-forced-only>,inject-tli-mappings),function(loop(loop-reduce))' -verify-loop-info -verify-assumption-cache -force-widen-divrem-via-safe-divisor=false -prefer-inloop-reductions -vector-library=SVML -unroll-remainder -unroll-peel-count=2 -unroll-force-peel-count=2 -S %s

target triple = "x86_64-unknown-linux-gnu"

define i32 @f0(i32 %a0, i64 %a.11, ptr %a.12, ptr %a.22, i8 %a.45, ptr %a.71) "target-features"="+avx512bw,+avx512dq,+avx512vl,+lzcnt,+popcnt" {
entry:
  br label %loop.1

loop.1:
  %iv.4 = phi i64 [ %a.11, %entry ], [ %next.9, %loop.1 ]
  %i.5 = shl nuw i64 %iv.4, 1
  %p.6 = getelementptr inbounds i32, ptr %a.12, i64 %i.5
  %q.7 = getelementptr inbounds i32, ptr %p.6, i64 1
  %a.8 = load i32, ptr %q.7
  store i32 %a.8, ptr %p.6
  %next.9 = add nuw i64 1, %iv.4
  %more.10 = icmp sge i64 %next.9, %a.11
  br i1 %more.10, label %loop.1, label %done.2

done.2:
  br label %exit.3

exit.3:
  br label %loop.13

loop.13:
  %iv.15 = phi i64 [ %iv.4, %exit.3 ], [ %next.18, %loop.13 ]
  %v.20 = add i64 %iv.15, %iv.4
  %v.21 = getelementptr nuw x86_fp80, ptr %a.12, i64 %v.20
  %v.16 = load x86_fp80, ptr %v.21
  %r.17 = call x86_fp80 @llvm.roundeven.f80(x86_fp80 %v.16)
  %v.23 = add i64 %iv.15, 1
  %v.24 = getelementptr x86_fp80, ptr %a.22, i64 %v.23
  store x86_fp80 %r.17, ptr %v.24
  %next.18 = add nuw nsw i64 %iv.15, 1
  %more.19 = icmp ne i64 %next.18, %i.5
  br i1 %more.19, label %loop.13, label %done.14

done.14:
  %v.25 = freeze x86_fp80 %r.17
  tail call void @use.f80(x86_fp80 %v.25)
  br label %loop.26

loop.26:
  %iv.28 = phi i64 [ 0, %done.14 ], [ %next.31, %loop.26 ]
  %v.33 = getelementptr float, ptr %a.22, i64 %iv.28
  %v.29 = load float, ptr %v.33
  %r.30 = call float @llvm.cos.f32(float %v.29)
  %v.34 = getelementptr float, ptr %a.12, i64 %iv.28
  store float %r.30, ptr %v.34
  %next.31 = add nuw i64 1, %iv.28
  %more.32 = icmp slt i64 %next.31, %next.9
  br i1 %more.32, label %loop.26, label %done.27

done.27:
  %v.35 = freeze float %r.30
  %v.44 = load i32, ptr %p.6
  br label %loop.36

loop.36:
  %iv.38 = phi i64 [ 0, %done.27 ], [ %next.42, %loop.36 ]
  %old.39 = phi i32 [ %v.44, %done.27 ], [ %r.41, %loop.36 ]
  %v.46 = zext i8 %a.45 to i32
  %v.47 = sub nuw i32 %v.46, 2142112077
  %h.40 = add i32 %old.39, %v.47
  %r.41 = add i32 %old.39, %h.40
  %next.42 = add nuw nsw i64 %iv.38, 1
  %more.43 = icmp sgt i64 %next.42, 17
  br i1 %more.43, label %loop.36, label %done.37, !llvm.loop !0

done.37:
  %v.48 = freeze i32 %r.41
  call void @use.i32(i32 %v.48)
  br label %loop.49

loop.49:
  %iv.52 = phi i64 [ 0, %done.37 ], [ %next.56, %loop.49 ]
  %v.58 = icmp ne i32 %a0, 0
  %p.53 = select i1 %v.58, ptr %a.12, ptr %a.12
  %q.54 = getelementptr i32, ptr %p.53, i64 %iv.52
  %v.55 = load i32, ptr %q.54
  %next.56 = add i64 %iv.52, 4
  %more.57 = icmp ult i64 %iv.52, %i.5
  br i1 %more.57, label %loop.49, label %done.50

done.50:
  br label %exit.51

exit.51:
  br label %loop.59

loop.59:
  %iv.63 = phi i64 [ 0, %exit.51 ], [ %next.67, %latch.61 ]
  %old.64 = phi i32 [ %v.55, %exit.51 ], [ %r.66, %latch.61 ]
  br i1 %v.58, label %then.60, label %latch.61

then.60:
  %s.65 = mul i32 %old.64, %v.55
  br label %latch.61

latch.61:
  %r.66 = phi i32 [ %old.64, %loop.59 ], [ %s.65, %then.60 ]
  %next.67 = add nsw i64 %iv.63, 1
  %more.68 = icmp ne i64 %next.67, %next.9
  br i1 %more.68, label %loop.59, label %done.62

done.62:
  %v.69 = freeze i32 %r.66
  %v.70 = add i32 %v.69, poison
  store float %v.35, ptr %a.71
  ret i32 %v.70
}

declare x86_fp80 @llvm.roundeven.f80(x86_fp80)

declare void @use.f80(x86_fp80)

declare float @llvm.cos.f32(float)

declare void @use.i32(i32)

!0 = distinct !{!0, !{!"llvm.loop.vectorize.enable", i1 true}, !{!"llvm.loop.licm_versioning.disable"}}
