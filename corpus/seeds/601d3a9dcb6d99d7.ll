; RUN: opt -passes='default<O3>,function(loop-data-prefetch,loop-mssa(simple-loop-unswitch))' -verify-memoryssa -verify-scev -verify-loop-info -verify-loop-lcssa -cache-line-size=64 -loop-prefetch-writes -min-prefetch-stride=1 -enable-nontrivial-unswitch -enable-partial-inlining -S %s

target datalayout = "e-p:32:32-n32"

@g0 = constant [3 x i8] c"%%\00"
@g1 = constant [3 x i8] c"\FF\80\00"
@g2 = constant [3 x i8] c"\FF\80\00"
@g3 = internal constant [3 x i8] c"\FF\80\00"
@g4 = internal constant [5 x i8] c" +9z\00"
@g5 = internal constant [6 x i8] c"hello\00"
@g6 = internal constant [7 x i8] c"abcabcx"
@g7 = internal constant [3 x i8] c"\FF\80\00"
@g8 = extern_weak constant [3 x i8]

define void @f0(ptr noalias noundef %a.2, i64 %a.4, <vscale x 4 x i64> %a.10, ptr %a.14, float %a.18, i64 range(i64 0, 8) %a.20, i1 %a.22, ptr %a.25, ptr %a.32, double nofpclass(ninf nnorm nsub nzero) %a.37, ptr %a.46, ptr %a.53) nosync noduplicate {
entry:
  %v.3 = getelementptr inbounds i32, ptr %a.2, i64 1
  %v.5 = sub i64 0, %a.4
  %r.1 = call noalias ptr @strncpy(ptr noalias nofree %a.2, ptr nonnull noalias nocapture %v.3, i64 %v.5)
  br i1 true, label %a.6, label %b.7

a.6:
  %v.11 = sdiv <vscale x 4 x i64> %a.10, %a.10
  %v.12 = extractelement <vscale x 4 x i64> %v.11, i32 1
  %v.15 = getelementptr nuw i32, ptr %a.14, i64 1
  %r.13 = call i64 @fwrite(ptr %v.15, i64 1, i64 64, ptr %a.14)
  %one.16 = insertelement <vscale x 4 x i64> poison, i64 %v.12, i32 0
  %v.17 = shufflevector <vscale x 4 x i64> %one.16, <vscale x 4 x i64> poison, <vscale x 4 x i32> zeroinitializer
  store <vscale x 4 x i64> %v.17, ptr %a.14
  %v.19 = fdiv nnan arcp contract afn float %a.18, %a.18
  call void @use.i64(i64 %r.13)
  br label %join.8

b.7:
  %v.21 = add i64 %a.20, -1
  %v.23 = select i1 %a.22, i64 -9223372036854775808, i64 0
  %v.24 = srem i64 %v.21, %v.23
  store i64 %v.24, ptr %a.25
  br label %join.8

join.8:
  %merged.9 = phi float [ %v.19, %a.6 ], [ %a.18, %b.7 ]
  %r.26 = call i32 @fputs(ptr @g0, ptr %a.14)
  br label %join.28

dead.27:
  %r.29 = call i64 @strlcpy(ptr %a.14, ptr %a.2, i64 %v.5)
  %v.31 = freeze i64 %r.29
  %r.30 = call i64 @strlcat(ptr %a.14, ptr @g1, i64 %v.31)
  %v.33 = getelementptr nuw i64, ptr %v.33, i64 0
  store i64 %r.30, ptr %v.33
  br label %join.28

join.28:
  %r.34 = tail call i32 @strcoll(ptr nocapture nofree @g2, ptr %a.2) convergent
  %c.35 = icmp slt i32 %r.34, 0
  %r.36 = call i32 (ptr, ptr, ...) @sprintf(ptr %a.2, ptr @g3, double %a.37)
  %v.40 = icmp uge i64 %a.20, %a.20
  br i1 %v.40, label %never.38, label %join.39

never.38:
  %r.41 = call i32 @bcmp(ptr @g4, ptr %a.2, i64 -1)
  %c.42 = icmp slt i32 %r.41, 0
  %r.43 = call i64 @strnlen(ptr @g5, i64 3)
  %r.44 = call i32 @strcmp(ptr %a.14, ptr @g6)
  %c.45 = icmp slt i32 %r.44, 0
  call void null()
  store i1 %c.42, ptr %a.2
  store i64 %r.43, ptr %a.46
  call void @use.i1(i1 %c.45) memory(argmem: read) nounwind nofree hot
  unreachable

join.39:
  %r.47 = call i64 @strspn(ptr %a.32, ptr %a.32)
  %v.50 = select i1 %c.35, i32 %r.36, i32 %r.26
  %r.48 = call ptr @strchr(ptr @g7, i32 %v.50)
  %c.49 = icmp ne ptr %r.48, null
  call void @bcopy(ptr nocapture readonly @g8, ptr noalias nocapture nofree %a.32, i64 -1)
  %v.51 = uitofp i64 %r.47 to float
  store float %v.51, ptr %r.48
  %v.52 = getelementptr i8, ptr %a.2, i64 7
  store ptr %r.1, ptr %v.52
  store float %merged.9, ptr %a.53
  call void @use.i1(i1 %c.49)
  ret void
}

declare ptr @strncpy(ptr, ptr, i64)

declare i64 @fwrite(ptr, i64, i64, ptr)

declare void @use.i64(i64)

declare i32 @fputs(ptr, ptr)

declare i64 @strlcpy(ptr, ptr, i64)

declare i64 @strlcat(ptr, ptr, i64)

declare i32 @strcoll(ptr, ptr)

declare i32 @sprintf(ptr, ptr, ...)

declare i32 @bcmp(ptr, ptr, i64)

declare i64 @strnlen(ptr, i64)

declare i32 @strcmp(ptr, ptr)

declare void @use.i1(i1)

declare i64 @strspn(ptr, ptr)

declare ptr @strchr(ptr, i32)

declare void @bcopy(ptr, ptr, i64)
