//===- cuda_runtime.h - The runtime API and device functions ----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Every CUDA source includes this header implicitly. A host compiler sees only
// the types and the API; NVRTC sees only the types and the device functions.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_CUDA_RUNTIME_H
#define WARPWAVE_CUDA_RUNTIME_H

// Programs test this to learn whether the runtime's header is in use.
#define __CUDA_RUNTIME_H__

#include "crt/host_defines.h"
#include "device_types.h"
#include "vector_functions.h"
#include "vector_types.h"

// These come first: a device overload of a standard function must be declared
// before the standard headers import that name into std.
#ifdef __CUDACC__
#include "device_launch_parameters.h"
#include "warpwave/detail/atomic_builtins.h"
#include "warpwave/detail/atomics.h"
#include "warpwave/detail/c_library.h"
#include "warpwave/detail/conversion_intrinsics.h"
#include "warpwave/detail/deprecated.h"
#include "warpwave/detail/float_intrinsics.h"
#include "warpwave/detail/integer_intrinsics.h"
#include "warpwave/detail/math_functions.h"
#include "warpwave/detail/memory_intrinsics.h"
#include "warpwave/detail/simd_intrinsics.h"
#include "warpwave/detail/synchronization.h"
#include "warpwave/detail/warp.h"

#include "warpwave/detail/standard_headers.h"
#endif

#include "driver_types.h"

#ifndef __CUDACC_RTC__
#include "cuda_runtime_api.h"
#ifdef __cplusplus
#include "warpwave/detail/runtime_templates.h"
#endif
#endif

#ifdef __CUDACC__
#include "cuda_device_runtime_api.h"
#include "warpwave/detail/texture_functions.h"
#endif

#endif // WARPWAVE_CUDA_RUNTIME_H
