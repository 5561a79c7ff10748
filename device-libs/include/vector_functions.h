//===- vector_functions.h - make_float4 and its kin -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_VECTOR_FUNCTIONS_H
#define WARPWAVE_VECTOR_FUNCTIONS_H

#define __VECTOR_FUNCTIONS_H__

#include "vector_types.h"
#include "warpwave/detail/config.h"

#define __WARPWAVE_VECTORS(name, element)                                      \
  static __WARPWAVE_HOST_DEVICE name##1 make_##name##1(element x) {            \
    name##1 v = {x};                                                           \
    return v;                                                                  \
  }                                                                            \
  static __WARPWAVE_HOST_DEVICE name##2 make_##name##2(element x, element y) { \
    name##2 v = {x, y};                                                        \
    return v;                                                                  \
  }                                                                            \
  static __WARPWAVE_HOST_DEVICE name##3 make_##name##3(element x, element y,   \
                                                       element z) {            \
    name##3 v = {x, y, z};                                                     \
    return v;                                                                  \
  }
#define __WARPWAVE_VECTOR4(name, element, alignment)                           \
  static __WARPWAVE_HOST_DEVICE name make_##name(element x, element y,         \
                                                 element z, element w) {       \
    name v = {x, y, z, w};                                                     \
    return v;                                                                  \
  }
#include "warpwave/detail/vectors.def"

#endif // WARPWAVE_VECTOR_FUNCTIONS_H
