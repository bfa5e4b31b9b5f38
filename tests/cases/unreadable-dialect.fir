// RUN: fir-opt --sccp --simplify-hlfir-intrinsics %s
// `sccp` leaves a `ub.poison`, which `fir-opt` cannot read back.

#map = affine_map<(d0)[s0] -> (d0 mod s0)>
#map1 = affine_map<(d0) -> (d0 + 1)>
#map2 = affine_map<(d0) -> (d0, 0)>
#map3 = affine_map<(d0) -> (d0 + 4, 1)>
func.func @f1(%arg0: i64, %arg1: memref<i64>) {
  %c0 = arith.constant 0 : index
  %0 = affine.apply #map(%c0)[%c0]
  %c1 = arith.constant 1 : index
  affine.for %arg2 = #map1(%c1) to #map1(%c0) {
    affine.for %arg3 = max #map2(%arg2) to min #map3(%arg2) {
      affine.store %arg0, %arg1[] : memref<i64>
    }
  }
  return
}
