; RUN: opt -passes='cgscc(function(instcombine<no-verify-fixpoint>,memcpyopt,reg2mem)),cgscc(function(loop-vectorize<no-interleave-forced-only>,loop-versioning)),pgo-icall-prom,deadargelim,cgscc(function(loop(loop-instsimplify,require<iv-users>),loop-vectorize),devirt<2>(function(loop-vectorize<vectorize-forced-only;vectorize-forced-only>)),function(reg2mem)),default<O2>,cgscc(function(loop(loop-predication))),deadargelim,cgscc(function(require<scalar-evolution>,loop-vectorize<interleave-forced-only;vectorize-forced-only>)),cgscc(function(jump-threading,dse),devirt<2>(function(instsimplify,loop-fusion,require<memoryssa>,loop(loop-interchange)))),function(gvn-sink)' -force-tail-folding-style=data-with-evl -cache-line-size=64 -loop-fusion-dependence-analysis=da -loop-fusion-peel-max-count=3 -loop-predication-skip-profitability-checks -jump-threading-across-loop-headers -enable-knowledge-retention -enable-double-float-shrink -S %s

target triple = "amdgcn-amd-amdhsa"

@g0 = global [2 x ptr] [ptr @f1, ptr @f0], align 4
@g1 = internal global <2 x i32> <i32 -262144, i32 -262144>, align 4

define i32 @f0(ptr %a0, i32 %a1, <2 x i32> %a2) nofree {
entry:
  %slot.11 = alloca i32, addrspace(5)
  %v.10 = addrspacecast ptr addrspace(5) %slot.11 to ptr
  br label %loop.1

loop.1:
  %iv.4 = phi i64 [ 0, %entry ], [ %next.5, %loop.1 ]
  %v.7 = getelementptr inbounds [2 x ptr], ptr @g0, i32 0, i32 0
  %v.8 = load ptr, ptr %v.7, align 2
  %v.9 = load <2 x double>, ptr %v.8
  %v.12 = load i32, ptr %v.8, align 16
  %v.13 = and i32 %a1, %v.12
  %v.14 = tail call <2 x i7> %v.8(<2 x double> nofpclass(zero) %v.9, ptr %v.10, i32 %v.12, i32 %v.13)
  %next.5 = add nuw nsw i64 1, %iv.4
  %more.6 = icmp slt i64 %next.5, 100
  %v.15 = getelementptr inbounds nuw <2 x i7>, ptr %v.10, i64 %iv.4
  store <2 x i7> %v.14, ptr %v.15
  br i1 %more.6, label %loop.1, label %done.2

done.2:
  br label %exit.3

exit.3:
  br label %loop.16

loop.16:
  %iv.18 = phi ptr [ %v.10, %exit.3 ], [ %next.19, %loop.16 ]
  %v.21 = getelementptr inbounds nuw i7, ptr %v.10, i64 5
  %v.22 = load i7, ptr %v.21, align 1
  store i7 %v.22, ptr %iv.18, align 64
  %v.23 = load <4 x i32>, ptr %v.7, align 16
  store <4 x i32> %v.23, ptr %v.21, align 1
  %next.19 = getelementptr inbounds i7, ptr %iv.18, i64 3
  %more.20 = icmp ult ptr %next.19, %a0
  br i1 %more.20, label %loop.16, label %exit.17

exit.17:
  ret i32 %a1
}

define weak_odr <2 x i7> @f1(<2 x double> %a0, ptr %a1, i32 noundef range(i32 -4, 8) %a2, i32 %a3) {
entry:
  %v.3 = getelementptr inbounds nuw i1, ptr %a1, i64 6
  %v.4 = load i1, ptr %v.3, align 4
  br i1 %v.4, label %deeper.1, label %join.2

deeper.1:
  br label %join.2

join.2:
  %v.5 = phi i1 [ %v.4, %deeper.1 ], [ %v.4, %entry ]
  %v.6 = select i1 %v.5, ptr @f1, ptr @f1
  %v.7 = call <2 x i7> %v.6(<2 x double> %a0, ptr @g1, i32 %a3, i32 %a3)
  %v.10 = load i1, ptr @g1, align 16
  br label %loop.11

loop.11:
  %iv.13 = phi i64 [ 1, %join.2 ], [ %next.17, %loop.11 ]
  %r.14 = phi <2 x i32> [ <i32 6, i32 6>, %join.2 ], [ %s.16, %loop.11 ]
  %t.15 = sdiv <2 x i32> %r.14, <i32 8, i32 8>
  %s.16 = shl nsw <2 x i32> %r.14, %t.15
  %next.17 = add nuw nsw i64 %iv.13, 1
  %more.18 = icmp ult i64 %next.17, 562949953421312
  br i1 %more.18, label %loop.11, label %done.12

done.12:
  %v.19 = freeze <2 x i32> %r.14
  %v.20 = xor <2 x i32> %s.16, %v.19
  br i1 %v.10, label %deeper.8, label %join.9

deeper.8:
  br label %join.9

join.9:
  %v.21 = phi <2 x i32> [ %v.20, %deeper.8 ], [ %v.20, %done.12 ]
  br label %loop.22

loop.22:
  %iv.24 = phi i64 [ 0, %join.9 ], [ %next.28, %loop.22 ]
  %r.25 = phi i32 [ -4, %join.9 ], [ %s.27, %loop.22 ]
  %t.26 = srem i32 %r.25, -2147483648
  %s.27 = urem i32 %r.25, 1048320
  %next.28 = add nuw nsw i64 %iv.24, 1
  %more.29 = icmp slt i64 %next.28, 2147483647
  store i32 %t.26, ptr %v.6
  br i1 %more.29, label %loop.22, label %done.23

done.23:
  %v.30 = xor i32 %r.25, 1182375854
  %v.31 = call <2 x i7> @f1(<2 x double> <double 1.0, double 1.0>, ptr @g1, i32 %a2, i32 %v.30)
  store <2 x i32> %v.21, ptr @g1, align 64
  ret <2 x i7> %v.31
}
