; RUN: opt -passes='function(require<aa>,require<block-freq>,require<branch-prob>,require<scalar-evolution>,require<basic-aa>),attributor,function(slsr),function(constraint-elimination,lower-allow-check,newgvn,loop(guard-widening))' -cache-line-size=64 -verify-predicateinfo -attributor-manifest-internal -attributor-allow-deep-wrappers -S %s

target triple = "aarch64_be-unknown-linux-gnu"

@g0 = internal constant i32 -2147483648, align 16
@g1 = internal constant i8 -16

define internal i8 @f0(i8 %a0, i8 %a.4, i8 %a.6) "target-features"="+neon" {
entry:
  %a.1 = xor i8 %a.4, %a0
  %b.2 = xor i8 %a.1, %a.1
  %c.3 = or i8 %a.1, %b.2
  %v.5 = icmp eq i8 %c.3, 0
  %v.7 = select i1 %v.5, i8 %a0, i8 %a.6
  ret i8 %v.7
}

define internal i8 @f1(i8 %a0, float %a1, float %a2) "target-features"="+neon" {
entry:
  %v.1 = alloca [4 x float]
  call void @llvm.memmove.p0.p0.i64(ptr %v.1, ptr @g0, i64 7, i1 false)
  %v.2 = load i8, ptr %v.1, align 2, !range !{i8 -4, i8 100}
  ret i8 %v.2
}

define ptr @f2(ptr %a0, ptr %a.7, i8 %a.10, float %a.12, ptr %a.14) noinline mustprogress "target-features"="+neon" {
entry:
  %p.3 = getelementptr i8, ptr @g1, i64 4
  %v.4 = load ptr, ptr %p.3, align 16, !dereferenceable !{i64 4}
  %v.5 = call i64 @ext.get.i64()
  %a.1 = getelementptr i8, ptr %v.4, i64 %v.5
  %p.6 = call ptr @llvm.strip.invariant.group.p0(ptr %a.7)
  store i64 %v.5, ptr %a.7, align 16, !invariant.group !{}
  %v.8 = load i64, ptr %p.6, !invariant.group !{}
  %b.2 = getelementptr i8, ptr %v.4, i64 %v.8
  %v.9 = icmp slt ptr %a.1, zeroinitializer
  call void @use.i1(i1 %v.9)
  %v.11 = call i8 @f0(i8 1, i8 %a.10, i8 %a.10)
  %v.13 = call i8 @f1(i8 %v.11, float -1.0, float nofpclass(nzero) %a.12)
  store i8 %v.13, ptr %a.14, !noalias !{!{!"scope a", !{!"domain"}}}
  ret ptr %a0
}

declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)

declare range(i64 0, 2) i64 @ext.get.i64() memory(argmem: readwrite) nounwind nofree nosync

declare ptr @llvm.strip.invariant.group.p0(ptr)

declare void @use.i1(i1)
