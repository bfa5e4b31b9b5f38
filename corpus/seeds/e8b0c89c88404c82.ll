; RUN: opt -passes='function(loop(loop-interchange)),function(require<basic-aa>),mergefunc,globaldce,function(bdce,lower-matrix-intrinsics,alignment-from-assumptions),cgscc(argpromotion),function(jump-table-to-switch)' -S %s

target triple = "aarch64-unknown-linux-gnu"

define i64 @f0(ptr %a0) "target-features"="+neon" {
entry:
  %guard.4 = icmp ult i64 0, 256
  br i1 %guard.4, label %loop.1, label %exit.3

loop.1:
  %iv.5 = phi i64 [ 0, %entry ], [ %next.6, %loop.1 ]
  call void @ext.effect()
  call void @ext.effect()
  %next.6 = add i64 %iv.5, 1
  %more.7 = icmp ne i64 %next.6, 256
  br i1 %more.7, label %loop.1, label %done.2

done.2:
  br label %exit.3

exit.3:
  ret i64 4
}

define internal i64 @f1(i64 %a0, i32 %a1, ptr %a2, i64 %a3) "target-features"="+neon" {
entry:
  %v.1 = getelementptr nuw i64, ptr %a2, i64 5
  %v.2 = load i64, ptr %v.1
  ret i64 %v.2
}

define internal fastcc { float, ptr, i64, i64 } @f2(i64 %a0, i64 %a1, i64 %a2, ptr %a3) "target-features"="+neon" {
entry:
  %v.1 = getelementptr inbounds { float, ptr, i64, i64 }, ptr %a3, i64 4
  %v.2 = load { float, ptr, i64, i64 }, ptr %v.1
  ret { float, ptr, i64, i64 } %v.2
}

define double @f3(ptr %a0, ptr %a1, i1 %a.3, ptr %a.7, i64 %a.9, double %a.11, ...) "target-features"="+neon" {
entry:
  br i1 %a.3, label %deeper.1, label %join.2

deeper.1:
  %v.4 = call i64 @f0(ptr %a0)
  br label %join.2

join.2:
  %v.5 = phi i64 [ %v.4, %deeper.1 ], [ 4294967296, %entry ]
  %v.6 = sub i64 %v.5, -3
  call void @use.i64(i64 %v.6)
  %v.8 = call i64 @f1(i64 %v.6, i32 -244657428, ptr %a.7, i64 268435456)
  %v.10 = call fastcc { float, ptr, i64, i64 } @f2(i64 %a.9, i64 -1, i64 3, ptr %a0)
  call void @use.i64(i64 %v.8)
  call void @use.sl_f32p0i64i64s({ float, ptr, i64, i64 } %v.10)
  ret double %a.11
}

declare void @ext.effect() memory(argmem: readwrite) nounwind willreturn nofree nosync

declare void @use.i64(i64)

declare void @use.sl_f32p0i64i64s({ float, ptr, i64, i64 })
