; RUN: opt -passes='default<O3>,cgscc(function(loop-mssa(loop-predication))),function(loop-mssa(loop-predication))' -enable-unroll-and-jam -enable-loop-versioning-licm -enable-dfa-jump-thread -S %s

target triple = "riscv64-unknown-linux-gnu"

@g0 = internal constant i32 -1

define i32 @f0(float noundef nofpclass(zero) %a0, <2 x i32> noundef %a1, <2 x i32> %a2, float noundef nofpclass(nan inf) %a3, <2 x i8> noundef %a.3, <2 x float> %a.26, i1 noundef %a.27, ptr readnone %a.48, i32 %a.55, ptr noalias readonly nofree %a.56) cold null_pointer_is_valid "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %a.2 = or <2 x i8> %a.3, <i8 1, i8 1>
  %v.4 = call <2 x i8> @llvm.bitreverse.v2i8(<2 x i8> %a.2)
  %a.1 = sext <2 x i8> %v.4 to <2 x i32>
  %v.5 = ashr <2 x i32> %a.1, <i32 31, i32 31>
  br label %loop.6

loop.6:
  %iv.12 = phi i32 [ 1, %entry ], [ %next.16, %latch.9 ]
  br label %inner.7

inner.7:
  %iv.13 = phi i32 [ 0, %loop.6 ], [ %next.14, %on.8 ]
  br label %loop.18

loop.18:
  %merged.21 = phi <2 x float> [ %a.26, %inner.7 ], [ %merged.21, %exit.32 ]
  %iv.22 = phi i32 [ 0, %inner.7 ], [ %next.24, %exit.32 ]
  %s.23 = select i1 %a.27, i32 %iv.13, i32 %iv.22
  %v.33 = load i32, ptr @g0, !range !{i32 1, i32 2}
  %a.38 = and i32 %iv.22, %s.23
  %n.39 = xor i32 %s.23, -1
  %b.40 = and i32 %s.23, %n.39
  %v.41 = or disjoint i32 %a.38, %b.40
  %a.42 = lshr exact i32 %iv.22, 27
  %b.43 = lshr exact i32 %iv.22, 5
  %c.44 = and i32 %a.42, %b.43
  %d.45 = and i32 %c.44, %iv.22
  %v.46 = and i32 %d.45, 1
  %w.34 = urem i32 %v.41, %v.46
  br label %loop.28

loop.28:
  %iv.35 = phi i32 [ 8, %loop.18 ], [ %next.36, %latch.30 ]
  %v.47 = icmp slt i32 %iv.35, 0
  br i1 %v.47, label %then.29, label %latch.30, !prof !{!"branch_weights", i32 1, i32 100000}

then.29:
  %v.49 = zext nneg i32 %iv.13 to i64
  %v.50 = getelementptr i32, ptr %a.48, i64 %v.49
  store i32 %v.33, ptr %v.50, !noalias !{!{!"scope b", !{!"domain"}}}
  %v.51 = sub nuw i32 0, %iv.13
  %v.52 = zext nneg i32 %v.51 to i64
  %v.53 = getelementptr nuw i32, ptr %a.48, i64 %v.52
  store i32 %w.34, ptr %v.53, !alias.scope !{!{!"scope b", !{!"domain"}}}
  br label %latch.30

latch.30:
  %next.36 = add nuw nsw i32 %iv.35, -2
  %more.37 = icmp ult i32 %next.36, %v.41
  br i1 %more.37, label %loop.28, label %done.31

done.31:
  br label %exit.32

exit.32:
  %next.24 = add nuw i32 %iv.22, 1
  %more.25 = icmp sge i32 %next.24, %iv.12
  br i1 %more.25, label %loop.18, label %done.19, !prof !{!"branch_weights", i32 10, i32 1000}

done.19:
  br label %exit.20

exit.20:
  %v.54 = icmp ult i32 %v.41, 0
  br i1 %v.54, label %latch.9, label %on.8, !prof !{!"branch_weights", i32 1, i32 1000}

on.8:
  %next.14 = add nuw i32 %iv.13, 1
  %more.15 = icmp eq i32 %next.14, 2
  br i1 %more.15, label %inner.7, label %latch.9

latch.9:
  %next.16 = add nuw i32 %iv.12, %a.55
  %more.17 = icmp ult i32 %iv.12, 2
  br i1 %more.17, label %loop.6, label %done.10, !prof !{!"branch_weights", i32 100000, i32 1000}

done.10:
  br label %exit.11

exit.11:
  store <2 x i32> %v.5, ptr %a.56, !nontemporal !{i32 1}
  ret i32 %next.16
}

declare <2 x i8> @llvm.bitreverse.v2i8(<2 x i8>)
