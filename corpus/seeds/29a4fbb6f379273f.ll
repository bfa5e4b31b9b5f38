; RUN: opt -passes='function(newgvn,unify-loop-exits,early-cse<memssa;memssa>,loop-unroll<upperbound>,scalarizer,loop-mssa(simple-loop-unswitch)),function(gvn-sink,loop-mssa(lnicm<allowspeculation>))' -unroll-peel-count=2 -unroll-force-peel-count=1 -unroll-remainder -cache-line-size=64 -verify-predicateinfo -scalarize-load-store -max-booleans-in-control-flow-hub=1 -S %s

target triple = "aarch64-unknown-linux-gnu"

@g0 = global i32 1

define i32 @f0(ptr %a0, ptr %a1, i1 %a.1, ptr %a.2, i1 %a.5, ptr %a.7, ptr %a.9, i32 %a.20, i64 %a.22, i64 %a.33, i8 %a.68, i8 %a.74) "target-features"="+sve2" {
entry:
  %v.3 = select i1 %a.1, ptr @g0, ptr %a.2
  %v.4 = icmp eq ptr %v.3, zeroinitializer
  %v.6 = select i1 %v.4, i1 true, i1 %a.5
  store i1 %v.6, ptr %a.7
  %v.8 = load ptr, ptr %a0
  store ptr %v.8, ptr %a.9
  br label %loop.10

loop.10:
  br label %head.14

head.14:
  %iv.17 = phi i64 [ 1, %loop.10 ], [ %next.19, %loop.15 ]
  %v.21 = icmp ult i32 %a.20, 7
  %more.18 = icmp slt i64 %iv.17, %a.22
  br i1 %more.18, label %loop.15, label %exit.16

loop.15:
  %v.23 = mul i32 %a.20, %a.20
  %v.24 = getelementptr i32, ptr %a1, i64 %iv.17
  store atomic i32 %v.23, ptr %v.24 seq_cst, align 4
  %next.19 = add i64 %iv.17, 1
  br label %head.14

exit.16:
  %v.25 = getelementptr [8 x i32], ptr %a.9, i64 0, i32 1
  %v.26 = icmp eq ptr %v.25, zeroinitializer
  br i1 %v.26, label %a.11, label %b.12

a.11:
  br label %head.27

head.27:
  %iv.30 = phi i64 [ 0, %a.11 ], [ %next.32, %exit.38 ]
  %more.31 = icmp ult i64 %iv.30, %a.33
  br i1 %more.31, label %loop.28, label %exit.29

loop.28:
  %v.34 = getelementptr float, ptr %a1, i64 %iv.30
  %v.35 = load volatile float, ptr %v.34
  %v.36 = getelementptr float, ptr %a1, i64 %iv.30
  store float %v.35, ptr %v.36
  %v.46 = getelementptr i1, ptr %a1, i64 %iv.30
  %v.47 = load i1, ptr %v.46
  %v.48 = select i1 %v.47, i32 %a.20, i32 131070
  br label %loop.49

loop.49:
  %iv.51 = phi i64 [ 0, %loop.28 ], [ %next.55, %loop.49 ]
  %r.52 = phi i32 [ -1, %loop.28 ], [ %s.54, %loop.49 ]
  %t.53 = urem i32 %r.52, %a.20
  %s.54 = lshr i32 %t.53, %a.20
  %next.55 = add nuw nsw i64 %iv.51, 2
  %more.56 = icmp ule i64 %next.55, 255
  br i1 %more.56, label %loop.49, label %done.50

done.50:
  %v.57 = sub i32 %t.53, 3
  %v.58 = xor i32 %v.57, 10
  %v.59 = and i32 %v.57, %v.58
  %n.39 = call i32 @llvm.umax.i32(i32 %v.48, i32 %v.59)
  %v.60 = icmp slt i32 %n.39, 1
  br label %loop.61

loop.61:
  %iv.63 = phi i8 [ 8, %done.50 ], [ %next.64, %loop.61 ]
  %v.67 = mul i32 %n.39, %v.48
  %next.64 = add i8 %iv.63, %a.68
  %a.65 = freeze i8 %iv.63
  %more.66 = icmp ne i8 %next.64, 2
  store atomic i32 %v.67, ptr %v.36 release, align 4
  br i1 %more.66, label %loop.61, label %exit.62

exit.62:
  %v.69 = udiv i8 %a.65, %next.64
  %v.70 = select i1 %v.60, i8 5, i8 %v.69
  %m.40 = zext i8 %v.70 to i32
  br label %loop.37

loop.37:
  %iv.41 = phi i32 [ 0, %exit.62 ], [ %next.42, %loop.37 ]
  %next.42 = add i32 8, %iv.41
  %p.43 = icmp slt i32 %next.42, %m.40
  %q.44 = icmp ne i32 %iv.41, %next.42
  %more.45 = or i1 %p.43, %q.44
  br i1 %more.45, label %loop.37, label %exit.38

exit.38:
  %v.71 = add i32 %iv.41, %m.40
  store volatile ptr %a.2, ptr %v.36
  %next.32 = add nuw nsw i64 %iv.30, -1
  %v.72 = getelementptr i32, ptr %a0, i64 %iv.30
  store i32 %v.71, ptr %v.72
  br label %head.27

exit.29:
  %v.73 = select i1 %v.21, i1 %more.18, i1 %more.31
  br i1 %v.73, label %loop.10, label %exit.13

b.12:
  %v.75 = icmp eq i8 %a.74, 0
  br i1 %v.75, label %loop.10, label %exit.13

exit.13:
  ret i32 %a.20
}

declare i32 @llvm.umax.i32(i32, i32)
