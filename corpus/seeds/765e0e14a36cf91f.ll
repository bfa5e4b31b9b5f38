; RUN: opt -passes='function(tailcallelim,require<block-freq>,loop(canon-freeze),constraint-elimination,newgvn,early-cse<memssa;memssa>),function(reg2mem,newgvn),function(lower-guard-intrinsic,lower-invoke,lower-expect),strip-nonlinetable-debuginfo,function(mldst-motion<split-footer-bb;split-footer-bb>)' -cache-line-size=64 -enable-store-refinement -enable-knowledge-retention -attributor-annotate-decl-cs -attributor-enable-call-site-specific-deduction -attributor-manifest-internal -S %s

target triple = "armv7-unknown-linux-gnueabihf"

define ptr @f0(i8 %a0, i8 %a1, ptr %a.5, ppc_fp128 %a.7, ptr %a.8, i48 %a.18, ptr %a.20, ptr %a.25) "target-features"="+neon" {
entry:
  %t.4 = call ptr @llvm.invariant.start.p0(i64 -1, ptr %a.5)
  store ppc_fp128 %a.7, ptr %a.8
  %p.6 = getelementptr i8, ptr %a.8, i32 1
  %v.9 = load i8, ptr %p.6
  store i8 %v.9, ptr %t.4
  %v.10 = icmp ule i8 %a1, %a1
  %v.14 = getelementptr inbounds nuw i32, ptr %a.5, i32 0
  br i1 %v.10, label %a.11, label %b.12

a.11:
  store i8 %v.9, ptr %v.14
  br label %join.13

b.12:
  br label %join.13

join.13:
  %v.15 = load i8, ptr %v.14
  store i8 %v.15, ptr %t.4
  %v.16 = load i8, ptr %t.4
  %v.17 = load i1, ptr %a.5
  br i1 %v.17, label %a.1, label %b.2

a.1:
  %v.19 = shl nuw nsw i48 %a.18, 38
  store i48 %v.19, ptr %a.20
  br label %join.3

b.2:
  %v.21 = shl nuw nsw i48 %a.18, 38
  store i48 %v.21, ptr %a.20
  br label %join.3

join.3:
  %v.22 = shl nuw nsw i48 %a.18, 38
  %p.23 = call ptr @llvm.launder.invariant.group.p0(ptr %t.4)
  store ptr %p.23, ptr %t.4, !invariant.group !{}
  %v.24 = load ptr, ptr %p.23, !invariant.group !{}
  store i8 %v.16, ptr %a.8
  store i48 %v.22, ptr %a.25
  ret ptr %v.24
}

declare ptr @llvm.invariant.start.p0(i64, ptr)

declare ptr @llvm.launder.invariant.group.p0(ptr)
