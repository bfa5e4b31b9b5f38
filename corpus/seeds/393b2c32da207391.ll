; RUN: opt -passes='cgscc(function(early-cse<memssa;memssa>,mergereturn,dfa-jump-threading)),inliner-wrapper-no-mandatory-first,function(loop-vectorize),always-inline,cgscc(function(lower-switch,bdce)),loop-extract<single;single;single>,function(expand-large-div-rem,jump-threading,jump-threading,lower-switch),function(simplifycfg)' -cache-line-size=64 -dfa-early-exit-heuristic=false -enable-knowledge-retention -attributor-allow-deep-wrappers -attributor-annotate-decl-cs -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = global i32 2147483647
@g1 = global i8 7

define i8 @f0(i8 %a0, i8 %a.1, ptr %a.19, ptr %a.20, ptr %a.28, ptr %a.29) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.2 = udiv i8 ptrtoint (ptr @g0 to i8), %a.1
  %v.3 = icmp sgt i8 %v.2, 7
  %v.4 = select i1 %v.3, i8 %a0, i8 7
  br label %outer.5

outer.5:
  %iv.9 = phi i8 [ 0, %entry ], [ %next.17, %latch.7 ]
  br label %loop.6

loop.6:
  %iv.10 = phi i8 [ 1, %outer.5 ], [ %next.15, %loop.6 ]
  %m.11 = mul nuw nsw i8 %iv.9, %v.4
  %i.12 = add nuw nsw i8 %m.11, %iv.10
  %p.13 = getelementptr inbounds i32, ptr %a.19, i8 %i.12
  %v.14 = load i32, ptr %p.13
  %v.21 = zext i8 %iv.10 to i64
  %v.22 = getelementptr nuw i32, ptr %a.20, i64 %v.21
  %v.23 = load i32, ptr %v.22
  store i32 %v.23, ptr %p.13
  %next.15 = add nuw nsw i8 1, %iv.10
  %more.16 = icmp ult i8 %next.15, %v.4
  br i1 %more.16, label %loop.6, label %latch.7

latch.7:
  %v.24 = load i1, ptr %p.13
  %v.25 = select i1 %more.16, i8 %i.12, i8 ptrtoint (ptr @g1 to i8)
  %v.26 = icmp eq i8 %v.25, 0
  %v.27 = or disjoint i1 %v.24, %v.26
  %next.17 = add nuw nsw i8 1, %iv.9
  %more.18 = icmp slt i8 %next.17, 10
  br i1 %more.18, label %outer.5, label %exit.8, !llvm.loop !0

exit.8:
  store i32 %v.14, ptr %a.28
  store i1 %v.27, ptr %a.29
  ret i8 %next.17
}

!0 = distinct !{!0, !{!"llvm.loop.interleave.count", i32 4}}
