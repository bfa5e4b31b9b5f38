; RUN: opt -passes='require<profile-summary>,function(loop-unroll<runtime;full-unroll-max=8;partial;profile-peeling>),function(select-optimize,jump-threading),cgscc(inline),function(sink,loop-data-prefetch),function(irce,flatten-cfg)' -unroll-runtime -irce-skip-profitability-checks -S %s

target triple = "x86_64-unknown-linux-gnu"

define i8 @f0(float %a0, i8 %a1, ptr %a2, i16 %a.3, i16 %a.4, i1 %a.13, ptr %a.23, double %a.24, ptr %a.26, i8 %a.29) "target-features"="+avx512bw,+avx512dq,+avx512vl,+lzcnt,+popcnt" {
entry:
  %a.1 = add nsw i16 %a.3, %a.4
  store i16 %a.1, ptr %a2
  %a.5 = srem i16 %a.4, -32768
  %v.6 = srem i16 %a.5, 16
  %b.2 = add i16 %a.3, %v.6
  %v.7 = add nsw i16 %a.4, %b.2
  %v.8 = trunc nsw i16 %v.7 to i8
  %to.12 = select i1 %a.13, ptr blockaddress(@f0, %a.9), ptr blockaddress(@f0, %b.10)
  indirectbr ptr %to.12, [label %a.9, label %b.10]

a.9:
  %m.18 = mul nsw i8 %v.8, %a1
  %n.19 = shl nsw i8 %v.8, 8
  %v.20 = udiv exact i8 %m.18, %n.19
  %a.15 = mul nuw nsw i8 %v.20, %v.20
  %b.16 = mul nuw i8 %v.8, %v.8
  %c.17 = mul nuw nsw i8 %a.15, %b.16
  %v.21 = mul nsw i8 %c.17, %a.15
  %m.14 = shl nuw i8 %v.21, %v.21
  %v.22 = udiv i8 %m.14, 6
  store i8 %v.22, ptr %a.23
  br label %b.10

b.10:
  %v.25 = fneg double %a.24
  store double %v.25, ptr %a.26
  br label %join.11

join.11:
  %a.27 = udiv i8 %v.8, %a.29
  %b.28 = srem i8 %a.27, %a.27
  %v.30 = sub nuw nsw i8 %b.28, %b.28
  ret i8 %v.30
}
