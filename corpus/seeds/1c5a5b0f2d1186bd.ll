; RUN: opt -passes='function(guard-widening,loop(indvars,loop-idiom),loop-mssa(licm<allowspeculation>),constraint-elimination,gvn<memdep;no-pre;pre>)' -licm-force-thread-model-single -licm-mssa-optimization-cap=0 -S %s

target triple = "powerpc64-unknown-linux-gnu"

define i129 @f0(ptr %a0, i129 %a1, ppc_fp128 noundef nofpclass(inf) %a2, ptr writeonly %a.16, i129 %a.18, ptr %a.23, ptr nocapture readonly %a.32, i32 noundef %a.33, ptr %a.44, <4 x i129> %a.45, ptr %a.48, ...) "target-features"="+altivec" {
entry:
  %v.17 = load volatile <{ i129, i129 }>, ptr %a.16
  br label %loop.8

loop.8:
  %merged.10 = phi <{ i129, i129 }> [ %v.17, %entry ], [ %v.20, %loop.8 ]
  %iv.11 = phi i129 [ %a.18, %entry ], [ %next.15, %loop.8 ]
  %s.12 = add nsw i129 %iv.11, %a.18
  %v.13 = ashr i129 %a1, %iv.11
  %zero.14 = icmp eq i129 %v.13, 0
  %next.15 = add i129 1, %iv.11
  %half.19 = insertvalue <{ i129, i129 }> %merged.10, i129 %v.13, 0
  %v.20 = insertvalue <{ i129, i129 }> %half.19, i129 %a.18, 1
  br i1 %zero.14, label %exit.9, label %loop.8

exit.9:
  %v.21 = freeze i129 %next.15
  br label %loop.1

loop.1:
  %iv.3 = phi i129 [ %v.21, %exit.9 ], [ %next.7, %loop.1 ]
  %s.4 = and i129 %v.21, %iv.3
  %v.5 = ashr i129 %a1, %s.4
  %zero.6 = icmp eq i129 %v.5, 0
  %next.7 = add i129 %iv.3, 1
  br i1 %zero.6, label %exit.2, label %loop.1

exit.2:
  %v.49 = getelementptr nuw i129, ptr %a.32, i64 4
  %v.50 = load i129, ptr %v.49
  %v.22 = freeze i129 %v.50
  store i129 %v.22, ptr %a.23
  %v.43 = lshr i129 -1, %v.5
  fence seq_cst
  fence seq_cst
  store i129 %v.43, ptr %a.44
  br label %loop.24

loop.24:
  %merged.27 = phi i129 [ %v.22, %exit.2 ], [ %v.21, %loop.24 ]
  %iv.28 = phi i32 [ 2, %exit.2 ], [ %next.30, %loop.24 ]
  %p.29 = getelementptr inbounds x86_fp80, ptr %a.32, i32 %iv.28
  store x86_fp80 0xK401E8000000000000000, ptr %p.29
  %next.30 = add nsw i32 %iv.28, 1
  %more.31 = icmp ult i32 %next.30, %a.33
  br i1 %more.31, label %loop.24, label %done.25

done.25:
  br label %exit.26

exit.26:
  %v.41 = xor i129 %merged.27, -1
  br label %loop.34

loop.34:
  %count.36 = phi i129 [ %v.41, %exit.26 ], [ %more.38, %loop.34 ]
  %v.37 = phi i129 [ %v.5, %exit.26 ], [ %w.39, %loop.34 ]
  %more.38 = add i129 %count.36, -1
  %w.39 = ashr i129 %v.37, 1
  %again.40 = icmp ne i129 %w.39, 0
  br i1 %again.40, label %loop.34, label %exit.35

exit.35:
  %v.42 = freeze i129 %count.36
  %v.46 = and i129 %a.18, 0
  %v.47 = insertelement <4 x i129> %a.45, i129 %v.46, i32 0
  store <4 x i129> %v.47, ptr %a.48, align 8
  ret i129 %v.42
}
