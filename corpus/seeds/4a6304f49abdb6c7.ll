; RUN: opt -passes='function(irce,correlated-propagation,dfa-jump-threading,slsr,loop-mssa(loop-simplifycfg)),function(loop-mssa(licm<allowspeculation;allowspeculation>))' -irce-skip-profitability-checks -S %s

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
source_filename = "<stdin>"

@g0 = global i128 5

define <2 x i128> @f0(float %a0, ptr %a1, ptr %a2, <2 x i128> %a3, i128 %a.2, i128 %a.5, i128 %a.13, ptr %a.36, <2 x i128> %a.46, <1 x i128> %a.52, ptr %a.61, ptr %a.71) "target-features"="+avx512bw,+avx512dq,+avx512vl,+lzcnt,+popcnt" {
entry:
  %v.31 = lshr exact i128 %a.2, 48
  store i128 %v.31, ptr %a2, align 8
  %v.14 = icmp slt i128 %a.13, 0
  br i1 %v.14, label %a.107, label %b.108

a.107:
  br label %join.109

b.108:
  br label %join.109

join.109:
  %v.111 = phi i128 [ 4, %a.107 ], [ 4398046511104, %b.108 ]
  %reass.add = shl i128 %a.5, 1
  %v.18 = or disjoint i128 %reass.add, 1
  %a.4 = ashr i128 %v.18, %a.5
  %v.19 = bitcast i128 %a.4 to i128
  %a.24 = mul i128 %v.19, %v.19
  %b.25 = shl nuw nsw i128 %v.19, 1
  %b.21 = shl nsw i128 %a.2, 1
  %c.26 = add nuw nsw i128 %b.25, %v.111
  %d.27 = mul nuw i128 %c.26, -5
  %v.34 = add nuw nsw i128 %a.24, %d.27
  %c.22 = add nuw nsw i128 %a.13, %v.34
  %d.23 = mul nsw i128 %v.34, %c.22
  %v.35 = add nuw nsw i128 %d.23, %a.2
  br i1 %v.14, label %a.112, label %join.114, !prof !{!"branch_weights", i32 4294967295, i32 2000}

a.112:
  br i1 %v.14, label %b.113, label %join.114

b.113:
  br label %join.114

join.114:
  %v.115 = phi ptr [ %a.71, %join.109 ], [ @g0, %a.112 ], [ %a.61, %b.113 ]
  store i128 %v.35, ptr %v.115, align 8
  %v.37 = xor i128 %v.35, -1
  %u0 = bitcast <2 x i128> %a.46 to <2 x i128>
  %v.47 = sub <2 x i128> %u0, <i128 10, i128 10>
  %v.48 = call <2 x i128> @ext.map.v8i64(<2 x i128> %v.47)
  store <1 x i32> zeroinitializer, ptr %a.61, align 4
  %v.64 = icmp ugt i128 %v.35, 8796093022207
  %v.65 = call i128 @llvm.umax.i128(i128 %v.19, i128 %v.35)
  %u1 = xor i128 %v.65, -1
  %u2 = select i1 %v.64, i128 6, i128 %u1
  %v.67 = and i128 %u2, %v.37
  %a.62 = shl nuw i128 %v.67, %v.19
  %v.68 = or disjoint i128 %a.62, 17
  store i128 %v.68, ptr %a1, align 8
  %a.78 = mul nuw i128 %v.68, %v.68
  %b.79 = mul nuw nsw i128 %a.13, %a.13
  %c.80 = mul i128 %a.78, %b.79
  %v.81 = mul nuw nsw i128 %c.80, %a.78
  %r.84 = urem i128 %v.31, %v.19
  %v.85 = add i128 %v.31, %r.84
  %q.76 = udiv exact i128 %v.81, %v.85
  %r.77 = urem i128 %v.81, %v.85
  %v.86 = shl nuw nsw i128 %q.76, %r.77
  %u3 = icmp eq i128 %q.76, -9223372036854775808
  %q.74 = zext i1 %u3 to i128
  %r.75 = srem i128 %v.86, -9223372036854775808
  %v.87 = add nuw nsw i128 %r.75, %q.74
  %a.72 = add nuw nsw i128 %v.87, 305419896
  %b.73 = add nuw nsw i128 %v.35, 305419900
  %v.88 = srem i128 %a.72, %b.73
  %v.89 = getelementptr nuw i8, ptr %a1, i64 32
  store i128 %v.88, ptr %v.89, align 8
  ret <2 x i128> poison
}

declare <2 x i128> @ext.map.v8i64(<2 x i128>) convergent

declare i128 @llvm.umax.i128(i128, i128) nocallback nofree nosync nounwind speculatable willreturn memory(none)
