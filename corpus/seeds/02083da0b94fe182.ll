; RUN: opt -passes='function(loop-vectorize<vectorize-forced-only>),attributor,strip-dead-debug-info,function(sccp),strip,always-inline,function(slp-vectorizer),cgscc(argpromotion),function(load-store-vectorizer),cgscc(inline<only-mandatory;only-mandatory;only-mandatory>),function(instcombine<no-verify-fixpoint>)' -prefer-inloop-reductions -lv-strided-pointer-ivs -vector-library=SVML -cache-line-size=64 -enable-double-float-shrink -enable-knowledge-retention -inline-deferral -attributor-manifest-internal -attributor-annotate-decl-cs -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = internal global i65 32

define i65 @f0(i65 %a0, ptr %a.1) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.2 = load volatile i65, ptr %a.1, !noalias !{!{!"scope b", !{!"domain"}}}
  ret i65 %v.2
}

define internal half @f1(ptr %a0, i65 %a1, i65 %a2, ptr %a3) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.1 = load half, ptr %a3
  ret half %v.1
}

define internal i65 @f2(ptr %a0, ptr %a1, ptr %a2) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.1 = getelementptr i65, ptr %a0, i64 2
  %v.2 = load i65, ptr %v.1, !tbaa !{!{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  ret i65 %v.2
}

define i65 @f3(i8 %a0, ptr %a1, i65 %a.3, ptr %a.5, ptr %a.21, i64 %a.32) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %slot.6 = alloca i65
  %s.1 = ashr i65 %a.3, 64
  %a.2 = and i65 %s.1, 65
  %v.4 = add i65 %a.2, %s.1
  store volatile i65 %v.4, ptr %a.5, !nontemporal !{i32 1}
  %l.14 = and i65 64, %a.2
  %n.15 = sub i65 0, %a.2
  %r.16 = and i65 %n.15, 64
  %a.17 = shl i65 %l.14, %l.14
  %b.18 = lshr i65 %l.14, %r.16
  %v.19 = or i65 %a.17, %b.18
  %a.8 = xor i65 %a.3, %v.19
  %n.9 = xor i65 %a.8, -1
  %b.10 = or i65 %n.9, %n.15
  %c.11 = and i65 %a.3, %n.15
  %m.12 = xor i65 %c.11, -1
  %d.13 = or i65 %m.12, %v.19
  %v.20 = xor i65 %b.10, %d.13
  store i65 %v.20, ptr %slot.6
  %v.22 = call i65 @f2(ptr %a1, ptr @g0, ptr %a.21)
  %v.7 = load i65, ptr %slot.6, !range !{i65 -4, i65 8}
  br label %loop.23

loop.23:
  %merged.25 = phi i65 [ 8589934592, %entry ], [ %v.22, %loop.23 ]
  %iv.26 = phi i64 [ 0, %entry ], [ %next.29, %loop.23 ]
  %v.27 = load half, ptr %slot.6
  %r.28 = call half @llvm.rint.f16(half %v.27)
  %v.31 = getelementptr half, ptr %a.21, i64 %iv.26
  store half %r.28, ptr %v.31, !alias.scope !{!{!"scope a", !{!"domain"}}}
  %next.29 = add i64 %iv.26, 1
  %more.30 = icmp slt i64 %iv.26, %a.32
  store volatile i65 %merged.25, ptr %v.31, !noalias !{!{!"scope b", !{!"domain"}}}
  br i1 %more.30, label %loop.23, label %done.24

done.24:
  %v.33 = freeze half %r.28
  store volatile half %v.33, ptr %slot.6, !tbaa !{!{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %v.34 = call i65 @f0(i65 %v.7, ptr %a1)
  %v.35 = call fast half @f1(ptr %a1, i65 0, i65 %v.34, ptr %v.31)
  %v.36 = getelementptr half, ptr %a1, i64 2
  store volatile half %v.35, ptr %v.36, !tbaa !{!{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  ret i65 %v.7
}

declare half @llvm.rint.f16(half)
