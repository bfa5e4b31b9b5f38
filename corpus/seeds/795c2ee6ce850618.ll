; RUN: opt -passes='function(require<cycles>,slp-vectorizer,loop(loop-unroll-full)),function(vector-combine)' -slp-threshold=-99999 -slp-max-reg-size=256 -vector-library=MASSV -S %s

target triple = "aarch64-unknown-linux-gnu"

@g0 = private unnamed_addr global <2 x i64> <i64 1, i64 1>

define <2 x i32> @f0(ptr %a0, <2 x i64> %a1, <2 x i64> %a2, <2 x double> noundef %a3, <8 x i64> %a.6, <8 x i1> %a.7, ptr %a.40, ptr %a.44, <2 x i32> %a.53, ptr %a.56) "target-features"="+sve2" {
entry:
  %v.1 = ptrtoint ptr %a0 to i64
  %c.2 = icmp sgt <2 x i64> %a2, %a1
  %v.3 = select <2 x i1> %c.2, <2 x i64> %a2, <2 x i64> %a1
  store <2 x i64> %v.3, ptr %a0
  %a.4 = xor <8 x i64> %a.6, %a.6
  %b.5 = xor <8 x i64> %a.6, <i64 4, i64 4, i64 4, i64 4, i64 4, i64 4, i64 4, i64 4>
  %v.8 = select <8 x i1> %a.7, <8 x i64> %a.4, <8 x i64> %b.5
  %v.9 = call <8 x i64> @llvm.umin.v8i64(<8 x i64> %v.8, <8 x i64> %v.8)
  %v.10 = getelementptr inbounds i64, ptr @g0, i64 4
  %v.11 = getelementptr i64, ptr %v.10, i64 1
  %v.12 = getelementptr inbounds i64, ptr %v.10, i64 2
  %v.13 = getelementptr i64, ptr %v.10, i64 3
  %v.14 = load i64, ptr %v.10, !range !{i64 0, i64 8}
  %v.15 = load i64, ptr %v.11
  %v.16 = load i64, ptr %v.12, align 8
  %v.17 = load i64, ptr %v.13
  %v.18 = icmp slt i64 %v.14, 0
  %v.19 = icmp sge i64 %v.15, 0
  %v.20 = icmp slt i64 %v.16, 0
  %v.21 = icmp sge i64 %v.17, 0
  %v.22 = getelementptr i64, ptr %v.13, i64 1
  %v.23 = getelementptr inbounds i64, ptr %v.13, i64 2
  %v.24 = getelementptr i64, ptr %v.13, i64 3
  %v.25 = load i64, ptr %v.13
  %v.26 = load i64, ptr %v.22
  %v.27 = load i64, ptr %v.23
  %v.28 = load i64, ptr %v.24, align 4
  %v.29 = call i64 @llvm.ssub.sat.i64(i64 %v.25, i64 %v.14)
  %v.30 = call i64 @llvm.ssub.sat.i64(i64 %v.26, i64 %v.15)
  %v.31 = call i64 @llvm.ssub.sat.i64(i64 %v.27, i64 %v.16)
  %v.32 = call i64 @llvm.ssub.sat.i64(i64 %v.28, i64 %v.17)
  %v.33 = select i1 %v.18, i64 1, i64 %v.29
  %v.34 = select i1 %v.19, i64 0, i64 %v.30
  %v.35 = select i1 %v.20, i64 65536, i64 %v.32
  %v.36 = select i1 %v.21, i64 0, i64 %v.31
  %v.37 = call i64 @llvm.umin.i64(i64 %v.33, i64 %v.34)
  %v.38 = call i64 @llvm.umin.i64(i64 %v.37, i64 %v.35)
  %v.39 = call i64 @llvm.umin.i64(i64 %v.38, i64 %v.36)
  store i64 %v.39, ptr %a.40, align 8
  %v.42 = call <2 x i64> @llvm.abs.v2i64(<2 x i64> %a1, i1 true)
  %a.41 = call <2 x i64> @llvm.smin.v2i64(<2 x i64> %a1, <2 x i64> %v.42)
  %v.43 = call <2 x i64> @llvm.smax.v2i64(<2 x i64> %a.41, <2 x i64> %v.42)
  store <2 x i64> %v.43, ptr %a.44, align 64
  %l.47 = icmp ugt i64 0, 2
  %a.48 = select i1 %l.47, i64 0, i64 2
  %h.49 = icmp ult i64 %a.48, -8589934592
  %v.50 = select i1 %h.49, i64 %a.48, i64 -8589934592
  %c.45 = icmp ne i64 %v.50, 0
  %v.51 = load i64, ptr %a0
  %a.46 = or i64 %v.50, %v.51
  %v.52 = select i1 %c.45, i64 %v.51, i64 %a.46
  %v.54 = call <2 x i32> @llvm.ssub.sat.v2i32(<2 x i32> <i32 0, i32 0>, <2 x i32> %a.53)
  %v.55 = getelementptr i64, ptr @g0, i64 6
  store i64 %v.1, ptr %v.55, align 16
  store <8 x i64> %v.9, ptr %a.56, align 64
  store i64 %v.52, ptr %v.13, align 64
  ret <2 x i32> %v.54
}

declare <8 x i64> @llvm.umin.v8i64(<8 x i64>, <8 x i64>)

declare i64 @llvm.ssub.sat.i64(i64, i64)

declare i64 @llvm.umin.i64(i64, i64)

declare <2 x i64> @llvm.abs.v2i64(<2 x i64>, i1)

declare <2 x i64> @llvm.smin.v2i64(<2 x i64>, <2 x i64>)

declare <2 x i64> @llvm.smax.v2i64(<2 x i64>, <2 x i64>)

declare <2 x i32> @llvm.ssub.sat.v2i32(<2 x i32>, <2 x i32>)
