//===- Tiles.h - Pairs of mma instructions ----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_LLVM_TUNING_FRAGMENTS_TILES_H
#define WARPWAVE_PLUGINS_LLVM_TUNING_FRAGMENTS_TILES_H

#include "Tuning/Fragments/MatrixUnit.h"

namespace warpwave {

/// Two adjacent products with the same A, or one and no second.
struct Tile {
  Words getOperand(Role Of) const;
  Words getResult() const;

  llvm::CallInst *First, *Second;
  MatrixUnit Unit;
};

/// Pairs the products of `Block` that the chip has a unit for, and moves each
/// pair together. The tiles are in the order in which they run.
llvm::SmallVector<Tile> formTiles(llvm::BasicBlock &Block, const Target &Chip);

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_LLVM_TUNING_FRAGMENTS_TILES_H
