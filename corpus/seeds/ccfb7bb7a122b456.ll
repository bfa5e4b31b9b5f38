; RUN: opt -passes='cgscc(devirt<2>(function(loop-vectorize,loop-unroll<full-unroll-max=1;no-partial>,infer-address-spaces,constraint-elimination))),default<Os>' -verify-memoryssa -verify-scev -verify-assumption-cache -unroll-remainder -unroll-allow-partial -unroll-force-peel-count=2 -S %s

target triple = "aarch64-unknown-linux-gnu"
$group = comdat any

@g0 = constant [8 x i16] [i16 257, i16 0, i16 6, i16 6, i16 -1, i16 -1, i16 7, i16 1]

define i8 @f0(i16 %a0, i64 %a.16, i64 %a.21, ptr noundef %a.32, i8 %a.58, ...) "target-features"="+sve2" {
entry:
  %v.20 = alloca i16
  %v.59 = alloca i16
  %guard.7 = icmp ult i64 7, %a.16
  %m.17 = and i16 %a0, 256
  %a.18 = icmp ne i16 %m.17, 0
  %v.19 = zext i1 %a.18 to i16
  br i1 %guard.7, label %loop.1, label %exit.6

loop.1:
  %iv.8 = phi i64 [ 7, %entry ], [ %next.13, %latch.4 ]
  %v.22 = getelementptr ptr, ptr %v.20, i64 %a.21
  %v.23 = ptrtoint ptr %v.22 to i16
  br label %inner.2

inner.2:
  %merged.9 = phi i16 [ %v.23, %loop.1 ], [ %v.43, %on.3 ]
  %iv.10 = phi i64 [ %iv.8, %loop.1 ], [ %next.11, %on.3 ]
  %m.28 = and i16 %merged.9, 16
  %a.29 = icmp ne i16 %m.28, 0
  %v.30 = zext i1 %a.29 to i16
  %a.27 = or i16 -256, %v.30
  %v.31 = icmp eq i16 %a.27, -2
  br i1 %v.31, label %then.24, label %join.25

then.24:
  %v.33 = udiv i64 %iv.8, 140737488355327
  %v.34 = add i64 %iv.10, 3
  %v.35 = getelementptr [4 x ptr], ptr %v.20, i64 %v.33, i64 %v.34
  %v.36 = load ptr, ptr %v.35, !align !{i64 16}
  br label %join.25

join.25:
  %merged.26 = phi ptr [ %a.32, %inner.2 ], [ %v.36, %then.24 ]
  %v.39 = xor i64 %a.21, -1
  %v.40 = sub i64 0, %v.39
  %a.37 = getelementptr inbounds [8 x i16], ptr @g0, i64 0, i64 %v.40
  %v.38 = load i16, ptr %a.37, !tbaa !{!{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %v.41 = icmp ne i16 %v.38, -1
  %v.42 = icmp ugt ptr %a.32, zeroinitializer
  store ptr %merged.26, ptr %merged.26, !noalias !{!{!"scope a", !{!"domain"}}}
  call void @use.i1(i1 %v.41)
  br i1 %v.42, label %exit.6, label %on.3

on.3:
  %next.11 = add i64 %iv.10, 1
  %more.12 = icmp eq i64 %next.11, %a.16
  %v.43 = lshr i16 %v.19, 6
  br i1 %more.12, label %inner.2, label %latch.4

latch.4:
  %next.13 = add nsw i64 %iv.8, 2
  %more.14 = icmp ult i64 %next.13, %a.16
  br i1 %more.14, label %loop.1, label %done.5

done.5:
  br label %exit.6

exit.6:
  %merged.15 = phi i16 [ %v.19, %entry ], [ %v.23, %join.25 ], [ %v.43, %done.5 ]
  %a.44 = xor i16 %merged.15, -1
  %v.45 = icmp ult i16 %a.44, %merged.15
  %v.48 = xor i16 %a0, %merged.15
  %a.46 = shl i16 %v.48, 8
  %b.47 = ashr i16 %a.46, 8
  %v.49 = icmp eq i16 %b.47, %v.48
  %guard.53 = icmp ult i64 0, 1
  br i1 %guard.53, label %loop.50, label %exit.52

loop.50:
  %iv.54 = phi i64 [ 0, %exit.6 ], [ %next.55, %loop.50 ]
  %next.55 = add i64 %iv.54, 1
  %more.56 = icmp slt i64 %next.55, 1
  br i1 %more.56, label %loop.50, label %done.51

done.51:
  br label %exit.52

exit.52:
  %merged.57 = phi ptr [ %a.32, %exit.6 ], [ %a.32, %done.51 ]
  store i1 %v.45, ptr %merged.57, !nontemporal !{i32 1}
  store i1 %v.49, ptr %v.59
  ret i8 %a.58
}

declare void @use.i1(i1)
