; RUN: opt -passes='function(require<aa>,require<memoryssa>,require<scalar-evolution>,require<basic-aa>),inliner-wrapper,ipsccp,function(slp-vectorizer,interleaved-load-combine,loop(loop-interchange)),cgscc(function-attrs),function(interleaved-load-combine)' -vector-library=sleefgnuabi -cache-line-size=64 -S %s

target triple = "riscv64-unknown-linux-gnu"

define i1 @f0(i256 noundef %a0, i256 %a1, ptr align 16 dereferenceable(1024) nofree %a2, i1 %a.1, <8 x float> %a.16, ptr %a.29) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %v.2 = uitofp i1 %a.1 to fp128
  %v.3 = fneg fp128 %v.2
  %i.49 = fptoui fp128 %v.3 to i256
  %v.50 = sitofp i256 %i.49 to fp128
  %c.47 = fcmp nnan ninf une fp128 %v.50, 0xL00000000000000000000000000000000
  %n.48 = fsub nsz arcp contract fp128 0xL00000000000000000000000000000000, %v.50
  %v.51 = select nnan ninf i1 %c.47, fp128 %v.50, fp128 %n.48
  %v.4 = call fp128 @llvm.sqrt.f128(fp128 %v.51)
  %p.35 = getelementptr fp128, ptr %a2, i64 2
  %v.36 = load fp128, ptr %p.35
  call void @use.f128(fp128 %v.36)
  %v.5 = getelementptr i256, ptr %a2, i64 -1
  %v.6 = getelementptr inbounds i256, ptr %a2, i64 -2
  %v.7 = getelementptr nuw i256, ptr %a2, i64 -3
  %p.45 = getelementptr ptr, ptr %v.6, i64 1
  %v.46 = load ptr, ptr %p.45
  %v.8 = load i256, ptr %v.46
  %v.9 = load i256, ptr %v.5
  %v.37 = getelementptr i8, ptr %a.29, i64 1
  %v.38 = load i256, ptr %v.37
  %v.39 = udiv i256 %v.9, %v.38
  %a.40 = fneg fast fp128 %v.2
  %p.41 = fcmp ole fp128 %v.2, %v.36
  %q.42 = fcmp arcp ogt fp128 %v.36, 0xL00000000000000007FFF000000000000
  %v.43 = select i1 %p.41, i1 true, i1 %q.42
  %v.44 = call i1 @f0(i256 %v.9, i256 %v.39, ptr %a2, i1 %v.43, <8 x float> %a.16, ptr %a2)
  store i1 %v.44, ptr %a.29
  %v.10 = load i256, ptr %v.6
  %v.11 = load i256, ptr %v.7
  %v.12 = icmp sle i256 %v.8, -170141183460469231731687303715884105728
  %v.13 = icmp sle i256 %v.9, 170141183460469231731687303715884105727
  %v.14 = icmp sle i256 %v.10, 1152921504606846976
  %v.15 = icmp sle i256 %v.11, 170141183460469231731687303715884105727
  %v.17 = extractelement <8 x float> %a.16, i32 0
  %v.18 = extractelement <8 x float> %a.16, i32 1
  %v.19 = extractelement <8 x float> %a.16, i32 2
  %v.20 = extractelement <8 x float> %a.16, i32 3
  %v.21 = fpext float %v.17 to fp128
  %v.22 = fpext float %v.18 to fp128
  %v.23 = fpext float %v.18 to fp128
  %v.24 = fpext float %v.20 to fp128
  %v.25 = select i1 %v.12, fp128 %v.21, fp128 0xL00000000000000003FFF800000000000
  %v.26 = select i1 %v.13, fp128 %v.22, fp128 0xL00000000000000007FFF000000000000
  %v.27 = select i1 %v.14, fp128 %v.23, fp128 0xLA000000000000000BFFB999999999999
  %v.28 = select i1 %v.15, fp128 %v.24, fp128 0xL00000000000000003FFF800000000000
  %v.30 = getelementptr fp128, ptr %a.29, i64 1
  %v.31 = getelementptr nuw fp128, ptr %a.29, i64 2
  %v.32 = getelementptr nuw fp128, ptr %a.29, i64 3
  store fp128 %v.25, ptr %a.29
  store fp128 %v.26, ptr %v.30
  store fp128 %v.27, ptr %v.31
  store fp128 %v.28, ptr %v.32
  %v.33 = icmp eq i1 %v.15, false
  %v.34 = icmp ugt i1 %v.33, false
  call void @use.f32(float %v.19) nofree noreturn
  ret i1 %v.34
}

declare fp128 @llvm.sqrt.f128(fp128)

declare void @use.f128(fp128)

declare void @use.f32(float)
