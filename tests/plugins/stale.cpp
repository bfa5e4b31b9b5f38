// A pass plugin whose passes change the IR, and say that they have not.

#include "llvm/IR/InstIterator.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Passes/PassPlugin.h"

using namespace llvm;

struct SplitEntryPass : PassInfoMixin<SplitEntryPass> {
  PreservedAnalyses run(Function &F, FunctionAnalysisManager &) {
    F.getEntryBlock().splitBasicBlock(F.getEntryBlock().getTerminator());
    return PreservedAnalyses::all();
  }
};

struct SplitLastPass : PassInfoMixin<SplitLastPass> {
  PreservedAnalyses run(Function &F, FunctionAnalysisManager &) {
    if (F.back().getTerminator()->getOpcode() == Instruction::Ret && !F.back().getTerminatingMustTailCall())
      F.back().splitBasicBlock(F.back().getTerminator());
    return PreservedAnalyses::all();
  }
};

// This is a right transformation, after which a value that was poison may be out of its cached range.
struct DropFlagsPass : PassInfoMixin<DropFlagsPass> {
  PreservedAnalyses run(Function &F, FunctionAnalysisManager &) {
    for (Instruction &I : instructions(F))
      I.dropPoisonGeneratingMetadata();
    return PreservedAnalyses::all();
  }
};

static bool parse(StringRef Name, FunctionPassManager &Passes, ArrayRef<PassBuilder::PipelineElement>) {
  if (Name == "split-entry")
    Passes.addPass(SplitEntryPass());
  else if (Name == "split-last")
    Passes.addPass(SplitLastPass());
  else if (Name == "drop-flags")
    Passes.addPass(DropFlagsPass());
  else
    return false;
  return true;
}

extern "C" PassPluginLibraryInfo llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "stale", "1",
          [](PassBuilder &Builder) { Builder.registerPipelineParsingCallback(parse); }};
}
