; RUN: opt -passes='cgscc(devirt<2>(function(loop-vectorize,loop-unroll<full-unroll-max=1;no-partial>,infer-address-spaces,constraint-elimination))),default<Os>' -verify-memoryssa -verify-scev -verify-assumption-cache -unroll-remainder -unroll-allow-partial -unroll-force-peel-count=2 -S %s

target triple = "aarch64-unknown-linux-gnu"

@g0 = internal constant [8 x i16] [i16 8, i16 0, i16 0, i16 120, i16 0, i16 1, i16 1, i16 4]
@g1 = internal global i16 256

define i16 @f0(i16 %a0, i16 %a1, i16 %a2, { i16, i16 } %a3, i64 %a.3, double %a.5, ptr %a.7, ptr noundef %a.58) "target-features"="+sve2" {
entry:
  %v.29 = alloca i16
  %a.1 = getelementptr inbounds [8 x i16], ptr @g0, i64 0, i64 %a.3
  %v.2 = load i16, ptr %a.1
  %v.4 = icmp slt i16 %v.2, 15
  %v.6 = fadd fast double 1.0, %a.5
  store double %v.6, ptr %a.7, !alias.scope !{!{!"scope a", !{!"domain"}}}
  br label %loop.8

loop.8:
  %merged.11 = phi i16 [ %a2, %entry ], [ %v.42, %exit.18 ]
  %iv.12 = phi i64 [ 0, %entry ], [ %next.13, %exit.18 ]
  br label %outer.15

outer.15:
  %merged.19 = phi ptr [ @g1, %loop.8 ], [ null, %latch.17 ]
  %iv.20 = phi i64 [ 0, %loop.8 ], [ %next.27, %latch.17 ]
  br label %loop.16

loop.16:
  %iv.21 = phi i64 [ 0, %outer.15 ], [ %next.25, %loop.16 ]
  %p.22 = getelementptr inbounds [100 x i8], ptr %v.29, i64 %iv.21, i64 %iv.12
  %v.23 = load i8, ptr %p.22
  %q.24 = getelementptr inbounds [100 x i8], ptr %v.29, i64 %iv.20, i64 %iv.21
  store i8 %v.23, ptr %p.22
  %next.25 = add i64 %iv.21, 1
  %more.26 = icmp ult i64 %next.25, %a.3
  %s.30 = shl i64 %iv.21, 1
  %v.31 = or i64 %s.30, 3
  %v.32 = getelementptr ptr, ptr %v.29, i64 %v.31
  store ptr %q.24, ptr %v.32
  br i1 %more.26, label %loop.16, label %latch.17

latch.17:
  %next.27 = add i64 1, %iv.20
  %more.28 = icmp ult i64 %next.27, 16
  br i1 %more.28, label %outer.15, label %exit.18

exit.18:
  %v.37 = load i16, ptr %merged.19, !range !{i16 0, i16 2}
  %a.35 = icmp eq i16 %v.37, %v.37
  %b.36 = sext i1 %a.35 to i16
  %v.38 = or i16 %b.36, %v.37
  %a.33 = shl i16 %v.38, 8
  %b.34 = ashr i16 %a.33, 8
  %v.39 = icmp ne i16 %b.34, %v.38
  %next.13 = add nuw nsw i64 1, %iv.12
  %more.14 = icmp ult i64 %iv.12, 16
  %a.40 = icmp eq i16 %merged.11, 16
  %b.41 = sext i1 %a.40 to i16
  %v.42 = lshr i16 %b.41, 16
  br i1 %more.14, label %loop.8, label %done.9

done.9:
  br label %exit.10

exit.10:
  br label %outer.43

outer.43:
  %iv.47 = phi i64 [ 0, %exit.10 ], [ %next.54, %latch.45 ]
  br label %loop.44

loop.44:
  %iv.48 = phi i64 [ 1, %outer.43 ], [ %next.52, %loop.44 ]
  %p.49 = getelementptr inbounds [100 x i16], ptr %v.29, i64 %iv.48, i64 %iv.47
  %v.50 = load i16, ptr %p.49, !invariant.group !{}
  %q.51 = getelementptr inbounds [100 x i16], ptr %v.29, i64 %iv.48, i64 %iv.47
  store i16 %v.50, ptr %p.49, !tbaa !{!{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %next.52 = add nuw i64 %iv.48, 1
  %more.53 = icmp slt i64 %next.52, 10
  br i1 %more.53, label %loop.44, label %latch.45, !llvm.loop !0

latch.45:
  %next.54 = add nuw i64 %iv.47, 1
  %more.55 = icmp slt i64 %next.54, %iv.21
  br i1 %more.55, label %outer.43, label %exit.46

exit.46:
  %v.56 = load i16, ptr %v.29, !nontemporal !{i32 1}
  %v.57 = getelementptr i8, ptr %v.29, i64 1
  store i1 %v.4, ptr %v.57
  store i1 %v.39, ptr %a.58, !noalias !{!{!"scope a", !{!"domain"}}}
  call void @use.p0(ptr %q.51)
  ret i16 %v.56
}

declare void @use.p0(ptr)

!0 = distinct !{!0, !{!"llvm.loop.unroll.runtime.disable"}, !{!"llvm.loop.interleave.count", i32 2}, !{!"llvm.loop.unroll_and_jam.count", i32 4}}
