; RUN: opt -passes='function(instcombine<use-loop-info;no-verify-fixpoint>)' -enable-knowledge-retention -enable-double-float-shrink -S %s

target triple = "aarch64-unknown-linux-gnu"

@g0 = internal constant [5 x i8] c"0x1f\00"

define <16 x ptr> @f0(<4 x double> %a0, i32 %a.3, <4 x i16> %a.5, ptr %a.7, <4 x i32> %a.13, ptr %a.16, i128 %a.23, <4 x i16> %a.32, <16 x ptr> %a.35) "target-features"="+sve2" {
entry:
  %r.1 = tail call ptr @memchr(ptr @g0, i32 %a.3, i64 -1)
  %c.2 = icmp eq ptr %r.1, null
  %r.4 = call { <4 x i16>, <4 x i1> } @llvm.sadd.with.overflow.v4i16(<4 x i16> %a.5, <4 x i16> <i16 16, i16 16, i16 16, i16 16>)
  %v.6 = extractvalue { <4 x i16>, <4 x i1> } %r.4, 0
  store <4 x i16> %v.6, ptr %a.7
  %r.8 = call { <4 x i32>, <4 x i1> } @llvm.uadd.with.overflow.v4i32(<4 x i32> %a.13, <4 x i32> <i32 1, i32 1, i32 1, i32 poison>)
  %v.9 = extractvalue { <4 x i32>, <4 x i1> } %r.8, 0
  %o.10 = extractvalue { <4 x i32>, <4 x i1> } %r.8, 1
  %n.11 = icmp slt <4 x i32> %v.9, <i32 0, i32 0, i32 0, i32 0>
  %l.12 = select <4 x i1> %n.11, <4 x i32> <i32 -2147483648, i32 -2147483648, i32 -2147483648, i32 -2147483648>, <4 x i32> <i32 2147483647, i32 2147483647, i32 2147483647, i32 poison>
  %v.14 = select <4 x i1> %o.10, <4 x i32> %l.12, <4 x i32> %v.9
  %v.15 = ashr exact <4 x i32> %v.14, <i32 8, i32 poison, i32 8, i32 8>
  store <4 x i32> %v.15, ptr %a.16
  %v.17 = add nuw nsw <4 x i32> %a.13, <i32 8, i32 8, i32 8, i32 8>
  %v.18 = icmp ne <4 x i32> %v.17, <i32 -1073741824, i32 -1073741824, i32 -1073741824, i32 -1073741824>
  call void @use.v4i1(<4 x i1> %v.18)
  %a.19 = zext nneg i128 %a.23 to i256
  %b.20 = zext nneg i128 %a.23 to i256
  %m.21 = mul nsw i256 %a.19, %b.20
  %h.22 = lshr exact i256 %m.21, 1
  %v.24 = trunc nsw i256 %h.22 to i128
  %v.25 = trunc nuw nsw i128 %v.24 to i32
  call void @use.i32(i32 %v.25)
  %v.33 = call <4 x i16> @llvm.smul.fix.sat.v4i16(<4 x i16> %a.5, <4 x i16> %a.32, i32 1)
  %a.26 = sext <4 x i16> %v.33 to <4 x i32>
  %b.27 = sext <4 x i16> %v.33 to <4 x i32>
  %s.28 = add nuw nsw <4 x i32> %a.26, %b.27
  %half.29 = zext nneg <4 x i16> <i16 -32768, i16 -32768, i16 -32768, i16 -32768> to <4 x i32>
  %o.30 = add nsw <4 x i32> %s.28, %half.29
  %top.31 = zext nneg <4 x i16> <i16 -1, i16 -1, i16 -1, i16 -1> to <4 x i32>
  %v.34 = icmp ugt <4 x i32> %o.30, %top.31
  tail call void @use.i1(i1 %c.2)
  call void @use.v4i1(<4 x i1> %v.34)
  ret <16 x ptr> %a.35
}

declare ptr @memchr(ptr, i32, i64)

declare { <4 x i16>, <4 x i1> } @llvm.sadd.with.overflow.v4i16(<4 x i16>, <4 x i16>)

declare { <4 x i32>, <4 x i1> } @llvm.uadd.with.overflow.v4i32(<4 x i32>, <4 x i32>)

declare void @use.v4i1(<4 x i1>)

declare void @use.i32(i32)

declare <4 x i16> @llvm.smul.fix.sat.v4i16(<4 x i16>, <4 x i16>, i32)

declare void @use.i1(i1)
