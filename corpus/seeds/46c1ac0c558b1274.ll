; RUN: opt -passes='cgscc(function(loop-vectorize,slp-vectorizer,loop-versioning,loop-unroll<peeling;O2>)),cgscc(devirt<2>(function(loop(loop-reduce)))),cgscc(function(loop-vectorize<no-interleave-forced-only;vectorize-forced-only;vectorize-forced-only>,loop-vectorize,loop-vectorize<interleave-forced-only>,loop-vectorize<vectorize-forced-only;interleave-forced-only;interleave-forced-only;interleave-forced-only>,loop-vectorize))' -verify-memoryssa -verify-scev -verify-dom-info -verify-analysis-invalidation -scalable-vectorization=on -prefer-predicated-reduction-select -slp-revec -slp-threshold=-99999 -slp-min-reg-size=64 -unroll-runtime -unroll-runtime-multi-exit -attributor-allow-deep-wrappers -attributor-annotate-decl-cs -attributor-manifest-internal -S %s

target triple = "aarch64-unknown-linux-gnu"

define void @f0(ptr noalias %a.24, i32 %a.27, ptr %a.31, i1 %a.49, i65 %a.51, i32 %a.55, ptr %a.56, ptr %a.58) "target-features"="+sve2" {
entry:
  %v.25 = getelementptr inbounds nuw { i65, ptr, x86_fp80, i65 }, ptr %a.24, i64 8
  %v.26 = load { i65, ptr, x86_fp80, i65 }, ptr %v.25
  br label %loop.14

loop.14:
  %merged.16 = phi { i65, ptr, x86_fp80, i65 } [ %v.26, %entry ], [ %merged.16, %loop.14 ]
  %iv.17 = phi i32 [ 0, %entry ], [ %next.22, %loop.14 ]
  %v.28 = add nsw i32 %iv.17, %a.27
  %v.29 = zext i32 %v.28 to i64
  %v.30 = getelementptr i65, ptr %a.24, i64 %v.29
  %a.18 = load i65, ptr %v.30
  %w.19 = sext i65 %a.18 to i128
  %b.20 = add nsw i128 %w.19, %w.19
  %r.21 = trunc nsw i128 %b.20 to i65
  %s.32 = shl nuw nsw i32 %iv.17, 1
  %v.33 = or i32 %s.32, 0
  %v.34 = zext nneg i32 %v.33 to i64
  %v.35 = getelementptr nuw i65, ptr %a.31, i64 %v.34
  store i65 %r.21, ptr %v.35
  %next.22 = add nuw nsw i32 %iv.17, 8
  %more.23 = icmp slt i32 %next.22, 1
  br i1 %more.23, label %loop.14, label %done.15

done.15:
  %v.36 = freeze i65 %r.21
  br label %loop.1

loop.1:
  %merged.3 = phi i65 [ %v.36, %done.15 ], [ %v.36, %loop.1 ]
  %iv.4 = phi i32 [ 1, %done.15 ], [ %next.12, %loop.1 ]
  %old.5 = phi i3 [ 0, %done.15 ], [ %r.11, %loop.1 ]
  %v.37 = add nsw i32 %iv.4, 3
  %v.38 = zext nneg i32 %v.37 to i64
  %v.39 = getelementptr nuw i1, ptr %a.24, i64 %v.38
  %a.6 = load i1, ptr %v.39
  %b.7 = load i1, ptr %a.31
  %c.8 = zext nneg i1 %a.6 to i3
  %d.9 = zext nneg i1 %b.7 to i3
  %m.10 = mul nuw i3 %c.8, %d.9
  %r.11 = add i3 %old.5, %m.10
  %next.12 = add nuw i32 %iv.4, %a.27
  %more.13 = icmp ult i32 %next.12, 17
  br i1 %more.13, label %loop.1, label %done.2

done.2:
  %v.40 = freeze i3 %r.11
  %v.41 = call i3 @llvm.smax.i3(i3 %v.40, i3 %v.40)
  call void @use.i3(i3 %v.41)
  br label %loop.42

loop.42:
  %iv.45 = phi i32 [ %a.27, %done.2 ], [ %next.47, %loop.42 ]
  %t.46 = mul i32 %a.27, %iv.45
  %v.50 = and i1 %a.49, %a.49
  %v.52 = select i1 %v.50, i65 256, i65 %a.51
  %v.53 = sub nsw i65 0, %v.52
  %v.54 = icmp eq i65 %v.53, 0
  %next.47 = add nsw i32 %iv.45, 1
  %more.48 = icmp slt i32 %next.47, %a.55
  br i1 %more.48, label %loop.42, label %done.43

done.43:
  %v.57 = getelementptr nuw i32, ptr %a.56, i64 3
  store i32 %next.47, ptr %v.57
  br label %exit.44

exit.44:
  call void @use.i32(i32 %t.46)
  store i1 %v.54, ptr %a.58
  ret void
}

declare i3 @llvm.smax.i3(i3, i3)

declare void @use.i3(i3)

declare void @use.i32(i32)
