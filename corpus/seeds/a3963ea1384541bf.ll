; RUN: opt -passes='cgscc(devirt<2>(function(reassociate,instcombine<use-loop-info;no-verify-fixpoint>,require<postdomtree>))),deadargelim,ipsccp<func-spec>,called-value-propagation,cgscc(function(slp-vectorizer,load-store-vectorizer)),partial-inliner,cgscc(function(correlated-propagation,callsite-splitting,load-store-vectorizer)),inferattrs,cgscc(inline<only-mandatory;only-mandatory;only-mandatory>),deadargelim' -slp-min-reg-size=64 -vector-library=sleefgnuabi -funcspec-on-address -force-specialization -min-block-execution=0 -S %s

target triple = "hexagon-unknown-linux-musl"

@g0 = global i32 -2147483648

define range(i32 1, 8) i32 @f0(i32 noundef range(i32 -4, 2) %a0, float noundef %a1, i64 noundef %a2) willreturn returns_twice mustprogress {
entry:
  %a.1 = call i32 @llvm.fshr.i32(i32 %a0, i32 0, i32 8)
  %v.2 = shl nuw i32 %a.1, 1
  ret i32 %v.2
}

define dereferenceable_or_null(16) ptr @f1(i32 range(i32 -4, 2) %a0, ptr %a1) convergent mustprogress {
entry:
  %p.1 = getelementptr inbounds nuw ptr, ptr %a1, i32 6
  %v.2 = load ptr, ptr %p.1
  ret ptr %v.2
}

define i32 @f2(i32 %a0, i32 noundef range(i32 0, 100) %a1, float %a2, ptr noundef noalias readnone nofree %a.1) null_pointer_is_valid vscale_range(2,2) {
entry:
  %v.2 = call i32 @f2(i32 %a1, i32 32, float 65504.0, ptr @g0)
  %v.3 = sdiv exact i32 %v.2, %a0
  %v.4 = call noundef ptr @f1(i32 %a1, ptr align 16 noalias nocapture %a.1, i32 noundef range(i32 1, 8) %v.3) nofree cold
  %v.5 = getelementptr inbounds nuw i32, ptr %a.1, i32 1
  %v.6 = getelementptr inbounds i32, ptr %a.1, i32 2
  %v.7 = getelementptr inbounds nuw i32, ptr %a.1, i32 3
  %v.8 = load i32, ptr %a.1
  %v.9 = load i32, ptr %v.5
  %v.10 = load i32, ptr %v.6
  %v.11 = load i32, ptr %v.7
  %a.12 = lshr exact i32 %v.8, 1
  %b.13 = and i32 %a.12, 1431655765
  %c.14 = sub nuw nsw i32 %v.8, %b.13
  %d.15 = and i32 858993459, %c.14
  %e.16 = lshr exact i32 %c.14, 2
  %f.17 = and i32 %e.16, 858993459
  %g.18 = add nsw i32 %d.15, %f.17
  %h.19 = lshr exact i32 %g.18, 4
  %i.20 = add nuw i32 %g.18, %h.19
  %j.21 = and i32 252645135, %i.20
  %k.22 = mul nuw i32 %j.21, 16843009
  %t.23 = sub nuw nsw i32 32, 8
  %v.24 = lshr i32 %k.22, %t.23
  %a.25 = lshr exact i32 %v.9, 1
  %b.26 = and i32 %a.25, 1431655765
  %c.27 = sub nuw nsw i32 %v.9, %b.26
  %d.28 = and i32 %c.27, 858993459
  %e.29 = lshr exact i32 %c.27, 2
  %f.30 = and i32 858993459, %e.29
  %g.31 = add nuw nsw i32 %d.28, %f.30
  %h.32 = lshr exact i32 %g.31, 4
  %i.33 = add i32 %h.32, %g.31
  %j.34 = and i32 %i.33, 252645135
  %k.35 = mul nuw nsw i32 %j.34, 16843009
  %t.36 = sub nuw nsw i32 32, 8
  %v.37 = lshr exact i32 %k.35, %t.36
  %a.38 = lshr i32 %v.10, 1
  %b.39 = and i32 %a.38, 1431655765
  %c.40 = sub nuw nsw i32 %v.10, %b.39
  %d.41 = and i32 858993459, %c.40
  %e.42 = lshr i32 %c.40, 2
  %f.43 = and i32 858993459, %e.42
  %g.44 = add nuw nsw i32 %d.41, %f.43
  %h.45 = lshr exact i32 %g.44, 4
  %i.46 = add nuw nsw i32 %h.45, %g.44
  %j.47 = and i32 252645135, %i.46
  %k.48 = mul nsw i32 %j.47, 16843009
  %t.49 = sub nuw i32 32, 8
  %v.50 = lshr i32 %k.48, %t.49
  %a.51 = lshr exact i32 %v.11, 1
  %b.52 = and i32 %a.51, 1431655765
  %c.53 = sub nuw nsw i32 %v.11, %b.52
  %d.54 = and i32 858993459, %c.53
  %e.55 = lshr exact i32 %c.53, 2
  %f.56 = and i32 %e.55, 858993459
  %g.57 = add nuw nsw i32 %f.56, %d.54
  %h.58 = lshr exact i32 %g.57, 4
  %i.59 = add nuw nsw i32 %h.58, %g.57
  %j.60 = and i32 %i.59, 252645135
  %k.61 = mul nsw i32 %j.60, 16843009
  %t.62 = sub nuw nsw i32 32, 8
  %v.63 = lshr exact i32 %k.61, %t.62
  %v.64 = add nuw nsw i32 %v.24, %v.37
  %v.65 = add nsw i32 %v.64, %v.50
  %v.66 = add nuw i32 %v.65, %v.63
  store i32 %v.66, ptr @g0
  %v.67 = getelementptr inbounds nuw i64, ptr %a.1, i32 5
  %v.68 = load i64, ptr %v.67
  %v.69 = call i32 @f0(i32 2, float %a2, i64 %v.68)
  %a.70 = ashr i32 %v.66, 16
  %v.71 = shl nuw nsw i32 %a.70, %v.69
  %v.72 = getelementptr inbounds nuw ptr, ptr %a.1, i32 5
  store ptr %v.4, ptr %v.72
  ret i32 %v.71
}

declare i32 @llvm.fshr.i32(i32, i32, i32)
