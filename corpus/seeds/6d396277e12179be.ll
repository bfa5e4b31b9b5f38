; RUN: opt -passes='cgscc(function(loop(loop-simplifycfg),require<scalar-evolution>)),cgscc(devirt<2>(function(require<basic-aa>))),globaldce,cgscc(devirt<2>(function(loop(loop-flatten)),function-attrs<skip-non-recursive-function-attrs;skip-non-recursive-function-attrs>,function(mergeicmps,loop(loop-idiom),lower-matrix-intrinsics<minimal>)))' -verify-scev -verify-analysis-invalidation -verify-loop-lcssa -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = weak global <8 x x86_fp80> <x86_fp80 0xK40018000000000000000, x86_fp80 0xK3C018000000000000000, x86_fp80 0xKBFFBCCCCCCCCCCCCD000, x86_fp80 0xKBC018000000000000000, x86_fp80 0xK3FFBCCCCCCCCCCCCD000, x86_fp80 0xK3F808000000000000000, x86_fp80 0xK407EFFFFFF0000000000, x86_fp80 0xKBFFF8000000000000000>
@g1 = internal global <2 x x86_fp80> <x86_fp80 0xK3C018000000000000000, x86_fp80 0xK3C018000000000000000>

define internal fastcc <8 x x86_fp80> @f0(i1 %a0, ptr %a1, <8 x x86_fp80> %a.6, <2 x i1> %a.7, <2 x i1> %a.15) "target-features"="+avx512bw,+avx512dq,+avx512vl,+lzcnt,+popcnt" {
entry:
  %v.2 = getelementptr inbounds nuw i8, ptr %a1, i64 7
  %p.1 = call ptr @llvm.launder.invariant.group.p0(ptr %v.2)
  br i1 %a0, label %a.3, label %b.4

a.3:
  store <8 x x86_fp80> %a.6, ptr %v.2
  br label %join.5

b.4:
  store <2 x i1> %a.7, ptr @g0
  %p.8 = getelementptr inbounds nuw i8, ptr @g0, i64 1
  %a.9 = load i1, ptr @g0
  %b.10 = load i1, ptr %p.8
  %l.11 = zext nneg i1 %a.9 to i9
  %h.12 = zext nneg i1 %b.10 to i9
  %u.13 = shl nuw nsw i9 %h.12, 1
  %v.14 = or i9 %l.11, %u.13
  store <2 x i1> %a.15, ptr @g0
  call void @use.i9(i9 %v.14)
  br label %join.5

join.5:
  %v.16 = load <8 x x86_fp80>, ptr %v.2
  store <8 x x86_fp80> %v.16, ptr %v.2, !invariant.group !{}
  %v.17 = load <8 x x86_fp80>, ptr %p.1, !invariant.group !{}
  %v.18 = call <8 x x86_fp80> %a1(<8 x x86_fp80> %v.17)
  ret <8 x x86_fp80> %v.18
}

define ptr @f1(<8 x bfloat> %a0, <8 x i1> %a1, i9 %a2, ptr %a.2, <8 x ptr> %a.19, <8 x ptr> %a.20) "target-features"="+avx512bw,+avx512dq,+avx512vl,+lzcnt,+popcnt" {
entry:
  %s.8 = alloca [4 x i1]
  %t.9 = alloca [4 x i1]
  store i1 true, ptr %a.2
  %p.1 = getelementptr inbounds nuw i8, ptr %a.2, i64 2
  store i1 false, ptr %p.1
  call void @ext.fill(ptr %s.8, ptr %t.9)
  br label %first.5

first.5:
  %a.10 = load i1, ptr %s.8
  %b.11 = load i1, ptr %t.9
  %c.12 = icmp eq i1 %a.10, %b.11
  br i1 %c.12, label %second.6, label %end.7

second.6:
  %p.13 = getelementptr inbounds i1, ptr %s.8, i64 2
  %q.14 = getelementptr inbounds i1, ptr %t.9, i64 1
  %d.15 = load i1, ptr %p.13
  %e.16 = load i1, ptr %q.14
  %f.17 = icmp eq i1 %d.15, %e.16
  br label %end.7

end.7:
  %v.18 = phi i1 [ false, %first.5 ], [ %f.17, %second.6 ]
  br i1 %v.18, label %deeper.3, label %join.4

deeper.3:
  br label %join.4

join.4:
  %v.21 = phi <8 x ptr> [ %a.20, %deeper.3 ], [ %a.19, %end.7 ]
  %v.22 = freeze i1 %v.18
  %v.23 = load x86_fp80, ptr @g1
  %v.25 = getelementptr inbounds nuw x86_fp80, ptr %a.2, i64 4
  store x86_fp80 %v.23, ptr %v.25
  %p.24 = getelementptr inbounds i8, ptr @g1, i64 0
  %v.26 = load <2 x i1>, ptr %p.24
  %v.27 = tail call fastcc <8 x x86_fp80> @f0(i1 %v.22, ptr %a.2, <8 x x86_fp80> <x86_fp80 0xK40008000000000000000, x86_fp80 0xK4006FF00000000000000, x86_fp80 0xK40018000000000000000, x86_fp80 0xK7FFFC000000000000000, x86_fp80 0xK3C018000000000000000, x86_fp80 0xKBFFF8000000000000000, x86_fp80 0xK3C018000000000000000, x86_fp80 0xK4006FF00000000000000>, <2 x i1> %v.26, <2 x i1> %v.26)
  %p.28 = select i1 %v.18, ptr %p.1, ptr @g1
  store ptr %p.28, ptr %p.1
  %v.29 = load ptr, ptr %p.28
  store <8 x ptr> %v.21, ptr @g1
  %v.30 = getelementptr inbounds <8 x x86_fp80>, ptr @g1, i64 4
  store <8 x x86_fp80> %v.27, ptr %v.30
  ret ptr %v.29
}

declare ptr @llvm.launder.invariant.group.p0(ptr)

declare void @use.i9(i9)

declare void @ext.fill(ptr, ptr) nounwind
