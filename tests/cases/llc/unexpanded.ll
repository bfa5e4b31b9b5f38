; RUN: llc -O2 %s -o /dev/null
; PowerPC's back end in LLVM 22 cannot expand `maximum` of its `long double`.

target triple = "powerpc64le-unknown-linux-gnu"

define ppc_fp128 @larger(ppc_fp128 %x, ppc_fp128 %y, ptr %count) {
entry:
  %old = load i32, ptr %count
  %new = add i32 %old, 1
  store i32 %new, ptr %count
  %larger = call ppc_fp128 @llvm.maximum.ppcf128(ppc_fp128 %x, ppc_fp128 %y)
  ret ppc_fp128 %larger
}

declare ppc_fp128 @llvm.maximum.ppcf128(ppc_fp128, ppc_fp128)
