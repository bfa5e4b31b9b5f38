; RUN: opt -passes='internalize<preserve-gv=GV;preserve-gv=GV;preserve-gv=GV>,deadargelim,function(break-crit-edges)' -verify-dom-info -verify-assumption-cache -S %s

target triple = "riscv64-unknown-linux-gnu"

define i32 @f0(i64 range(i64 0, 100) %a0, i32 %a.4, i32 noundef %a.5, ptr noundef align 4 nocapture %a.10, <2 x i1> %a.26, [3 x ptr] %a.30, ptr nonnull noundef nocapture %a.31, float noundef nofpclass(nan) %a.35, i32 noundef %a.45, ptr writeonly %a.46) memory(inaccessiblemem: readwrite) nounwind uwtable vscale_range(4,8) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %v.6 = xor i32 %a.5, -1
  %v.7 = xor i32 %v.6, %a.4
  %v.8 = sub nuw nsw i32 %v.6, %v.7
  %v.9 = icmp ne i32 %a.4, %v.8
  %v.11 = getelementptr float, ptr %a.10, i64 5
  %v.12 = load float, ptr %v.11
  %v.13 = select i1 %v.9, float %v.12, float %v.12
  %v.14 = sext i1 %v.9 to i32
  %v.15 = icmp eq i32 %v.14, 1
  br i1 %v.15, label %b.1, label %b.2

b.1:
  %v.27 = extractelement <2 x i1> %a.26, i32 1
  %v.28 = icmp slt i32 %a.5, 0
  %v.29 = or i1 %v.27, %v.28
  br i1 %v.29, label %b.16, label %b.21, !prof !{!"branch_weights", i32 2000, i32 10}

b.16:
  %v.32 = load [3 x ptr], ptr %a.31
  %v.33 = insertvalue [3 x ptr] %v.32, ptr %a.10, 0
  %v.34 = select i1 %v.9, [3 x ptr] %a.30, [3 x ptr] %v.33
  %v.36 = fcmp fast olt float %v.13, %a.35
  %v.37 = select i1 %v.36, i32 %a.4, i32 17
  store [3 x ptr] %v.34, ptr %a.10
  switch i32 %a.5, label %b.22 [
    i32 1, label %b.16
    i32 9, label %b.22
    i32 17, label %b.17
  ], !prof !{!"branch_weights", i32 2000, i32 1, i32 2000, i32 1}

b.17:
  %v.38 = icmp eq i32 %v.37, 1
  %v.39 = freeze float %a.35
  %v.40 = fneg float %v.39
  br i1 %v.38, label %b.18, label %b.22, !prof !{!"branch_weights", i32 1, i32 100000}

b.18:
  %v.41 = icmp eq i32 %v.37, 1
  %v.42 = freeze float %a.35
  %v.43 = fneg nnan ninf reassoc float %v.42
  %v.44 = getelementptr nuw i1, ptr %a.31, i64 5
  store i1 %v.41, ptr %v.44
  store float %v.43, ptr %v.44
  br i1 %v.29, label %b.21, label %b.19

b.19:
  store [3 x ptr] %v.34, ptr %a.10
  br label %b.20

b.20:
  br label %b.21

b.21:
  %merged.23 = phi nnan nsz contract reassoc float [ %v.13, %b.1 ], [ %v.42, %b.18 ], [ %v.43, %b.20 ]
  br label %b.22

b.22:
  %merged.24 = phi float [ %v.13, %b.16 ], [ %v.13, %b.16 ], [ %v.40, %b.17 ], [ %merged.23, %b.21 ]
  %merged.25 = phi i32 [ %v.37, %b.16 ], [ %v.37, %b.16 ], [ %a.5, %b.17 ], [ %a.45, %b.21 ]
  store float %merged.24, ptr %a.46
  %v.47 = getelementptr i32, ptr %a.31, i64 3
  store i32 %merged.25, ptr %v.47
  br label %b.3

b.2:
  br label %b.3

b.3:
  %v.48 = freeze i32 %a.5
  %v.49 = xor i32 %v.48, -1
  ret i32 %v.49
}
