; RUN: opt -passes=instsimplify -S %s

define [1000000000 x i8] @mark() {
  %marked = insertvalue [1000000000 x i8] zeroinitializer, i8 1, 0
  ret [1000000000 x i8] %marked
}
