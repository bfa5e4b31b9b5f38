; RUN: opt -passes='globaldce,function(infer-alignment,dfa-jump-threading,loop(loop-flatten)),called-value-propagation,loop-extract<single;single;single>,function(lower-widenable-condition,break-crit-edges,loop(loop-interchange,loop-bound-split),early-cse<memssa>),debugify,partial-inliner,globaldce,cgscc(inline<only-mandatory;only-mandatory>),default<Oz>' -loop-flatten-cost-threshold=100 -dfa-cost-threshold=1000 -dfa-early-exit-heuristic=false -preserve-alignment-assumptions-during-inlining -S %s

target triple = "riscv64-unknown-linux-gnu"

@g0 = linkonce_odr constant i8 -1

define void @f0(i8 %a0, i32 %a.1, ptr %a.4, i64 %a.25, ptr %a.29, ptr %a.31, i8 %a.32, ptr %a.48, ptr %a.59, ptr %a.60, ptr %a.61, ptr %a.62) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %v.5 = getelementptr inbounds i8, ptr %a.4, i64 2
  %v.2 = load [3 x i8], ptr %v.5
  %f.3 = extractvalue [3 x i8] %v.2, 1
  %v.6 = load i32, ptr %v.5
  %v.7 = or disjoint i32 %a.1, %v.6
  %p.8 = getelementptr nuw i8, ptr %a.4, i64 1
  %a.9 = load i8, ptr %a.4
  %b.10 = load i8, ptr %p.8
  %l.11 = zext i8 %a.9 to i32
  %h.12 = zext nneg i8 %b.10 to i32
  %u.13 = shl nsw i32 %h.12, 8
  %v.14 = or i32 %u.13, %l.11
  %p.15 = getelementptr i8, ptr %a.4, i64 1
  %a.16 = load i8, ptr %a.4
  %b.17 = load i8, ptr %p.15
  %l.18 = zext i8 %a.16 to i32
  %h.19 = zext nneg i8 %b.17 to i32
  %u.20 = shl nuw nsw i32 %h.19, 8
  %v.21 = or i32 %u.20, %l.18
  %v.22 = or i32 %v.14, %v.21
  %v.23 = icmp ne i32 %v.7, %v.22
  %p.24 = getelementptr i8, ptr @g0, i64 %a.25
  %v.26 = load i8, ptr %p.24
  call void @llvm.memset.p0.i64(ptr %a.4, i8 -1, i64 100, i1 false)
  %p.27 = getelementptr i8, ptr %a.4, i64 3
  %v.28 = load float, ptr %p.27
  store float %v.28, ptr %a.29
  %p.30 = call ptr @llvm.strip.invariant.group.p0(ptr %a.31)
  store i8 %a.32, ptr %a.31, !invariant.group !{}
  %v.33 = load i8, ptr %p.30, !invariant.group !{}
  %v.34 = icmp slt i8 %a.32, 0
  %v.37 = getelementptr nuw i1, ptr %a.31, i64 3
  %v.38 = load i1, ptr %v.37
  br i1 %v.38, label %a.35, label %join.36

a.35:
  %v.41 = getelementptr inbounds nuw i8, ptr %a.4, i64 1
  %v.39 = load i8, ptr %v.41
  %w.40 = mul nuw i8 %v.33, %v.39
  store i8 %w.40, ptr %v.41
  br label %join.36

join.36:
  %v.42 = load i8, ptr %a.31
  %v.43 = icmp slt i8 %a.32, 0
  %v.44 = getelementptr nuw i1, ptr %a.31, i64 3
  %v.45 = load i1, ptr %v.44
  call void @llvm.memset.p0.i64(ptr %a.31, i8 1, i64 4, i1 false)
  %p.46 = getelementptr inbounds nuw i8, ptr %a.31, i64 3
  %v.47 = load ptr, ptr %p.46
  store ptr %v.47, ptr %a.48
  %v.49 = getelementptr inbounds i8, ptr %a.4, i64 4
  store i8 %v.42, ptr %v.49
  br i1 %v.38, label %a.50, label %b.51

a.50:
  %v.53 = load i8, ptr %a.4
  br label %join.52

b.51:
  %w.54 = load i8, ptr %a.4
  br label %join.52

join.52:
  %v.55 = phi i8 [ %v.53, %a.50 ], [ %w.54, %b.51 ]
  %v.56 = sub nuw nsw i8 0, %v.55
  %v.57 = lshr exact i8 %v.56, 101
  %v.58 = and i8 %v.57, %v.33
  store i8 %v.58, ptr %a.59
  store ptr %v.47, ptr %v.49
  store i1 %v.23, ptr %a.4
  store i8 %v.26, ptr %a.60
  store i1 %v.34, ptr %a.61
  store i1 %v.43, ptr %a.62
  store i1 %v.45, ptr %v.47
  ret void
}

declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)

declare ptr @llvm.strip.invariant.group.p0(ptr)
