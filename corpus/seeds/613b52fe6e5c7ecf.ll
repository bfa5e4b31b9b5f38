; RUN: opt -passes='cgscc(devirt<4>(function<eager-inv;no-rerun>(instcombine<max-iterations=1;no-use-loop-info;no-verify-fixpoint>,vector-combine,sroa<modify-cfg>,mldst-motion<no-split-footer-bb>,sccp))),cgscc(devirt<4>(function<eager-inv;no-rerun>(loop(loop-unroll-full)))),cgscc(devirt<4>(function<eager-inv;no-rerun>(loop(indvars),instcombine<max-iterations=1;no-use-loop-info;no-verify-fixpoint>))),cgscc(devirt<4>(function<eager-inv;no-rerun>(loop(loop-idiom),correlated-propagation))),cgscc(devirt<4>(function<eager-inv;no-rerun>(gvn,simplifycfg<bonus-inst-threshold=1;no-forward-switch-cond;switch-range-to-icmp;no-switch-to-lookup;keep-loops;no-hoist-common-insts;no-sink-common-insts;speculate-blocks;simplify-cond-branch;no-speculate-unpredictables>,loop(simple-loop-unswitch<no-nontrivial;trivial>),jump-threading,loop(loop-deletion),bdce)))' -verify-memoryssa -verify-scev -verify-loop-info -verify-analysis-invalidation -scev-cheap-expansion-budget=100 -replexitval=noharduse -enable-nontrivial-unswitch -simple-loop-unswitch-guards -unswitch-threshold=500 -enable-split-backedge-in-load-pre -two-entry-phi-node-folding-threshold=40 -switch-to-lookup -simplifycfg-require-and-preserve-domtree -enable-knowledge-retention -S %s

@g0 = internal global i32 -2147483648

define i32 @f0(ptr %a0, i32 %a.14, ptr addrspace(1) %a.18, ptr addrspace(5) %a.21, i64 noundef %a.22, i8 %a.29) optsize mustprogress "denormal-fp-math"="positive-zero,ieee" gc "statepoint-example" {
entry:
  switch i32 %a.14, label %other.12 [
    i32 1, label %a.9
    i32 4, label %b.10
    i32 16, label %c.11
    i32 64, label %b.10
  ]

a.9:
  br label %join.13

b.10:
  br label %join.13

c.11:
  br label %join.13

other.12:
  br label %join.13

join.13:
  %v.15 = phi i32 [ 1337936958, %a.9 ], [ ptrtoint (ptr @g0 to i32), %b.10 ], [ ptrtoint (ptr @g0 to i32), %c.11 ], [ %a.14, %other.12 ]
  %p.3 = icmp eq i32 %v.15, 5
  %q.4 = icmp ult i32 %v.15, 0
  %r.5 = icmp eq i32 %v.15, 1024
  %s.6 = or i1 %p.3, %q.4
  %t.7 = select i1 %s.6, i1 true, i1 %r.5
  %u.8 = or i1 %t.7, %s.6
  call void @use.i1(i1 %u.8)
  br i1 %t.7, label %then.1, label %join.2

then.1:
  %a.19 = addrspacecast ptr addrspace(5) %a.21 to ptr
  %b.20 = getelementptr nuw ptr addrspace(1), ptr %a.19, i64 %a.22
  store ptr addrspace(1) %a.18, ptr %a.19
  %v.23 = load ptr addrspace(1), ptr %b.20
  %t.16 = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @poll, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) %a.18, ptr addrspace(1) %v.23) ]
  %r.17 = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %t.16, i32 0, i32 1)
  store ptr %a0, ptr addrspace(1) %r.17
  br label %join.2

join.2:
  %v.28 = zext nneg i8 %a.29 to i32
  switch i32 %v.28, label %join.27 [
    i32 1, label %a.24
    i32 2, label %a.24
    i32 3, label %b.25
    i32 4, label %c.26
  ]

a.24:
  switch i32 %v.15, label %other.33 [
    i32 -8, label %c.32
    i32 8, label %b.31
    i32 16, label %a.30
  ]

a.30:
  br label %join.34

b.31:
  br label %join.34

c.32:
  br label %join.34

other.33:
  unreachable

join.34:
  %v.35 = phi ptr [ @g0, %a.30 ], [ getelementptr (i32, ptr @g0, i64 1), %b.31 ], [ @g0, %c.32 ]
  store ptr %v.35, ptr %v.35
  br label %join.27

b.25:
  switch i32 %a.14, label %again.39 [
    i32 0, label %a.36
    i32 1, label %b.37
    i32 2, label %c.38
  ]

a.36:
  br label %join.41

b.37:
  br label %again.39

c.38:
  br label %join.41

again.39:
  switch i32 %a.14, label %join.41 [
    i32 1, label %d.40
    i32 5, label %d.40
  ]

d.40:
  br label %join.41

join.41:
  br label %join.27

c.26:
  br label %join.27

join.27:
  %a.42 = ptrtoint ptr @g0 to i32
  %v.43 = or i32 %a.42, 16777215
  ret i32 %v.43
}

declare void @use.i1(i1)

declare void @poll()

declare token @llvm.experimental.gc.statepoint.p0(i64, i32, ptr, i32, i32, ...)

declare ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token, i32, i32)
