; RUN: opt -passes='cgscc(devirt<2>(function(loop-vectorize,loop-unroll<full-unroll-max=1;no-partial>,infer-address-spaces,constraint-elimination))),default<Os>' -verify-memoryssa -verify-scev -verify-assumption-cache -unroll-remainder -unroll-allow-partial -unroll-force-peel-count=2 -S %s

target triple = "aarch64-unknown-linux-gnu"

@g0 = available_externally global i16 32
@g1 = internal global i8 1

define i8 @f0(i8 %a0, i16 %a1, ptr %a2, <8 x ptr> %a.20, i8 %a.37, ptr %a.40, i64 %a.42, i16 %a.58, ptr %a.65, ptr %a.66, ptr %a.67) returns_twice "target-features"="+sve2" {
entry:
  %v.41 = alloca [4 x ptr]
  %v.1 = getelementptr ptr, ptr %a2, i64 0
  %v.2 = load ptr, ptr %v.1, !dereferenceable !{i64 64}
  store ptr %v.2, ptr %v.2, !nontemporal !{i32 1}
  %one.3 = insertelement <8 x i16> poison, i16 %a1, i32 0
  %v.4 = shufflevector <8 x i16> %one.3, <8 x i16> poison, <8 x i32> zeroinitializer
  %m.5 = and i16 %a1, 4096
  %a.6 = icmp eq i16 %m.5, 0
  %v.7 = sext i1 %a.6 to i16
  %v.8 = icmp eq i16 %v.7, %a1
  %a.11 = icmp eq i16 %a1, 16
  %b.12 = sext i1 %a.11 to i16
  %v.13 = mul i16 %b.12, %a1
  %a.9 = udiv i16 %v.13, %a1
  %b.10 = urem i16 %a.9, %a1
  %v.14 = icmp ne i16 %b.10, 0
  store i1 %v.14, ptr %v.2, !tbaa !{!{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %a.15 = ashr i8 %a0, 4
  %v.16 = load i8, ptr %a2, !range !{i8 1, i8 8}
  %v.17 = icmp uge i8 %a.15, %v.16
  %v.21 = extractelement <8 x ptr> %a.20, i32 3
  %a.18 = ptrtoint ptr %v.21 to i64
  %v.22 = select i1 %v.17, ptr @g0, ptr @g1
  %b.19 = ptrtoint ptr %v.22 to i64
  %v.23 = icmp sge i64 %a.18, %b.19
  %a.24 = add i16 %a1, 1
  %v.25 = icmp eq i16 %a.24, 1
  %a.28 = select i1 %v.25, i16 -16384, i16 1
  %v.29 = icmp uge i16 %a.28, -16384
  br i1 %v.29, label %then.26, label %join.27

then.26:
  %a.34 = icmp sge i8 %a0, -1
  %b.35 = zext i1 %a.34 to i8
  %v.36 = add i8 %b.35, %a0
  %a.32 = icmp ult i8 %v.36, %a.37
  %b.33 = sext i1 %a.32 to i8
  %v.38 = urem i8 %b.33, %a.37
  %a.30 = icmp ult i8 %v.38, %v.38
  %b.31 = zext i1 %a.30 to i8
  %v.39 = add i8 %b.31, 2
  store i8 %v.39, ptr %a.40
  %v.43 = getelementptr ptr, ptr %v.41, i64 %a.42
  store ptr %v.43, ptr %v.43, !alias.scope !{!{!"scope b", !{!"domain"}}}
  %v.46 = lshr i8 %a0, 7
  %p.44 = icmp ult i8 %v.46, 1
  %q.45 = icmp ult i8 %v.46, 1
  %v.47 = select i1 %p.44, i1 %q.45, i1 false
  store i1 %v.47, ptr %v.2, !noalias !{!{!"scope a", !{!"domain"}}}
  br label %join.27

join.27:
  %guard.51 = icmp ne i64 0, %a.42
  br i1 %guard.51, label %loop.48, label %exit.50

loop.48:
  %iv.52 = phi i64 [ 0, %join.27 ], [ %next.53, %loop.48 ]
  %v.55 = or i16 %a1, -1
  %m.56 = and i16 %a.58, -32768
  %a.57 = icmp ne i16 %m.56, 0
  %v.59 = sext i1 %a.57 to i16
  %v.60 = getelementptr i16, ptr %a2, i64 1
  store i16 %v.59, ptr %v.60, !tbaa !{!{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %next.53 = add i64 %iv.52, 1
  %more.54 = icmp slt i64 %iv.52, %a.42
  call void @use.i16(i16 %v.55)
  br i1 %more.54, label %loop.48, label %done.49, !llvm.loop !0

done.49:
  br label %exit.50

exit.50:
  %v.63 = ptrtoint ptr %v.2 to i8
  %m.61 = and i8 %v.63, 16
  %a.62 = icmp eq i8 %m.61, 0
  %v.64 = sext i1 %a.62 to i8
  store <8 x i16> %v.4, ptr %a.65
  store i1 %v.8, ptr %a.66, !tbaa !{!{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  store i1 %v.23, ptr %a.67, !noalias !{!{!"scope b", !{!"domain"}}}
  ret i8 %v.64
}

declare void @use.i16(i16)

!0 = distinct !{!0, !{!"llvm.loop.vectorize.width", i32 1}, !{!"llvm.loop.vectorize.enable", i1 true}}
