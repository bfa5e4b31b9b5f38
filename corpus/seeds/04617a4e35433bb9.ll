; RUN: opt -passes='function(require<aa>,require<block-freq>,require<branch-prob>,require<scalar-evolution>),function(instcombine<use-loop-info;no-verify-fixpoint>),function(loop-vectorize<vectorize-forced-only;vectorize-forced-only>,loop(loop-unroll-full)),function(irce),function(irce,consthoist,irce),default<Os>' -unroll-force-peel-count=1 -unroll-remainder -unroll-peel-count=2 -irce-skip-profitability-checks -enable-knowledge-retention -consthoist-with-block-frequency=false -S %s

target triple = "x86_64-unknown-linux-gnu"

define [2 x ptr] @f0(i16 %a0, i16 %a1, ptr %a2, i32 %a.20, i8 %a.33, [2 x ptr] %a.36) "target-features"="+avx512bw,+avx512dq,+avx512vl,+lzcnt,+popcnt" {
entry:
  %m.11 = and i16 %a1, 63
  %c.12 = icmp ne i16 %m.11, 0
  %a.13 = xor i16 %a1, 8
  %v.14 = select i1 %c.12, i16 %a0, i16 %a.13
  br label %loop.1

loop.1:
  %iv.5 = phi i32 [ 0, %entry ], [ %next.9, %latch.3 ]
  %old.6 = phi i16 [ %v.14, %entry ], [ %r.8, %latch.3 ]
  %v.15 = icmp ugt i16 %a1, %a0
  br i1 %v.15, label %then.2, label %latch.3, !prof !{!"branch_weights", i32 10, i32 4294967295}

then.2:
  %v.16 = add nuw i32 %iv.5, -1
  %v.17 = sext i32 %v.16 to i64
  %v.18 = getelementptr i16, ptr %a2, i64 %v.17
  %v.19 = load i16, ptr %v.18
  %s.7 = add nuw nsw i16 %old.6, %v.19
  br label %latch.3

latch.3:
  %r.8 = phi i16 [ %old.6, %loop.1 ], [ %s.7, %then.2 ]
  %next.9 = add nuw nsw i32 %iv.5, 1
  %more.10 = icmp slt i32 %next.9, %a.20
  br i1 %more.10, label %loop.1, label %done.4

done.4:
  %v.21 = freeze i16 %r.8
  %c.30 = icmp ne i16 %v.21, %a1
  %a.31 = sdiv i16 %v.21, %a1
  %v.32 = select i1 %c.30, i16 %a1, i16 %v.21
  br label %loop.22

loop.22:
  %iv.25 = phi i32 [ 3, %done.4 ], [ %next.28, %loop.22 ]
  %old.26 = phi i16 [ %v.32, %done.4 ], [ %r.27, %loop.22 ]
  %v.34 = icmp sge i8 %a.33, 8
  %r.27 = select i1 %v.34, i16 %v.32, i16 %old.26, !prof !{!"branch_weights", i32 1000, i32 1000}
  %next.28 = add nuw nsw i32 %iv.25, 1
  %more.29 = icmp slt i32 %next.28, %a.20
  br i1 %more.29, label %loop.22, label %done.23

done.23:
  %v.35 = getelementptr i16, ptr %a2, i64 8
  store i16 %r.27, ptr %v.35
  br label %exit.24

exit.24:
  ret [2 x ptr] %a.36
}
