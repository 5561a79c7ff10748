//===- device_launch_parameters.h - threadIdx and its kin -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Nothing defines these variables: the compiler turns each use into a read of
// a special register.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_DEVICE_LAUNCH_PARAMETERS_H
#define WARPWAVE_DEVICE_LAUNCH_PARAMETERS_H

#include "vector_types.h"

extern const __device__ uint3 threadIdx;
extern const __device__ uint3 blockIdx;
extern const __device__ dim3 blockDim;
extern const __device__ dim3 gridDim;
extern const __device__ int warpSize;

#endif // WARPWAVE_DEVICE_LAUNCH_PARAMETERS_H
