; RUN: opt -passes='debugify,globaldce,cgscc(inline<only-mandatory;only-mandatory>),default<Oz>,cgscc(function(lower-guard-intrinsic))' -inline-threshold=10000 -preserve-alignment-assumptions-during-inlining -force-vector-width=4 -enable-loop-versioning-licm -extra-vectorizer-passes -S %s

target triple = "aarch64-unknown-linux-gnu"

@g0 = extern_weak global i64

define void @f0(i64 %a0, ptr %a.1, i64 %a.2, ptr %a.19) "target-features"="+sve2" {
entry:
  call void @ext.touch(ptr align 4294967296 %a.1)
  call void @ext.touch(ptr align 4294967296 %a.1)
  %v.3 = sub nuw <4 x i64> <i64 -6783723686457366101, i64 -6783723686457366101, i64 -6783723686457366101, i64 -6783723686457366101>, <i64 -62, i64 -62, i64 -62, i64 -62>
  %v.4 = extractelement <4 x i64> %v.3, i64 -256
  %v.5 = icmp eq i64 %a.2, %v.4
  br label %loop.6

loop.6:
  %iv.8 = phi i128 [ 1, %entry ], [ %next.10, %loop.6 ]
  %p.9 = getelementptr i64, ptr %a.1, i128 %iv.8
  %v.12 = trunc i128 %iv.8 to i64
  %v.13 = getelementptr i64, ptr @g0, i64 %v.12
  %v.14 = load i64, ptr %v.13, align 1
  store i64 %v.14, ptr %p.9, align 1
  %v.15 = fneg float 1.0
  %v.16 = add nuw nsw i128 %iv.8, 1
  %v.17 = trunc nsw i128 %v.16 to i64
  %v.18 = getelementptr float, ptr @g0, i64 %v.17
  store float %v.15, ptr %v.18, align 1
  %next.10 = add nuw i128 1, %iv.8
  %more.11 = icmp slt i128 %next.10, 0
  br i1 %more.11, label %loop.6, label %done.7

done.7:
  store i1 %v.5, ptr %a.19
  ret void
}

declare void @ext.touch(ptr) memory(argmem: readwrite) nounwind willreturn nofree nosync
