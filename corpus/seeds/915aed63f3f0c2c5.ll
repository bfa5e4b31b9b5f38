; RUN: opt -passes='function(loop-data-prefetch,adce,loop-mssa(licm<allowspeculation;allowspeculation;allowspeculation;allowspeculation>),vector-combine,gvn-hoist),function(lower-switch),function(slp-vectorizer),function(fix-irreducible,loop(loop-reduce,loop-interchange),instsimplify,memcpyopt,bounds-checking)' -slp-threshold=-99999 -slp-max-reg-size=256 -lsr-drop-solution -licm-mssa-optimization-cap=0 -adce-remove-loops -attributor-annotate-decl-cs -attributor-allow-deep-wrappers -S %s

target triple = "x86_64-unknown-linux-gnu"
$group = comdat any

define i32 @f0(ptr %a0, i32 range(i32 0, 100) %a1, i32 noundef %a2, i64 %a.2, ptr nonnull noundef dereferenceable_or_null(4) %a.4, ptr noalias nocapture readnone nofree %a.9, <4 x i32> %a.17, ptr noundef dereferenceable_or_null(4) noalias %a.50) comdat($group) {
entry:
  %p.1 = getelementptr i32, ptr %a0, i64 %a.2
  %v.3 = load i32, ptr %p.1
  store i32 %v.3, ptr %a.4
  %p.6 = getelementptr i64, ptr %a0, i64 0
  %v.7 = load i64, ptr %p.6
  %p.5 = getelementptr i8, ptr %a0, i64 %v.7
  %v.8 = load i8, ptr %p.5
  %v.10 = getelementptr i32, ptr %a.9, i64 1
  %v.11 = getelementptr i32, ptr %a.9, i64 2
  %v.12 = getelementptr i32, ptr %a.9, i64 3
  %v.13 = load i32, ptr %a.9
  %v.14 = load i32, ptr %v.10
  %v.15 = load i32, ptr %v.11
  %v.16 = load i32, ptr %v.12
  %v.18 = extractelement <4 x i32> %a.17, i32 0
  %v.19 = extractelement <4 x i32> %a.17, i32 1
  %v.20 = extractelement <4 x i32> %a.17, i32 2
  %v.21 = extractelement <4 x i32> %a.17, i32 3
  %v.22 = getelementptr i32, ptr %a.9, i64 1
  %v.23 = getelementptr i32, ptr %a.9, i64 2
  %v.24 = getelementptr i32, ptr %a.9, i64 3
  %v.25 = load i32, ptr %a.9
  %v.26 = load i32, ptr %v.22
  %v.27 = load i32, ptr %v.23
  %v.28 = load i32, ptr %v.24
  %c.29 = icmp sle i32 %v.13, %v.13
  %v.30 = select i1 %c.29, i32 %v.20, i32 %v.25
  %c.31 = icmp sle i32 %v.14, %v.14
  %v.32 = select i1 %c.31, i32 %v.18, i32 %v.26
  %c.33 = icmp sle i32 %v.15, %v.14
  %v.34 = select i1 %c.33, i32 %v.21, i32 %v.27
  %c.35 = icmp sle i32 %v.16, %v.16
  %v.36 = select i1 %c.35, i32 %v.19, i32 %v.28
  %v.37 = sub i32 0, %v.30
  %v.38 = sub i32 0, %v.32
  %v.39 = sub i32 0, %v.34
  %v.40 = sub i32 0, %v.36
  %v.41 = call i32 @llvm.abs.i32(i32 %v.37, i1 false)
  %v.42 = call i32 @llvm.abs.i32(i32 %v.38, i1 false)
  %v.43 = call i32 @llvm.abs.i32(i32 %v.39, i1 false)
  %v.44 = call i32 @llvm.abs.i32(i32 %v.40, i1 false)
  %v.45 = getelementptr i32, ptr %a0, i64 3
  %v.46 = getelementptr i32, ptr %v.45, i64 1
  %v.47 = getelementptr i32, ptr %v.45, i64 2
  %v.48 = getelementptr i32, ptr %v.45, i64 3
  store i32 %v.41, ptr %v.45
  store i32 %v.42, ptr %v.46
  store i32 %v.43, ptr %v.47
  store i32 %v.44, ptr %v.48
  %v.49 = select i1 false, i32 65536, i32 4
  store i8 %v.8, ptr %a.50
  ret i32 %v.49
}

declare i32 @llvm.abs.i32(i32, i1)
