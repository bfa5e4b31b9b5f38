; RUN: opt -passes='cgscc(function(loop(loop-unroll-full))),cgscc(function(loop(indvars),infer-alignment,sccp,nary-reassociate,assume-simplify,jump-table-to-switch,instsimplify,add-discriminators,newgvn))' -unroll-runtime-multi-exit -unroll-count=3 -S %s

target triple = "x86_64-unknown-linux-gnu"
$group = comdat nodeduplicate

@g0 = internal global [2 x [2 x i32]] [[2 x i32] [i32 1, i32 1], [2 x i32] zeroinitializer]

define i32 @f0(double %a0, i32 %a1, i64 %a.11, <4 x i32> %a.13, <4 x i32> %a.14) "target-features"="+avx512bw,+avx512dq,+avx512vl,+lzcnt,+popcnt" {
entry:
  br label %loop.1

loop.1:
  %iv.4 = phi i64 [ 0, %entry ], [ %next.9, %loop.1 ]
  %a.5 = sub nsw i64 %a.11, %iv.4
  %p.6 = icmp ult i64 %a.5, %a.11
  %q.7 = icmp ult i64 %iv.4, %a.11
  %c.8 = and i1 %p.6, %q.7
  %v.12 = getelementptr i1, ptr @g0, i64 %iv.4
  store i1 %c.8, ptr %v.12
  %next.9 = add nuw nsw i64 1, %iv.4
  %more.10 = icmp ne i64 %next.9, %a.11
  br i1 %more.10, label %loop.1, label %done.2

done.2:
  br label %exit.3

exit.3:
  %v.15 = xor <4 x i32> %a.14, %a.13
  %v.16 = extractelement <4 x i32> %v.15, i128 5
  ret i32 %v.16
}
