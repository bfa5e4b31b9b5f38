; RUN: opt -passes='function(loop-mssa(guard-widening)),called-value-propagation,internalize<preserve-gv=GV;preserve-gv=GV;preserve-gv=GV;preserve-gv=GV>,function(loop(loop-predication,loop-flatten)),inliner-wrapper-no-mandatory-first,wholeprogramdevirt,function(instsimplify,loop-mssa(licm<allowspeculation;allowspeculation;allowspeculation;allowspeculation>)),ipsccp<func-spec>' -licm-mssa-optimization-cap=0 -S %s

target triple = "aarch64-unknown-linux-gnu"

define double @f0(i1 %a0, ptr %a1, double %a2, i32 %a.5, ptr %a.8, i1 %a.19, i8 %a.48, ptr %a.60, ptr %a.61) "target-features"="+sve2" {
entry:
  %a.1 = zext i32 %a.5 to i64
  %v.6 = or i32 %a.5, 2147483647
  %b.2 = zext i32 %v.6 to i64
  %m.3 = mul nuw i64 %a.1, %b.2
  %top.4 = zext i32 -1 to i64
  %v.7 = icmp ule i64 %m.3, %top.4
  %v.9 = load { i1, double }, ptr %a.8
  %v.10 = load { i1, double }, ptr %a1
  %v.11 = select i1 %v.7, { i1, double } %v.9, { i1, double } %v.10
  %a.15 = zext i1 %a0 to i2
  %v.20 = and i1 true, %a.19
  %b.16 = zext i1 %v.20 to i2
  %m.17 = add nsw i2 %a.15, %b.16
  %top.18 = zext i1 true to i2
  %v.21 = icmp ugt i2 %m.17, %top.18
  %r.22 = call { i1, i1 } @llvm.usub.with.overflow.i1(i1 %a0, i1 %v.21)
  %p.23 = extractvalue { i1, i1 } %r.22, 1
  %v.24 = extractvalue { i1, i1 } %r.22, 0
  %q.25 = icmp ule i1 %v.24, true
  %v.26 = freeze i1 %p.23
  %v.27 = call i1 @ext.map.i1(i1 %v.26)
  %a.12 = sub i1 %v.21, %v.27
  %p.13 = icmp uge i1 %a.12, %v.21
  %q.14 = icmp eq i1 %a.12, false
  %v.28 = freeze i1 %p.13
  %v.29 = insertvalue { i1, double } %v.11, i1 %v.28, 0
  %v.35 = select i1 %a.19, i1 %a0, i1 false
  %v.38 = icmp ne i1 %a.19, false
  %m.36 = mul i1 %v.38, %a0
  %d.37 = sdiv i1 %m.36, %v.38
  %v.39 = icmp eq i1 %d.37, %a0
  %a.30 = mul i1 %v.35, %v.39
  %i.31 = add nsw i1 %v.35, true
  %b.32 = mul i1 %i.31, %v.39
  %j.33 = add i1 %v.35, false
  %c.34 = mul nuw i1 %j.33, %v.39
  %v.40 = getelementptr i1, ptr %a.8, i64 1
  store i1 %a.30, ptr %v.40
  %v.41 = getelementptr i1, ptr %a.8, i64 2
  store i1 %b.32, ptr %v.41
  %v.42 = freeze i1 %c.34
  %a.43 = or i32 2, -4
  %v.44 = or i32 %a.43, 84
  %a.46 = xor i8 %a.48, %a.48
  %q.52 = sdiv i8 0, %a.46
  %m.53 = mul i8 %q.52, %a.46
  %v.54 = sub i8 0, %m.53
  %a.49 = add nuw i8 %a.48, %v.54
  %n.50 = xor i8 %a.48, -1
  %c.51 = icmp ugt i8 %v.54, %n.50
  %v.55 = select i1 %c.51, i8 -1, i8 %a.49
  %b.47 = shl i8 %a.46, %v.55
  %v.56 = sub i8 %b.47, %b.47
  %a.45 = xor i8 %v.56, -128
  %v.57 = trunc i8 %a.45 to i1
  %v.58 = getelementptr double, ptr %a.8, i64 2
  %v.59 = load double, ptr %v.58, align 4
  store { i1, double } %v.29, ptr %a.8
  store i1 %v.42, ptr %a.60
  store i32 %v.44, ptr %a1
  store i1 %v.57, ptr %a.61
  ret double %v.59
}

declare { i1, i1 } @llvm.usub.with.overflow.i1(i1, i1)

declare i1 @ext.map.i1(i1)
