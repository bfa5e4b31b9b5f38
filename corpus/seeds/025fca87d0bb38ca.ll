; RUN: opt -passes=partial-inliner,strip-nonlinetable-debuginfo,iroutliner -enable-linkonceodr-ir-outlining -min-block-execution=0 -S %s

target triple = "amdgcn-amd-amdhsa"

@g0 = global [100 x i32] zeroinitializer
@g1 = global float 1.0
@g2 = global [0 x float] []
@g3 = global i32 1

define internal i32 @f0(i32 %a0, i32 %a1, i8 noundef range(i8 -4, 8) %a.3, ptr align 4 %a.6, double %a.9, i1 %a.14, i1 %a.18, i32 noundef %a.19, ptr %a.22) willreturn nofree {
entry:
  %slot.11 = alloca <3 x i1>, addrspace(5)
  %slot.10 = addrspacecast ptr addrspace(5) %slot.11 to ptr
  %v.2 = icmp uge i32 %a1, -2147483648
  %v.4 = select i1 %v.2, i8 %a.3, i8 %a.3
  %v.5 = insertvalue <{ i8, i32 }> poison, i8 %v.4, 0
  store <{ i8, i32 }> %v.5, ptr %a.6
  %v.1 = load [3 x <3 x i32>], ptr %a.6
  call void @ext.take.a3v3i32([3 x <3 x i32>] %v.1)
  %a.7 = tail call nnan double @log10(double %a.9)
  %r.8 = call nnan double @log2(double %a.7)
  tail call void @ext.touch(ptr byref(<3 x i1>) %slot.10)
  %v.15 = select i1 %a.14, double %r.8, double 0.0
  %v.16 = select i1 %a.14, double %a.7, double %v.15
  %v.17 = fadd double %v.16, 0.0
  %a.12 = call fast double @pow(double %v.17, double 0x4340000000000000)
  %r.13 = call fast double @sqrt(double %a.12)
  %v.20 = shl nuw i32 7, %a.19
  %v.21 = select i1 %a.18, i32 %v.20, i32 %v.20
  store double %r.13, ptr %a.22
  ret i32 %v.21
}

define internal void @f1() {
entry:
  %slot.11 = alloca {}, addrspace(5)
  %slot.9 = addrspacecast ptr addrspace(5) %slot.11 to ptr
  %v.2 = load double, ptr @g0
  %r.1 = call nnan double @pow(double %v.2, double -1.5)
  %v.3 = call double @atanh(double %r.1)
  tail call void @ext.effect()
  %v.6 = getelementptr inbounds nuw i32, ptr @g1, i64 4
  %v.7 = load i32, ptr %v.6
  %v.8 = icmp slt i32 %v.7, %v.7
  br i1 %v.8, label %rare.4, label %join.5

rare.4:
  %v.12 = getelementptr inbounds nuw {}, ptr @g0, i64 1
  %v.13 = load {}, ptr %v.12
  store {} %v.13, ptr %slot.9
  %v.14 = load [0 x float], ptr @g2
  store [0 x float] %v.14, ptr @g2
  %v.10 = load {}, ptr %slot.9
  call void @ext.effect() cold
  %r.15 = call fast double @cabs(double %v.3, double %v.3)
  store {} %v.10, ptr @g1
  %v.16 = getelementptr inbounds nuw double, ptr @g0, i64 2
  store double %r.15, ptr %v.16
  br label %join.5

join.5:
  ret void
}

define internal i32 @f2(i32 %a0, i32 %a1, i32 %a2, ptr %a3) "denormal-fp-math"="preserve-sign,preserve-sign" {
entry:
  %v.1 = sub nuw nsw i32 0, %a0
  ret i32 %v.1
}

define ptr @f3(i32 noundef %a0, ptr %a1, double %a.2, half %a.4, i8 %a.13, i32 %a.14, ptr %a.20) nounwind {
entry:
  %v.3 = freeze double %a.2
  %r.1 = call double @rint(double %v.3) memory(none)
  %v.5 = fpext half %a.4 to float
  %v.6 = fneg float %v.5
  %v.7 = fptoui float %v.6 to i32
  %v.8 = getelementptr inbounds nuw i8, ptr @g3, i64 2
  store i32 %v.7, ptr %v.8
  %p.9 = getelementptr inbounds [0 x ptr], ptr %a1, i32 -1
  store ptr %v.8, ptr %p.9
  %a.10 = fpext float %v.6 to double
  %b.11 = call nnan double @log10(double %a.10)
  %r.12 = fptrunc double %b.11 to float
  %v.15 = icmp sgt i32 %a.14, -1
  %v.16 = icmp sgt i32 %a0, 0
  %v.17 = tail call i32 @f0(i32 %a0, i32 %a0, i8 %a.13, ptr %a1, double %r.1, i1 %v.15, i1 %v.16, i32 %a.14, ptr @g3)
  call void @f1()
  %v.18 = call i32 @f2(i32 %v.17, i32 -1, i32 %v.7, ptr %v.8)
  %v.19 = call ptr @ext.map.p0(ptr %a1)
  store float %r.12, ptr %a.20
  store i32 %v.18, ptr %p.9
  ret ptr %v.19
}

declare void @ext.take.a3v3i32([3 x <3 x i32>]) memory(write) nounwind willreturn nosync convergent

declare double @log10(double)

declare double @log2(double)

declare void @ext.touch(ptr) memory(inaccessiblemem: readwrite)

declare double @pow(double, double)

declare double @sqrt(double)

declare double @atanh(double)

declare void @ext.effect()

declare double @cabs(double, double)

declare double @rint(double)

declare ptr @ext.map.p0(ptr) memory(inaccessiblemem: readwrite) nofree
