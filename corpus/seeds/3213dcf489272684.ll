; RUN: opt -passes='function(instcombine<no-verify-fixpoint>)' -S %s

target triple = "x86_64-unknown-linux-gnu"

@typeinfo = external constant ptr

define i128 @f0(ptr nonnull noundef noalias nocapture readonly %a0, i128 noundef %a.7, ...) willreturn minsize optsize sanitize_memory "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %a.1 = and i128 %a.7, %a.7
  %n.2 = xor i128 %a.1, -1
  %b.3 = or i128 %n.2, %a.7
  %c.4 = xor i128 %a.7, %a.7
  %m.5 = xor i128 %c.4, -1
  %d.6 = or disjoint i128 %m.5, %a.7
  %v.8 = or i128 %b.3, %d.6
  ret i128 %v.8
}

define internal float @f1(ptr nonnull dereferenceable_or_null(16) %a0, float noundef nofpclass(nan inf) %a1, i16 %a2, i16 noundef %a3, ptr noalias nonnull align 4 %a.1) memory(argmem: read) noinline vscale_range(4,8) "denormal-fp-math"="ieee,preserve-sign" "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" {
entry:
  %v.2 = getelementptr float, ptr %a.1, i64 7
  %v.3 = load float, ptr %v.2
  ret float %v.3
}

define i16 @f2(float noundef %a0, i16 %a1, ptr nonnull dereferenceable(4) nocapture %a.16, ptr %a.33, i64 %a.35, float nofpclass(ninf nnorm nsub nzero) %a.38, i32 %a.47) noimplicitfloat "target-features"="+avx2,+fma,+bmi,+lzcnt,+popcnt" personality ptr @__gxx_personality_v0 {
entry:
  %v.49 = alloca i16
  %a.1 = lshr i16 %a1, %a1
  %b.2 = xor i16 %a1, %a1
  %v.3 = add nuw i16 %a.1, %b.2
  %v.14 = call i128 @llvm.vscale.i128()
  %a.15 = mul nsw i128 %v.14, 5
  %v.17 = load i128, ptr %a.16
  %v.18 = sub nuw i128 %a.15, %v.17
  %r.23 = srem i128 %a.15, 7
  %q.24 = sdiv i128 %a.15, 7
  %t.25 = srem i128 %q.24, 8
  %m.26 = mul i128 %t.25, 7
  %v.27 = add i128 %r.23, %m.26
  %r.21 = invoke i128 @ext.map.i8(i128 %v.27)
          to label %ok.20 unwind label %pad.19

pad.19:
  %e.22 = landingpad { ptr, i32 } catch ptr @typeinfo filter [1 x ptr] [ptr @typeinfo]
  resume { ptr, i32 } %e.22

ok.20:
  %v.28 = freeze i128 %r.21
  br label %loop.4

loop.4:
  %merged.8 = phi i128 [ %v.18, %ok.20 ], [ %v.14, %ok.5 ], [ %v.31, %pad.6 ]
  %merged.9 = phi i128 [ %v.28, %ok.20 ], [ %merged.8, %ok.5 ], [ %a.30, %pad.6 ]
  %iv.10 = phi i64 [ 0, %ok.20 ], [ %next.11, %ok.5 ], [ %next.11, %pad.6 ]
  %next.11 = add nuw i64 1, %iv.10
  %n.29 = sub i128 0, %merged.9
  %a.30 = add i128 %merged.9, %n.29
  %v.31 = xor i128 %a.30, -1
  %v.32 = getelementptr i128, ptr %a.16, i64 %iv.10
  store i128 %v.31, ptr %v.32, !noalias !{!{!"scope a", !{!"domain"}}}
  %v.34 = invoke float @f1(ptr %a.16, float %a0, i16 %v.3, i16 %v.3, ptr %a.33)
          to label %ok.5 unwind label %pad.6

ok.5:
  %more.12 = icmp slt i64 %next.11, %a.35
  br i1 %more.12, label %loop.4, label %done.7, !llvm.loop !0

pad.6:
  %e.13 = landingpad { ptr, i32 } catch ptr @typeinfo filter [1 x ptr] [ptr @typeinfo]
  %v.39 = fcmp nnan arcp contract reassoc une float %a.38, %a.38
  %v.40 = add i64 %iv.10, %a.35
  %v.41 = getelementptr i1, ptr %a.16, i64 %v.40
  %v.42 = load i1, ptr %v.41, !alias.scope !{!{!"scope b", !{!"domain"}}}
  %a.36 = mul nsw i1 %v.39, %v.42
  %b.37 = zext i1 %a.36 to i16
  %v.43 = xor i16 %b.37, %b.2
  %v.44 = fcmp fast ule float %a0, 0x3800000000000000
  %v.45 = sub nsw i64 %a.35, %iv.10
  %v.46 = getelementptr { ptr, i32 }, ptr %a.16, i64 %v.45
  store { ptr, i32 } %e.13, ptr %v.46, align 1, !noalias !{!{!"scope a", !{!"domain"}}}
  tail call void @use.i16(i16 %v.43)
  br i1 %v.44, label %loop.4, label %done.7

done.7:
  %v.48 = call i128 (ptr, i128, ...) @f0(ptr %a.16, i128 %a.30, i32 %a.47)
  %v.50 = getelementptr i128, ptr %v.49, i64 2
  store i128 %v.48, ptr %v.50, !noalias !{!{!"scope b", !{!"domain"}}}
  ret i16 %b.2
}

declare i32 @__gxx_personality_v0(...)

declare i128 @llvm.vscale.i128()

declare i128 @ext.map.i8(i128 noundef)

declare void @use.i16(i16)

!0 = distinct !{!0, !{!"llvm.loop.vectorize.enable", i1 true}, !{!"llvm.loop.vectorize.enable", i1 true}, !{!"llvm.loop.interleave.count", i32 4}}
