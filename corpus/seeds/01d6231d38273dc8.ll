; RUN: opt -passes='function(require<basic-aa>,loop(require<ddg>)),module-inline,cgscc(function-attrs<skip-non-recursive-function-attrs;skip-non-recursive-function-attrs;skip-non-recursive-function-attrs;skip-non-recursive-function-attrs>),function(require<aa>,require<access-info>),function(require<demanded-bits>,require<basic-aa>,require<scev-aa>,early-cse<memssa;memssa;memssa;memssa>),function(instcombine<no-verify-fixpoint>,simplifycfg,loop-vectorize,jump-threading,loop-distribute)' -enable-masked-interleaved-mem-accesses -vector-library=sleefgnuabi -loop-distribute-non-if-convertible -jump-threading-across-loop-headers -enable-double-float-shrink -enable-knowledge-retention -inline-deferral -S %s

target triple = "aarch64-unknown-linux-gnu"
$group = comdat any

define void @f0(ptr %a.1, ptr %a.11, ptr %a.14, ptr %a.35, double %a.57, ptr %a.60) "target-features"="+sve2" comdat($group) {
entry:
  %v.2 = call ptr @ext.map.p0(ptr %a.1)
  %v.3 = getelementptr inbounds i8, ptr %v.2, i64 6
  br label %loop.4

loop.4:
  %iv.6 = phi i64 [ 0, %entry ], [ %next.9, %loop.4 ]
  %v.12 = getelementptr inbounds double, ptr %a.11, i64 %iv.6
  %r.8 = call double @llvm.ceil.f64(double 0x7FF0000000000000)
  store double %r.8, ptr %v.2
  %next.9 = add nsw i64 -1, %iv.6
  %more.10 = icmp slt i64 %next.9, 7
  br i1 %more.10, label %done.5, label %loop.4, !prof !{!"branch_weights", i32 100000, i32 1000}

done.5:
  %v.13 = freeze double %r.8
  store double %v.13, ptr %a.14
  %c.56 = fcmp ugt double %a.57, 0x3FB999999999999A
  %v.58 = select i1 %c.56, double %a.57, double 0x3FB999999999999A
  %v.59 = call nnan ninf nsz contract afn double @llvm.floor.f64(double %v.58)
  store double %v.59, ptr %a.60
  br label %loop.23

loop.23:
  %iv.25 = phi i64 [ 0, %done.5 ], [ %next.33, %loop.23 ]
  %old.26 = phi i64 [ 0, %done.5 ], [ %r.32, %loop.23 ]
  %v.36 = mul nuw nsw i64 3, %iv.25
  %v.37 = getelementptr inbounds nuw i32, ptr %a.35, i64 %v.36
  %a.27 = load i32, ptr %v.37
  %b.28 = load i32, ptr %v.2
  %c.29 = sext i32 %a.27 to i64
  %d.30 = sext i32 %b.28 to i64
  %m.31 = sdiv i64 %c.29, %d.30
  %r.32 = add nuw nsw i64 %old.26, %m.31
  %next.33 = add nuw i64 1, %iv.25
  %more.34 = icmp ne i64 %next.33, 7
  br i1 %more.34, label %loop.23, label %done.24, !llvm.loop !0

done.24:
  %v.38 = freeze i64 %r.32
  br label %loop.15

loop.15:
  %iv.17 = phi i64 [ 1, %done.24 ], [ %next.21, %done.40 ]
  %old.18 = phi i64 [ %v.38, %done.24 ], [ %r.20, %done.40 ]
  br label %loop.39

loop.39:
  %iv.41 = phi i64 [ 0, %loop.15 ], [ %next.48, %loop.39 ]
  %old.42 = phi i128 [ 0, %loop.15 ], [ %r.47, %loop.39 ]
  %top.43 = zext nneg i64 -1 to i128
  %m.44 = and i128 %old.42, %top.43
  %v.45 = load i64, ptr %v.3
  store i64 %old.18, ptr %v.3
  %w.46 = zext nneg i64 %v.45 to i128
  %r.47 = add nuw nsw i128 %m.44, %w.46
  %next.48 = add nsw i64 %iv.41, 1
  %more.49 = icmp ne i64 %next.48, 1000
  br i1 %more.49, label %loop.39, label %done.40

done.40:
  %h.19 = add nsw i64 %old.18, 114
  %r.20 = add nuw nsw i64 %h.19, %h.19
  %next.21 = add nuw nsw i64 %iv.17, %next.9
  %more.22 = icmp ne i64 %next.21, %next.9
  br i1 %more.22, label %loop.15, label %done.16, !llvm.loop !1

done.16:
  %v.51 = freeze i64 %r.20
  %v.52 = getelementptr inbounds nuw i64, ptr %a.35, i64 6
  %p.53 = getelementptr i64, ptr %a.11, i64 %next.21
  %v.54 = load i64, ptr %p.53
  %v.55 = call i64 @llvm.uadd.sat.i64(i64 %v.54, i64 9223372036854775807)
  store i64 %v.55, ptr %v.52
  ret void
}

declare ptr @ext.map.p0(ptr) memory(write) nounwind willreturn

declare double @llvm.ceil.f64(double)

declare i64 @llvm.uadd.sat.i64(i64, i64)

declare double @llvm.floor.f64(double)

!0 = distinct !{!0, !{!"llvm.loop.mustprogress"}, !{!"llvm.loop.unroll.count", i32 3}}
!1 = distinct !{!1, !{!"llvm.loop.disable_nonforced"}, !{!"llvm.loop.mustprogress"}, !{!"llvm.loop.unroll.count", i32 2}}
