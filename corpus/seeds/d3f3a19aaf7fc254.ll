; RUN: opt -passes='function(loop-sink,loop(loop-bound-split),irce,loop-simplify,lower-guard-intrinsic,instcombine<no-verify-fixpoint>),module-inline,function(loop(loop-bound-split),callsite-splitting,sccp),function(instsimplify,atomic-expand,expand-large-div-rem,loop(loop-predication))' -enable-knowledge-retention -enable-double-float-shrink -preserve-alignment-assumptions-during-inlining -S %s

target triple = "riscv64-unknown-linux-gnu"

@g0 = global ptr undef
@g1 = global { i16, i16 } { i16 -32768, i16 7 }
@g2 = global i16 2

define void @f0() memory(none) willreturn vscale_range(4,8) "no-jump-tables"="true" "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %v.1 = load i1, ptr @g0
  %v.2 = load ptr, ptr @g1
  %v.3 = select i1 %v.1, ptr %v.2, ptr @g2
  %v.4 = load i16, ptr @g0
  %p.5 = getelementptr inbounds nuw i16, ptr %v.3, i64 5
  %v.6 = load i16, ptr %p.5
  %v.7 = getelementptr inbounds nuw i16, ptr @g0, i64 2
  store i16 %v.4, ptr %v.7
  store i16 %v.6, ptr %v.2
  ret void
}

define range(i16 -4, 8) i16 @f1(float nofpclass(ninf nnorm nsub nzero) %a0, float %a1, i1 noundef %a.4, i16 %a.5, ptr nonnull noundef align 4 %a.10, ptr nocapture nofree %a.13) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  br i1 %a.4, label %deeper.2, label %join.3

deeper.2:
  br label %join.3

join.3:
  %v.6 = phi i16 [ %a.5, %deeper.2 ], [ %a.5, %entry ]
  %a.1 = call i16 @llvm.fshr.i16(i16 0, i16 %v.6, i16 %a.5)
  %v.7 = and i16 %a.1, 0
  %a.8 = shl nsw i16 %v.7, 11
  %v.9 = ashr exact i16 %a.8, %a.5
  %v.11 = getelementptr inbounds nuw i8, ptr %a.10, i64 4
  %v.12 = load i16, ptr %v.11
  store i16 %v.9, ptr %a.13
  ret i16 %v.12
}

define i16 @f2(ptr align 4 nocapture %a0, ptr dereferenceable_or_null(16) noalias writeonly nofree %a1, ptr noundef %a2, i16 %a3, i1 %a.3, ptr noundef align 4 %a.13) convergent vscale_range(2,2) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %v.4 = call i1 %a1(i1 %a.3)
  br i1 %v.4, label %out.1, label %on.2

out.1:
  %l.5 = and i16 %a3, 15
  %n.6 = sub nuw nsw i16 0, %a3
  %r.7 = and i16 %n.6, 15
  %a.8 = shl nuw nsw i16 %r.7, %l.5
  %b.9 = lshr exact i16 %r.7, %r.7
  %v.10 = or disjoint i16 %a.8, %b.9
  ret i16 %v.10

on.2:
  %v.11 = icmp ne i16 %a3, 1
  tail call void @f0() memory(none) nosync hot
  %v.12 = load i16, ptr %a1
  store i1 %v.11, ptr %a.13
  ret i16 %v.12
}

define weak i16 @f3(i16 %a0, ptr noundef nocapture %a1, i16 %a2, ptr nonnull dereferenceable_or_null(1024) noalias nocapture %a.2, ptr noalias align 4 %a.12, float %a.13, ptr nonnull dereferenceable(16) nocapture %a.17, i1 noundef %a.18, ptr dereferenceable_or_null(1024) %a.22) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %v.1 = ashr exact i16 2, %a2
  store i16 %v.1, ptr %a.2
  %n.3 = xor i16 %a0, -1
  %r.7 = sub nuw nsw i16 16, %n.3
  %a.8 = shl nuw i16 %a0, %n.3
  %b.9 = lshr exact i16 %a.8, %r.7
  %v.10 = add nuw nsw i16 %a.8, %b.9
  %m.4 = xor i16 %v.10, -1
  %a.5 = xor i16 %v.10, %n.3
  %b.6 = xor i16 %a0, %m.4
  %v.11 = or disjoint i16 %b.6, %a.5
  store i16 %v.11, ptr %a.12
  %p.14 = getelementptr inbounds i1, ptr %a1, i64 3
  %v.15 = load i1, ptr %p.14
  %v.16 = call i16 @f1(float %a.13, float %a.13, i1 %v.15, i16 %v.11, ptr %a1, ptr %a.2)
  %v.19 = tail call noundef range(i16 -4, 100) i16 @f2(ptr writeonly %a.17, ptr noalias nocapture readnone nofree %a.17, ptr %a1, i16 noundef 1, i1 %a.18, ptr align 4 %a.17)
  %v.20 = call i16 @f1(float 0x7FF0000000000000, float 255.0, i1 true, i16 %v.19, ptr %a1, ptr %a.17)
  %v.21 = add nuw nsw i16 %a0, %v.20
  store i16 %v.16, ptr %a.22
  ret i16 %v.21
}

declare i16 @llvm.fshr.i16(i16, i16, i16)
