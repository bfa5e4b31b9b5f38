; RUN: opt -passes='cgscc(function(loop(loop-interchange),require<basic-aa>)),mergefunc,globaldce,cgscc(function(bdce,lower-matrix-intrinsics)),function(lower-matrix-intrinsics<minimal;minimal;minimal>),cgscc(devirt<2>(argpromotion)),function(loop(loop-interchange)),cgscc(devirt<2>(function(jump-table-to-switch)))' -fuse-matrix-use-loops -force-fuse-matrix -S %s

target triple = "aarch64-unknown-linux-gnu"

define internal fastcc i64 @f0(ptr %a0) "target-features"="+neon" {
entry:
  %v.1 = getelementptr i64, ptr %a0, i64 0
  %v.2 = load i64, ptr %v.1
  ret i64 %v.2
}

define internal double @f1(ptr %a0, double %a.7) "target-features"="+neon" {
entry:
  %slot.3 = alloca i64
  %p.1 = getelementptr inbounds float, ptr %a0, i64 5
  %v.2 = load float, ptr %p.1
  %v.5 = sext i32 10 to i64
  store i64 %v.5, ptr %slot.3
  %v.6 = call fastcc i64 @f0(ptr %a0)
  %v.4 = load i64, ptr %slot.3
  call void @use.f32(float %v.2)
  call void @use.i64(i64 %v.6)
  tail call void @use.i64(i64 %v.4)
  ret double %a.7
}

define internal i64 @f2(i64 %a0, i64 %a1, ptr %a.5, ptr %a.7, ptr %a.8) "target-features"="+neon" {
entry:
  %c.4 = icmp ne i32 0, 1024
  br i1 %c.4, label %call.2, label %second.1

second.1:
  %v.6 = call i1 %a.5(i1 %c.4)
  br i1 %v.6, label %call.2, label %join.3

call.2:
  %v.9 = load double, ptr %a.8
  %v.10 = call double @f1(ptr %a.7, double %v.9)
  tail call void @use.f64(double %v.10)
  br label %join.3

join.3:
  %p.11 = getelementptr inbounds nuw i64, ptr %a.8, i64 6
  %v.12 = load i64, ptr %p.11
  ret i64 %v.12
}

define void @f3(ptr %a.1, double %a.2, i64 %a.7, ptr %a.8, ptr %a.9) "target-features"="+neon" {
entry:
  %v.3 = call double %a.1(double %a.2)
  %v.4 = fadd double 0x0010000000000000, %v.3
  %v.5 = fneg double %v.4
  call void @use.f64(double %v.5)
  %v.6 = freeze i32 1
  call void @use.i32(i32 %v.6)
  %v.10 = call i64 @f2(i64 %a.7, i64 3, ptr %a.8, ptr %a.8, ptr %a.9)
  call void @use.i64(i64 %v.10)
  ret void
}

declare void @use.f32(float)

declare void @use.i64(i64)

declare void @use.f64(double)

declare void @use.i32(i32)
