; RUN: opt -passes='default<Os>' -S %s

target triple = "powerpc64le-unknown-linux-gnu"

@g0 = internal global i16 8

define internal i16 @f0(ptr %a0, ptr %a1, ptr %a2, ptr %a3) "target-features"="+power9-vector" {
entry:
  %v.1 = load i16, ptr %a3
  ret i16 %v.1
}

define dso_local i16 @f1(ptr %a0, i16 %a1, ptr %a.4, i8 %a.13, i64 %a.28, ptr %a.29) "target-features"="+power9-vector" {
entry:
  %n.1 = sub i16 0, %a1
  %m.2 = freeze i16 %a1
  %v.3 = or i16 %m.2, %n.1
  store i16 %v.3, ptr %a.4
  br label %loop.5

loop.5:
  %merged.8 = phi i16 [ add (i16 ptrtoint (ptr @g0 to i16), i16 1), %entry ], [ 32767, %loop.5 ]
  %merged.9 = phi ptr [ %a0, %entry ], [ %merged.9, %loop.5 ]
  %iv.10 = phi i64 [ 0, %entry ], [ %next.11, %loop.5 ]
  %v.14 = call i16 @f2(ptr byval({ i32, i64 }) %a0, i8 %a.13)
  %a.15 = lshr i16 %merged.8, 1
  %b.16 = and i16 %a.15, 21845
  %c.17 = sub i16 %merged.8, %b.16
  %d.18 = and i16 %c.17, 13107
  %e.19 = lshr i16 %c.17, 2
  %f.20 = and i16 %e.19, 13107
  %g.21 = add i16 %d.18, %f.20
  %h.22 = lshr i16 %g.21, 4
  %i.23 = add i16 %h.22, %g.21
  %j.24 = and i16 3855, %i.23
  %k.25 = mul i16 %j.24, 257
  %t.26 = sub i16 16, 8
  %v.27 = lshr i16 %k.25, %t.26
  %next.11 = add nuw nsw i64 %iv.10, 1
  %more.12 = icmp ult i64 %iv.10, %a.28
  br i1 %more.12, label %loop.5, label %done.6

done.6:
  br label %exit.7

exit.7:
  store i16 %v.14, ptr %merged.9
  store i16 %v.27, ptr %a.29
  ret i16 %v.3
}

define i16 @f2(ptr byval({ i32, i64 }) %a0, i8 %a1) "target-features"="+power9-vector" {
entry:
  %v.9 = alloca [16 x i16]
  %v.6 = load i16, ptr %a0
  %l.1 = and i16 %v.6, 15
  %n.2 = sub i16 0, %v.6
  %r.3 = and i16 15, %n.2
  %v.10 = getelementptr i16, ptr %v.9, i64 2
  %v.11 = load i16, ptr %v.10
  %a.12 = and i16 %r.3, %l.1
  %n.13 = xor i16 %a.12, -1
  %b.14 = or i16 %n.13, %v.11
  %c.15 = and i16 %v.11, %v.11
  %m.16 = xor i16 %c.15, -1
  %d.17 = or i16 %m.16, %l.1
  %v.18 = and i16 %b.14, %d.17
  %a.7 = lshr i16 %v.11, %v.18
  %b.8 = lshr i16 -26, %v.18
  %v.19 = xor i16 %a.7, %b.8
  %a.4 = shl i16 %v.19, %l.1
  %b.5 = lshr i16 %v.19, %r.3
  %v.20 = or i16 %b.5, %a.4
  %v.21 = call i16 @f0(ptr %v.9, ptr %a0, ptr %v.9, ptr %v.9)
  %v.22 = getelementptr i1, ptr %v.9, i64 1
  %v.23 = load i1, ptr %v.22
  %v.24 = select i1 %v.23, ptr @f1, ptr @f0
  %v.25 = getelementptr i8, ptr %a0, i64 4
  %v.26 = load i64, ptr %v.25
  %v.27 = tail call i16 %v.24(ptr %a0, i16 %v.21, ptr %a0, i8 %a1, i64 %v.26, ptr %a0)
  %v.28 = getelementptr i16, ptr %a0, i64 6
  store i16 %v.20, ptr %v.28
  ret i16 %v.27
}
