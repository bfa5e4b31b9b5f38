; RUN: opt -passes='function(alignment-from-assumptions,loop(loop-interchange)),function(aggressive-instcombine),loop-extract,module-inline,strip-dead-debug-info,function(loop-mssa(simple-loop-unswitch),loop(loop-instsimplify),early-cse),module-inline,function(loop(canon-freeze),dse),strip-debug-declare,function(infer-address-spaces),strip,function(reg2mem,memcpyopt)' -S %s

@g0 = internal global [4 x half] zeroinitializer

define void @f0(<2 x i32> %a0, <2 x i1> noundef %a1, i1 %a2, ptr %a3, i64 %a.16, <2 x half> %a.26) {
entry:
  %v.38 = alloca [4 x i16]
  %v.34 = alloca i16
  br label %loop.1

loop.1:
  %iv.4 = phi i64 [ 1, %entry ], [ %next.8, %join.24 ]
  %p.5 = getelementptr inbounds i1, ptr %a3, i64 %iv.4
  %q.6 = getelementptr inbounds i1, ptr %p.5, i64 2
  %v.7 = load i1, ptr %p.5, align 8
  %a.11 = insertelement <2 x half> poison, half 0xH7C00, i32 1
  %v.25 = icmp ne i64 %iv.4, -1
  br i1 %v.25, label %deeper.23, label %join.24

deeper.23:
  br label %join.24

join.24:
  %v.27 = phi nsz contract reassoc <2 x half> [ %a.11, %deeper.23 ], [ <half 0xH2E66, half 0xH2E66>, %loop.1 ]
  %v.12 = shufflevector <2 x half> %a.11, <2 x half> %v.27, <2 x i32> <i32 0, i32 2>
  %v.35 = add nsw i64 %iv.4, 1
  %v.36 = getelementptr [2 x <2 x half>], ptr %a3, i64 %v.35
  %v.37 = load [2 x <2 x half>], ptr %v.36
  %v.45 = load half, ptr %v.38
  %one.44 = insertelement <2 x half> poison, half %v.45, i32 0
  %v.46 = shufflevector <2 x half> %one.44, <2 x half> poison, <2 x i32> zeroinitializer
  %v.47 = call fast <2 x half> %a3(<2 x half> %v.46)
  %v.13 = insertvalue [2 x <2 x half>] %v.37, <2 x half> %v.47, 1
  store [2 x <2 x half>] %v.13, ptr %q.6, align 16
  %a.14 = select i1 %v.7, <2 x i1> %a1, <2 x i1> <i1 true, i1 true>
  %s.39 = mul i64 %iv.4, 16
  %v.40 = add i64 %s.39, %iv.4
  %v.41 = getelementptr i32, ptr %q.6, i64 %v.40
  %v.42 = load i32, ptr %v.41
  %v.43 = call range(i32 -4, 8) i32 %a3(i32 range(i32 -4, 100) %v.42) nounwind alwaysinline returns_twice
  %v.15 = extractelement <2 x i1> %a.14, i32 %v.43
  store i1 %v.15, ptr %q.6, align 64
  store ptr %a3, ptr %p.5, align 2
  %next.8 = or i64 0, %iv.4
  %more.9 = icmp sle i64 %next.8, %a.16
  br i1 %more.9, label %loop.1, label %done.2

done.2:
  br label %exit.3

exit.3:
  %a.19 = shufflevector <2 x half> <half 0xH0000, half 0xH0000>, <2 x half> <half 0xH4200, half 0xH4200>, <2 x i32> <i32 2, i32 1>
  %b.20 = shufflevector <2 x half> %a.11, <2 x half> %a.19, <2 x i32> <i32 2, i32 1>
  %v.21 = fmul <2 x half> %a.19, %b.20
  %e.17 = extractelement <2 x half> %v.21, i32 0
  %n.18 = fneg ninf contract reassoc half %e.17
  %v.28 = call i1 %a3(i1 %v.7)
  call void @f0(<2 x i32> %a0, <2 x i1> <i1 true, i1 true>, i1 %v.28, ptr @g0, i64 6, <2 x half> %v.21)
  %v.29 = getelementptr i8, ptr @g0, i64 1
  %v.30 = load i64, ptr %v.29
  store i64 %v.30, ptr @g0
  %v.31 = load <2 x i1>, ptr %p.5
  %v.32 = getelementptr inbounds i1, ptr %a3, i64 5
  %v.33 = load i1, ptr %v.32
  call void @f0(<2 x i32> %a0, <2 x i1> %v.31, i1 %v.33, ptr @g0, i64 %a.16, <2 x half> %v.21)
  %v.22 = insertelement <2 x half> %v.21, half %n.18, i32 0
  store <2 x half> %v.22, ptr %a3, align 8
  ret void
}
