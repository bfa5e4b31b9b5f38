; RUN: opt -passes=verify -S %s

module asm(target_features: "+sse")
    "nop"
    "ret"

@decimal = global { half, x86_fp80, fp128 } { half 9.997550e-02, x86_fp80 1.500000e+00, fp128 -0x1.8p+3 }
@bits = global { float, x86_fp80 } { float f0x3F800001, x86_fp80 f0x4000C90FDAA22168C235 }
@special = global <6 x double> <double +inf, double -inf, double +qnan, double -qnan, double +nan(0x12), double -snan(0x1)>
@bytes = global { b1, <2 x b32>, [2 x b8] } { b1 -1, <2 x b32> splat (b32 7), [2 x b8] c"ab" }
@address = global i64 ptrtoaddr (ptr @bytes to i64)

declare void @use(float, b8, <2 x ptr>)

define b32 @f(ptr captures(address, read_provenance) dead_on_return(4) %p, <2 x i32> %v) denormal_fpenv(preservesign|ieee, float: dynamic) memory(readwrite, errnomem: none) align 4 prefalign(16) gc "shadow-stack" {
entry:
  %raw = load b32, ptr %p, align 4
  %int = bitcast b32 %raw to i32
  %float = uitofp nnan nneg i32 %int to float
  %sum = fadd float %float, +nan(0x1)
  %address = ptrtoaddr ptr %p to i64
  %old = atomicrmw elementwise add ptr %p, <2 x i32> %v monotonic, align 8
  call void @use(float noundef f0x3F800001, b8 1, <2 x ptr> splat (ptr null))
  br label %b8

b8:
  %merged = phi float [ -snan(0x1), %entry ]
  ret b32 %raw
}
