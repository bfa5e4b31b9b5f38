; RUN: opt -passes='function(require<aa>,require<da>,bounds-checking,instcombine<max-iterations=2;no-verify-fixpoint>,loop-fusion,gvn),function(instcombine<use-loop-info;no-verify-fixpoint>),function(sccp),function(jump-threading),function(loop-fusion),globalsplit' -S %s

target triple = "s390x-unknown-linux-gnu"

define i16 @f0(i16 %a0, float noundef %a.9, i1 %a.13, ptr %a.16, ptr %a.20, [3 x ptr] %a.25, i1 %a.31, ptr %a.34, [3 x ptr] %a.45, ptr %a.46, i32 range(i32 -4, 8) %a.48, i128 noundef range(i128 0, 8) %a.49) nofree nosync "target-features"="+vector-enhancements-2" {
entry:
  br i1 %a.13, label %a.10, label %b.11

a.10:
  br label %join.12

b.11:
  %a.14 = uitofp i16 %a0 to float
  %v.15 = fptoui float %a.14 to i32
  store i32 %v.15, ptr %a.16
  br label %join.12

join.12:
  %v.17 = phi float [ %a.9, %a.10 ], [ %a.9, %b.11 ]
  %a.8 = frem fast float %a.9, %v.17
  %v.18 = call i1 @llvm.is.fpclass.f32(float %a.9, i32 960)
  br i1 %v.18, label %a.1, label %b.2

a.1:
  %v.19 = call fast float @llvm.fabs.f32(float 0.0)
  store float %v.19, ptr %a.20
  %a.21 = fdiv fast float 2.0, %a.9
  %p.22 = fcmp ninf arcp afn uge float %a.21, %a.9
  %q.23 = fcmp one float %a.9, %a.9
  %v.24 = select i1 %p.22, i1 true, i1 %q.23
  %v.26 = select i1 %v.24, [3 x ptr] %a.25, [3 x ptr] %a.25
  br label %join.3

b.2:
  br i1 %a.31, label %a.27, label %b.28

a.27:
  %v.35 = getelementptr i8, ptr %a.34, i64 4
  %v.36 = load double, ptr %v.35
  %i.33 = fptosi double %v.36 to i16
  %v.37 = uitofp i16 %i.33 to double
  %a.32 = fmul nnan double %v.37, %v.37
  %v.38 = frem nnan double -0.0, %a.32
  %v.39 = getelementptr i8, ptr %a.20, i64 7
  store double %v.38, ptr %v.39
  br label %join.29

b.28:
  %a.53 = fneg fast float %a.9
  %v.54 = call i1 @llvm.is.fpclass.f32(float %a.9, i32 2)
  %v.55 = getelementptr double, ptr %a.20, i64 4
  %v.56 = load double, ptr %v.55, !invariant.load !{}
  br i1 %v.54, label %join.29, label %join.29

join.29:
  %m.30 = phi arcp contract afn double [ %v.38, %a.27 ], [ 0.0, %b.28 ], [ 0.0, %b.28 ]
  %a.40 = fdiv fast float 0x7FF8000000000000, %a.9
  %p.41 = fcmp fast ugt float %a.9, -3.0
  %q.42 = fcmp fast une float %a.40, -3.0
  %v.43 = xor i1 %p.41, %q.42
  %v.44 = select ninf arcp afn i1 %v.43, double %m.30, double 0.0
  store double %v.44, ptr %a.46
  br label %join.3

join.3:
  %m.4 = phi [3 x ptr] [ %v.26, %a.1 ], [ %a.45, %join.29 ]
  %f.5 = extractvalue [3 x ptr] %m.4, 0
  %s.6 = extractvalue [3 x ptr] %m.4, 1
  %v.50 = icmp ne i128 %a.49, 0
  call void @use.i1(i1 %v.50)
  %v.59 = load i64, ptr %s.6
  br i1 %a.31, label %then.57, label %join.58

then.57:
  br i1 %a.13, label %a.60, label %b.61

a.60:
  %v.63 = call i32 @llvm.llrint.i32.f32(float -2.0)
  %a.64 = uitofp i32 %v.63 to float
  %b.65 = uitofp i32 %a.48 to float
  %v.66 = fsub nnan ninf contract afn float %a.64, -0.0
  store float %v.66, ptr %a.20
  br label %join.62

b.61:
  br label %join.62

join.62:
  %v.67 = phi i64 [ %v.59, %a.60 ], [ 3, %b.61 ]
  br label %join.58

join.58:
  %v.68 = phi i64 [ %v.67, %join.62 ], [ %v.59, %join.3 ]
  %v.51 = getelementptr inbounds nuw i1, ptr %s.6, i64 %v.68
  %v.52 = load i1, ptr %v.51
  call void @use.i1(i1 %v.52) [ "unknown"(i32 %a.48) ]
  %h.7 = insertvalue [3 x ptr] poison, ptr %f.5, 0
  %v.47 = insertvalue [3 x ptr] %h.7, ptr %s.6, 1
  call void @use.a3p0([3 x ptr] %v.47) [ "unknown"(i32 %a.48) ]
  ret i16 %a0
}

declare i1 @llvm.is.fpclass.f32(float, i32)

declare float @llvm.fabs.f32(float)

declare void @use.a3p0([3 x ptr])

declare void @use.i1(i1)

declare i32 @llvm.llrint.i32.f32(float)
