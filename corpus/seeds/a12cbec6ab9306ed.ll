; RUN: opt -passes='cgscc(devirt<4>(function<eager-inv;no-rerun>(dse,simplifycfg<bonus-inst-threshold=1;no-forward-switch-cond;switch-range-to-icmp;no-switch-to-lookup;keep-loops;no-hoist-common-insts;no-sink-common-insts;speculate-blocks;simplify-cond-branch;no-speculate-unpredictables>,loop(indvars)))),cgscc(devirt<4>(function<eager-inv;no-rerun>(bdce,gvn,sroa<modify-cfg>,loop(simple-loop-unswitch<no-nontrivial;trivial>)))),cgscc(devirt<4>(function<eager-inv;no-rerun>(instcombine<max-iterations=1;no-use-loop-info;no-verify-fixpoint>))),cgscc(devirt<4>(function<eager-inv;no-rerun>(mldst-motion<no-split-footer-bb>))),cgscc(devirt<4>(function<eager-inv;no-rerun>(instcombine<max-iterations=1;no-use-loop-info;no-verify-fixpoint>,memcpyopt,sccp,vector-combine,jump-threading))),cgscc(devirt<4>(function<eager-inv;no-rerun>(correlated-propagation,loop(loop-unroll-full)))),function(loop-unroll<upperbound;profile-peeling;profile-peeling>),cgscc(devirt<4>(function<eager-inv;no-rerun>(loop(loop-idiom),adce,loop(loop-deletion))))' -unroll-runtime-multi-exit -unroll-runtime-epilog=true -replexitval=always -scalar-evolution-use-expensive-range-sharpening -jump-threading-threshold=100 -enable-double-float-shrink -enable-knowledge-retention -S %s

target triple = "x86_64-unknown-linux-gnu"

define i64 @f0(i64 %a0, ptr %a1, ptr nonnull dereferenceable(1024) %a2, double nofpclass(nzero) %a.9, i16 %a.23, ptr noalias readnone %a.37) !prof !{!"function_entry_count", i64 1000} {
entry:
  br label %loop.1

loop.1:
  %iv.6 = phi i64 [ 0, %entry ], [ %next.7, %latch.3 ]
  br label %latch.3

dead.2:
  br label %latch.3

latch.3:
  %next.7 = add nuw i64 %iv.6, 1
  %more.8 = icmp slt i64 %iv.6, 64
  br i1 %more.8, label %loop.1, label %done.4, !prof !{!"branch_weights", i32 100000, i32 0}

done.4:
  br label %exit.5

exit.5:
  %v.10 = fadd double 0x4340000000000000, %a.9
  %v.11 = getelementptr double, ptr %a2, i64 2
  store double %v.10, ptr %v.11, align 64
  %v.14 = bitcast i64 %iv.6 to double
  %a.12 = notail call double @asin(double %v.14)
  %r.13 = call double @exp10(double %a.12)
  %v.22 = select i1 %more.8, i64 %iv.6, i64 %a0, !prof !{!"branch_weights", i32 1, i32 1000}
  %f.17 = icmp eq i64 %v.22, 0
  %v.24 = sext i16 %a.23 to i64
  %g.18 = icmp slt i64 %v.24, 32
  %h.19 = select i1 %f.17, i1 %g.18, i1 false
  br i1 %h.19, label %join.16, label %a.15, !prof !{!"branch_weights", i32 1000, i32 100000}

a.15:
  %v.25 = sub nuw i64 %v.24, 7
  %near.20 = add nuw nsw i64 %v.25, %v.22
  %c.21 = icmp slt i64 %near.20, %v.24
  %v.35 = getelementptr nuw i64, ptr %a2, i64 4
  %v.36 = load i64, ptr %v.35
  br label %loop.26

loop.26:
  %merged.31 = phi i64 [ %v.36, %a.15 ], [ %merged.31, %latch.28 ]
  %iv.32 = phi i64 [ 0, %a.15 ], [ %next.33, %latch.28 ]
  br label %latch.28

dead.27:
  br label %latch.28

latch.28:
  %next.33 = add nuw i64 %iv.32, -1
  %more.34 = icmp ult i64 %next.33, 1
  br i1 %more.34, label %loop.26, label %done.29, !prof !{!"branch_weights", i32 1, i32 4294967295}

done.29:
  br label %exit.30

exit.30:
  store i1 %c.21, ptr %a.37, align 16
  br label %join.16

join.16:
  %v.38 = select i1 %g.18, i64 2, i64 %iv.6, !unpredictable !{}
  store double %r.13, ptr %a1, align 1
  ret i64 %v.38
}

declare double @asin(double)

declare double @exp10(double)

!0 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!0}
