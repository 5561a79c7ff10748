//===- wmma_instructions.h - The wmma instructions --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The instructions differ in their modifiers, which "C" operands supply, and in
// how many registers hold each matrix. A `Matrix` below has the modifiers
// `role`, `shape` and `type`, and says how many 32-bit `words` a lane holds.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_DETAIL_WMMA_INSTRUCTIONS_H
#define WARPWAVE_DETAIL_WMMA_INSTRUCTIONS_H

#include "config.h"

namespace __warpwave {
namespace wmma {

/// Text in the form that a "C" operand accepts.
template <char... Characters> struct text {
  static constexpr char value[] = {Characters..., 0};
};
#if __cplusplus < 201703L
template <char... Characters> constexpr char text<Characters...>::value[];
#endif

/// A lane's part of a matrix. A small one uses only the first few words.
struct words {
  unsigned int r[8];
};
struct doubles {
  double r[2];
};

template <class Matrix, class Layout>
__WARPWAVE_DEVICE void load(words &d, const void *address, unsigned stride) {
#define __WARPWAVE_LOAD(list)                                                  \
  asm volatile("wmma.load.%10.sync.aligned.%11.%12.%13 " list ", [%8], %9;"    \
               : "+r"(d.r[0]), "+r"(d.r[1]), "+r"(d.r[2]), "+r"(d.r[3]),       \
                 "+r"(d.r[4]), "+r"(d.r[5]), "+r"(d.r[6]), "+r"(d.r[7])        \
               : "l"(address), "r"(stride), "C"(Matrix::role::value),          \
                 "C"(Layout::value), "C"(Matrix::shape::value),                \
                 "C"(Matrix::type::value)                                      \
               : "memory")
  if (Matrix::words == 1)
    __WARPWAVE_LOAD("{%0}");
  else if (Matrix::words == 2)
    __WARPWAVE_LOAD("{%0, %1}");
  else if (Matrix::words == 4)
    __WARPWAVE_LOAD("{%0, %1, %2, %3}");
  else
    __WARPWAVE_LOAD("{%0, %1, %2, %3, %4, %5, %6, %7}");
#undef __WARPWAVE_LOAD
}

template <class Matrix, class Layout>
__WARPWAVE_DEVICE void load(doubles &d, const void *address, unsigned stride) {
  if (Matrix::words == 2)
    asm volatile("wmma.load.%3.sync.aligned.%4.m8n8k4.f64 {%0}, [%1], %2;"
                 : "=d"(d.r[0])
                 : "l"(address), "r"(stride), "C"(Matrix::role::value),
                   "C"(Layout::value)
                 : "memory");
  else
    asm volatile("wmma.load.c.sync.aligned.%4.m8n8k4.f64 {%0, %1}, [%2], %3;"
                 : "=d"(d.r[0]), "=d"(d.r[1])
                 : "l"(address), "r"(stride), "C"(Layout::value)
                 : "memory");
}

template <class Matrix, class Layout>
__WARPWAVE_DEVICE void store(const words &d, void *address, unsigned stride) {
#define __WARPWAVE_STORE(list)                                                 \
  asm volatile("wmma.store.d.sync.aligned.%10.%11.%12 [%8], " list ", %9;"     \
               :                                                               \
               : "r"(d.r[0]), "r"(d.r[1]), "r"(d.r[2]), "r"(d.r[3]),           \
                 "r"(d.r[4]), "r"(d.r[5]), "r"(d.r[6]), "r"(d.r[7]),           \
                 "l"(address), "r"(stride), "C"(Layout::value),                \
                 "C"(Matrix::shape::value), "C"(Matrix::type::value)           \
               : "memory")
  if (Matrix::words == 2)
    __WARPWAVE_STORE("{%0, %1}");
  else if (Matrix::words == 4)
    __WARPWAVE_STORE("{%0, %1, %2, %3}");
  else
    __WARPWAVE_STORE("{%0, %1, %2, %3, %4, %5, %6, %7}");
#undef __WARPWAVE_STORE
}

template <class Matrix, class Layout>
__WARPWAVE_DEVICE void store(const doubles &d, void *address, unsigned stride) {
  asm volatile("wmma.store.d.sync.aligned.%4.m8n8k4.f64 [%2], {%0, %1}, %3;"
               :
               : "d"(d.r[0]), "d"(d.r[1]), "l"(address), "r"(stride),
                 "C"(Layout::value)
               : "memory");
}

/// d = a * b + d. `Operation` is empty, or a modifier for bit matrices or for
/// saturation.
template <class Left, class Right, class Sum, class Result, class Operation>
__WARPWAVE_DEVICE void multiply(words &d, const words &a, const words &b) {
#define __WARPWAVE_MMA(text)                                                   \
  asm volatile(text                                                            \
               : "+r"(d.r[0]), "+r"(d.r[1]), "+r"(d.r[2]), "+r"(d.r[3]),       \
                 "+r"(d.r[4]), "+r"(d.r[5]), "+r"(d.r[6]), "+r"(d.r[7])        \
               : "r"(a.r[0]), "r"(a.r[1]), "r"(a.r[2]), "r"(a.r[3]),           \
                 "r"(a.r[4]), "r"(a.r[5]), "r"(a.r[6]), "r"(a.r[7]),           \
                 "r"(b.r[0]), "r"(b.r[1]), "r"(b.r[2]), "r"(b.r[3]),           \
                 "r"(b.r[4]), "r"(b.r[5]), "r"(b.r[6]), "r"(b.r[7]),           \
                 "C"(Left::layout::value), "C"(Right::layout::value),          \
                 "C"(Left::shape::value), "C"(Left::type::value),              \
                 "C"(Operation::value))
  // clang-format off
  if (Left::words == 8 && Right::words == 8) {
    if (Result::words == 4 && Sum::words == 4)
      __WARPWAVE_MMA("wmma.mma.sync.aligned.%24.%25.%26.f16.f16 {%0,%1,%2,%3},"
                     "{%8,%9,%10,%11,%12,%13,%14,%15}, {%16,%17,%18,%19,%20,%21,%22,%23}, {%0,%1,%2,%3};");
    else if (Result::words == 4)
      __WARPWAVE_MMA("wmma.mma.sync.aligned.%24.%25.%26.f16.f32 {%0,%1,%2,%3},"
                     "{%8,%9,%10,%11,%12,%13,%14,%15}, {%16,%17,%18,%19,%20,%21,%22,%23}, {%0,%1,%2,%3,%4,%5,%6,%7};");
    else if (Sum::words == 4)
      __WARPWAVE_MMA("wmma.mma.sync.aligned.%24.%25.%26.f32.f16 {%0,%1,%2,%3,%4,%5,%6,%7},"
                     "{%8,%9,%10,%11,%12,%13,%14,%15}, {%16,%17,%18,%19,%20,%21,%22,%23}, {%0,%1,%2,%3};");
    else
      __WARPWAVE_MMA("wmma.mma.sync.aligned.%24.%25.%26.f32.f32 {%0,%1,%2,%3,%4,%5,%6,%7},"
                     "{%8,%9,%10,%11,%12,%13,%14,%15}, {%16,%17,%18,%19,%20,%21,%22,%23}, {%0,%1,%2,%3,%4,%5,%6,%7};");
  } else if (Left::words == 4 && Right::words == 4) {
    __WARPWAVE_MMA("wmma.mma.sync.aligned.%24.%25.%26.f32.%27.%27.f32 {%0,%1,%2,%3,%4,%5,%6,%7},"
                   "{%8,%9,%10,%11}, {%16,%17,%18,%19}, {%0,%1,%2,%3,%4,%5,%6,%7};");
  } else if (Left::words == 8) {
    __WARPWAVE_MMA("wmma.mma.sync.aligned.%24.%25.%26.f32.%27.%27.f32 {%0,%1,%2,%3,%4,%5,%6,%7},"
                   "{%8,%9,%10,%11,%12,%13,%14,%15}, {%16,%17}, {%0,%1,%2,%3,%4,%5,%6,%7};");
  } else if (Right::words == 8) {
    __WARPWAVE_MMA("wmma.mma.sync.aligned.%24.%25.%26.f32.%27.%27.f32 {%0,%1,%2,%3,%4,%5,%6,%7},"
                   "{%8,%9}, {%16,%17,%18,%19,%20,%21,%22,%23}, {%0,%1,%2,%3,%4,%5,%6,%7};");
  } else if (Left::words == 2) {
    __WARPWAVE_MMA("wmma.mma.sync.aligned.%24.%25.%26.s32.%27.%27.s32%28 {%0,%1,%2,%3,%4,%5,%6,%7},"
                   "{%8,%9}, {%16,%17}, {%0,%1,%2,%3,%4,%5,%6,%7};");
  } else if (Left::words == 4) {
    __WARPWAVE_MMA("wmma.mma.sync.aligned.%24.%25.%26.s32.%27.%27.s32%28 {%0,%1,%2,%3,%4,%5,%6,%7},"
                   "{%8,%9,%10,%11}, {%16}, {%0,%1,%2,%3,%4,%5,%6,%7};");
  } else if (Right::words == 4) {
    __WARPWAVE_MMA("wmma.mma.sync.aligned.%24.%25.%26.s32.%27.%27.s32%28 {%0,%1,%2,%3,%4,%5,%6,%7},"
                   "{%8}, {%16,%17,%18,%19}, {%0,%1,%2,%3,%4,%5,%6,%7};");
  } else if (Left::bits == 4) {
    __WARPWAVE_MMA("wmma.mma.sync.aligned.%24.%25.%26.s32.%27.%27.s32%28 {%0,%1}, {%8}, {%16}, {%0,%1};");
  } else {
    __WARPWAVE_MMA("wmma.mma.%28.popc.sync.aligned.%24.%25.%26.s32.b1.b1.s32 {%0,%1}, {%8}, {%16}, {%0,%1};");
  }
  // clang-format on
#undef __WARPWAVE_MMA
}

template <class Left, class Right, class, class, class>
__WARPWAVE_DEVICE void multiply(doubles &d, const doubles &a,
                                const doubles &b) {
  asm volatile("wmma.mma.sync.aligned.%4.%5.m8n8k4.f64.f64.f64.f64 "
               "{%0, %1}, {%2}, {%3}, {%0, %1};"
               : "+d"(d.r[0]), "+d"(d.r[1])
               : "d"(a.r[0]), "d"(b.r[0]), "C"(Left::layout::value),
                 "C"(Right::layout::value));
}

} // namespace wmma
} // namespace __warpwave

#endif // WARPWAVE_DETAIL_WMMA_INSTRUCTIONS_H
