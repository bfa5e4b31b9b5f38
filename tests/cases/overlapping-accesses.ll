; RUN: opt -passes='print<da>' -disable-output %s
; The DependenceAnalysis of LLVM 19 compares where two accesses start, and not where they end.

define i64 @halves(ptr %word, i32 %high) {
  %upper = getelementptr inbounds i32, ptr %word, i64 1
  store i32 %high, ptr %upper, align 4
  %whole = load i64, ptr %word, align 4
  ret i64 %whole
}
