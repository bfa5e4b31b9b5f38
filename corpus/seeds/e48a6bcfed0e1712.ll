; RUN: opt -passes='function(loop(indvars),infer-alignment,sccp,nary-reassociate),function(assume-simplify,jump-table-to-switch,add-discriminators,newgvn)' -verify-scev -verify-dom-info -verify-loop-info -verify-analysis-invalidation -verify-assumption-cache -enable-store-refinement -enable-knowledge-retention -S %s

target triple = "riscv64-unknown-linux-gnu"

@g0 = global i3 0
@g1 = private unnamed_addr global i8 -128

define ptr @f0(ptr %a0, float %a1, i3 %a2, i3 %a.15, i3 %a.16, ptr %a.19, i8 %a.28, i64 %a.38, ptr %a.40, { i8, i8 } %a.59, ptr %a.60) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  br label %loop.7

loop.7:
  %iv.9 = phi i3 [ 1, %entry ], [ %next.13, %exit.21 ]
  %r.10 = phi i3 [ %a.15, %entry ], [ %s.12, %exit.21 ]
  %t.11 = udiv i3 %r.10, %a.15
  br label %loop.20

loop.20:
  %merged.22 = phi i3 [ %a.16, %loop.7 ], [ %a.25, %exit.32 ]
  %iv.23 = phi i3 [ %a.15, %loop.7 ], [ %next.24, %exit.32 ]
  %next.24 = lshr i3 %iv.23, -4
  %a.25 = or i3 %next.24, -4
  %guard.33 = icmp slt i64 %a.38, %a.38
  br label %loop.67

loop.67:
  %v.69 = phi i64 [ %a.38, %loop.20 ], [ %next.70, %loop.67 ]
  %next.70 = lshr i64 %v.69, 6
  %more.71 = icmp eq i64 %next.70, 1
  br i1 %more.71, label %loop.67, label %exit.68

exit.68:
  %v.72 = freeze i64 %next.70
  br i1 %guard.33, label %loop.30, label %exit.32

loop.30:
  %iv.34 = phi i64 [ %v.72, %exit.68 ], [ %next.35, %exit.49 ]
  %v.39 = sdiv i8 0, %a.28
  %guard.50 = icmp slt i64 1, %a.38
  br i1 %guard.50, label %loop.47, label %exit.49

loop.47:
  %merged.51 = phi { i8, i8 } [ %a.59, %loop.30 ], [ %a.59, %loop.47 ]
  %iv.52 = phi i64 [ 1, %loop.30 ], [ %next.56, %loop.47 ]
  %iv.53 = phi i8 [ 0, %loop.30 ], [ %next.55, %loop.47 ]
  %wide.54 = zext i8 %iv.53 to i16
  %next.55 = add nuw nsw i8 %iv.53, %v.39
  %next.56 = add nuw nsw i64 %iv.52, %a.38
  %more.57 = icmp ult i64 %next.56, %a.38
  %v.61 = sext i8 %iv.53 to i64
  %v.62 = add i3 %iv.23, -1
  %v.63 = sext i3 %v.62 to i64
  %v.64 = getelementptr [4 x { i8, i8 }], ptr %a.60, i64 %v.61, i64 %v.63
  store { i8, i8 } %merged.51, ptr %v.64
  %v.65 = getelementptr inbounds i16, ptr %a.19, i64 1
  store i16 %wide.54, ptr %v.65
  br i1 %more.57, label %loop.47, label %done.48

done.48:
  br label %exit.49

exit.49:
  %merged.58 = phi i8 [ %a.28, %loop.30 ], [ %v.39, %done.48 ]
  %v.66 = getelementptr nuw i8, ptr %a.60, i64 7
  store i8 %merged.58, ptr %v.66
  %next.35 = add i64 %iv.34, 1
  %more.36 = icmp slt i64 %iv.34, %a.38
  %v.41 = getelementptr inbounds i8, ptr %a.40, i64 %iv.34
  store i8 %v.39, ptr %v.41
  br i1 %more.36, label %loop.30, label %done.31

done.31:
  br label %exit.32

exit.32:
  %merged.37 = phi i3 [ %a.16, %exit.68 ], [ %a.15, %done.31 ]
  %v.42 = add i3 %iv.9, -1
  %v.43 = zext i3 %v.42 to i64
  %v.44 = add nuw i3 %iv.23, 1
  %v.45 = sext i3 %v.44 to i64
  %v.46 = getelementptr [100 x i3], ptr %a.19, i64 %v.43, i64 %v.45
  store i3 %merged.37, ptr %v.46
  br i1 %guard.33, label %loop.20, label %exit.21

exit.21:
  %v.27 = udiv exact i3 %iv.23, %merged.22
  %s.12 = mul i3 %t.11, %v.27
  %next.13 = add nsw i3 1, %iv.9
  %more.14 = icmp ne i3 %next.13, %a.16
  br i1 %more.14, label %loop.7, label %done.8

done.8:
  %v.17 = and i3 0, %t.11
  %v.29 = icmp ne i8 %a.28, ptrtoint (ptr @g1 to i8)
  br i1 %v.29, label %loop.1, label %loop.1

loop.1:
  %merged.3 = phi i3 [ %v.17, %done.8 ], [ %v.17, %done.8 ], [ %v.4, %loop.1 ]
  %v.4 = phi i3 [ 1, %done.8 ], [ 1, %done.8 ], [ %s.12, %loop.1 ]
  %more.6 = icmp sge i3 %v.4, -3
  br i1 %more.6, label %loop.1, label %exit.2

exit.2:
  %v.18 = freeze i3 %s.12
  store i3 %v.18, ptr %a.19
  ret ptr %a0
}
