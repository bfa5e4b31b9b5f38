; RUN: opt -passes='function(require<aa>,require<memoryssa>,require<scalar-evolution>,require<basic-aa>),function(dse),function(loop-mssa(lnicm<allowspeculation>),dse,instcombine<no-verify-fixpoint>)' -licm-force-thread-model-single -enable-knowledge-retention -attributor-annotate-decl-cs -attributor-allow-deep-wrappers -attributor-allow-shallow-wrappers -S %s

target triple = "riscv64-unknown-linux-gnu"

@g0 = available_externally global ptr null

define internal i32 @f0(ptr %a0, ptr %a1) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %v.1 = getelementptr inbounds nuw i32, ptr %a1, i64 4
  %v.2 = load i32, ptr %v.1, align 2
  ret i32 %v.2
}

define weak_odr x86_fp80 @f1(ptr %a0, i32 %a1, [2 x i32] %a2, i32 %a3, ptr %a.14, ptr %a.17, x86_fp80 %a.21) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %r.1 = call i64 @strspn(ptr %a0, ptr @g0)
  %v.4 = call i32 @f0(ptr %a0, ptr %a0) [ "unknown"(i32 %a1) ]
  %v.5 = freeze i32 %v.4
  %q.2 = udiv exact i32 %v.5, 7
  %r.3 = urem i32 %v.5, 7
  %v.6 = add nsw i32 %q.2, %r.3
  %guard.10 = icmp ne i32 4, %v.6
  br i1 %guard.10, label %loop.7, label %exit.9

loop.7:
  %iv.11 = phi i32 [ 4, %entry ], [ %next.12, %loop.7 ]
  %v.15 = call i32 @f0(ptr %a.14, ptr %a.14)
  %v.16 = call i32 @f0(ptr %a.14, ptr @g0) [ "deopt"(i32 %r.3) ]
  %next.12 = add nuw nsw i32 1, %iv.11
  %more.13 = icmp ne i32 %next.12, %v.6
  %v.18 = add nuw nsw i32 %iv.11, 4
  %v.19 = zext nneg i32 %v.18 to i64
  %v.20 = getelementptr inbounds nuw i32, ptr %a.17, i64 %v.19
  store i32 %v.15, ptr %v.20, align 16
  store i32 %v.16, ptr %v.20, align 1
  br i1 %more.13, label %loop.7, label %done.8

done.8:
  br label %exit.9

exit.9:
  %v.22 = getelementptr inbounds nuw i64, ptr %a.14, i64 2
  store i64 %r.1, ptr %v.22
  ret x86_fp80 %a.21
}

declare i64 @strspn(ptr, ptr)
