; RUN: opt -passes='lto-pre-link<O2>' -S %s

target datalayout = "e-p1:16:16-p3:32:32-n16:32"
$group = comdat largest

@llvm.compiler.used = appending global [1 x ptr] [ptr @f0], section "llvm.metadata"

define nofpclass(nzero) ppc_fp128 @f0(ptr nonnull dereferenceable(1024) %a0, ptr %a1, <4 x i33> %a2, <4 x ptr> %a3, i33 %a.7, ppc_fp128 %a.11, ptr nonnull noundef %a.13) comdat($group) {
entry:
  %v.1 = icmp sgt <4 x i33> %a2, <i33 4294967295, i33 4294967295, i33 4294967295, i33 undef>
  %w.4 = call i1 @llvm.experimental.widenable.condition()
  %v.6 = load i1, ptr %a1
  %g.5 = and i1 %v.6, %w.4
  br i1 %g.5, label %guarded.3, label %bail.2

bail.2:
  call void @ext.deoptimize() [ "deopt"() ]
  unreachable

guarded.3:
  %v.8 = lshr exact i33 %a.7, 32
  %v.9 = urem i33 1, %v.8
  call void @ext.effect()
  %v.10 = load i1, ptr %a1
  store <4 x i1> %v.1, ptr %a0
  %v.12 = getelementptr inbounds i33, ptr %a0, i64 8
  store i33 %v.9, ptr %v.12
  store i1 %v.10, ptr %a.13
  ret ppc_fp128 %a.11
}

define internal <4 x ppc_fp128> @f1(<4 x i33> %a0, <2 x i33> %a1, ptr %a2, <4 x ppc_fp128> noundef nofpclass(nan inf) %a.1, ppc_fp128 %a.2) comdat($group) {
entry:
  %v.3 = insertelement <4 x ppc_fp128> %a.1, ppc_fp128 %a.2, i32 3
  ret <4 x ppc_fp128> %v.3
}

define <4 x i33> @f2(<4 x i33> noundef %a0, ptr byval([4 x i8]) %a1, ptr %a2, i33 %a.10, i33 %a.12, i32 %a.14, ptr %a.15, <4 x ptr> %a.16, <2 x i33> noundef %a.18, <4 x ppc_fp128> %a.19, ppc_fp128 noundef nofpclass(nan) %a.20) noinline minsize vscale_range(2,16) comdat($group) {
entry:
  %w.3 = call i1 @llvm.experimental.widenable.condition()
  %v.5 = load i1, ptr %a1
  %g.4 = and i1 %v.5, %w.3
  br i1 %g.4, label %guarded.2, label %bail.1

bail.1:
  call void @ext.deoptimize() [ "deopt"() ]
  unreachable

guarded.2:
  %v.9 = load i1, ptr %a1
  br i1 %v.9, label %a.6, label %b.7

a.6:
  %v.11 = icmp ne i33 %a.10, 0
  call void (i1, ...) @llvm.experimental.guard(i1 %v.11) [ "deopt"() ]
  %v.13 = icmp ne i33 %a.12, %a.10
  call void (i1, ...) @llvm.experimental.guard(i1 %v.13) [ "deopt"(i32 %a.14) ]
  br label %join.8

b.7:
  br label %join.8

join.8:
  %v.17 = call <4 x i33> @f0(ptr %a.15, ptr undef, <4 x i33> %a0, <4 x ptr> %a.16, i33 %a.10, ppc_fp128 0xM38000000000000000000000000000000, ptr %a1)
  %v.21 = call nnan ninf nsz arcp afn reassoc <4 x ppc_fp128> @f1(<4 x i33> %a0, <2 x i33> %a.18, ptr %a1, <4 x ppc_fp128> %a.19, ppc_fp128 %a.20)
  store <4 x i33> %v.17, ptr %a2
  store <4 x ppc_fp128> %v.21, ptr %a.15
  ret <4 x i33> %a0
}

declare i1 @llvm.experimental.widenable.condition()

declare void @ext.deoptimize() memory(none) nounwind willreturn nofree nosync convergent

declare void @ext.effect() memory(none) nounwind willreturn nofree nosync

declare void @llvm.experimental.guard(i1, ...)
