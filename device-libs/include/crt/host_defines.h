//===- host_defines.h - CUDA's keywords -------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Outside CUDA compilation the keywords vanish, so that any C or C++ compiler
// can read a header that uses them.
//
//===----------------------------------------------------------------------===//

#ifndef __HOST_DEFINES_H__
#define __HOST_DEFINES_H__

#if defined(__CUDACC__) && (defined(__clang__) || defined(__WARPWAVE__))

/* The plugin's attributes follow nvcc's rules. Tools that run without the
   plugin, such as clangd, get Clang's own. */
#if __has_attribute(warpwave_device)
#define __host__ __attribute__((warpwave_host))
#define __device__ __attribute__((warpwave_device))
#define __shared__ __attribute__((warpwave_shared))
#define __launch_bounds__(...)                                                 \
  __attribute__((annotate("__launch_bounds__", __VA_ARGS__)))
#else
#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __shared__ __attribute__((shared))
#define __launch_bounds__(...)
#endif

#define __global__ __attribute__((global))
#define __constant__ __attribute__((constant))
#define __managed__ __attribute__((managed))
#define __grid_constant__ __attribute__((grid_constant))
#define __cluster_dims__(...) __attribute__((cluster_dims(__VA_ARGS__)))
/* __noinline__ is a keyword of Clang's. */

#else

/* Portable code often defines these away by itself. */
#ifndef __host__
#define __host__
#endif
#ifndef __device__
#define __device__
#endif
#ifndef __global__
#define __global__
#endif
#define __shared__
#define __constant__
#define __managed__
#define __grid_constant__
#define __cluster_dims__(...)
#define __launch_bounds__(...)

#endif

#define __forceinline__ __inline__ __attribute__((always_inline))
#define __inline_hint__
#define __nv_pure__ __attribute__((pure))
#define __no_return__ __attribute__((noreturn))
#define __align__(n) __attribute__((aligned(n)))
#define __builtin_align__(n) __attribute__((aligned(n)))

/* A count of NVIDIA's registers says nothing about an AMD chip. */
#define __maxnreg__(n)

/* Markers that declarations copied from CUDA's manuals carry. */
#define __device_builtin__
#define __cudart_builtin__
#define CUDARTAPI
#define CUDARTAPI_CDECL

#endif /* __HOST_DEFINES_H__ */
