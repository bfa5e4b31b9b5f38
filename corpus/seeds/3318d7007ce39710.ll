; RUN: opt -passes='function(newgvn,unify-loop-exits,early-cse<memssa;memssa>,loop-unroll<upperbound>,scalarizer,loop-mssa(simple-loop-unswitch)),function(gvn-sink,loop-mssa(lnicm<allowspeculation>))' -unroll-peel-count=2 -unroll-force-peel-count=1 -unroll-remainder -cache-line-size=64 -verify-predicateinfo -scalarize-load-store -max-booleans-in-control-flow-hub=1 -S %s

target triple = "aarch64-unknown-linux-gnu"

define i32 @f0(i32 %a0, i64 %a.10, <8 x float> %a.31, i8 %a.65, ptr %a.68) "target-features"="+sve2" {
entry:
  %v.22 = alloca i32
  br label %loop.1

loop.1:
  %iv.4 = phi i64 [ %a.10, %entry ], [ %next.8, %exit.20 ]
  %iv.5 = phi i32 [ %a0, %entry ], [ %next.7, %exit.20 ]
  %wide.6 = sext i32 %iv.5 to i64
  br label %loop.11

loop.11:
  %f.13 = phi float [ 1.0, %loop.1 ], [ %next.15, %loop.11 ]
  %i.14 = fptosi float %f.13 to i32
  %next.15 = fadd nnan arcp contract afn float %f.13, -1.0
  %more.16 = fcmp nnan nsz contract ueq float %next.15, -8.0
  br i1 %more.16, label %loop.11, label %exit.12

exit.12:
  br label %loop.17

loop.17:
  %v.21 = xor i32 %i.14, -1
  %v.23 = zext i32 %iv.5 to i64
  %v.24 = getelementptr i32, ptr %v.22, i64 %v.23
  store i32 %v.21, ptr %v.24
  %v.25 = icmp ugt ptr %v.22, %v.22
  br i1 %v.25, label %a.18, label %b.19

a.18:
  %v.26 = select i1 %more.16, i1 %v.25, i1 false
  %v.27 = select i1 %v.25, i1 %v.26, i1 %v.25
  br i1 %v.27, label %loop.17, label %exit.20

b.19:
  br i1 %v.25, label %loop.17, label %exit.20

exit.20:
  %next.7 = add nsw i32 %iv.5, -2
  %next.8 = add nuw nsw i64 %iv.4, -1
  %more.9 = icmp sgt i64 %next.8, 3
  %v.28 = sext i32 %iv.5 to i64
  %v.29 = getelementptr i64, ptr %v.22, i64 %v.28
  store i64 %wide.6, ptr %v.29
  br i1 %more.9, label %loop.1, label %done.2

done.2:
  br label %exit.3

exit.3:
  %v.32 = extractelement <8 x float> %a.31, i32 3
  %one.30 = insertelement <8 x float> poison, float %v.32, i32 0
  %v.33 = shufflevector <8 x float> %one.30, <8 x float> poison, <8 x i32> zeroinitializer
  store <8 x float> %v.33, ptr %v.22
  br label %loop.34

loop.34:
  %iv.36 = phi i32 [ 0, %exit.3 ], [ %next.37, %join.42 ]
  %v.40 = load i32, ptr %v.24
  %v.43 = add i32 %iv.36, -2
  %v.44 = zext i32 %v.43 to i64
  %v.45 = getelementptr i1, ptr %v.22, i64 %v.44
  %v.46 = load i1, ptr %v.45
  br i1 %v.46, label %then.41, label %join.42

then.41:
  br label %loop.56

loop.56:
  %iv.58 = phi i64 [ 0, %then.41 ], [ %next.62, %loop.56 ]
  %r.59 = phi i32 [ -1, %then.41 ], [ %s.61, %loop.56 ]
  %t.60 = ashr i32 %r.59, 8
  %s.61 = xor i32 %t.60, %v.40
  %next.62 = add nuw i64 %iv.58, 1
  %more.63 = icmp ne i64 %iv.58, %v.28
  br i1 %more.63, label %loop.56, label %done.57

done.57:
  %v.64 = and i32 %r.59, %r.59
  %n.49 = call i32 @llvm.umax.i32(i32 %v.64, i32 4)
  %m.50 = zext i8 %a.65 to i32
  br label %loop.47

loop.47:
  %iv.51 = phi i32 [ 0, %done.57 ], [ %next.52, %loop.47 ]
  %next.52 = add i32 %iv.51, -2
  %p.53 = icmp sgt i32 %next.52, %n.49
  %q.54 = icmp ugt i32 %iv.51, %iv.36
  %more.55 = select i1 %p.53, i1 %q.54, i1 false
  br i1 %more.55, label %loop.47, label %exit.48

exit.48:
  %v.66 = add i32 %iv.51, %m.50
  store i32 %v.66, ptr %v.29
  br label %join.42

join.42:
  %next.37 = add nsw i32 %iv.36, 2
  %a.38 = freeze i32 %iv.36
  %more.39 = icmp slt i32 %next.37, 1
  br i1 %more.39, label %loop.34, label %exit.35

exit.35:
  %v.67 = and i32 16, %iv.36
  store i32 %v.67, ptr %a.68
  ret i32 %a0
}

declare i32 @llvm.umax.i32(i32, i32)
