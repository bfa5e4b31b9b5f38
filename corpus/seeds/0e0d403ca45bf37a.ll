; RUN: opt -passes='function(require<memdep>,require<access-info>,require<memdep>),function(require<basic-aa>),function(loop-distribute),cgscc(attributor-light-cgscc),function(loop-versioning),cgscc(inline<only-mandatory;only-mandatory;only-mandatory>),function(gvn)' -enable-loop-distribute -cache-line-size=64 -gvn-add-phi-translation -S %s

target triple = "x86_64-unknown-linux-gnu"

define i3 @f0(float %a0, i3 %a1, ptr nocapture readonly nofree %a2, ptr %a.2, i1 %a.5, i32 %a.41, ptr %a.51, ptr nocapture readonly %a.52) sanitize_memory "target-features"="+avx512bw,+avx512dq,+avx512vl,+lzcnt,+popcnt" {
entry:
  call void @llvm.assume(i1 true) [ "align"(ptr %a.2, i64 16, i64 2) ]
  %v.3 = getelementptr i3, ptr %a.2, i64 3
  %v.1 = load i3, ptr %v.3
  %v.6 = getelementptr inbounds i32, ptr %a.2, i64 8
  %v.7 = getelementptr inbounds i32, ptr %a.2, i64 4
  %p.4 = select i1 %a.5, ptr %v.6, ptr %v.7
  store i1 %a.5, ptr %v.6
  %v.8 = load i1, ptr %p.4
  call void @llvm.assume(i1 %v.8)
  %v.9 = getelementptr inbounds i32, ptr %a.2, i64 -4294967296
  %v.10 = getelementptr inbounds i32, ptr %a.2, i64 4
  %v.11 = select i1 %a.5, ptr %v.9, ptr %v.10
  store i1 %a.5, ptr %v.9
  %v.12 = load i1, ptr %v.11
  %v.13 = load i3, ptr %a.2
  store i3 %v.13, ptr %a.2
  %v.14 = getelementptr inbounds i32, ptr %a.2, i64 4
  %v.15 = select i1 %a.5, ptr %v.9, ptr %v.14
  store i1 %a.5, ptr %v.9
  %v.16 = load i1, ptr %v.15
  %v.17 = load i3, ptr %a.2
  store i3 %v.17, ptr %a.2
  br label %loop.18

loop.18:
  %iv.22 = phi i32 [ 0, %entry ], [ %next.23, %join.55 ]
  %v.25 = zext nneg i32 %iv.22 to i64
  store i64 %v.25, ptr %v.6
  %v.26 = load float, ptr %a2
  store float %v.26, ptr %a2
  %p.27 = getelementptr nuw i8, ptr %a2, i64 0
  %v.28 = load i64, ptr %p.27
  store i3 -1, ptr %v.6
  %v.31 = sext i32 %iv.22 to i64
  %v.32 = getelementptr i3, ptr %a2, i64 %v.31
  %v.29 = load i3, ptr %v.32
  %v.34 = sext i32 %iv.22 to i64
  %v.35 = getelementptr i32, ptr %a2, i64 %v.34
  %p.33 = select i1 %v.16, ptr %v.35, ptr %v.32
  store i3 %v.1, ptr %v.35
  %v.36 = load i3, ptr %p.33
  %w.30 = and i3 %v.29, %v.36
  br i1 %a.5, label %a.53, label %b.54

a.53:
  store i3 %a1, ptr %v.6
  br label %join.55

b.54:
  store i3 %v.29, ptr %v.6
  br label %join.55

join.55:
  %p.56 = phi ptr [ %v.6, %a.53 ], [ %v.6, %b.54 ]
  %q.57 = getelementptr i3, ptr %p.56, i64 0
  %v.58 = load i3, ptr %q.57
  store i3 %v.58, ptr %v.32
  %v.37 = sub nsw i3 0, %a1
  %v.38 = sub nuw i32 0, %iv.22
  %v.39 = zext nneg i32 %v.38 to i64
  %v.40 = getelementptr nuw i3, ptr %a2, i64 %v.39
  store i3 %v.37, ptr %v.40
  %next.23 = add nsw i32 %iv.22, 1
  %more.24 = icmp ne i32 %iv.22, %a.41
  br i1 %more.24, label %loop.18, label %done.19

done.19:
  br label %exit.21

dead.20:
  %v.43 = getelementptr i3, ptr %a.2, i64 5
  %v.42 = load i3, ptr %v.43
  store i3 %v.42, ptr %v.43
  br label %exit.21, !llvm.loop !0

exit.21:
  br i1 %v.16, label %a.44, label %b.45

a.44:
  br i1 %more.24, label %a.59, label %b.60

a.59:
  %v.62 = load i3, ptr %v.9
  br label %join.61

b.60:
  %v.64 = getelementptr i3, ptr %a.2, i64 8
  %w.63 = load i3, ptr %v.64
  br label %join.61

join.61:
  %v.65 = phi i3 [ %v.62, %a.59 ], [ %w.63, %b.60 ]
  store i3 %v.65, ptr %v.15
  br label %join.46

b.45:
  %v.49 = getelementptr inbounds nuw i3, ptr %a.2, i64 3
  store i3 %w.30, ptr %v.49
  br label %join.46

join.46:
  %p.47 = phi ptr [ %v.15, %join.61 ], [ %v.49, %b.45 ]
  %q.48 = getelementptr i3, ptr %p.47, i64 2
  %v.50 = load i3, ptr %q.48
  store i1 %v.12, ptr %a.51
  store i64 %v.28, ptr %a.52
  ret i3 %v.50
}

declare void @llvm.assume(i1)

!0 = distinct !{!0, !{!"llvm.loop.unroll_and_jam.count", i32 4}, !{!"llvm.loop.unroll_and_jam.count", i32 4}}
