//===- texture_library.h - Texture routines of the library ------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// CUDA's texture functions and PTX's tex, tld4, suld and sust all call these.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_DETAIL_TEXTURE_LIBRARY_H
#define WARPWAVE_DETAIL_TEXTURE_LIBRARY_H

#ifdef __CUDACC__
#define __WARPWAVE_LIBRARY extern "C" __attribute__((device))
#else
#define __WARPWAVE_LIBRARY extern "C"
#endif

namespace __warpwave {

enum Geometry {
  Line,
  Plane,
  Volume,
  LayeredLine,
  LayeredPlane,
  Cube,
  LayeredCube
};

/// Four channels, each the bits of a float or of a 32-bit integer.
typedef unsigned Texel __attribute__((vector_size(16)));

__WARPWAVE_LIBRARY Texel __warpwave_tex(unsigned long long texture,
                                        int geometry, float x, float y, float z,
                                        int layer, float level, int offsetX,
                                        int offsetY, int offsetZ);

/// The level of detail that two gradients ask for.
__WARPWAVE_LIBRARY float __warpwave_tex_lod(unsigned long long texture,
                                            int geometry, float x, float y,
                                            float z, float dxX, float dxY,
                                            float dxZ, float dyX, float dyY,
                                            float dyZ);

__WARPWAVE_LIBRARY Texel __warpwave_tex_fetch(unsigned long long texture,
                                              int geometry, int x, int y, int z,
                                              int layer);

/// One channel of each of the four texels that a linear filter would blend.
__WARPWAVE_LIBRARY Texel __warpwave_tex_gather(unsigned long long texture,
                                               int geometry, int channel,
                                               float x, float y, float z,
                                               int layer, int offsetX,
                                               int offsetY);

/// A level's size along an axis. Axis 3 counts the levels.
__WARPWAVE_LIBRARY int __warpwave_tex_size(unsigned long long texture, int axis,
                                           int level);

/// Where a surface access goes, or null for one that reads zeros and writes
/// nothing. `x` counts bytes, and `mode` is a cudaSurfaceBoundaryMode.
__WARPWAVE_LIBRARY void *__warpwave_surface_address(unsigned long long surface,
                                                    int x, int y, int z,
                                                    int size, int mode);

} // namespace __warpwave

#undef __WARPWAVE_LIBRARY

#endif // WARPWAVE_DETAIL_TEXTURE_LIBRARY_H
