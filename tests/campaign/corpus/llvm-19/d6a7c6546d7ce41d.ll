; RUN: opt -passes='loop-extract<single;single>,function(irce,lower-guard-intrinsic)' -S %s

define void @no_preheader(ptr %where) {
entry:
  indirectbr ptr %where, [label %head, label %out]

head:
  br i1 true, label %out, label %latch

latch:
  br i1 true, label %head, label %out

out:
  ret void
}
