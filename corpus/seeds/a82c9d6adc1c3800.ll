; RUN: opt -passes='debugify,cgscc(function(instcombine<max-iterations=2;no-verify-fixpoint>,instsimplify)),function(loop(loop-unroll-and-jam)),cgscc(function(move-auto-init,sroa<modify-cfg>,instsimplify)),partial-inliner,function(loop-unroll<upperbound>,loop-mssa(loop-deletion)),mergefunc,elim-avail-extern,function(newgvn),function(alignment-from-assumptions),ipsccp<func-spec>,function(irce),mergefunc,strip-debug-declare,function(loop(simple-loop-unswitch<nontrivial;nontrivial>,loop-deletion),loop-unroll<runtime;partial>),thinlto-pre-link<O3>' -irce-skip-profitability-checks -enable-knowledge-retention -funcspec-for-literal-constant -pi-force-live-exit-outline -S %s

target triple = "aarch64-unknown-linux-gnu"

@g0 = constant [17 x i8] c"0123456789abcdef\00"
@g1 = constant [3 x i8] c"%s\00"

define <4 x double> @f0(ptr %a0, <4 x ptr> %a1, <2 x i48> %a2, ptr %a3, i48 %a.22, <4 x i48> %a.40, <4 x i48> %a.41, i32 %a.45, <4 x double> %a.51, <8 x i32> %a.52) "target-features"="+neon" {
entry:
  br label %loop.1

loop.1:
  %f.3 = phi double [ 0.0, %entry ], [ %next.5, %loop.1 ]
  %i.4 = fptosi double %f.3 to i32
  %next.5 = fadd fast double %f.3, -1.0
  %more.6 = fcmp one double %next.5, -8.0
  store i32 %i.4, ptr %a3
  br i1 %more.6, label %loop.1, label %exit.2, !llvm.loop !0

exit.2:
  %v.9 = load i1, ptr %a3
  %v.10 = getelementptr [17 x i8], ptr @g0, i64 0, i64 1
  %s.7 = select i1 %v.9, ptr %v.10, ptr @g1
  %r.8 = call i64 @strlen(ptr %s.7)
  br label %loop.11

loop.11:
  %iv.14 = phi i32 [ %i.4, %exit.2 ], [ %next.15, %exit.26 ]
  br label %loop.17

loop.17:
  %node.19 = phi ptr [ %a0, %loop.11 ], [ %next.20, %loop.17 ]
  %next.20 = load ptr, ptr %node.19
  %more.21 = icmp ne ptr %next.20, null
  br i1 %more.21, label %loop.17, label %exit.18, !llvm.loop !1

exit.18:
  %v.23 = icmp ugt i48 %a.22, %a.22
  %v.24 = select i1 %v.23, i1 %v.9, i1 false
  br label %loop.25

loop.25:
  %f.27 = phi double [ 1.0, %exit.18 ], [ %next.29, %done.33 ]
  %r.31 = call i64 @strnlen(ptr %a3, i64 %r.8)
  br label %loop.32

loop.32:
  %iv.34 = phi i32 [ 1, %loop.25 ], [ %next.38, %loop.32 ]
  %r.35 = phi <4 x i48> [ %a.40, %loop.25 ], [ %s.37, %loop.32 ]
  %t.36 = or <4 x i48> %r.35, <i48 4, i48 4, i48 4, i48 4>
  %s.37 = sub <4 x i48> %t.36, %a.41
  %next.38 = add nsw i32 %iv.34, 1
  %more.39 = icmp ult i32 %next.38, %iv.14
  br i1 %more.39, label %loop.32, label %done.33, !llvm.loop !2

done.33:
  %v.42 = udiv <4 x i48> %r.35, %r.35
  store <4 x i48> %v.42, ptr %v.10
  %r.43 = call ptr @strchr(ptr %a3, i32 %a.45)
  %c.44 = icmp eq ptr %r.43, %a3
  %i.28 = fptosi double %f.27 to i32
  %next.29 = fadd double %f.27, 2.0
  %more.30 = fcmp uge double %next.29, 100.0
  %v.46 = add nsw i32 %iv.14, 4
  %v.47 = sext i32 %v.46 to i64
  %v.48 = getelementptr i64, ptr %a0, i64 %v.47
  store i64 %r.31, ptr %v.48
  store i1 %c.44, ptr %next.20
  %v.49 = zext i32 %iv.14 to i64
  %v.50 = getelementptr i32, ptr %a0, i64 %v.49
  store i32 %i.28, ptr %v.50
  br i1 %more.30, label %loop.25, label %exit.26, !llvm.loop !3

exit.26:
  %next.15 = add nuw nsw i32 %iv.14, 1
  %more.16 = icmp ugt i32 %next.15, 1024
  br i1 %more.16, label %loop.11, label %done.12, !llvm.loop !4

done.12:
  br label %exit.13

exit.13:
  %v.53 = bitcast <8 x i32> %a.52 to <4 x double>
  %v.54 = shufflevector <4 x double> %a.51, <4 x double> %v.53, <4 x i32> <i32 1, i32 1, i32 3, i32 0>
  store i1 %v.24, ptr %s.7
  ret <4 x double> %v.54
}

declare i64 @strlen(ptr)

declare i64 @strnlen(ptr, i64)

declare ptr @strchr(ptr, i32)

!0 = distinct !{!0, !{!"llvm.loop.unroll.full"}, !{!"llvm.loop.vectorize.width", i32 2}}
!1 = distinct !{!1, !{!"llvm.loop.peeled.count", i32 1}, !{!"llvm.loop.vectorize.predicate.enable", i1 true}}
!2 = distinct !{!2, !{!"llvm.loop.vectorize.predicate.enable", i1 true}, !{!"llvm.loop.unroll_and_jam.enable"}}
!3 = distinct !{!3, !{!"llvm.loop.unroll.enable"}, !{!"llvm.loop.licm_versioning.disable"}, !{!"llvm.loop.unroll.runtime.disable"}}
!4 = distinct !{!4, !{!"llvm.loop.mustprogress"}, !{!"llvm.loop.interleave.count", i32 2}}
