; RUN: opt -passes='cgscc(function(loop-versioning)),cgscc(function(require<postdomtree>,partially-inline-libcalls,loop(loop-simplifycfg))),canonicalize-aliases,pgo-icall-prom,module-inline,cgscc(attributor-cgscc),cgscc(function(sccp,loop(loop-idiom)))' -verify-loop-info -verify-analysis-invalidation -inline-threshold=10000 -attributor-allow-shallow-wrappers -S %s

target triple = "x86_64-unknown-linux-gnu"

@typeinfo = external constant ptr

define ptr @f0(i32 %a0, ptr %a.6, ptr %a.12, ptr %a.13, ptr %a.14, ...) personality ptr @__gxx_personality_v0 {
entry:
  %r.3 = invoke ptr @ext.get.p0()
          to label %join.2 unwind label %pad.1

pad.1:
  %e.4 = landingpad { ptr, i32 } catch ptr @typeinfo
  %v.5 = shufflevector <2 x i32> <i32 1, i32 1>, <2 x i32> poison, <2 x i32> <i32 poison, i32 poison>
  store <2 x i32> %v.5, ptr %a.6
  %a.7 = call i32 @llvm.ctlz.i32(i32 2147483647, i1 false)
  %v.8 = lshr i32 %a.7, 1
  %d.9 = xor i32 %v.8, %a0
  %a.10 = and i32 1, %d.9
  %v.11 = xor i32 %a.10, %v.8
  store i32 %v.11, ptr %a.12
  store { ptr, i32 } %e.4, ptr %a.14
  br label %join.2

join.2:
  %v.15 = phi ptr [ %r.3, %entry ], [ %a.13, %pad.1 ]
  ret ptr %v.15
}

define i32 @f1(ptr %a0, i32 %a1, i32 %a.8, ptr %a.23, ptr %a.27) personality ptr @__gxx_personality_v0 {
entry:
  %d.6 = xor i32 %a.8, 1
  %a.7 = and i32 %d.6, -2048
  %v.9 = xor i32 %a.7, %a.8
  %r.3 = invoke i32 @ext.get.i32()
          to label %join.2 unwind label %pad.1

pad.1:
  %e.4 = landingpad { ptr, i32 } cleanup
  %h.12 = lshr i32 32, 1
  %a.13 = shl i32 %v.9, %h.12
  %b.14 = lshr i32 %v.9, %h.12
  %o.15 = or i32 %a.13, %b.14
  %c.16 = and i32 %o.15, 16711935
  %d.17 = shl i32 %c.16, 8
  %e.18 = lshr i32 %o.15, 8
  %f.19 = and i32 16711935, %e.18
  %v.20 = or i32 %d.17, %f.19
  %a.10 = call i32 @llvm.bswap.i32(i32 %v.20)
  %b.11 = lshr i32 %a.10, %v.20
  %v.21 = call i32 @llvm.bswap.i32(i32 %b.11)
  %v.22 = getelementptr i32, ptr %a0, i64 4
  store i32 %v.21, ptr %v.22, align 8
  %v.24 = getelementptr { ptr, i32 }, ptr %a.23, i64 2
  store { ptr, i32 } %e.4, ptr %v.24, align 1
  br label %join.2

join.2:
  %merged.5 = phi i32 [ %v.9, %entry ], [ %a.7, %pad.1 ]
  %v.25 = phi i32 [ %r.3, %entry ], [ %a1, %pad.1 ]
  %v.26 = getelementptr i32, ptr %a.23, i64 3
  store i32 %merged.5, ptr %v.26
  store i32 %v.25, ptr %a.27
  ret i32 -4096
}

define i32 @f2(ptr %a0, i32 %a1) {
entry:
  %v.1 = getelementptr i32, ptr %a0, i64 1
  %v.2 = load i32, ptr %v.1
  ret i32 %v.2
}

define i32 @f3(i32 %a0, ptr %a1, i32 %a2, ptr %a.16, ptr %a.18, ptr %a.21) personality ptr @__gxx_personality_v0 {
entry:
  %r.3 = invoke i32 @ext.map.i32(i32 15)
          to label %ok.2 unwind label %pad.1

pad.1:
  %e.4 = landingpad { ptr, i32 } catch ptr @typeinfo
  resume { ptr, i32 } %e.4

ok.2:
  %v.5 = freeze i32 %r.3
  %v.6 = icmp eq i32 %v.5, 32
  %r.9 = invoke i1 @ext.map.i1(i1 %v.6)
          to label %ok.8 unwind label %pad.7

pad.7:
  %e.10 = landingpad { ptr, i32 } catch ptr @typeinfo
  resume { ptr, i32 } %e.10

ok.8:
  %v.11 = freeze i1 %r.9
  %t.12 = add i32 %a2, 4
  %a.13 = ashr i32 %a0, %t.12
  %v.14 = shl i32 %a.13, 3
  %v.15 = select i1 %v.11, i32 %v.14, i32 -4
  %v.17 = getelementptr i32, ptr %a.16, i64 1
  store i32 %v.15, ptr %v.17
  %v.19 = call ptr (i32, ptr, ptr, ptr, ptr, ...) @f0(i32 %a2, ptr %a1, ptr %a.18, ptr %a.18, ptr %a.18)
  %v.20 = call i32 @f1(ptr %a1, i32 32, i32 %v.15, ptr null, ptr %a1)
  %v.22 = tail call i32 @f2(ptr %a.21, i32 %v.20)
  %v.23 = getelementptr ptr, ptr %a1, i64 3
  store ptr %v.19, ptr %v.23
  store i32 %v.22, ptr %v.19, align 8
  ret i32 8
}

declare i32 @__gxx_personality_v0(...)

declare ptr @ext.get.p0() nounwind willreturn

declare i32 @llvm.ctlz.i32(i32, i1)

declare i32 @ext.get.i32()

declare i32 @llvm.bswap.i32(i32)

declare i32 @ext.map.i32(i32)

declare i1 @ext.map.i1(i1) memory(read) nounwind willreturn nofree nosync
