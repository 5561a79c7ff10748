//===- cuda.h - The driver API ------------------------------------*- C -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_CUDA_H
#define WARPWAVE_CUDA_H

#include <stdlib.h>
#include <warpwave/driver/devices.h>
#include <warpwave/driver/graphs.h>
#include <warpwave/driver/interop.h>
#include <warpwave/driver/kernels.h>
#include <warpwave/driver/memory.h>

#define CUDA_VERSION 13000

// Programs test this to learn whether the API is there.
#define __cuda_cuda_h__

#endif // WARPWAVE_CUDA_H
