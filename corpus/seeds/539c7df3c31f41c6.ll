; RUN: opt -passes='cgscc(function(require<block-freq>,require<branch-prob>,require<basic-aa>,pgo-memop-opt)),attributor,cgscc(function(irce,consthoist,instcombine<no-verify-fixpoint>))' -cache-line-size=64 -irce-skip-profitability-checks -consthoist-with-block-frequency=false -S %s

target datalayout = "e-n8:16:32:64"

define double @f0(i64 %a0, ptr %a.10, i1 %a.12, ptr %a.20, <16 x i1> %a.26, ptr %a.46, double %a.52, double %a.65) {
entry:
  br label %b.1

b.1:
  %r.9 = callbr i64 asm "", "=r,!i"()
          to label %a.6 [label %b.7]

a.6:
  %v.11 = getelementptr nuw i64, ptr %a.10, i64 6
  store i64 %r.9, ptr %v.11
  br label %join.8

b.7:
  br label %join.8

join.8:
  callbr void asm sideeffect "", "!i,!i"()
          to label %b.3 [label %b.2, label %b.4]

b.2:
  %v.13 = xor i64 %a0, -1
  %v.14 = icmp sgt i64 %v.13, %a0
  %v.15 = select i1 %a.12, i1 %v.14, i1 false
  br i1 %v.15, label %b.3, label %b.5

b.3:
  %v.19 = uitofp nneg i64 %a0 to double
  %v.21 = load <16 x double>, ptr %a.20
  %v.22 = extractelement <16 x double> %v.21, i32 15
  %v.23 = fsub double 0.0, %v.22
  %v.24 = fadd double %v.19, %v.23
  %v.25 = getelementptr double, ptr %a.20, i64 4
  store double %v.24, ptr %v.25
  callbr void asm sideeffect "", "!i"()
          to label %b.16 [label %b.18]

b.16:
  br label %b.17

b.17:
  callbr void asm sideeffect "", ""()
          to label %b.18 []

b.18:
  br label %b.2

b.4:
  %v.27 = extractelement <16 x i1> %a.26, i32 4
  br i1 %v.27, label %b.5, label %b.5

b.5:
  %v.44 = load i64, ptr %a.20
  switch i64 %v.44, label %b.38 [
    i64 -2, label %b.41
    i64 6, label %b.40
    i64 14, label %b.43
  ]

b.38:
  %v.45 = icmp eq i64 -4487225026080311318, 1
  br i1 %v.45, label %b.41, label %b.39

b.39:
  indirectbr ptr %a.46, [label %b.41]

b.40:
  %v.51 = icmp sgt i64 %a0, -1
  %to.50 = select i1 %v.51, ptr blockaddress(@f0, %a.47), ptr blockaddress(@f0, %b.48)
  indirectbr ptr %to.50, [label %a.47, label %b.48]

a.47:
  br label %join.49

b.48:
  br label %join.49

join.49:
  ret double %a.52

b.41:
  indirectbr ptr %a.46, [label %b.42]

b.42:
  br label %b.40

b.43:
  callbr void asm sideeffect "", ""()
          to label %b.31 []

b.31:
  switch i64 %a0, label %b.33 [
    i64 -2, label %b.32
    i64 -1, label %b.35
  ]

b.32:
  br label %b.31

b.33:
  callbr void asm sideeffect "", "!i,!i"()
          to label %b.58 [label %b.53, label %b.54]

b.53:
  callbr void asm sideeffect "", "!i"()
          to label %b.57 [label %b.59]

b.54:
  callbr void asm sideeffect "", "!i"()
          to label %b.56 [label %b.55]

b.55:
  callbr void asm sideeffect "", "!i"()
          to label %b.56 [label %b.57]

b.56:
  indirectbr ptr %a.10, [label %b.57, label %b.59]

b.57:
  switch i64 %a0, label %b.57 [
    i64 1, label %b.59
  ]

b.58:
  ret double 0x7FF0000000000000

b.59:
  %v.60 = getelementptr i1, ptr %a.20, i64 4
  %v.61 = load i1, ptr %v.60
  br i1 %v.61, label %b.34, label %b.31

b.34:
  indirectbr ptr %a.10, [label %b.35, label %b.36]

b.35:
  %v.62 = icmp sgt i64 %v.44, -1
  br i1 %v.62, label %b.36, label %b.33

b.36:
  indirectbr ptr %a.10, [label %b.31, label %b.37]

b.37:
  callbr void asm sideeffect "", "!i"()
          to label %b.28 [label %b.28]

b.28:
  indirectbr ptr %a.10, [label %b.29]

b.29:
  %v.63 = inttoptr i64 %v.44 to ptr
  %v.64 = icmp ult i64 %a0, 3
  br i1 %v.64, label %b.30, label %b.30

b.30:
  store ptr %v.63, ptr %a.10
  ret double %a.65
}
