; RUN: opt -passes='function(correlated-propagation),function(loop-sink,gvn,loop-vectorize<interleave-forced-only>,instcombine<max-iterations=4;max-iterations=8;no-verify-fixpoint>)' -force-vector-width=2 -gvn-add-phi-translation -enable-split-backedge-in-load-pre -enable-knowledge-retention -enable-double-float-shrink -S %s

target triple = "riscv64-unknown-linux-gnu"

define float @f0(ptr %a0, i32 %a1, i32 %a.9, ptr %a.18, i64 %a.20, ptr %a.21, i8 %a.25, float %a.29, ptr %a.31) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  br label %loop.1

loop.1:
  %iv.3 = phi i64 [ 0, %entry ], [ %next.7, %loop.1 ]
  %r.4 = phi i32 [ %a1, %entry ], [ %s.6, %loop.1 ]
  %t.5 = sub nuw i32 %r.4, -2147483648
  %s.6 = or disjoint i32 %t.5, %a.9
  %next.7 = add nuw nsw i64 %iv.3, -2
  %more.8 = icmp ne i64 %next.7, 64
  br i1 %more.8, label %loop.1, label %done.2

done.2:
  %v.10 = lshr i32 %r.4, 2
  %v.19 = getelementptr i8, ptr %a.18, i64 6
  br label %head.11

head.11:
  %merged.14 = phi ptr [ %v.19, %done.2 ], [ %merged.14, %loop.12 ]
  %iv.15 = phi i64 [ 0, %done.2 ], [ %next.17, %loop.12 ]
  %more.16 = icmp ne i64 %iv.15, %a.20
  br i1 %more.16, label %loop.12, label %exit.13

loop.12:
  %v.22 = add i64 %iv.15, %a.20
  %v.23 = getelementptr inbounds i1, ptr %a.21, i64 %v.22
  %v.24 = load i1, ptr %v.23
  %v.26 = select i1 %v.24, i8 %a.25, i8 %a.25
  %v.27 = getelementptr inbounds i8, ptr %a.21, i64 %iv.15
  store i8 %a.25, ptr %v.27
  %next.17 = add i64 -1, %iv.15
  %v.28 = getelementptr i8, ptr %a.21, i64 %iv.15
  store i8 %v.26, ptr %v.28
  br label %head.11

exit.13:
  %v.30 = fadd fast float 0x4340000000000000, %a.29
  store i32 %v.10, ptr %a.31
  ret float %v.30
}
