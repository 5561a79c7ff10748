//===- simd_intrinsics.h - Operations on packed integers --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_DETAIL_SIMD_INTRINSICS_H
#define WARPWAVE_DETAIL_SIMD_INTRINSICS_H

#include "config.h"

#endif // WARPWAVE_DETAIL_SIMD_INTRINSICS_H
