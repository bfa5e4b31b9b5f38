; RUN: opt -passes='cgscc(function(loop(loop-interchange)))' -S %s

define void @f0(ptr %a.14, i64 %a.17, <4 x i64> %a.37, i32 %a.39) {
entry:
  br label %outer.1

outer.1:
  %iv.5 = phi i64 [ 0, %entry ], [ %next.12, %latch.3 ]
  br label %loop.2

loop.2:
  %iv.6 = phi i64 [ 0, %outer.1 ], [ %next.10, %loop.2 ]
  %s.15 = shl nsw i64 %iv.6, 1
  %v.16 = add nsw i64 %s.15, 0
  %p.7 = getelementptr inbounds [100 x i64], ptr %a.14, i64 %iv.6, i64 %v.16
  %v.8 = load i64, ptr %p.7, !range !{i64 0, i64 2}
  %q.9 = getelementptr inbounds [100 x i64], ptr %a.14, i64 %iv.6, i64 %v.16
  store i64 %s.15, ptr %q.9, !alias.scope !{!{!"scope a", !{!"domain"}}}
  %next.10 = add nuw i64 %iv.6, 1
  %more.11 = icmp slt i64 %next.10, 1
  br i1 %more.11, label %loop.2, label %latch.3

latch.3:
  %next.12 = add nuw i64 1, %iv.5
  %more.13 = icmp ult i64 %next.12, %a.17
  br i1 %more.13, label %outer.1, label %exit.4

exit.4:
  %v.38 = or <4 x i64> %a.37, %a.37
  br label %outer.18

outer.18:
  %merged.22 = phi <4 x i64> [ %v.38, %exit.4 ], [ %merged.22, %latch.20 ]
  %merged.23 = phi i32 [ %a.39, %exit.4 ], [ %v.32, %latch.20 ]
  %iv.24 = phi i64 [ 0, %exit.4 ], [ %next.35, %latch.20 ]
  %v.40 = lshr i32 %a.39, 1
  %v.41 = icmp sgt i32 %v.40, %merged.23
  br label %loop.19

loop.19:
  %iv.25 = phi i64 [ 0, %outer.18 ], [ %next.33, %loop.19 ]
  %a.26 = mul nsw i64 %iv.25, 3
  %b.27 = mul nsw i64 %iv.25, -2
  %i.28 = add nsw i64 %a.26, %v.8
  %j.29 = add nsw i64 %b.27, 2
  %p.30 = getelementptr inbounds [100 x i32], ptr %a.14, i64 %i.28, i64 %j.29
  %q.31 = getelementptr inbounds [100 x i32], ptr %a.14, i64 %iv.24, i64 %i.28
  %v.32 = load i32, ptr %p.30
  store i32 %v.32, ptr %q.31, !tbaa !{!{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %next.33 = add nuw i64 %iv.25, 1
  %more.34 = icmp ult i64 %next.33, %v.8
  br i1 %more.34, label %loop.19, label %latch.20

latch.20:
  %v.42 = getelementptr inbounds i32, ptr %a.14, <4 x i64> %a.37
  %v.43 = getelementptr inbounds [4 x <4 x ptr>], ptr %a.14, i64 %iv.25, i64 %iv.25
  store <4 x ptr> %v.42, ptr %v.43, !nontemporal !{i32 1}
  %next.35 = add i64 %iv.24, 1
  %more.36 = icmp slt i64 %next.35, 8
  br i1 %more.36, label %outer.18, label %exit.21

exit.21:
  %v.44 = getelementptr inbounds i1, ptr %a.14, i64 6
  store i1 %v.41, ptr %v.44, !tbaa !{!{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  ret void
}
