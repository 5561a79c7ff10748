//===- GridPiece.h - A kernel's part of a wide grid -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// HSA counts a grid's width in threads, in 32 bits, so the runtime launches a
// wider one in pieces. The compiler and the runtime both read this file.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_LLVM_ABI_GRIDPIECE_H
#define WARPWAVE_PLUGINS_LLVM_ABI_GRIDPIECE_H

#include <cstdint>

namespace warpwave {

/// The last parameter of a kernel that can run in pieces. Stored programs
/// depend on its layout and on its name in the code object's metadata.
struct alignas(8) GridPiece {
  static constexpr char ParameterName[] = "__warpwave_grid_piece";

  uint32_t FirstBlock;
  /// HSA has this too, but in 16 bits, and too far off for one load.
  uint32_t BlockWidth;
  /// The size of the whole grid, as HSA lays out that of the piece.
  uint32_t Blocks[3];
};

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_LLVM_ABI_GRIDPIECE_H
