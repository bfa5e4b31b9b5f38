; RUN: opt -passes='function(instsimplify,sink,loop(loop-deletion),gvn<memdep>,inject-tli-mappings)' -vector-library=SVML -S %s

target triple = "x86_64-unknown-linux-gnu"

define i1 @f0(ptr %a0, i32 %a1, fp128 %a2, i1 %a.1) {
entry:
  %v.2 = call i1 %a0(i1 %a.1)
  ret i1 %v.2
}

define i1 @f1(i1 %a0, ptr %a.1, [8 x ptr] %a.3, <2 x i16> %a.13, double %a.16, fp128 %a.17, ptr %a.19, i32 %a.30, ptr %a.36, ptr %a.51) {
entry:
  %slot.40 = alloca i1
  store ptr @f0, ptr %a.1, !tbaa !{!{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %v.4 = freeze ptr %a.1
  %half.2 = insertvalue [8 x ptr] %a.3, ptr %v.4, 0
  %v.5 = insertvalue [8 x ptr] %half.2, ptr %v.4, 1
  %guard.9 = icmp ne i64 1, 1
  br i1 %guard.9, label %loop.6, label %exit.8

loop.6:
  %iv.10 = phi i64 [ 1, %entry ], [ %next.11, %loop.6 ]
  %v.14 = sext <2 x i16> %a.13 to <2 x i32>
  %v.15 = shufflevector <2 x i32> %v.14, <2 x i32> poison, <2 x i32> <i32 1, i32 0>
  call void @use.v2i32(<2 x i32> %v.15)
  %v.18 = freeze fp128 %a.17
  %v.20 = getelementptr i1, ptr %a.19, i64 %iv.10
  %v.21 = load i1, ptr %v.20, !invariant.group !{}
  %v.22 = call i1 @f0(double %a.16, i32 -1, fp128 %v.18, i1 %v.21)
  %next.11 = add nuw i64 %iv.10, 1
  %more.12 = icmp ult i64 %next.11, 1
  tail call void @use.i1(i1 %v.22)
  br i1 %more.12, label %loop.6, label %done.7

done.7:
  br label %exit.8

exit.8:
  %guard.26 = icmp slt i64 0, 255
  br i1 %guard.26, label %loop.23, label %exit.25

loop.23:
  %iv.27 = phi i64 [ 0, %exit.8 ], [ %next.28, %join.32 ]
  br i1 %a0, label %deeper.31, label %join.32

deeper.31:
  %v.33 = call i1 @f0(i1 %a0, i32 %a.30, fp128 %a.17, i1 %guard.9)
  br label %join.32

join.32:
  %v.34 = phi i1 [ %v.33, %deeper.31 ], [ %guard.9, %loop.23 ]
  %v.35 = call i1 @f0(ptr %a.19, i32 %a.30, fp128 %a.17, i1 %v.34)
  %v.37 = call i1 @f0(ptr %a.36, i32 %a.30, fp128 0xL00000000000000004034000000000000)
  %next.28 = add nuw i64 %iv.27, 1
  %more.29 = icmp ne i64 %iv.27, 255
  call void @use.i1(i1 %v.35)
  call void @use.i1(i1 %v.37)
  br i1 %more.29, label %loop.23, label %done.24

done.24:
  br label %exit.25

exit.25:
  %v.38 = icmp ne ptr %a.36, %a.1
  %v.39 = call i1 %a.36(i1 %v.38)
  %v.42 = call i1 %a.36(i1 %guard.9)
  store i1 %v.42, ptr %slot.40
  %v.43 = lshr i32 %a.30, %a.30
  %v.44 = load i1, ptr %a.36, !invariant.group !{}
  %v.45 = tail call i1 @f0(ptr %a.1, i32 %v.43, fp128 0xL00000000000000003C01000000000000, i1 %v.44)
  %v.41 = load i1, ptr %slot.40, !noundef !{}
  %v.46 = getelementptr ptr, ptr %a.36, i64 2
  %v.47 = load ptr, ptr %v.46, !noalias !{!{!"scope b", !{!"domain"}}}
  %v.48 = icmp uge ptr %v.47, zeroinitializer
  %v.49 = notail call i1 %a.1(i1 %v.48)
  %v.50 = call i1 %slot.40(i1 %v.49)
  store i1 %v.50, ptr %a.51, !alias.scope !{!{!"scope b", !{!"domain"}}}
  %v.54 = icmp eq i1 %v.41, false
  br i1 %v.54, label %then.52, label %join.53

then.52:
  %v.55 = tail call i1 @f0(ptr %a.1, i32 -65536, fp128 %a.17, i1 %v.42)
  notail call void @use.i1(i1 %v.55)
  br label %join.53

join.53:
  %p.56 = getelementptr i1, ptr %a.51, i64 0
  %v.57 = load i1, ptr %p.56, !invariant.group !{}
  call void @use.a8p0([8 x ptr] %v.5)
  tail call void @use.i1(i1 %v.39)
  call void @use.i1(i1 %v.45)
  ret i1 %v.57
}

declare void @use.v2i32(<2 x i32>)

declare void @use.i1(i1)

declare void @use.a8p0([8 x ptr])
