; RUN: opt -passes='function(loop-mssa(loop-rotate)),thinlto-pre-link<O3>' -S %s

target triple = "aarch64-unknown-linux-gnu"

@g0 = internal global { ptr, ptr } { ptr null, ptr null }, align 1
@g1 = internal global i31 1, align 16
@g2 = global i256 0

define noundef nofpclass(inf) float @f0(i256 %a0, ptr nonnull dereferenceable(4) readnone %a.1) "target-features"="+sve2" {
entry:
  %v.2 = load float, ptr %a.1, align 16
  ret float %v.2
}

define internal i256 @f1({ ptr, i256 } %a0) nounwind willreturn nosync mustprogress vscale_range(2,2) speculative_load_hardening "target-features"="+sve2" {
entry:
  %v.1 = call i256 @f1({ ptr, i256 } %a0)
  %v.2 = freeze i256 %v.1
  ret i256 %v.2
}

define internal void @f2() vscale_range(2,2) "no-jump-tables"="true" "target-features"="+sve2" {
entry:
  %v.1 = getelementptr i256, ptr @g0, i64 4
  %v.2 = load i256, ptr %v.1
  br label %loop.3

loop.3:
  %iv.6 = phi i32 [ 0, %entry ], [ %next.7, %loop.3 ]
  call void @f2()
  %next.7 = add nuw nsw i32 %iv.6, 1
  %more.8 = icmp ne i32 %iv.6, 1
  br i1 %more.8, label %loop.3, label %done.4

done.4:
  br label %exit.5

exit.5:
  %v.9 = getelementptr i256, ptr @g0, i64 3
  store i256 %v.2, ptr %v.9
  ret void
}

define i256 @f3(<3 x i256> %a0, i256 range(i256 0, 100) %a1, ptr noundef align 4 %a.2, { ptr, i256 } %a.11, ptr noundef align 16 dereferenceable(1024) nocapture readnone %a.14, ptr nonnull noalias readnone %a.15) "target-features"="+sve2" {
entry:
  %slot.5 = alloca i256
  %p.1 = getelementptr i256, ptr %a.2, i64 4
  %v.3 = load i256, ptr %p.1, align 16
  %v.4 = getelementptr i256, ptr @g1, i64 7
  store i256 %v.3, ptr %v.4, align 8
  store i256 1000, ptr %slot.5
  %v.7 = call i256 @f1({ ptr, i256 } { ptr null, i256 1 })
  %v.6 = load i256, ptr %slot.5
  %v.8 = call float @f0(i256 1125899906842624, ptr %v.4)
  br i1 true, label %deeper.9, label %join.10

deeper.9:
  %v.12 = call i256 @f1({ ptr, i256 } %a.11)
  br label %join.10

join.10:
  %v.13 = phi i256 [ %v.12, %deeper.9 ], [ ptrtoint (ptr @g2 to i256), %entry ]
  store i256 %v.7, ptr @g1, align 16
  store i256 %v.6, ptr %a.14, align 1
  store float %v.8, ptr %a.15, align 16
  ret i256 %v.13
}
