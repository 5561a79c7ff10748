//===- PTXToROCDL.h - Lowering the ptx dialect ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_CONVERSION_PTXTOROCDL_H
#define WARPWAVE_CONVERSION_PTXTOROCDL_H

#include "mlir/IR/BuiltinOps.h"
#include "warpwave/Target/Target.h"

namespace mlir::ptx {

/// What becomes of the ops that threads run together.
enum class Collectives { Lower, Defer };

/// Lowers all ptx ops to the llvm and rocdl dialects. An op that the target
/// cannot run is an error, and leaves poison, so the rest is still usable.
LogicalResult lowerToROCDL(ModuleOp module, const warpwave::Target &target,
                           Collectives collectives);

/// The lane that `lane` reads in a shuffle whose mode is "up", "down", "bfly"
/// or "idx", or nothing if it keeps its own value.
std::optional<int> getShuffleSource(StringRef mode, int lane, int operand,
                                    int control);

/// Registers convert-ptx-to-rocdl.
void registerConversionPass();

/// Names that the lowering leaves for the LLVM passes that follow it.
namespace names {
/// An attribute of a deferred op's declaration: a function that runs the op.
constexpr StringLiteral deferredOp = "ptx-op";
/// An attribute of the same, which says whom the op waits for: "block",
/// "nobody" or the index of the argument that holds a member mask.
constexpr StringLiteral waitsFor = "ptx-waits-for";
/// An attribute of a shuffle, or of a call that stands for one: a mask of the
/// lanes whose result is used.
constexpr StringLiteral wantedLanes = "ptx-wanted-lanes";
/// The function that ends a thread.
constexpr StringLiteral exit = "ptx.exit";
/// The shared variable with the barriers' counts, which must start as zeros.
constexpr StringLiteral barriers = "ptx.barriers";
} // namespace names

} // namespace mlir::ptx

#endif // WARPWAVE_CONVERSION_PTXTOROCDL_H
