; RUN: opt -passes='cgscc(devirt<2>(function(loop-vectorize,loop-unroll<full-unroll-max=1;no-partial>,infer-address-spaces,constraint-elimination))),default<Os>' -verify-memoryssa -verify-scev -verify-assumption-cache -unroll-remainder -unroll-allow-partial -unroll-force-peel-count=2 -S %s

target triple = "aarch64-unknown-linux-gnu"

define i8 @f0(ptr %a0, ptr %a1, i16 %a.7, i1 %a.15, ptr %a.19, i64 %a.43, i8 %a.57) "target-features"="+sve2" {
entry:
  %a.5 = icmp sle i16 %a.7, -32768
  %b.6 = zext i1 %a.5 to i16
  %v.8 = shl i16 %b.6, %a.7
  %a.3 = icmp ult i16 %v.8, 0
  %b.4 = sext i1 %a.3 to i16
  %a.9 = icmp sgt i16 %v.8, 0
  %b.10 = sext i1 %a.9 to i16
  %v.11 = and i16 %b.10, 2
  %v.12 = or i16 %b.4, %v.11
  %v.16 = select i1 %a.15, i16 %a.7, i16 1
  %m.13 = and i16 %v.16, -32768
  %a.14 = icmp eq i16 %m.13, 0
  %v.17 = sext i1 %a.14 to i16
  %a.1 = call i16 @llvm.umax.i16(i16 %v.12, i16 %v.17)
  %b.2 = xor i16 %a.1, 255
  %v.18 = icmp ne i16 %b.2, 0
  store i1 %v.18, ptr %a.19, !alias.scope !{!{!"scope b", !{!"domain"}}}
  br label %outer.20

outer.20:
  %iv.24 = phi i64 [ 0, %entry ], [ %next.32, %latch.22 ]
  br label %loop.21

loop.21:
  %merged.25 = phi i16 [ %a.7, %outer.20 ], [ %v.40, %loop.21 ]
  %iv.26 = phi i64 [ 0, %outer.20 ], [ %next.30, %loop.21 ]
  %m.27 = mul nuw nsw i64 %iv.24, 16
  %i.28 = add nuw nsw i64 %m.27, %iv.26
  %p.29 = getelementptr inbounds i16, ptr %a1, i64 %i.28
  %m.34 = and i16 %a.7, 1
  %a.35 = icmp ne i16 %m.34, 0
  %v.36 = zext i1 %a.35 to i16
  store i16 %v.36, ptr %p.29
  %next.30 = add nuw nsw i64 %iv.26, 1
  %more.31 = icmp ne i64 %next.30, 16
  %v.37 = sub i64 0, %iv.26
  %v.38 = mul i64 %iv.26, 2
  %v.39 = getelementptr [100 x i16], ptr %a1, i64 %v.37, i64 %v.38
  %v.40 = load i16, ptr %v.39, !noalias !{!{!"scope a", !{!"domain"}}}
  %v.41 = add i64 1, %iv.26
  %v.42 = getelementptr i16, ptr %a1, i64 %v.41
  store i16 %merged.25, ptr %v.42, !noalias !{!{!"scope a", !{!"domain"}}}
  br i1 %more.31, label %loop.21, label %latch.22

latch.22:
  %next.32 = add nuw nsw i64 %iv.24, 1
  %more.33 = icmp ult i64 %next.32, %a.43
  br i1 %more.33, label %outer.20, label %exit.23

exit.23:
  %m.48 = and i16 %merged.25, 64
  %a.49 = icmp eq i16 %m.48, 0
  %v.50 = sext i1 %a.49 to i16
  %a.46 = icmp eq i16 %v.50, -512
  %b.47 = zext i1 %a.46 to i16
  %v.51 = and i16 %b.47, %v.50
  %m.52 = and i16 4, %v.40
  %a.53 = icmp ne i16 %m.52, 0
  %v.54 = sext i1 %a.53 to i16
  %p.44 = icmp sge i16 %v.51, %v.54
  %q.45 = icmp sge i16 %v.54, %v.51
  %v.55 = select i1 %p.44, i1 %q.45, i1 false
  %v.56 = getelementptr i1, ptr %a0, i64 4
  store i1 %v.55, ptr %v.56, !tbaa !{!{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  ret i8 %a.57
}

declare i16 @llvm.umax.i16(i16, i16)
