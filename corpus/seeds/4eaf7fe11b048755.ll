; RUN: opt -passes='function(instcombine<no-verify-fixpoint>,require<domtree>,instcombine<use-loop-info;no-verify-fixpoint>)' -enable-double-float-shrink -S %s

target triple = "riscv64-unknown-linux-gnu"
$group = comdat any

@g0 = extern_weak global [16 x ptr]
@g1 = external global <8 x i32>
@g2 = global [100 x <2 x i64>] zeroinitializer

define available_externally [3 x <8 x i32>] @f0(<4 x i64> %a0, <8 x i64> %a.3, ptr %a.5, ptr %a.7) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %m.1 = and <8 x i64> %a.3, <i64 65536, i64 65536, i64 65536, i64 65536, i64 65536, i64 65536, i64 65536, i64 undef>
  %a.2 = icmp ne <8 x i64> %m.1, <i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0>
  %v.4 = sext <8 x i1> %a.2 to <8 x i64>
  %v.6 = load [3 x <8 x i32>], ptr %a.5
  store <8 x i64> %v.4, ptr %a.7
  ret [3 x <8 x i32>] %v.6
}

define internal void @f1() "target-features"="+m,+f,+d,+v,+zbb" comdat($group) {
entry:
  %guard.7 = icmp ne i64 1, 64
  br i1 %guard.7, label %loop.1, label %exit.6

loop.1:
  %iv.8 = phi i64 [ 1, %entry ], [ %next.10, %latch.4 ]
  %a.12 = xor i64 1, %iv.8
  %b.13 = and i64 %a.12, 1
  %v.14 = icmp ne i64 %b.13, 0
  call void @use.i1(i1 %v.14)
  call void @ext.effect()
  %v.15 = icmp ne i64 1, 64
  %if.9 = xor i1 false, false
  %s.16 = mul i64 %iv.8, 64
  %v.17 = add i64 %s.16, %iv.8
  %v.18 = getelementptr i1, ptr @g0, i64 %v.17
  store i1 %v.15, ptr %v.18
  br i1 %if.9, label %then.2, label %exit.6

then.2:
  %v.22 = load <8 x i64>, ptr %v.18
  %a.19 = add <8 x i64> %v.22, <i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808>
  %p.20 = icmp ult <8 x i64> %a.19, <i64 54, i64 54, i64 54, i64 undef, i64 54, i64 54, i64 54, i64 54>
  %q.21 = icmp eq <8 x i64> %v.22, <i64 -2, i64 -2, i64 -2, i64 -2, i64 -2, i64 -2, i64 -2, i64 -2>
  %v.23 = select <8 x i1> %p.20, <8 x i1> <i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true>, <8 x i1> %q.21
  %v.24 = sub i64 -64, %iv.8
  %v.25 = getelementptr ptr, ptr @g1, i64 %v.24
  store ptr %v.18, ptr %v.25
  call void @use.v8i1(<8 x i1> %v.23)
  br label %latch.4

else.3:
  br label %latch.4

latch.4:
  %next.10 = add nsw i64 %iv.8, 1
  %more.11 = icmp slt i64 %next.10, 64
  br i1 %more.11, label %loop.1, label %done.5

done.5:
  br label %exit.6

exit.6:
  ret void
}

define internal fastcc void @f2() "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %v.4 = load <8 x i64>, ptr @g2
  %a.1 = and <8 x i64> %v.4, %v.4
  %p.2 = icmp ne <8 x i64> %a.1, <i64 poison, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0>
  %q.3 = icmp sgt <8 x i64> %v.4, <i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1>
  %v.5 = select <8 x i1> %p.2, <8 x i1> %q.3, <8 x i1> <i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false>
  store <8 x i1> %v.5, ptr @g2
  ret void
}

define <8 x double> @f3(i64 %a0, { i64, i64 } %a1, <8 x i1> %a.3, <8 x i64> %a.4, <8 x i64> %a.7, ptr %a.10, <4 x i64> %a.11, ptr %a.12, ptr %a.13, <8 x double> %a.15, ptr %a.16) "target-features"="+m,+f,+d,+v,+zbb" comdat($group) {
entry:
  %v.5 = select <8 x i1> %a.3, <8 x i64> %a.4, <8 x i64> %a.4
  %a.1 = icmp eq <8 x i64> %v.5, <i64 0, i64 -8, i64 -6, i64 -5, i64 -3, i64 -4, i64 0, i64 -3>
  %b.2 = xor <8 x i1> %a.1, <i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true>
  %a.6 = add <8 x i64> %a.7, <i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1>
  %v.8 = icmp eq <8 x i64> %a.6, <i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0>
  %v.9 = select <8 x i1> %b.2, <8 x i1> %v.8, <8 x i1> %a.1
  store <8 x i1> %v.9, ptr %a.10
  %v.14 = tail call [3 x <8 x i32>] @f0(<4 x i64> %a.11, <8 x i64> %a.7, ptr %a.12, ptr %a.13)
  call void @f1()
  call fastcc void @f2()
  store [3 x <8 x i32>] %v.14, ptr %a.16
  ret <8 x double> %a.15
}

declare void @use.i1(i1)

declare void @ext.effect() nounwind willreturn nofree nosync

declare void @use.v8i1(<8 x i1>)
