; RUN: opt -passes=strip-debug-declare -S %s

define void @no_preheader(ptr %where) {
entry:
  indirectbr ptr %where, [label %head, label %out]

head:
  br i1 false, label %out, label %latch

latch:
  br i1 true, label %head, label %out

out:
  ret void
}
