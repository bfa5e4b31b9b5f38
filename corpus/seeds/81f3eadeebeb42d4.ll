; RUN: opt -passes='function(instcombine<no-verify-fixpoint>)' -enable-double-float-shrink -S %s

target triple = "riscv64-unknown-linux-gnu"

@g0 = constant [8 x i64] [i64 poison, i64 -256, i64 -512, i64 5, i64 0, i64 0, i64 1, i64 4294967295]

define void @f0(i128 %a.4, i64 %a.9, ptr %a.12, i64 %a.22, ptr %a.27, ptr %a.51, ptr noalias noundef %a.57, <4 x i1> %a.60, ptr %a.62, ptr nofree %a.63) nofree "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %m.2 = and i128 %a.4, 288230376151711744
  %a.3 = icmp ne i128 %m.2, 0
  %v.5 = zext i1 %a.3 to i128
  %a.1 = xor i128 %v.5, -1
  %v.6 = icmp eq i128 %v.5, %a.1
  %a.7 = getelementptr inbounds [8 x i64], ptr @g0, i64 0, i64 %a.9
  %v.8 = load i64, ptr %a.7
  %v.10 = icmp eq i64 %v.8, 1
  %v.13 = getelementptr float, ptr %a.12, i64 2
  %v.14 = load float, ptr %v.13, !invariant.load !{}
  %a.11 = bitcast float %v.14 to i32
  %v.15 = icmp sgt i32 %a.11, -1
  store i1 %v.15, ptr %a.7
  %a.20 = icmp eq i64 %a.22, 0
  %b.21 = sext i1 %a.20 to i64
  %v.23 = shl i64 %b.21, %b.21
  %a.16 = and i64 %a.9, %v.23
  %b.17 = and i64 140735340871680, %a.9
  %p.18 = icmp ne i64 %a.16, 0
  %q.19 = icmp eq i64 %b.17, 140735340871680
  %v.24 = or i1 %p.18, %q.19
  %v.28 = load i128, ptr %a.27, !alias.scope !{!{!"scope a", !{!"domain"}}}
  %a.25 = icmp ne i128 %v.28, -170141183460469231731687303715884105728
  %b.26 = zext i1 %a.25 to i128
  %v.29 = mul i128 %b.26, %v.28
  store i128 %v.29, ptr %a.27, !noalias !{!{!"scope a", !{!"domain"}}}
  %v.40 = or i1 %v.15, %v.24
  %v.41 = load i128, ptr %a.27, !range !{i128 1, i128 8}
  %v.42 = icmp ne i128 %v.41, -170141183460469231731687303715884105728
  %v.43 = zext i1 %v.42 to i128
  %v.44 = mul i128 %v.43, %v.41
  store i128 %v.44, ptr %a.27, !alias.scope !{!{!"scope b", !{!"domain"}}}
  br i1 %v.24, label %b.33, label %b.35

b.33:
  %a.45 = xor i128 %v.41, %v.44
  %b.46 = and i128 %a.45, %v.41
  %v.47 = icmp ne i128 %b.46, %v.41
  br i1 %v.47, label %b.34, label %b.38

b.34:
  %v.48 = xor i128 %v.41, %v.44
  %v.49 = and i128 %v.48, %v.41
  %v.50 = icmp ne i128 %v.49, %v.41
  store i1 %v.50, ptr %a.51, !alias.scope !{!{!"scope a", !{!"domain"}}}
  br label %b.39

b.35:
  %a.52 = call i64 @llvm.fshl.i64(i64 %a.22, i64 %a.22, i64 40)
  %v.53 = icmp ne i64 %a.52, 1
  br i1 %v.53, label %b.36, label %b.36

b.36:
  br label %b.37

b.37:
  br label %b.35

b.38:
  %p.54 = icmp ne i64 %v.8, %a.22
  %q.55 = icmp sgt i64 %a.22, %v.8
  %v.56 = select i1 %p.54, i1 %q.55, i1 false
  br i1 %v.56, label %b.39, label %b.39

b.39:
  store i1 %v.40, ptr %a.57, !tbaa !{!{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  br label %b.30

b.30:
  br i1 %v.10, label %b.31, label %b.32

b.31:
  %v.58 = icmp sgt i64 %a.22, -1
  %v.59 = select i1 %v.58, i1 %v.47, i1 false
  %v.61 = extractelement <4 x i1> %a.60, i32 3
  store i1 %v.59, ptr %a.62, !tbaa !{!{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  br i1 %v.61, label %b.32, label %b.32

b.32:
  store i1 %v.6, ptr %a.63, !alias.scope !{!{!"scope a", !{!"domain"}}}
  ret void
}

declare i64 @llvm.fshl.i64(i64, i64, i64)
