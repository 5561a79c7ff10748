//===- config.h - What the device headers share -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_DETAIL_CONFIG_H
#define WARPWAVE_DETAIL_CONFIG_H

#include "../../crt/host_defines.h"

// Intrinsics are always inlined, and debuggers see them as the caller's line.
#define __WARPWAVE_INLINE                                                      \
  __inline__ __attribute__((__always_inline__, __nodebug__))

#ifdef __CUDACC__
#define __WARPWAVE_DEVICE __device__ __WARPWAVE_INLINE
#define __WARPWAVE_HOST_DEVICE __host__ __device__ __WARPWAVE_INLINE
#else
#define __WARPWAVE_HOST_DEVICE __inline__
#endif

// Whether to declare what needs a compute capability. The host side parses
// device code too, so it sees everything.
#ifdef __CUDA_ARCH__
#define __WARPWAVE_HAS_SM(number) (__CUDA_ARCH__ >= (number) * 10)
#else
#define __WARPWAVE_HAS_SM(number) 1
#endif

// -ftz=true applies to the single-precision intrinsics too.
#ifdef __CUDA_FTZ
#define __WARPWAVE_FTZ ".ftz"
#else
#define __WARPWAVE_FTZ ""
#endif

#ifdef __cplusplus
namespace __warpwave {

// NVRTC has no standard library, so these cannot come from <type_traits>.
template <bool Condition, class Type = void> struct enable_if {};
template <class Type> struct enable_if<true, Type> {
  typedef Type type;
};

template <class To, class From>
__WARPWAVE_HOST_DEVICE To bit_cast(const From &from) {
  static_assert(sizeof(To) == sizeof(From), "the sizes must agree");
  To to;
  __builtin_memcpy(static_cast<void *>(&to), &from, sizeof(To));
  return to;
}

} // namespace __warpwave
#endif

#endif // WARPWAVE_DETAIL_CONFIG_H
