//===- standard_headers.h - What needs no include in CUDA -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// nvcc makes these standard headers visible in every source. NVRTC has none,
// and declares a few of their names itself.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_DETAIL_STANDARD_HEADERS_H
#define WARPWAVE_DETAIL_STANDARD_HEADERS_H

#include "c_library.h"
#include "math_functions.h"

#ifndef __CUDACC_RTC__

#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <new>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <utility>

#include "host_math.h"

#else

// Clang's own, which needs no C library.
#include <stddef.h>

// Code that sees a host compiler's name, libcu++ too, expects its headers.
#undef __clang__
#undef __GNUC__
#undef __NVCC__

#define CUDART_VERSION 13000

#ifdef NDEBUG
#define assert(...) static_cast<void>(0)
#else
#define assert(...)                                                            \
  ((__VA_ARGS__)                                                               \
       ? static_cast<void>(0)                                                  \
       : __assert_fail(#__VA_ARGS__, __FILE__, __LINE__, __PRETTY_FUNCTION__))
#endif

namespace std {

template <class Element> class initializer_list {
  const Element *__first = nullptr;
  size_t __size = 0;

public:
  typedef Element value_type;
  typedef const Element &reference, &const_reference;
  typedef const Element *iterator, *const_iterator;
  typedef size_t size_type;

  __device__ constexpr initializer_list() noexcept {}
  __device__ constexpr size_t size() const noexcept { return __size; }
  __device__ constexpr iterator begin() const noexcept { return __first; }
  __device__ constexpr iterator end() const noexcept {
    return __first + __size;
  }
};

template <class Type> struct __unreferenced {
  typedef __remove_reference_t(Type) type;
};

template <class Type>
__device__ constexpr typename __unreferenced<Type>::type &&
move(Type &&value) noexcept {
  return static_cast<typename __unreferenced<Type>::type &&>(value);
}
template <class Type>
__device__ constexpr Type &&
forward(typename __unreferenced<Type>::type &value) noexcept {
  return static_cast<Type &&>(value);
}
template <class Type>
__device__ constexpr Type &&
forward(typename __unreferenced<Type>::type &&value) noexcept {
  return static_cast<Type &&>(value);
}

} // namespace std

#endif // __CUDACC_RTC__

#endif // WARPWAVE_DETAIL_STANDARD_HEADERS_H
