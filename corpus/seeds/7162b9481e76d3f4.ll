; RUN: opt -passes='function(gvn-hoist,require<access-info>,require<memdep>),function(require<scalar-evolution>,require<basic-aa>),cgscc(function-attrs),function(loop-mssa(simple-loop-unswitch<nontrivial;trivial>),gvn<memdep;memdep>),attributor-light,function(loop-versioning,sccp)' -simple-loop-unswitch-guards -gvn-add-phi-translation -S %s

target triple = "x86_64-unknown-linux-gnu"

@alias = internal alias i8, ptr @f0

define ptr @f0(ptr %a0, ptr %a1, i16 %a2, float %a3, float %a.4, ptr %a.14) "target-features"="+avx512bw,+avx512dq,+avx512vl,+lzcnt,+popcnt" {
entry:
  %a.1 = call float @llvm.fabs.f32(float %a.4)
  %q.2 = fcmp ogt float %a.4, 0x7FF0000000000000
  %p.3 = fcmp uno float %a.4, 0.0
  %v.5 = select i1 %p.3, i1 %q.2, i1 false
  %v.6 = getelementptr nuw i8, ptr %a1, i64 1
  store i1 %v.5, ptr %v.6, align 1
  %i.10 = bitcast float %a.4 to i32
  %j.11 = or i32 -2147483648, %i.10
  %v.12 = bitcast i32 %j.11 to float
  %a.7 = call float @llvm.fabs.f32(float %v.12)
  %q.8 = fcmp ogt float %a.7, 0x8000000000000000
  %p.9 = fcmp ord float %v.12, 0.0
  %v.13 = or disjoint i1 %q.8, %p.9
  store i1 %v.13, ptr %a.14, align 4
  ret ptr %a0
}

define internal double @f1(ptr %a0, i16 %a1, float %a2, i32 %a.7, ptr %a.9, double %a.10) "target-features"="+avx512bw,+avx512dq,+avx512vl,+lzcnt,+popcnt" {
entry:
  %a.2 = fmul fast float %a2, %a2
  %b.3 = fmul fast float %a2, 2.0
  %c.4 = fadd fast float %a.2, %b.3
  %d.5 = fmul fast float %a.2, %c.4
  %v.6 = fadd fast float %d.5, %a.2
  %a.1 = call reassoc nsz float @llvm.powi.f32.i32(float %v.6, i32 %a.7)
  %v.8 = fdiv reassoc nsz float %a.1, %v.6
  store float %v.8, ptr %a.9
  ret double %a.10
}

define weak_odr void @f2(i16 %a0, [4 x ptr] %a1, ptr %a2, ptr %a.11, i16 %a.12, float %a.13, i32 %a.15, ptr %a.17, ptr %a.18, ptr %a.19) "target-features"="+avx512bw,+avx512dq,+avx512vl,+lzcnt,+popcnt" {
entry:
  %r.1 = call { double, i32 } @llvm.frexp.f64.i32(double 255.0)
  %v.2 = extractvalue { double, i32 } %r.1, 0
  %v.3 = call i16 @llvm.lrint.i16.f32(float 0x3FB99999A0000000)
  switch i16 %a0, label %other.7 [
    i16 1, label %a.4
    i16 4, label %b.5
    i16 16, label %c.6
    i16 64, label %b.5
  ]

a.4:
  br label %join.8

b.5:
  br label %join.8

c.6:
  br label %join.8

other.7:
  br label %join.8

join.8:
  %v.9 = phi i16 [ -1, %a.4 ], [ 16383, %b.5 ], [ -1, %c.6 ], [ -32768, %other.7 ]
  %v.10 = sub nsw i16 %v.3, %v.9
  %v.14 = tail call ptr @f0(ptr %a.11, ptr %a.11, i16 %a.12, float %a.13, float %a.13, ptr %a2)
  %v.16 = call double @f1(ptr %a2, i16 7, float %a.13, i32 %a.15, ptr %a2, double 0x7FEFFFFFFFFFFFFF)
  store double %v.2, ptr %a.17, align 64
  store i16 %v.10, ptr %a.18
  store ptr %v.14, ptr %a2, align 2
  store double %v.16, ptr %a.19
  ret void
}

declare float @llvm.fabs.f32(float)

declare float @llvm.powi.f32.i32(float, i32)

declare { double, i32 } @llvm.frexp.f64.i32(double)

declare i16 @llvm.lrint.i16.f32(float)
