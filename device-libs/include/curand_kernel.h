//===- curand_kernel.h - Random numbers in kernels --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Every function serves host code too, also under a compiler other than nvcc.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_CURAND_KERNEL_H
#define WARPWAVE_CURAND_KERNEL_H

#include <curand.h>
#include <warpwave/random/continuous.h>
#include <warpwave/random/poisson.h>

// Programs test this to learn whether the header is in use.
#define CURAND_KERNEL_H_

typedef curandStateXORWOW_t curandState, curandState_t;

#endif // WARPWAVE_CURAND_KERNEL_H
