; RUN: opt -passes='cgscc(function(early-cse<memssa;memssa>,mergereturn,dfa-jump-threading)),inliner-wrapper-no-mandatory-first,function(loop-vectorize),always-inline,cgscc(function(lower-switch,bdce)),loop-extract<single;single;single>,function(expand-large-div-rem,jump-threading,jump-threading,lower-switch),function(simplifycfg)' -cache-line-size=64 -dfa-early-exit-heuristic=false -enable-knowledge-retention -attributor-allow-deep-wrappers -attributor-annotate-decl-cs -S %s

target triple = "x86_64-unknown-linux-gnu"

define i8 @f0(i8 %a0, i8 %a1, i1 %a.14, ptr %a.31, double %a.34, ptr %a.36) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  br label %loop.1

loop.1:
  %iv.7 = phi i8 [ %a1, %entry ], [ %next.11, %latch.4 ]
  br label %inner.2

inner.2:
  %iv.8 = phi i8 [ 0, %loop.1 ], [ %next.9, %on.3 ]
  %v.13 = sitofp i8 %iv.8 to float
  %v.15 = select fast i1 %a.14, float 0x7FF8000000000000, float 0x3810000000000000
  %v.16 = frem fast float %v.15, 0xB810000000000000
  %v.17 = fcmp oeq float %v.15, %v.16
  br i1 %v.17, label %exit.6, label %on.3

on.3:
  %next.9 = add nuw nsw i8 1, %iv.8
  %more.10 = icmp ugt i8 %next.9, %a1
  br i1 %more.10, label %inner.2, label %latch.4, !llvm.loop !0

latch.4:
  %next.11 = add nuw nsw i8 %iv.7, 2
  %more.12 = icmp slt i8 %next.11, %a1
  br i1 %more.12, label %loop.1, label %done.5

done.5:
  br label %exit.6

exit.6:
  br label %outer.18

outer.18:
  %iv.22 = phi i8 [ 0, %exit.6 ], [ %next.29, %latch.20 ]
  br label %loop.19

loop.19:
  %iv.23 = phi i8 [ %iv.22, %outer.18 ], [ %next.27, %loop.19 ]
  %p.24 = getelementptr inbounds [100 x i8], ptr %a.31, i8 %iv.23, i8 %iv.22
  %v.25 = load i8, ptr %p.24
  %q.26 = getelementptr inbounds [100 x i8], ptr %a.31, i8 %iv.22, i8 %iv.23
  store i8 %v.25, ptr %p.24
  %next.27 = add nuw nsw i8 %iv.23, 1
  %more.28 = icmp ne i8 %next.27, 4
  %v.32 = sext i8 %iv.23 to i64
  %v.33 = getelementptr inbounds nuw ptr, ptr %a.31, i64 %v.32
  store ptr %q.26, ptr %v.33
  br i1 %more.28, label %loop.19, label %latch.20, !llvm.loop !1

latch.20:
  %v.35 = fptrunc double %a.34 to float
  %v.37 = sext i8 %iv.23 to i64
  %v.38 = getelementptr nuw float, ptr %a.36, i64 %v.37
  store float %v.35, ptr %v.38
  %next.29 = add nuw nsw i8 1, %iv.22
  %more.30 = icmp ne i8 %next.29, %a0
  br i1 %more.30, label %outer.18, label %exit.21, !llvm.loop !2

exit.21:
  store float %v.13, ptr %v.38
  ret i8 %a0
}

!0 = distinct !{!0, !{!"llvm.loop.disable_nonforced"}, !{!"llvm.loop.vectorize.enable", i1 true}}
!1 = distinct !{!1, !{!"llvm.loop.unroll.disable"}, !{!"llvm.loop.vectorize.predicate.enable", i1 true}}
!2 = distinct !{!2, !{!"llvm.loop.mustprogress"}, !{!"llvm.loop.peeled.count", i32 1}, !{!"llvm.loop.interleave.count", i32 4}}
