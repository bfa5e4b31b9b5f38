; RUN: opt -passes='cgscc(devirt<2>(function(loop-vectorize,loop-unroll<full-unroll-max=1;no-partial>,infer-address-spaces,constraint-elimination))),default<Os>' -verify-memoryssa -verify-scev -verify-assumption-cache -unroll-remainder -unroll-allow-partial -unroll-force-peel-count=2 -S %s

target triple = "aarch64-unknown-linux-gnu"

define i16 @f0(ptr %a0, double %a1, ptr %a2, double %a3, i16 %a.15, i8 %a.41, <8 x ptr> %a.46, i64 %a.62, ptr %a.65) "target-features"="+sve2" {
entry:
  br label %loop.1

loop.1:
  %merged.7 = phi i16 [ 5, %entry ], [ 4, %latch.4 ]
  %merged.8 = phi i16 [ %a.15, %entry ], [ %merged.7, %latch.4 ]
  %iv.9 = phi i64 [ 0, %entry ], [ %next.13, %latch.4 ]
  br label %inner.2

inner.2:
  %iv.10 = phi i64 [ %iv.9, %loop.1 ], [ %next.11, %on.3 ]
  %m.18 = and i16 %merged.8, 256
  %a.19 = icmp ne i16 %m.18, 0
  %v.20 = sext i1 %a.19 to i16
  %p.16 = icmp sgt i16 %v.20, -1
  %q.17 = icmp sgt i16 %merged.8, -1
  %v.21 = and i1 %p.16, %q.17
  %v.22 = mul i64 %iv.10, 2
  %v.23 = add i64 %iv.9, -1
  %v.24 = getelementptr [4 x [4 x i8]], ptr %a2, i64 %v.22, i64 %v.23
  %v.25 = load [4 x i8], ptr %v.24, !noalias !{!{!"scope a", !{!"domain"}}}
  %v.26 = getelementptr [4 x i8], ptr %a2, i64 %iv.10
  %v.27 = load [4 x i8], ptr %v.26, !noundef !{}
  %v.28 = select i1 %v.21, [4 x i8] %v.25, [4 x i8] %v.27
  br label %outer.29

outer.29:
  %iv.33 = phi i64 [ 0, %inner.2 ], [ %next.37, %latch.31 ]
  br label %loop.30

loop.30:
  %iv.34 = phi i64 [ 0, %outer.29 ], [ %next.35, %loop.30 ]
  %m.39 = and i8 %a.41, -128
  %a.40 = icmp eq i8 %m.39, 0
  %v.42 = zext i1 %a.40 to i8
  %v.43 = getelementptr i8, ptr %a0, i64 %iv.10
  store i8 %v.42, ptr %v.43, !alias.scope !{!{!"scope a", !{!"domain"}}}
  %a.44 = ptrtoint ptr %a0 to i64
  %v.47 = extractelement <8 x ptr> %a.46, i32 1
  %v.48 = getelementptr i8, ptr %v.47, i64 6
  %b.45 = ptrtoint ptr %v.48 to i64
  %v.49 = icmp uge i64 %a.44, %b.45
  %v.53 = or i16 32767, %merged.8
  %a.50 = shl i16 %v.53, %v.53
  %b.51 = lshr i16 %merged.7, %v.53
  %c.52 = and i16 %b.51, %a.50
  %v.54 = icmp ne i16 %c.52, 0
  %v.55 = add i64 %iv.9, 1
  %v.56 = getelementptr i1, ptr %a0, i64 %v.55
  store i1 %v.54, ptr %v.56
  %v.57 = mul i64 %iv.34, 3
  %v.58 = getelementptr [100 x i16], ptr %a0, i64 %iv.34, i64 %v.57
  store i16 %a.15, ptr %v.58, !tbaa !{!{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %next.35 = add nsw i64 %iv.34, 1
  %more.36 = icmp ult i64 %next.35, 256
  br i1 %more.36, label %loop.30, label %latch.31, !llvm.loop !0

latch.31:
  %next.37 = add nsw i64 1, %iv.33
  %more.38 = icmp ne i64 %next.37, 8
  br i1 %more.38, label %outer.29, label %exit.32, !llvm.loop !1

exit.32:
  %a.59 = shl i16 %merged.8, 8
  %b.60 = ashr i16 %a.59, 8
  %v.61 = icmp ne i16 %b.60, %merged.8
  br i1 %v.61, label %exit.6, label %on.3

on.3:
  %next.11 = add i64 %iv.10, 1
  %more.12 = icmp uge i64 %next.11, %a.62
  br i1 %more.12, label %inner.2, label %latch.4, !llvm.loop !2

latch.4:
  %next.13 = add i64 %iv.9, 1
  %more.14 = icmp ne i64 %iv.9, %a.62
  br i1 %more.14, label %loop.1, label %done.5

done.5:
  br label %exit.6

exit.6:
  %v.63 = shl i16 %a.15, 0
  %v.64 = sub i16 %v.63, 2
  store [4 x i8] %v.28, ptr %a0, !tbaa !{!{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  store i1 %v.49, ptr %a.65, !alias.scope !{!{!"scope a", !{!"domain"}}}
  ret i16 %v.64
}

!0 = distinct !{!0, !{!"llvm.loop.unroll.full"}, !{!"llvm.loop.interleave.count", i32 4}, !{!"llvm.loop.mustprogress"}}
!1 = distinct !{!1, !{!"llvm.loop.unroll.count", i32 2}, !{!"llvm.loop.disable_nonforced"}, !{!"llvm.loop.unroll.enable"}}
!2 = distinct !{!2, !{!"llvm.loop.unroll.runtime.disable"}, !{!"llvm.loop.vectorize.predicate.enable", i1 true}, !{!"llvm.loop.unroll.runtime.disable"}}
