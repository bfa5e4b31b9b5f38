; RUN: opt -passes=module-inline -S %s

define ptr @f(ptr %p) {
  %gep = getelementptr inbounds <vscale x 2 x float>, ptr %p, i64 1
  ret ptr %gep
}
define ptr @f2(ptr %p) {
  %r = call ptr @f(ptr %p)
  ret ptr %r
}
