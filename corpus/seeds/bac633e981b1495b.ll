; RUN: opt -passes='debugify,globaldce,function(dse),default<Oz>,cgscc(function(lower-guard-intrinsic))' -enable-knowledge-retention -S %s

target triple = "aarch64-unknown-linux-gnu"
$group = comdat any

define i32 @f0(ptr %a0, i64 %a.24, i8 %a.41, <8 x float> %a.43, <8 x i1> %a.44) "target-features"="+sve2" comdat($group) {
entry:
  %v.13 = alloca float
  %v.25 = alloca i32
  %v.63 = alloca i32
  br label %loop.1

loop.1:
  %f.3 = phi float [ 1.0, %entry ], [ %next.5, %loop.1 ]
  %i.4 = fptosi float %f.3 to i32
  %next.5 = fadd nnan ninf arcp float %f.3, 2.0
  %more.6 = fcmp uno float %next.5, 100.0
  br i1 %more.6, label %loop.1, label %exit.2

exit.2:
  br label %loop.7

loop.7:
  %iv.10 = phi i64 [ 0, %exit.2 ], [ %next.11, %exit.36 ]
  tail call void @ext.touch(ptr %v.13)
  %guard.17 = icmp slt i64 0, %a.24
  br i1 %guard.17, label %loop.14, label %exit.16

loop.14:
  %iv.18 = phi i64 [ 0, %loop.7 ], [ %next.22, %loop.14 ]
  %f.19 = freeze i64 %iv.18
  %v.20 = shl i64 %iv.18, 5
  %c.21 = icmp sgt i64 %iv.18, %a.24
  %next.22 = add nsw i64 %iv.18, 1
  %more.23 = icmp ne i64 %next.22, %a.24
  %v.26 = mul i64 %iv.18, 4
  %v.27 = getelementptr [100 x i64], ptr %v.25, i64 %iv.18, i64 %v.26
  store atomic i64 %f.19, ptr %v.27 monotonic, align 8
  %v.28 = lshr i64 %iv.18, 2
  %v.29 = getelementptr i64, ptr %v.13, i64 %v.28
  store atomic volatile i64 %v.20, ptr %v.29 unordered, align 8
  %v.30 = add i64 %iv.18, %iv.10
  %v.31 = getelementptr [4 x i1], ptr %v.13, i64 %v.30, i64 %iv.18
  store i1 %c.21, ptr %v.31
  br i1 %more.23, label %loop.14, label %done.15

done.15:
  br label %exit.16

exit.16:
  br label %loop.32

loop.32:
  %iv.37 = phi i64 [ 0, %exit.16 ], [ %next.39, %latch.34 ]
  %c.38 = icmp ne i64 %iv.37, %iv.10
  br i1 %c.38, label %then.33, label %latch.34

then.33:
  %v.42 = getelementptr i8, ptr %a0, i64 %iv.37
  store i8 %a.41, ptr %v.42
  br label %latch.34

latch.34:
  %next.39 = add nuw nsw i64 %iv.37, 1
  %more.40 = icmp ne i64 %next.39, %iv.10
  br i1 %more.40, label %loop.32, label %done.35

done.35:
  br label %exit.36

exit.36:
  %v.45 = select ninf nsz <8 x i1> %a.44, <8 x float> <float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000>, <8 x float> <float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000>
  %v.46 = frem nnan ninf nsz arcp afn reassoc <8 x float> %a.43, %v.45
  %v.47 = getelementptr <8 x float>, ptr %v.13, i64 %iv.10
  store volatile <8 x float> %v.46, ptr %v.47
  %next.11 = add nuw nsw i64 %iv.10, 1
  %more.12 = icmp sge i64 %next.11, %a.24
  br i1 %more.12, label %loop.7, label %done.8

done.8:
  br label %exit.9

exit.9:
  br label %loop.48

loop.48:
  %iv.51 = phi i64 [ 0, %exit.9 ], [ %next.52, %done.55 ]
  br label %loop.54

loop.54:
  %iv.56 = phi i64 [ 1, %loop.48 ], [ %next.60, %loop.54 ]
  %r.57 = phi i32 [ %i.4, %loop.48 ], [ %s.59, %loop.54 ]
  %t.58 = lshr i32 %r.57, -5
  %s.59 = sub i32 %t.58, %i.4
  %next.60 = add nuw nsw i64 %iv.56, 1
  %more.61 = icmp sgt i64 %next.60, %iv.51
  br i1 %more.61, label %loop.54, label %done.55

done.55:
  %v.62 = udiv i32 %t.58, 6
  %s.64 = shl i64 %iv.51, 1
  %v.65 = add i64 %s.64, 1
  %v.66 = getelementptr i32, ptr %v.63, i64 %v.65
  store atomic i32 %v.62, ptr %v.66 monotonic, align 4
  %v.67 = xor i8 -1, %a.41
  %next.52 = add nuw nsw i64 %iv.51, 1
  %more.53 = icmp ne i64 %next.52, %iv.37
  %v.68 = getelementptr i8, ptr %v.25, i64 %iv.51
  store i8 %v.67, ptr %v.68
  br i1 %more.53, label %loop.48, label %done.49

done.49:
  br label %exit.50

exit.50:
  %v.69 = sext i1 %more.12 to i32
  ret i32 %v.69
}

declare void @ext.touch(ptr) memory(argmem: readwrite) nounwind nofree
