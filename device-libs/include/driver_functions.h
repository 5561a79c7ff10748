//===- driver_functions.h - Makers of 3D copy operands ------------*- C -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_DRIVER_FUNCTIONS_H
#define WARPWAVE_DRIVER_FUNCTIONS_H

#include <driver_types.h>

static inline struct cudaPitchedPtr
make_cudaPitchedPtr(void *data, size_t pitch, size_t width, size_t height) {
  struct cudaPitchedPtr result = {data, pitch, width, height};
  return result;
}

static inline struct cudaPos make_cudaPos(size_t x, size_t y, size_t z) {
  struct cudaPos result = {x, y, z};
  return result;
}

static inline struct cudaExtent make_cudaExtent(size_t width, size_t height,
                                                size_t depth) {
  struct cudaExtent result = {width, height, depth};
  return result;
}

#endif // WARPWAVE_DRIVER_FUNCTIONS_H
