; RUN: opt -passes='function(scalarize-masked-mem-intrin,inject-tli-mappings,loop(loop-interchange),nary-reassociate),hotcoldsplit,function(mem2reg,guard-widening,loop(indvars),require<opt-remark-emit>),default<O2>' -hotcoldsplit-threshold=-1 -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = internal global i64 0, align 1
@llvm.compiler.used = appending global [1 x ptr] [ptr @f0], section "llvm.metadata"

define internal i64 @f0(ptr %a0, ptr %a1, ptr %a2, i64 %a3, i8 %a.1, i1 %a.5, i64 %a.7) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.2 = add i8 %a.1, %a.1
  %v.6 = freeze i1 %a.5
  br i1 %v.6, label %then.3, label %join.4, !prof !{!"branch_weights", i32 1, i32 2000}

then.3:
  %v.8 = call i8 @f2(ptr @g0, i64 %a.7, ptr %a0, ptr %a2)
  store i8 %v.8, ptr %a0, align 1
  br label %join.4

join.4:
  store i8 %v.2, ptr %a0
  ret i64 %a3
}

define float @f1(i64 %a0, ptr %a1, i64 %a2, i64 %a3, i8 %a.1, i1 %a.8, float %a.9, ptr %a.11) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.2 = alloca [100 x float]
  %v.3 = getelementptr i1, ptr %v.2, i64 2
  %v.4 = load i1, ptr %v.3
  %v.5 = call i64 @f0(ptr %a1, ptr %a1, ptr %a1, i64 %a3, i8 %a.1, i1 %v.4, i64 %a3)
  br i1 %a.8, label %deeper.6, label %join.7, !prof !{!"branch_weights", i32 100000, i32 2000}

deeper.6:
  br label %join.7

join.7:
  %v.10 = phi float [ %a.9, %deeper.6 ], [ 0x3800000000000000, %entry ]
  store i64 %v.5, ptr %a.11
  ret float %v.10
}

define weak_odr i8 @f2(ptr %a0, i64 %a1, ptr %a2, ptr %a3) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.11 = alloca { i64, i64 }
  %v.3 = load i1, ptr %a0, align 8
  %v.4 = xor i1 %v.3, %v.3
  %v.5 = add i64 %a1, %a1
  br i1 %v.4, label %deeper.1, label %join.2, !prof !{!"branch_weights", i32 10, i32 1}

deeper.1:
  %v.6 = getelementptr inbounds i8, ptr %a2, i64 8
  %v.7 = load i8, ptr %v.6, align 8
  %v.8 = call i64 @f0(ptr %a0, ptr %a3, ptr %a0, i64 %a1, i8 %v.7, i1 %v.4, i64 9223372036854775807)
  br label %join.2

join.2:
  %v.9 = phi i64 [ %v.8, %deeper.1 ], [ %v.5, %entry ]
  store i64 %v.9, ptr %a3
  %v.10 = load i8, ptr %a0, align 16
  %v.12 = load i1, ptr %v.11, align 2
  %v.13 = getelementptr float, ptr %a3, i64 1
  %v.14 = load float, ptr %v.13, align 1
  %v.15 = call float @f1(i64 2, ptr %a0, i64 9223372036854775807, i64 %v.9, i8 %v.10, i1 %v.12, float %v.14, ptr %a0)
  %v.16 = load i8, ptr %v.13
  store float %v.15, ptr %v.11, align 8
  ret i8 %v.16
}
