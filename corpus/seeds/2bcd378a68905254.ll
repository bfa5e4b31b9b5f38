; RUN: opt -passes='function(early-cse<memssa>,require<aa>,require<memoryssa>,require<scalar-evolution>,loop(loop-predication,loop-versioning-licm),guard-widening,loop-unroll<O0;O3>,loop-mssa(licm<allowspeculation>))' -loop-predication-skip-profitability-checks -S %s

target triple = "riscv32-unknown-linux-gnu"

define i16 @f0(double %a0, i33 %a1, double %a2, ptr %a3, i16 %a.5, i32 %a.15) "target-features"="+m,+zve32x" {
entry:
  %v.41 = alloca i33
  %v.40 = alloca i33
  %v.6 = icmp slt i16 %a.5, 0
  %to.4 = select i1 %v.6, ptr %a3, ptr blockaddress(@f0, %b.2)
  indirectbr ptr %to.4, [label %a.1, label %b.2]

a.1:
  br label %loop.7

loop.7:
  %iv.10 = phi i32 [ 0, %a.1 ], [ %next.12, %b.18 ]
  %v.14 = sub i32 0, %iv.10
  %check.11 = icmp ult i32 %v.14, %a.15
  %v.45 = add i33 0, %a1
  %v.46 = and i33 %v.45, %a1
  store i33 %v.46, ptr %v.41
  call void (i1, ...) @llvm.experimental.guard(i1 %check.11) [ "deopt"() ]
  %v.16 = icmp ne i16 %a.5, -2
  call void (i1, ...) @llvm.experimental.guard(i1 %v.16) [ "deopt"() ]
  br i1 %v.16, label %b.20, label %b.19

b.19:
  %a.22 = add i32 %v.14, 2
  %p.23 = icmp ult i32 %iv.10, %v.14
  call void (i1, ...) @llvm.experimental.guard(i1 %p.23) [ "deopt"() ]
  %q.24 = icmp ult i32 %a.22, %v.14
  call void (i1, ...) @llvm.experimental.guard(i1 %q.24) [ "deopt"() ]
  switch i32 %a.15, label %b.21 [
    i32 0, label %b.19
    i32 1, label %b.19
  ]

b.20:
  callbr void asm sideeffect "", "!i"()
          to label %b.21 [label %b.21]

b.21:
  %v.43 = zext i1 %check.11 to i32
  br label %loop.25

loop.25:
  %iv.28 = phi i32 [ %v.43, %b.21 ], [ %next.30, %loop.25 ]
  %v.32 = mul i32 %iv.28, 4
  %v.47 = or i32 %a.15, 2147483647
  %check.29 = icmp ult i32 %v.32, %v.47
  call void (i1, ...) @llvm.experimental.guard(i1 %check.29) [ "deopt"() ]
  %a.33 = add i32 1, %v.14
  %v.36 = zext i1 %check.29 to i32
  %p.34 = icmp ult i32 %v.14, %v.36
  call void (i1, ...) @llvm.experimental.guard(i1 %p.34) [ "deopt"() ]
  %q.35 = icmp ult i32 %a.33, %v.36
  call void (i1, ...) @llvm.experimental.guard(i1 %q.35) [ "deopt"() ]
  %next.30 = add nuw nsw i32 %iv.28, 1
  %more.31 = icmp sle i32 %next.30, 100
  br i1 %more.31, label %loop.25, label %done.26

done.26:
  br label %exit.27

exit.27:
  %v.37 = icmp ult ptr %a3, %to.4
  br i1 %v.6, label %b.17, label %b.18

b.17:
  callbr void asm sideeffect "", ""()
          to label %b.18 []

b.18:
  %v.38 = select i1 %v.37, i1 %v.37, i1 false
  call void (i1, ...) @llvm.experimental.guard(i1 %v.38) [ "deopt"(i32 %v.36) ]
  %next.12 = add nsw i32 %iv.10, 1
  %more.13 = icmp ne i32 %next.12, 1000
  br i1 %more.13, label %loop.7, label %done.8

done.8:
  %v.44 = select i1 %q.35, i1 %check.11, i1 true
  br i1 %v.44, label %exit.9, label %join.3

exit.9:
  br label %join.3

b.2:
  %v.39 = icmp sgt i16 %a.5, -1
  store i1 %v.39, ptr %v.40, !noalias !{!{!"scope a", !{!"domain"}}}
  %v.42 = load i1, ptr %v.41
  br i1 %v.42, label %b.2, label %join.3

join.3:
  ret i16 %a.5
}

declare void @llvm.experimental.guard(i1, ...)
