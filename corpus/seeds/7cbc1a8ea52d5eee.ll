; RUN: opt -passes='function(instsimplify,instcombine<max-iterations=1;use-loop-info;use-loop-info;no-verify-fixpoint>,constraint-elimination,gvn-hoist),constmerge,mergefunc,function(loop(loop-rotate<prepare-for-lto;prepare-for-lto;prepare-for-lto>)),canonicalize-aliases,function(move-auto-init,instsimplify),rpo-function-attrs,function(infer-address-spaces),function(lower-allow-check,instsimplify,flatten-cfg)' -verify-memoryssa -verify-dom-info -loop-rotate-multi -mergefunc-use-aliases -S %s

target triple = "amdgcn-amd-amdhsa"

@g0 = internal global i16 undef

define internal i16 @f0({ double, double } %a0, ptr %a1, ptr %a2, i16 %a3) personality ptr @__CxxFrameHandler3 {
entry:
  %v.1 = freeze ptr %a1
  call void @use.p0(ptr %v.1)
  %v.2 = urem i16 %a3, 125
  invoke void @ext.effect()
          to label %join.5 unwind label %dispatch.3

dispatch.3:
  %switch.6 = catchswitch within none [label %catch.4] unwind to caller

catch.4:
  %c.7 = catchpad within %switch.6 [ptr null, i32 64, ptr null]
  catchret from %c.7 to label %join.5

join.5:
  ret i16 %v.2
}

define void @f1(i64 %a0, double %a1, ptr %a.7, ptr %a.9, i16 %a.10, ptr %a.12, i1 %a.13, ptr %a.23) {
entry:
  %slot.5 = alloca [8 x i1], addrspace(5)
  %slot.3 = addrspacecast ptr addrspace(5) %slot.5 to ptr
  %part.4 = getelementptr inbounds nuw i1, ptr %slot.3, i64 1
  call void @llvm.memcpy.p0.p0.i64(ptr %slot.3, ptr %part.4, i64 %a0, i1 true)
  %v.6 = load i1, ptr %slot.3
  br i1 %v.6, label %deeper.1, label %join.2

deeper.1:
  br i1 %a.13, label %join.2, label %join.2

join.2:
  %v.8 = phi ptr [ %slot.3, %deeper.1 ], [ %slot.3, %deeper.1 ], [ @g0, %entry ]
  %v.11 = call i16 @f0({ double, double } { double 0.0, double poison }, ptr %a.9, ptr %v.8, i16 %a.10)
  store i16 %v.11, ptr %a.12
  %l.18 = zext nneg i1 %a.13 to i16
  %h.19 = zext nneg i1 %v.6 to i16
  %u.20 = shl i16 %h.19, 1
  %v.21 = or i16 %u.20, %l.18
  %a.14 = lshr i16 %v.21, 15
  %b.15 = lshr exact i16 %v.21, 14
  %c.16 = and i16 %a.14, %b.15
  %d.17 = and i16 %c.16, %v.21
  %v.22 = and i16 %d.17, 1
  store i16 %v.22, ptr %a.23
  ret void
}

declare void @use.p0(ptr)

declare i32 @__CxxFrameHandler3(...)

declare void @ext.effect()

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
