; RUN: opt -passes='cgscc(attributor-light-cgscc),function(gvn<pre;no-memdep;no-load-pre>,loop-mssa(indvars)),cgscc(function(loop-unroll<runtime;O1;runtime>)),wholeprogramdevirt,cgscc(function(loop-load-elim,lower-widenable-condition,loop-distribute,loop-vectorize<interleave-forced-only>,instcombine<max-iterations=2;no-verify-fixpoint>,instcombine<max-iterations=4;no-use-loop-info;max-iterations=1;use-loop-info;no-verify-fixpoint>,mem2reg,dse,dse)),cgscc(function(loop-vectorize<interleave-forced-only;interleave-forced-only>,loop(loop-simplifycfg))),function(partially-inline-libcalls),globalsplit,require<profile-summary>,cgscc(function(slp-vectorizer)),cgscc(function(break-crit-edges))' -epilogue-vectorization-force-VF=2 -loop-distribute-non-if-convertible -enable-loop-distribute -enable-split-backedge-in-load-pre -enable-double-float-shrink -enable-knowledge-retention -S %s

target triple = "mips-unknown-linux-gnu"

define i32 @f0(ptr %a0, ptr %a1, ptr %a2, i32 %a3, i32 %a.9) {
entry:
  br label %loop.1

loop.1:
  %iv.4 = phi i32 [ %a.9, %entry ], [ %next.7, %loop.1 ]
  %iv.5 = phi i32 [ 0, %entry ], [ %next.6, %loop.1 ]
  %c.10 = icmp ne i32 %iv.4, %a3
  %a.11 = xor i32 %iv.4, %a3
  %b.12 = sub i32 %a3, %iv.4
  %v.13 = select i1 %c.10, i32 -1, i32 %a.11, !prof !{!"branch_weights", i32 1000, i32 100000}
  %v.14 = getelementptr inbounds i32, ptr %a1, i32 %iv.5
  store i32 %v.13, ptr %v.14
  %next.6 = add nuw i32 %iv.5, %iv.4
  %next.7 = add nuw nsw i32 %iv.4, 1
  %more.8 = icmp slt i32 %iv.4, 255
  br i1 %more.8, label %loop.1, label %done.2, !prof !{!"branch_weights", i32 1000, i32 0}

done.2:
  store i32 %next.6, ptr %v.14
  br label %exit.3

exit.3:
  ret i32 %b.12
}
