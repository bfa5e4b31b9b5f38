; RUN: opt -passes='cgscc(devirt<2>(function(loop-vectorize,loop-unroll<full-unroll-max=1;no-partial>,infer-address-spaces,constraint-elimination))),default<Os>' -verify-memoryssa -verify-scev -verify-assumption-cache -unroll-remainder -unroll-allow-partial -unroll-force-peel-count=2 -S %s

target triple = "aarch64-unknown-linux-gnu"

define double @f0(i16 noundef %a0, i8 %a1, ptr %a.3, i128 %a.14, i64 %a.19, ptr noalias noundef dereferenceable_or_null(16) %a.22, i64 %a.46, ptr %a.56, double %a.57) vscale_range(2,2) "denormal-fp-math"="preserve-sign,preserve-sign" "target-features"="+sve2" {
entry:
  %v.4 = getelementptr i1, ptr %a.3, i64 1
  %v.5 = load i1, ptr %v.4, !invariant.group !{}
  br i1 %v.5, label %then.1, label %join.2

then.1:
  %a.8 = trunc i16 %a0 to i1
  %b.9 = xor i1 %a.8, true
  %v.10 = select i1 %b.9, i1 %b.9, i1 %v.5
  %v.11 = select i1 %v.10, ptr %a.3, ptr %a.3
  %a.12 = icmp ugt i128 %a.14, %a.14
  %b.13 = zext i1 %a.12 to i128
  %v.15 = mul i128 %a.14, %b.13
  %v.16 = trunc i128 %v.15 to i64
  %a.6 = getelementptr i8, ptr %v.11, i64 %v.16
  %a.17 = icmp eq i64 %v.16, 0
  %b.18 = sext i1 %a.17 to i64
  %v.20 = srem i64 %b.18, %a.19
  %b.7 = getelementptr i16, ptr %v.11, i64 %v.20
  %v.21 = icmp sgt ptr %a.6, zeroinitializer
  store i1 %v.21, ptr %a.22, !alias.scope !{!{!"scope a", !{!"domain"}}}
  br label %join.2

join.2:
  %v.39 = call i16 @ext.get.i16()
  br label %outer.23

outer.23:
  %merged.27 = phi i16 [ %v.39, %join.2 ], [ %merged.27, %latch.25 ]
  %iv.28 = phi i64 [ 0, %join.2 ], [ %next.37, %latch.25 ]
  %a.42 = icmp ugt i8 %a1, 0
  %b.43 = zext i1 %a.42 to i8
  %v.44 = shl i8 %b.43, 0
  %m.40 = and i8 %v.44, -128
  %a.41 = icmp eq i8 %m.40, 0
  %v.45 = zext i1 %a.41 to i8
  br label %loop.24

loop.24:
  %merged.29 = phi i8 [ %v.45, %outer.23 ], [ %v.34, %loop.24 ]
  %iv.30 = phi i64 [ 0, %outer.23 ], [ %next.35, %loop.24 ]
  %m.31 = mul nuw nsw i64 %a.19, %iv.28
  %i.32 = add nuw nsw i64 %m.31, %iv.30
  %p.33 = getelementptr inbounds i8, ptr %a.3, i64 %i.32
  %v.34 = load i8, ptr %p.33, !tbaa !{!{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  store i8 -1, ptr %p.33, !nontemporal !{i32 1}
  %next.35 = add nuw nsw i64 %iv.30, 1
  %more.36 = icmp ne i64 %next.35, %a.19
  br i1 %more.36, label %loop.24, label %latch.25

latch.25:
  %next.37 = add nuw nsw i64 %iv.28, 1
  %more.38 = icmp ne i64 %next.37, %a.46
  br i1 %more.38, label %outer.23, label %exit.26, !llvm.loop !0

exit.26:
  %v.47 = xor i8 %v.34, %merged.29
  %v.48 = icmp eq i8 %v.47, 0
  call void @use.i1(i1 %v.48)
  %a.49 = icmp uge i16 %a0, %merged.27
  %b.50 = zext i1 %a.49 to i16
  %v.51 = shl i16 %b.50, %a0
  %a.52 = xor i16 %a0, %v.39
  %b.53 = sub i16 %merged.27, %v.51
  %c.54 = or i16 %a.52, %b.53
  %v.55 = icmp eq i16 %c.54, 0
  store i1 %v.55, ptr %a.56
  ret double %a.57
}

declare i16 @ext.get.i16() memory(inaccessiblemem: readwrite) willreturn

declare void @use.i1(i1)

!0 = distinct !{!0, !{!"llvm.loop.unroll.count", i32 3}, !{!"llvm.loop.vectorize.scalable.enable", i1 true}, !{!"llvm.loop.interleave.count", i32 1}}
