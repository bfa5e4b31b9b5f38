; RUN: opt -passes='function(require<aa>,lower-allow-check,require<branch-prob>,require<basic-aa>),function(newgvn),synthetic-counts-propagation,function(pgo-memop-opt,instcombine<no-verify-fixpoint>)' -S %s

target triple = "x86_64-unknown-linux-gnu"

define i64 @f0(double noundef nofpclass(ninf nnorm nsub nzero) %a0, i64 %a1, <2 x i64> noundef %a2, i64 noundef range(i64 0, 2) %a3, ptr noalias %a.3, i1 %a.16, i32 %a.19, i32 %a.25, ptr %a.30, <2 x i32> %a.39, ptr nonnull noundef align 4 noalias nocapture nofree %a.54) nounwind nofree nosync sanitize_thread "no-signed-zeros-fp-math"="true" {
entry:
  %v.4 = load i64, ptr %a.3, align 2
  %p.1 = icmp ne i64 %a3, %v.4
  %q.2 = icmp slt i64 %a3, -9223372036854775808
  %v.5 = select i1 %p.1, i1 true, i1 %q.2
  %v.6 = getelementptr i1, ptr %a.3, i64 7
  store i1 %v.5, ptr %v.6, align 2
  %m.7 = and i64 %a1, 32768
  %a.8 = icmp eq i64 %m.7, 0
  %v.9 = sext i1 %a.8 to i64
  store i64 %v.9, ptr %a.3, align 2
  %v.13 = icmp eq i64 %a3, 0
  %a.10 = sext i1 %v.13 to i64
  %m.17 = and i32 %a.19, 16777216
  %a.18 = icmp eq i32 %m.17, 0
  %v.20 = zext i1 %a.18 to i32
  %m.21 = and i32 %a.19, 4194304
  %a.22 = icmp eq i32 %m.21, 0
  %v.23 = zext i1 %a.22 to i32
  %v.24 = select i1 %a.16, i32 %v.20, i32 %v.23
  %p.14 = icmp slt i32 %v.24, 0
  %q.15 = icmp sgt i32 %a.25, -1
  %v.26 = and i1 %p.14, %q.15
  %b.11 = sext i1 %v.26 to i64
  %c.12 = sub i64 %a.10, %b.11
  %v.27 = icmp uge i64 %c.12, 0
  %v.31 = load i64, ptr %a.30
  %m.32 = and i64 %v.31, 256
  %a.33 = icmp eq i64 %m.32, 0
  %v.34 = zext i1 %a.33 to i64
  %a.28 = icmp eq i64 %v.31, %v.34
  %b.29 = sext i1 %a.28 to i64
  %v.35 = urem i64 %b.29, %v.34
  %a.36 = shl nuw <2 x i32> <i32 -1, i32 -1>, %a.39
  %m.37 = xor <2 x i32> %a.36, <i32 -1, i32 -1>
  %b.38 = or <2 x i32> %m.37, %a.36
  %v.40 = icmp eq <2 x i32> %b.38, <i32 0, i32 0>
  store <2 x i1> %v.40, ptr %a.3, align 64
  %p.41 = icmp eq i32 %a.25, -1
  %a.43 = icmp sge i32 %a.25, 32767
  %b.44 = zext i1 %a.43 to i32
  %v.45 = mul i32 %b.44, %a.25
  %q.42 = icmp eq i32 %v.45, -1
  %v.46 = and i1 %p.41, %q.42
  %v.51 = select i1 %v.46, <2 x i64> %a2, <2 x i64> <i64 -1, i64 -1>
  %m.49 = and <2 x i64> %v.51, <i64 4294967296, i64 4294967296>
  %a.50 = icmp ne <2 x i64> %m.49, <i64 0, i64 0>
  %v.52 = zext <2 x i1> %a.50 to <2 x i64>
  %m.47 = and <2 x i64> %v.52, <i64 72057594037927936, i64 72057594037927936>
  %a.48 = icmp eq <2 x i64> %m.47, <i64 0, i64 0>
  %v.53 = zext <2 x i1> %a.48 to <2 x i64>
  store <2 x i64> %v.53, ptr %a.54, align 16, !tbaa !{!{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, !{!"long", !{!"char", !{!"root"}, i64 0}, i64 0}, i64 0}
  store i1 %v.27, ptr %a.30, align 2
  ret i64 %b.29
}
