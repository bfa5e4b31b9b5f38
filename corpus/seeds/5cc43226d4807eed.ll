; RUN: opt -passes='cgscc(function(loop(loop-unroll-full))),cgscc(function(loop(indvars),infer-alignment,sccp,nary-reassociate,assume-simplify,jump-table-to-switch,instsimplify,add-discriminators,newgvn))' -unroll-runtime-multi-exit -unroll-count=3 -S %s

target triple = "x86_64-unknown-linux-gnu"

define i32 @f0(ptr %a0, i32 %a1, i8 %a2, double %a.11, i64 %a.13) "target-features"="+avx512bw,+avx512dq,+avx512vl,+lzcnt,+popcnt" {
entry:
  br label %loop.1

loop.1:
  %iv.4 = phi i64 [ 0, %entry ], [ %next.9, %loop.1 ]
  %v.12 = fsub double %a.11, 3.0
  %a.5 = fmul fast double %v.12, %a.11
  %b.6 = fmul fast double %v.12, %a.11
  %s.7 = fadd fast double %a.5, %b.6
  %m.8 = fdiv fast double %s.7, %a.11
  %next.9 = add nuw i64 %iv.4, 1
  %more.10 = icmp ule i64 %iv.4, %a.13
  %v.14 = add i64 %iv.4, 4
  %v.15 = getelementptr double, ptr %a0, i64 %v.14
  store double %m.8, ptr %v.15, align 64
  br i1 %more.10, label %loop.1, label %done.2

done.2:
  br label %exit.3

exit.3:
  %v.16 = sub i32 0, %a1
  ret i32 %v.16
}
