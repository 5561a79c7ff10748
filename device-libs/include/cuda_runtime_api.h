//===- cuda_runtime_api.h - The C runtime API ---------------------*- C -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_CUDA_RUNTIME_API_H
#define WARPWAVE_CUDA_RUNTIME_API_H

#include <crt/host_defines.h>
#include <driver_types.h>
#include <warpwave/runtime/devices.h>
#include <warpwave/runtime/graphs.h>
#include <warpwave/runtime/interop.h>
#include <warpwave/runtime/kernels.h>
#include <warpwave/runtime/memory.h>

#define CUDART_VERSION 13000
#define __CUDART_API_VERSION 13000

// Programs test this to learn whether the API is there.
#define __CUDA_RUNTIME_API_H__

#endif // WARPWAVE_CUDA_RUNTIME_API_H
