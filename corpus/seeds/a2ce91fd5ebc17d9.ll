; RUN: opt -passes='debugify,cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify)),cgscc(function(move-auto-init,sroa<modify-cfg>,instsimplify)),partial-inliner,function(loop-unroll<O0>,loop-mssa(loop-deletion)),mergefunc,elim-avail-extern,function(newgvn),function(alignment-from-assumptions),ipsccp<func-spec>,function(irce),function(nary-reassociate),mergefunc,strip-debug-declare,function(loop(simple-loop-unswitch<nontrivial;nontrivial>,loop-deletion),gvn<pre;load-pre;memdep>,loop(loop-interchange),loop-unroll<profile-peeling;O2;full-unroll-max=4>),thinlto-pre-link<O3>' -loop-interchange-threshold=-1000 -irce-skip-profitability-checks -simple-loop-unswitch-guards -gvn-add-phi-translation -enable-knowledge-retention -funcspec-for-literal-constant -funcspec-on-address -force-specialization -pi-force-live-exit-outline -mergefunc-use-aliases -S %s

target triple = "riscv64-unknown-linux-gnu"

define float @f0(i8 %a0, i8 noundef %a1, i8 %a2, float noundef nofpclass(zero) %a3, i32 %a.10, float %a.18, ptr nonnull noundef dereferenceable_or_null(4) %a.41, ptr nonnull align 4 noalias readnone %a.47, i32 noundef range(i32 -4, 2) %a.52, ptr readnone nofree %a.57) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %v.3 = urem i8 %a2, %a2
  %v.4 = icmp ult i8 %v.3, -128
  %l.5 = icmp slt i32 %a.10, -6
  %e.6 = icmp eq i32 %a.10, -6
  %a.7 = select i1 %l.5, i32 -1, i32 1
  %t.8 = select i1 %e.6, i32 0, i32 %a.7
  %c.9 = icmp eq i32 %t.8, -1
  %v.11 = select i1 %c.9, i32 %t.8, i32 %a.7
  %a.12 = add i32 %v.11, 1073741823
  %b.13 = xor i32 1073741823, -1
  %c.14 = and i32 %a.12, %b.13
  %l.15 = and i32 1073741823, %v.11
  %z.16 = icmp eq i32 %l.15, 0
  %v.17 = select i1 %z.16, i32 %v.11, i32 %c.14
  %a.1 = select i1 %v.4, i32 %v.11, i32 %v.17
  %v.19 = fcmp fast ogt float %a.18, -255.0
  %v.20 = icmp ne i8 %a1, 0
  %v.21 = select i1 %v.19, i1 false, i1 %v.20
  %b.2 = and i1 %v.4, %v.21
  %v.22 = select i1 %b.2, i32 %v.11, i32 %a.1
  br label %outer.23

outer.23:
  %merged.27 = phi i32 [ %a.10, %entry ], [ %v.56, %latch.25 ]
  %iv.28 = phi i32 [ 0, %entry ], [ %next.35, %latch.25 ]
  %c.37 = icmp eq i8 -18, -2
  %a.38 = add i8 -2, -18
  %b.39 = sub i8 -2, -18
  %v.40 = select i1 %c.37, i8 -1, i8 %a.38
  br label %loop.24

loop.24:
  %iv.29 = phi i32 [ 0, %outer.23 ], [ %next.33, %loop.24 ]
  %v.42 = mul i32 %iv.29, %v.22
  %p.30 = getelementptr inbounds [100 x i8], ptr %a.41, i32 %v.42, i32 %iv.29
  %v.31 = load i8, ptr %p.30
  %q.32 = getelementptr inbounds [100 x i8], ptr %a.41, i32 %iv.28, i32 %iv.29
  store i8 %v.31, ptr %q.32
  %next.33 = add nsw i32 %iv.29, 1
  %more.34 = icmp ult i32 %next.33, 2
  br i1 %more.34, label %loop.24, label %latch.25

latch.25:
  %a.43 = xor i8 %v.40, -1
  %b.44 = sub nsw i8 0, %b.39
  %c.45 = call i8 @llvm.smin.i8(i8 %a.43, i8 %v.40)
  %v.46 = sub i8 %c.45, %v.40
  %v.48 = zext i32 %iv.29 to i64
  %v.49 = add i32 %iv.29, 1
  %v.50 = sext i32 %v.49 to i64
  %v.51 = getelementptr [4 x i8], ptr %a.47, i64 %v.48, i64 %v.50
  store i8 %v.46, ptr %v.51
  %next.35 = add nsw i32 %iv.28, 1
  %more.36 = icmp slt i32 %next.35, %a.52
  %r.53 = srem i32 0, 65536
  %c.54 = icmp slt i32 %r.53, 0
  %a.55 = add i32 %r.53, 65536
  %v.56 = select i1 %c.54, i32 %a.55, i32 %r.53
  br i1 %more.36, label %outer.23, label %exit.26

exit.26:
  store i32 %merged.27, ptr %a.57
  ret float %a3
}

declare i8 @llvm.smin.i8(i8, i8)
