; RUN: opt -passes='function(typepromotion),default<O2>' -cache-line-size=64 -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = internal unnamed_addr global i32 0
@g1 = internal global [2 x ptr] [ptr @f2, ptr @f1], align 16

define internal fastcc i32 @f0(ptr noalias noundef %a0, i8 %a1) noinline hot "target-features"="+avx512bw,+avx512dq,+avx512vl,+lzcnt,+popcnt" {
entry:
  %v.1 = load i32, ptr %a0, align 16
  ret i32 %v.1
}

define dso_local i32 @f1(i32 noundef %a0, i32 %a1, [3 x i32] %a2, ptr %a.2, ptr %a.4) "target-features"="+avx512bw,+avx512dq,+avx512vl,+lzcnt,+popcnt" {
entry:
  %v.1 = icmp sgt i32 %a1, -1
  store i1 %v.1, ptr %a.2, !noalias !{!{!"scope a", !{!"domain"}}}
  %v.3 = mul i32 -2147483648, %a0
  %v.5 = getelementptr nuw ptr, ptr %a.4, i64 2
  %v.6 = load ptr, ptr %v.5
  store ptr %v.6, ptr %a.4
  ret i32 %v.3
}

define internal range(i32 0, 2) i32 @f2(ptr dereferenceable(16) %a0, ptr noalias %a1, ptr nocapture readnone nofree %a2, i32 %a3, i32 %a.1, ...) noreturn "target-features"="+avx512bw,+avx512dq,+avx512vl,+lzcnt,+popcnt" {
entry:
  %v.2 = lshr i32 %a.1, 16
  %v.3 = call noundef range(i32 0, 100) i32 @ext.map.i32(i32 %v.2)
  ret i32 %v.3
}

define void @f3(ptr nofree %a0, i32 range(i32 -4, 2) %a1, ptr %a2, ptr %a3, { double, i32, i32, ptr } %a.9, i8 %a.10) memory(argmem: write) "target-features"="+avx512bw,+avx512dq,+avx512vl,+lzcnt,+popcnt" {
entry:
  %slot.16 = alloca {}
  %e.4 = alloca swifterror ptr
  %f.5 = alloca swifterror ptr
  %v.7 = load ptr, ptr %a0, !dereferenceable !{i64 64}
  %v.8 = icmp slt ptr %a3, %a3
  br i1 %v.8, label %a.1, label %b.2

a.1:
  call void @swift.call(ptr swifterror %e.4)
  br label %join.3

b.2:
  tail call void @swift.call(ptr swifterror %f.5)
  br label %join.3

join.3:
  %merged.6 = phi { double, i32, i32, ptr } [ %a.9, %a.1 ], [ %a.9, %b.2 ]
  call void @ext.touch(ptr byval({}) %slot.16)
  %v.11 = call fastcc i32 @f0(ptr %a0, i8 %a.10)
  %v.12 = call i32 @f1(i32 %a1, i32 %v.11, [3 x i32] [i32 3, i32 1, i32 7], ptr %a2, ptr @g0)
  %v.13 = getelementptr inbounds [2 x ptr], ptr @g1, i32 0, i32 0
  %v.14 = load ptr, ptr %v.13
  %v.15 = call i32 (ptr, ptr, ptr, i32, i32, ...) %v.14(ptr %a2, ptr %a3, ptr %a2, i32 1, i32 %v.12, i32 %v.11)
  call void @use.sl_f64i32i32p0s({ double, i32, i32, ptr } %merged.6)
  call void @use.i32(i32 %v.15)
  ret void
}

declare i32 @ext.map.i32(i32)

declare void @swift.call(ptr)

declare void @use.sl_f64i32i32p0s({ double, i32, i32, ptr })

declare void @use.i32(i32)

define void @twin(ptr nofree %a0, i32 range(i32 -4, 2) %a1, ptr %a2, ptr %a3, { double, i32, i32, ptr } %a.9, i8 %a.10) memory(argmem: write) "target-features"="+avx512bw,+avx512dq,+avx512vl,+lzcnt,+popcnt" {
entry:
  %e.4 = alloca swifterror ptr
  %f.5 = alloca swifterror ptr
  %v.7 = load ptr, ptr %a0, !dereferenceable !{i64 64}
  %v.8 = icmp slt ptr %v.7, %a3
  br i1 %v.8, label %a.1, label %b.2

a.1:
  call void @swift.call(ptr swifterror %e.4)
  br label %join.3

b.2:
  tail call void @swift.call(ptr swifterror %f.5)
  br label %join.3

join.3:
  %merged.6 = phi { double, i32, i32, ptr } [ %a.9, %a.1 ], [ %a.9, %b.2 ]
  %v.11 = call fastcc i32 @f0(ptr %a0, i8 %a.10)
  %v.12 = call i32 @f1(i32 %a1, i32 %v.11, [3 x i32] [i32 32, i32 32768, i32 3], ptr %a2, ptr @g0)
  %v.13 = getelementptr inbounds [2 x ptr], ptr @g1, i32 0, i32 0
  %v.14 = load ptr, ptr %v.13
  %v.15 = call i32 (ptr, ptr, ptr, i32, i32, ...) %v.14(ptr %a2, ptr %a3, ptr %a2, i32 1, i32 %v.12, i32 %v.11)
  call void @use.sl_f64i32i32p0s({ double, i32, i32, ptr } %merged.6)
  call void @use.i32(i32 %v.15)
  ret void
}

declare void @ext.touch(ptr) memory(argmem: write) nounwind willreturn nofree nosync
