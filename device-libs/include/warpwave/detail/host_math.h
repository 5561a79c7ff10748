//===- host_math.h - CUDA's extra math functions on the host ----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_DETAIL_HOST_MATH_H
#define WARPWAVE_DETAIL_HOST_MATH_H

#include <math.h>

#endif // WARPWAVE_DETAIL_HOST_MATH_H
