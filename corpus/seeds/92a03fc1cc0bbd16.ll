; RUN: opt -passes='cgscc(function(loop-mssa(licm<allowspeculation>))),require<globals-aa>,cgscc(function(lower-atomic,loop(loop-predication))),mergefunc,iroutliner,cgscc(function(expand-large-div-rem)),cgscc(function(guard-widening)),cgscc(function(loop-mssa(licm<allowspeculation>),guard-widening)),cgscc(function(loop-mssa(lnicm<allowspeculation>))),partial-inliner,cgscc(function(loop-mssa(simple-loop-unswitch),jump-threading)),function(sroa<preserve-cfg>),deadargelim,cgscc(function(loop-fusion))' -licm-mssa-optimization-cap=0 -jump-threading-threshold=100 -jump-threading-across-loop-headers -min-block-execution=0 -pi-force-live-exit-outline -mergefunc-use-aliases -S %s

target triple = "aarch64-unknown-linux-gnu"
$group = comdat largest

define i9 @f0(ptr %a0, i9 noundef %a.1, i9 noundef range(i9 1, 100) %a.6, i32 %a.10, i64 %a.18, i64 %a.19, ptr nonnull noundef align 16 %a.20, ptr noalias nocapture %a.37, i8 %a.38, <9 x i1> %a.45, i128 %a.49) returns_twice "target-features"="+sve2" comdat($group) {
entry:
  %v.2 = mul nsw i9 %a.1, -244
  %v.3 = icmp ne i9 %v.2, 0
  call void (i1, ...) @llvm.experimental.guard(i1 %v.3) [ "deopt"() ]
  %v.4 = icmp sgt i9 %v.2, -1
  %v.5 = call i1 @ext.get.i1()
  call void (i1, ...) @llvm.experimental.guard(i1 %v.5) [ "deopt"() ]
  %v.7 = lshr i9 %a.6, 2
  %v.8 = add i9 %v.2, %v.7
  %v.9 = icmp ne i9 %a.6, %v.8
  call void (i1, ...) @llvm.experimental.guard(i1 %v.9) [ "deopt"(i32 %a.10) ]
  br label %loop.11

loop.11:
  %iv.14 = phi i64 [ %a.18, %entry ], [ %next.16, %loop.11 ]
  %check.15 = icmp ult i64 %iv.14, %a.18
  call void (i1, ...) @llvm.experimental.guard(i1 %check.15) [ "deopt"() ]
  %next.16 = add i64 %iv.14, -2
  %more.17 = icmp ugt i64 %iv.14, %a.19
  br i1 %more.17, label %loop.11, label %done.12

done.12:
  br label %exit.13

exit.13:
  %v.21 = getelementptr i9, ptr %a.20, i64 3
  %v.22 = load i9, ptr %v.21, align 1
  %v.23 = icmp sge i9 %v.8, %v.22
  %v.24 = mul i9 %a.1, %v.2
  %v.25 = icmp eq i9 %v.24, 255
  %v.26 = or i1 %v.23, %v.25
  call void (i1, ...) @llvm.experimental.guard(i1 %v.26) [ "deopt"(i32 %a.10) ]
  %v.27 = sext i1 %check.15 to i9
  %v.28 = icmp eq i9 %v.27, %v.2
  call void (i1, ...) @llvm.experimental.guard(i1 %v.28) [ "deopt"() ]
  %v.32 = zext i1 %v.4 to i64
  %a.29 = add nsw i64 %v.32, 7
  %p.30 = icmp ult i64 %v.32, %a.29
  call void (i1, ...) @llvm.experimental.guard(i1 %p.30) [ "deopt"() ]
  %q.31 = icmp ult i64 %a.29, %a.29
  call void (i1, ...) @llvm.experimental.guard(i1 %q.31) [ "deopt"() ]
  %v.33 = sub i9 %v.27, %a.1
  %v.34 = call i9 @ext.map.i9(i9 %v.33)
  %v.35 = ashr exact i9 %v.34, 2
  %v.36 = icmp ne i9 %v.35, 6
  store i1 %v.36, ptr %a.37
  %v.39 = sext i8 %a.38 to i9
  %v.40 = or i9 %v.39, 6
  %v.41 = icmp eq i9 %v.40, -8
  call void (i1, ...) @llvm.experimental.guard(i1 %v.41) [ "deopt"(i32 %a.10) ]
  %v.46 = bitcast <9 x i1> %a.45 to i9
  %v.47 = zext nneg i9 %v.46 to i16
  %v.48 = sext i16 %v.47 to i64
  %a.42 = add i64 %v.48, 4
  %v.50 = and i128 %a.49, -255
  %v.51 = load i128, ptr %a0, align 1
  %v.52 = sub i128 %v.50, %v.51
  %v.53 = trunc i128 %v.52 to i64
  %p.43 = icmp ult i64 %v.48, %v.53
  call void (i1, ...) @llvm.experimental.guard(i1 %p.43) [ "deopt"() ]
  %q.44 = icmp ult i64 %a.42, %v.53
  call void (i1, ...) @llvm.experimental.guard(i1 %q.44) [ "deopt"() ]
  ret i9 %a.6
}

declare void @llvm.experimental.guard(i1, ...)

declare i1 @ext.get.i1() willreturn nosync

declare range(i9 0, 8) i9 @ext.map.i9(i9 range(i9 -4, 2)) nounwind nosync
