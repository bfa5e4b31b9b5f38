; RUN: opt -passes='function(loop-mssa(loop-deletion)),debugify,function(loop(loop-interchange,simple-loop-unswitch<trivial>)),strip-debug-declare,function(loop(loop-unroll-full),gvn<split-backedge-load-pre;no-pre>),function(loop-simplify,loop-sink,flatten-cfg,strip-gc-relocates,chr),cgscc(attributor-light-cgscc),function(newgvn)' -verify-memoryssa -verify-loop-info -enable-nontrivial-unswitch -unswitch-threshold=500 -enable-split-backedge-in-load-pre -enable-store-refinement -S %s

target triple = "aarch64-apple-macosx14.0.0"

@g0 = internal global [4 x ptr] [ptr null, ptr poison, ptr null, ptr null], align 16

define void @f0(i8 %a0, i8 %a1, ptr %a.2, i8 %a.19, i32 %a.21, ptr %a.61) "target-features"="+neon" {
entry:
  %v.1 = icmp eq i8 4, 0
  %v.3 = getelementptr inbounds i1, ptr %a.2, i64 3
  store i1 %v.1, ptr %v.3, align 16
  br label %outer.4

outer.4:
  %merged.8 = phi i8 [ 0, %entry ], [ poison, %latch.6 ]
  %iv.9 = phi i32 [ 0, %entry ], [ %next.17, %latch.6 ]
  %total.10 = phi i8 [ %a.19, %entry ], [ %sum.16, %latch.6 ]
  br label %loop.5

loop.5:
  %iv.11 = phi i32 [ 0, %outer.4 ], [ %next.14, %loop.5 ]
  %old.12 = phi i8 [ %total.10, %outer.4 ], [ %r.13, %loop.5 ]
  %v.20 = sub i8 %merged.8, 1
  %r.13 = add i8 %old.12, %v.20
  %next.14 = add nuw i32 %iv.11, 1
  %more.15 = icmp ne i32 %next.14, %a.21
  br i1 %more.15, label %loop.5, label %latch.6

latch.6:
  %sum.16 = phi i8 [ %r.13, %loop.5 ]
  %v.22 = add i32 %iv.11, -2
  %v.23 = zext i32 %v.22 to i64
  %v.24 = getelementptr i8, ptr @g0, i64 %v.23
  store i8 %sum.16, ptr %v.24, align 1
  %next.17 = add nuw i32 1, %iv.9
  %more.18 = icmp ne i32 %next.17, 100
  br i1 %more.18, label %outer.4, label %exit.7

exit.7:
  store i8 %sum.16, ptr %a.2, align 1
  %v.25 = lshr i8 %v.20, 63
  %v.27 = insertvalue { float, i8 } { float 255.0, i8 -2 }, float 0x3FB99999A0000000, 0
  %v.28 = getelementptr float, ptr %a.2, i64 0
  %v.29 = load float, ptr %v.28, align 16
  %half.26 = insertvalue { float, i8 } %v.27, float %v.29, 0
  %v.30 = select i1 %more.15, i8 7, i8 %v.25
  %v.31 = insertvalue { float, i8 } %half.26, i8 %v.30, 1
  br label %outer.32

outer.32:
  %iv.36 = phi i32 [ 0, %exit.7 ], [ %next.40, %latch.34 ]
  br label %loop.33

loop.33:
  %iv.37 = phi i32 [ 1, %outer.32 ], [ %next.38, %exit.45 ]
  br label %outer.42

outer.42:
  %iv.46 = phi i32 [ 0, %loop.33 ], [ %next.54, %latch.44 ]
  br label %loop.43

loop.43:
  %iv.47 = phi i32 [ %iv.46, %outer.42 ], [ %next.52, %loop.43 ]
  %m.48 = mul nsw i32 255, %iv.46
  %i.49 = add nuw i32 %m.48, %iv.47
  %p.50 = getelementptr inbounds i8, ptr %a.2, i32 %i.49
  %v.51 = load i8, ptr %p.50, align 2
  store i8 2, ptr %p.50, align 1
  %next.52 = add i32 %iv.47, 1
  %more.53 = icmp ult i32 %next.52, 255
  store i8 %v.51, ptr %p.50, align 1
  br i1 %more.53, label %loop.43, label %latch.44

latch.44:
  %v.56 = insertelement <8 x i8> poison, i8 %v.51, i32 2
  store <8 x i8> %v.56, ptr %v.24, align 4
  %next.54 = add nuw nsw i32 %iv.46, 1
  %more.55 = icmp ne i32 %next.54, %iv.37
  br i1 %more.55, label %outer.42, label %exit.45

exit.45:
  %v.57 = add i32 %iv.37, %iv.9
  %v.58 = zext i32 %v.57 to i64
  %v.59 = zext nneg i32 %iv.37 to i64
  %v.60 = getelementptr inbounds [4 x i8], ptr %a.2, i64 %v.58, i64 %v.59
  store i8 %a.19, ptr %v.60, align 1
  %next.38 = add i32 1, %iv.37
  %more.39 = icmp ne i32 %next.38, 7
  br i1 %more.39, label %loop.33, label %latch.34

latch.34:
  %next.40 = add i32 %iv.36, 1
  %more.41 = icmp slt i32 %next.40, %iv.9
  br i1 %more.41, label %outer.32, label %exit.35

exit.35:
  store { float, i8 } %v.31, ptr %a.61, align 8
  ret void
}
