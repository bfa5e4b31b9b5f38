; RUN: opt -passes='cgscc(function(loop(simple-loop-unswitch<nontrivial;nontrivial;nontrivial;nontrivial>)),devirt<2>(function(sccp))),cgscc(devirt<2>(function(float2int,instcombine<no-verify-fixpoint>))),called-value-propagation,strip-dead-debug-info,inliner-wrapper-no-mandatory-first,cgscc(function(loop-simplify))' -cache-line-size=64 -enable-nontrivial-unswitch -enable-double-float-shrink -attributor-annotate-decl-cs -S %s

target triple = "aarch64-unknown-linux-gnu"

define i65 @f0(ptr %a0, i65 %a1, ptr %a2, float %a3, <1 x half> %a.1, i64 %a.4, i65 %a.14, half %a.16, i1 %a.19, i32 %a.21, <2 x i130> %a.64) "target-features"="+neon" {
entry:
  %v.2 = call <1 x i65> @llvm.fptosi.sat.v1i65.v1f16(<1 x half> %a.1)
  call void @use.v1i65(<1 x i65> %v.2)
  %a.3 = call i64 @llvm.ssub.sat.i64(i64 %a.4, i64 1)
  %v.5 = call i64 @llvm.ssub.sat.i64(i64 %a.3, i64 -1)
  %v.6 = getelementptr i65, ptr %a0, i64 %v.5
  %a.11 = add i65 %a1, %a.14
  %n.12 = xor i65 %a1, -1
  %a.62 = shufflevector <2 x i130> %a.64, <2 x i130> poison, <2 x i32> <i32 0, i32 2>
  %b.63 = shufflevector <2 x i130> %a.62, <2 x i130> poison, <2 x i32> <i32 0, i32 2>
  %v.65 = shl nsw <2 x i130> %a.62, %b.63
  %a.60 = icmp slt <2 x i130> %v.65, <i130 -1, i130 -1>
  %b.61 = bitcast <2 x i1> %a.60 to i2
  %v.66 = icmp ne i2 %b.61, 0
  store i1 %v.66, ptr %a2
  %c.13 = icmp ult i65 %a.11, %a1
  %v.15 = select i1 %c.13, i65 -1, i65 %a.11
  %a.7 = zext i65 %v.15 to i130
  %v.17 = call i65 @llvm.fptoui.sat.i65.f16(half %a.16)
  %b.8 = zext nneg i65 %v.17 to i130
  %m.9 = mul i130 %a.7, %b.8
  %h.10 = lshr i130 %m.9, 1
  %v.18 = trunc nuw i130 %h.10 to i65
  call void @use.i65(i65 %v.18)
  %v.20 = select i1 %a.19, ptr %a2, ptr %v.6
  %v.22 = getelementptr i65, ptr %v.20, i32 %a.21
  tail call void @use.p0(ptr %v.22)
  %a.23 = zext i65 %v.18 to i130
  %v.27 = sub i65 0, %a1
  %b.24 = zext i65 %v.27 to i130
  %m.25 = add nsw i130 %a.23, %b.24
  %h.26 = lshr i130 %m.25, 1
  %v.28 = trunc i130 %h.26 to i65
  call void @use.i65(i65 %v.28)
  %v.29 = call i65 @llvm.fptosi.sat.i65.f32(float %a3)
  store i65 %v.29, ptr %v.6
  %a.30 = sext i65 %v.28 to i130
  %v.36 = call i65 @llvm.udiv.fix.sat.i65(i65 %a.14, i65 -1, i32 0)
  %b.31 = sext i65 %v.36 to i130
  %s.32 = add nuw i130 %a.30, %b.31
  %half.33 = zext i65 -18446744073709551616 to i130
  %o.34 = add nsw i130 %half.33, %s.32
  %top.35 = zext i65 -1 to i130
  %v.37 = icmp ugt i130 %o.34, %top.35
  %r.41 = call { i65, i1 } @llvm.uadd.with.overflow.i65(i65 %v.18, i65 %a1)
  %v.42 = extractvalue { i65, i1 } %r.41, 0
  %o.43 = extractvalue { i65, i1 } %r.41, 1
  %n.44 = icmp slt i65 %v.18, 0
  %l.45 = select i1 %n.44, i65 -18446744073709551616, i65 18446744073709551615
  %v.46 = select i1 %o.43, i65 %l.45, i65 %v.42
  %a.38 = sub i65 %v.46, -1
  %p.39 = icmp ult i65 %a.38, %v.46
  %q.40 = icmp eq i65 %a.38, 0
  %v.47 = select i1 %p.39, i1 true, i1 %q.40
  %a.48 = sext i65 %v.18 to i130
  %v.54 = call i65 @llvm.fptoui.sat.i65.f16(half %a.16)
  %b.49 = sext i65 %v.54 to i130
  %s.50 = add nuw nsw i130 %b.49, %a.48
  %half.51 = zext i65 -18446744073709551616 to i130
  %o.52 = add i130 %half.51, %s.50
  %top.53 = zext nneg i65 -1 to i130
  %v.55 = icmp ugt i130 %o.52, %top.53
  call void @use.i1(i1 %v.55)
  %r.56 = call { i65, i1 } @llvm.ssub.with.overflow.i65(i65 %v.18, i65 %v.29)
  %v.57 = extractvalue { i65, i1 } %r.56, 0
  %o.58 = extractvalue { i65, i1 } %r.56, 1
  %v.59 = select i1 %o.58, i65 -1, i65 %v.57
  call void @use.i1(i1 %v.37)
  call void @use.i1(i1 %v.47)
  ret i65 %v.59
}

declare <1 x i65> @llvm.fptosi.sat.v1i65.v1f16(<1 x half>)

declare void @use.v1i65(<1 x i65>)

declare i64 @llvm.ssub.sat.i64(i64, i64)

declare i65 @llvm.fptoui.sat.i65.f16(half)

declare void @use.i65(i65)

declare void @use.p0(ptr)

declare i65 @llvm.fptosi.sat.i65.f32(float)

declare i65 @llvm.udiv.fix.sat.i65(i65, i65, i32)

declare { i65, i1 } @llvm.uadd.with.overflow.i65(i65, i65)

declare void @use.i1(i1)

declare { i65, i1 } @llvm.ssub.with.overflow.i65(i65, i65)
