; RUN: opt -passes='globalopt,function(loop-mssa(licm<allowspeculation;allowspeculation;allowspeculation;allowspeculation>),speculative-execution,lower-allow-check),ipsccp<func-spec;func-spec>,function(loop-vectorize),globalopt,function(correlated-propagation,scalarize-masked-mem-intrin)' -licm-force-thread-model-single -licm-control-flow-hoisting -funcspec-for-literal-constant -force-specialization -S %s

target triple = "x86_64-unknown-linux-gnu"

define i16 @f0(ptr noundef dereferenceable(4) readnone nofree %a0, ptr nonnull noundef dereferenceable(1024) nocapture %a1, double %a2, i16 range(i16 0, 8) %a3, i64 noundef range(i64 1, 100) %a.26, ptr nonnull align 4 dereferenceable_or_null(4) readonly %a.41) cold nobuiltin uwtable sanitize_memory "no-nans-fp-math"="true" "target-features"="+avx512bw,+avx512dq,+avx512vl,+lzcnt,+popcnt" {
entry:
  br label %loop.3

loop.3:
  %iv.5 = phi i16 [ 0, %entry ], [ %next.6, %done.10 ]
  br label %loop.17

loop.17:
  %iv.19 = phi i64 [ 0, %loop.3 ], [ %next.23, %loop.17 ]
  %r.20 = phi i16 [ 5, %loop.3 ], [ %s.22, %loop.17 ]
  %t.21 = sub i16 %r.20, 32767
  %s.22 = and i16 %t.21, 0
  %next.23 = add i64 %iv.19, 1
  %more.24 = icmp ne i64 %next.23, 1000
  br i1 %more.24, label %loop.17, label %done.18

done.18:
  %v.25 = ashr i16 %s.22, -1
  br label %loop.9

loop.9:
  %iv.11 = phi i64 [ 0, %done.18 ], [ %next.15, %loop.9 ]
  %r.12 = phi i16 [ %v.25, %done.18 ], [ %s.14, %loop.9 ]
  %t.13 = sdiv i16 %r.12, -29895
  %s.14 = srem i16 %t.13, %t.13
  %next.15 = add i64 %iv.11, %a.26
  %more.16 = icmp ne i64 %next.15, %a.26
  br i1 %more.16, label %loop.9, label %done.10

done.10:
  %v.27 = or i16 0, %s.14
  %v.28 = getelementptr i8, ptr %a0, i64 5
  store i16 %v.27, ptr %v.28, align 1
  %m.29 = and i16 -32768, %v.27
  %a.30 = icmp ne i16 %m.29, 0
  %v.31 = zext i1 %a.30 to i16
  %v.32 = icmp eq i16 %v.31, %a3
  %next.6 = add nuw nsw i16 %iv.5, 2
  %a.7 = sub i16 %next.6, 4
  %more.8 = icmp ne i16 %next.6, %iv.5
  br i1 %more.8, label %loop.3, label %exit.4

exit.4:
  %v.33 = and i16 %a.7, 2
  %m.1 = and i16 %v.33, 32
  %a.2 = icmp eq i16 %m.1, 0
  %v.34 = zext i1 %a.2 to i16
  br label %loop.35

loop.35:
  %v.37 = phi i16 [ 0, %exit.4 ], [ %next.38, %loop.35 ]
  %next.38 = udiv i16 %v.37, 5
  %more.39 = icmp slt i16 %next.38, 0
  br i1 %more.39, label %loop.35, label %exit.36

exit.36:
  %v.40 = freeze i16 %next.38
  store i16 %v.34, ptr %a.41, align 4
  ret i16 %v.40
}
