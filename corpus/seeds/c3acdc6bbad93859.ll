; RUN: opt -passes='cgscc(devirt<4>(function<eager-inv;no-rerun>(loop(indvars)))),function(loop-vectorize<interleave-forced-only;interleave-forced-only>,gvn-hoist),cgscc(devirt<4>(function<eager-inv;no-rerun>(loop(loop-deletion)))),strip,cgscc(devirt<4>(function<eager-inv;no-rerun>(loop(loop-unroll-full)))),cgscc(devirt<4>(function<eager-inv;no-rerun>(sroa<modify-cfg>,memcpyopt,sccp,bdce,instcombine<max-iterations=1;no-use-loop-info;no-verify-fixpoint>,simplifycfg<bonus-inst-threshold=1;no-forward-switch-cond;switch-range-to-icmp;no-switch-to-lookup;keep-loops;no-hoist-common-insts;no-sink-common-insts;speculate-blocks;simplify-cond-branch;no-speculate-unpredictables>,adce,instcombine<max-iterations=1;no-use-loop-info;no-verify-fixpoint>),function-attrs)),deadargelim,function(sccp),function(infer-alignment),globalopt,globaldce,elim-avail-extern,function(slsr),rpo-function-attrs' -replexitval=unusedindvarinloop -two-entry-phi-node-folding-threshold=40 -sink-common-insts -enable-double-float-shrink -adce-remove-loops -S %s

target datalayout = "e-n8:16:32:64"

@typeinfo = external constant ptr
@g1 = global i64 1

define i32 @f0(ptr %a0, i64 %a.8, ptr %a.13, i32 %a.18) personality ptr @__gxx_personality_v0 {
entry:
  %slot.17 = alloca <3 x i1>
  %r.11 = invoke i64 @ext.get.i64()
          to label %join.10 unwind label %pad.9

pad.9:
  %e.12 = landingpad { ptr, i32 } catch ptr @typeinfo filter [1 x ptr] [ptr @typeinfo]
  %v.14 = getelementptr i8, ptr %a.13, i64 1
  store { ptr, i32 } %e.12, ptr %v.14
  br label %join.10

join.10:
  %v.15 = phi i64 [ %r.11, %entry ], [ %a.8, %pad.9 ]
  %v.16 = xor i64 %a.8, %v.15
  %f.3 = icmp uge i64 %v.16, -9223372036854775808
  %g.4 = icmp uge i64 %a.8, -9223372036854775808
  %h.5 = and i1 %f.3, %g.4
  br i1 %h.5, label %a.1, label %join.2

a.1:
  %near.6 = and i64 2, %v.16
  %c.7 = icmp ne i64 %near.6, 281474976710656
  call void @ext.touch(ptr sret(<3 x i1>) %slot.17)
  br label %join.2

join.2:
  ret i32 %a.18
}

define i64 @f1(i32 %a0, i64 %a1, ptr %a2, i64 %a3, ptr %a.7, ptr %a.8, ptr %a.15) personality ptr @__gxx_personality_v0 {
entry:
  %f.4 = icmp eq ptr %a.7, %a2
  br i1 %f.4, label %a.1, label %b.2

a.1:
  notail call void @ext.touch(ptr %a.7)
  br label %join.3

b.2:
  %v.5 = load i64, ptr %a.7
  store i64 %v.5, ptr %a.8
  br label %join.3

join.3:
  %c.6 = icmp eq ptr %a.7, null
  %e.11 = getelementptr inbounds i32, ptr %a2, i64 6
  %p.12 = getelementptr inbounds i32, ptr %a2, i64 0
  %f.13 = icmp ugt ptr %e.11, %a2
  br i1 %f.13, label %a.9, label %join.10

a.9:
  %c.14 = icmp slt ptr %p.12, %e.11
  store i1 %c.14, ptr %a.15
  br label %join.10

join.10:
  %r.18 = invoke i1 @ext.get.i1()
          to label %join.17 unwind label %pad.16

pad.16:
  %e.19 = landingpad { ptr, i32 } catch ptr @typeinfo
  store { ptr, i32 } %e.19, ptr %p.12
  br label %join.17

join.17:
  %v.20 = phi i1 [ %r.18, %join.10 ], [ %c.6, %pad.16 ]
  %v.21 = select i1 %v.20, ptr @f0, ptr @f0
  %v.22 = call i32 %v.21(ptr %a.7, i64 -7, ptr @g1, i32 %a0)
  %r.25 = invoke i64 @ext.get.i64()
          to label %join.24 unwind label %pad.23

pad.23:
  %e.26 = landingpad { ptr, i32 } filter [0 x ptr] zeroinitializer
  call void @use.sl_p0i32s({ ptr, i32 } %e.26)
  br label %join.24

join.24:
  %v.27 = phi i64 [ %r.25, %join.17 ], [ %a3, %pad.23 ]
  %v.28 = urem i64 %a3, %v.27
  store i32 %v.22, ptr %a2
  ret i64 %v.28
}

declare i32 @__gxx_personality_v0(...)

declare i64 @ext.get.i64() willreturn

declare void @ext.touch(ptr) memory(argmem: readwrite) nounwind willreturn nosync

declare i1 @ext.get.i1() memory(write) nounwind willreturn nofree nosync

declare void @use.sl_p0i32s({ ptr, i32 })
