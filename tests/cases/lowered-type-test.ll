; RUN: opt -passes='lto<O3>' -S %s

target triple = "x86_64-unknown-linux-gnu"

@g = constant ptr @ext

define i1 @f(ptr %p) {
entry:
  %call = call i1 @llvm.type.test(ptr %p, metadata !"signature")
  ret i1 %call
}

declare !type !1 void @ext()

declare i1 @llvm.type.test(ptr, metadata)

define weak void @f2() !type !1 {
entry:
  ret void
}

define void @f3() {
entry:
  call void @f2()
  ret void
}

!llvm.module.flags = !{!0}
!0 = !{i32 4, !"Cross-DSO CFI", i32 1}
!1 = !{i64 0, !"signature"}
