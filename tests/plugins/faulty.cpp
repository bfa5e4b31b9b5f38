// A pass plugin with faults that the generator's IR meets soon.

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Passes/PassPlugin.h"

using namespace llvm;

struct DislikeXorPass : PassInfoMixin<DislikeXorPass> {
  PreservedAnalyses run(Function &F, FunctionAnalysisManager &) {
    for (Instruction &I : instructions(F))
      assert(I.getOpcode() != Instruction::Xor && "no xor, please");
    return PreservedAnalyses::all();
  }
};

// Only a sanitizer sees this one.
struct CountOperandsPass : PassInfoMixin<CountOperandsPass> {
  PreservedAnalyses run(Function &F, FunctionAnalysisManager &) {
    volatile int *Counts = new int[3]();
    for (Instruction &I : instructions(F))
      Counts[std::min(I.getNumOperands(), 3u)] += 1;
    delete[] Counts;
    return PreservedAnalyses::all();
  }
};

// Its first failure in a process changes how it fails from then on.
struct WreckPass : PassInfoMixin<WreckPass> {
  PreservedAnalyses run(Function &, FunctionAnalysisManager &) {
    static int Failures;
    assert(Failures++ == 0 && "wrecked by an earlier failure");
    assert(false && "the true failure");
  }
};

// It fails only in a process that has run many cases.
struct WearOutPass : PassInfoMixin<WearOutPass> {
  PreservedAnalyses run(Function &, FunctionAnalysisManager &) {
    static int Runs;
    assert(++Runs % 100 != 0 && "worn out");
    return PreservedAnalyses::all();
  }
};

// A dangling pointer can lead into LLVM's own code.
struct ScribblePass : PassInfoMixin<ScribblePass> {
  PreservedAnalyses run(Function &, FunctionAnalysisManager &) {
    *reinterpret_cast<volatile char *>(&verifyFunction) = 0;
    return PreservedAnalyses::all();
  }
};

static bool parse(StringRef Name, FunctionPassManager &Passes, ArrayRef<PassBuilder::PipelineElement>) {
  if (Name == "dislike-xor")
    Passes.addPass(DislikeXorPass());
  else if (Name == "count-operands")
    Passes.addPass(CountOperandsPass());
  else if (Name == "wreck")
    Passes.addPass(WreckPass());
  else if (Name == "wear-out")
    Passes.addPass(WearOutPass());
  else if (Name == "scribble")
    Passes.addPass(ScribblePass());
  else
    return false;
  return true;
}

extern "C" PassPluginLibraryInfo llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "faulty", "1",
          [](PassBuilder &Builder) { Builder.registerPipelineParsingCallback(parse); }};
}
