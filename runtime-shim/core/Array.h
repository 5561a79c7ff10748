//===- Array.h - CUDA arrays ------------------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An array is pitched device memory, which device code samples in software.
// So every chip gives the same results, with image instructions or without.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_CORE_ARRAY_H
#define WARPWAVE_RUNTIME_SHIM_CORE_ARRAY_H

#include "core/Context.h"

namespace warpwave {

constexpr size_t MaxArrayExtent = 1 << 17, MaxArrayLayers = 2048;
constexpr size_t MaxLinearTexels = 1 << 28;

/// The size of a texel. Fails on a format that textures cannot have.
size_t texelBytes(const cudaChannelFormatDesc &Format);

/// A format as the driver API describes it.
struct DriverFormat {
  CUarray_format Channel;
  unsigned Count;
};
cudaChannelFormatDesc fromDriver(DriverFormat Format);
DriverFormat toDriver(const cudaChannelFormatDesc &Format);

struct Array : Object {
  static constexpr Kind OwnKind = Kind::Array;

  /// In `Extent`, a dimension that the array lacks is zero, and layers and
  /// cube faces count as depth.
  Array(const cudaChannelFormatDesc &Format, cudaExtent Extent, unsigned Flags);
  ~Array() override;

  size_t rows() const { return std::max<size_t>(Extent.height, 1); }
  size_t slices() const { return std::max<size_t>(Extent.depth, 1); }
  size_t rowBytes() const { return Extent.width * TexelBytes; }
  CUDA_ARRAY3D_DESCRIPTOR descriptor() const;
  CUDA_ARRAY_DESCRIPTOR flatDescriptor() const;

  const cudaChannelFormatDesc Format;
  const cudaExtent Extent;
  const unsigned Flags;
  const size_t TexelBytes;
  void *Base = nullptr;
  bool IsLevel = false;
};

struct MipmappedArray : Object {
  static constexpr Kind OwnKind = Kind::MipmappedArray;

  MipmappedArray(const cudaChannelFormatDesc &Format, cudaExtent Extent,
                 unsigned LevelCount, unsigned Flags);
  Array &level(unsigned Index);

  std::vector<std::shared_ptr<Array>> Levels;

private:
  void onRetire() override;
};

Array &createArray(const CUDA_ARRAY3D_DESCRIPTOR &Description);
MipmappedArray &createMipmappedArray(const CUDA_ARRAY3D_DESCRIPTOR &Description,
                                     unsigned LevelCount);

/// Destroys an array or a mipmapped array once the device is idle.
void freeArray(Array &Doomed);
void freeArray(MipmappedArray &Doomed);

} // namespace warpwave

#endif // WARPWAVE_RUNTIME_SHIM_CORE_ARRAY_H
