; RUN: opt -passes='function(require<aa>,require<memoryssa>,require<scalar-evolution>,require<basic-aa>),inliner-wrapper,ipsccp,function(slp-vectorizer,interleaved-load-combine,loop(loop-interchange)),cgscc(function-attrs),function(interleaved-load-combine)' -slp-threshold=-99999 -cache-line-size=64 -loop-interchange-threshold=-1000 -funcspec-for-literal-constant -funcspec-on-address -S %s

target triple = "riscv64-unknown-linux-gnu"

define i1 @f0(i256 noundef %a0, i256 %a1, ptr align 16 dereferenceable(1024) nofree %a2, i1 %a.1, <8 x float> %a.16, ptr %a.29, i3 %a.49) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %v.2 = uitofp i1 %a.1 to fp128
  %v.3 = fneg fp128 %v.2
  %v.4 = call fp128 @llvm.sqrt.f128(fp128 %v.3)
  call void @use.f128(fp128 %v.4)
  %v.5 = getelementptr i256, ptr %a2, i64 -1
  %v.6 = getelementptr inbounds i256, ptr %a2, i64 -2
  %v.7 = getelementptr nuw i256, ptr %a2, i64 -3
  %v.8 = load i256, ptr %a2
  %v.9 = load i256, ptr %v.5
  %v.10 = load i256, ptr %v.6
  %v.11 = load i256, ptr %v.7
  %v.50 = load i256, ptr %v.7
  %v.51 = icmp sge i256 %v.8, -170141183460469231731687303715884105728
  %v.52 = icmp sle i256 %v.9, 170141183460469231731687303715884105727
  %v.53 = icmp sle i256 %v.10, 1152921504606846976
  store i256 %v.50, ptr %v.6
  %v.54 = getelementptr i1, ptr %a.29, i64 8
  store i1 %v.51, ptr %v.54
  %v.55 = getelementptr nuw i1, ptr %a.29, i64 3
  store i1 %v.52, ptr %v.55
  store i1 %v.53, ptr %a2
  %v.12 = icmp sge i256 %v.8, -170141183460469231731687303715884105728
  %v.13 = icmp sle i256 %v.9, 170141183460469231731687303715884105727
  %v.14 = icmp sle i256 %v.10, 1152921504606846976
  br label %loop.37

loop.37:
  %iv.43 = phi i3 [ 0, %entry ], [ %next.45, %latch.40 ]
  %c.44 = icmp slt i3 %iv.43, 0
  br i1 %c.44, label %a.38, label %b.39

a.38:
  %v.47 = load i256, ptr %v.6
  %v.48 = getelementptr nuw i256, ptr %a2, i3 %iv.43
  store i256 %v.47, ptr %v.48
  br label %latch.40

b.39:
  br label %latch.40

latch.40:
  %next.45 = add nuw nsw i3 %iv.43, 1
  %more.46 = icmp ne i3 %iv.43, %a.49
  br i1 %more.46, label %loop.37, label %done.41, !llvm.loop !0

done.41:
  br label %exit.42

exit.42:
  %v.15 = icmp sle i256 %v.11, 170141183460469231731687303715884105727
  %v.17 = extractelement <8 x float> %a.16, i32 0
  %v.18 = extractelement <8 x float> %a.16, i32 1
  %v.19 = extractelement <8 x float> %a.16, i32 2
  %v.20 = extractelement <8 x float> %a.16, i32 3
  %v.21 = fpext float %v.17 to fp128
  %v.22 = fpext float %v.18 to fp128
  %v.23 = fpext float %v.18 to fp128
  %v.24 = fpext float %v.20 to fp128
  %v.25 = select i1 %v.12, fp128 %v.21, fp128 0xL00000000000000003FFF800000000000
  %v.26 = select i1 %v.13, fp128 %v.22, fp128 0xL00000000000000007FFF000000000000
  %v.28 = select i1 %v.15, fp128 %v.24, fp128 0xL00000000000000003FFF800000000000
  %v.27 = select i1 %v.14, fp128 %v.23, fp128 0xLA000000000000000BFFB999999999999
  %v.30 = getelementptr fp128, ptr %a.29, i64 1
  %v.31 = getelementptr nuw fp128, ptr %a.29, i64 2
  %v.32 = getelementptr nuw fp128, ptr %a.29, i64 3
  store fp128 %v.25, ptr %a.29
  store fp128 %v.26, ptr %v.30
  store fp128 %v.27, ptr %v.31
  store fp128 %v.28, ptr %v.32
  %v.33 = icmp eq i1 %v.15, false
  %v.34 = icmp slt i1 %v.33, false
  %v.35 = getelementptr float, ptr %a2, i64 3
  %v.36 = load float, ptr %v.35
  call void @use.f32(float %v.36) nofree noreturn
  ret i1 %v.34
}

declare fp128 @llvm.sqrt.f128(fp128)

declare void @use.f128(fp128)

declare void @use.f32(float)

!0 = distinct !{!0, !{!"llvm.loop.mustprogress"}}
