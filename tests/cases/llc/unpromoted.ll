; RUN: llc -O2 %s -o /dev/null
; X86's back end in LLVM 22 cannot promote the operands of a strict comparison of `bfloat`.

target triple = "x86_64-unknown-linux-gnu"

define i1 @greater(bfloat %x, bfloat %y) strictfp {
entry:
  %greater = call i1 @llvm.experimental.constrained.fcmp.bf16(bfloat %x, bfloat %y, metadata !"ogt", metadata !"fpexcept.ignore") strictfp
  ret i1 %greater
}

declare i1 @llvm.experimental.constrained.fcmp.bf16(bfloat, bfloat, metadata, metadata)
