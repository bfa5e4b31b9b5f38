; RUN: opt -passes='lto-pre-link<O2>' -S %s

source_filename = "<stdin>"

@g0 = constant [7 x i8] c"abcabc\00"
@g1 = constant [3 x i8] c"%s\00"
@g2 = internal constant [6 x i8] c"hello\00"
@g3 = constant [3 x i8] c"\FF\80\00"
@g4 = constant [5 x i8] c" +9z\00"
@g5 = internal constant [3 x i8] c"\FF\80\00"
@g6 = constant [3 x i8] c"%d\00"
@g7 = internal global [100 x <8 x half>] zeroinitializer
@alias = internal alias i8, ptr @f0

define internal void @f0(half %a0, [8 x <8 x i128>] %a1, <8 x i64> %a2, <8 x i128> %a3, ptr %a.1, ptr nocapture nofree %a.4, <8 x i64> %a.43, <8 x half> %a.49, ptr %a.52) personality ptr @__CxxFrameHandler3 {
entry:
  call void @ext.effect()
  %v.5 = getelementptr inbounds i8, ptr %a.4, i64 5
  %r.3 = call ptr @strdup(ptr nonnull %v.5)
  %r.6 = tail call i128 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) getelementptr inbounds (i8, ptr @g0, i64 1), ptr %a.4)
  tail call void @ext.effect()
  %v.53 = load ptr, ptr %a.4
  %v.54 = load ptr, ptr %v.53
  %r.8 = call i64 @fwrite(ptr nonnull @g1, i64 2, i64 poison, ptr %v.54)
  br label %loop.12

loop.12:
  %v.55 = xor i64 %r.8, -1
  %v.56 = urem i64 %v.55, %v.55
  %v.57 = add i64 %v.56, %v.56
  %v.58 = icmp slt i64 %v.57, 0
  store volatile i1 %v.58, ptr %a.1
  %p.23 = getelementptr nuw i8, ptr %r.3, i64 48
  %v.24 = load double, ptr %p.23, align 8
  %r.22 = call i128 (ptr, ...) @printf(ptr noundef nonnull align 4 dereferenceable(1) @g2, double %v.24)
  call void @broker(ptr nonnull getelementptr inbounds (i8, ptr @g0, i64 1), ptr %a.4)
  %v.26 = call i128 %a.1(i128 0)
  call void @ext.effect()
  %v.66 = urem i64 %v.56, %v.56
  %v.67 = add i64 %v.66, %v.56
  %v.68 = icmp slt i64 %v.67, 0
  %v.69 = getelementptr i1, ptr %a.52, i64 1
  store i1 %v.68, ptr %v.69
  br i1 %v.58, label %a.59, label %b.60

a.59:
  %v.64 = getelementptr i1, ptr %a.52, i64 1
  %v.62 = load i1, ptr %v.64
  br label %join.61

b.60:
  %w.63 = load i1, ptr %v.53
  br label %join.61

join.61:
  %v.65 = phi i1 [ %v.62, %a.59 ], [ %w.63, %b.60 ]
  br i1 %v.65, label %loop.12, label %loop.12
}

define <8 x i128> @f1(half %a0, i128 %a1, <8 x i128> %a.5, ptr noalias noundef nonnull align 16 %a.7, ptr noalias dereferenceable_or_null(16) %a.10, [8 x <8 x i128>] %a.13, ptr noalias %a.14, <8 x half> %a.18, <8 x i128> %a.24, <8 x i64> %a.27, <8 x i128> %a.40, ptr %a.46) personality ptr @__CxxFrameHandler3 {
join.43:
  invoke void @f0(half poison, [8 x <8 x i128>] poison, <8 x i64> poison, <8 x i128> poison, ptr %a.10, ptr nonnull %a.7, <8 x i64> poison, <8 x half> poison, ptr poison)
          to label %common.ret unwind label %dispatch.30

common.ret:
  ret <8 x i128> <i128 -1, i128 -1, i128 -1, i128 -1, i128 -1, i128 -1, i128 -1, i128 -1>

dispatch.30:
  %switch.35 = catchswitch within none [label %catch.31] unwind to caller

catch.31:
  %c.36 = catchpad within %switch.35 [ptr null, i128 64, ptr null]
  call void @ext.effect() [ "funclet"(token %c.36) ]
  catchret from %c.36 to label %common.ret
}

declare void @ext.effect() mustprogress nofree nosync nounwind willreturn

declare noalias ptr @strdup(ptr nocapture readonly) mustprogress nofree nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc"

declare noundef i128 @printf(ptr nocapture noundef readonly, ...) nofree nounwind

declare noundef i64 @fwrite(ptr nocapture noundef, i64 noundef, i64 noundef, ptr nocapture noundef) nofree nounwind

declare i128 @__CxxFrameHandler3(...)

declare !callback !0 void @broker(ptr, ptr)

!0 = !{!1}
!1 = !{i64 0, i64 1, i1 false}
