; RUN: opt -passes='function(instcombine<no-verify-fixpoint>)' -enable-double-float-shrink -S %s

target triple = "riscv64-unknown-linux-gnu"

define void @f0(i128 %a0, ptr %a.8, i64 %a.13, i64 %a.14, ptr noundef align 16 writeonly %a.36, float %a.38, i1 %a.43, i128 %a.46, i64 %a.66) "target-features"="+m,+f,+d,+v,+zbb" {
entry:
  %r.7 = callbr i64 asm "", "=r,!i"()
          to label %a.4 [label %b.5]

a.4:
  store i64 %r.7, ptr %a.8, !alias.scope !{!{!"scope b", !{!"domain"}}}
  br label %join.6

b.5:
  store i64 %a.13, ptr %a.8
  %v.15 = icmp eq i64 %a.14, 0
  br i1 %v.15, label %b.9, label %b.10

b.9:
  %a.16 = shl i128 -1, %a0
  %m.17 = lshr i128 %a.16, %a0
  %b.18 = and i128 %m.17, %a0
  %v.19 = icmp ugt i128 %b.18, %a0
  br i1 %v.19, label %b.11, label %b.11

b.10:
  br i1 %v.15, label %b.11, label %b.9

b.11:
  %a.20 = ashr i64 1, %a.14
  %v.21 = icmp ult i64 %a.20, 4096
  br i1 %v.21, label %b.12, label %b.12

b.12:
  %a.25 = shl i64 %a.13, 56
  %b.26 = sub i64 %a.25, 4294967295
  %v.27 = icmp ugt i64 %b.26, -1
  %a.22 = zext i1 %v.27 to i64
  %a.28 = trunc i128 %a0 to i64
  %b.29 = trunc i128 %a0 to i64
  %v.30 = icmp ule i64 %a.28, %b.29
  %b.23 = zext i1 %v.30 to i64
  %c.24 = sub i64 %a.22, %b.23
  %v.31 = icmp eq i64 %c.24, 2
  %r.35 = callbr i64 asm "", "=r,!i"()
          to label %a.32 [label %b.33]

a.32:
  %v.37 = getelementptr i64, ptr %a.36, i64 4
  store i64 %r.35, ptr %v.37, !tbaa !{!{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"float", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  br label %join.34

b.33:
  %v.39 = select i1 %v.31, float %a.38, float %a.38
  %v.40 = load float, ptr %a.36, !noundef !{}
  %v.41 = fmul float %v.39, %v.40
  %v.42 = getelementptr float, ptr %a.36, i64 4
  store float %v.41, ptr %v.42, !tbaa !{!{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  br label %join.34

join.34:
  br label %join.6

join.6:
  br i1 %a.43, label %b.2, label %b.1

b.1:
  %a.44 = and i128 %a.46, 8388607
  %b.45 = mul i128 %a.44, %a.46
  %v.47 = icmp uge i128 %b.45, 0
  br i1 %v.47, label %b.3, label %b.2

b.2:
  %v.48 = call i1 @ext.get.i1()
  br i1 %v.48, label %b.3, label %b.3

b.3:
  br label %b.49

b.49:
  %m.56 = and i64 %a.14, 2048
  %a.57 = icmp eq i64 %m.56, 0
  %v.58 = zext i1 %a.57 to i64
  %v.59 = icmp uge i64 %v.58, %v.58
  %a.64 = icmp ugt i64 %a.66, 0
  %b.65 = zext i1 %a.64 to i64
  %v.67 = xor i64 %b.65, -2
  %a.60 = and i64 %v.67, %a.14
  %b.61 = and i64 %v.67, %a.66
  %p.62 = icmp eq i64 %a.60, %a.14
  %q.63 = icmp eq i64 %b.61, %a.66
  %v.68 = select i1 %p.62, i1 %q.63, i1 false
  %v.69 = getelementptr i1, ptr %a.36, i64 7
  store i1 %v.68, ptr %v.69, !tbaa !{!{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  br i1 %v.59, label %b.52, label %b.50

b.50:
  br i1 %v.59, label %b.51, label %b.53

b.51:
  %a.70 = ashr i64 -1, %b.61
  %m.71 = lshr i64 %a.70, %b.61
  %b.72 = or i64 %m.71, %a.70
  %v.73 = icmp ugt i64 %b.72, %m.71
  %v.74 = getelementptr i1, ptr %a.8, i64 2
  store i1 %v.73, ptr %v.74, !nontemporal !{i32 1}
  %a.75 = bitcast float %a.38 to i32
  %v.76 = icmp sge i32 %a.75, 28672
  br i1 %v.76, label %b.51, label %b.52

b.52:
  %v.79 = icmp sge i128 %a.46, 2049
  br i1 %v.79, label %then.77, label %join.78

then.77:
  br label %join.78

join.78:
  br label %b.53

b.53:
  %v.80 = icmp ugt ptr %a.36, zeroinitializer
  br i1 %v.80, label %b.54, label %b.54

b.54:
  %a.81 = ptrtoint ptr %a.8 to i64
  %b.82 = ptrtoint ptr %a.8 to i64
  %v.83 = icmp ugt i64 %a.81, 0
  store i1 %v.83, ptr %v.69
  br label %b.55

b.55:
  ret void
}

declare i1 @ext.get.i1()
