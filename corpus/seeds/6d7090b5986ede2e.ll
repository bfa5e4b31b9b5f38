; RUN: opt -passes='function(require<aa>,require<block-freq>,require<branch-prob>,instcombine<no-verify-fixpoint>),function(require<scalar-evolution>,require<basic-aa>),iroutliner,globalopt,function(require<memdep>),cgscc(attributor-light-cgscc),function(pgo-memop-opt,gvn<memdep>)' -enable-split-backedge-in-load-pre -S %s

target triple = "aarch64-apple-macosx14.0.0"

define i129 @f0(i32 %a0, i129 %a1, ptr %a2, ptr %a3, i129 %a.1, i1 %a.3) "target-features"="+neon" {
entry:
  %a.2 = select i1 %a.3, i129 %a1, i129 %a.1
  %v.4 = select i1 %a.3, i129 %a.1, i129 %a.2
  %v.5 = call i129 @llvm.umin.i129(i129 %v.4, i129 128)
  %v.6 = icmp ule i129 %a.1, %v.5
  %a.7 = call i129 @llvm.smax.i129(i129 %v.4, i129 %a1)
  %v.8 = call i129 @llvm.umin.i129(i129 %a.7, i129 %a.7)
  store i129 %v.8, ptr %a2
  %d.14 = add nsw i129 %v.8, -1
  %z.15 = call i129 @llvm.ctlz.i129(i129 %d.14, i1 false)
  %s.16 = sub i129 129, %z.15
  %p.17 = udiv i129 1, %s.16
  %c.18 = icmp ugt i129 %v.8, 1
  %v.19 = select i1 %c.18, i129 %p.17, i129 1
  %m.11 = and i129 1, %v.19
  %c.12 = icmp ne i129 %m.11, 0
  %a.20 = call i129 @llvm.umax.i129(i129 %v.5, i129 %v.19)
  %v.21 = call i129 @llvm.smax.i129(i129 %a.20, i129 %v.19)
  %a.13 = urem i129 %v.21, 256
  %v.22 = select i1 %c.12, i129 -170141183460469231731687303715884105728, i129 %a.13
  %c.9 = icmp slt i129 %v.22, 1
  %n.10 = sub i129 0, %v.22
  %v.23 = select i1 %c.9, i129 %n.10, i129 %v.22
  %v.24 = sub i129 0, %v.23
  %l.34 = icmp ult i129 %v.24, %v.8
  %e.35 = icmp eq i129 %v.24, %v.8
  %a.36 = select i1 %l.34, i129 -1, i129 1
  %t.37 = select i1 %e.35, i129 0, i129 %a.36
  %c.38 = icmp ult i129 %t.37, -1
  %d.29 = add i129 %a.1, -1
  %z.30 = call i129 @llvm.ctlz.i129(i129 %d.29, i1 false)
  %s.31 = sub i129 129, %z.30
  %p.32 = shl i129 1, %s.31
  %c.33 = icmp ugt i129 %a.1, 1
  %v.40 = select i1 %c.33, i129 %p.32, i129 1
  %a.27 = select i1 %c.9, i129 %v.24, i129 %v.40
  %b.28 = and i1 %c.9, %v.6
  %v.41 = select i1 %b.28, i129 %v.40, i129 %a.27
  %c.25 = icmp sgt i129 %v.41, -1
  %n.26 = sub nuw i129 0, %v.41
  %v.42 = select i1 %c.25, i129 %n.26, i129 %v.41
  %v.46 = icmp eq i129 %v.23, 0
  %v.47 = select i1 %v.46, i1 %b.28, i1 false
  %a.44 = select i1 %v.47, i129 0, i129 1
  %a.48 = xor i129 %v.42, -1
  %b.49 = sub nsw i129 0, %a1
  %c.50 = call i129 @llvm.smax.i129(i129 %a.48, i129 %b.49)
  %v.51 = xor i129 %c.50, -1
  %b.45 = select i1 %v.47, i129 %v.51, i129 %a.1
  %v.52 = sub nsw i129 %a.44, %b.45
  %a.43 = call i129 @llvm.umin.i129(i129 %v.52, i129 %v.51)
  %v.53 = call i129 @llvm.umin.i129(i129 %a.43, i129 %v.52)
  store i129 %v.53, ptr %a3
  ret i129 %a.43
}

declare i129 @llvm.umin.i129(i129, i129)

declare i129 @llvm.smax.i129(i129, i129)

declare i129 @llvm.ctlz.i129(i129, i1)

declare i129 @llvm.umax.i129(i129, i129)
