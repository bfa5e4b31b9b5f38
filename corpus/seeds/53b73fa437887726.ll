; RUN: opt -passes='globaldce,function(infer-alignment,dfa-jump-threading,loop(loop-flatten)),called-value-propagation,loop-extract<single;single;single>,function(lower-widenable-condition,break-crit-edges,loop(loop-interchange,loop-bound-split),early-cse<memssa>),debugify,partial-inliner,globaldce,cgscc(inline<only-mandatory;only-mandatory>),default<Oz>' -loop-flatten-cost-threshold=100 -dfa-cost-threshold=1000 -dfa-early-exit-heuristic=false -preserve-alignment-assumptions-during-inlining -S %s

target triple = "riscv64-unknown-linux-gnu"

define i8 @f0(float %a0, ptr %a1, ptr %a2, ptr %a3, i8 %a.1, i64 %a.4, ptr %a.18, ptr %a.39, ptr %a.50) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %v.2 = or disjoint i8 %a.1, %a.1
  call void @llvm.memset.p0.i64(ptr %a1, i8 0, i64 %a.4, i1 false)
  %p.3 = getelementptr inbounds i8, ptr %a1, i64 3
  %v.5 = load i8, ptr %p.3
  %v.9 = icmp ult i8 %v.5, 1
  br i1 %v.9, label %a.6, label %b.7

a.6:
  %p.10 = getelementptr nuw i8, ptr %a1, i64 1
  %a.11 = load i1, ptr %a1
  %b.12 = load i1, ptr %p.10
  %l.13 = zext nneg i1 %a.11 to i8
  %h.14 = zext nneg i1 %b.12 to i8
  %u.15 = shl nsw i8 %h.14, 1
  %v.16 = or disjoint i8 %u.15, %l.13
  store i8 %v.16, ptr %a2
  br label %join.8

b.7:
  %v.17 = icmp ult i8 %v.5, 1
  store i1 %v.17, ptr %a.18
  br label %join.8

join.8:
  %v.19 = zext nneg i1 %v.9 to i8
  %v.20 = zext nneg i1 %v.9 to i8
  %v.21 = shl nsw i8 %v.20, 1
  %v.22 = or disjoint i8 %v.21, %v.19
  store i8 %v.22, ptr %a2
  %p.28 = getelementptr inbounds i8, ptr %a1, i64 1
  %a.29 = load i8, ptr %a1
  %b.30 = load i8, ptr %p.28
  %l.31 = zext nneg i8 %a.29 to i64
  %h.32 = zext i8 %b.30 to i64
  %u.33 = shl nuw nsw i64 %h.32, 8
  %v.34 = or disjoint i64 %u.33, %l.31
  store i64 %v.34, ptr %a3
  %v.35 = load i64, ptr %a3
  br i1 %v.9, label %a.23, label %b.24

a.23:
  %p.26 = getelementptr nuw ptr, ptr %a1, i64 %v.35
  %p.36 = call ptr @llvm.strip.invariant.group.p0(ptr %p.26)
  store ptr %p.36, ptr %p.26, !invariant.group !{}
  %v.37 = load ptr, ptr %p.36, !invariant.group !{}
  store ptr %v.37, ptr %p.26
  br label %join.25

b.24:
  %q.27 = getelementptr ptr, ptr %a1, i64 %v.35
  store ptr %a3, ptr %q.27
  br label %join.25

join.25:
  %v.38 = icmp sgt i8 %v.2, -1
  store i1 %v.38, ptr %a.39
  %v.40 = load { ptr, i32, [2 x i32], i8 }, ptr %a1
  %f.41 = extractvalue { ptr, i32, [2 x i32], i8 } %v.40, 1
  %v.42 = load float, ptr %a1
  %v.43 = fcmp olt float %v.42, -2.0
  store i8 -6, ptr %a2
  %p.44 = getelementptr inbounds i8, ptr %a2, i64 1
  store i8 0, ptr %p.44
  br i1 %v.9, label %a.45, label %b.46

a.45:
  store i8 %v.21, ptr %a2
  br label %join.47

b.46:
  br label %join.47

join.47:
  %v.48 = load i8, ptr %a2
  %v.49 = sub i8 0, %v.48
  store i1 %v.43, ptr %a.50
  ret i8 %v.49
}

declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)

declare ptr @llvm.strip.invariant.group.p0(ptr)
