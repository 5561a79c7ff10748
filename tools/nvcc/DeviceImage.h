//===- DeviceImage.h - Device code for all chosen chips ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_TOOLS_NVCC_DEVICEIMAGE_H
#define WARPWAVE_TOOLS_NVCC_DEVICEIMAGE_H

#include "Compilation.h"

namespace warpwave::nvcc {

/// A file of device code for one chip.
struct ChipFile {
  std::string Chip;
  std::string Path;
};

enum class ImageForm {
  /// A bare code object if there is one chip, else a fat binary.
  Cubin,
  FatBinary,
};

/// Packs finished code objects, and prints their resources if the user asked.
llvm::Error writeDeviceImage(Compilation &C, llvm::ArrayRef<ChipFile> Objects,
                             ImageForm Form, llvm::StringRef Output);

/// Relocatable device code is LLVM bitcode in LLVM's offload binary format,
/// one binary for each chip. Besides the chip, these strings describe it.
namespace key {
/// The suffix of the symbols through which a host object finds its kernels.
inline constexpr llvm::StringLiteral Unit = "warpwave-unit";
inline constexpr llvm::StringLiteral Architecture = "warpwave-sm";
/// In the output of -dlink, with no bitcode: a unit that it has linked.
inline constexpr llvm::StringLiteral LinkedUnit = "warpwave-linked-unit";
} // namespace key

llvm::SmallString<0> packOffloadBinary(
    llvm::StringRef Bitcode,
    llvm::ArrayRef<std::pair<llvm::StringRef, llvm::StringRef>> Description);

llvm::Error writeRelocatableImage(Compilation &C,
                                  llvm::ArrayRef<ChipFile> Bitcode,
                                  llvm::StringRef Unit, llvm::StringRef Output);

} // namespace warpwave::nvcc

#endif // WARPWAVE_TOOLS_NVCC_DEVICEIMAGE_H
