; RUN: opt -passes='function(instcombine<no-verify-fixpoint>),recompute-globalsaa,function(loop-fusion,lower-expect),called-value-propagation,function(lcssa,loop-simplify),function(loop(loop-flatten),alignment-from-assumptions),globalsplit' -loop-fusion-dependence-analysis=scev -loop-flatten-widen-iv=false -enable-knowledge-retention -S %s

target triple = "amdgcn-amd-amdhsa"

define i8 @f0(i8 %a0, double %a1, i8 %a2, ptr nonnull noundef %a3, i32 %a.4, ptr %a.18, ptr %a.19, ptr %a.35) {
entry:
  %c.1 = icmp sge i8 %a2, %a0
  %a.2 = lshr i32 %a.4, 8
  %t.3 = trunc i32 %a.2 to i8
  %v.5 = lshr exact i8 %t.3, 1
  %a.6 = or disjoint i8 %a2, %v.5
  %n.7 = xor i8 %a.6, -1
  %r.12 = sub i8 8, 3
  %a.13 = shl nuw nsw i8 %n.7, %v.5
  %b.14 = lshr i8 %n.7, %r.12
  %v.15 = add nsw i8 %a.13, %b.14
  %b.8 = xor i8 %n.7, %v.15
  %c.9 = and i8 %a2, %v.5
  %m.10 = xor i8 %c.9, -1
  %d.11 = xor i8 %m.10, %a2
  %v.16 = and i8 %d.11, %b.8
  %v.17 = select i1 %c.1, i8 %v.5, i8 %v.16
  store i8 %v.17, ptr %a.18
  %v.20 = getelementptr double, ptr %a.19, i64 1
  %v.21 = getelementptr inbounds nuw double, ptr %a.19, i64 2
  %v.22 = getelementptr double, ptr %a.19, i64 3
  %v.23 = load double, ptr %a.19
  %v.24 = load double, ptr %v.20
  %v.25 = load double, ptr %v.21
  %v.26 = load double, ptr %v.22
  %v.27 = call double @llvm.floor.f64(double %v.23)
  %v.28 = call double @llvm.floor.f64(double %v.24)
  %v.29 = call double @llvm.floor.f64(double %v.26)
  %v.30 = call double @llvm.floor.f64(double %v.25)
  %v.31 = insertelement <4 x double> poison, double %v.27, i32 0
  %v.32 = insertelement <4 x double> %v.31, double %v.30, i32 1
  %v.33 = insertelement <4 x double> %v.32, double %v.28, i32 2
  %v.34 = insertelement <4 x double> %v.33, double %v.29, i32 3
  store <4 x double> %v.34, ptr %a.35
  %v.36 = trunc nsw i32 %a.4 to i8
  ret i8 %v.36
}

declare double @llvm.floor.f64(double)
