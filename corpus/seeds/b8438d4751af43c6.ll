; RUN: opt -passes='function(require<aa>),function(require<block-freq>,require<branch-prob>),function(require<scalar-evolution>),function(lower-allow-check,loop(loop-reduce))' -cache-line-size=64 -lsr-complexity-limit=50 -S %s

define i64 @f0(ptr %a0, i64 %a.17, i1 %a.41, i64 %a.44, ptr %a.59) {
entry:
  br label %loop.8

loop.8:
  %merged.10 = phi double [ -65504.0, %entry ], [ 1.0, %loop.8 ]
  %iv.11 = phi i64 [ 0, %entry ], [ %next.15, %loop.8 ]
  %r.12 = phi i64 [ -1, %entry ], [ %s.14, %loop.8 ]
  %t.13 = sub i64 %r.12, 2
  %s.14 = lshr i64 %r.12, %t.13
  %next.15 = add i64 1, %iv.11
  %more.16 = icmp ne i64 %next.15, %a.17
  br i1 %more.16, label %loop.8, label %done.9

done.9:
  %v.18 = sub i64 %t.13, 1
  br label %loop.1

loop.1:
  %merged.3 = phi i64 [ %v.18, %done.9 ], [ %v.43, %loop.1 ]
  %iv.4 = phi i64 [ 7, %done.9 ], [ %next.5, %loop.1 ]
  %l.19 = icmp slt i64 %iv.4, 8
  %a.20 = select i1 %l.19, i64 %iv.4, i64 8
  %h.21 = icmp slt i64 %a.20, 4
  %v.22 = select i1 %h.21, i64 %a.20, i64 4
  call void @use.i64(i64 %v.22)
  %c.30 = icmp slt i64 %iv.4, 0
  %n.31 = sub i64 0, %iv.4
  %v.32 = select i1 %c.30, i64 %n.31, i64 %iv.4
  %o.33 = add i64 %merged.3, 3
  %i.34 = icmp ult i64 %o.33, 5
  %l.35 = icmp slt i64 %merged.3, 9223372036854775807
  %a.37 = call i64 @llvm.umax.i64(i64 %v.18, i64 %v.32)
  %b.38 = call i64 @llvm.umin.i64(i64 3, i64 3)
  %v.39 = and i64 %a.37, %b.38
  %e.36 = select i1 %l.35, i64 %v.39, i64 %o.33
  %v.40 = select i1 %i.34, i64 %merged.3, i64 %e.36
  %a.28 = mul i64 %v.40, %v.32
  %b.29 = mul i64 %v.40, %v.40
  %v.42 = select i1 %a.41, i64 %a.28, i64 %b.29
  %a.23 = add i64 %v.42, 268435455
  %b.24 = xor i64 268435455, -1
  %c.25 = and i64 %a.23, %b.24
  %l.26 = and i64 268435455, %v.42
  %z.27 = icmp eq i64 %l.26, 0
  %v.43 = select i1 %z.27, i64 %v.42, i64 %c.25
  %next.5 = add nuw nsw i64 %iv.4, %a.44
  %a.6 = freeze i64 %iv.4
  %more.7 = icmp ugt i64 %iv.4, %iv.4
  br i1 %more.7, label %loop.1, label %exit.2

exit.2:
  %v.45 = mul i64 %a.6, 7
  br label %loop.51

loop.51:
  %iv.53 = phi i64 [ 5, %exit.2 ], [ %next.54, %loop.51 ]
  %next.54 = add nuw i64 %iv.53, 8
  %a.55 = xor i64 %next.54, 0
  %more.56 = icmp ugt i64 %a.55, -1
  br i1 %more.56, label %loop.51, label %exit.52

exit.52:
  %v.57 = mul i64 %next.54, %next.54
  %d.46 = add i64 %v.57, -1
  %z.47 = call i64 @llvm.ctlz.i64(i64 %d.46, i1 false)
  %s.48 = sub i64 64, %z.47
  %p.49 = shl i64 1, %s.48
  %c.50 = icmp ugt i64 %v.57, 1
  %v.58 = select i1 %c.50, i64 %p.49, i64 1
  store i64 %v.45, ptr %a.59
  ret i64 %v.58
}

declare void @use.i64(i64)

declare i64 @llvm.umax.i64(i64, i64)

declare i64 @llvm.umin.i64(i64, i64)

declare i64 @llvm.ctlz.i64(i64, i1)
