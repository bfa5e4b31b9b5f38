; RUN: opt -passes='function(instcombine<use-loop-info;no-verify-fixpoint>)' -enable-knowledge-retention -enable-double-float-shrink -S %s

target triple = "aarch64-unknown-linux-gnu"

@g0 = internal global [3 x <4 x i32>] [<4 x i32> <i32 2, i32 2, i32 2, i32 2>, <4 x i32> <i32 63, i32 116, i32 89, i32 49>, <4 x i32> <i32 -1930693930, i32 -1930693930, i32 -1930693930, i32 -1930693930>]

define <4 x i32> @f0(<4 x i32> %a0, ptr %a1, <4 x double> %a2, <4 x i32> %a.10, <4 x i16> %a.13, i1 %a.24) "target-features"="+sve2" {
entry:
  %v.1 = getelementptr inbounds double, ptr %a1, i64 5
  %a.6 = sext <4 x i32> %a.10 to <4 x i64>
  %b.7 = sext <4 x i32> %a0 to <4 x i64>
  %m.8 = add nuw <4 x i64> %a.6, %b.7
  %h.9 = lshr exact <4 x i64> %m.8, <i64 1, i64 1, i64 1, i64 1>
  %v.11 = trunc nuw nsw <4 x i64> %h.9 to <4 x i32>
  %a.2 = zext nneg <4 x i32> %v.11 to <4 x i64>
  %b.3 = zext nneg <4 x i32> %v.11 to <4 x i64>
  %m.4 = mul nuw nsw <4 x i64> %a.2, %b.3
  %h.5 = lshr <4 x i64> %m.4, <i64 1, i64 1, i64 1, i64 1>
  %v.12 = trunc nuw <4 x i64> %h.5 to <4 x i32>
  call void @use.v4i32(<4 x i32> %v.12)
  %v.14 = call <4 x i16> @llvm.udiv.fix.sat.v4i16(<4 x i16> %a.13, <4 x i16> <i16 0, i16 poison, i16 0, i16 0>, i32 0)
  %v.15 = load <4 x i32>, ptr %a1
  %v.16 = getelementptr inbounds nuw <4 x i32>, ptr @g0, i64 0
  store <4 x i32> %v.15, ptr %v.16
  %v.17 = or disjoint <4 x i32> %v.11, %v.12
  %v.20 = call <4 x i32> @llvm.udiv.fix.v4i32(<4 x i32> %v.17, <4 x i32> %v.15, i32 1)
  %v.21 = getelementptr inbounds nuw <4 x i32>, ptr %a1, i64 8
  %v.22 = load <4 x i32>, ptr %v.21
  %m.18 = mul nuw nsw <4 x i32> %v.20, %v.22
  %d.19 = sdiv exact <4 x i32> %m.18, %v.20
  %v.23 = icmp ne <4 x i32> %d.19, %v.22
  %v.25 = select i1 %a.24, <4 x i32> %a.10, <4 x i32> <i32 -1, i32 -1, i32 -1, i32 -1>
  %v.26 = call <4 x i32> @llvm.sdiv.fix.v4i32(<4 x i32> %v.15, <4 x i32> %v.25, i32 0)
  %r.27 = call { <4 x i32>, <4 x i1> } @llvm.ssub.with.overflow.v4i32(<4 x i32> %a0, <4 x i32> %v.26)
  %v.28 = extractvalue { <4 x i32>, <4 x i1> } %r.27, 0
  %o.29 = extractvalue { <4 x i32>, <4 x i1> } %r.27, 1
  %n.30 = icmp slt <4 x i32> %a0, <i32 0, i32 0, i32 0, i32 0>
  %l.31 = select <4 x i1> %n.30, <4 x i32> <i32 -2147483648, i32 -2147483648, i32 poison, i32 -2147483648>, <4 x i32> <i32 2147483647, i32 2147483647, i32 2147483647, i32 undef>
  %v.32 = select <4 x i1> %o.29, <4 x i32> %l.31, <4 x i32> %v.28
  call void @use.p0(ptr %v.1)
  store <4 x i16> %v.14, ptr %v.1
  call void @use.v4i1(<4 x i1> %v.23)
  ret <4 x i32> %v.32
}

declare void @use.v4i32(<4 x i32>)

declare <4 x i16> @llvm.udiv.fix.sat.v4i16(<4 x i16>, <4 x i16>, i32)

declare <4 x i32> @llvm.udiv.fix.v4i32(<4 x i32>, <4 x i32>, i32)

declare <4 x i32> @llvm.sdiv.fix.v4i32(<4 x i32>, <4 x i32>, i32)

declare { <4 x i32>, <4 x i1> } @llvm.ssub.with.overflow.v4i32(<4 x i32>, <4 x i32>)

declare void @use.p0(ptr)

declare void @use.v4i1(<4 x i1>)
