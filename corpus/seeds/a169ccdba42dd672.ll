; RUN: opt -passes='function(load-store-vectorizer,scalarize-masked-mem-intrin),function(early-cse<memssa;memssa>,sink,lower-matrix-intrinsics<minimal;minimal>,instcombine<no-verify-fixpoint>,sccp,lcssa),module-inline,rel-lookup-table-converter,function(guard-widening,slp-vectorizer,sroa<modify-cfg>)' -slp-min-reg-size=32 -enable-knowledge-retention -force-fuse-matrix -preserve-alignment-assumptions-during-inlining -S %s

target triple = "i686-unknown-linux-gnu"

define double @f0({ i32, i32, i32, double } %a0, i16 %a1, i32 %a2, ptr byval([4 x i8]) %a3, i1 %a.7, i32 %a.8, ptr %a.17, double %a.22) "target-features"="+sse4.2" {
entry:
  %v.9 = select i1 %a.7, i32 %a.8, i32 859526892
  %v.10 = shl nuw i32 1, %v.9
  %v.11 = xor i32 %v.10, -2147483648
  %v.12 = sext i16 %a1 to i32
  %v.13 = call i32 @llvm.umin.i32(i32 %v.12, i32 255)
  %f.4 = icmp ne i32 %v.11, %v.13
  br i1 %f.4, label %a.1, label %b.2

a.1:
  %near.5 = and i32 %v.11, 7
  %c.6 = icmp ne i32 %near.5, %v.13
  %a.14 = ptrtoint ptr %a3 to i32
  %m.15 = and i32 %a.14, -8192
  %c.16 = icmp eq i32 %m.15, 0
  call void @llvm.assume(i1 %c.16)
  call void @llvm.assume(i1 true) [ "nonnull"(ptr %a3), "dereferenceable"(ptr %a.17, i64 17) ]
  %v.18 = icmp ugt i32 %a2, -8
  call void @llvm.assume(i1 %v.18)
  store i1 %c.6, ptr %a3
  br label %join.3

b.2:
  call void @llvm.assume(i1 true) [ "separate_storage"(ptr %a3, ptr %a3) ]
  %v.20 = getelementptr nuw double, ptr %a.17, i32 2
  %v.21 = load double, ptr %v.20
  store double %v.21, ptr %a3
  %v.19 = load double, ptr %a3
  call void @use.f64(double %v.19)
  br label %join.3

join.3:
  ret double %a.22
}

declare i32 @llvm.umin.i32(i32, i32)

declare void @llvm.assume(i1)

declare void @use.f64(double)
