; RUN: opt -passes='function(instsimplify),canonicalize-aliases,function(consthoist,lower-guard-intrinsic),function(require<aa>,gvn<split-backedge-load-pre;memdep;split-backedge-load-pre>),function(newgvn,break-crit-edges)' -enable-split-backedge-in-load-pre -verify-predicateinfo -consthoist-with-block-frequency=false -consthoist-gep -S %s

target triple = "riscv64-unknown-linux-gnu"

define [4 x i8] @f0([4 x i8] noundef %a0, i8 %a1, ptr noalias nonnull align 4 dereferenceable_or_null(16) %a2, double noundef %a.15, ptr %a.20, i32 %a.25, ptr %a.48, [4 x i8] %a.63) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %a.1 = ptrtoint ptr %a2 to i8
  %v.2 = or i8 %a.1, 0
  call void @use.i8(i8 %v.2)
  br label %loop.3

loop.3:
  %merged.7 = phi double [ %a.15, %entry ], [ %merged.7, %loop.3 ]
  %iv.8 = phi i32 [ 0, %entry ], [ %next.9, %loop.3 ]
  %a.16 = getelementptr i8, ptr %a.20, i32 %iv.8
  %b.17 = getelementptr i8, ptr %a.20, i32 -2
  %p.18 = ptrtoint ptr %a.16 to i8
  %q.19 = ptrtoint ptr %a.20 to i8
  %v.21 = sub i8 %p.18, %q.19
  %v.22 = mul i32 %iv.8, 4
  %v.23 = zext i32 %v.22 to i64
  %v.24 = getelementptr i8, ptr %a2, i64 %v.23
  store i8 %v.21, ptr %v.24
  %next.9 = add nuw nsw i32 1, %iv.8
  %more.10 = icmp slt i32 %next.9, %a.25
  br i1 %more.10, label %loop.3, label %done.4

done.4:
  %i.26 = mul nsw i32 %v.22, 1
  %j.27 = shl nsw i32 %v.22, 5
  %a.28 = getelementptr inbounds i8, ptr %a2, i32 %i.26
  %b.29 = getelementptr inbounds i8, ptr %a2, i32 %j.27
  store i8 %a1, ptr %a.28, align 1
  %v.30 = load i8, ptr %b.29
  br label %loop.5

loop.5:
  %merged.11 = phi i8 [ %v.30, %done.4 ], [ %v.36, %loop.5 ]
  %iv.12 = phi i32 [ 0, %done.4 ], [ %next.13, %loop.5 ]
  %v.31 = shl nsw i32 %v.22, 5
  %v.32 = getelementptr inbounds i8, ptr %a2, i32 %iv.8
  %v.33 = getelementptr inbounds i8, ptr %a2, i32 %v.31
  store i8 %a1, ptr %v.32, align 1
  %v.34 = load i8, ptr %v.33
  %v.35 = getelementptr i8, ptr %a.20, i64 0
  store i8 %v.34, ptr %v.35
  %next.13 = add nuw nsw i32 %iv.12, 1
  %more.14 = icmp slt i32 %next.13, %a.25
  %v.36 = load i8, ptr %v.35
  br i1 %more.14, label %loop.5, label %exit.6

exit.6:
  br label %loop.37

loop.37:
  %merged.41 = phi i8 [ %v.30, %exit.6 ], [ %v.51, %loop.37 ]
  %iv.42 = phi i32 [ 0, %exit.6 ], [ %next.43, %loop.37 ]
  %v.49 = sext i32 %iv.42 to i64
  %v.50 = getelementptr i8, ptr %a.48, i64 %v.49
  store i8 %merged.41, ptr %v.50
  %next.43 = add nuw nsw i32 1, %iv.42
  %more.44 = icmp ult i32 %next.43, %a.25
  %v.51 = sext i1 %more.10 to i8
  br i1 %more.44, label %loop.37, label %done.38

done.38:
  br label %loop.39

loop.39:
  %iv.45 = phi i32 [ 0, %done.38 ], [ %next.46, %loop.39 ]
  %v.52 = fneg double 3.0
  call void @use.f64(double %v.52)
  %v.53 = urem i32 %iv.42, 0
  %v.54 = sext i32 %v.53 to i64
  %s.55 = mul i32 %iv.45, 3
  %v.56 = add i32 %s.55, 1
  %v.57 = sext i32 %v.56 to i64
  %v.58 = getelementptr nuw [4 x i8], ptr %a2, i64 %v.54, i64 %v.57
  store i8 %merged.11, ptr %v.58
  %next.46 = add nuw nsw i32 %iv.45, 1
  %more.47 = icmp ult i32 %next.46, %a.25
  br i1 %more.47, label %loop.39, label %exit.40

exit.40:
  %i.59 = mul nsw i32 %v.22, 1
  %j.60 = mul nsw i32 %v.22, 4
  %a.61 = getelementptr inbounds [4 x i8], ptr %a2, i32 %i.59
  %b.62 = getelementptr inbounds [4 x i8], ptr %a2, i32 %j.60
  store [4 x i8] %a.63, ptr %a.61
  %v.64 = load [4 x i8], ptr %b.62
  ret [4 x i8] %v.64
}

declare void @use.i8(i8)

declare void @use.f64(double)
