; RUN: opt -passes='function(require<aa>,require<demanded-bits>,require<branch-prob>),function(require<block-freq>,loop(loop-reduce),require<da>),cgscc(attributor-cgscc),function(pgo-memop-opt,slp-vectorizer,irce,lower-allow-check),function(loop-mssa(licm<allowspeculation;allowspeculation;allowspeculation;allowspeculation>),mergeicmps)' -irce-skip-profitability-checks -attributor-manifest-internal -attributor-enable-call-site-specific-deduction -S %s

target triple = "s390x-unknown-linux-gnu"

define internal i64 @f0(ptr noundef align 16 nocapture readnone %a0, ptr align 16 %a1, double noundef %a2, i64 %a3) speculative_load_hardening "target-features"="+vector-enhancements-2" {
entry:
  %v.1 = load i64, ptr %a1, align 64
  ret i64 %v.1
}

define internal double @f1(i8 %a0, i64 noundef %a.3, ptr align 16 nocapture %a.5, ptr noalias nofree %a.6, ptr nonnull noundef align 16 dereferenceable_or_null(1024) %a.13, double %a.14, ptr noundef align 16 dereferenceable(1024) noalias %a.16) nofree cold noduplicate mustprogress norecurse sanitize_memory "no-jump-tables"="true" "target-features"="+vector-enhancements-2" {
entry:
  %v.7 = alloca [4 x i64]
  %a.1 = call i64 @llvm.ctpop.i64(i64 %a.3)
  %b.2 = call i64 @llvm.ctpop.i64(i64 %a.3)
  %v.4 = sub i64 64, %a.1
  %v.8 = call i64 @f0(ptr %a.6, ptr %v.7, double 10.0, i64 131071)
  %v.9 = freeze i64 %v.8
  %v.10 = notail call i64 %a.5(i64 %v.9) willreturn nosync noreturn
  %p.11 = getelementptr nuw i8, ptr %a.6, i64 4
  %v.17 = load atomic ptr, ptr %a.6 unordered, align 8
  %v.12 = load i8, ptr %v.17
  br label %loop.18

loop.18:
  %iv.21 = phi i32 [ 0, %entry ], [ %next.23, %loop.18 ]
  %v.22 = load float, ptr %a.16
  store atomic float %v.22, ptr %a.16 monotonic, align 4
  %next.23 = add nuw nsw i32 %iv.21, 1
  %more.24 = icmp ne i32 %next.23, 2
  br i1 %more.24, label %loop.18, label %done.19

done.19:
  br label %exit.20

exit.20:
  store i8 %v.12, ptr %a.13
  %v.15 = getelementptr inbounds i64, ptr %v.7, i64 5
  store i64 %v.4, ptr %v.15
  store i64 %v.10, ptr %a.16
  ret double %a.14
}

define weak ptr @f2(ptr noalias nofree %a0, i64 noundef range(i64 0, 2) %a1, double noundef %a2, i128 %a.8, i8 %a.11, ptr nocapture writeonly nofree %a.13, i1 %a.14, i8 %a.17, i8 %a.19, ptr %a.21, ptr %a.22, ptr %a.23) nosync noduplicate sanitize_address "target-features"="+vector-enhancements-2" {
entry:
  %v.1 = alloca [100 x i8]
  %v.2 = getelementptr i64, ptr %v.1, i64 2
  %v.15 = select i1 %a.14, i1 %a.14, i1 false
  %v.16 = sext i1 %v.15 to i32
  %v.18 = icmp eq i8 %a.17, 0
  %v.20 = or disjoint i8 %a.19, 1
  store atomic i32 %v.16, ptr %a.21 unordered, align 4
  store i1 %v.18, ptr %a.22
  %v.24 = load ptr, ptr %a.23
  %v.25 = mul i8 %a.17, %a.17
  store atomic i8 %v.25, ptr %v.24 seq_cst, align 1
  %v.3 = load i64, ptr %v.2
  %a.4 = xor i64 %v.3, 1
  %a.6 = sub i128 %a.8, 127
  %t.7 = trunc i128 %a.6 to i64
  %v.9 = lshr i64 %t.7, 3
  %b.5 = or i64 %v.9, -1
  %v.10 = xor i64 %a.4, %b.5
  %v.12 = call double @f1(i8 %a.11, i64 %v.10, ptr %v.1, ptr %v.1, ptr %a0, double %a2, ptr %a0)
  store double %v.12, ptr %a.13, align 1
  ret ptr %a0
}

declare i64 @llvm.ctpop.i64(i64)

define internal i64 @twin(ptr noundef align 16 nocapture readnone %a0, ptr align 16 %a1, double noundef %a2, i64 %a3) speculative_load_hardening "target-features"="+vector-enhancements-2" {
entry:
  %v.1 = load i64, ptr %a1, align 64
  %v.2 = fptosi double %a2 to i64
  ret i64 %v.2
}
