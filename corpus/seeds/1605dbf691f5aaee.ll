; RUN: opt -passes='default<Os>' -S %s

target triple = "powerpc64le-unknown-linux-gnu"
$group = comdat any

@g0 = internal global i16 15
@g1 = global [2 x ptr] [ptr @f0, ptr @f2]
@g2 = extern_weak global [2 x ptr]
@g3 = internal constant [2 x ptr] [ptr @f0, ptr @f0]

define internal i16 @f0(ptr %a0, i16 %a1, i16 %a2, ptr %a.14) "target-features"="+power9-vector" {
entry:
  %c.4 = icmp eq i16 %a1, -32768
  br i1 %c.4, label %call.2, label %second.1

second.1:
  %p.7 = getelementptr i1, ptr %a0, i64 4
  %v.8 = load i1, ptr %p.7
  br i1 %v.8, label %call.2, label %join.3

call.2:
  %merged.5 = phi { float, i16 } [ { float 0xFFF0000000000000, i16 -1 }, %entry ], [ { float 0x47EFFFFFE0000000, i16 4 }, %second.1 ]
  %merged.6 = phi i8 [ ptrtoint (ptr @g0 to i8), %entry ], [ add (i8 ptrtoint (ptr @g0 to i8), i8 1), %second.1 ]
  %a.11 = sext i8 %merged.6 to i16
  %v.12 = call i16 @llvm.ctpop.i16(i16 %a.11)
  %a.9 = shl i16 %v.12, 2
  %b.10 = or i16 %a.9, %a2
  %v.13 = lshr i16 %b.10, 2
  %v.15 = call i16 @f2(i16 %v.13, ptr null, ptr %a.14)
  store { float, i16 } %merged.5, ptr %a0
  %v.16 = getelementptr i16, ptr %a0, i64 7
  store i16 %v.15, ptr %v.16
  br label %join.3

join.3:
  %v.21 = udiv i16 %a2, %a2
  %n.17 = xor i16 -1, %v.21
  %m.18 = xor i16 %v.21, -1
  %a.19 = and i16 %n.17, %v.21
  %b.20 = and i16 %v.21, %m.18
  %v.22 = xor i16 %b.20, %a.19
  ret i16 %v.22
}

define dso_local i16 @f1(ptr %a0, ptr %a1, i16 %a.9) "target-features"="+power9-vector" comdat($group) {
entry:
  %v.1 = load i1, ptr %a1
  %v.2 = select i1 %v.1, ptr %a0, ptr null
  %v.3 = getelementptr ptr, ptr %a1, i64 5
  store ptr %v.2, ptr %v.3
  %v.4 = load i16, ptr %a1
  %v.5 = getelementptr inbounds [2 x ptr], ptr @g1, i32 0, i32 0
  %v.6 = load ptr, ptr %v.5
  %p.7 = getelementptr i16, ptr %v.6, i64 4
  %v.8 = load i16, ptr %p.7
  %v.10 = call i16 %v.6(ptr %a1, i16 %v.8, i16 %a.9, ptr %a1)
  %r.11 = call i16 @ext.map.i16(i16 returned %v.10)
  %v.12 = getelementptr inbounds [2 x ptr], ptr @g2, i32 0, i32 0
  %v.13 = load ptr, ptr %v.12
  %v.14 = call i16 %v.13(ptr %a1, ptr %a1, i16 %v.8)
  %v.15 = load i32, ptr %a0
  %v.16 = getelementptr inbounds [2 x ptr], ptr @g3, i32 0, i32 %v.15
  %v.17 = load ptr, ptr %v.16
  %v.18 = call i16 %v.17(ptr %v.17, i16 %v.14, i16 %v.4, ptr %a1)
  %v.19 = getelementptr i16, ptr @g0, i64 1
  store i16 %r.11, ptr %v.19
  ret i16 %v.18
}

define i16 @f2(i16 %a0, ptr %a1, ptr %a2) "target-features"="+power9-vector" comdat($group) {
entry:
  tail call void @ext.touch(ptr nest %a2)
  %a.1 = lshr i16 -14357, %a0
  %m.2 = xor i16 %a.1, -1
  %v.4 = getelementptr i1, ptr %a2, i64 8
  %v.5 = load i1, ptr %v.4
  %v.6 = select i1 %v.5, i16 %a0, i16 %a.1
  %b.3 = and i16 %m.2, %v.6
  %v.7 = shl i16 %b.3, %a0
  %v.8 = call i16 @f1(ptr %a2, ptr %a1, i16 %v.7)
  ret i16 %v.8
}

declare i16 @llvm.ctpop.i16(i16)

declare i16 @ext.map.i16(i16)

declare void @ext.touch(ptr) memory(argmem: write) nounwind willreturn nofree nosync
