; RUN: opt -passes='default<Oz>' -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = constant [6 x i8] c"hello\00"
@g1 = internal constant [4 x i8] c"hi\0A\00"
@g2 = constant [1 x i8] c"\00", align 4
@g3 = internal constant [3 x i8] c"\FF\80\00"
@g4 = constant [3 x i8] c"%%\00"

define i8 @f0(ptr %a0, ptr %a1, ptr %a2, ptr %a3, <2 x double> %a.3, i1 %a.4, i8 %a.13, <4 x double> %a.17, float %a.22, ptr %a.25, ptr %a.26, ptr %a.27) "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.28 = alloca { i8, i8 }
  %v.29 = alloca i32
  %r.1 = call i32 (ptr, ...) @printf(ptr @g0, i32 97)
  call void @ext.touch(ptr dereferenceable(18446744073709551615) %a2) [ "unknown"(i32 %r.1) ]
  %v.5 = extractelement <2 x double> %a.3, i1 %a.4
  %v.6 = fsub double %v.5, %v.5
  %r.2 = call i32 (ptr, ...) @printf(ptr @g1, double %v.6)
  call void @llvm.assume(i1 true) [ "dereferenceable"(ptr %a3, i64 1152921504606846976) ]
  br label %loop.7

loop.7:
  %iv.9 = phi i128 [ 0, %entry ], [ %next.11, %loop.7 ]
  %p.10 = getelementptr i8, ptr %a0, i128 %iv.9
  store atomic i8 %a.13, ptr %p.10 monotonic, align 1, !tbaa !{!{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %r.14 = call i32 @atoi(ptr %a3)
  call void @llvm.assume(i1 true) [ "align"(ptr %a0, i64 2147483648) ]
  %r.15 = call i32 @strcmp(ptr @g2, ptr @g3) [ "unknown"(i32 %r.2) ]
  %next.11 = add nuw i128 %iv.9, 1
  %more.12 = icmp ugt i128 %next.11, 1
  br i1 %more.12, label %loop.7, label %done.8

done.8:
  %v.18 = extractelement <4 x double> %a.17, i128 5
  %r.16 = call i32 (ptr, ...) @printf(ptr @g4, double %v.18)
  %v.19 = getelementptr i8, ptr %a3, i64 0
  %v.20 = load i8, ptr %v.19, !alias.scope !{!{!"scope b", !{!"domain"}}}
  %v.21 = getelementptr i8, ptr %a0, i64 5
  store atomic i8 %v.20, ptr %v.21 seq_cst, align 1, !alias.scope !{!{!"scope a", !{!"domain"}}}
  %v.23 = fptosi float %a.22 to i8
  %v.24 = icmp slt i8 %v.23, 0
  store i1 %v.24, ptr %a.25, !tbaa !{!{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  store atomic i32 %r.1, ptr %a.26 seq_cst, align 4
  store i32 %r.2, ptr %a.27, !tbaa !{!{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  store atomic i32 %r.14, ptr %v.28 release, align 4
  store atomic i32 %r.15, ptr %v.21 unordered, align 4, !tbaa !{!{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  store atomic i32 %r.16, ptr %v.29 release, align 4
  ret i8 %v.20
}

declare i32 @printf(ptr, ...)

declare void @ext.touch(ptr) nofree nosync

declare void @llvm.assume(i1)

declare i32 @atoi(ptr)

declare i32 @strcmp(ptr, ptr)
