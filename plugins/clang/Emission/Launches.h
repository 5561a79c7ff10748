//===- Launches.h - The block shapes of each kernel's launches --*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_CLANG_EMISSION_LAUNCHES_H
#define WARPWAVE_PLUGINS_CLANG_EMISSION_LAUNCHES_H

#include "Dialect.h"
#include "llvm/ADT/MapVector.h"

namespace warpwave {

/// Collects how host code uses each kernel.
class Launches {
public:
  void addLaunch(const clang::CUDAKernelCallExpr &Launch);
  /// Whoever has a kernel's address can launch it unseen.
  void addEscape(const clang::FunctionDecl &Kernel);

  /// Finds the kernels whose launches are all visible and have constant block
  /// shapes. Marks them for the launch-bounds pass, and lists them for nvcc.
  void inferBounds(Dialect &D) const;

private:
  struct Uses {
    llvm::SmallVector<const clang::Expr *> Blocks;
    bool Escapes = false;
  };
  llvm::MapVector<const clang::FunctionDecl *, Uses> ByKernel;
};

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_CLANG_EMISSION_LAUNCHES_H
