; RUN: opt -passes='debugify,cgscc(function(newgvn)),cgscc(function(aggressive-instcombine,instcombine<use-loop-info;max-iterations=2;no-verify-fixpoint>,break-crit-edges)),cgscc(devirt<2>(function(aggressive-instcombine,constraint-elimination))),cgscc(function(early-cse<memssa;memssa;memssa;memssa>)),constmerge,cgscc(function(guard-widening)),cgscc(function(libcalls-shrinkwrap,instcombine<no-verify-fixpoint>,constraint-elimination,instcombine<max-iterations=1;max-iterations=2;max-iterations=2;max-iterations=1;no-verify-fixpoint>))' -enable-store-refinement -verify-predicateinfo -enable-double-float-shrink -S %s

target triple = "x86_64-unknown-linux-gnu"

define i32 @f0(i4 %a0, i4 %a.9, i32 %a.15, ptr %a.26, double %a.28, ptr %a.29, i32 %a.37, i32 %a.47, i64 %a.54) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %a.1 = trunc nsw i4 %a.9 to i1
  %b.2 = trunc i4 %a.9 to i1
  %p.3 = icmp eq i1 %a.1, %b.2
  %h.4 = lshr i4 %a.9, 1
  %g.5 = lshr exact i4 %a.9, 1
  %c.6 = trunc nsw i4 %h.4 to i1
  %d.7 = trunc i4 %g.5 to i1
  %q.8 = icmp eq i1 %c.6, %d.7
  %v.10 = select i1 %p.3, i1 %q.8, i1 false
  %a.13 = icmp slt i32 %a.15, 0
  %b.14 = sext i1 %a.13 to i32
  %v.16 = xor i32 %b.14, %a.15
  %v.17 = sub i32 0, %v.16
  %a.11 = and i32 %v.17, -4
  %b.12 = add i32 %a.11, %v.17
  %v.18 = icmp slt i32 %b.12, -1
  call void @use.i1(i1 %v.18)
  %a.19 = add i32 %a.15, -2147483648
  %p.20 = icmp ult i32 %a.19, -1073741824
  %q.21 = icmp ult i32 %a.15, -2147483648
  %v.22 = or i1 %p.20, %q.21
  %a.23 = icmp sle i4 %a0, -5
  %b.24 = sext i1 %a.23 to i4
  %v.25 = udiv i4 %b.24, %a0
  %v.27 = getelementptr inbounds i4, ptr %a.26, i64 4
  store i4 %v.25, ptr %v.27
  %v.30 = load double, ptr %a.29
  %v.31 = fadd ninf nsz arcp afn reassoc double %a.28, %v.30
  %a.35 = icmp ult i32 %a.37, %a.15
  %b.36 = sext i1 %a.35 to i32
  %v.38 = or i32 %a.37, %b.36
  %v.39 = icmp sle i32 %v.38, 65536
  %n.32 = xor i1 true, %v.39
  %v.40 = getelementptr i1, ptr %a.26, i64 2
  %v.41 = load i1, ptr %v.40
  %a.33 = select i1 %n.32, i1 %v.41, i1 false
  %q.34 = select i1 %n.32, i1 %a.33, i1 false
  %v.42 = xor i1 %v.39, %q.34
  %a.43 = icmp ugt i32 %a.37, 1
  %b.44 = xor i1 %a.43, true
  %a.45 = call i32 @llvm.smax.i32(i32 %a.47, i32 %a.15)
  %b.46 = xor i32 %a.45, %a.47
  %v.48 = icmp sgt i32 %b.46, 255
  %v.49 = select i1 %b.44, i1 %v.48, i1 %a.43
  call void @use.i1(i1 %v.49)
  %a.50 = add i32 %a.15, 1
  %v.51 = icmp ne i32 %a.50, 32768
  %v.55 = getelementptr inbounds i32, ptr %a.29, i64 %a.54
  %a.52 = ptrtoint ptr %v.55 to i64
  %v.56 = load ptr, ptr %a.29
  %b.53 = ptrtoint ptr %v.56 to i64
  %v.57 = icmp uge i64 %a.52, 0
  %v.58 = sext i1 %v.57 to i32
  call void @use.i32(i32 %v.58)
  call void @use.i1(i1 %v.10)
  store i1 %v.22, ptr %v.27
  store double %v.31, ptr %a.29
  call void @use.i1(i1 %v.42)
  notail call void @use.i1(i1 %v.51)
  ret i32 37
}

declare void @use.i1(i1)

declare i32 @llvm.smax.i32(i32, i32)

declare void @use.i32(i32)
