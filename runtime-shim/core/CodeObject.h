//===- CodeObject.h - Reading code objects and bundles ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// HIP trusts an image, and aborts on some that it cannot use. So the shim
// checks an image, and picks its code object, before HIP sees it.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_CORE_CODEOBJECT_H
#define WARPWAVE_RUNTIME_SHIM_CORE_CODEOBJECT_H

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace warpwave {

struct KernelInfo {
  struct Parameter {
    size_t Offset, Size;
  };
  std::vector<Parameter> Parameters;
  size_t ParameterBytes = 0;
  /// Whether a GridPiece follows the parameters.
  bool TakesPiece = false;
  unsigned SharedBytes, ScratchBytes, Registers, MaxThreads;
  /// The one shape of block that the code is right for, if it is not for all.
  std::optional<std::array<unsigned, 3>> OnlyBlock;
};

struct CodeObject {
  /// Fails unless `Bytes` are a sound AMD code object.
  explicit CodeObject(std::string Bytes);

  struct Variable {
    uint64_t Offset, Size;
  };

  std::string Bytes;
  /// Such as "gfx90a:xnack-".
  std::string Target;
  /// The __CUDA_ARCH__ that it was compiled with, or zero.
  int CudaArch = 0;
  std::map<std::string, KernelInfo, std::less<>> Kernels;
  std::map<std::string, Variable, std::less<>> Variables;
};

/// The bytes of an image whose size the caller did not give.
std::string_view measureImage(const void *Image);

/// Whether an image is text, and not machine code of any vendor.
bool isText(std::string_view Image);

/// The code object in `Image` that runs on a device's target.
CodeObject selectCodeObject(std::string_view Image, std::string_view Target);

} // namespace warpwave

#endif // WARPWAVE_RUNTIME_SHIM_CORE_CODEOBJECT_H
