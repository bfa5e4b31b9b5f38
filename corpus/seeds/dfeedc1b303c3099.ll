; RUN: opt -passes='lto-pre-link<O2>' -S %s

define <4 x ppc_fp128> @f0(<4 x i33> %a0, <4 x double> nofpclass(nzero) %a1, <8 x ptr> %a2, <4 x ppc_fp128> noundef nofpclass(nan) %a.1, i32 %a.10, ptr nocapture nofree %a.11) optsize "no-jump-tables"="true" {
entry:
  %v.2 = fcmp uge <4 x ppc_fp128> %a.1, poison
  br label %loop.3

loop.3:
  %iv.6 = phi i32 [ %a.10, %entry ], [ %next.8, %loop.3 ]
  %check.7 = icmp ult i32 %iv.6, %a.10
  call void (i1, ...) @llvm.experimental.guard(i1 %check.7) [ "deopt"() ]
  %next.8 = add i32 %iv.6, -2
  %more.9 = icmp ugt i32 %next.8, 1
  br i1 %more.9, label %loop.3, label %done.4, !llvm.loop !0

done.4:
  br label %exit.5

exit.5:
  store <4 x i1> %v.2, ptr %a.11
  ret <4 x ppc_fp128> %a.1
}

define internal [2 x <4 x i33>] @f1(<4 x ppc_fp128> %a0, ptr nonnull noundef readonly %a1, ptr nonnull align 4 %a2, <4 x i8> %a3, <4 x i64> %a.1, i33 %a.4, <4 x i33> noundef %a.9, [2 x <4 x i33>] %a.12, ptr %a.13) {
entry:
  %v.2 = trunc <4 x i64> %a.1 to <4 x i8>
  %v.3 = shufflevector <4 x i8> %v.2, <4 x i8> poison, <4 x i32> <i32 0, i32 5, i32 6, i32 3>
  %v.5 = getelementptr i8, ptr %a1, i64 5
  %v.6 = load i33, ptr %v.5
  %v.7 = icmp sge i33 %a.4, %v.6
  %v.8 = getelementptr inbounds i1, ptr %a1, i64 1
  store i1 %v.7, ptr %v.8
  %v.10 = sub <4 x i33> <i33 4, i33 4, i33 4, i33 undef>, %a.9
  %v.11 = icmp ne <4 x i33> %v.10, %a.9
  store <4 x i1> %v.11, ptr %v.8
  store <4 x i8> %v.3, ptr %a.13
  ret [2 x <4 x i33>] %a.12
}

define weak ppc_fp128 @f2(ptr %a0, i33 %a.4, i33 %a.5, <4 x ppc_fp128> %a.7, <2 x i1> noundef %a.10, <4 x double> %a.12, <8 x ptr> %a.13, i32 noundef %a.14, ptr %a.16, <4 x i8> noundef %a.17, <4 x i64> %a.18, <4 x i33> %a.19) {
entry:
  %v.6 = icmp ult i33 %a.4, %a.5
  br i1 %v.6, label %a.1, label %b.2

a.1:
  %v.8 = fsub <4 x ppc_fp128> %a.7, %a.7
  store <4 x ppc_fp128> %v.8, ptr %a0
  br label %join.3

b.2:
  br label %join.3

join.3:
  %v.9 = icmp ult i33 %a.4, %a.5
  %v.11 = select <2 x i1> %a.10, <2 x ptr> zeroinitializer, <2 x ptr> zeroinitializer
  %v.15 = call <4 x ppc_fp128> @f0(<2 x ptr> %v.11, <4 x double> %a.12, <8 x ptr> %a.13, <4 x ppc_fp128> %a.7, i32 %a.14, ptr %a0)
  %v.20 = call [2 x <4 x i33>] @f1(<4 x ppc_fp128> %v.15, ptr %a0, ptr %a.16, <4 x i8> %a.17, <4 x i64> %a.18, i33 4, <4 x i33> %a.19, [2 x <4 x i33>] [<4 x i33> <i33 -4, i33 -4, i33 -4, i33 -4>, <4 x i33> <i33 -4, i33 -4, i33 -4, i33 -4>], ptr %a0)
  %v.21 = load ppc_fp128, ptr %a.16
  call void @use.i1(i1 %v.9)
  %v.22 = getelementptr nuw [2 x <4 x i33>], ptr %a0, i64 6
  store [2 x <4 x i33>] %v.20, ptr %v.22
  ret ppc_fp128 %v.21
}

declare void @llvm.experimental.guard(i1, ...)

declare void @use.i1(i1)

!0 = distinct !{!0, !{!"llvm.loop.unroll_and_jam.count", i32 4}, !{!"llvm.loop.interleave.count", i32 4}, !{!"llvm.loop.unroll.disable"}}
