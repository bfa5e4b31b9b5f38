; RUN: opt -passes='cgscc(function(early-cse<memssa;memssa>,mergereturn,dfa-jump-threading)),inliner-wrapper-no-mandatory-first,function(loop-vectorize),always-inline,cgscc(function(lower-switch,bdce)),loop-extract<single;single;single>,function(expand-large-div-rem,jump-threading,jump-threading,lower-switch),function(simplifycfg)' -cache-line-size=64 -dfa-early-exit-heuristic=false -enable-knowledge-retention -attributor-allow-deep-wrappers -attributor-annotate-decl-cs -S %s

target triple = "x86_64-unknown-linux-gnu"

define void @f0(i8 %a.8, ptr %a.10, i8 %a.15, ptr %a.20) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %guard.4 = icmp ne i8 %a.8, %a.8
  br i1 %guard.4, label %loop.1, label %exit.3

loop.1:
  %iv.5 = phi i8 [ %a.8, %entry ], [ %next.6, %loop.1 ]
  %v.9 = icmp slt i32 3, 0
  %v.11 = sext i8 %iv.5 to i64
  %v.12 = getelementptr nuw i1, ptr %a.10, i64 %v.11
  %v.13 = load i1, ptr %v.12
  %v.14 = xor i1 %v.9, %v.13
  %v.16 = icmp eq i8 %a.15, 0
  %v.17 = sext i1 %v.13 to i32
  %v.18 = sub i32 -8, %v.17
  %v.19 = icmp sgt i32 %v.18, -1
  %next.6 = add nuw nsw i8 %iv.5, -2
  %more.7 = icmp ne i8 %next.6, %a.8
  store i1 %v.14, ptr %v.12
  %s.21 = mul nsw i8 %iv.5, 3
  %v.22 = add nsw i8 %s.21, 1
  %v.23 = zext i8 %v.22 to i64
  %v.24 = getelementptr i1, ptr %a.20, i64 %v.23
  store i1 %v.16, ptr %v.24
  %v.25 = add i8 %iv.5, -1
  %v.26 = sext i8 %v.25 to i64
  %v.27 = getelementptr i1, ptr %a.10, i64 %v.26
  store i1 %v.19, ptr %v.27
  br i1 %more.7, label %loop.1, label %done.2

done.2:
  br label %exit.3

exit.3:
  ret void
}
