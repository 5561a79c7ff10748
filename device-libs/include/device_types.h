//===- device_types.h - Enumerations for device code ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_DEVICE_TYPES_H
#define WARPWAVE_DEVICE_TYPES_H

#include "crt/host_defines.h"

enum cudaRoundMode {
  cudaRoundNearest,
  cudaRoundZero,
  cudaRoundPosInf,
  cudaRoundMinInf
};

#endif // WARPWAVE_DEVICE_TYPES_H
