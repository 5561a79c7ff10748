//===- Chips.h - Choosing AMD chips -----------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_TOOLS_COMMON_CHIPS_H
#define WARPWAVE_TOOLS_COMMON_CHIPS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <string>
#include <vector>

namespace warpwave {

/// The chip to compile for and to simulate when nothing names one.
inline constexpr llvm::StringLiteral DefaultChip = "gfx1100";

llvm::ArrayRef<llvm::StringRef> getKnownChips();

/// Reads a list such as "gfx1100,gfx90a". An error names \p Origin as the
/// place where the list came from.
llvm::Expected<std::vector<std::string>> parseChips(llvm::StringRef List,
                                                    llvm::StringRef Origin);

/// The chip of each AMD GPU in this machine, as its kernel driver reports it.
std::vector<std::string> getPresentChips();

} // namespace warpwave

#endif // WARPWAVE_TOOLS_COMMON_CHIPS_H
