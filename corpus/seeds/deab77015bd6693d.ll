; RUN: opt -passes='deadargelim,cgscc(function(mldst-motion,loop(loop-unroll-full),instcombine<no-verify-fixpoint>,instcombine<no-verify-fixpoint>)),ipsccp<func-spec;func-spec>,cgscc(function(instcombine<no-verify-fixpoint>,instcombine<use-loop-info;max-iterations=2;no-verify-fixpoint>))' -unroll-count=3 -unroll-allow-loop-nests-peeling -enable-knowledge-retention -enable-double-float-shrink -S %s

target datalayout = "e-p:64:64:64:32-n8:16:32"

define i64 @f0(ptr %a0, ptr %a1, ptr %a2, ptr %a3, i64 %a.33, i1 %a.34, i64 %a.47, ptr %a.48, ptr %a.49, ptr %a.50) {
entry:
  %v.1 = getelementptr [2 x float], ptr %a1, i64 0, i32 1
  %v.2 = getelementptr inbounds nuw [2 x float], ptr %a1, i64 0, i32 1
  %v.3 = getelementptr [2 x float], ptr %a3, i64 0, i32 1
  %v.4 = getelementptr [2 x float], ptr %a3, i64 0, i32 1
  %v.5 = getelementptr inbounds [2 x float], ptr %a3, i64 0, i32 1
  %v.6 = getelementptr inbounds nuw [2 x float], ptr %a3, i64 0, i32 1
  %v.7 = getelementptr nuw ptr, ptr %a2, i64 1
  %v.8 = getelementptr ptr, ptr %a2, i64 2
  %v.9 = getelementptr inbounds ptr, ptr %a2, i64 3
  %v.10 = getelementptr nuw ptr, ptr %a2, i64 4
  %v.11 = getelementptr ptr, ptr %a2, i64 5
  %v.12 = load atomic ptr, ptr %a2 monotonic, align 8
  %v.13 = load ptr, ptr %v.7
  %v.14 = load ptr, ptr %v.8
  %v.15 = load ptr, ptr %v.9
  %v.16 = load atomic ptr, ptr %v.10 unordered, align 8
  %v.17 = load atomic ptr, ptr %v.11 seq_cst, align 8
  br label %side.18

side.18:
  %merged.20 = phi i64 [ %a.33, %entry ], [ %merged.20, %side.18 ]
  %from.21 = phi ptr [ %v.1, %entry ], [ %next.27, %side.18 ]
  %from.22 = phi ptr [ %v.2, %entry ], [ %next.28, %side.18 ]
  %from.23 = phi ptr [ %v.3, %entry ], [ %next.29, %side.18 ]
  %from.24 = phi ptr [ %v.4, %entry ], [ %next.30, %side.18 ]
  %from.25 = phi ptr [ %v.5, %entry ], [ %next.31, %side.18 ]
  %from.26 = phi ptr [ %v.6, %entry ], [ %next.32, %side.18 ]
  %next.27 = getelementptr nuw i8, ptr %from.21, i64 1
  %next.28 = getelementptr i8, ptr %from.22, i64 1
  %next.29 = getelementptr nuw i8, ptr %from.23, i64 1
  %next.30 = getelementptr i8, ptr %from.24, i64 1
  %next.31 = getelementptr inbounds i8, ptr %from.25, i64 1
  %next.32 = getelementptr i8, ptr %from.26, i64 1
  br i1 %a.34, label %side.18, label %join.19

join.19:
  %v.35 = getelementptr i8, ptr %a1, i64 7
  %v.36 = getelementptr ptr, ptr %v.35, i64 1
  %v.37 = getelementptr inbounds ptr, ptr %v.35, i64 2
  %v.38 = getelementptr inbounds ptr, ptr %v.35, i64 3
  %v.39 = getelementptr ptr, ptr %v.35, i64 4
  %v.40 = getelementptr ptr, ptr %v.35, i64 5
  store atomic ptr %next.27, ptr %v.35 release, align 8
  store ptr %next.28, ptr %v.36
  store ptr %next.29, ptr %v.37
  store ptr %next.30, ptr %v.38
  store ptr %next.31, ptr %v.39
  store atomic ptr %next.32, ptr %v.40 release, align 8
  %v.41 = getelementptr nuw ptr, ptr %a2, i64 0
  %v.42 = getelementptr inbounds ptr, ptr %v.41, i64 1
  %v.43 = getelementptr ptr, ptr %v.41, i64 2
  %v.44 = getelementptr ptr, ptr %v.41, i64 3
  %v.45 = getelementptr ptr, ptr %v.41, i64 4
  %v.46 = getelementptr ptr, ptr %v.41, i64 5
  store ptr %v.12, ptr %v.41
  store ptr %v.13, ptr %v.42
  store ptr %v.14, ptr %v.43
  store ptr %v.15, ptr %v.44
  store ptr %v.16, ptr %v.45
  store ptr %v.17, ptr %v.46
  call void @use.p0(ptr %v.1)
  store ptr %v.2, ptr %a.48
  store ptr %v.3, ptr %a.49
  store ptr %v.4, ptr %a2
  store ptr %v.5, ptr %a.50
  store ptr %v.6, ptr %v.5
  ret i64 %a.47
}

declare void @use.p0(ptr)
