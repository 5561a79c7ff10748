//===- MakeRule.h - The rule of -M and -MD ----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_TOOLS_NVCC_MAKERULE_H
#define WARPWAVE_TOOLS_NVCC_MAKERULE_H

#include "Compilation.h"

namespace warpwave::nvcc {

/// Gathers the headers that the compilers read for one source. The two sides
/// of a CUDA source can read different ones.
class MakeRule {
public:
  MakeRule(Compilation &C, const Input &Source) : C(C), Source(Source) {}

  /// Makes \p Command list its headers, if the user wants a rule.
  void watch(Strings &Command);

  /// Writes the rule, if the user wants one. \p Product is the file that was
  /// made from the source, or would be.
  llvm::Error write(llvm::StringRef Product);

private:
  Compilation &C;
  const Input &Source;
  Strings Listings;
};

} // namespace warpwave::nvcc

#endif // WARPWAVE_TOOLS_NVCC_MAKERULE_H
