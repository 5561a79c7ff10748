//===- deprecated.h - Old names that CUDA still has -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_DETAIL_DEPRECATED_H
#define WARPWAVE_DETAIL_DEPRECATED_H

#include "../../device_types.h"
#include "../../driver_types.h"
#include "conversion_intrinsics.h"
#include "float_intrinsics.h"
#include "synchronization.h"

static __WARPWAVE_DEVICE int syncthreads_count(bool predicate) {
  return __syncthreads_count(predicate);
}
static __WARPWAVE_DEVICE bool syncthreads_and(bool predicate) {
  return __syncthreads_and(predicate);
}
static __WARPWAVE_DEVICE bool syncthreads_or(bool predicate) {
  return __syncthreads_or(predicate);
}

// CUB 1.17 names this, though device code can no longer wait for a launch.
static __WARPWAVE_HOST_DEVICE cudaError_t
__cudaDeviceSynchronizeDeprecationAvoidance() {
  return cudaErrorNotSupported;
}

// These take the rounding mode as an argument.
#define __WARPWAVE_ROUNDED(Result, name, parameters, arguments)                \
  static __WARPWAVE_DEVICE Result name parameters {                            \
    return mode == cudaRoundZero     ? __##name##_rz arguments                 \
           : mode == cudaRoundPosInf ? __##name##_ru arguments                 \
           : mode == cudaRoundMinInf ? __##name##_rd arguments                 \
                                     : __##name##_rn arguments;                \
  }
__WARPWAVE_ROUNDED(double, fma,
                   (double x, double y, double z, cudaRoundMode mode),
                   (x, y, z))
__WARPWAVE_ROUNDED(double, dadd,
                   (double x, double y, cudaRoundMode mode = cudaRoundNearest),
                   (x, y))
__WARPWAVE_ROUNDED(double, dsub,
                   (double x, double y, cudaRoundMode mode = cudaRoundNearest),
                   (x, y))
__WARPWAVE_ROUNDED(double, dmul,
                   (double x, double y, cudaRoundMode mode = cudaRoundNearest),
                   (x, y))
__WARPWAVE_ROUNDED(int, double2int,
                   (double x, cudaRoundMode mode = cudaRoundZero), (x))
__WARPWAVE_ROUNDED(unsigned int, double2uint,
                   (double x, cudaRoundMode mode = cudaRoundZero), (x))
__WARPWAVE_ROUNDED(long long, double2ll,
                   (double x, cudaRoundMode mode = cudaRoundZero), (x))
__WARPWAVE_ROUNDED(unsigned long long, double2ull,
                   (double x, cudaRoundMode mode = cudaRoundZero), (x))
__WARPWAVE_ROUNDED(double, ll2double,
                   (long long x, cudaRoundMode mode = cudaRoundNearest), (x))
__WARPWAVE_ROUNDED(double, ull2double,
                   (unsigned long long x,
                    cudaRoundMode mode = cudaRoundNearest),
                   (x))
#undef __WARPWAVE_ROUNDED

static __WARPWAVE_DEVICE double int2double(int x,
                                           cudaRoundMode = cudaRoundNearest) {
  return x;
}
static __WARPWAVE_DEVICE double uint2double(unsigned int x,
                                            cudaRoundMode = cudaRoundNearest) {
  return x;
}
static __WARPWAVE_DEVICE double float2double(float x,
                                             cudaRoundMode = cudaRoundNearest) {
  return x;
}

#endif // WARPWAVE_DETAIL_DEPRECATED_H
