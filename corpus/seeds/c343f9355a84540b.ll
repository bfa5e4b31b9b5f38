; RUN: opt -passes='function(require<cycles>,slp-vectorizer,loop(loop-unroll-full)),function(vector-combine)' -slp-threshold=-99999 -slp-max-reg-size=256 -vector-library=MASSV -S %s

target triple = "aarch64-unknown-linux-gnu"

@g0 = extern_weak global i32
@g1 = weak global i64 68719476735, align 1

define <2 x i64> @f0(i64 %a0, ptr %a1, ptr %a2, ptr %a3, <8 x double> %a.5, ptr %a.21) "target-features"="+sve2" {
entry:
  %l.1 = icmp ult <2 x i64> <i64 1, i64 1>, <i64 0, i64 0>
  %a.2 = select <2 x i1> %l.1, <2 x i64> <i64 1, i64 1>, <2 x i64> <i64 0, i64 0>
  %h.3 = icmp uge <2 x i64> <i64 1, i64 1>, <i64 -7, i64 -7>
  %v.4 = select <2 x i1> %h.3, <2 x i64> %a.2, <2 x i64> <i64 -7, i64 -7>
  %v.6 = extractelement <8 x double> %a.5, i32 0
  %v.7 = extractelement <8 x double> %a.5, i32 1
  %v.8 = extractelement <8 x double> %a.5, i32 2
  %v.9 = extractelement <8 x double> %a.5, i32 3
  %v.10 = select i1 false, double %v.6, double %v.6
  %v.11 = select i1 false, double %v.7, double %v.7
  %v.12 = select i1 false, double %v.8, double %v.8
  %v.13 = select i1 false, double %v.9, double %v.9
  %v.14 = getelementptr double, ptr %a1, i64 1
  %v.15 = getelementptr double, ptr %a1, i64 2
  %v.16 = getelementptr double, ptr %a1, i64 3
  store double %v.10, ptr %a1, align 4
  store double %v.11, ptr %v.14
  store double %v.12, ptr %v.15, !tbaa !{!{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  store double %v.13, ptr %v.16, align 1
  %v.17 = select i1 false, i1 false, i1 false
  %v.18 = select i1 %v.17, i1 false, i1 false
  %v.19 = select i1 %v.18, i1 false, i1 false
  %v.20 = getelementptr nuw i1, ptr %a2, i64 0
  store i1 %v.19, ptr %v.20, align 8
  store double %v.7, ptr %a.21, align 8
  %v.22 = getelementptr i64, ptr %a1, i64 1
  %v.23 = getelementptr i64, ptr %v.22, i64 2
  %v.24 = getelementptr i64, ptr %v.22, i64 4
  %v.25 = getelementptr inbounds i64, ptr %v.22, i64 6
  %v.26 = load i64, ptr %v.22, align 64, !range !{i64 0, i64 100}
  %v.27 = load i64, ptr %v.23
  %v.28 = load i64, ptr %v.24
  %v.29 = load i64, ptr %v.25, align 64
  %v.30 = getelementptr i8, ptr %a3, i64 2
  %v.31 = getelementptr i64, ptr %v.30, i64 1
  %v.32 = getelementptr i64, ptr %v.30, i64 2
  %v.33 = getelementptr i64, ptr %v.30, i64 3
  %v.34 = load i64, ptr %v.30
  %v.35 = load i64, ptr %v.31
  %v.36 = load i64, ptr %v.32, align 1
  %v.37 = load i64, ptr %v.33, align 4
  %o.38 = add i64 %v.26, add (i64 ptrtoint (ptr @g0 to i64), i64 1)
  %i.39 = icmp ult i64 %o.38, 1
  %l.40 = icmp slt i64 %v.26, 6
  %e.41 = select i1 %l.40, i64 -9223372036854775808, i64 %v.36
  %v.42 = select i1 %i.39, i64 %v.26, i64 %e.41
  %o.43 = add i64 %v.27, sub (i64 ptrtoint (ptr @g1 to i64), i64 1)
  %i.44 = icmp ult i64 %o.43, 67108864
  %l.45 = icmp slt i64 %v.27, 1
  %e.46 = select i1 %l.45, i64 %v.29, i64 %v.35
  %v.47 = select i1 %i.44, i64 %v.27, i64 %e.46
  %o.48 = add i64 %v.28, 51
  %i.49 = icmp ult i64 %o.48, 8
  %l.50 = icmp slt i64 %v.28, -4
  %e.51 = select i1 %l.50, i64 %v.28, i64 %v.37
  %v.52 = select i1 %i.49, i64 %v.28, i64 %e.51
  %o.53 = add nsw i64 %v.29, 7
  %i.54 = icmp ult i64 %o.53, 16777216
  %l.55 = icmp slt i64 %v.29, -9223372036854775808
  %e.56 = select i1 %l.55, i64 %v.29, i64 %v.34
  %v.57 = select i1 %i.54, i64 %v.29, i64 %e.56
  %v.58 = getelementptr i64, ptr %a1, i64 1
  %v.59 = getelementptr i64, ptr %a1, i64 2
  %v.60 = getelementptr nuw i64, ptr %a1, i64 3
  store i64 %v.42, ptr %a1, align 64
  store i64 %v.47, ptr %v.58, align 4
  store i64 %v.52, ptr %v.59
  store i64 %v.57, ptr %v.60
  %c.61 = icmp ne <2 x i64> %v.4, %v.4
  %a.62 = sub <2 x i64> %v.4, %v.4
  %b.63 = sub <2 x i64> %v.4, %v.4
  %v.64 = select <2 x i1> %c.61, <2 x i64> <i64 -1, i64 -1>, <2 x i64> <i64 -1, i64 -1>
  ret <2 x i64> %v.64
}
