//===- descriptor.h - What a texture object points at -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The runtime writes this to device memory, and its address is the texture or
// surface object. Compiled programs depend on the layout: add only at the end.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_LIB_TEXTURES_DESCRIPTOR_H
#define WARPWAVE_LIB_TEXTURES_DESCRIPTOR_H

namespace warpwave::textures {

/// The numbers are those of cudaChannelFormatKind.
enum class ChannelKind : unsigned { Signed, Unsigned, Float };

/// The numbers are those of cudaTextureAddressMode.
enum class AddressMode : unsigned { Wrap, Clamp, Mirror, Border };

enum Option : unsigned {
  LinearFilter = 1,
  LinearBetweenLevels = 2,
  NormalizedCoordinates = 4,
  /// Integers are read as floats from 0 or -1 to 1.
  NormalizedValues = 8,
  Srgb = 16,
  SeamlessCube = 32,
};

struct Level {
  char *base;
  unsigned long rowBytes;
  /// In texels, and at least 1. Layers and cube faces count as depth.
  int size[3];
};

struct Descriptor {
  ChannelKind kind;
  unsigned channels;
  unsigned channelBytes;
  unsigned options;
  AddressMode addressModes[3];
  /// The bits of a float or an integer, as a fetch returns them.
  unsigned border[4];
  float levelBias, lowestLevel, highestLevel;
  int levelCount;
  Level levels[18];
};

} // namespace warpwave::textures

#endif // WARPWAVE_LIB_TEXTURES_DESCRIPTOR_H
