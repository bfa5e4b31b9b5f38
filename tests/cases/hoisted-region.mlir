// RUN: mlir-opt --affine-loop-invariant-code-motion %s

func.func @f1(%arg0: i16, %arg1: f64, %arg2: i1) {
  %0:2 = scf.while (%arg3 = %arg0, %arg4 = %arg1) : (i16, f64) -> (i16, f64) {
    scf.condition(%arg2) %arg3, %arg1 : i16, f64
  } do {
  ^bb0(%arg3: i16, %arg4: f64):
    affine.for %arg5 = 0 to 16 {
      scf.execute_region {
        %1 = arith.index_cast %arg5 : index to i16
        scf.yield
      }
    }
    scf.yield %arg0, %arg1 : i16, f64
  }
  return
}
