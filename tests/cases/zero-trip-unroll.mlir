// RUN: mlir-opt --pass-pipeline='builtin.module(func.func(affine-loop-unroll{unroll-up-to-factor}))' %s

func.func @f(%x: f64) {
  %0 = affine.for %i = 0 to 0 iter_args(%product = %x) -> (f64) {
    %1 = arith.mulf %product, %x : f64
    affine.yield %1 : f64
  }
  return
}
