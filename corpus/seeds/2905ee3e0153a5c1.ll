; RUN: opt -passes='cgscc(function(loop-unroll<runtime;O1;runtime>)),wholeprogramdevirt,cgscc(function(loop-load-elim,lower-widenable-condition,loop-distribute)),cgscc(function(break-crit-edges,instcombine<max-iterations=2;no-verify-fixpoint>)),cgscc(function(mem2reg,dse,loop-vectorize<interleave-forced-only;interleave-forced-only>)),cgscc(function(loop-vectorize<interleave-forced-only>,loop(loop-simplifycfg),partially-inline-libcalls)),globalsplit,cgscc(devirt<2>(function(slp-vectorizer,loop-vectorize)))' -prefer-inloop-reductions -slp-max-reg-size=1024 -slp-threshold=-99999 -unroll-runtime -S %s

target triple = "hexagon-unknown-linux-musl"

define i32 @f0(i32 %a0, ptr %a1, <4 x double> %a2, i32 %a.17, i8 %a.23, ptr nonnull align 16 noalias nofree %a.34, i32 %a.42) {
entry:
  %v.35 = load i1, ptr %a.34, !tbaa !{!{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  br i1 %v.35, label %outer.1, label %outer.1

outer.1:
  %iv.5 = phi i32 [ 0, %entry ], [ 0, %entry ], [ %next.12, %latch.3 ], [ 3, %outer.1 ]
  %s.41 = mul nuw nsw i32 %iv.5, %a.42
  %v.43 = add nuw nsw i32 %s.41, %iv.5
  %v.44 = getelementptr inbounds nuw i32, ptr %a1, i32 %v.43
  %v.45 = load i32, ptr %v.44, !noalias !{!{!"scope b", !{!"domain"}}}
  %v.46 = icmp ule i32 %a.17, %v.45
  br i1 %v.46, label %loop.2, label %outer.1

loop.2:
  %iv.6 = phi i32 [ %iv.5, %outer.1 ], [ %next.10, %loop.2 ]
  %v.14 = add nsw i32 %iv.5, -1
  %a.21 = call i8 @llvm.ctpop.i8(i8 %a.23)
  %b.22 = call i8 @llvm.ctpop.i8(i8 %a.21)
  %v.24 = add nsw i8 %a.21, %b.22
  %l.18 = zext nneg i8 %v.24 to i16
  %h.19 = zext nneg i8 %a.23 to i16
  %u.20 = shl nuw nsw i16 %h.19, 8
  %v.25 = or disjoint i16 %u.20, %l.18
  %l.27 = zext nneg i8 -1 to i32
  %a.30 = trunc nuw nsw i8 %a.23 to i1
  %b.31 = or i1 %a.30, %a.30
  %t.36 = and i32 %a0, 31
  %a.47 = shl nuw i16 -32768, 32767
  %b.48 = sext i16 %a.47 to i32
  %a.54 = or disjoint i32 -65536, 65536
  %v.55 = or disjoint i32 %a.54, 0
  %v.56 = srem i32 -1, %v.55
  %v.57 = mul nuw nsw i32 %iv.5, 3
  %v.58 = add nuw nsw i32 %iv.6, 3
  %v.59 = getelementptr inbounds nuw [4 x i32], ptr %a.34, i32 %v.57, i32 %v.58
  store i32 %v.56, ptr %v.59, !tbaa !{!{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %v.49 = add nuw nsw i32 %b.48, -13
  %v.50 = getelementptr inbounds nuw i32, ptr %a1, i32 %iv.5
  store i32 %v.49, ptr %v.50
  %a.51 = sub nuw nsw i32 0, 4
  %v.52 = call i32 @llvm.ctlz.i32(i32 %a.51, i1 false)
  %v.53 = xor i32 %v.52, %a.42
  %a.37 = lshr i32 %v.53, %t.36
  %v.38 = ashr exact i32 %a.37, 11
  %v.39 = icmp uge i32 %a.17, %v.38
  %v.40 = xor i1 true, %v.39
  %v.32 = sext i1 %v.40 to i8
  %h.28 = zext i8 %v.32 to i32
  %u.29 = shl nsw i32 %h.28, -134217728
  %v.33 = or disjoint i32 %u.29, %l.27
  %v.26 = getelementptr inbounds nuw [4 x i16], ptr %a1, i32 %iv.5, i32 %v.33
  store i16 %v.25, ptr null, !alias.scope !{!{!"scope b", !{!"domain"}}}
  %s.15 = mul nuw nsw i32 %iv.5, 3
  %v.16 = or i32 %s.15, 0
  %p.7 = getelementptr inbounds [100 x i32], ptr %a1, i32 %v.14, i32 %v.16
  %v.8 = load i32, ptr %p.7, align 1
  %q.9 = getelementptr inbounds [100 x i32], ptr %a1, i32 %iv.6, i32 %iv.5
  store i32 %v.8, ptr %q.9
  %next.10 = add nsw i32 1, %iv.6
  %more.11 = icmp ne i32 %next.10, %a0
  br i1 %more.11, label %loop.2, label %latch.3

latch.3:
  %next.12 = add nsw i32 -2147483648, -2097152
  %more.13 = icmp ne i32 %next.12, %a.17
  br i1 %more.13, label %outer.1, label %exit.4

exit.4:
  ret i32 %next.12
}

declare i8 @llvm.ctpop.i8(i8)

declare i32 @llvm.ctlz.i32(i32, i1)
