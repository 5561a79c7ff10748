//===- StreamLoads.cpp - An out-of-tree pass on PTX -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Marks the plain ld.global instructions as streaming, as if they had .cs:
//
//   nvcc --ptx-pass-plugin=libStreamLoads.so --ptx-passes=stream-loads a.cu
//
//===----------------------------------------------------------------------===//

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Tools/Plugins/PassPlugin.h"
#include "warpwave/Dialect/PTX/MemoryOps.h"

using namespace mlir;

namespace {
struct StreamLoads : PassWrapper<StreamLoads, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(StreamLoads)

  StringRef getArgument() const override { return "stream-loads"; }

  void runOnOperation() override {
    getOperation().walk([](ptx::LdOp load) {
      if (load.getSpace() == ptx::StateSpace::Global && !load.getCop() &&
          !load.getSem())
        load.setCop(ptx::CacheOperator::Cs);
    });
  }
};
} // namespace

extern "C" PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "StreamLoads", "1",
          [] { PassRegistration<StreamLoads>(); }};
}
