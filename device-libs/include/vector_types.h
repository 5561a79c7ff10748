//===- vector_types.h - CUDA's vector types and dim3 ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The vectors are plain structs without operators, since programs commonly
// define their own.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_VECTOR_TYPES_H
#define WARPWAVE_VECTOR_TYPES_H

#define __VECTOR_TYPES_H__

#include "crt/host_defines.h"

#define __WARPWAVE_VECTORS(name, element)                                      \
  typedef struct name##1 { element x; }                                        \
  name##1;                                                                     \
  typedef struct __attribute__((__aligned__(2 * sizeof(element)))) name##2 {   \
    element x, y;                                                              \
  }                                                                            \
  name##2;                                                                     \
  typedef struct name##3 { element x, y, z; }                                  \
  name##3;
#define __WARPWAVE_VECTOR4(name, element, alignment)                           \
  typedef struct __attribute__((__aligned__(alignment))) name {                \
    element x, y, z, w;                                                        \
  } name;
#include "warpwave/detail/vectors.def"

typedef struct dim3 {
  unsigned int x, y, z;
#ifdef __cplusplus
  __host__ __device__ constexpr dim3(unsigned int vx = 1, unsigned int vy = 1,
                                     unsigned int vz = 1)
      : x(vx), y(vy), z(vz) {}
  __host__ __device__ constexpr dim3(uint3 v) : x(v.x), y(v.y), z(v.z) {}
  __host__ __device__ constexpr operator uint3() const {
    return uint3{x, y, z};
  }
#endif
} dim3;

#endif // WARPWAVE_VECTOR_TYPES_H
