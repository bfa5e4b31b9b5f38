; RUN: opt -passes='function(early-cse<memssa;memssa;memssa;memssa>),always-inline,function(lower-widenable-condition,dce,loop(loop-deletion),early-cse<memssa;memssa>,alignment-from-assumptions),function(reassociate,instcombine<max-iterations=8;use-loop-info;max-iterations=4;use-loop-info;no-verify-fixpoint>,chr),loop-extract<single;single;single;single>,function(loop-mssa(indvars)),inliner-wrapper,function(instsimplify)' -cache-line-size=64 -enable-double-float-shrink -enable-knowledge-retention -S %s

target triple = "riscv64-unknown-linux-gnu"

define [2 x i8] @f0(ptr %a0, ptr %a1, float %a2, ptr nonnull noundef nofree %a3, i8 %a.4, i1 noundef %a.8, ptr noundef %a.12, i32 noundef range(i32 -4, 100) %a.34, ptr dereferenceable_or_null(4) nocapture nofree %a.64, ptr readonly %a.65) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %c.1 = icmp slt i8 %a.4, 0
  %a.2 = urem i8 %a.4, 16
  %b.3 = lshr i8 %a.4, 16
  %v.5 = select i1 %c.1, i8 -118, i8 %b.3
  %a.6 = zext i1 %a.8 to i8
  %b.7 = zext i1 true to i8
  %v.9 = icmp ne i8 1, %a.4
  %v.10 = select i1 %v.9, i8 %a.6, i8 4
  %v.11 = icmp slt i8 %v.10, 0
  store i1 %v.11, ptr %a.12
  %c.13 = icmp ne i8 -7, 1
  %v.14 = select i1 %c.13, i8 1, i8 -7
  br label %outer.15

outer.15:
  %merged.19 = phi i8 [ 100, %entry ], [ 1, %latch.17 ]
  %iv.20 = phi i32 [ 0, %entry ], [ %next.32, %latch.17 ]
  br label %loop.16

loop.16:
  %merged.21 = phi float [ %a2, %outer.15 ], [ 0x47EFFFFFE0000000, %loop.16 ]
  %iv.22 = phi i32 [ 0, %outer.15 ], [ %next.30, %loop.16 ]
  %a.23 = mul nsw i32 %iv.22, 4
  %b.24 = mul nsw i32 %iv.20, 1
  %i.25 = add nsw i32 %a.23, %iv.20
  %j.26 = add nsw i32 %b.24, 0
  %p.27 = getelementptr inbounds [100 x i8], ptr %a1, i32 %i.25, i32 %j.26
  %q.28 = getelementptr inbounds [100 x i8], ptr %a1, i32 %j.26, i32 %i.25
  %v.29 = load i8, ptr %p.27
  store i8 %v.29, ptr %q.28, !alias.scope !{!{!"scope a", !{!"domain"}}}
  %next.30 = add nuw i32 %iv.22, 1
  %more.31 = icmp ult i32 %next.30, %a.34
  br i1 %more.31, label %loop.16, label %latch.17

latch.17:
  %next.32 = add nuw i32 1, %iv.20
  %more.33 = icmp slt i32 %next.32, 7
  br i1 %more.33, label %outer.15, label %exit.18

exit.18:
  br label %outer.35

outer.35:
  %iv.39 = phi i32 [ 0, %exit.18 ], [ %next.48, %latch.37 ]
  br label %loop.36

loop.36:
  %merged.40 = phi i8 [ %a.4, %outer.35 ], [ %merged.40, %loop.36 ]
  %iv.41 = phi i32 [ %iv.39, %outer.35 ], [ %next.46, %loop.36 ]
  %m.42 = mul i32 %iv.39, 3
  %i.43 = add i32 %m.42, %iv.41
  %p.44 = getelementptr inbounds i8, ptr %a3, i32 %i.43
  %v.45 = load i8, ptr %p.44
  %v.55 = lshr i8 %v.45, 3
  %l.50 = icmp slt i8 %v.45, %v.55
  %e.51 = icmp eq i8 %v.45, %v.55
  %a.52 = select i1 %l.50, i8 -1, i8 1
  %t.53 = select i1 %e.51, i8 0, i8 %a.52
  %c.54 = icmp ne i8 %t.53, 0
  %v.56 = select i1 %c.54, i8 %t.53, i8 %merged.40
  store i8 %v.56, ptr %p.44
  %next.46 = add i32 %iv.41, 1
  %more.47 = icmp ne i32 %next.46, 3
  br i1 %more.47, label %loop.36, label %latch.37

latch.37:
  %d.57 = add i8 -1, %v.56
  %z.58 = call i8 @llvm.ctlz.i8(i8 %d.57, i1 false)
  %s.59 = sub i8 8, %z.58
  %p.60 = shl i8 1, %s.59
  %c.61 = icmp ugt i8 %v.56, 1
  %v.62 = select i1 %c.61, i8 %p.60, i8 1
  store i8 %v.62, ptr %a3, !nontemporal !{i32 1}
  %next.48 = add i32 1, %iv.39
  %more.49 = icmp ne i32 %next.48, 17
  br i1 %more.49, label %outer.35, label %exit.38

exit.38:
  %v.63 = load [2 x i8], ptr %q.28
  store i8 %v.5, ptr %a.64
  store i8 %v.14, ptr %p.27, !noalias !{!{!"scope a", !{!"domain"}}}
  store i8 %merged.19, ptr %a.65, !nontemporal !{i32 1}
  %v.66 = getelementptr float, ptr %a0, i64 4
  store float %merged.21, ptr %v.66
  ret [2 x i8] %v.63
}

declare i8 @llvm.ctlz.i8(i8, i1)
