; RUN: opt -passes='function(bounds-checking),function(slp-vectorizer,loop(loop-flatten)),function(instcombine<max-iterations=2;use-loop-info;no-verify-fixpoint>,slp-vectorizer,slp-vectorizer),function(make-guards-explicit)' -vector-library=SVML -enable-double-float-shrink -enable-knowledge-retention -S %s

target triple = "aarch64-unknown-linux-gnu"

@g0 = external global i64, align 4
@g1 = internal unnamed_addr global [4 x <2 x i64>] [<2 x i64> <i64 255, i64 255>, <2 x i64> <i64 -8, i64 -8>, <2 x i64> <i64 1, i64 1>, <2 x i64> <i64 0, i64 2>], align 16
@g2 = internal unnamed_addr constant i64 4611686018427387903
@g3 = internal global <4 x i32> <i32 255, i32 255, i32 255, i32 255>, align 4

define <2 x i32> @f0(<2 x i64> %a0, i64 %a.11, i32 %a.24, i128 %a.37, <2 x i1> %a.48, ptr noalias %a.52) "target-features"="+sve2" {
entry:
  %a.1 = add <2 x i64> <i64 1, i64 1>, <i64 65535, i64 65535>
  %b.2 = xor <2 x i64> <i64 65535, i64 65535>, <i64 -1, i64 -1>
  %c.3 = and <2 x i64> %a.1, %b.2
  %l.4 = and <2 x i64> <i64 1, i64 1>, <i64 65535, i64 65535>
  %z.5 = icmp eq <2 x i64> %l.4, <i64 0, i64 0>
  %v.6 = select <2 x i1> %z.5, <2 x i64> <i64 1, i64 1>, <2 x i64> %c.3
  %v.7 = mul <2 x i32> <i32 1, i32 1>, <i32 5, i32 5>
  %l.8 = icmp uge i64 %a.11, ptrtoint (ptr @g0 to i64)
  %a.9 = select i1 %l.8, i64 %a.11, i64 ptrtoint (ptr @g0 to i64)
  %h.10 = icmp ule i64 %a.11, 256
  %v.12 = select i1 %h.10, i64 %a.9, i64 256
  %v.13 = getelementptr i64, ptr @g1, i64 2
  store i64 %v.12, ptr %v.13, align 64
  br label %loop.14

loop.14:
  %iv.17 = phi i32 [ 0, %entry ], [ %next.22, %loop.14 ]
  %a.18 = sub nsw i32 %iv.17, %a.24
  %p.19 = icmp ule i32 %a.18, %a.24
  %q.20 = icmp ule i32 %iv.17, %a.24
  %c.21 = or i1 %q.20, %p.19
  store i1 %c.21, ptr %v.13, align 2
  %next.22 = add nuw nsw i32 %iv.17, 1
  %more.23 = icmp slt i32 %iv.17, %a.24
  br i1 %more.23, label %loop.14, label %done.15

done.15:
  br label %exit.16

exit.16:
  %v.30 = load i64, ptr @g2
  %a.36 = ashr exact i128 %a.37, 16
  %v.38 = trunc i128 %a.36 to i64
  %w.31 = sdiv i64 %v.30, %v.38
  %guard.32 = icmp ne i32 1, %a.18
  br i1 %guard.32, label %loop.25, label %exit.29

loop.25:
  %iv.33 = phi i32 [ 1, %exit.16 ], [ %next.34, %latch.27 ]
  br i1 false, label %then.26, label %latch.27, !prof !{!"branch_weights", i32 1, i32 100000}

then.26:
  %v.39 = zext i32 %iv.33 to i64
  %v.40 = getelementptr i64, ptr @g1, i64 %v.39
  store i64 %v.30, ptr %v.40
  %v.41 = sext i32 %iv.33 to i64
  %v.42 = getelementptr i64, ptr @g3, i64 %v.41
  store i64 %w.31, ptr %v.42, align 16
  br label %latch.27

latch.27:
  %next.34 = add nsw i32 %iv.33, 1
  %more.35 = icmp slt i32 %next.34, %a.18
  br i1 %more.35, label %loop.25, label %done.28

done.28:
  br label %exit.29

exit.29:
  %a.46 = zext <2 x i16> <i16 8, i16 8> to <2 x i64>
  %b.47 = zext <2 x i16> <i16 32767, i16 32767> to <2 x i64>
  %v.49 = select <2 x i1> %a.48, <2 x i64> %a.46, <2 x i64> <i64 6, i64 6>
  %m.43 = and <2 x i64> %v.49, <i64 4294967295, i64 288230376151711743>
  %c.44 = icmp ne <2 x i64> %m.43, <i64 0, i64 0>
  %a.45 = and <2 x i64> %v.49, <i64 67108864, i64 2305843009213693952>
  %v.50 = select <2 x i1> %c.44, <2 x i64> <i64 0, i64 0>, <2 x i64> %a.45
  %v.51 = getelementptr <2 x i64>, ptr @g1, i64 4
  store <2 x i64> %v.50, ptr %v.51
  store <2 x i64> %v.6, ptr %a.52, align 2
  ret <2 x i32> <i32 -2147483648, i32 -2147483648>
}
