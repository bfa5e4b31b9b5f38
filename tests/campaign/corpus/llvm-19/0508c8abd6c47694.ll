; RUN: opt -passes='function(gvn-sink),function(simplifycfg<keep-loops>),function(gvn-sink,instsimplify,loop-versioning)' -S %s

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
