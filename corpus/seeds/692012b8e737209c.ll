; RUN: opt -passes='cgscc(function(loop(loop-interchange),infer-alignment,loop-data-prefetch,vector-combine)),function(memcpyopt),cgscc(attributor-cgscc),strip,cgscc(function(declare-to-assign,loop-vectorize<interleave-forced-only>))' -prefer-predicate-over-epilogue=predicate-dont-vectorize -cache-line-size=64 -loop-interchange-threshold=-1000 -min-prefetch-stride=1 -attributor-manifest-internal -attributor-allow-deep-wrappers -attributor-allow-shallow-wrappers -S %s

target triple = "aarch64-unknown-linux-gnu"

@g0 = constant [5 x i8] c" +9z\00", align 4

define void @f0(float %a0, i8 range(i8 -4, 2) %a.7, i32 %a.15, <2 x i8> %a.23, ptr noalias %a.33, ptr %a.34, i32 %a.58) willreturn "target-features"="+neon" {
entry:
  %v.8 = call i8 @llvm.ssub.sat.i8(i8 %a.7, i8 %a.7)
  %a.1 = sext i8 %v.8 to i16
  %a.9 = sext i8 %a.7 to i16
  %b.10 = sext i8 %v.8 to i16
  %m.11 = add nuw nsw i16 %a.9, %b.10
  %h.12 = lshr exact i16 %m.11, 8
  %v.13 = trunc nuw i16 %h.12 to i8
  %b.2 = sext i8 %v.13 to i16
  %s.3 = add nuw nsw i16 %b.2, %a.1
  %half.4 = zext nneg i8 -128 to i16
  %o.5 = add nuw nsw i16 %s.3, %half.4
  %top.6 = zext nneg i8 -1 to i16
  %v.14 = icmp ugt i16 %o.5, %top.6
  call void @use.i1(i1 %v.14) [ "deopt"(i32 %a.15) ]
  %a.16 = sext i8 %a.7 to i16
  %b.17 = sext i8 %v.8 to i16
  %s.18 = add nuw nsw i16 %a.16, %b.17
  %half.19 = zext nneg i8 -128 to i16
  %o.20 = add nsw i16 %s.18, %half.19
  %top.21 = zext i8 -1 to i16
  %v.22 = icmp ugt i16 %o.20, %top.21
  call void @llvm.assume(i1 %v.22)
  %v.24 = extractelement <2 x i8> %a.23, i128 127
  %v.25 = uitofp i8 %v.24 to float
  br label %loop.26

loop.26:
  %merged.28 = phi ptr [ %a.33, %entry ], [ %merged.28, %loop.26 ]
  %iv.29 = phi i128 [ 8, %entry ], [ %next.31, %loop.26 ]
  %p.30 = getelementptr ptr, ptr %a.34, i128 %iv.29
  store ptr %p.30, ptr %p.30
  %next.31 = add nuw i128 %iv.29, 1
  %more.32 = icmp ne i128 %next.31, 8
  br i1 %more.32, label %loop.26, label %done.27

done.27:
  %r.35 = call i64 @strspn(ptr @g0, ptr %a.34)
  %a.36 = sext i8 %v.13 to i16
  %b.37 = sext i8 %v.8 to i16
  %m.38 = mul nuw nsw i16 %a.36, %b.37
  %h.39 = lshr exact i16 %m.38, 1
  %v.40 = trunc nuw nsw i16 %h.39 to i8
  %v.41 = call i8 @llvm.fptosi.sat.i8.f32(float %v.25)
  call void @use.i8(i8 %v.41)
  %slot.42 = alloca i8, i64 9223372036854775807
  %a.44 = zext nneg i8 %v.24 to i16
  %b.45 = zext nneg i8 %a.7 to i16
  %m.46 = mul nuw nsw i16 %a.44, %b.45
  %h.47 = lshr exact i16 %m.46, 1
  %v.48 = trunc i16 %h.47 to i8
  store i8 %v.48, ptr %slot.42
  %v.43 = load i8, ptr %slot.42, align 8
  %a.53 = add nuw nsw i8 %v.43, %v.41
  %n.54 = xor i8 %v.43, -1
  %c.55 = icmp ugt i8 %v.41, %n.54
  %v.56 = select i1 %c.55, i8 -1, i8 %a.53
  %a.49 = zext nneg i8 %v.56 to i16
  %b.50 = zext i8 %v.40 to i16
  %m.51 = mul nuw nsw i16 %b.50, %a.49
  %h.52 = lshr exact i16 %m.51, 8
  %v.57 = trunc nuw nsw i16 %h.52 to i8
  notail call void @use.i64(i64 %r.35) [ "deopt"(i32 %a.58) ]
  store i8 %v.57, ptr %a.34
  ret void
}

declare i8 @llvm.ssub.sat.i8(i8, i8)

declare void @use.i1(i1)

declare void @llvm.assume(i1)

declare i64 @strspn(ptr, ptr)

declare i8 @llvm.fptosi.sat.i8.f32(float)

declare void @use.i8(i8)

declare void @use.i64(i64)
