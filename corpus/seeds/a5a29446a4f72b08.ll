; RUN: opt -passes='debugify,cgscc(devirt<2>(devirt<4>(function<eager-inv;no-rerun>(bdce))),devirt<4>(function<eager-inv;no-rerun>(jump-threading,gvn,adce)),function(slp-vectorizer),devirt<4>(function<eager-inv;no-rerun>(instcombine<max-iterations=1;no-use-loop-info;no-verify-fixpoint>,vector-combine,loop(loop-unroll-full,simple-loop-unswitch<no-nontrivial;trivial>,loop-deletion),sroa<modify-cfg>))),cgscc(devirt<2>(function(loop(loop-reduce)),devirt<4>(function<eager-inv;no-rerun>(sccp,mldst-motion<no-split-footer-bb>,correlated-propagation)),function(instcombine<no-use-loop-info;no-verify-fixpoint>))),cgscc(devirt<4>(function<eager-inv;no-rerun>(memcpyopt)),function(instcombine<max-iterations=1;max-iterations=1;no-verify-fixpoint>)),lto<O3>' -vector-library=sleefgnuabi -unroll-remainder -unroll-runtime -unroll-allow-loop-nests-peeling -gvn-add-phi-translation -enable-split-backedge-in-load-pre -jump-threading-across-loop-headers -enable-double-float-shrink -enable-knowledge-retention -S %s

target triple = "x86_64-unknown-linux-gnu"

define double @f0(i32 %a0, i64 %a1, i32 %a2, ptr %a.4, i1 %a.12, <2 x ptr> %a.16, double %a.21, ptr %a.22) "target-features"="+avx512bw,+avx512dq,+avx512vl,+lzcnt,+popcnt" {
entry:
  %slot.1 = alloca [4 x i32]
  %slot.8 = alloca [16 x i8]
  %slot.13 = alloca <2 x ptr>
  %part.2 = getelementptr inbounds i8, ptr %slot.1, i64 4
  store i32 %a2, ptr %part.2
  call void @llvm.memmove.p0.p0.i64(ptr %slot.1, ptr %slot.1, i64 2, i1 false)
  %v.3 = load i32, ptr %slot.1
  %v.5 = getelementptr inbounds nuw i32, ptr %a.4, i64 3
  store i32 %v.3, ptr %v.5
  %part.9 = getelementptr inbounds nuw ptr, ptr %slot.8, i64 2
  br i1 %a.12, label %a.6, label %join.7

a.6:
  store ptr %a.4, ptr %part.9
  store <2 x ptr> %a.16, ptr %slot.13
  %part.14 = getelementptr inbounds nuw i8, ptr %slot.13, i64 6
  store <2 x ptr> %a.16, ptr %part.14
  %w.15 = load <2 x ptr>, ptr %slot.13
  %v.17 = load ptr, ptr %part.14
  %v.18 = getelementptr inbounds nuw ptr, ptr %a.4, i64 6
  store ptr %v.17, ptr %v.18
  br label %join.7

join.7:
  %p.10 = phi ptr [ %part.9, %a.6 ], [ %slot.8, %entry ]
  %q.11 = getelementptr inbounds nuw ptr, ptr %p.10, i64 0
  %v.19 = load ptr, ptr %slot.8
  %v.20 = call ptr %a.4(ptr %v.19)
  store ptr %v.20, ptr %a.22
  ret double %a.21
}

define weak_odr i32 @f1(ptr byval([4 x i8]) %a0, ptr %a1, i32 %a2, i1 %a.10, i64 %a.19, <2 x ptr> %a.21, double %a.22, ptr %a.27, i32 %a.28, <2 x ptr> %a.29, ptr %a.31) "target-features"="+avx512bw,+avx512dq,+avx512vl,+lzcnt,+popcnt" {
entry:
  %slot.3 = alloca [3 x i32]
  %part.4 = getelementptr inbounds nuw i8, ptr %slot.3, i64 0
  br i1 %a.10, label %deeper.8, label %join.9

deeper.8:
  br label %join.9

join.9:
  %v.11 = phi i1 [ %a.10, %deeper.8 ], [ %a.10, %entry ]
  br i1 %v.11, label %a.1, label %join.2

a.1:
  store i32 %a2, ptr %slot.3
  %guard.15 = icmp ult i64 %a.19, 100
  br i1 %guard.15, label %loop.12, label %exit.14

loop.12:
  %iv.16 = phi i64 [ %a.19, %a.1 ], [ %next.17, %loop.12 ]
  %v.20 = select i1 %guard.15, ptr @f0, ptr @f0
  %v.23 = call nnan nsz arcp afn double %v.20(i32 %a2, i64 %a.19, i32 %a2, ptr %a0, i1 %v.11, <2 x ptr> %a.21, double %a.22, ptr %a0)
  %next.17 = add nsw i64 %iv.16, 1
  %more.18 = icmp ne i64 %next.17, 100
  %v.24 = add nuw i64 %iv.16, 1
  %v.25 = getelementptr inbounds double, ptr %a0, i64 %v.24
  store double %v.23, ptr %v.25
  br i1 %more.18, label %loop.12, label %done.13

done.13:
  br label %exit.14

exit.14:
  br label %join.2

join.2:
  %merged.5 = phi i32 [ %a2, %join.9 ], [ %a2, %exit.14 ]
  %p.6 = phi ptr [ %part.4, %exit.14 ], [ %a1, %join.9 ]
  %q.7 = getelementptr inbounds nuw i32, ptr %p.6, i64 1
  %v.26 = load i32, ptr %q.7
  store i32 %v.26, ptr %a.27
  %v.30 = call double @f0(i32 %a.28, i64 -4, i32 -134217728, ptr %a1, i1 true, <2 x ptr> %a.29, double %a.22, ptr %a0)
  store double %v.30, ptr %a.31
  ret i32 %a.28
}

declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
