; RUN: llc -O2 -verify-machineinstrs %s -o /dev/null
; On LLVM 22, the peephole pass gives an SSE store an index register that only APX's encodings have.

target triple = "x86_64-unknown-linux-gnu"

define void @f(ptr %p, i64 %x, float %y) "target-features"="+egpr" {
entry:
  br label %loop

loop:
  %phi = phi i64 [ 1, %entry ], [ %x, %loop ]
  %gep = getelementptr i8, ptr %p, i64 %phi
  store float %y, ptr %gep
  br label %loop
}
