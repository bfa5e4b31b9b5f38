; RUN: opt -passes='function(newgvn,unify-loop-exits,early-cse<memssa;memssa>,loop-unroll<upperbound>,scalarizer,loop-mssa(simple-loop-unswitch)),function(gvn-sink,loop-mssa(lnicm<allowspeculation>))' -unroll-peel-count=2 -unroll-force-peel-count=1 -unroll-remainder -cache-line-size=64 -verify-predicateinfo -scalarize-load-store -max-booleans-in-control-flow-hub=1 -S %s

target triple = "aarch64-unknown-linux-gnu"

define <8 x i32> @f0(i32 %a0, i32 %a1, i32 %a2, [8 x i32] %a3, i1 %a.43, i64 %a.52, <8 x i32> %a.54) "target-features"="+sve2" {
entry:
  %v.6 = alloca [100 x float]
  %v.37 = alloca i32
  %v.49 = alloca i32
  br label %loop.1

loop.1:
  %iv.3 = phi ptr [ %v.6, %entry ], [ %next.4, %loop.1 ]
  %v.7 = load atomic volatile ptr, ptr %v.6 acquire, align 8
  store ptr %v.7, ptr %iv.3
  %next.4 = getelementptr inbounds ptr, ptr %iv.3, i64 1
  %more.5 = icmp ne ptr %next.4, %v.6
  br i1 %more.5, label %loop.1, label %exit.2

exit.2:
  br label %loop.8

loop.8:
  %iv.11 = phi i64 [ 0, %exit.2 ], [ %next.15, %exit.19 ]
  %iv.12 = phi i32 [ %a0, %exit.2 ], [ %next.14, %exit.19 ]
  %wide.13 = sext i32 %iv.12 to i128
  br label %head.17

head.17:
  %iv.20 = phi i64 [ 4, %loop.8 ], [ %next.22, %exit.26 ]
  %more.21 = icmp slt i64 %iv.20, %iv.11
  br i1 %more.21, label %loop.18, label %exit.19

loop.18:
  br label %loop.23

loop.23:
  br i1 %more.5, label %a.24, label %b.25

a.24:
  %v.27 = getelementptr float, ptr %v.6, i64 %iv.20
  %v.28 = load volatile float, ptr %v.27
  %v.29 = fadd fast float 0x0000000000000000, %v.28
  %v.30 = sext i32 %iv.12 to i64
  %v.31 = getelementptr i32, ptr %v.6, i64 %v.30
  %v.32 = add i32 %iv.12, 2
  %v.33 = zext i32 %v.32 to i64
  %v.34 = getelementptr ptr, ptr %v.6, i64 %v.33
  %v.35 = load ptr, ptr %v.34
  %v.36 = select i1 %more.5, ptr %v.31, ptr %v.35
  %v.38 = getelementptr ptr, ptr %v.37, i64 %iv.20
  store volatile ptr %v.36, ptr %v.38
  %v.39 = icmp sgt i32 %iv.12, -1
  %v.40 = getelementptr float, ptr %v.6, i64 7
  store atomic float %v.29, ptr %v.40 seq_cst, align 4
  br i1 %v.39, label %loop.23, label %exit.26

b.25:
  %v.41 = sub i32 -1419276452, %a2
  %v.42 = and i32 %v.41, %v.41
  %v.44 = select i1 %more.21, i1 false, i1 %a.43
  %v.45 = select i1 %v.44, i1 false, i1 %v.44
  %v.46 = sext i32 %iv.12 to i64
  %v.47 = sub i64 3, %iv.20
  %v.48 = getelementptr [4 x i32], ptr %v.6, i64 %v.46, i64 %v.47
  store atomic volatile i32 %v.42, ptr %v.48 seq_cst, align 4
  br i1 %v.45, label %loop.23, label %exit.26

exit.26:
  %v.50 = add i64 %iv.20, 3
  %v.51 = getelementptr ptr, ptr %v.49, i64 %v.50
  store ptr %v.6, ptr %v.51
  %next.22 = add nuw i64 %iv.20, 1
  br label %head.17

exit.19:
  %next.14 = add nsw i32 %iv.12, %a1
  %next.15 = add nuw nsw i64 %iv.11, %a.52
  %more.16 = icmp uge i64 %next.15, 255
  %v.53 = getelementptr i128, ptr %v.49, i64 %iv.11
  store i128 %wide.13, ptr %v.53
  br i1 %more.16, label %loop.8, label %done.9

done.9:
  br label %exit.10

exit.10:
  %v.55 = sub <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>, %a.54
  ret <8 x i32> %v.55
}
