; RUN: opt -passes='function(lower-allow-check),function(tailcallelim),function(bdce,aggressive-instcombine,move-auto-init),function(instcombine<max-iterations=8;max-iterations=2;use-loop-info;no-verify-fixpoint>,aggressive-instcombine),function(break-crit-edges,reassociate),ipsccp' -funcspec-for-literal-constant -S %s

target triple = "armv7-unknown-linux-gnueabihf"

define double @f0(i64 %a0, i16 %a.3, i129 %a.9, ptr %a.18, i32 %a.27, double %a.30) "target-features"="+neon" !prof !{!"function_entry_count", i64 1000} {
entry:
  %slot.5 = alloca ptr addrspace(7)
  %slot.6 = alloca i129
  %s.1 = ashr exact i16 %a.3, 15
  %a.2 = xor i16 %s.1, %a.3
  %v.4 = and i16 %a.2, %s.1
  call void @ext.touch(ptr byval(ptr addrspace(7)) %slot.5)
  %a.8 = sub nuw nsw i129 0, %a.9
  %v.10 = call i129 @llvm.ctlz.i129(i129 %a.8, i1 false)
  store i129 %v.10, ptr %slot.6
  %s.11 = ashr i64 %a0, 63
  %n.13 = sub nuw nsw i64 0, %s.11
  %m.14 = freeze i64 %s.11
  %v.15 = add nsw i64 %n.13, %s.11
  %a.12 = or disjoint i64 %s.11, %v.15
  %v.16 = add nuw nsw i64 %a.12, %s.11
  store i64 %v.16, ptr %slot.5
  %v.17 = load <4 x ptr addrspace(1)>, ptr %slot.5
  store <4 x ptr addrspace(1)> %v.17, ptr %a.18
  %v.19 = lshr exact i64 %a0, 9
  %v.7 = load i129, ptr %slot.6
  %a.23 = lshr exact i32 %a.27, 1
  %b.24 = lshr i32 %a.27, 3
  %c.25 = and i32 %b.24, %a.23
  %d.26 = and i32 %c.25, %a.27
  %v.28 = and i32 %d.26, 1
  %l.20 = zext i32 %v.28 to i64
  %h.21 = zext nneg i32 %a.27 to i64
  %u.22 = shl nsw i64 %h.21, 32
  %v.29 = or i64 %u.22, %l.20
  call void @use.i64(i64 %v.29)
  call void @use.i16(i16 %v.4)
  %v.31 = getelementptr inbounds i8, ptr %a.18, i32 5
  store i64 %v.19, ptr %v.31
  call void @use.i129(i129 %v.7)
  ret double %a.30
}

declare void @ext.touch(ptr) willreturn nofree

declare i129 @llvm.ctlz.i129(i129, i1)

declare void @use.i64(i64)

declare void @use.i16(i16)

declare void @use.i129(i129)

!0 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 10000}, !{!"MaxCount", i64 1000}, !{!"MaxInternalCount", i64 1000}, !{!"MaxFunctionCount", i64 1000}, !{!"NumCounts", i64 3}, !{!"NumFunctions", i64 3}, !{!"DetailedSummary", !{!{i32 10000, i64 100, i32 1}, !{i32 999000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!llvm.module.flags = !{!0}
