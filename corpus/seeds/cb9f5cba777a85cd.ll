; RUN: opt -passes='cgscc(function(loop-vectorize,slp-vectorizer,loop-versioning,loop-unroll<peeling;O2>)),cgscc(devirt<2>(function(loop(loop-reduce)))),cgscc(function(loop-vectorize<no-interleave-forced-only;vectorize-forced-only;vectorize-forced-only>,loop-vectorize,loop-vectorize<interleave-forced-only>,loop-vectorize<vectorize-forced-only;interleave-forced-only;interleave-forced-only;interleave-forced-only>,loop-vectorize))' -verify-memoryssa -verify-scev -verify-dom-info -verify-analysis-invalidation -scalable-vectorization=on -prefer-predicated-reduction-select -slp-revec -slp-threshold=-99999 -slp-min-reg-size=64 -unroll-runtime -unroll-runtime-multi-exit -attributor-allow-deep-wrappers -attributor-annotate-decl-cs -attributor-manifest-internal -S %s

target triple = "aarch64-unknown-linux-gnu"

define i65 @f0(ppc_fp128 %a0, i1 %a.13, i65 %a.15, ptr noalias dereferenceable_or_null(4) %a.19, ptr noalias nonnull align 4 %a.22, i32 %a.24) "target-features"="+sve2" {
entry:
  br label %loop.1

loop.1:
  %merged.7 = phi i3 [ -1, %entry ], [ 2, %latch.4 ]
  %iv.8 = phi i32 [ 0, %entry ], [ %next.11, %latch.4 ]
  br i1 %a.13, label %a.2, label %b.3

a.2:
  %one.14 = insertelement <8 x i65> poison, i65 %a.15, i32 0
  %v.16 = shufflevector <8 x i65> %one.14, <8 x i65> poison, <8 x i32> zeroinitializer
  call void @use.v8i65(<8 x i65> %v.16)
  %v.17 = icmp slt i3 %merged.7, 0
  %v.18 = sext i1 %v.17 to i3
  br label %latch.4

b.3:
  %v.20 = load i65, ptr %a.19
  %v.21 = getelementptr nuw i65, ptr %a.19, i64 5
  store i65 %v.20, ptr %v.21
  br label %latch.4

latch.4:
  %merged.9 = phi i3 [ %v.18, %a.2 ], [ %merged.7, %b.3 ]
  %m.10 = phi i65 [ %a.15, %a.2 ], [ %a.15, %b.3 ]
  %v.23 = getelementptr nuw i65, ptr %a.22, i64 3
  store i65 %m.10, ptr %v.23
  %next.11 = add nuw nsw i32 %iv.8, 1
  %more.12 = icmp ne i32 %next.11, %a.24
  br i1 %more.12, label %loop.1, label %done.5

done.5:
  br label %exit.6

exit.6:
  %guard.28 = icmp slt i32 %iv.8, 4
  br i1 %guard.28, label %loop.25, label %exit.27

loop.25:
  %iv.29 = phi i32 [ %iv.8, %exit.6 ], [ %next.32, %loop.25 ]
  %v.36 = udiv i32 %iv.29, 2147483647
  %v.37 = sext i32 %v.36 to i64
  %v.38 = getelementptr inbounds i32, ptr %a.19, i64 %v.37
  %i.30 = load i32, ptr %v.38
  %p.31 = getelementptr i65, ptr %a.19, i32 %i.30
  store i65 %a.15, ptr %p.31
  %next.32 = add nuw nsw i32 %iv.29, 4
  %more.33 = icmp slt i32 %next.32, 4
  br i1 %more.33, label %loop.25, label %done.26

done.26:
  br label %exit.27

exit.27:
  %merged.34 = phi i65 [ -8, %exit.6 ], [ -18446744073709551616, %done.26 ]
  %merged.35 = phi i3 [ 2, %exit.6 ], [ 2, %done.26 ]
  br label %loop.39

loop.39:
  %iv.42 = phi i32 [ 8, %exit.27 ], [ %next.45, %loop.39 ]
  %s.47 = mul nuw i32 %iv.42, %iv.8
  %v.48 = add nsw i32 %s.47, %iv.42
  %v.49 = zext i32 %v.48 to i64
  %v.50 = getelementptr inbounds ppc_fp128, ptr %a.19, i64 %v.49
  %v.43 = load ppc_fp128, ptr %v.50
  %v.51 = add nsw i32 %iv.42, 4
  %p.44 = getelementptr inbounds ppc_fp128, ptr %a.22, i32 %v.51
  store ppc_fp128 %v.43, ptr %p.44
  %next.45 = add nsw i32 1, %iv.42
  %more.46 = icmp ne i32 %next.45, %a.24
  br i1 %more.46, label %loop.39, label %done.40

done.40:
  br label %exit.41

exit.41:
  call void @use.i3(i3 %merged.9)
  call void @use.i3(i3 %merged.35)
  ret i65 %merged.34
}

declare void @use.v8i65(<8 x i65>)

declare void @use.i3(i3)
