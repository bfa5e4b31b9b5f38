; RUN: opt -passes='function(slp-vectorizer),function(loop-sink),function(dse)' -vector-library=MASSV -enable-knowledge-retention -S %s

target triple = "x86_64-unknown-linux-gnu"

define void @f0(i64 %a.6, ptr noalias %a.17, ptr align 16 dereferenceable(1024) noalias %a.24, ptr nocapture %a.64, ...) nofree "target-features"="+avx512bw,+avx512dq,+avx512vl,+lzcnt,+popcnt" {
entry:
  %v.7 = call i64 @llvm.umin.i64(i64 %a.6, i64 %a.6)
  switch i64 %v.7, label %other.4 [
    i64 1, label %a.1
    i64 2, label %a.1
    i64 3, label %b.2
    i64 4, label %c.3
  ]

a.1:
  br label %join.5

b.2:
  br label %join.5

c.3:
  br label %join.5

other.4:
  br label %join.5

join.5:
  %v.8 = phi i8 [ 3, %a.1 ], [ -64, %b.2 ], [ -63, %c.3 ], [ 5, %other.4 ]
  %p.11 = icmp eq i8 %v.8, 4
  %q.12 = icmp eq i8 %v.8, 1
  %r.13 = icmp eq i8 %v.8, -24
  %s.14 = or i1 %p.11, %q.12
  %t.15 = select i1 %s.14, i1 true, i1 %r.13
  %u.16 = or i1 %t.15, %p.11
  br i1 %u.16, label %then.9, label %join.10

then.9:
  br label %join.10

join.10:
  %v.18 = getelementptr i8, ptr %a.17, i64 2
  %v.19 = getelementptr i8, ptr %v.18, i64 -1
  %v.20 = getelementptr i8, ptr %v.18, i64 -2
  %v.21 = load i8, ptr %v.18
  %v.22 = load i8, ptr %v.19
  %v.23 = load i8, ptr %v.20
  %v.25 = getelementptr i8, ptr %a.24, i64 2
  %v.26 = getelementptr i8, ptr %v.25, i64 1
  %v.27 = getelementptr i8, ptr %v.25, i64 2
  %v.28 = load i8, ptr %v.25
  %v.29 = load i8, ptr %v.26
  %v.30 = load i8, ptr %v.27
  %v.31 = call i8 @llvm.ssub.sat.i8(i8 %v.21, i8 %v.28)
  %v.32 = call i8 @llvm.ssub.sat.i8(i8 %v.22, i8 %v.29)
  %v.33 = call i8 @llvm.ssub.sat.i8(i8 %v.23, i8 %v.30)
  %v.34 = call i8 @llvm.ssub.sat.i8(i8 %v.31, i8 %v.33)
  %v.35 = call i8 @llvm.ssub.sat.i8(i8 %v.33, i8 %v.33)
  %v.36 = call i8 @llvm.ssub.sat.i8(i8 %v.32, i8 %v.33)
  %c.37 = icmp ugt i8 %v.34, %v.35
  %v.38 = select i1 %c.37, i8 %v.34, i8 %v.35
  %c.39 = icmp ugt i8 %v.38, %v.36
  %v.40 = select i1 %c.39, i8 %v.38, i8 %v.36
  %v.41 = getelementptr i8, ptr %a.24, i64 1
  store i8 %v.40, ptr %v.41
  store i8 %v.33, ptr %a.17
  %v.42 = getelementptr inbounds nuw i1, ptr %a.17, i64 0
  %v.43 = getelementptr i1, ptr %v.42, i64 1
  %v.44 = load i1, ptr %v.42
  %v.45 = load i1, ptr %v.43
  %v.46 = getelementptr i1, ptr %a.17, i64 1
  %v.47 = load i1, ptr %a.17
  %v.48 = load i1, ptr %v.46
  %a.49 = zext i1 %v.44 to i8
  %b.50 = zext i1 %v.47 to i8
  %v.51 = add i8 %a.49, 8
  %a.52 = zext i1 %v.45 to i8
  %b.53 = zext i1 %v.48 to i8
  %v.54 = add i8 4, %a.52
  %v.55 = call i8 @llvm.ctlz.i8(i8 %v.51, i1 false)
  %v.56 = call i8 @llvm.ctlz.i8(i8 %v.54, i1 false)
  br label %side.57

side.57:
  %from.59 = phi i8 [ %v.55, %join.10 ], [ %next.61, %side.57 ]
  %from.60 = phi i8 [ %v.56, %join.10 ], [ %next.62, %side.57 ]
  %next.61 = or i8 %from.59, %v.33
  %next.62 = or i8 %v.33, %from.60
  br i1 %v.48, label %side.57, label %join.58

join.58:
  %v.63 = getelementptr i8, ptr %v.26, i64 1
  store i8 %next.61, ptr %v.26
  store i8 %next.62, ptr %v.63
  store i8 %b.50, ptr %a.64
  %v.65 = getelementptr i8, ptr %a.24, i64 7
  store i8 %b.53, ptr %v.65
  %v.66 = getelementptr i8, ptr %a.17, i64 4
  store i8 %v.55, ptr %v.66
  %v.67 = getelementptr i8, ptr %a.17, i64 3
  store i8 %v.56, ptr %v.67
  ret void
}

declare i64 @llvm.umin.i64(i64, i64)

declare i8 @llvm.ssub.sat.i8(i8, i8)

declare i8 @llvm.ctlz.i8(i8, i1)
