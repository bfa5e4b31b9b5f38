// A dialect of MLIR and a pass, each with a fault. It is a plugin, or with -DDRIVER a program that has no other dialect.

#include "mlir/IR/DialectRegistry.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Tools/Plugins/DialectPlugin.h"
#include "mlir/Tools/Plugins/PassPlugin.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"

using namespace mlir;

// Its own syntax cannot be printed.
struct ShyOp : Op<ShyOp> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(ShyOp)
  using Op::Op;
  static StringRef getOperationName() { return "toy.shy"; }
  static ArrayRef<StringRef> getAttributeNames() { return {}; }
  static ParseResult parse(OpAsmParser &, OperationState &) { return success(); }
  void print(OpAsmPrinter &) { assert(false && "too shy to be printed"); }
};

struct ToyDialect : Dialect {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(ToyDialect)
  static StringRef getDialectNamespace() { return "toy"; }
  ToyDialect(MLIRContext *Context) : Dialect("toy", Context, TypeID::get<ToyDialect>()) {
    allowUnknownOperations();
    addOperations<ShyOp>();
  }
};

struct DislikeFuse : PassWrapper<DislikeFuse, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(DislikeFuse)
  StringRef getArgument() const override { return "dislike-fuse"; }
  void runOnOperation() override {
    getOperation()->walk([](Operation *Op) { assert(Op->getName().getStringRef() != "toy.fuse" && "no fuse, please"); });
  }
};

static void registerDialect(DialectRegistry *Registry) { Registry->insert<ToyDialect>(); }
static void registerPass() { PassRegistration<DislikeFuse>(); }

#ifdef DRIVER
int main(int Count, char **Words) {
  DialectRegistry Registry;
  registerDialect(&Registry);
  registerPass();
  return failed(MlirOptMain(Count, Words, "toy", Registry));
}
#else
extern "C" DialectPluginLibraryInfo mlirGetDialectPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "toy", "1", registerDialect};
}
extern "C" PassPluginLibraryInfo mlirGetPassPluginInfo() { return {MLIR_PLUGIN_API_VERSION, "toy", "1", registerPass}; }
#endif
