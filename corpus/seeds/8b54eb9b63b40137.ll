; RUN: opt -passes='function(instcombine<max-iterations=8;max-iterations=1;use-loop-info;no-verify-fixpoint>,require<da>),function(consthoist,instcombine<no-verify-fixpoint>,loop-mssa(licm<allowspeculation>),instcombine<no-verify-fixpoint>,instsimplify),strip,function(make-guards-explicit)' -verify-memoryssa -verify-dom-info -verify-loop-info -verify-loop-lcssa -verify-assumption-cache -licm-mssa-optimization-cap=0 -enable-knowledge-retention -consthoist-gep -S %s

target triple = "hexagon-unknown-linux-musl"

define <4 x ptr> @f0(float %a0, float %a1, ptr %a2, i65 %a.2, i32 %a.7, ptr %a.24, <2 x i65> %a.34, i33 %a.45, <4 x ptr> %a.48) {
entry:
  %one.1 = insertelement <2 x i65> poison, i65 %a.2, i32 0
  %v.3 = shufflevector <2 x i65> %one.1, <2 x i65> poison, <2 x i32> zeroinitializer
  %v.8 = sdiv i32 1, %a.7
  %a.4 = add nsw i32 %v.8, 6
  %p.5 = icmp ult i32 %v.8, %a.4
  call void (i1, ...) @llvm.experimental.guard(i1 %p.5) [ "deopt"() ]
  %q.6 = icmp ult i32 %a.4, %a.4
  call void (i1, ...) @llvm.experimental.guard(i1 %q.6) [ "deopt"() ]
  %a.19 = mul i65 %a.2, %a.2
  %i.20 = add nsw i65 4, %a.2
  %b.21 = mul i65 %i.20, %a.2
  %j.22 = add i65 3, %a.2
  %c.23 = mul i65 %j.22, %a.2
  store i65 %a.19, ptr %a2, !tbaa !{!{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %v.25 = getelementptr i65, ptr %a.24, i32 3
  store i65 %b.21, ptr %v.25, !tbaa !{!{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %v.26 = freeze i65 %c.23
  %m.17 = mul nuw i65 %v.26, 32
  %m.27 = and i65 %a.2, 8
  %a.28 = icmp ne i65 %m.27, 0
  %v.29 = sext i1 %a.28 to i65
  %n.18 = mul nuw i65 %v.29, 32
  %v.30 = srem i65 %m.17, %n.18
  %a.9 = trunc i65 %v.30 to i64
  %b.10 = trunc i65 %a.2 to i64
  %p.11 = icmp eq i64 %a.9, %b.10
  %h.12 = lshr i65 %v.30, 64
  %g.13 = lshr exact i65 %a.2, 64
  %c.14 = trunc i65 %h.12 to i64
  %d.15 = trunc nsw i65 %g.13 to i64
  %q.16 = icmp eq i64 %c.14, %d.15
  %v.31 = and i1 %p.11, %q.16
  call void (i1, ...) @llvm.experimental.guard(i1 %v.31) [ "deopt"() ]
  %a.32 = icmp uge <2 x i65> %a.34, <i65 0, i65 0>
  %b.33 = zext <2 x i1> %a.32 to <2 x i65>
  %v.35 = ashr <2 x i65> %b.33, %v.3
  %v.36 = getelementptr inbounds nuw <2 x i65>, ptr %a.24, i32 3
  store <2 x i65> %v.35, ptr %v.36, !noalias !{!{!"scope b", !{!"domain"}}}
  %p.37 = icmp slt i65 %v.30, 0
  %q.38 = icmp slt i65 %v.30, 0
  %v.39 = select i1 %p.37, i1 true, i1 %q.38
  call void (i1, ...) @llvm.experimental.guard(i1 %v.39) [ "deopt"(i32 %v.8) ]
  %a.43 = icmp eq i33 %a.45, 32
  %b.44 = sext i1 %a.43 to i33
  %v.46 = lshr i33 %b.44, %a.45
  %a.40 = add i33 %v.46, 1006921951
  %p.41 = icmp ult i33 %a.40, 8388608
  %q.42 = icmp uge i33 %v.46, 1
  %v.47 = xor i1 %p.41, %q.42
  %v.49 = select i1 %v.47, <4 x ptr> %a.48, <4 x ptr> %a.48
  ret <4 x ptr> %v.49
}

declare void @llvm.experimental.guard(i1, ...)
