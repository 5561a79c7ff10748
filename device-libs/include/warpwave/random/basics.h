//===- basics.h - What the generators share ---------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RANDOM_BASICS_H
#define WARPWAVE_RANDOM_BASICS_H

#include <vector_functions.h>
#include <warpwave/detail/config.h>

#ifndef __CUDACC_RTC__
#include <math.h>
#include <stdlib.h>
#endif

#define CURAND_2POW32_INV 2.3283064e-10f
#define CURAND_2POW32_INV_DOUBLE 2.3283064365386963e-10
#define CURAND_2POW53_INV_DOUBLE 1.1102230246251565e-16
#define CURAND_2PI 6.2831855f
#define CURAND_PI_DOUBLE 3.141592653589793

// For functions that are too long to be inlined by force.
#define __WARPWAVE_RANDOM __host__ __device__ inline

namespace __warpwave {

/// What a state's `boxmuller_flag` says of its `boxmuller_extra`, the unused
/// half of the last pair.
enum SpareKind { noSpare, spareNormal, spareLogNormal };

template <class State> __WARPWAVE_HOST_DEVICE void dropSpares(State *state) {
  state->boxmuller_flag = state->boxmuller_flag_double = noSpare;
  state->boxmuller_extra = 0;
  state->boxmuller_extra_double = 0;
}

} // namespace __warpwave

#endif // WARPWAVE_RANDOM_BASICS_H
