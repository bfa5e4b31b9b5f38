; RUN: opt -passes='cgscc(function(early-cse,correlated-propagation)),cgscc(devirt<2>(function(correlated-propagation,alignment-from-assumptions,correlated-propagation,alignment-from-assumptions,alignment-from-assumptions,early-cse<memssa>))),cgscc(function(require<stack-safety-local>,alignment-from-assumptions,correlated-propagation,gvn<load-pre>,early-cse<memssa;memssa;memssa;memssa>,loop(loop-flatten),early-cse<memssa;memssa;memssa>))' -gvn-add-phi-translation -enable-knowledge-retention -S %s

define i16 @f0(float nofpclass(nan) %a0, [3 x i16] noundef %a.1) {
entry:
  %v.2 = alloca [2 x float]
  %v.6 = alloca i16
  %v.3 = getelementptr inbounds nuw i16, ptr %v.2, i64 1
  %v.4 = load i16, ptr %v.3
  %v.5 = insertvalue [3 x i16] %a.1, i16 %v.4, 0
  call void @llvm.assume(i1 true) [ "nonnull"(ptr %v.2), "dereferenceable"(ptr %v.2, i64 2) ]
  %v.7 = load i16, ptr %v.6
  %v.8 = getelementptr inbounds i16, ptr %v.2, i64 7
  store i16 %v.7, ptr %v.8
  %v.9 = getelementptr inbounds nuw i1, ptr %v.2, i64 4
  %v.10 = load i1, ptr %v.9, align 2
  call void @llvm.assume(i1 %v.10)
  %v.11 = sext i1 %v.10 to i16
  %v.12 = select i1 %v.10, i16 4, i16 %v.11
  %v.13 = getelementptr [3 x i16], ptr %v.6, i64 4
  store [3 x i16] %v.5, ptr %v.13, align 8
  ret i16 %v.12
}

declare void @llvm.assume(i1)
