; RUN: opt -passes=bounds-checking -S %s

define void @clear(ptr byval(<vscale x 4 x i32>) %lanes) {
  store i32 0, ptr %lanes
  ret void
}
