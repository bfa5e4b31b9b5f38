; RUN: opt -passes='cgscc(function(interleaved-load-combine)),lto<O3>,cgscc(function(loop(loop-flatten))),ipsccp<func-spec;func-spec;func-spec>,cgscc(function(simplifycfg<forward-switch-cond;switch-range-to-icmp;switch-to-lookup>,slp-vectorizer,loop(loop-flatten))),ipsccp<func-spec;func-spec;func-spec>,cgscc(devirt<2>(function(simplifycfg<forward-switch-cond;switch-range-to-icmp;switch-to-lookup>,slp-vectorizer)))' -enable-gvn-hoist -enable-partial-inlining -S %s

target triple = "x86_64-unknown-linux-gnu"

define i32 @f0(i32 %a0, <4 x float> %a1, <4 x ptr> %a.3, i64 %a.18, ptr %a.24, ptr dereferenceable(1024) nocapture readnone %a.36) nofree "target-features"="+avx512bw,+avx512dq,+avx512vl,+lzcnt,+popcnt" {
entry:
  %a.1 = getelementptr i8, <4 x ptr> %a.3, i32 1
  %b.2 = getelementptr i32, <4 x ptr> %a.3, i32 %a0
  %v.4 = icmp slt <4 x ptr> %a.1, zeroinitializer
  br label %loop.5

loop.5:
  %iv.10 = phi i32 [ 1, %entry ], [ %next.14, %guarded.7 ]
  %check.11 = icmp ult i32 %iv.10, %a0
  %w.12 = call i1 @llvm.experimental.widenable.condition()
  %g.13 = and i1 %check.11, %w.12
  br i1 %g.13, label %guarded.7, label %bail.6

bail.6:
  call void @ext.deoptimize() [ "deopt"() ]
  unreachable

guarded.7:
  %v.19 = urem i64 144115188075855871, %a.18
  %a.16 = xor i64 %v.19, -1
  %m.20 = and i64 %v.19, 65536
  %a.21 = icmp ne i64 %m.20, 0
  %v.22 = zext i1 %a.21 to i64
  %b.17 = sub i64 0, %v.22
  %v.23 = icmp eq i64 %a.16, %b.17
  %v.25 = sext i32 %iv.10 to i64
  %v.26 = getelementptr i1, ptr %a.24, i64 %v.25
  store i1 %v.23, ptr %v.26
  %v.30 = sext i32 %iv.10 to i64
  %v.31 = getelementptr i32, ptr %a.24, i64 %v.30
  %v.32 = load atomic i32, ptr %v.31 unordered, align 4
  %v.33 = lshr i32 %v.32, 4
  %a.27 = add i32 -1, %v.33
  %p.28 = icmp ugt i32 %a.27, 3
  %q.29 = icmp slt i32 %v.33, %a.27
  %v.34 = select i1 %p.28, i1 true, i1 %q.29
  %v.35 = getelementptr i1, ptr %a.24, i64 2
  store i1 %v.34, ptr %v.35
  %next.14 = add nuw i32 %iv.10, 1
  %more.15 = icmp ne i32 %iv.10, 5
  br i1 %more.15, label %loop.5, label %done.8

done.8:
  br label %exit.9

exit.9:
  store <4 x ptr> %b.2, ptr %v.35
  store <4 x i1> %v.4, ptr %a.36
  ret i32 %v.33
}

declare i1 @llvm.experimental.widenable.condition()

declare void @ext.deoptimize() willreturn nofree
