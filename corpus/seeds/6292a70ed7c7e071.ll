; RUN: opt -passes='function(require<aa>,require<memoryssa>),function(require<scalar-evolution>,require<basic-aa>),globalopt,function(newgvn),function(loop-unroll<O0>)' -verify-predicateinfo -enable-store-refinement -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = internal global [4 x i1] zeroinitializer
@g1 = global i1 false
@whole.sl_i1p0i1i1s = internal global { i1, ptr, i1, i1 } zeroinitializer
@whole.sl_a3i1p0i1s = internal global { [3 x i1], ptr, i1 } zeroinitializer
@once.i1 = internal global i1 false
@g5 = constant i64 3
@whole.packed_sl_i1bf16s = internal global <{ i1, bfloat }> zeroinitializer
@pointer = internal global ptr null

define void @f0() "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.1 = getelementptr i32, ptr @g0, i64 1
  call void @llvm.memcpy.inline.p0.p0.i64(ptr %v.1, ptr @g1, i64 100, i1 false)
  %p.2 = getelementptr { i1, ptr, i1, i1 }, ptr @whole.sl_i1p0i1i1s, i32 0, i32 1
  store i1 true, ptr %p.2, !noalias !{!{!"scope a", !{!"domain"}}}
  %v.3 = load i1, ptr @whole.sl_i1p0i1i1s, !tbaa !{!{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %v.4 = getelementptr inbounds i1, ptr @g0, i64 4
  store i1 %v.3, ptr %v.4, !tbaa !{!{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %p.5 = getelementptr { [3 x i1], ptr, i1 }, ptr @whole.sl_a3i1p0i1s, i32 0, i32 0
  %v.6 = load i1, ptr @whole.sl_a3i1p0i1s, !alias.scope !{!{!"scope b", !{!"domain"}}}
  %v.7 = icmp slt i1 %v.6, false
  store i1 %v.7, ptr @g0, !nontemporal !{i32 1}
  store ptr %p.5, ptr @g0
  ret void
}

define internal x86_fp80 @f1(i1 %a0, ptr %a.1) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.2 = load x86_fp80, ptr %a.1, !invariant.load !{}
  ret x86_fp80 %v.2
}

define weak i1 @f2(x86_fp80 %a0, i1 %a1, ptr %a2, ptr %a.3, ptr %a.9, ptr %a.14) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  store i1 false, ptr %a.3
  %v.2 = load i1, ptr @once.i1, !noundef !{}
  %v.4 = load i64, ptr @g5
  call void @llvm.memset.p0.i64(ptr %a2, i8 0, i64 %v.4, i1 false)
  %p.1 = getelementptr i8, ptr %a2, i64 4
  call void @llvm.memset.p0.i64(ptr %p.1, i8 -1, i64 17, i1 false)
  %p.5 = getelementptr <{ i1, bfloat }>, ptr @whole.packed_sl_i1bf16s, i32 0, i32 0
  %v.6 = load i1, ptr @whole.packed_sl_i1bf16s
  %v.7 = icmp eq i1 %v.6, true
  %v.8 = select i1 %v.6, i1 %v.7, i1 false
  store i1 %v.8, ptr %a.9, !alias.scope !{!{!"scope a", !{!"domain"}}}
  call void @f0()
  %v.10 = load i1, ptr @once.i1, !alias.scope !{!{!"scope b", !{!"domain"}}}
  %v.11 = call x86_fp80 @f1(i1 %v.10, ptr %a.3)
  %p.12 = load ptr, ptr @pointer
  %v.13 = load i1, ptr %p.12
  store i1 %v.2, ptr %a.3, !tbaa !{!{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  store x86_fp80 %v.11, ptr %a.14, !alias.scope !{!{!"scope a", !{!"domain"}}}
  ret i1 %v.13
}

declare void @llvm.memcpy.inline.p0.p0.i64(ptr, ptr, i64, i1)

declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
