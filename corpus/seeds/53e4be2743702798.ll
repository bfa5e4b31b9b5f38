; RUN: opt -passes='function(loop(loop-unroll-full),loop-mssa(simple-loop-unswitch<nontrivial;nontrivial>),loop-vectorize,sroa),partial-inliner,strip-dead-prototypes,function(consthoist)' -verify-memoryssa -verify-scev -verify-dom-info -force-vector-width=2 -vector-library=MASSV -unroll-runtime-epilog=true -unswitch-threshold=500 -consthoist-with-block-frequency=false -consthoist-gep -min-block-execution=0 -S %s

target triple = "riscv64-unknown-linux-gnu"

define { i32, i32 } @f0(ptr %a0, i32 %a1, ptr %a.30, i64 %a.46, { i32, i32 } %a.57, ptr %a.59, ptr %a.60) nofree "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %v.12 = icmp eq i32 %a1, 0
  %v.13 = select i1 %v.12, i32 1, i32 -2
  %v.14 = and i32 1, %v.13
  br label %loop.1

loop.1:
  %merged.5 = phi i32 [ %v.14, %entry ], [ %merged.5, %loop.1 ]
  %iv.6 = phi i64 [ 0, %entry ], [ %next.7, %loop.1 ]
  %v.15 = add i64 %iv.6, 2
  %v.16 = getelementptr i64, ptr %a0, i64 %v.15
  store i64 %iv.6, ptr %v.16
  %next.7 = add nuw nsw i64 %iv.6, 1
  %more.8 = icmp ult i64 %next.7, 1000
  br i1 %more.8, label %loop.1, label %done.2

done.2:
  br label %loop.3

loop.3:
  %iv.9 = phi i64 [ 0, %done.2 ], [ %next.10, %exit.20 ]
  br label %loop.17

loop.17:
  %iv.21 = phi i64 [ 2, %loop.3 ], [ %next.22, %loop.17 ]
  %v.27 = icmp uge i32 %v.14, 8
  %v.28 = select i1 %more.8, i1 false, i1 %v.27
  %v.29 = zext nneg i1 %v.28 to i64
  %s.31 = mul i64 %iv.6, 256
  %v.32 = add i64 %s.31, %iv.9
  %v.33 = add nuw i64 %iv.6, 2
  %v.34 = getelementptr inbounds nuw [100 x i64], ptr %a.30, i64 %v.32, i64 %v.33
  store i64 %v.29, ptr %v.34
  %next.22 = add nuw i64 %iv.21, 1
  %more.23 = icmp ult i64 %next.22, %iv.6
  br i1 %more.23, label %loop.17, label %done.18

done.18:
  br label %loop.19

loop.19:
  %iv.24 = phi i64 [ 2, %done.18 ], [ %next.25, %loop.19 ]
  %v.35 = add nuw i64 %s.31, %iv.9
  %v.36 = add nuw i64 %iv.6, 2
  %v.37 = getelementptr inbounds nuw [100 x i64], ptr %a.30, i64 %v.35, i64 %v.36
  store i64 %v.29, ptr %v.37
  %v.38 = add nuw i64 %iv.21, 1
  %v.39 = icmp ult i64 %v.38, %iv.6
  %v.40 = add nsw i64 %iv.24, 1
  %v.41 = getelementptr inbounds i64, ptr %a0, i64 %v.40
  store i64 %iv.6, ptr %v.41
  %next.25 = add nuw i64 1, %iv.24
  %more.26 = icmp ult i64 %next.25, %iv.6
  br i1 %more.26, label %loop.19, label %exit.20

exit.20:
  %v.42 = icmp sgt i64 %v.15, -1
  %v.43 = getelementptr [4 x ptr], ptr %a.30, i64 %iv.9, i64 %iv.9
  %v.44 = load ptr, ptr %v.43
  %v.45 = icmp ule ptr %v.44, zeroinitializer
  %v.47 = sub i64 %a.46, %iv.9
  %v.48 = mul i64 3, %iv.9
  %v.49 = getelementptr [4 x i64], ptr %a.30, i64 %v.47, i64 %v.48
  %v.50 = load i64, ptr %v.49
  %v.51 = ashr i64 %next.7, %v.50
  %v.52 = and i64 %v.51, 0
  %v.53 = add nsw i64 %iv.9, -1
  %v.54 = and i64 %iv.9, 0
  %v.55 = getelementptr [4 x i64], ptr %a0, i64 %v.53, i64 %v.54
  store i64 %v.52, ptr %v.55
  %next.10 = add nuw nsw i64 %iv.9, 1
  %more.11 = icmp ult i64 %next.10, 1000
  br i1 %more.11, label %loop.3, label %exit.4

exit.4:
  %v.56 = icmp ule i32 %v.14, 32
  %v.58 = select i1 %v.56, { i32, i32 } { i32 -1, i32 32 }, { i32, i32 } %a.57
  store i1 %v.39, ptr %a.59
  store i1 %v.42, ptr %v.41
  store i1 %v.45, ptr %a.60
  ret { i32, i32 } %v.58
}
