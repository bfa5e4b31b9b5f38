; RUN: opt -passes='cgscc(attributor-light-cgscc),function(pgo-memop-opt),function(correlated-propagation,instcombine<no-verify-fixpoint>),rel-lookup-table-converter,function(newgvn,gvn<no-pre;load-pre>)' -verify-predicateinfo -enable-store-refinement -enable-double-float-shrink -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = internal global [2 x i32] [i32 -2147483648, i32 3]

define void @f0(i1 %a.5, i32 noundef %a.6, i64 %a.13, i8 noundef range(i8 -4, 2) %a.29, ptr noalias nocapture nofree %a.34) "target-features"="+avx512bw,+avx512dq,+avx512vl,+lzcnt,+popcnt" {
entry:
  %v.7 = select i1 %a.5, i32 %a.6, i32 -4
  %a.3 = add nuw nsw i32 %v.7, 0
  %b.4 = add nuw nsw i32 %v.7, 4
  %v.8 = or disjoint i32 %a.3, %b.4
  %m.1 = shl nuw i32 %v.8, %a.6
  %n.2 = shl nuw i32 3, %a.6
  %v.9 = sdiv exact i32 %m.1, %n.2
  %m.11 = mul nuw nsw i64 %a.13, 2097152
  %n.12 = mul nsw i64 %a.13, %a.13
  %v.14 = urem i64 %m.11, %n.12
  %r.10 = call { i64, i1 } @llvm.ssub.with.overflow.i64(i64 %v.14, i64 %v.14)
  %v.15 = extractvalue { i64, i1 } %r.10, 0
  %a.16 = add i32 %v.9, 3
  %b.17 = add nuw nsw i32 -1, %v.9
  %v.18 = sub nuw nsw i32 %a.16, %b.17
  %a.26 = add nuw nsw i8 127, %a.29
  %n.27 = xor i8 %a.29, -1
  %c.28 = icmp ugt i8 127, %n.27
  %v.30 = select i1 %c.28, i8 -1, i8 %a.26
  %v.31 = call i8 @llvm.udiv.fix.sat.i8(i8 %v.30, i8 -1, i32 0)
  %r.21 = call { i8, i1 } @llvm.sadd.with.overflow.i8(i8 %v.30, i8 %v.31)
  %v.22 = extractvalue { i8, i1 } %r.21, 0
  %o.23 = extractvalue { i8, i1 } %r.21, 1
  %n.24 = icmp slt i8 %v.30, 0
  %l.25 = select i1 %n.24, i8 -128, i8 127
  %v.32 = select i1 %o.23, i8 %l.25, i8 %v.22
  %a.19 = sext i8 %v.32 to i32
  %b.20 = sext i8 %v.32 to i32
  %v.33 = xor i32 %a.19, %b.20
  store i64 %v.15, ptr @g0
  store i32 %v.18, ptr %a.34
  store i32 %v.33, ptr @g0
  ret void
}

declare { i64, i1 } @llvm.ssub.with.overflow.i64(i64, i64)

declare i8 @llvm.udiv.fix.sat.i8(i8, i8, i32)

declare { i8, i1 } @llvm.sadd.with.overflow.i8(i8, i8)
