; RUN: opt -passes='debugify,cgscc(function(newgvn)),cgscc(function(aggressive-instcombine,instcombine<use-loop-info;max-iterations=2;no-verify-fixpoint>,break-crit-edges)),cgscc(devirt<2>(function(aggressive-instcombine,constraint-elimination))),cgscc(function(early-cse<memssa;memssa;memssa;memssa>)),constmerge,cgscc(function(guard-widening)),cgscc(function(libcalls-shrinkwrap,instcombine<no-verify-fixpoint>,constraint-elimination,instcombine<max-iterations=1;max-iterations=2;max-iterations=2;max-iterations=1;no-verify-fixpoint>))' -enable-store-refinement -verify-predicateinfo -enable-double-float-shrink -S %s

target triple = "x86_64-unknown-linux-gnu"

define i32 @f0(ptr %a0, i32 %a1, ptr %a2, i4 %a.23, ptr %a.27, double %a.29) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %a.6 = icmp slt i32 %a1, 1
  %b.7 = sext i1 %a.6 to i32
  %v.8 = mul i32 %b.7, 3
  %m.4 = and i32 128, %v.8
  %a.5 = icmp ne i32 %m.4, 0
  %v.9 = zext i1 %a.5 to i32
  %a.1 = xor i32 %v.9, -1
  %v.12 = xor i32 -1, %a.1
  %a.13 = icmp ult i32 %a.1, %a1
  %b.14 = zext i1 %a.13 to i32
  %v.15 = or disjoint i32 %b.14, %a.1
  %a.10 = icmp sle i32 %v.12, %v.15
  %b.11 = sext i1 %a.10 to i32
  %v.16 = srem i32 %b.11, %v.15
  %p.2 = icmp ne i32 %a.1, %v.16
  %q.3 = icmp ult i32 %v.16, -1
  %v.17 = select i1 %p.2, i1 true, i1 %q.3
  call void @use.i1(i1 %v.17)
  %a.19 = sub nsw i32 0, %a1
  %v.20 = icmp ne i32 %a.19, 0
  %m.21 = and i4 %a.23, -8
  %a.22 = icmp ne i4 %m.21, 0
  %v.24 = zext i1 %a.22 to i4
  %v.25 = select i1 %v.20, i4 %v.24, i4 -1
  %a.18 = add i4 %v.25, 1
  %v.26 = icmp slt i4 %a.18, 0
  store i1 %v.26, ptr %a.27
  %a.28 = bitcast double %a.29 to i64
  %v.30 = icmp ugt i64 %a.28, 0
  %v.33 = load ptr, ptr %a0
  %a.31 = ptrtoint ptr %v.33 to i64
  %v.34 = getelementptr nuw { ptr, ptr }, ptr %a.27, i64 0, i32 1
  %b.32 = ptrtoint ptr %v.34 to i64
  %v.35 = icmp ne i64 %a.31, %b.32
  %v.38 = urem i32 %a1, -8
  %m.36 = and i32 %v.38, 256
  %a.37 = icmp eq i32 %m.36, 0
  %v.39 = zext i1 %a.37 to i32
  notail call void @use.i32(i32 %v.39)
  %a.40 = shl i32 %v.39, 16
  %b.41 = and i32 %v.39, 536870911
  %v.42 = icmp sle i32 %a.40, %b.41
  %v.43 = getelementptr i32, ptr %a0, i64 4
  store i32 %v.38, ptr %v.43
  %v.45 = load { i32, ptr, i32, ptr }, ptr %v.43
  %m.48 = and i32 poison, 2
  %a.49 = icmp eq i32 %m.48, 0
  %v.50 = sext i1 %a.49 to i32
  %m.46 = and i32 536870912, %v.50
  %a.47 = icmp eq i32 %m.46, 0
  %v.51 = sext i1 %a.47 to i32
  %half.44 = insertvalue { i32, ptr, i32, ptr } %v.45, i32 %v.51, 0
  %v.52 = insertvalue { i32, ptr, i32, ptr } %half.44, ptr %a2, 1
  tail call void @use.sl_i32p0i32p0s({ i32, ptr, i32, ptr } %v.52)
  call void @use.i1(i1 %v.30)
  store i1 %v.35, ptr %v.43
  call void @use.i1(i1 %v.42)
  ret i32 %v.39
}

declare void @use.i1(i1)

declare void @use.i32(i32)

declare void @use.sl_i32p0i32p0s({ i32, ptr, i32, ptr })
