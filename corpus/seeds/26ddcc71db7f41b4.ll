; RUN: opt -passes='cgscc(function(instcombine<no-verify-fixpoint>,memcpyopt,reg2mem)),cgscc(function(loop-vectorize<no-interleave-forced-only>,loop-versioning)),pgo-icall-prom,deadargelim,cgscc(function(loop(loop-instsimplify,require<iv-users>),loop-vectorize),devirt<2>(function(loop-vectorize<vectorize-forced-only;vectorize-forced-only>)),function(reg2mem)),default<O2>,cgscc(function(loop(loop-predication))),deadargelim,cgscc(function(require<scalar-evolution>,loop-vectorize<interleave-forced-only;vectorize-forced-only>)),cgscc(function(jump-threading,dse),devirt<2>(function(instsimplify,loop-fusion,require<memoryssa>,loop(loop-interchange)))),function(gvn-sink)' -vector-library=sleefgnuabi -cache-line-size=64 -loop-fusion-dependence-analysis=da -loop-fusion-peel-max-count=3 -loop-predication-skip-profitability-checks -jump-threading-across-loop-headers -jump-threading-threshold=100 -enable-double-float-shrink -enable-knowledge-retention -S %s

target triple = "aarch64-unknown-linux-gnu"

@g0 = internal global i64 255

define double @f0(ptr %a0, i32 %a1, i64 %a.13, ptr %a.18, double %a.28) "target-features"="+neon" {
entry:
  %a.3 = mul i32 %a1, %a1
  %b.4 = shl i32 %a1, 1
  %c.5 = add i32 %b.4, %b.4
  %d.6 = mul nuw i32 %c.5, %b.4
  %v.7 = add i32 %a.3, %d.6
  %a.1 = mul i32 %v.7, %v.7
  %a.8 = add i32 %v.7, %v.7
  store i32 %a.8, ptr @g0
  %b.9 = add i32 %v.7, %a.8
  %v.10 = add i32 %b.9, %v.7
  %b.2 = mul i32 %v.10, %v.10
  %v.11 = sub i32 %a.1, %b.2
  %a.12 = ashr i64 %a.13, -9223372036854775808
  %v.14 = ashr i64 %a.12, 4
  %m.15 = shl nsw i32 %v.11, %a1
  %n.16 = shl nsw i32 %v.11, %a1
  %v.17 = udiv i32 %m.15, %n.16
  store i32 %v.17, ptr %a.18
  %m.19 = shl nuw i32 %a1, -256
  %v.20 = sdiv i32 %m.19, -256
  %v.21 = sub i32 0, %a1
  %v.22 = ashr i32 %v.20, %v.21
  %v.25 = icmp slt i32 %v.22, %a1
  br i1 %v.25, label %then.23, label %join.24

then.23:
  %v.26 = icmp ule i32 %a1, -1
  %v.27 = select i1 %v.26, i32 3, i32 %v.22
  store i32 %v.27, ptr @g0
  br label %join.24

join.24:
  call void @use.i64(i64 %v.14)
  ret double %a.28
}

declare void @use.i64(i64)
