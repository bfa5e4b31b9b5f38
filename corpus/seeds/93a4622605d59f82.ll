; RUN: opt -passes='function(sroa<preserve-cfg>),strip,function(gvn<load-pre;no-split-backedge-load-pre>),attributor,function(gvn-hoist,require<memdep>)' -enable-split-backedge-in-load-pre -gvn-add-phi-translation -attributor-annotate-decl-cs -S %s

target triple = "powerpc64le-unknown-linux-gnu"

@g0 = internal constant [2 x ptr] [ptr @f1, ptr @f0]
@llvm.used = appending global [1 x ptr] [ptr @f0], section "llvm.metadata"

define i16 @f0(i16 %a0, i16 %a1, ptr %a.1) "target-features"="+power9-vector" {
entry:
  %v.2 = load i16, ptr %a.1
  ret i16 %v.2
}

define ptr @f1(ptr %a0, i16 %a.4, ptr %a.9) "target-features"="+power9-vector" {
entry:
  %v.1 = getelementptr i1, ptr %a0, i64 4
  %v.2 = load i1, ptr %v.1
  %v.3 = select i1 %v.2, ptr @f0, ptr @f2
  %v.5 = call i16 %v.3(i16 -1, i16 %a.4, ptr %a0)
  %v.6 = sub i16 0, %v.5
  store i16 %v.6, ptr %a0
  %v.7 = xor i16 %a.4, -1
  %v.8 = sitofp i16 %v.7 to float
  store float %v.8, ptr %a.9
  %p.10 = getelementptr ptr, ptr %a0, i64 6
  %v.11 = load ptr, ptr %p.10
  ret ptr %v.11
}

define i16 @f2(i16 %a0, ptr %a1, ptr %a2, i16 %a3) "target-features"="+power9-vector" {
entry:
  %a.1 = call i16 @llvm.bitreverse.i16(i16 %a3)
  %b.2 = ashr i16 %a.1, 8
  %v.3 = call i16 @llvm.bitreverse.i16(i16 %b.2)
  store i16 %v.3, ptr %a1
  %v.9 = load i1, ptr %a1
  %l.6 = zext i1 %v.9 to i16
  %h.7 = zext i1 %v.9 to i16
  %u.8 = shl i16 %h.7, 1
  %v.10 = or i16 %l.6, %u.8
  %v.11 = call i16 %a2(i16 %v.10)
  %a.4 = call i16 @llvm.bswap.i16(i16 %v.11)
  %b.5 = call i16 @llvm.bswap.i16(i16 %v.3)
  %v.12 = xor i16 %a.4, %b.5
  %v.13 = getelementptr i16, ptr %a2, i64 1
  store i16 %v.12, ptr %v.13
  %v.14 = load i32, ptr %a1
  %v.15 = getelementptr inbounds [2 x ptr], ptr @g0, i32 0, i32 %v.14
  %v.16 = load ptr, ptr %v.15
  %v.17 = call ptr %v.16(ptr %v.15, i16 %a0, ptr %a2)
  store ptr %v.17, ptr %a2
  ret i16 %v.3
}

declare i16 @llvm.bitreverse.i16(i16)

declare i16 @llvm.bswap.i16(i16)
