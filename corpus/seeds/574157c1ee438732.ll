; RUN: opt -passes='default<Oz>' -S %s

target triple = "x86_64-unknown-linux-gnu"

define i32 @f0(i8 %a0, i32 %a.4, <2 x i32> %a.5, ptr %a.9, <2 x i1> %a.13, <4 x i1> %a.19, <2 x i8> %a.22, ptr %a.32, ptr %a.33) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.3 = alloca [4 x i8]
  %v.11 = alloca [100 x i8]
  %v.30 = alloca [16 x i8]
  %r.1 = call i64 @strlen(ptr %v.3) [ "unknown"(i32 %a.4) ]
  %c.2 = icmp ult i64 %r.1, 0
  %v.6 = icmp ne <2 x i32> %a.5, <i32 -1, i32 -1>
  %v.7 = select <2 x i1> %v.6, <2 x float> <float 4.0, float 4.0>, <2 x float> <float 0x47EFFFFFE0000000, float 0x47EFFFFFE0000000>
  %v.8 = extractelement <2 x float> %v.7, i128 0
  store atomic float %v.8, ptr %a.9 seq_cst, align 4
  %r.10 = call ptr @mempcpy(ptr %v.11, ptr %v.3, i64 64)
  %r.12 = call i32 @atoi(ptr %v.3) [ "unknown"(i32 %a.4) ]
  %v.14 = select <2 x i1> %a.13, <2 x float> <float 4.0, float 4.0>, <2 x float> <float 0x47EFFFFFE0000000, float 0x47EFFFFFE0000000>
  %v.15 = extractelement <2 x float> %v.14, i128 0
  store atomic float %v.15, ptr %a.9 seq_cst, align 4, !tbaa !{!{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %v.16 = call ptr @mempcpy(ptr %v.11, ptr %v.3, i64 64) [ "unknown"(i32 %r.12) ]
  %v.17 = getelementptr i1, ptr %v.11, i64 0
  %v.18 = load i1, ptr %v.17
  %v.20 = extractelement <4 x i1> %a.19, i1 %c.2
  %v.21 = select i1 %v.18, i1 %c.2, i1 %v.20
  %v.23 = extractelement <2 x i8> %a.22, i1 %v.18
  %v.24 = icmp sgt i8 %v.23, 0
  %v.25 = select i1 %v.21, i1 %v.24, i1 false
  store i1 %v.25, ptr %v.3, !noalias !{!{!"scope b", !{!"domain"}}}
  %p.26 = getelementptr inbounds [3 x i8], ptr %v.11, i64 1152921504606846976
  %v.28 = extractelement <2 x i8> %a.22, i128 -1
  store i8 %v.28, ptr %p.26, !tbaa !{!{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %v.29 = getelementptr i8, ptr %v.11, i64 2
  %v.27 = load atomic i8, ptr %v.29 unordered, align 1, !invariant.group !{}
  %v.31 = getelementptr nuw ptr, ptr %v.30, i64 3
  store atomic ptr %r.10, ptr %v.31 seq_cst, align 8, !alias.scope !{!{!"scope b", !{!"domain"}}}
  store atomic ptr %v.16, ptr %a.32 seq_cst, align 8
  store atomic i8 %v.27, ptr %a.33 seq_cst, align 1, !noalias !{!{!"scope b", !{!"domain"}}}
  ret i32 %r.12
}

declare i64 @strlen(ptr)

declare ptr @mempcpy(ptr, ptr, i64)

declare i32 @atoi(ptr)
