; RUN: opt -passes='debugify,function(unify-loop-exits),loop-extract,function(instcombine<no-verify-fixpoint>,memcpyopt,reassociate),globalsplit,function(require<memdep>,instsimplify,simplifycfg<switch-range-to-icmp;keep-loops>,sroa<preserve-cfg>),function(gvn<pre>),deadargelim,function(instcombine<no-verify-fixpoint>)' -gvn-add-phi-translation -simplifycfg-merge-cond-stores-aggressively -phi-node-folding-threshold=20 -enable-double-float-shrink -enable-knowledge-retention -max-booleans-in-control-flow-hub=1 -S %s

target triple = "x86_64-unknown-linux-gnu"

@g0 = global [2 x ptr] [ptr null, ptr null]
@llvm.compiler.used = appending global [1 x ptr] [ptr @f0], section "llvm.metadata"

define i3 @f0(i3 %a0, <4 x i1> %a.2, <4 x i3> %a.3) {
entry:
  %a.1 = select <4 x i1> %a.2, <4 x i3> %a.3, <4 x i3> %a.3
  %v.4 = extractelement <4 x i3> %a.1, i32 2
  %v.5 = sub i3 %v.4, 3
  ret i3 %v.5
}

define internal i3 @f1(ptr %a0, i3 %a1, i3 %a2, i3 %a3, <4 x i3> %a.9, <4 x i1> %a.11, i32 %a.13, ptr %a.21) {
entry:
  %v.17 = alloca i3
  %p.1 = getelementptr double, ptr %a0, i64 4
  %v.2 = load double, ptr %p.1
  store double %v.2, ptr %a0
  br label %loop.3

loop.3:
  %iv.6 = phi i32 [ 0, %entry ], [ %next.7, %loop.3 ]
  %v.10 = tail call i3 @f0(i3 %a2, <4 x i1> <i1 false, i1 false, i1 false, i1 false>, <4 x i3> %a.9)
  %v.12 = call i3 @f0(i3 2, <4 x i1> %a.11, <4 x i3> %a.9)
  %next.7 = add nuw i32 %iv.6, %a.13
  %more.8 = icmp slt i32 %next.7, %a.13
  br i1 %more.8, label %loop.3, label %done.4

done.4:
  br label %exit.5

exit.5:
  %p.14 = icmp sgt i3 %v.12, -1
  %q.15 = icmp sgt i3 %a3, -1
  %v.16 = select i1 %p.14, i1 true, i1 %q.15
  store i1 %v.16, ptr %v.17
  %a.18 = icmp ne i3 %v.12, 2
  %b.19 = sext i1 %a.18 to i3
  %v.20 = xor i3 %b.19, %v.12
  store i3 %v.10, ptr %a.21
  ret i3 %v.20
}

define weak i3 @f2([3 x i3] %a0, bfloat %a1, i3 %a2, i8 %a3, <4 x i3> %a.14, ptr %a.18, i32 %a.22) {
entry:
  %v.21 = alloca bfloat
  %l.1 = load <4 x bfloat>, ptr @g0
  %a.2 = insertelement <4 x bfloat> %l.1, bfloat %a1, i32 3
  store <4 x bfloat> %a.2, ptr @g0
  %v.3 = freeze <4 x bfloat> %a.2
  %e.11 = extractelement <4 x i3> %a.14, i32 2
  %f.12 = extractelement <4 x i3> %a.14, i32 1
  %a.13 = insertelement <4 x i3> %a.14, i3 %e.11, i32 3
  %v.15 = insertelement <4 x i3> %a.13, i3 %f.12, i32 0
  %a.7 = extractelement <4 x i3> %v.15, i32 0
  %b.8 = extractelement <4 x i3> %v.15, i32 2
  %p.9 = icmp ult i3 %a.7, %b.8
  %q.10 = icmp ult i3 %b.8, -4
  %v.16 = xor i1 %q.10, %p.9
  %n.4 = xor i1 %v.16, true
  %p.17 = getelementptr inbounds i1, ptr %a.18, i64 0
  %v.19 = load i1, ptr %p.17
  %a.5 = select i1 %v.16, i1 %v.19, i1 %n.4
  %q.6 = select i1 %v.19, i1 %n.4, i1 true
  %v.20 = select i1 %v.16, i1 true, i1 %q.6
  %v.23 = call i3 @f1(ptr %v.21, i3 %a2, i3 %b.8, i3 %b.8, <4 x i3> %v.15, <4 x i1> <i1 false, i1 false, i1 false, i1 false>, i32 %a.22, ptr @g0)
  %v.26 = ptrtoint ptr %a.18 to i3
  %m.24 = and i3 -4, %v.26
  %a.25 = icmp eq i3 %m.24, 0
  %v.27 = zext i1 %a.25 to i3
  store <4 x bfloat> %v.3, ptr %v.21
  store i1 %a.5, ptr %v.21
  %v.28 = getelementptr inbounds nuw i1, ptr %v.21, i64 5
  store i1 %v.20, ptr %v.28
  call void @use.i3(i3 %v.23)
  ret i3 %v.27
}

declare void @use.i3(i3)
