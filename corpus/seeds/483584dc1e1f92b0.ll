; RUN: opt -passes='function(require<cycles>,slp-vectorizer,loop(loop-unroll-full)),function(vector-combine)' -slp-threshold=-99999 -slp-max-reg-size=256 -vector-library=MASSV -S %s

target triple = "aarch64-unknown-linux-gnu"
$group = comdat any

define i64 @f0(ptr nonnull noundef %a0, ptr %a1, i64 %a.2, double %a.4, double nofpclass(nzero) %a.5, <8 x double> %a.6, ptr %a.56) "target-features"="+sve2" comdat($group) {
entry:
  %c.1 = icmp ugt i64 %a.2, -256
  %v.3 = select i1 %c.1, i64 -256, i64 %a.2
  store i64 %v.3, ptr %a1
  store <2 x double> <double 3.0, double 3.0>, ptr %a1
  %v.7 = extractelement <8 x double> %a.6, i32 0
  %v.8 = extractelement <8 x double> %a.6, i32 1
  %v.9 = extractelement <8 x double> %a.6, i32 2
  %v.10 = extractelement <8 x double> %a.6, i32 3
  %v.11 = extractelement <8 x double> %a.6, i32 4
  %v.12 = extractelement <8 x double> %a.6, i32 5
  %v.13 = extractelement <8 x double> %a.6, i32 6
  %v.14 = extractelement <8 x double> %a.6, i32 7
  %c.15 = fcmp uno double %a.4, %v.7
  %v.16 = select i1 %c.15, double %a.4, double %v.7
  %c.17 = fcmp uno double %a.4, %v.8
  %v.18 = select i1 %c.17, double %a.4, double %v.8
  %c.19 = fcmp fast uno double 0x47EFFFFFE0000000, %v.9
  %v.20 = select i1 %c.19, double 0x47EFFFFFE0000000, double %v.9
  %c.21 = fcmp uno double %a.4, %v.10
  %v.22 = select i1 %c.21, double %a.4, double %v.10
  %c.23 = fcmp uno double %a.4, %v.11
  %v.24 = select i1 %c.23, double %a.4, double %v.11
  %c.25 = fcmp uno double %a.5, %v.12
  %v.26 = select i1 %c.25, double %a.5, double %v.12
  %c.27 = fcmp uno double 0xFFF0000000000000, %v.13
  %v.28 = select i1 %c.27, double 0xFFF0000000000000, double %v.13
  %c.29 = fcmp uno double %a.5, %v.14
  %v.30 = select i1 %c.29, double %a.5, double %v.14
  br i1 %c.15, label %side.31, label %join.32

side.31:
  %next.33 = frem double %v.16, %a.4
  %next.34 = frem double %v.18, %a.4
  %next.35 = frem double %v.20, 0x47EFFFFFE0000000
  %next.36 = frem double %v.22, %a.4
  %next.37 = frem double %v.24, %a.4
  %next.38 = frem double %v.26, %a.5
  %next.39 = frem double %v.28, 0xFFF0000000000000
  %next.40 = frem double %v.30, %a.5
  br label %join.32

join.32:
  %next.out.41 = phi double [ %v.16, %entry ], [ %next.33, %side.31 ]
  %next.out.42 = phi double [ %v.18, %entry ], [ %next.34, %side.31 ]
  %next.out.43 = phi double [ %v.20, %entry ], [ %next.35, %side.31 ]
  %next.out.44 = phi double [ %v.22, %entry ], [ %next.36, %side.31 ]
  %next.out.45 = phi double [ %v.24, %entry ], [ %next.37, %side.31 ]
  %next.out.46 = phi double [ %v.26, %entry ], [ %next.38, %side.31 ]
  %next.out.47 = phi double [ %v.28, %entry ], [ %next.39, %side.31 ]
  %next.out.48 = phi double [ %v.30, %entry ], [ %next.40, %side.31 ]
  %v.49 = fmul fast double %next.out.41, %next.out.42
  %v.50 = fmul fast double %v.49, %next.out.43
  %v.51 = fmul fast double %next.out.44, %v.50
  %v.52 = fmul fast double %v.51, %next.out.45
  %v.53 = fmul fast double %v.52, %next.out.46
  %v.54 = fmul fast double %v.53, %next.out.47
  %v.55 = fmul fast double %v.54, %next.out.48
  store double %v.55, ptr %a.56, align 64
  %c.57 = icmp slt i64 0, 1
  %n.58 = sub i64 0, 0
  %v.59 = select i1 %c.57, i64 %n.58, i64 0
  ret i64 %v.59
}
