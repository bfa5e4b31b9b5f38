; RUN: opt -passes='function(newgvn,unify-loop-exits,early-cse<memssa;memssa>,loop-unroll<upperbound>,scalarizer,loop-mssa(simple-loop-unswitch)),function(gvn-sink,loop-mssa(lnicm<allowspeculation>))' -unroll-peel-count=2 -unroll-force-peel-count=1 -unroll-remainder -cache-line-size=64 -verify-predicateinfo -scalarize-load-store -max-booleans-in-control-flow-hub=1 -S %s

target triple = "aarch64-unknown-linux-gnu"

define <8 x i32> @f0(float %a0, <8 x i64> %a.26, i64 %a.28, i1 %a.40, <8 x i64> %a.65) "target-features"="+sve2" {
entry:
  %v.30 = alloca [100 x i32]
  br label %loop.6

loop.6:
  %v.8 = phi i32 [ 2, %entry ], [ %next.9, %loop.6 ]
  %next.9 = lshr i32 %v.8, 2
  %more.10 = icmp ne i32 %next.9, 0
  br i1 %more.10, label %loop.6, label %exit.7

exit.7:
  %v.11 = freeze i32 %next.9
  br label %loop.1

loop.1:
  %v.3 = phi i32 [ %v.11, %exit.7 ], [ %next.4, %exit.13 ]
  %next.4 = udiv i32 %v.3, 5
  br label %loop.12

loop.12:
  %iv.14 = phi i32 [ 0, %loop.1 ], [ %next.15, %exit.44 ]
  %v.27 = trunc <8 x i64> %a.26 to <8 x i32>
  br label %loop.18

loop.18:
  %iv.20 = phi i64 [ 0, %loop.12 ], [ %next.24, %loop.18 ]
  %r.21 = phi <8 x i32> [ %v.27, %loop.12 ], [ %s.23, %loop.18 ]
  %t.22 = and <8 x i32> %r.21, <i32 -2, i32 -2, i32 -2, i32 -2, i32 -2, i32 -2, i32 -2, i32 -2>
  %s.23 = udiv <8 x i32> %t.22, %v.27
  %next.24 = add nuw i64 %iv.20, %a.28
  %more.25 = icmp ult i64 %next.24, 100
  br i1 %more.25, label %loop.18, label %done.19

done.19:
  %v.29 = and <8 x i32> %t.22, <i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1>
  %v.31 = add i32 %iv.14, -1
  %v.32 = sext i32 %v.31 to i64
  %v.33 = getelementptr <8 x i32>, ptr %v.30, i64 %v.32
  store <8 x i32> %v.29, ptr %v.33
  br label %loop.34

loop.34:
  %iv.37 = phi i64 [ 0, %done.19 ], [ %next.38, %loop.34 ]
  %v.41 = select i1 %a.40, i8 -128, i8 1
  store i8 %v.41, ptr %v.33
  %v.42 = lshr i32 %v.3, 31
  %next.38 = add nuw nsw i64 %iv.37, 1
  %more.39 = icmp ugt i64 %iv.37, 17
  br i1 %more.39, label %loop.34, label %done.35

done.35:
  br label %exit.36

exit.36:
  br label %loop.52

loop.52:
  %iv.54 = phi i32 [ -65536, %exit.36 ], [ %next.55, %loop.52 ]
  %v.58 = trunc i64 %v.32 to i32
  %v.59 = select i1 %more.39, i1 %more.39, i1 false
  %next.55 = add i32 %iv.54, 1
  %a.56 = sub i32 %next.55, %v.42
  %more.57 = icmp sle i32 %next.55, %v.31
  br i1 %more.57, label %loop.52, label %exit.53

exit.53:
  %v.60 = mul i32 %iv.54, -65536
  %n.45 = call i32 @llvm.smax.i32(i32 %v.42, i32 %v.60)
  %m.46 = zext i8 %v.41 to i32
  br label %loop.43

loop.43:
  %iv.47 = phi i32 [ %m.46, %exit.53 ], [ %next.48, %loop.43 ]
  %next.48 = add nuw nsw i32 %iv.47, 1
  %p.49 = icmp ule i32 %next.48, %n.45
  %q.50 = icmp sle i32 %iv.47, %a.56
  %more.51 = or i1 %q.50, %p.49
  br i1 %more.51, label %loop.43, label %exit.44

exit.44:
  %v.61 = add i32 %iv.47, %m.46
  %v.62 = urem i32 %v.61, %v.31
  store i32 %v.62, ptr %v.30
  %next.15 = add nuw i32 %iv.14, 1
  %a.16 = xor i32 %next.15, 7
  %more.17 = icmp ne i32 %iv.14, 3
  br i1 %more.17, label %loop.12, label %exit.13

exit.13:
  %v.63 = xor i32 %iv.14, %v.62
  %more.5 = icmp ult i32 %v.3, -1
  br i1 %more.5, label %loop.1, label %exit.2

exit.2:
  %v.64 = freeze i32 %next.4
  %v.66 = select i1 %a.40, <8 x i64> %a.26, <8 x i64> %a.65
  %v.67 = trunc <8 x i64> %v.66 to <8 x i32>
  store atomic volatile i32 %v.64, ptr %v.30 release, align 4
  ret <8 x i32> %v.67
}

declare i32 @llvm.smax.i32(i32, i32)
