; RUN: opt -passes='default<O3>' -verify-memoryssa -verify-dom-info -verify-loop-info -verify-analysis-invalidation -verify-loop-lcssa -verify-assumption-cache -enable-matrix -enable-dfa-jump-thread -slp-threshold=-100 -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = global ptr null
@g1 = global { { i128, ppc_fp128 }, ptr, i64 } { { i128, ppc_fp128 } zeroinitializer, ptr null, i64 1 }

define internal { i64, i64 } @f0(i64 %a0, i64 %a1, ppc_fp128 %a2, ptr %a.2, { i64, i64 } %a.5) "target-features"="+avx512bw,+avx512dq,+avx512vl,+lzcnt,+popcnt" {
entry:
  %p.1 = getelementptr nuw i128, ptr %a.2, i64 5
  %v.3 = load i128, ptr %p.1
  %v.4 = trunc nsw i128 %v.3 to i64
  call void @use.i64(i64 %v.4)
  ret { i64, i64 } %a.5
}

define internal ptr @f1(ptr %a0, ptr %a1, i64 %a2, i64 %a3, <4 x i64> %a.5) "target-features"="+avx512bw,+avx512dq,+avx512vl,+lzcnt,+popcnt" {
entry:
  %v.6 = extractelement <4 x i64> %a.5, i32 1
  %f.3 = icmp ult i64 %v.6, 0
  br i1 %f.3, label %a.1, label %join.2

a.1:
  %v.4 = sitofp i64 %v.6 to ppc_fp128
  notail call void @use.ppcf128(ppc_fp128 %v.4)
  br label %join.2

join.2:
  %v.7 = load ptr, ptr %a1
  ret ptr %v.7
}

define i128 @f2(ppc_fp128 %a0, ptr %a.2, i64 %a.6, { i64, i64 } %a.7, i64 %a.9, <4 x i64> %a.10) "target-features"="+avx512bw,+avx512dq,+avx512vl,+lzcnt,+popcnt" {
entry:
  %p.1 = getelementptr nuw [2 x [2 x i64]], ptr %a.2, i64 2
  %v.3 = load [2 x [2 x i64]], ptr %p.1
  %p.4 = getelementptr inbounds nuw i128, ptr %a.2, i64 2
  %v.5 = load i128, ptr %p.4
  call void @use.i128(i128 %v.5)
  %v.8 = call { i64, i64 } @f0(i64 %a.6, i64 %a.6, ppc_fp128 %a0, ptr @g0, { i64, i64 } %a.7)
  %v.11 = call ptr @f1(ptr @g0, ptr @g1, i64 %a.9, i64 %a.6, <4 x i64> %a.10)
  %v.12 = xor i128 %v.5, -1
  call void @use.a2a2i64([2 x [2 x i64]] %v.3)
  call void @use.sl_i64i64s({ i64, i64 } %v.8)
  tail call void @use.p0(ptr %v.11)
  ret i128 %v.12
}

declare void @use.i64(i64)

declare void @use.ppcf128(ppc_fp128)

declare void @use.i128(i128)

declare void @use.a2a2i64([2 x [2 x i64]])

declare void @use.sl_i64i64s({ i64, i64 })

declare void @use.p0(ptr)
