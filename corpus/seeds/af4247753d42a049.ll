; RUN: opt -passes='default<Os>' -enable-loopinterchange -enable-partial-inlining -force-vector-width=4 -S %s

target triple = "thumbv8.1m.main-none-eabihf"
$group = comdat any

@g0 = available_externally global i32 -4
@g1 = global <16 x i32> <i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1>

define dso_local i32 @f0(<16 x i32> %a0, i8 %a1, ptr %a2, i32 %a3, i1 %a.3) optsize mustprogress "target-features"="+mve.fp" comdat($group) {
entry:
  br i1 %a.3, label %deeper.1, label %join.2

deeper.1:
  br label %join.2

join.2:
  %v.4 = phi i32 [ %a3, %deeper.1 ], [ %a3, %entry ]
  ret i32 %v.4
}

define i32 @f1(float %a0, i32 %a1, <16 x i32> %a.1, i8 %a.2, ptr readnone %a.3, ptr noalias %a.4, i1 noundef %a.5) "target-features"="+mve.fp" {
entry:
  %v.6 = call i32 @f0(<16 x i32> %a.1, i8 1, ptr %a.4, i32 %a1, i1 %a.5)
  %v.7 = freeze i32 %v.6
  br i1 %a.5, label %deeper.8, label %join.9

deeper.8:
  br label %join.9

join.9:
  %v.10 = phi i1 [ %a.5, %deeper.8 ], [ true, %entry ]
  %v.11 = call i32 @f0(<16 x i32> %a.1, i8 %a.2, ptr %a.3, i32 %v.7, i1 %v.10) memory(inaccessiblemem: readwrite) nounwind
  %v.12 = and i32 2, %v.11
  ret i32 %v.12
}

define linkonce_odr void @f2() optsize null_pointer_is_valid "target-features"="+mve.fp" comdat($group) {
entry:
  %v.2 = load ptr, ptr @g0, !nontemporal !{i32 1}
  %p.1 = getelementptr <4 x i32>, ptr %v.2, i32 4
  %v.3 = load <4 x i32>, ptr %p.1
  %v.4 = notail call noalias ptr %p.1(ptr %v.2) nounwind
  store ptr %v.4, ptr @g0, !noalias !{!{!"scope b", !{!"domain"}}}
  br label %outer.5

outer.5:
  %iv.9 = phi i32 [ 0, %entry ], [ %next.20, %latch.7 ]
  br label %loop.6

loop.6:
  %iv.10 = phi i32 [ 0, %outer.5 ], [ %next.18, %loop.6 ]
  %a.11 = mul nsw i32 %iv.10, 4
  %b.12 = mul nsw i32 1, %iv.10
  %i.13 = add nsw i32 %a.11, %iv.9
  %j.14 = add nsw i32 %b.12, %iv.10
  %p.15 = getelementptr inbounds [100 x float], ptr @g1, i32 %i.13, i32 %iv.10
  %q.16 = getelementptr inbounds [100 x float], ptr @g1, i32 %j.14, i32 %j.14
  %v.17 = load float, ptr %p.15
  store float %v.17, ptr %q.16, !tbaa !{!{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %next.18 = add nuw nsw i32 %iv.10, 1
  %more.19 = icmp slt i32 %next.18, 16
  br i1 %more.19, label %loop.6, label %latch.7

latch.7:
  %next.20 = add nuw nsw i32 1, %iv.9
  %more.21 = icmp ne i32 %next.20, 1
  br i1 %more.21, label %outer.5, label %exit.8

exit.8:
  store <4 x i32> %v.3, ptr %v.2
  ret void
}

define weak_odr i8 @f3(i32 range(i32 -4, 8) %a0, ptr %a1, i32 %a2, i8 %a.4, ptr %a.6, float %a.14, ptr %a.20, ptr %a.21) mustprogress "denormal-fp-math"="positive-zero,ieee" "target-features"="+mve.fp" {
entry:
  %v.3 = load i1, ptr %a1
  br i1 %v.3, label %out.1, label %on.2

out.1:
  %v.5 = srem i8 %a.4, %a.4
  ret i8 %v.5

on.2:
  tail call void @f2()
  %v.7 = load i8, ptr %a.6, !noalias !{!{!"scope b", !{!"domain"}}}
  %v.8 = zext i8 %v.7 to i32
  %v.9 = load <16 x i1>, ptr %a.6, !invariant.group !{}
  %p.10 = getelementptr <16 x i1>, ptr %a1, i32 0
  %v.11 = load <16 x i1>, ptr %p.10
  %v.12 = call <16 x i1> %a1(<16 x i1> %v.11)
  %v.13 = select <16 x i1> %v.9, <16 x i1> <i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true>, <16 x i1> %v.12
  store <16 x i1> %v.13, ptr %a1
  br i1 %v.3, label %deeper.15, label %join.16

deeper.15:
  br label %join.16

join.16:
  %v.17 = phi i1 [ %v.3, %deeper.15 ], [ %v.3, %on.2 ]
  %v.18 = call i32 @f1(float %a.14, i32 %a2, <16 x i32> <i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1>, i8 %a.4, ptr %a1, ptr %a1, i1 %v.17)
  %v.19 = freeze i8 %v.7
  store i32 %v.8, ptr %a.20, !tbaa !{!{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  store i32 %v.18, ptr %a.21, !nontemporal !{i32 1}
  ret i8 %v.19
}
