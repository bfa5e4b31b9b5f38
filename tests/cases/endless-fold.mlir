// RUN: mlir-opt --canonicalize %s

func.func @f1() {
  %cst = arith.constant 2.000000e+00 : f32
  %cst_0 = arith.constant dense<-1.000000e+00> : vector<2xf32>
  %c-1 = arith.constant -1 : index
  %0 = vector.insert %cst, %cst_0 [%c-1] : f32 into vector<2xf32>
  %1 = vector.broadcast %0 : vector<2xf32> to vector<2x2xf32>
  return
}
