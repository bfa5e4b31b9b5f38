; RUN: opt -passes='default<Oz>' -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = internal constant [7 x i8] c"abcabc\00"
@g1 = internal constant [1 x i8] c"\00"
@g2 = internal constant [2 x i8] c"a\00"
@g3 = constant [1 x i8] c"\00"
@g4 = constant [4 x i8] c"a\00b\00"
@g5 = internal constant [3 x i8] c"%s\00"

define i8 @f0(ptr %a0, i32 %a1, i8 %a2, i8 %a.1, <2 x i8> %a.6, <2 x i1> %a.13, ptr %a.26, ptr %a.27) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.5 = alloca i8
  call void @bzero(ptr %a0, i64 -1)
  %v.2 = sub i8 %a2, %a.1
  %r.3 = call ptr @memchr(ptr @g0, i32 %a1, i64 8)
  %c.4 = icmp ne ptr %r.3, null
  call void @llvm.memset.p0.i64(ptr %v.5, i8 1, i64 2147483648, i1 false)
  %v.7 = sdiv i8 1, %v.2
  %v.8 = and i8 %a2, -9
  %v.9 = xor i8 %v.7, %v.8
  %v.10 = insertelement <2 x i8> %a.6, i8 %v.9, i32 1
  %v.14 = extractelement <2 x i1> %a.13, i64 0
  %s.11 = select i1 %v.14, ptr @g1, ptr @g2
  %r.12 = call i64 @strlen(ptr %s.11)
  %v.17 = extractelement <2 x i1> %a.13, i64 5
  %v.18 = and i1 %v.17, %v.17
  %s.15 = select i1 %v.18, ptr @g3, ptr @g4
  %r.16 = call i64 @strlen(ptr %s.15) [ "unknown"(i32 %a1) ]
  %r.19 = call i32 @strcoll(ptr %a0, ptr @g5)
  %c.20 = icmp slt i32 %r.19, 0
  call void @ext.touch(ptr dereferenceable(18446744073709551615) %v.5)
  %v.22 = mul nsw i64 %r.16, %r.12
  %r.21 = call ptr @__strncat_chk(ptr %a0, ptr %a0, i64 %v.22, i64 -1) [ "deopt"(i32 %a1) ]
  %v.23 = load <4 x i32>, ptr %v.5, !noundef !{}
  %v.24 = insertelement <4 x i32> %v.23, i32 %r.19, i32 1
  %r.25 = call i32 @toascii(i32 97)
  store i1 %c.4, ptr %r.21, !tbaa !{!{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  store <2 x i8> %v.10, ptr %v.5
  store i1 %c.20, ptr %a.26, align 2, !tbaa !{!{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  store <4 x i32> %v.24, ptr %a.27, !noalias !{!{!"scope a", !{!"domain"}}}
  store atomic i32 %r.25, ptr %s.15 seq_cst, align 4
  ret i8 %a.1
}

declare void @bzero(ptr, i64)

declare ptr @memchr(ptr, i32, i64)

declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)

declare i64 @strlen(ptr)

declare i32 @strcoll(ptr, ptr)

declare void @ext.touch(ptr) memory(inaccessiblemem: readwrite) nounwind willreturn nofree nosync

declare ptr @__strncat_chk(ptr, ptr, i64, i64)

declare i32 @toascii(i32)
