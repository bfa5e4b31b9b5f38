; RUN: opt -passes='function(loop-fusion),strip-nondebug,function(loop-mssa(licm)),function(loop-fusion)' -licm-force-thread-model-single -licm-mssa-optimization-cap=0 -S %s

target triple = "riscv64-unknown-linux-gnu"

@g0 = internal global i32 -1, align 4

define double @f0(ptr %a0, i8 %a1, i8 noundef range(i8 -4, 2) %a2, i8 range(i8 0, 100) %a3, i32 %a.19, ptr %a.49, double %a.54) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %a.1 = ptrtoint ptr @g0 to i8
  %v.2 = urem i8 %a.1, 8
  store i8 %v.2, ptr %a0
  %guard.11 = icmp slt i32 0, %a.19
  br i1 %guard.11, label %before.3, label %between.6

before.3:
  %i.20 = add nsw i32 %a.19, 4
  %w.21 = sext i32 %i.20 to i64
  %v.22 = getelementptr [8 x [8 x i8]], ptr %a0, i64 0, i64 %w.21, i64 5
  br label %loop.4

loop.4:
  %merged.12 = phi ptr [ %v.22, %before.3 ], [ %v.28, %loop.4 ]
  %iv.13 = phi i32 [ 0, %before.3 ], [ %next.14, %loop.4 ]
  %v.23 = add i32 %iv.13, %a.19
  %v.24 = zext i32 %v.23 to i64
  %v.25 = getelementptr i8, ptr %a0, i64 %v.24
  store i8 %a1, ptr %v.25
  %next.14 = add nsw i32 %iv.13, 1
  %more.15 = icmp slt i32 %next.14, %a.19
  %a.26 = addrspacecast ptr %merged.12 to ptr addrspace(5)
  %b.27 = getelementptr i8, ptr addrspace(5) %a.26, i32 %v.23
  %v.28 = addrspacecast ptr addrspace(5) %b.27 to ptr
  br i1 %more.15, label %loop.4, label %after.5

after.5:
  br label %between.6

between.6:
  br i1 %guard.11, label %done.7, label %exit.10

done.7:
  br label %loop.8

loop.8:
  %iv.16 = phi i32 [ 0, %done.7 ], [ %next.17, %loop.8 ]
  %v.29 = and i32 %iv.16, 2
  %v.30 = zext i32 %v.29 to i64
  %v.31 = getelementptr i8, ptr %a0, i64 %v.30
  store i8 %v.2, ptr %v.31
  %next.17 = add nsw i32 %iv.16, 1
  %more.18 = icmp slt i32 %next.17, %a.19
  br i1 %more.18, label %loop.8, label %last.9

last.9:
  br label %exit.10

exit.10:
  %guard.40 = icmp slt i32 0, %a.19
  br i1 %guard.40, label %before.32, label %between.35

before.32:
  br label %loop.33

loop.33:
  %iv.41 = phi i32 [ 0, %before.32 ], [ %next.42, %loop.33 ]
  store i8 %a3, ptr %a0
  %next.42 = add nsw i32 %iv.41, 1
  %more.43 = icmp slt i32 %next.42, %a.19
  br i1 %more.43, label %loop.33, label %after.34

after.34:
  br label %between.35

between.35:
  br i1 %guard.40, label %done.36, label %exit.39

done.36:
  br label %loop.37

loop.37:
  %merged.44 = phi double [ 0x7FEFFFFFFFFFFFFF, %done.36 ], [ 4.0, %loop.37 ]
  %iv.45 = phi i32 [ 0, %done.36 ], [ %next.46, %loop.37 ]
  %a.48 = ptrtoint ptr %a.49 to i8
  %v.50 = urem i8 %a.48, 2
  %v.51 = zext i32 %iv.45 to i64
  %v.52 = getelementptr inbounds i8, ptr %a0, i64 %v.51
  store i8 %v.50, ptr %v.52
  %next.46 = add nsw i32 %iv.45, 1
  %more.47 = icmp slt i32 %next.46, %a.19
  %v.53 = getelementptr i8, ptr %a.49, i64 4
  store double %merged.44, ptr %v.53, align 1
  br i1 %more.47, label %loop.37, label %last.38

last.38:
  br label %exit.39

exit.39:
  ret double %a.54
}
