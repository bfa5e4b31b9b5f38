; RUN: opt -passes='lto-pre-link<O2>' -S %s

define noundef <4 x ppc_fp128> @f0(i33 noundef %a0, <8 x ppc_fp128> nofpclass(nan inf) %a1, <4 x ppc_fp128> noundef nofpclass(nan inf) %a2, <4 x i33> %a3, ptr %a.1, <4 x i33> %a.5, ptr %a.7, i32 range(i32 -4, 2) %a.15) {
entry:
  %v.2 = getelementptr inbounds i1, ptr %a.1, i64 7
  %v.3 = load i1, ptr %v.2
  call void (i1, ...) @llvm.experimental.guard(i1 %v.3) [ "deopt"() ]
  %v.4 = srem <4 x i33> %a3, %a3
  %v.6 = icmp slt <4 x i33> %v.4, %a.5
  store <4 x i1> %v.6, ptr %a.7
  br label %loop.8

loop.8:
  %iv.11 = phi i32 [ 100, %entry ], [ %next.13, %loop.8 ]
  %check.12 = icmp ult i32 %iv.11, %a.15
  call void (i1, ...) @llvm.experimental.guard(i1 %check.12) [ "deopt"() ]
  %next.13 = add nsw i32 %iv.11, -2
  %more.14 = icmp sgt i32 %next.13, 0
  br i1 %more.14, label %loop.8, label %done.9, !llvm.loop !0

done.9:
  br label %exit.10

exit.10:
  %v.16 = icmp eq i33 %a0, 0
  call void (i1, ...) @llvm.experimental.guard(i1 %v.16) [ "deopt"(i32 %a.15) ]
  ret <4 x ppc_fp128> %a2
}

define internal i33 @f1(ptr %a0) {
entry:
  %v.1 = getelementptr i33, ptr %a0, i64 1
  %v.2 = load i33, ptr %v.1
  ret i33 %v.2
}

define weak <2 x i33> @f2(ptr %a0, ptr byval(i32) %a1, ppc_fp128 noundef %a2, ptr %a3, <4 x ppc_fp128> %a.1, i32 %a.18, <4 x i33> %a.19, i32 %a.24, i33 %a.25, <8 x ppc_fp128> %a.26, i33 %a.28) {
entry:
  %v.2 = fmul <4 x ppc_fp128> undef, %a.1
  %one.3 = insertelement <4 x ppc_fp128> poison, ppc_fp128 %a2, i32 0
  %v.4 = shufflevector <4 x ppc_fp128> %one.3, <4 x ppc_fp128> poison, <4 x i32> zeroinitializer
  %v.5 = fdiv <4 x ppc_fp128> %v.2, %v.4
  br label %loop.6

loop.6:
  %iv.11 = phi i32 [ 0, %entry ], [ %next.15, %guarded.8 ]
  %v.17 = add nsw i32 %iv.11, -1
  %check.12 = icmp ult i32 %v.17, %a.18
  %w.13 = call i1 @llvm.experimental.widenable.condition()
  %g.14 = and i1 %check.12, %w.13
  br i1 %g.14, label %guarded.8, label %bail.7

bail.7:
  call void @ext.deoptimize() [ "deopt"() ]
  unreachable

guarded.8:
  %v.20 = icmp eq <4 x i33> %a.19, undef
  %v.21 = sext i32 %iv.11 to i64
  %v.22 = getelementptr nuw <4 x i1>, ptr %a3, i64 %v.21
  store <4 x i1> %v.20, ptr %v.22
  tail call void @ext.effect()
  %v.23 = getelementptr nuw <4 x i1>, ptr %a3, i64 %v.21
  store <4 x i1> %v.20, ptr %v.23
  %next.15 = add nuw i32 %iv.11, 1
  %more.16 = icmp slt i32 %next.15, %a.24
  br i1 %more.16, label %loop.6, label %done.9, !llvm.loop !1

done.9:
  br label %exit.10

exit.10:
  %v.27 = tail call fast noundef <4 x ppc_fp128> @f0(i33 %a.25, <8 x ppc_fp128> %a.26, <4 x ppc_fp128> %v.5, <4 x i33> <i33 8, i33 poison, i33 8, i33 8>, ptr %a0, <4 x i33> noundef %a.19, ptr %a1)
  %v.29 = call i33 @f1(i33 %a.28)
  %one.30 = insertelement <2 x i33> poison, i33 %a.25, i32 0
  %v.31 = shufflevector <2 x i33> %one.30, <2 x i33> poison, <2 x i32> zeroinitializer
  store <4 x ppc_fp128> %v.27, ptr %a1
  %v.32 = getelementptr i8, ptr %a0, i64 4
  store i33 %v.29, ptr %v.32
  ret <2 x i33> %v.31
}

declare void @llvm.experimental.guard(i1, ...)

declare i1 @llvm.experimental.widenable.condition()

declare void @ext.deoptimize() willreturn nofree cold

declare void @ext.effect() nounwind willreturn nofree

define internal i33 @twin(ptr %a0) {
entry:
  %v.1 = getelementptr i33, ptr %a0, i64 1
  %v.2 = load i33, ptr %v.1
  ret i33 %v.2
}

!0 = distinct !{!0, !{!"llvm.loop.unroll_and_jam.count", i32 2}}
!1 = distinct !{!1, !{!"llvm.loop.peeled.count", i32 1}, !{!"llvm.loop.vectorize.predicate.enable", i1 true}, !{!"llvm.loop.peeled.count", i32 1}}
