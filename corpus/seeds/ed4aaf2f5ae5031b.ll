; RUN: opt -passes='default<O1>' -force-vector-width=4 -extra-vectorizer-passes -S %s

target triple = "x86_64-unknown-linux-gnu"

define i32 @f0(ptr %a0, i32 %a1, ptr %a.31, double %a.32, i64 %a.43, ptr %a.47, ptr %a.54, ptr %a.58) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %m.5 = and i32 %a1, 16384
  %a.6 = icmp ne i32 %m.5, 0
  %v.7 = sext i1 %a.6 to i32
  %a.3 = icmp eq i32 %v.7, 0
  %b.4 = sext i1 %a.3 to i32
  %v.8 = and i32 %b.4, %v.7
  %m.1 = and i32 4, %v.8
  %a.2 = icmp ne i32 %m.1, 0
  %v.9 = sext i1 %a.2 to i32
  %a.10 = or i32 %a1, 8257536
  %v.11 = icmp ule i32 %a.10, 7
  call void @use.i1(i1 %v.11)
  %a.12 = and i32 %v.9, 67108863
  %v.13 = icmp ult i32 %a.12, %a.12
  %v.14 = getelementptr nuw i32, ptr %a0, i64 6
  %v.15 = load i32, ptr %v.14
  %m.18 = and i32 %v.9, 8
  %a.19 = icmp eq i32 %m.18, 0
  %v.20 = sext i1 %a.19 to i32
  %m.16 = and i32 %v.20, 32768
  %a.17 = icmp eq i32 %m.16, 0
  %v.21 = sext i1 %a.17 to i32
  %v.22 = getelementptr inbounds nuw i32, ptr %a0, i64 5
  store i32 %v.21, ptr %v.22
  %m.26 = and i32 %v.15, 4
  %a.27 = icmp ne i32 %m.26, 0
  %v.28 = zext nneg i1 %a.27 to i32
  %v.29 = ashr i32 %v.28, %v.21
  %a.23 = and i32 %v.29, 2147483647
  %p.24 = icmp eq i32 %a.23, 2147483647
  %q.25 = icmp sgt i32 %v.29, -1
  %v.30 = select i1 %p.24, i1 true, i1 %q.25
  store i1 %v.30, ptr %a.31
  %v.33 = fsub double %a.32, %a.32
  %v.34 = fsub double %a.32, %v.33
  %v.35 = fsub fast double 0x3810000000000000, %v.34
  %v.37 = sitofp i32 %v.15 to double
  %v.38 = select fast i1 %v.30, double %v.37, double 1.0
  %a.36 = bitcast double %v.38 to i64
  %v.39 = icmp sge i64 %a.36, 131071
  %v.40 = load ptr, ptr %v.22
  %m.41 = and i64 %a.43, 2
  %a.42 = icmp ne i64 %m.41, 0
  %v.44 = zext i1 %a.42 to i64
  %v.45 = call i64 @llvm.umin.i64(i64 %v.44, i64 %v.44)
  %v.46 = getelementptr i8, ptr %v.40, i64 %v.45
  store ptr %v.46, ptr %a.47
  %m.50 = and i32 %v.15, -2147483648
  %a.51 = icmp eq i32 %m.50, 0
  %v.52 = sext i1 %a.51 to i32
  %a.48 = add nuw nsw i32 0, %v.52
  %b.49 = sub nuw i32 0, %v.9
  %v.53 = icmp ne i32 %a.48, %b.49
  store i1 %v.53, ptr %a.54
  %m.55 = and i32 %v.9, 65536
  %a.56 = icmp ne i32 %m.55, 0
  %v.57 = zext i1 %a.56 to i32
  store i1 %v.13, ptr %v.46
  store double %v.35, ptr %a.58
  store i1 %v.39, ptr %a0
  ret i32 %v.57
}

declare void @use.i1(i1)

declare i64 @llvm.umin.i64(i64, i64)
