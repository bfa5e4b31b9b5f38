; RUN: opt -passes='function(require<aa>,require<memoryssa>),function(require<basic-aa>),globalsplit,function(instcombine<use-loop-info;no-verify-fixpoint>,dse)' -verify-scev -verify-dom-info -verify-loop-info -verify-analysis-invalidation -enable-double-float-shrink -enable-knowledge-retention -S %s

@g0 = internal global i32 -2

define double @f0(ptr %a0, i8 %a1, ptr addrspace(3) %a.6, i64 %a.7, ptr %a.9, ptr addrspace(3) %a.39, i64 %a.46, ptr addrspace(1) %a.47, ptr addrspace(5) %a.54, double %a.55) {
entry:
  %a.5 = getelementptr inbounds i64, ptr addrspace(3) %a.6, i64 4
  store i64 %a.7, ptr addrspace(3) %a.6, !tbaa !{!{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %v.8 = load i64, ptr addrspace(3) %a.5
  %i.1 = shl nsw i64 %v.8, 1
  %j.2 = mul nsw i64 7, %v.8
  %a.3 = getelementptr inbounds i8, ptr %a.9, i64 %i.1
  %b.4 = getelementptr inbounds i8, ptr %a.9, i64 %j.2
  store i8 %a1, ptr %a.3
  %v.10 = load i8, ptr %b.4
  call void @use.i8(i8 %v.10)
  %v.19 = sub nsw i64 0, %a.7
  %a.15 = getelementptr double, ptr %a0, i64 %v.19
  %v.20 = load ptr, ptr %a0
  %v.21 = load i64, ptr %v.20, !noundef !{}
  %b.16 = getelementptr double, ptr %a.15, i64 %v.21
  %p.17 = ptrtoint ptr %a.15 to i64
  %q.18 = ptrtoint ptr %a0 to i64
  %v.22 = sub nsw i64 %p.17, %q.18
  %i.11 = shl nsw i64 %v.22, 1
  %j.12 = mul nsw i64 %v.22, 7
  %a.13 = getelementptr inbounds i8, ptr %a0, i64 %i.11
  %b.14 = getelementptr inbounds i8, ptr %a0, i64 %j.12
  %a.23 = ptrtoint ptr @g0 to i8
  %v.24 = or i8 %a.23, -128
  store i8 %v.24, ptr %a.13
  %v.25 = load i8, ptr %b.14
  call void @use.i8(i8 %v.25)
  %v.28 = load ptr, ptr %a0
  %a.26 = ptrtoint ptr %v.28 to i64
  %v.33 = load i64, ptr %v.28
  %a.29 = getelementptr inbounds i8, ptr %a.9, i64 %v.33
  %v.34 = load i64, ptr %a.9, !tbaa !{!{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %b.30 = getelementptr inbounds i8, ptr %a.9, i64 %v.34
  %p.31 = ptrtoint ptr %a.29 to i64
  %q.32 = ptrtoint ptr %a.9 to i64
  %v.35 = sub nuw i64 %p.31, %q.32
  %b.27 = shl i64 %a.26, %v.35
  %v.36 = inttoptr i64 %b.27 to ptr
  call void @use.p0(ptr %v.36)
  %a.38 = getelementptr inbounds ptr addrspace(3), ptr addrspace(3) %a.39, i64 5
  %i.42 = mul nsw i64 %a.46, 1
  %j.43 = shl nsw i64 %a.46, 7
  %a.44 = getelementptr inbounds ptr addrspace(1), ptr %a0, i64 %i.42
  %b.45 = getelementptr inbounds ptr addrspace(1), ptr %a0, i64 %j.43
  store ptr addrspace(1) %a.47, ptr %a.44
  %v.48 = load ptr addrspace(1), ptr %b.45, !align !{i64 4}
  %a.40 = addrspacecast ptr addrspace(1) %v.48 to ptr
  %b.41 = getelementptr ptr addrspace(3), ptr %a.40, i64 %a.7
  %v.49 = load ptr addrspace(3), ptr %b.41, !dereferenceable_or_null !{i64 8}
  store ptr addrspace(3) %v.49, ptr addrspace(3) %a.39
  %v.50 = load ptr addrspace(3), ptr addrspace(3) %a.38
  %a.37 = getelementptr i8, ptr addrspace(3) %v.50, i64 2
  store i8 %a1, ptr addrspace(3) %v.50
  %v.51 = load i8, ptr addrspace(3) %a.37
  %a.52 = addrspacecast ptr addrspace(5) %a.54 to ptr
  %b.53 = getelementptr inbounds double, ptr %a.52, i64 %a.46
  store double %a.55, ptr %a.52
  %v.56 = load double, ptr %b.53
  call void @use.i8(i8 %v.51)
  ret double %v.56
}

declare void @use.i8(i8)

declare void @use.p0(ptr)
