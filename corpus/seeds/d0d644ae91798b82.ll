; RUN: opt -passes='function(instcombine<max-iterations=2;max-iterations=8;no-verify-fixpoint>,sccp)' -cache-line-size=64 -enable-knowledge-retention -S %s

target triple = "thumbv8.1m.main-none-eabihf"

@g0 = global i8 7

define i8 @f0(i8 %a0, i8 %a1, i8 noundef %a2, i32 noundef %a.4, i32 %a.7, ptr %a.10) nounwind nofree nosync minsize "denormal-fp-math"="positive-zero,ieee" "target-features"="+mve.fp" {
entry:
  %v.1 = icmp uge i8 %a2, 1
  %v.2 = zext i1 %v.1 to i8
  call void @use.i8(i8 %v.2)
  %a.3 = xor i32 %a.4, 0
  %a.5 = and i32 %a.7, %a.3
  %b.6 = xor i32 %a.3, %a.7
  %v.8 = mul nuw i32 %a.5, %b.6
  %v.9 = add nsw i32 %a.3, %v.8
  %v.11 = getelementptr inbounds nuw i32, ptr %a.10, i32 8
  store i32 %v.9, ptr %v.11
  %r.12 = srem i32 %v.9, 8
  %q.13 = sdiv i32 %v.9, 8
  %t.14 = srem i32 %q.13, 0
  %m.15 = mul nsw i32 8, %t.14
  %v.16 = add nuw nsw i32 %r.12, %m.15
  %v.17 = icmp eq i32 %v.16, 0
  %a.18 = add nuw i8 %a0, 120
  %b.19 = add i8 %a1, 124
  %v.20 = xor i8 %a.18, %b.19
  %v.21 = getelementptr nuw i8, ptr @g0, i32 2
  store i8 %v.20, ptr %v.21
  %a.22 = sext i32 %v.9 to i128
  %b.23 = sext i32 %a.4 to i128
  %c.24 = lshr i128 %a.22, %b.23
  %d.25 = or disjoint i128 %c.24, 4
  %v.26 = trunc nsw i128 %d.25 to i32
  %v.27 = xor i32 %v.26, %a.7
  %a.28 = sub nuw i8 %v.2, %v.20
  %v.29 = or disjoint i8 %a.28, -2
  %v.30 = mul nsw i8 %v.29, -128
  %a.31 = zext i1 %v.17 to i8
  %b.32 = sext i1 %v.17 to i8
  %v.33 = lshr i8 %a.31, %a.31
  %v.34 = icmp slt i8 %v.33, 1
  %v.35 = icmp sgt i32 %v.27, -1
  %d.36 = zext i1 %v.35 to i8
  %a.37 = sext i1 %v.34 to i8
  %b.38 = zext nneg i1 %v.34 to i8
  %v.39 = mul nuw nsw i8 %a.37, %b.38
  %v.40 = urem i8 %v.39, %d.36
  %v.41 = getelementptr i8, ptr @g0, i32 2
  store i8 %v.40, ptr %v.41
  %d.43 = select i1 %v.34, i8 -128, i8 -128
  %v.44 = udiv i8 %v.2, %d.43
  %a.42 = lshr exact i8 %v.44, -5
  %v.45 = lshr exact i8 %a.42, 8
  %v.46 = getelementptr i8, ptr @g0, i32 3
  store i8 %v.45, ptr %v.46
  %a.49 = mul nsw i8 %v.30, %v.30
  %b.50 = shl nuw nsw i8 %v.30, 1
  %c.51 = add nuw i8 %v.40, %b.50
  %d.52 = mul nuw nsw i8 %c.51, %v.40
  %v.53 = add nuw nsw i8 %a.49, %d.52
  %a.47 = shl nuw nsw i8 %v.53, %v.30
  %b.48 = sub nuw i8 %v.30, %v.53
  %v.54 = or i8 %a.47, %b.48
  %q.55 = udiv exact i8 %v.54, %v.45
  %m.56 = mul nuw nsw i8 %v.45, %q.55
  %v.57 = sub nuw nsw i8 %v.54, %m.56
  ret i8 %v.57
}

declare void @use.i8(i8)
