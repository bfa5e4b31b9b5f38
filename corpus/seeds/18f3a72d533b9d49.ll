; RUN: opt -passes='function(newgvn,newgvn,jump-threading,flatten-cfg,consthoist,early-cse<memssa;memssa;memssa>,callsite-splitting),cgscc(attributor-light-cgscc),function(mergereturn),function(newgvn,early-cse),ipsccp,function(loop-data-prefetch),strip-nondebug' -min-prefetch-stride=1 -cache-line-size=64 -enable-knowledge-retention -force-specialization -S %s

target triple = "thumbv8.1m.main-none-eabihf"

@g0 = internal global i64 64
@g1 = internal global [4 x i64] [i64 0, i64 0, i64 32, i64 524288]

define i64 @f0(double %a0, i1 %a.10, ptr %a.11, i64 %a.53, double %a.56, float %a.59, float %a.60, ptr %a.62) "target-features"="+mve.fp" {
entry:
  br i1 %a.10, label %a.5, label %b.6

a.5:
  %v.12 = load i1, ptr %a.11
  %v.8 = call i1 @ext.map.i1(i1 %v.12)
  br label %join.7

b.6:
  %w.9 = call i1 @ext.map.i1(i1 %a.10)
  br label %join.7

join.7:
  %v.13 = phi i1 [ %v.8, %a.5 ], [ %w.9, %b.6 ]
  br i1 true, label %then.18, label %join.19

then.18:
  br label %join.19

join.19:
  %v.20 = phi i1 [ %v.13, %then.18 ], [ %a.10, %join.7 ]
  %v.21 = select i1 false, i1 true, i1 %v.20
  br i1 %v.21, label %a.14, label %b.15

a.14:
  %v.22 = icmp ugt ptr %a.11, %a.11
  store i1 %v.22, ptr @g0
  br label %join.16

b.15:
  br label %join.16

join.16:
  %m.17 = phi float [ 3.0, %a.14 ], [ 0x3FB99999A0000000, %b.15 ]
  %v.23 = select i1 %v.21, float %m.17, float 0x3FB99999A0000000
  br i1 false, label %a.33, label %b.34

a.33:
  br label %join.35

b.34:
  %a.37 = sext i64 1 to i128
  %b.38 = sext i64 1 to i128
  %c.39 = or i128 7, %a.37
  %d.40 = or disjoint i128 %c.39, %a.37
  %v.41 = trunc nuw nsw i128 %d.40 to i64
  %a.42 = add nuw i64 %v.41, 305419896
  %b.43 = add nuw nsw i64 499446585588256325, 4294967300
  %v.44 = urem i64 %a.42, %b.43
  store atomic i64 %v.44, ptr @g1 monotonic, align 8
  br label %join.35

join.35:
  %m.36 = phi i1 [ true, %a.33 ], [ true, %b.34 ]
  %v.45 = select i1 false, i1 %m.36, i1 %m.36
  %d.46 = zext nneg i1 %a.10 to i8
  %v.47 = sdiv exact i8 1, %d.46
  br i1 %v.45, label %a.29, label %join.31

a.29:
  %a.48 = or disjoint i8 -128, -128
  %v.49 = or disjoint i8 %a.48, 6
  br i1 %a.10, label %b.30, label %join.31

b.30:
  %a.50 = mul nsw i1 false, %v.45
  %b.51 = sext i1 %a.50 to i8
  %v.52 = xor i8 %v.47, %b.51
  %v.54 = icmp uge i64 7, %a.53
  br label %join.31

join.31:
  %merged.32 = phi i8 [ %v.47, %join.35 ], [ %v.49, %a.29 ], [ %v.52, %b.30 ]
  %v.55 = phi i1 [ true, %join.35 ], [ %v.13, %a.29 ], [ %v.54, %b.30 ]
  br i1 %v.55, label %a.24, label %b.25

a.24:
  %v.27 = call double @ext.map.f64(double %a.56)
  br label %join.26

b.25:
  %w.28 = tail call double @ext.map.f64(double %a.56)
  br label %join.26

join.26:
  %v.57 = phi double [ %v.27, %a.24 ], [ %w.28, %b.25 ]
  br i1 %v.13, label %a.1, label %join.3

a.1:
  %v.58 = load i1, ptr %a.11
  br i1 %v.58, label %b.2, label %join.3

b.2:
  br label %join.3

join.3:
  %merged.4 = phi float [ %v.23, %join.26 ], [ %a.59, %a.1 ], [ %a.60, %b.2 ]
  %v.61 = phi double [ %v.57, %join.26 ], [ %v.57, %a.1 ], [ %a0, %b.2 ]
  store atomic double %v.61, ptr %a.62 unordered, align 8
  ret i64 %a.53
}

declare i1 @ext.map.i1(i1) memory(read) nounwind willreturn nofree nosync speculatable

declare double @ext.map.f64(double) memory(argmem: read) nounwind willreturn
