// A small pass for tests/review.rs to patch. It has one old bug.

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Passes/PassPlugin.h"

using namespace llvm;
using namespace llvm::PatternMatch;

static Value *foldDivision(Instruction &I) {
  Value *X;
  const APInt *C;
  if (!match(&I, m_UDiv(m_Value(X), m_APInt(C))))
    return nullptr;
  if (!C->isOne())
    return nullptr;
  return X;
}

struct FoldsPass : PassInfoMixin<FoldsPass> {
  PreservedAnalyses run(Function &F, FunctionAnalysisManager &);
};

PreservedAnalyses FoldsPass::run(Function &F, FunctionAnalysisManager &) {
  for (Instruction &I : instructions(F)) {
    assert(I.getOpcode() != Instruction::URem && "an old bug");
    // An unreachable instruction may use itself.
    if (Value *Folded = foldDivision(I); Folded && Folded != &I)
      I.replaceAllUsesWith(Folded);
  }
  return PreservedAnalyses::none();
}

static bool parse(StringRef Name, FunctionPassManager &Passes, ArrayRef<PassBuilder::PipelineElement>) {
  if (Name != "folds")
    return false;
  Passes.addPass(FoldsPass());
  return true;
}

extern "C" PassPluginLibraryInfo llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "folds", "1",
          [](PassBuilder &Builder) { Builder.registerPipelineParsingCallback(parse); }};
}
