//===- CodeObject.h - What an AMD code object says of itself ----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_TOOLS_COMMON_CODEOBJECT_H
#define WARPWAVE_TOOLS_COMMON_CODEOBJECT_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <string>
#include <vector>

namespace warpwave {

/// The resources that one kernel uses.
struct KernelInfo {
  std::string Name;
  unsigned WaveSize;
  unsigned Vgprs;
  unsigned Sgprs;
  unsigned LdsBytes;
  unsigned ScratchBytes;
  unsigned SpilledRegisters;
  /// How many waves of this kernel the registers of one SIMD can hold.
  unsigned WavesPerSimd;
};

struct CodeObjectInfo {
  std::string Chip;
  std::vector<KernelInfo> Kernels;
};

/// Whether \p Bytes is an ELF file for an AMD GPU.
bool isCodeObject(llvm::StringRef Bytes);

llvm::Expected<CodeObjectInfo> readCodeObject(llvm::StringRef Bytes);

/// Prints a table with a row for each kernel.
void printKernels(const CodeObjectInfo &Info, llvm::raw_ostream &OS);

} // namespace warpwave

#endif // WARPWAVE_TOOLS_COMMON_CODEOBJECT_H
