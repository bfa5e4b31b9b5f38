; RUN: opt -passes='default<O3>,function(loop-vectorize)' -unroll-runtime -enable-loop-versioning-licm -S %s

target triple = "x86_64-unknown-linux-gnu"

define i16 @f0(i16 %a0, i32 %a1, i16 %a2, i16 %a3, ptr %a.1, ptr %a.10, ptr %a.45, ...) {
entry:
  %v.2 = getelementptr inbounds i16, ptr %a.1, i64 8
  %v.3 = getelementptr i16, ptr %v.2, i64 1
  %v.4 = getelementptr inbounds i16, ptr %v.2, i64 2
  %v.5 = getelementptr inbounds nuw i16, ptr %v.2, i64 3
  %v.6 = load i16, ptr %v.2
  %v.7 = load i16, ptr %v.3
  %v.8 = load i16, ptr %v.4
  %v.9 = load i16, ptr %v.5
  %v.11 = getelementptr i16, ptr %a.10, i64 0
  %v.12 = getelementptr inbounds i16, ptr %v.11, i64 1
  %v.13 = getelementptr nuw i16, ptr %v.11, i64 2
  %v.14 = getelementptr nuw i16, ptr %v.11, i64 3
  %v.15 = load i16, ptr %v.11
  %v.16 = load i16, ptr %v.12
  %v.17 = load i16, ptr %v.13
  %v.18 = load i16, ptr %v.14
  %a.19 = mul i16 %v.6, %v.6
  %b.20 = shl nuw nsw i16 %v.6, 1
  %c.21 = add nuw nsw i16 %v.15, %b.20
  %d.22 = mul nsw i16 %c.21, %v.15
  %v.23 = add i16 %d.22, %a.19
  %a.24 = mul nuw i16 %v.7, %v.7
  %b.25 = shl nuw nsw i16 %v.7, 1
  %c.26 = add i16 %b.25, %v.16
  %d.27 = mul nsw i16 %c.26, %v.16
  %v.28 = add nuw nsw i16 %a.24, %d.27
  %a.29 = mul nsw i16 %v.8, %v.8
  %b.30 = shl nsw i16 %v.8, 1
  %c.31 = add nsw i16 %b.30, %v.17
  %d.32 = mul nuw i16 %v.17, %c.31
  %v.33 = add nsw i16 %a.29, %d.32
  %a.34 = mul nuw nsw i16 %v.9, %v.9
  %b.35 = shl nsw i16 %v.9, 1
  %c.36 = add i16 %b.35, %v.18
  %d.37 = mul nuw i16 %c.36, %v.18
  %v.38 = add nuw i16 %a.34, %d.37
  %c.39 = icmp ugt i16 %v.23, %v.28
  %v.40 = select i1 %c.39, i16 %v.23, i16 %v.28
  %c.41 = icmp ugt i16 %v.40, %v.33
  %v.42 = select i1 %c.41, i16 %v.40, i16 %v.33
  %c.43 = icmp ugt i16 %v.42, %v.38
  %v.44 = select i1 %c.43, i16 %v.42, i16 %v.38
  store i16 %v.44, ptr %a.45
  %c.46 = icmp sgt i16 %v.23, %v.28
  %v.47 = select i1 %c.46, i16 %v.23, i16 %v.28
  %c.48 = icmp sgt i16 %v.47, %v.33
  %v.49 = select i1 %c.48, i16 %v.47, i16 %v.33
  %c.50 = icmp sgt i16 %v.49, %v.38
  %v.51 = select i1 %c.50, i16 %v.49, i16 %v.38
  %v.52 = getelementptr inbounds i16, ptr %a.10, i64 1
  store i16 %v.51, ptr %v.52
  ret i16 %a3
}
