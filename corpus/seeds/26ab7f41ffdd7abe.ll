; RUN: opt -passes='function(loop-mssa(indvars),loop-simplify),lto-pre-link<O2>,function(loop(loop-reduce,loop-unroll-and-jam))' -scalar-evolution-use-expensive-range-sharpening -S %s

@g0 = internal global [4 x i8] [i8 2, i8 7, i8 127, i8 -40]

define float @f0(ptr %a0, i8 %a1, ptr %a2, i8 %a.6, i8 %a.17, <2 x float> %a.18) {
entry:
  br label %loop.1

loop.1:
  %v.3 = phi i8 [ %a.6, %entry ], [ %next.4, %done.22 ]
  %next.4 = mul i8 %v.3, 8
  %guard.12 = icmp slt i8 %a.17, %a1
  br i1 %guard.12, label %loop.7, label %exit.11

loop.7:
  %iv.13 = phi i8 [ %a.17, %loop.1 ], [ %next.15, %latch.9 ]
  %stop.14 = icmp ult i8 %iv.13, 100
  br i1 %stop.14, label %exit.11, label %latch.9

early.8:
  unreachable

latch.9:
  %v.19 = shufflevector <2 x float> %a.18, <2 x float> %a.18, <2 x i32> <i32 2, i32 1>
  call void @use.v2f32(<2 x float> %v.19)
  %next.15 = add nuw i8 %iv.13, %a1
  %more.16 = icmp sgt i8 %next.15, %a1
  br i1 %more.16, label %loop.7, label %done.10

done.10:
  br label %exit.11

exit.11:
  %v.20 = load [2 x ptr], ptr @g0
  br label %loop.29

loop.29:
  %iv.31 = phi i8 [ 0, %exit.11 ], [ %next.35, %loop.29 ]
  %r.32 = phi i8 [ %a.17, %exit.11 ], [ %s.34, %loop.29 ]
  %t.33 = add i8 %r.32, %a1
  %s.34 = and i8 %t.33, %a.6
  %next.35 = add nsw i8 %iv.31, 1
  %more.36 = icmp ne i8 %next.35, %a.17
  br i1 %more.36, label %loop.29, label %done.30

done.30:
  %v.37 = and i8 %s.34, 6
  br label %loop.21

loop.21:
  %iv.23 = phi i8 [ 1, %done.30 ], [ %next.27, %loop.21 ]
  %r.24 = phi i8 [ %v.37, %done.30 ], [ %s.26, %loop.21 ]
  %t.25 = and i8 %r.24, -8
  %s.26 = and i8 %t.25, 14
  %next.27 = add nuw nsw i8 %v.37, %iv.23
  %more.28 = icmp ne i8 %next.27, %a.17
  br i1 %more.28, label %loop.21, label %done.22

done.22:
  %v.38 = xor i8 %next.27, %t.25
  %more.5 = icmp eq i8 %next.4, 127
  br i1 %more.5, label %loop.1, label %exit.2

exit.2:
  %v.39 = freeze i8 %next.4
  br label %loop.40

loop.40:
  %v.42 = phi i8 [ -8, %exit.2 ], [ %next.43, %exit.46 ]
  %next.43 = ashr i8 %v.42, 2
  br label %loop.45

loop.45:
  %f.47 = phi float [ 1.0, %loop.40 ], [ %next.49, %exit.52 ]
  br label %loop.51

loop.51:
  %iv.53 = phi i8 [ 8, %loop.45 ], [ %next.54, %loop.51 ]
  %v.57 = icmp ne i8 %next.43, %v.38
  %v.58 = mul nuw nsw i8 %iv.53, %v.39
  %v.59 = sext i8 %v.58 to i64
  %v.60 = getelementptr inbounds nuw i1, ptr %a2, i64 %v.59
  store i1 %v.57, ptr %v.60
  %next.54 = add nuw nsw i8 %iv.53, 4
  %a.55 = freeze i8 %iv.53
  %more.56 = icmp slt i8 %a.55, 16
  br i1 %more.56, label %loop.51, label %exit.52

exit.52:
  %v.61 = and i8 %next.54, %a1
  %v.62 = add nuw i8 %v.39, %v.61
  %i.48 = fptosi float %f.47 to i32
  %next.49 = fadd ninf nsz contract afn float %f.47, 2.0
  %more.50 = fcmp fast olt float %next.49, 10.0
  br i1 %more.50, label %loop.45, label %exit.46

exit.46:
  %more.44 = icmp ugt i8 %v.42, 0
  br i1 %more.44, label %loop.40, label %exit.41

exit.41:
  %v.63 = freeze i8 %next.43
  %v.64 = load float, ptr @g0
  call void @use.a2p0([2 x ptr] %v.20)
  call void @use.i8(i8 %v.63)
  ret float %v.64
}

declare void @use.v2f32(<2 x float>)

declare void @use.a2p0([2 x ptr])

declare void @use.i8(i8)
