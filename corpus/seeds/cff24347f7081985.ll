; RUN: opt -passes='require<profile-summary>,function(loop-mssa(lnicm)),function(loop-mssa(licm<allowspeculation;allowspeculation;allowspeculation>),simplifycfg<no-keep-loops>,speculative-execution<only-if-divergent-target;only-if-divergent-target>),function(loop(require<ddg>),gvn<pre>),iroutliner,function(loop-mssa(indvars)),function(loop(loop-unroll-and-jam),loop-unroll<partial>,loop-mssa(loop-deletion),gvn,loop-mssa(simple-loop-unswitch<trivial;trivial>),loop-sink,select-optimize,loop-mssa(licm<allowspeculation;allowspeculation;allowspeculation>))' -allow-unroll-and-jam -replexitval=unusedindvarinloop -enable-split-backedge-in-load-pre -gvn-add-phi-translation -S %s

target triple = "aarch64-unknown-linux-gnu"

define void @f0(i32 %a0, ptr %a1, i32 %a2, ptr %a.8, i2 %a.9, x86_fp80 %a.25) "target-features"="+neon" {
entry:
  %v.1 = getelementptr { i32, i32, i32, i32 }, ptr %a1, i64 0
  %v.2 = load { i32, i32, i32, i32 }, ptr %v.1
  %v.3 = ashr i32 %a2, 26
  %v.4 = insertvalue { i32, i32, i32, i32 } %v.2, i32 %v.3, 0
  %v.5 = getelementptr inbounds i2, ptr %a1, i64 1
  %v.6 = load volatile i2, ptr %v.5
  %v.7 = icmp ne i2 %v.6, 0
  store i1 %v.7, ptr %a.8
  %v.10 = zext i2 %a.9 to i32
  %v.11 = and i32 %a0, %a0
  %v.12 = select i1 %v.7, i32 %v.10, i32 %v.11
  %v.13 = sub i32 0, %a2
  %v.14 = icmp uge i32 %v.12, %v.13
  br label %loop.15

loop.15:
  %iv.20 = phi i64 [ 0, %entry ], [ %next.23, %latch.17 ]
  %v.21 = load i32, ptr %a.8
  %c.22 = icmp ugt i32 %v.21, 0
  br i1 %c.22, label %then.16, label %latch.17

then.16:
  call void @ext.effect()
  br label %latch.17

latch.17:
  %next.23 = add nuw nsw i64 %iv.20, 1
  %more.24 = icmp ult i64 %next.23, 32
  br i1 %more.24, label %loop.15, label %done.18

done.18:
  br label %exit.19

exit.19:
  store volatile x86_fp80 %a.25, ptr %a1
  %v.26 = getelementptr { i32, i32, i32, i32 }, ptr %a1, i64 7
  store volatile { i32, i32, i32, i32 } %v.4, ptr %v.26
  store i1 %v.14, ptr %v.26
  ret void
}

declare void @ext.effect() nounwind willreturn nosync
