; RUN: opt -passes='thinlto-pre-link<O3>' -S %s

target triple = "hexagon-unknown-linux-musl"
$group = comdat nodeduplicate

@g0 = global [4 x i32] [i32 65535, i32 115, i32 10, i32 -11]

define i32 @f0(i8 %a0, i32 %a1, [8 x i32] %a2, ptr %a3, float noundef nofpclass(zero) %a.15) comdat($group) {
entry:
  br label %loop.8

loop.8:
  %iv.10 = phi i32 [ 0, %entry ], [ %next.13, %loop.8 ]
  %old.11 = phi float [ -4.0, %entry ], [ %r.12, %loop.8 ]
  %r.12 = fadd fast float %old.11, %a.15
  %v.16 = getelementptr float, ptr @g0, i32 %iv.10
  store float %old.11, ptr %v.16, align 4
  %next.13 = add nuw i32 %iv.10, 1
  %more.14 = icmp ult i32 %next.13, %a1
  br i1 %more.14, label %loop.8, label %done.9

done.9:
  %v.17 = freeze float %r.12
  br label %loop.1

loop.1:
  %iv.3 = phi i32 [ 0, %done.9 ], [ %next.6, %loop.1 ]
  %old.4 = phi nnan arcp contract afn float [ %v.17, %done.9 ], [ %r.5, %loop.1 ]
  %r.5 = call ninf nsz float @llvm.fmuladd.f32(float %v.17, float %a.15, float %old.4)
  %next.6 = add nuw nsw i32 %iv.3, %a1
  %more.7 = icmp ne i32 %next.6, %a1
  br i1 %more.7, label %loop.1, label %done.2

done.2:
  %v.18 = freeze float %r.5
  %v.23 = icmp ult i8 %a0, -11
  %to.22 = select i1 %v.23, ptr blockaddress(@f0, %a.19), ptr blockaddress(@f0, %b.20)
  indirectbr ptr %to.22, [label %a.19, label %b.20]

a.19:
  %v.24 = select i1 %v.23, i1 %v.23, i1 false
  br label %loop.25

loop.25:
  %iv.27 = phi i32 [ 1, %a.19 ], [ %next.32, %loop.25 ]
  %old.28 = phi i32 [ -2, %a.19 ], [ %r.31, %loop.25 ]
  %v.29 = load i32, ptr %to.22
  %c.30 = icmp ult i32 %old.28, %v.29
  %r.31 = select i1 %c.30, i32 %old.28, i32 %v.29
  %next.32 = add nsw i32 1, %iv.27
  %more.33 = icmp slt i32 %next.32, %a1
  br i1 %more.33, label %loop.25, label %done.26

done.26:
  %v.34 = freeze i32 %r.31
  br label %loop.35

loop.35:
  %iv.37 = phi i32 [ %v.34, %done.26 ], [ %next.42, %loop.35 ]
  %v.44 = getelementptr i32, ptr %a3, i32 4
  %a.38 = load i32, ptr %v.44
  %w.39 = zext i32 %a.38 to i128
  %b.40 = add i128 %w.39, 2
  %r.41 = trunc i128 %b.40 to i32
  %v.45 = getelementptr i32, ptr %a3, i32 %iv.37
  store i32 %r.41, ptr %v.45, !noalias !{!{!"scope b", !{!"domain"}}}
  %next.42 = add nsw i32 %iv.37, 1
  %more.43 = icmp ult i32 %next.42, %v.34
  br i1 %more.43, label %loop.35, label %done.36

done.36:
  %v.46 = freeze i32 %r.41
  %v.47 = select i1 %v.24, i32 %v.34, i32 %v.46
  %v.48 = getelementptr i8, ptr %a3, i32 2
  store i32 %v.47, ptr %v.48
  br label %b.20

b.20:
  br label %join.21

join.21:
  tail call void @use.f32(float %v.18)
  ret i32 %a1
}

declare float @llvm.fmuladd.f32(float, float, float)

declare void @use.f32(float)
