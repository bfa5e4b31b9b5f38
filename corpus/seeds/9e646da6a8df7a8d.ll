; RUN: opt -passes='function(early-cse<memssa;memssa>,expand-memcmp,instcombine<use-loop-info;use-loop-info;no-verify-fixpoint>,correlated-propagation)' -enable-double-float-shrink -S %s

target triple = "aarch64-unknown-linux-gnu"

@g0 = constant [3 x i8] c"%c\00"
@g1 = global ptr null

define i32 @f0(float %a0, i32 %a1, float %a2, ptr noalias readnone %a3, half %a.4, ptr nocapture %a.7, i32 %a.16, ptr noalias nocapture nofree %a.21, ptr %a.27, i16 %a.31, ptr %a.56, ptr %a.58) "target-features"="+sve2" {
entry:
  %n.2 = fneg half %a.4
  %m.3 = fneg half %n.2
  %v.5 = fadd fast half %a.4, %n.2
  %a.1 = fpext half %v.5 to float
  %v.6 = call i1 @llvm.is.fpclass.f32(float %a.1, i32 1023)
  store i1 %v.6, ptr %a.7
  %a.8 = trunc i32 %a.16 to i1
  %b.9 = trunc i32 %a1 to i1
  %p.10 = icmp eq i1 %a.8, %b.9
  %h.11 = lshr i32 %a.16, 1
  %g.12 = lshr i32 %a1, 1
  %c.13 = trunc i32 %h.11 to i1
  %d.14 = trunc i32 %g.12 to i1
  %q.15 = icmp eq i1 %c.13, %d.14
  %v.17 = and i1 %p.10, %q.15
  %a.18 = shl i32 %g.12, 29
  %b.19 = ashr i32 %a.18, 29
  %v.20 = icmp eq i32 %b.19, %g.12
  store i1 %v.20, ptr %a.21
  %n.22 = xor i1 true, %v.17
  %a.23 = select i1 %n.22, i1 true, i1 false
  %q.24 = select i1 %v.17, i1 %n.22, i1 %a.23
  %v.25 = select i1 %v.17, i1 true, i1 %q.24
  %v.26 = lshr i32 %h.11, 4
  store i32 %v.26, ptr %a.27
  %a.28 = uitofp i16 %a.31 to float
  %b.29 = uitofp i16 %a.31 to float
  %c.30 = fsub float %a.28, %b.29
  %v.32 = fptosi float %c.30 to i32
  %v.33 = call i32 @llvm.umin.i32(i32 %h.11, i32 %v.32)
  %v.34 = icmp sgt i32 %a.16, -1
  %a.35 = and i32 %v.32, -8
  %a.39 = sitofp i16 %a.31 to float
  %b.40 = sitofp i16 %a.31 to float
  %c.41 = fmul float %a.39, 2.0
  %v.42 = fptosi float %c.41 to i32
  %b.36 = and i32 %v.32, %v.42
  %p.37 = icmp ne i32 %a.35, 0
  %q.38 = icmp ne i32 %b.36, 8
  %v.43 = select i1 %p.37, i1 true, i1 %q.38
  %r.44 = call noalias nonnull noundef ptr @memrchr(ptr @g0, i32 0, i64 4) alwaysinline nobuiltin
  %a.49 = icmp sge i32 %v.33, 32
  %b.50 = sext i1 %a.49 to i32
  %v.51 = shl i32 %b.50, %v.33
  %a.45 = and i32 %v.51, 33
  %m.52 = and i32 %v.51, 8
  %a.53 = icmp eq i32 %m.52, 0
  %v.54 = sext i1 %a.53 to i32
  %b.46 = and i32 %v.51, %v.54
  %p.47 = icmp ne i32 %a.45, 16
  %q.48 = icmp ne i32 %b.46, %v.54
  %v.55 = select i1 %p.47, i1 %q.48, i1 false
  %v.57 = getelementptr half, ptr %a.56, i64 2
  store half %m.3, ptr %v.57
  store i1 %v.25, ptr %a.58
  store i1 %v.34, ptr @g1
  %v.59 = getelementptr i1, ptr @g1, i64 7
  store i1 %v.43, ptr %v.59
  %v.60 = getelementptr ptr, ptr %a3, i64 4
  store ptr %r.44, ptr %v.60
  store i1 %v.55, ptr %v.57
  ret i32 %h.11
}

declare i1 @llvm.is.fpclass.f32(float, i32)

declare i32 @llvm.umin.i32(i32, i32)

declare ptr @memrchr(ptr, i32, i64)
