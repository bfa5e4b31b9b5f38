; RUN: opt -passes='loop-extract<single;single>,function(aggressive-instcombine,strip-gc-relocates,loop(loop-reduce)),iroutliner,ipsccp,function(typepromotion,reassociate,loop-sink),cgscc(function-attrs<skip-non-recursive-function-attrs;skip-non-recursive-function-attrs;skip-non-recursive-function-attrs;skip-non-recursive-function-attrs>)' -verify-memoryssa -verify-scev -verify-dom-info -verify-loop-info -verify-assumption-cache -lsr-term-fold -lsr-preferred-addressing-mode=preindexed -S %s

target triple = "riscv64-unknown-linux-gnu"

define weak [8 x float] @f0(i32 %a0, i32 %a1, float %a2, ptr %a.1) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %v.2 = getelementptr [8 x float], ptr %a.1, i64 7
  %v.3 = load [8 x float], ptr %v.2
  ret [8 x float] %v.3
}

define void @f1(ptr %a0, i32 %a1, float noundef %a2, ptr %a.10) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  br label %loop.1

loop.1:
  %merged.4 = phi i32 [ 4, %entry ], [ 524280, %loop.1 ]
  %iv.5 = phi i32 [ 7, %entry ], [ %next.8, %loop.1 ]
  %p.6 = getelementptr inbounds [16 x i8], ptr %a0, i32 %iv.5
  %q.7 = getelementptr inbounds [16 x i8], ptr %a.10, i32 %iv.5
  call void @llvm.memcpy.p0.p0.i64(ptr %p.6, ptr %q.7, i64 16, i1 false)
  %next.8 = add nsw i32 %iv.5, 1
  %more.9 = icmp slt i32 %next.8, %a1
  %v.11 = zext i32 %iv.5 to i64
  %v.12 = getelementptr i32, ptr %a0, i64 %v.11
  store i32 %merged.4, ptr %v.12
  br i1 %more.9, label %loop.1, label %done.2

done.2:
  br label %exit.3

exit.3:
  ret void
}

define i32 @f2(float %a0, i32 %a.3, <2 x half> %a.4, ptr nonnull dereferenceable_or_null(4) %a.7, ptr %a.15, ptr %a.17, ptr %a.19) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %v.5 = bitcast <2 x half> %a.4 to i32
  %a.1 = shl i32 %a.3, %v.5
  %b.2 = shl i32 1, %v.5
  %v.6 = xor i32 %a.1, %b.2
  store i32 %v.6, ptr %a.7
  br label %loop.8

loop.8:
  %iv.11 = phi i32 [ 1, %entry ], [ %next.12, %loop.8 ]
  %p.14 = getelementptr i32, ptr %a.15, i64 1
  %v.16 = load atomic i32, ptr %p.14 seq_cst, align 4
  %v.18 = call [8 x float] @f0(i32 %v.16, i32 %iv.11, float %a0, ptr %a.17)
  call void @f1(ptr %a.19, i32 %v.16, float %a0, ptr %a.19)
  %next.12 = add nsw i32 %iv.11, 1
  %more.13 = icmp ne i32 %next.12, %v.6
  br i1 %more.13, label %loop.8, label %done.9

done.9:
  br label %exit.10

exit.10:
  %v.20 = tail call i32 @f2(float %a0, i32 %v.6, <2 x half> %a.4, ptr noalias dereferenceable_or_null(4) %a.17, ptr %a.17, ptr %a.19, ptr %a.19)
  %v.21 = sdiv i32 %v.20, 17
  store [8 x float] %v.18, ptr %a.17
  ret i32 %v.21
}

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
