//===- c_library.h - The C and C++ library on the device --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Device overloads of the few standard functions that CUDA provides, other
// than math. The device library defines those that have no body here.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_DETAIL_C_LIBRARY_H
#define WARPWAVE_DETAIL_C_LIBRARY_H

#include "config.h"

typedef __SIZE_TYPE__ size_t;
typedef __PTRDIFF_TYPE__ ptrdiff_t;
typedef long clock_t;

extern "C" {
// The label and -fno-builtin-printf keep Clang from expanding calls to HIP's
// printf, which differs from CUDA's in its result and in padded strings.
__device__ int printf(const char *format, ...) __asm__("__warpwave_printf");
__device__ int vprintf(const char *format, const char *arguments);
__device__ __attribute__((__malloc__)) void *malloc(size_t size) noexcept;
__device__ void free(void *pointer) noexcept;
__device__ __attribute__((__malloc__)) void *
__nv_aligned_device_malloc(size_t size, size_t alignment) noexcept;
__device__ __attribute__((__noreturn__)) void
__assert_fail(const char *condition, const char *file, unsigned int line,
              const char *function) noexcept;
__device__ __attribute__((__noreturn__)) void
__assertfail(const void *condition, const void *file, unsigned int line,
             const void *function, size_t characterSize) noexcept;
}

static __WARPWAVE_DEVICE void *memcpy(void *to, const void *from,
                                      size_t size) noexcept {
  return __builtin_memcpy(to, from, size);
}
static __WARPWAVE_DEVICE void *memset(void *to, int value,
                                      size_t size) noexcept {
  return __builtin_memset(to, value, size);
}

static __WARPWAVE_DEVICE long long clock64() noexcept {
  long long ticks;
  asm volatile("mov.u64 %0, %%clock64;" : "=l"(ticks) : : "memory");
  return ticks;
}
static __WARPWAVE_DEVICE clock_t clock() noexcept { return clock64(); }

// Clang declares the ordinary forms of new and delete by itself.
__WARPWAVE_DEVICE void *operator new(size_t, void *place) noexcept {
  return place;
}
__WARPWAVE_DEVICE void *operator new[](size_t, void *place) noexcept {
  return place;
}
__WARPWAVE_DEVICE void operator delete(void *, void *) noexcept {}
__WARPWAVE_DEVICE void operator delete[](void *, void *) noexcept {}

#endif // WARPWAVE_DETAIL_C_LIBRARY_H
