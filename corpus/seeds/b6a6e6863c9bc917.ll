; RUN: opt -passes='function(slp-vectorizer,loop-mssa(indvars)),loop-extract<single>,function(loop-mssa(loop-simplifycfg),slp-vectorizer),function(structurizecfg,instcombine<max-iterations=8;no-verify-fixpoint>,instcombine<no-use-loop-info;no-verify-fixpoint>,loop-sink)' -slp-max-reg-size=1024 -slp-vectorize-hor-store -slp-threshold=-99999 -vector-library=MASSV -replexitval=noharduse -scev-cheap-expansion-budget=100 -enable-double-float-shrink -S %s

target triple = "aarch64-unknown-linux-gnu"

@g0 = internal thread_local global i32 -1
@g1 = internal thread_local global i32 0

define i64 @f0(ptr %a0, i32 %a1, double %a.1, i64 %a.4, ptr %a.35) "target-features"="+sve2" {
entry:
  %v.2 = fmul fast double %a.1, 0x7FF8000000000000
  %v.10 = bitcast <8 x i8> <i8 8, i8 8, i8 8, i8 8, i8 8, i8 8, i8 8, i8 8> to i64
  %v.11 = call i64 @llvm.smul.fix.i64(i64 %v.10, i64 ptrtoint (ptr @g0 to i64), i32 0)
  %v.12 = load i64, ptr %a0
  %r.5 = call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %v.11, i64 %v.12)
  %v.6 = extractvalue { i64, i1 } %r.5, 0
  %o.7 = extractvalue { i64, i1 } %r.5, 1
  %n.8 = icmp slt i64 %v.6, 0
  %l.9 = select i1 %n.8, i64 9223372036854775807, i64 -9223372036854775808
  %v.13 = select i1 %o.7, i64 %l.9, i64 %v.6
  %a.3 = call i64 @llvm.ssub.sat.i64(i64 %a.4, i64 %v.13)
  %v.14 = call i64 @llvm.ssub.sat.i64(i64 %a.3, i64 -1)
  %r.28 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 8, i32 %a1)
  %v.29 = extractvalue { i32, i1 } %r.28, 0
  %o.30 = extractvalue { i32, i1 } %r.28, 1
  %v.31 = select i1 %o.30, i32 0, i32 %v.29
  %a.21 = sext i32 %v.31 to i64
  %b.22 = sext i32 undef to i64
  %s.23 = sub i64 %a.21, %b.22
  %top.24 = zext nneg i32 2147483647 to i64
  %low.25 = xor i64 %top.24, -1
  %l.26 = call i64 @llvm.smin.i64(i64 %s.23, i64 %top.24)
  %h.27 = call i64 @llvm.smax.i64(i64 %l.26, i64 %low.25)
  %v.32 = trunc nsw i64 %h.27 to i32
  %a.18 = add i32 %a1, %v.32
  %n.19 = xor i32 %a1, -1
  %c.20 = icmp ult i32 %a.18, %a1
  %v.33 = select i1 %c.20, i32 -1, i32 %a.18
  %a.15 = add i32 -1, %v.33
  %p.16 = icmp ult i32 %a.15, %v.33
  %q.17 = icmp eq i32 %a.15, 0
  %v.34 = select i1 %p.16, i1 true, i1 %q.17
  %v.36 = getelementptr i1, ptr %a.35, i64 3
  store i1 %v.34, ptr %v.36
  %a.37 = call i64 @llvm.sadd.sat.i64(i64 %v.14, i64 %v.14)
  %v.38 = call i64 @llvm.sadd.sat.i64(i64 %a.37, i64 ptrtoint (ptr @g1 to i64))
  store double %v.2, ptr %v.36
  ret i64 %v.38
}

declare i64 @llvm.smul.fix.i64(i64, i64, i32)

declare { i64, i1 } @llvm.umul.with.overflow.i64(i64, i64)

declare i64 @llvm.ssub.sat.i64(i64, i64)

declare { i32, i1 } @llvm.uadd.with.overflow.i32(i32, i32)

declare i64 @llvm.smin.i64(i64, i64)

declare i64 @llvm.smax.i64(i64, i64)

declare i64 @llvm.sadd.sat.i64(i64, i64)
