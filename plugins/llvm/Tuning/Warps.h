//===- Warps.h - What the passes on warps share -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_LLVM_TUNING_WARPS_H
#define WARPWAVE_PLUGINS_LLVM_TUNING_WARPS_H

#include "warpwave/Target/Target.h"
#include "llvm/IR/IRBuilder.h"

namespace warpwave {

/// Nothing for an unknown chip, which the lowering reports.
std::optional<Target> findChip(const llvm::Function &F);

/// The opcode of the collective operation that `V` stands for until it is
/// lowered, such as "shfl.sync.up.b32", or an empty string.
llvm::StringRef getCollectiveOpcode(const llvm::Value *V);

/// blockDim, if every launch of `F` has the same.
std::optional<std::array<unsigned, 3>> getBlockShape(const llvm::Function &F);

/// Whether threadIdx.x % `Lanes` is known to count the lanes of each group of
/// so many. In a block of 16 x 16 threads, for one, it does not.
bool isThreadXAligned(const llvm::Function &F, unsigned Lanes);

/// The thread's number in its wave.
llvm::Value *createWaveLane(llvm::IRBuilderBase &Builder, const Target &Chip);

/// Removes the collective operations of `F` whose opcode starts with `Prefix`
/// and whose results nothing needs, and all other dead code.
void eraseUnusedCollectives(llvm::Function &F, llvm::StringRef Prefix);

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_LLVM_TUNING_WARPS_H
