; RUN: opt -passes='function(load-store-vectorizer,loop(loop-unroll-full,indvars))' -unroll-peel-count=2 -unroll-remainder -scev-cheap-expansion-budget=100 -replexitval=noharduse -S %s

target triple = "hexagon-unknown-linux-musl"

@g0 = internal global <8 x double> <double 1.0, double 1.0, double 1.0, double 1.0, double 1.0, double 1.0, double 1.0, double 1.0>
@g1 = global <8 x i64> <i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1>

define <8 x ptr> @f0(<8 x i64> %a0, i64 %a.5, i32 range(i32 0, 100) %a.24, ptr nofree %a.44, ptr noalias writeonly %a.52, i128 %a.53, <8 x ptr> noundef %a.56) {
entry:
  %v.1 = freeze <8 x i64> %a0
  %a.2 = xor i64 %a.5, -1
  %f.3 = icmp sgt i64 %a.2, 0
  call void @llvm.assume(i1 %f.3)
  %v.4 = sub i64 %a.5, 1
  %v.20 = select i1 %f.3, i64 1099511627775, i64 2
  %v.21 = getelementptr i8, ptr @g0, i32 1
  %v.22 = load i64, ptr %v.21
  %v.23 = shl i64 %v.20, %v.22
  br label %outer.6

outer.6:
  %iv.10 = phi i32 [ 0, %entry ], [ %next.18, %latch.8 ]
  %total.11 = phi i64 [ %v.23, %entry ], [ %sum.17, %latch.8 ]
  br label %loop.7

loop.7:
  %iv.12 = phi i32 [ 0, %outer.6 ], [ %next.15, %loop.7 ]
  %old.13 = phi i64 [ 0, %outer.6 ], [ %r.14, %loop.7 ]
  %r.14 = mul i64 %old.13, 7
  %next.15 = add i32 %iv.12, 1
  %more.16 = icmp ne i32 %next.15, %a.24
  br i1 %more.16, label %loop.7, label %latch.8

latch.8:
  %sum.17 = phi i64 [ %r.14, %loop.7 ]
  %s.25 = shl i32 %iv.12, 1
  %v.26 = or i32 1, %s.25
  %s.27 = shl i32 %iv.10, 2
  %v.28 = add i32 %s.27, 1
  %v.29 = getelementptr [4 x i64], ptr @g0, i32 %v.26, i32 %v.28
  store i64 %sum.17, ptr %v.29
  %next.18 = add i32 %iv.10, 1
  %more.19 = icmp ne i32 %next.18, 7
  br i1 %more.19, label %outer.6, label %exit.9

exit.9:
  %v.30 = getelementptr i64, ptr @g0, i32 4
  store i64 %sum.17, ptr %v.30
  %v.31 = lshr i64 -8, 51
  %v.32 = icmp ne i64 %v.31, 0
  call void @use.i1(i1 %v.32)
  %v.40 = getelementptr double, ptr @g1, i64 %total.11
  %v.41 = ptrtoint ptr %v.40 to i64
  %v.42 = and i64 -3, %v.41
  %f.35 = icmp ule i64 %v.42, 0
  %g.36 = icmp ne i64 %v.4, 64
  %h.37 = and i1 %f.35, %g.36
  br i1 %h.37, label %a.33, label %join.34

a.33:
  %near.38 = add nsw i64 %v.4, %v.42
  %c.39 = icmp ule i64 %v.42, %v.4
  %v.43 = icmp ult <8 x i64> %v.1, <i64 2, i64 2, i64 2, i64 2, i64 2, i64 2, i64 2, i64 2>
  store <8 x i1> %v.43, ptr %a.44
  %v.48 = call i64 @llvm.smin.i64(i64 %near.38, i64 %near.38)
  %v.49 = sub i64 %near.38, %v.48
  %v.50 = call i64 @llvm.smin.i64(i64 %v.49, i64 64)
  %f.45 = icmp ne i64 %v.50, -4634104467191146310
  call void @llvm.assume(i1 %f.45)
  %near.46 = lshr i64 %v.50, 0
  %c.47 = icmp ne i64 %v.50, -4634104467191146310
  %v.51 = fcmp fast ueq <8 x double> <double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF>, <double 0x4340000000000000, double 0x4340000000000000, double 0x4340000000000000, double 0x4340000000000000, double 0x4340000000000000, double 0x4340000000000000, double 0x4340000000000000, double 0x4340000000000000>
  call void @use.i1(i1 %c.39)
  store i64 %near.46, ptr %a.52
  store i1 %c.47, ptr @g1
  tail call void @use.v8i1(<8 x i1> %v.51)
  br label %join.34

join.34:
  %v.54 = trunc i128 %a.53 to i64
  %v.55 = icmp slt i64 %v.54, 0
  %v.57 = select i1 %v.55, <8 x ptr> %a.56, <8 x ptr> %a.56
  ret <8 x ptr> %v.57
}

declare void @llvm.assume(i1)

declare void @use.i1(i1)

declare i64 @llvm.smin.i64(i64, i64)

declare void @use.v8i1(<8 x i1>)
