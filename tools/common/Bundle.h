//===- Bundle.h - Fat binaries ----------------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A fat binary is an uncompressed Clang offload bundle with one AMD code
// object for each chip.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_TOOLS_COMMON_BUNDLE_H
#define WARPWAVE_TOOLS_COMMON_BUNDLE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include <vector>

namespace warpwave {

struct BundleEntry {
  llvm::StringRef Chip;
  llvm::StringRef CodeObject;
};

inline constexpr llvm::StringLiteral BundleMagic = "__CLANG_OFFLOAD_BUNDLE__";

/// HIP maps a code object where it lies, so it starts on a page.
inline constexpr unsigned BundleAlignment = 4096;

void writeBundle(llvm::ArrayRef<BundleEntry> Entries, llvm::raw_ostream &OS);

/// The entries of all bundles in \p Bytes. A linked program has one bundle
/// for each source file, one after another.
llvm::Expected<std::vector<BundleEntry>> readBundles(llvm::StringRef Bytes);

} // namespace warpwave

#endif // WARPWAVE_TOOLS_COMMON_BUNDLE_H
