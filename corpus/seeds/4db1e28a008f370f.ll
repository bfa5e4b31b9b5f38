; RUN: opt -passes='function(loop-mssa(indvars),loop-simplify),lto-pre-link<O2>,function(loop(loop-reduce,loop-unroll-and-jam))' -scalar-evolution-use-expensive-range-sharpening -S %s

target datalayout = "e-p:64:64:64:32-n8:16:32"

define void @f0(ptr %a0, ptr %a1, i8 %a2) {
entry:
  %v.1 = freeze i8 %a2
  br label %loop.2

loop.2:
  %iv.5 = phi i8 [ 0, %entry ], [ %next.9, %loop.2 ]
  %iv.6 = phi i8 [ 0, %entry ], [ %next.8, %loop.2 ]
  %wide.7 = sext i8 %iv.6 to i64
  %next.8 = add nuw i8 %iv.6, %v.1
  %next.9 = add nuw nsw i8 %iv.5, 3
  %more.10 = icmp sge i8 %next.9, %v.1
  %s.11 = mul nuw nsw i8 %iv.6, 0
  %v.12 = add nsw i8 %s.11, %iv.5
  %v.13 = sext i8 %v.12 to i64
  %v.14 = add nsw i8 %iv.6, -2
  %v.15 = zext i8 %v.14 to i64
  %v.16 = getelementptr nuw [4 x i64], ptr %a0, i64 %v.13, i64 %v.15
  store i64 %wide.7, ptr %v.16
  br i1 %more.10, label %loop.2, label %done.3

done.3:
  br label %exit.4

exit.4:
  br label %loop.17

loop.17:
  %iv.19 = phi i8 [ 1, %exit.4 ], [ %next.23, %loop.17 ]
  %r.20 = phi i8 [ %iv.5, %exit.4 ], [ %s.22, %loop.17 ]
  %t.21 = or i8 %iv.6, %r.20
  %s.22 = add nuw i8 %t.21, %next.9
  %next.23 = add nuw nsw i8 %iv.19, %iv.6
  %more.24 = icmp ule i8 %next.23, %iv.5
  br i1 %more.24, label %loop.17, label %done.18

done.18:
  %v.25 = sub i8 %t.21, 4
  %v.26 = icmp ult i8 %v.25, %a2
  %n.29 = call i8 @llvm.smax.i8(i8 %v.12, i8 7)
  %m.30 = srem i8 %n.29, 0
  br label %loop.27

loop.27:
  %iv.31 = phi i8 [ %m.30, %done.18 ], [ %next.32, %loop.27 ]
  %next.32 = add nuw i8 %iv.31, -1
  %p.33 = icmp slt i8 %next.32, %n.29
  %v.36 = call i8 @llvm.smin.i8(i8 %v.14, i8 -3)
  %q.34 = icmp ne i8 %iv.31, %v.36
  %more.35 = select i1 %p.33, i1 %q.34, i1 false
  br i1 %more.35, label %loop.27, label %exit.28

exit.28:
  %v.37 = add nuw i8 %iv.31, %m.30
  call void @use.i8(i8 %v.37)
  %n.40 = call i8 @llvm.smin.i8(i8 %m.30, i8 2)
  %v.47 = load i1, ptr %v.16
  %m.41 = zext i1 %v.47 to i8
  br label %loop.38

loop.38:
  %iv.42 = phi i8 [ 0, %exit.28 ], [ %next.43, %loop.38 ]
  %next.43 = add nuw i8 %iv.42, 2
  %p.44 = icmp ult i8 %next.43, %m.41
  %q.45 = icmp slt i8 %iv.42, %n.40
  %more.46 = or disjoint i1 %p.44, %q.45
  br i1 %more.46, label %loop.38, label %exit.39

exit.39:
  %v.48 = add i8 %iv.42, %m.41
  call void @use.i8(i8 %v.48)
  call void @use.i1(i1 %v.26)
  ret void
}

declare i8 @llvm.smax.i8(i8, i8)

declare i8 @llvm.smin.i8(i8, i8)

declare void @use.i8(i8)

declare void @use.i1(i1)
