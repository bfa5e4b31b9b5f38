; RUN: opt -passes='function(loop(indvars)),cgscc(function(instcombine<no-verify-fixpoint>,partially-inline-libcalls)),pgo-icall-prom,ipsccp<func-spec>,cgscc(function(callsite-splitting)),cgscc(function(loop-mssa(simple-loop-unswitch<trivial>))),cgscc(function(separate-const-offset-from-gep<lower-gep>)),cgscc(function(loop(loop-reduce),simplifycfg<switch-to-lookup;switch-range-to-icmp;sink-common-insts>,lower-allow-check,lower-switch,vector-combine)),cg-profile<in-lto-post-link;in-lto-post-link>' -lsr-complexity-limit=4 -simplifycfg-merge-cond-stores-aggressively -two-entry-phi-node-folding-threshold=40 -hoist-common-insts -enable-double-float-shrink -enable-knowledge-retention -S %s

target triple = "x86_64-unknown-linux-gnu"

define i32 @f0(ptr %a0, i1 %a.6, i32 %a.7, <2 x i1> %a.10, <4 x i32> %a.18, <2 x i32> %a.21, <2 x i1> %a.42) "target-features"="+avx512bw,+avx512dq,+avx512vl,+lzcnt,+popcnt" {
entry:
  %v.8 = icmp eq i32 %a.7, 0
  %v.9 = xor i1 %a.6, %v.8
  %a.5 = select i1 %v.9, <2 x i1> %a.10, <2 x i1> %a.10
  %v.11 = extractelement <2 x i1> %a.5, i32 0
  %to.4 = select i1 %v.11, ptr blockaddress(@f0, %a.1), ptr blockaddress(@f0, %b.2), !prof !{!"branch_weights", i32 100000, i32 1000}
  indirectbr ptr %to.4, [label %a.1, label %b.2]

a.1:
  br label %join.3

b.2:
  br label %b.12

b.12:
  br i1 %a.6, label %b.15, label %b.13

b.13:
  %e.17 = extractelement <4 x i32> %a.18, i32 1
  %m.19 = mul nuw nsw <2 x i32> %a.21, %a.21
  %n.20 = shl nsw <2 x i32> <i32 1, i32 1>, %a.21
  %v.22 = sdiv exact <2 x i32> %m.19, %n.20
  %v.23 = insertelement <2 x i32> %v.22, i32 %e.17, i32 1
  tail call void @use.v2i32(<2 x i32> %v.23)
  %n.26 = sub i32 0, %a.7
  %a.30 = shl nsw i1 %a.6, %a.6
  %b.31 = zext i1 %a.30 to i16
  %v.32 = xor i16 %b.31, %b.31
  %a.28 = sext i16 %v.32 to i32
  %a.33 = xor i16 %v.32, 1
  %v.34 = xor i16 22609, %a.33
  %b.29 = sext i16 %v.34 to i32
  %v.35 = and i32 0, %a.28
  %a.27 = lshr i32 %n.26, %v.35
  %v.36 = sub i32 0, %a.27
  %q.24 = sdiv i32 %v.36, 7
  %r.25 = srem i32 %v.36, 7
  %v.37 = sub i32 %q.24, %r.25
  call void @use.i32(i32 %v.37)
  br label %b.14

b.14:
  br label %b.15

b.15:
  %l.38 = load <2 x i1>, ptr %to.4
  %i.39 = and i32 1, %a.7
  %v.40 = extractelement <2 x i1> %l.38, i32 %i.39
  br i1 %v.40, label %b.16, label %b.16

b.16:
  br label %join.3

join.3:
  %a.43 = shl <2 x i32> %a.21, %a.21
  %b.44 = shl <2 x i32> %a.21, <i32 8, i32 8>
  %v.45 = xor <2 x i32> %a.43, %b.44
  %a.41 = select <2 x i1> %a.42, <2 x i32> %a.21, <2 x i32> %v.45
  %v.46 = extractelement <2 x i32> %a.41, i32 0
  ret i32 %v.46
}

declare void @use.v2i32(<2 x i32>)

declare void @use.i32(i32)
