; RUN: opt -passes='function(loop-data-prefetch,adce,loop-mssa(licm<allowspeculation;allowspeculation;allowspeculation;allowspeculation>),vector-combine,gvn-hoist),function(lower-switch),function(slp-vectorizer),function(fix-irreducible,loop(loop-reduce,loop-interchange),instsimplify,memcpyopt,bounds-checking)' -slp-threshold=-99999 -slp-max-reg-size=256 -lsr-drop-solution -licm-mssa-optimization-cap=0 -adce-remove-loops -attributor-annotate-decl-cs -attributor-allow-deep-wrappers -S %s

target triple = "x86_64-unknown-linux-gnu"

define <2 x i32> @f0(ptr nonnull noundef dereferenceable(16) %a0, float nofpclass(sub) %a1, <4 x float> %a2, i32 noundef range(i32 -4, 8) %a3, <4 x i8> %a.3, i64 %a.5, i64 %a.6, ptr %a.39, <2 x i32> %a.56) nofree nosync {
entry:
  %a.1 = sext <4 x i8> %a.3 to <4 x i32>
  %b.2 = sext <4 x i8> %a.3 to <4 x i32>
  %v.4 = mul <4 x i32> %a.1, <i32 2, i32 2, i32 2, i32 2>
  %a.7 = sub i64 %a.5, 8
  %v.8 = trunc i64 %a.7 to i32
  %a.9 = sub i64 %a.5, -17
  %v.10 = trunc i64 %a.9 to i32
  %a.11 = sub i64 %a.5, -7
  %v.12 = trunc i64 %a.11 to i32
  %a.13 = sub i64 %a.5, 0
  %v.14 = trunc i64 %a.13 to i32
  %a.15 = sub i64 17, 16
  %v.16 = trunc i64 %a.15 to i32
  %a.17 = sub i64 64, 64
  %v.18 = trunc i64 %a.17 to i32
  %a.19 = sub i64 %a.6, 0
  %v.20 = trunc i64 %a.19 to i32
  %a.21 = sub i64 %a.6, -1
  %v.22 = trunc i64 %a.21 to i32
  %a.23 = sub i64 %a.5, 0
  %v.24 = trunc i64 %a.23 to i32
  %a.25 = sub i64 %a.6, 4
  %v.26 = trunc i64 %a.25 to i32
  %a.27 = sub i64 %a.5, 52
  %v.28 = trunc i64 %a.27 to i32
  %a.29 = sub i64 64, 1
  %v.30 = trunc i64 %a.29 to i32
  %a.31 = sub i64 %a.6, 0
  %v.32 = trunc i64 %a.31 to i32
  %a.33 = sub i64 34, 0
  %v.34 = trunc i64 %a.33 to i32
  %a.35 = sub i64 %a.6, 1
  %v.36 = trunc i64 %a.35 to i32
  %a.37 = sub i64 -18, -9223372036854775808
  %v.38 = trunc i64 %a.37 to i32
  %v.40 = getelementptr i32, ptr %a.39, i64 4
  %v.41 = getelementptr i32, ptr %v.40, i64 1
  %v.42 = getelementptr i32, ptr %v.40, i64 2
  %v.43 = getelementptr i32, ptr %v.40, i64 3
  %v.44 = getelementptr i32, ptr %v.40, i64 4
  %v.45 = getelementptr i32, ptr %v.40, i64 5
  %v.46 = getelementptr i32, ptr %v.40, i64 6
  %v.47 = getelementptr i32, ptr %v.40, i64 7
  %v.48 = getelementptr i32, ptr %v.40, i64 8
  %v.49 = getelementptr i32, ptr %v.40, i64 9
  %v.50 = getelementptr i32, ptr %v.40, i64 10
  %v.51 = getelementptr i32, ptr %v.40, i64 11
  %v.52 = getelementptr i32, ptr %v.40, i64 12
  %v.53 = getelementptr i32, ptr %v.40, i64 13
  %v.54 = getelementptr i32, ptr %v.40, i64 14
  %v.55 = getelementptr i32, ptr %v.40, i64 15
  store i32 %v.38, ptr %v.40
  store i32 %v.36, ptr %v.41
  store i32 %v.34, ptr %v.42
  store i32 %v.32, ptr %v.43
  store i32 %v.30, ptr %v.44
  store i32 %v.28, ptr %v.45
  store i32 %v.26, ptr %v.46
  store i32 %v.24, ptr %v.47
  store i32 %v.22, ptr %v.48
  store i32 %v.20, ptr %v.49
  store i32 %v.18, ptr %v.50
  store i32 %v.16, ptr %v.51
  store i32 %v.14, ptr %v.52
  store i32 %v.12, ptr %v.53
  store i32 %v.10, ptr %v.54
  store i32 %v.8, ptr %v.55
  store <4 x i32> %v.4, ptr %v.51
  ret <2 x i32> %a.56
}
