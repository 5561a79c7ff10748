//===- prelude.h - Read before every CUDA source ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// warpwave.cfg force-includes this header, as nvcc does cuda_runtime.h.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_DETAIL_PRELUDE_H
#define WARPWAVE_DETAIL_PRELUDE_H

#pragma clang system_header

#include <crt/host_defines.h>

/// Lends its body to each function that is called on a side where it does not
/// exist. nvcc accepts some such calls with a warning.
inline __host__ __device__ void __warpwave_wrong_side() {
#ifdef __CUDA_ARCH__
  asm volatile("trap;");
  __builtin_unreachable();
#else
  __builtin_abort();
#endif
}

#ifdef __CUDA_ARCH__
/// The plugin makes a throw in a constexpr host function a rethrow.
inline __device__ void __warpwave_rethrow() __asm__("__cxa_rethrow");
inline __device__ void __warpwave_rethrow() { __warpwave_wrong_side(); }
#endif

/// The plugin passes each unroll count through this. Where Clang would refuse
/// the count, it gets the largest int, which the plugin later drops.
template <class Integer>
constexpr __host__ __device__ int __warpwave_unroll_count(Integer count) {
  return +count > 0 && +count < __INT_MAX__ ? count % __INT_MAX__ : __INT_MAX__;
}

/// For an extended lambda, the plugin changes these values.
template <class> struct __warpwave_closure {
  enum : bool {
    __is_device = false,
    __is_host_device = false,
    __has_preserved_return_type = false
  };
};

#define __nv_is_extended_device_lambda_closure_type(...)                       \
  (bool(::__warpwave_closure<__VA_ARGS__>::__is_device))
#define __nv_is_extended_host_device_lambda_closure_type(...)                  \
  (bool(::__warpwave_closure<__VA_ARGS__>::__is_host_device))
#define __nv_is_extended_device_lambda_with_preserved_return_type(...)         \
  (bool(::__warpwave_closure<__VA_ARGS__>::__has_preserved_return_type))

#include <cuda_runtime.h>

#endif // WARPWAVE_DETAIL_PRELUDE_H
