; RUN: opt -passes='debugify,iroutliner,function(load-store-vectorizer,alignment-from-assumptions,vector-combine),function(slp-vectorizer,loop(loop-bound-split))' -vector-library=SVML -enable-linkonceodr-ir-outlining -S %s

target triple = "aarch64-unknown-linux-gnu"
$group = comdat largest

define double @f0(i64 %a0, i32 %a1, ptr %a.1, ptr %a.3, double %a.34) "target-features"="+neon" comdat($group) {
entry:
  %v.2 = getelementptr i64, ptr %a.1, i64 1
  store i64 %a0, ptr %v.2, align 1
  %v.4 = getelementptr i64, ptr %a.3, i64 -1
  %v.5 = getelementptr i64, ptr %a.3, i64 -2
  %v.6 = getelementptr i64, ptr %a.3, i64 -3
  %v.7 = load i64, ptr %a.3
  %v.8 = load i64, ptr %v.4, align 2
  %v.9 = load i64, ptr %v.5, align 8
  %v.10 = load i64, ptr %v.6, align 2
  %v.11 = getelementptr i8, ptr %a.3, i64 4
  %v.12 = getelementptr i64, ptr %v.11, i64 -1
  %v.13 = getelementptr i64, ptr %v.11, i64 -2
  %v.14 = getelementptr i64, ptr %v.11, i64 -3
  %v.15 = load i64, ptr %v.11, align 16
  %v.16 = load i64, ptr %v.12, align 64
  %v.17 = load i64, ptr %v.13, align 1
  %v.18 = load i64, ptr %v.14, align 8
  %v.19 = or i64 %v.7, %v.15
  %v.20 = sub i64 %v.8, %v.16
  %v.21 = or i64 %v.17, %v.9
  %v.22 = sub i64 %v.10, %v.18
  %v.23 = icmp eq i64 %v.19, 0
  %v.24 = icmp eq i64 %v.20, 0
  %v.25 = icmp eq i64 %v.21, 0
  %v.26 = icmp eq i64 %v.22, 0
  %v.27 = zext i1 %v.26 to i64
  %v.28 = zext i1 %v.23 to i64
  %v.29 = zext i1 %v.24 to i64
  %v.30 = zext i1 %v.25 to i64
  %v.31 = xor i64 %v.27, %v.28
  %v.32 = xor i64 %v.31, %v.29
  %v.33 = xor i64 %v.32, %v.30
  store i64 %v.33, ptr %a.3
  ret double %a.34
}
