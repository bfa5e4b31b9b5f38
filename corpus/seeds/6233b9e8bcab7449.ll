; RUN: opt -passes='function(require<da>,require<scalar-evolution>),function(require<basic-aa>,newgvn),always-inline,function(loop(loop-instsimplify,loop-bound-split,loop-simplifycfg))' -S %s

target triple = "riscv64-unknown-linux-gnu"

@g0 = external global ptr

define <1 x i32> @f0(<4 x double> %a0, i32 %a.3, ptr %a.15, ptr %a.17, <1 x i32> %a.35, ptr %a.37) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %a.1 = uitofp i32 %a.3 to double
  %r.2 = call fast double @pow(double 10.0, double %a.1)
  %p.7 = getelementptr inbounds i32, ptr %a.15, i64 1
  %q.8 = getelementptr inbounds i32, ptr %a.15, i64 1
  br label %first.4

first.4:
  %a.9 = load i32, ptr %a.15
  %b.10 = load i32, ptr %a.15
  %c.11 = icmp eq i32 %a.9, %b.10
  br i1 %c.11, label %second.5, label %end.6

second.5:
  %d.12 = load i32, ptr %p.7
  %e.13 = load i32, ptr %q.8
  %f.14 = icmp eq i32 %d.12, %e.13
  br label %end.6

end.6:
  %v.16 = phi i1 [ false, %first.4 ], [ %f.14, %second.5 ]
  store i1 %v.16, ptr %a.17
  %p.18 = getelementptr i8, ptr @g0, i64 1
  %a.19 = load <vscale x 1 x i1>, ptr @g0
  %b.20 = load <vscale x 1 x i1>, ptr %p.18
  %l.21 = zext <vscale x 1 x i1> %a.19 to <vscale x 1 x i32>
  %h.22 = zext <vscale x 1 x i1> %b.20 to <vscale x 1 x i32>
  %u.23 = shl nuw nsw <vscale x 1 x i32> %h.22, splat (i32 1)
  %v.24 = or disjoint <vscale x 1 x i32> %l.21, %u.23
  br i1 %c.11, label %a.26, label %b.27

a.26:
  %v.29 = load <vscale x 1 x double>, ptr %a.15
  br label %join.28

b.27:
  %v.31 = getelementptr nuw <vscale x 1 x double>, ptr %a.15, i64 2
  %w.30 = load <vscale x 1 x double>, ptr %v.31
  br label %join.28

join.28:
  %v.32 = phi <vscale x 1 x double> [ %v.29, %a.26 ], [ %w.30, %b.27 ]
  store <vscale x 1 x double> %v.32, ptr %a.15
  %p.25 = getelementptr i8, ptr %a.15, i64 7
  %v.33 = load double, ptr %p.25
  %v.34 = call fast double @pow(double %v.33, double %a.1)
  tail call void @ext.effect()
  %v.36 = getelementptr double, ptr @g0, i64 3
  store double %r.2, ptr %v.36
  store <vscale x 1 x i32> %v.24, ptr %a.37
  %v.38 = getelementptr double, ptr @g0, i64 4
  store double %v.34, ptr %v.38
  ret <1 x i32> %a.35
}

declare double @pow(double, double)

declare void @ext.effect()
