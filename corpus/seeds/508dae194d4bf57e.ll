; RUN: opt -passes='function(instcombine<use-loop-info;no-verify-fixpoint>)' -enable-knowledge-retention -enable-double-float-shrink -S %s

target triple = "aarch64-unknown-linux-gnu"

@g0 = constant [4 x i8] c"hi\0A\00"

define i32 @f0(<4 x i32> %a0, <4 x i16> %a1, ptr %a2, ptr %a3, <4 x i32> %a.12, i16 %a.29) "target-features"="+sve2" {
entry:
  %d.1 = udiv exact <4 x i16> <i16 -1, i16 -1, i16 -1, i16 -1>, %a1
  %r.2 = call { <4 x i16>, <4 x i1> } @llvm.usub.with.overflow.v4i16(<4 x i16> %a1, <4 x i16> %d.1)
  %v.3 = extractvalue { <4 x i16>, <4 x i1> } %r.2, 0
  %o.4 = extractvalue { <4 x i16>, <4 x i1> } %r.2, 1
  %n.5 = icmp slt <4 x i16> %a1, <i16 0, i16 0, i16 0, i16 0>
  %l.6 = select <4 x i1> %n.5, <4 x i16> <i16 32767, i16 32767, i16 32767, i16 32767>, <4 x i16> <i16 -32768, i16 -32768, i16 -32768, i16 -32768>
  %v.7 = select <4 x i1> %o.4, <4 x i16> %l.6, <4 x i16> %v.3
  %v.8 = icmp ult <4 x i16> %d.1, %v.7
  %a.9 = add nuw <4 x i32> %a.12, %a.12
  %n.10 = xor <4 x i32> %a.12, <i32 -1, i32 -1, i32 -1, i32 -1>
  %c.11 = icmp ugt <4 x i32> %a.12, %n.10
  %v.13 = select <4 x i1> %c.11, <4 x i32> <i32 -1, i32 -1, i32 -1, i32 -1>, <4 x i32> %a.9
  %r.14 = call { <4 x i32>, <4 x i1> } @llvm.umul.with.overflow.v4i32(<4 x i32> %v.13, <4 x i32> <i32 32, i32 32, i32 poison, i32 32>)
  %v.15 = extractvalue { <4 x i32>, <4 x i1> } %r.14, 0
  %o.16 = extractvalue { <4 x i32>, <4 x i1> } %r.14, 1
  %v.17 = select <4 x i1> %o.16, <4 x i32> <i32 -1, i32 -1, i32 -1, i32 -1>, <4 x i32> %v.15
  %v.18 = icmp uge <4 x i32> %v.13, %v.17
  call void @use.v4i1(<4 x i1> %v.18)
  %v.19 = call <4 x i32> @llvm.smul.fix.sat.v4i32(<4 x i32> %a.12, <4 x i32> <i32 undef, i32 -5, i32 -5, i32 -5>, i32 1)
  %r.20 = call ptr @strpbrk(ptr @g0, ptr %a3)
  %c.21 = icmp eq ptr %r.20, null
  %a.26 = add nsw i16 %a.29, %a.29
  %n.27 = xor i16 %a.29, -1
  %c.28 = icmp ugt i16 %a.29, %n.27
  %v.30 = select i1 %c.28, i16 -1, i16 %a.26
  %a.22 = sext i16 %v.30 to i32
  %b.23 = sext i16 %a.26 to i32
  %m.24 = add nsw i32 %b.23, %a.22
  %h.25 = lshr exact i32 %m.24, 1
  %v.31 = trunc nuw nsw i32 %h.25 to i16
  call void @use.i16(i16 %v.31)
  %a.32 = sext i32 %a.22 to i64
  %b.33 = sext i32 %h.25 to i64
  %s.34 = sub i64 %a.32, %b.33
  %top.35 = zext i32 2147483647 to i64
  %low.36 = xor i64 -1, %top.35
  %l.37 = call i64 @llvm.smin.i64(i64 %s.34, i64 %top.35)
  %h.38 = call i64 @llvm.smax.i64(i64 %l.37, i64 %low.36)
  %v.39 = trunc nuw nsw i64 %h.38 to i32
  store <4 x i1> %v.8, ptr %r.20
  tail call void @use.v4i32(<4 x i32> %v.19)
  %v.40 = getelementptr nuw i1, ptr %a2, i64 4
  store i1 %c.21, ptr %v.40
  ret i32 %v.39
}

declare { <4 x i16>, <4 x i1> } @llvm.usub.with.overflow.v4i16(<4 x i16>, <4 x i16>)

declare { <4 x i32>, <4 x i1> } @llvm.umul.with.overflow.v4i32(<4 x i32>, <4 x i32>)

declare void @use.v4i1(<4 x i1>)

declare <4 x i32> @llvm.smul.fix.sat.v4i32(<4 x i32>, <4 x i32>, i32)

declare ptr @strpbrk(ptr, ptr)

declare void @use.i16(i16)

declare i64 @llvm.smin.i64(i64, i64)

declare i64 @llvm.smax.i64(i64, i64)

declare void @use.v4i32(<4 x i32>)
