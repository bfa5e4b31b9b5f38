; RUN: opt -passes=mergefunc -S %s

define void @left(target("left") %handle) {
  ret void
}

define void @right(target("right") %handle) {
  ret void
}
