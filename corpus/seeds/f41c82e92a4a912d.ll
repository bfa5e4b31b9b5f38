; RUN: opt -passes='cgscc(function(loop-mssa(lnicm<allowspeculation>),require<scalar-evolution>,require<aa>,indirectbr-expand,lower-invoke,instcombine<max-iterations=4;use-loop-info;no-verify-fixpoint>)),cgscc(devirt<2>(function(slsr))),cgscc(devirt<2>(function(loop-mssa(loop-simplifycfg))))' -enable-knowledge-retention -enable-double-float-shrink -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = internal global double 0xB800000000000000

define void @f0(double %a.10, double %a.11, ptr %a.18, double %a.19, i8 %a.56, i8 %a.58, ptr %a.62) "target-features"="+avx512bw,+avx512dq,+avx512vl,+lzcnt,+popcnt" {
entry:
  %v.2 = getelementptr inbounds i16, ptr @g0, i64 2
  %v.3 = load i16, ptr %v.2
  %a.1 = xor i16 -1, %v.3
  %v.4 = icmp sle i16 %v.3, %a.1
  %v.5 = getelementptr i1, ptr @g0, i64 2
  store i1 %v.4, ptr %v.5
  %c.8 = fcmp fast ult double %a.10, 0.0
  %n.9 = fsub double %a.10, %a.11
  %v.12 = select fast i1 %c.8, double %a.10, double %n.9
  %v.13 = call ninf nsz arcp afn double @llvm.minnum.f64(double %v.12, double 4.0)
  %a.7 = call fast double @llvm.maxnum.f64(double %v.13, double %v.13)
  %a.14 = call nnan nsz arcp afn double @llvm.exp2.f64(double %a.7)
  %v.15 = call fast double @llvm.exp2.f64(double %a.14)
  %v.16 = call fast double @llvm.maximum.f64(double %a.7, double %v.15)
  %a.6 = fadd nsz double %v.16, %v.16
  %v.17 = call i1 @llvm.is.fpclass.f64(double %a.6, i32 4)
  store i1 %v.17, ptr @g0
  call void @bcopy(ptr %a.18, ptr %a.18, i64 -1)
  %v.20 = call i16 @llvm.llrint.i16.f64(double %a.19)
  %r.23 = call { double, i32 } @llvm.frexp.f64.i32(double 2.0)
  %v.24 = extractvalue { double, i32 } %r.23, 0
  %a.21 = call fast double @llvm.ceil.f64(double %v.24)
  %b.22 = call fast double @llvm.floor.f64(double %a.21)
  %v.25 = fdiv fast double %a.19, %b.22
  %v.26 = sub i16 0, %v.20
  %a.31 = call reassoc arcp double @llvm.floor.f64(double %v.25)
  %v.32 = call reassoc arcp double @llvm.floor.f64(double %a.31)
  %a.27 = fmul fast double %v.32, %v.32
  %b.28 = fmul fast double %v.32, 2.0
  %c.29 = fadd fast double %b.28, %v.32
  %d.30 = fmul fast double %v.32, %c.29
  %v.33 = fadd fast double %a.27, %d.30
  store double %v.33, ptr %v.5
  %v.34 = add i16 -4, %v.20
  %v.35 = select i1 %v.17, i16 %v.26, i16 %v.34
  %a.41 = sub nuw i16 0, %v.26
  %v.42 = icmp sgt i16 %a.41, -1
  %a.38 = sitofp i1 %v.42 to float
  %a.43 = sitofp i16 %v.35 to float
  %v.44 = call i1 @llvm.is.fpclass.f32(float %a.43, i32 504)
  %b.39 = sitofp i1 %v.44 to float
  %c.40 = fadd nsz arcp float %a.38, 2.0
  %v.45 = fptosi float %c.40 to i16
  %a.36 = icmp slt i16 %v.45, %v.20
  %b.37 = zext i1 %a.36 to i16
  %v.46 = sub i16 %b.37, %v.45
  %v.47 = add i16 %v.35, %v.46
  %r.48 = call i64 @strtol(ptr %a.18, ptr null, i32 0)
  %m.54 = and i8 %a.56, 2
  %a.55 = icmp ne i8 %m.54, 0
  %v.57 = sext i1 %a.55 to i8
  %a.51 = sitofp i8 %v.57 to double
  %b.52 = sitofp i8 %a.58 to double
  %c.53 = fmul double %a.51, %b.52
  %v.59 = fptosi double %c.53 to i16
  %a.49 = icmp ne i16 %v.59, 8
  %b.50 = sext i1 %a.49 to i16
  %v.60 = and i16 %b.50, %v.59
  %v.61 = call i16 @llvm.umin.i16(i16 %v.60, i16 %v.60)
  store i16 %v.47, ptr %a.62
  store i16 %v.61, ptr @g0
  ret void
}

declare double @llvm.minnum.f64(double, double)

declare double @llvm.maxnum.f64(double, double)

declare double @llvm.exp2.f64(double)

declare double @llvm.maximum.f64(double, double)

declare i1 @llvm.is.fpclass.f64(double, i32)

declare void @bcopy(ptr, ptr, i64)

declare i16 @llvm.llrint.i16.f64(double)

declare { double, i32 } @llvm.frexp.f64.i32(double)

declare double @llvm.ceil.f64(double)

declare double @llvm.floor.f64(double)

declare i1 @llvm.is.fpclass.f32(float, i32)

declare i64 @strtol(ptr, ptr, i32)

declare i16 @llvm.umin.i16(i16, i16)
