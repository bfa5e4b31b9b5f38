; RUN: opt -passes='function(instcombine<no-verify-fixpoint>)' -enable-double-float-shrink -S %s

target triple = "riscv64-unknown-linux-gnu"

define i64 @f0(ptr %a0, float noundef nofpclass(nzero) %a1, i64 %a.1, <4 x i64> %a.6, ptr nonnull %a.9, i128 noundef range(i128 1, 2) %a.12, ptr %a.15, ptr %a.39, ptr noalias nonnull %a.54) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %v.2 = add i64 %a.1, %a.1
  %v.3 = getelementptr i64, ptr %a0, i64 5
  store i64 %v.2, ptr %v.3
  %v.7 = extractelement <4 x i64> %a.6, i32 1
  %a.4 = icmp ne i64 %v.7, 1
  %b.5 = zext i1 %a.4 to i64
  %v.8 = sub i64 %b.5, %v.7
  store i64 %v.8, ptr %a.9, !nontemporal !{i32 1}
  %v.13 = sub i128 0, %a.12
  %a.10 = icmp ugt i128 %v.13, 1
  %b.11 = zext i1 %a.10 to i128
  %v.14 = and i128 %b.11, %v.13
  store i128 %v.14, ptr %a.15, !noalias !{!{!"scope a", !{!"domain"}}}
  %r.19 = callbr i64 asm "", "=r,!i"()
          to label %a.16 [label %b.17]

a.16:
  store i64 %r.19, ptr %a0, !nontemporal !{i32 1}
  br label %join.18

b.17:
  %a.21 = zext i64 %v.8 to i128
  %b.22 = zext i64 %v.8 to i128
  %v.23 = icmp sge i128 %a.21, -170141183460469231731687303715884105728
  %a.20 = select i1 %v.23, i128 -158394571088992241923748114119791699338, i128 128
  %v.24 = icmp sgt i128 %a.20, 128
  %a.29 = select i1 %v.24, i64 %a.1, i64 64
  %v.30 = icmp ne i64 %a.29, %a.29
  %to.28 = select i1 %v.30, ptr blockaddress(@f0, %a.25), ptr blockaddress(@f0, %b.26)
  indirectbr ptr %to.28, [label %a.25, label %b.26]

a.25:
  br label %b.26

b.26:
  %v.34 = sub i128 0, %a.12
  %a.31 = shl i128 %v.14, %v.34
  %b.32 = lshr i128 %v.34, %v.14
  %c.33 = and i128 %a.31, %b.32
  %v.35 = icmp eq i128 %c.33, 0
  %v.36 = getelementptr i1, ptr %a0, i64 5
  store i1 %v.35, ptr %v.36, !alias.scope !{!{!"scope b", !{!"domain"}}}
  br label %join.27

join.27:
  %v.37 = load i128, ptr %v.3, !tbaa !{!{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  %v.38 = icmp ult i128 %v.37, %v.37
  store i1 %v.38, ptr %a.39, !tbaa !{!{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  br label %join.18

join.18:
  %p.40 = icmp slt i64 %v.8, %v.2
  %q.41 = icmp slt i64 %v.2, %v.8
  %v.42 = select i1 %p.40, i1 %q.41, i1 false
  %m.43 = and i64 %a.1, 16777216
  %a.44 = icmp eq i64 %m.43, 0
  %v.45 = sext i1 %a.44 to i64
  %r.49 = callbr i64 asm "", "=r,!i"()
          to label %a.46 [label %b.47]

a.46:
  store i64 %r.49, ptr %a0, !tbaa !{!{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  br label %join.48

b.47:
  %a.50 = call i64 @llvm.ctpop.i64(i64 %v.45)
  %p.51 = icmp ugt i64 %a.50, 1
  %q.52 = icmp ne i64 %v.45, 0
  %v.53 = xor i1 %p.51, %q.52
  %v.55 = getelementptr i1, ptr %a.54, i64 7
  store i1 %v.53, ptr %v.55, !alias.scope !{!{!"scope a", !{!"domain"}}}
  br label %join.48

join.48:
  %a.56 = icmp sle i64 %v.2, 0
  %b.57 = zext i1 %a.56 to i64
  %v.58 = sdiv i64 %b.57, %v.45
  %v.59 = getelementptr i1, ptr %a0, i64 8
  store i1 %v.42, ptr %v.59, !noalias !{!{!"scope a", !{!"domain"}}}
  ret i64 %v.58
}

declare i64 @llvm.ctpop.i64(i64)
