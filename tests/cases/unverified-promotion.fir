// RUN: fir-opt --promote-to-affine --canonicalize %s

func.func @f(%n: index, %p: !fir.ref<index>) {
  cuf.kernel<<<*, *>>> (%i : index) = (%n : index) to (%n : index) step (%n : index) {
    fir.do_loop %j = %i to %n step %n {
      fir.call @g(%j) : (index) -> ()
    }
    "fir.end"() : () -> ()
  }
  return
}
func.func private @g(index)
