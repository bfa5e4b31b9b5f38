; RUN: opt -passes='function(loop-fusion),strip-nondebug,function(loop-mssa(licm)),function(loop-fusion)' -licm-force-thread-model-single -licm-mssa-optimization-cap=0 -S %s

target triple = "riscv64-unknown-linux-gnu"

@g0 = internal global i32 8

define i8 @f0(i8 %a0, i8 %a1, ptr %a.2, i32 %a.8, ptr %a.32, i32 %a.55, ptr noalias noundef align 4 %a.58) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %a.1 = ptrtoint ptr %a.2 to i8
  %v.3 = and i8 63, %a.1
  call void @use.i8(i8 %v.3)
  %v.9 = sub i32 %a.8, 10
  %a.4 = getelementptr double, ptr %a.2, i32 %v.9
  %b.5 = getelementptr i8, ptr %a.4, i32 -65
  %p.6 = ptrtoint ptr %a.4 to i8
  %q.7 = ptrtoint ptr %b.5 to i8
  %v.10 = sub nuw i8 %p.6, %q.7
  call void @use.i8(i8 %v.10)
  %a.11 = ptrtoint ptr %a.4 to i64
  %b.12 = ptrtoint ptr %a.2 to i64
  %d.13 = sub i64 %b.12, %a.11
  %v.14 = getelementptr i8, ptr %a.4, i64 %d.13
  %guard.23 = icmp slt i32 %a.8, %v.9
  br i1 %guard.23, label %before.15, label %between.18

before.15:
  br label %loop.16

loop.16:
  %iv.24 = phi i32 [ 0, %before.15 ], [ %next.25, %loop.16 ]
  %s.33 = shl i32 %iv.24, 1
  %v.34 = or i32 %s.33, 2147483647
  %v.35 = sext i32 %v.34 to i64
  %i.61 = sub nuw i32 %s.33, %a.8
  %v.62 = getelementptr inbounds i8, ptr %v.14, i32 %i.61
  %v.36 = getelementptr nuw ptr, ptr %v.62, i64 %v.35
  %v.37 = load ptr, ptr %v.36
  store ptr %v.37, ptr %a.2
  %next.25 = add nsw i32 %iv.24, 1
  %more.26 = icmp slt i32 %next.25, %v.9
  br i1 %more.26, label %loop.16, label %after.17

after.17:
  br label %between.18

between.18:
  %j.39 = shl nsw i32 %v.9, 5
  %i.38 = mul nsw i32 %v.9, 1
  %a.40 = getelementptr inbounds i8, ptr %a.2, i32 %i.38
  %b.41 = getelementptr inbounds i8, ptr %a.2, i32 %j.39
  store i8 %a1, ptr %a.40
  %v.42 = load i8, ptr %b.41
  br i1 %guard.23, label %done.19, label %exit.22

done.19:
  br label %loop.20

loop.20:
  %iv.27 = phi i32 [ 0, %done.19 ], [ %next.28, %loop.20 ]
  %v.43 = add i32 %iv.27, 1
  %v.44 = sext i32 %v.43 to i64
  %v.45 = getelementptr ptr, ptr %a.2, i64 %v.44
  store ptr %v.14, ptr %v.45
  %next.28 = add nsw i32 %iv.27, 1
  %more.29 = icmp slt i32 %next.28, %v.9
  br i1 %more.29, label %loop.20, label %last.21

last.21:
  %v.46 = load i8, ptr %b.5, align 1
  br label %exit.22

exit.22:
  %merged.30 = phi i8 [ %v.42, %between.18 ], [ %a0, %last.21 ]
  %merged.31 = phi i8 [ %v.10, %between.18 ], [ %a1, %last.21 ]
  %a.51 = getelementptr i8, ptr %a.32, i32 %a.8
  %b.52 = getelementptr i8, ptr %a.32, i32 %a.55
  %p.53 = ptrtoint ptr %a.51 to i32
  %q.54 = ptrtoint ptr %b.52 to i32
  %v.56 = sub i32 %p.53, %q.54
  %a.47 = getelementptr double, ptr %a.2, i32 %v.56
  %b.48 = getelementptr double, ptr %a.47, i32 %v.56
  %p.49 = ptrtoint ptr %a.47 to i8
  %q.50 = ptrtoint ptr %a.2 to i8
  %v.57 = sub i8 %p.49, %q.50
  store i8 %v.57, ptr %a.58, align 2
  %a.59 = ptrtoint ptr @g0 to i8
  %v.60 = or i8 %a.59, 4
  call void @use.i8(i8 %merged.30)
  call void @use.i8(i8 %merged.31)
  ret i8 %v.60
}

declare void @use.i8(i8)
