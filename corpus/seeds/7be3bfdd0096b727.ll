; RUN: opt -passes='function(instcombine<max-iterations=2;max-iterations=8;no-verify-fixpoint>,sccp)' -cache-line-size=64 -enable-knowledge-retention -S %s

target triple = "thumbv8.1m.main-none-eabihf"

define i8 @f0(i8 range(i8 -4, 2) %a0, i32 noundef range(i32 -4, 2) %a1, i1 %a.11, ptr nonnull noalias %a.15, i16 %a.26, i16 noundef %a.27, ptr align 16 dereferenceable_or_null(4) noalias nocapture writeonly nofree %a.30, i64 %a.32, ptr nonnull dereferenceable_or_null(4) %a.40, i1 %a.45, ptr noundef %a.51, ptr align 16 dereferenceable_or_null(1024) noalias readnone %a.52) "denormal-fp-math"="preserve-sign,preserve-sign" "target-features"="+mve.fp" {
entry:
  %a.1 = sub nsw i32 256, %a1
  %q.3 = sdiv i32 %a1, %a.1
  %r.4 = srem i32 %a1, %a.1
  %v.5 = add nuw i32 %r.4, %q.3
  %b.2 = or disjoint i32 %v.5, 1
  %v.6 = sdiv exact i32 %a.1, %b.2
  %a.9 = zext i1 %a.11 to i8
  %b.10 = zext nneg i1 %a.11 to i8
  %v.12 = urem i8 %a.9, 7
  %a.13 = add nuw nsw i8 %a0, %a0
  store i8 %a.13, ptr %a.15
  %b.14 = add nuw i8 %a0, %a0
  %v.16 = add nuw nsw i8 %a0, %b.14
  %m.7 = mul nsw i8 %v.12, %v.16
  %n.8 = mul nuw i8 3, %v.12
  %v.17 = sdiv i8 %m.7, %n.8
  call void @use.i8(i8 %v.17)
  %a.22 = sdiv exact i8 %v.17, %a0
  %b.23 = add nsw i8 %a.22, 5
  %v.24 = sub nuw nsw i8 %a.22, %b.23
  %a.18 = zext i8 %v.24 to i32
  %a.25 = or i16 %a.27, %a.26
  %v.28 = trunc nsw i16 %a.25 to i8
  %b.19 = zext nneg i8 %v.28 to i32
  %c.20 = udiv i32 %a.18, %b.19
  %d.21 = srem i32 %c.20, 15
  %v.29 = trunc i32 %d.21 to i8
  call void @use.i8(i8 %v.29)
  %v.31 = getelementptr nuw { i8, ptr, i8 }, ptr %a.30, i32 0, i32 0
  store ptr %v.31, ptr %v.31
  %v.33 = trunc nuw i64 %a.32 to i32
  %v.34 = getelementptr inbounds float, ptr %a.30, i8 %v.17
  store ptr %v.34, ptr %a.15
  %a.35 = mul nsw i8 %v.29, %v.29
  %i.36 = add nuw i8 %v.29, 4
  %b.37 = mul i8 %i.36, %v.29
  %j.38 = add nsw i8 %v.29, 0
  %c.39 = mul nsw i8 %j.38, %v.29
  store i8 %a.35, ptr %a.40
  store i8 %b.37, ptr %a.40
  %v.41 = freeze i8 %c.39
  store i8 %v.41, ptr %a.40
  %v.44 = icmp slt i8 %v.17, 0
  %a.42 = sext i1 %v.44 to i8
  %v.46 = select i1 %v.44, i1 %a.45, i1 false
  %b.43 = sext i1 %v.46 to i8
  %v.47 = add i8 %a.42, 1
  store i8 %v.47, ptr %a.15
  %a.48 = zext nneg i1 %a.45 to i8
  %b.49 = sext i1 %a.11 to i8
  %v.50 = or i8 %a.48, %b.49
  store i8 %v.50, ptr %a.51
  store i32 %v.6, ptr %a.52
  store i32 %v.33, ptr %v.34
  ret i8 %v.17
}

declare void @use.i8(i8)
