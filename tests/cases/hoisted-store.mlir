// RUN: mlir-opt --cse --affine-loop-invariant-code-motion %s

func.func @f(%n: index, %v: f32, %m: memref<f32>) {
  affine.for %i = 0 to %n {
    affine.store %v, %m[] : memref<f32>
  }
  return
}
