; RUN: opt -passes='function(bounds-checking),function(slp-vectorizer,loop(loop-flatten)),function(instcombine<max-iterations=2;use-loop-info;no-verify-fixpoint>,slp-vectorizer,slp-vectorizer),function(make-guards-explicit)' -vector-library=SVML -enable-double-float-shrink -enable-knowledge-retention -S %s

target triple = "aarch64-unknown-linux-gnu"

@g0 = available_externally global { <2 x i64>, <2 x i64>, <2 x i64> } zeroinitializer
@g1 = internal unnamed_addr global <2 x ptr> zeroinitializer

define <2 x i64> @f0(<2 x i64> %a0, <2 x i64> %a1, i32 %a.8, i1 %a.9, i64 %a.10, <2 x i32> %a.21, ptr %a.26) "target-features"="+sve2" {
entry:
  br label %loop.1

loop.1:
  %iv.4 = phi i32 [ %a.8, %entry ], [ %next.6, %loop.1 ]
  %s.5 = select i1 %a.9, i64 %a.10, i64 %a.10
  %v.14 = call <2 x i64> @llvm.ctlz.v2i64(<2 x i64> %a1, i1 true)
  %l.11 = icmp slt <2 x i64> %v.14, <i64 64, i64 64>
  %a.12 = select <2 x i1> %l.11, <2 x i64> %v.14, <2 x i64> <i64 64, i64 64>
  %h.13 = icmp slt <2 x i64> %v.14, <i64 32, i64 16>
  %v.15 = select <2 x i1> %h.13, <2 x i64> %a.12, <2 x i64> <i64 32, i64 16>
  %l.16 = icmp ult <2 x i64> <i64 2, i64 2>, <i64 0, i64 0>
  %e.17 = icmp eq <2 x i64> <i64 2, i64 2>, <i64 0, i64 0>
  %a.18 = select <2 x i1> %l.16, <2 x i64> <i64 -1, i64 -1>, <2 x i64> <i64 1, i64 1>
  %t.19 = select <2 x i1> %e.17, <2 x i64> <i64 0, i64 0>, <2 x i64> %a.18
  %c.20 = icmp slt <2 x i64> %t.19, <i64 0, i64 0>
  %v.22 = zext <2 x i32> %a.21 to <2 x i64>
  %v.23 = select <2 x i1> %c.20, <2 x i64> %t.19, <2 x i64> %v.22
  store <2 x i64> %v.23, ptr @g0
  %next.6 = add nuw i32 %iv.4, 3
  %more.7 = icmp slt i32 %next.6, %a.8
  %v.24 = sext i32 %iv.4 to i64
  %v.25 = getelementptr i64, ptr @g1, i64 %v.24
  store i64 %s.5, ptr %v.25, align 64
  %v.27 = zext i32 %iv.4 to i64
  %v.28 = getelementptr <2 x i64>, ptr %a.26, i64 %v.27
  store <2 x i64> %v.15, ptr %v.28, align 2, !nontemporal !{i32 1}
  br i1 %more.7, label %loop.1, label %done.2

done.2:
  br label %exit.3

exit.3:
  %v.29 = getelementptr inbounds i8, ptr %a.26, i64 5
  %v.30 = getelementptr ptr, ptr %v.29, i64 1
  %v.31 = getelementptr ptr, ptr %v.29, i64 2
  %v.32 = getelementptr ptr, ptr %v.29, i64 3
  %v.33 = getelementptr ptr, ptr %v.29, i64 4
  %v.34 = getelementptr ptr, ptr %v.29, i64 5
  %v.35 = load ptr, ptr %v.29, align 1
  %v.36 = load ptr, ptr %v.30, align 16
  %v.37 = load ptr, ptr %v.31
  %v.38 = load ptr, ptr %v.32, align 1
  %v.39 = load ptr, ptr %v.33, align 2
  %v.40 = load ptr, ptr %v.34
  %v.41 = getelementptr ptr, ptr %v.35, i32 1
  %v.42 = getelementptr inbounds ptr, ptr %v.36, i32 6
  %v.43 = getelementptr ptr, ptr %v.40, i32 6
  %v.44 = getelementptr ptr, ptr %v.38, i32 3
  %v.45 = getelementptr ptr, ptr %v.39, i32 8
  %v.46 = getelementptr ptr, ptr %v.40, i32 5
  %v.47 = getelementptr ptr, ptr %v.38, i64 1
  %v.48 = getelementptr ptr, ptr %v.38, i64 2
  %v.49 = getelementptr nuw ptr, ptr %v.38, i64 3
  %v.50 = getelementptr inbounds ptr, ptr %v.38, i64 4
  %v.51 = getelementptr ptr, ptr %v.38, i64 5
  store ptr %v.41, ptr %v.38
  store ptr %v.42, ptr %v.47, align 64, !tbaa !{!{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  store ptr %v.43, ptr %v.48
  store ptr %v.44, ptr %v.49, align 8
  store ptr %v.45, ptr %v.50, align 1
  store ptr %v.46, ptr %v.51, !nontemporal !{i32 1}
  %v.52 = getelementptr ptr, ptr %a.26, i64 1
  store ptr %v.37, ptr %v.52, align 64
  ret <2 x i64> %v.15
}

declare <2 x i64> @llvm.ctlz.v2i64(<2 x i64>, i1)
