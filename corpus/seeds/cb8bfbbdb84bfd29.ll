; RUN: opt -passes='function(gvn<memdep>,newgvn,newgvn,infer-alignment),ipsccp,always-inline,function(reg2mem),pre-isel-intrinsic-lowering,function(dse,simplifycfg,memcpyopt,gvn-sink,gvn<pre>,newgvn,loop-mssa(licm<allowspeculation;allowspeculation;allowspeculation;allowspeculation>))' -verify-memoryssa -verify-dom-info -verify-loop-info -verify-analysis-invalidation -enable-split-backedge-in-load-pre -gvn-add-phi-translation -verify-predicateinfo -simplifycfg-merge-cond-stores-aggressively -enable-knowledge-retention -force-specialization -funcspec-on-address -S %s

target triple = "x86_64-unknown-linux-gnu"
$group = comdat any

@g0 = constant i8 3

define i64 @f0(ptr noalias nonnull dereferenceable_or_null(4) %a0, ptr %a1, i64 %a2, i32 %a.1, i64 noundef range(i64 0, 2) %a.29, ptr %a.34, ptr nofree %a.39) "target-features"="+avx512bw,+avx512dq,+avx512vl,+lzcnt,+popcnt" comdat($group) {
entry:
  %v.2 = icmp ult i32 %a.1, 1
  %v.4 = getelementptr inbounds nuw float, ptr %a1, i64 4
  %v.3 = load float, ptr %v.4
  %v.10 = icmp slt i64 %a2, 0
  br i1 %v.10, label %a.5, label %b.6, !prof !{!"branch_weights", i32 2000, i32 2000}

a.5:
  %p.8 = getelementptr float, ptr %a0, i64 %a2
  %v.13 = getelementptr inbounds { i64, i64, i64, ptr }, ptr %a0, i64 1
  %v.11 = load { i64, i64, i64, ptr }, ptr %v.13
  %f.12 = extractvalue { i64, i64, i64, ptr } %v.11, 1
  %v.14 = load float, ptr %v.13, !tbaa !{!{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  store float %v.14, ptr %p.8
  br label %join.7

b.6:
  %q.9 = getelementptr inbounds nuw float, ptr %a0, i64 %a2
  br i1 %v.2, label %a.16, label %b.17, !prof !{!"branch_weights", i32 10, i32 1000}

a.16:
  %v.21 = getelementptr inbounds i8, ptr %a1, i64 7
  %v.19 = load i1, ptr %v.21
  br label %join.18

b.17:
  %v.22 = getelementptr inbounds nuw i1, ptr %a1, i64 1
  %w.20 = load i1, ptr %v.22
  br label %join.18

join.18:
  %v.23 = phi i1 [ %v.19, %a.16 ], [ %w.20, %b.17 ]
  %v.24 = getelementptr inbounds i1, ptr %a0, i64 6
  store i1 %v.23, ptr %v.24
  %v.25 = getelementptr nuw i64, ptr %a1, i64 3
  store i64 %a2, ptr %v.25
  store i32 -2147483648, ptr %v.25
  %v.26 = load i1, ptr %v.24, !tbaa !{!{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %v.27 = getelementptr nuw i32, ptr %a1, i64 1
  %p.15 = select i1 %v.26, ptr %v.27, ptr %q.9
  call void @llvm.memset.p0.i64(ptr %a0, i8 16, i64 %a.29, i1 false)
  %p.28 = getelementptr inbounds i8, ptr %a0, i64 4
  %v.30 = load float, ptr %p.28
  store float %v.30, ptr %v.27
  %v.31 = load float, ptr %p.15
  store float %v.31, ptr %q.9
  br label %join.7

join.7:
  %p.32 = getelementptr nuw i8, ptr @g0, i64 4
  %v.33 = load i64, ptr %p.32, !tbaa !{!{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  store i64 %v.33, ptr %a.34
  %v.35 = getelementptr inbounds nuw float, ptr %a0, i64 7
  store float %v.3, ptr %v.35
  store i64 9223372036854775807, ptr %a1
  %p.36 = getelementptr nuw i8, ptr %a1, i64 5
  store i64 0, ptr %p.36
  store i64 9223372036854775807, ptr %a1
  %v.37 = getelementptr nuw i8, ptr %a1, i64 5
  store i64 0, ptr %v.37
  %v.38 = load i64, ptr %v.4
  store i64 %v.38, ptr %a.39, !tbaa !{!{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %t.40 = call ptr @llvm.invariant.start.p0(i64 -1, ptr %a0)
  %v.41 = getelementptr [8 x float], ptr %t.40, i64 %a.29, i32 1
  store ptr %v.41, ptr %a0
  %v.42 = load [8 x i64], ptr %a0, !noundef !{}
  store float 0x3810000000000000, ptr %a0
  %p.43 = getelementptr i8, ptr %a0, i64 8
  %v.44 = load i64, ptr %p.43, !range !{i64 1, i64 8}
  %v.45 = getelementptr inbounds [8 x i64], ptr %a1, i64 2
  store [8 x i64] %v.42, ptr %v.45
  ret i64 %v.44
}

declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)

declare ptr @llvm.invariant.start.p0(i64, ptr)
