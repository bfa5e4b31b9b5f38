; RUN: opt -passes=verify -S %s

target triple = "x86_64-unknown-linux-gnu"
source_filename = "shapes.c"
$shared = comdat any

%pair = type { i8, [2 x float] }
%"tight pair" = type <{ i8, i32 }>

@shared = linkonce_odr global %pair { i8 1, [2 x float] [float 1.5, float 0x7FF0000000000000] }, comdat, align 4
@tight = constant %"tight pair" <{ i8 -1, i32 2 }>, section "data", !note !0
@text = private unnamed_addr constant [3 x i8] c"a;\00"
@wide = global i256 1606938044258990275541962092341162602522202993782792835301376
@inner = global ptr getelementptr inbounds (%pair, ptr @shared, i64 0, i32 1)
@far = external thread_local(initialexec) addrspace(1) global i8
@other = alias %pair, ptr @shared

declare i32 @log(ptr noundef, ...) nounwind "key"="a value"

declare i32 @handler(...)

define internal fastcc signext i8 @compute(i8 %x, <2 x float> %v, ptr byval(%pair) align 4 %p) cold !note !0 {
entry:
  %slot = alloca i8, i32 4, align 8
  %sum = add nuw nsw i8 %x, -3
  %less = icmp slt i8 %sum, 0
  %negated = fneg nnan <2 x float> %v
  %ordered = fcmp fast olt <2 x float> %negated, <float 1.0, float poison>
  %lane = extractelement <2 x i1> %ordered, i32 1
  %filled = insertelement <2 x i1> zeroinitializer, i1 %lane, i32 0
  %mixed = shufflevector <2 x i1> %filled, <2 x i1> undef, <1 x i32> <i32 1>
  %whole = load volatile %pair, ptr %p, align 4, !note !0
  %first = extractvalue %pair %whole, 0
  %changed = insertvalue %pair %whole, float 2.0, 1, 0
  %next = getelementptr inbounds i8, ptr %slot, i64 1
  store atomic i8 %first, ptr %next syncscope("singlethread") release, align 1
  %old = atomicrmw volatile umax ptr %slot, i8 1 monotonic, align 1
  %swapped = cmpxchg weak ptr %slot, i8 %old, i8 0 acq_rel acquire, align 1
  fence seq_cst
  %long = sext i8 %old to i64
  %count = tail call i32 (ptr, ...) @log(ptr nonnull @text, i64 %long) nounwind [ "tag"(i8 %x), "empty"() ]
  %argument = va_arg ptr %p, i32
  switch i8 %x, label %jump [
    i8 0, label %"the end"
    i8 1, label %assembly
  ]

jump:
  indirectbr ptr blockaddress(@compute, %assembly), [label %assembly]

assembly:
  callbr void asm sideeffect "", "!i"()
          to label %"the end" [label %jump]

"the end":
  %merged = phi i8 [ %sum, %entry ], [ 0, %assembly ]
  %frozen = freeze i8 %merged
  %result = select i1 %less, i8 %frozen, i8 7
  ret i8 %result
}

define void @unwind(i1 %again) personality ptr @handler {
entry:
  invoke void @unwind(i1 true)
          to label %done unwind label %pad

pad:
  %caught = landingpad { ptr, i32 } cleanup catch ptr @text filter [1 x ptr] [ptr @text]
  br i1 %again, label %rethrow, label %done

rethrow:
  resume { ptr, i32 } %caught

done:
  unreachable
}

define void @funclets() personality ptr @handler {
entry:
  invoke void @funclets()
          to label %done unwind label %dispatch

dispatch:
  %switch = catchswitch within none [label %catch] unwind label %clean

catch:
  %pad = catchpad within %switch [ptr null, i32 64]
  catchret from %pad to label %done

clean:
  %cleanup = cleanuppad within none []
  cleanupret from %cleanup unwind to caller

done:
  ret void
}

!notes = !{!0}
!0 = distinct !{!0, !"note", i32 1}
