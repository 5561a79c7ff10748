//===- warp.h - Shuffles, votes and reductions in a warp --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_DETAIL_WARP_H
#define WARPWAVE_DETAIL_WARP_H

#include "config.h"

static __WARPWAVE_DEVICE void __syncwarp(unsigned int mask = 0xffffffff) {
  asm volatile("bar.warp.sync %0;" : : "r"(mask) : "memory");
}

static __WARPWAVE_DEVICE unsigned int __activemask() {
  unsigned int mask;
  asm volatile("activemask.b32 %0;" : "=r"(mask));
  return mask;
}

static __WARPWAVE_DEVICE unsigned int __ballot_sync(unsigned int mask,
                                                    int predicate) {
  unsigned int votes;
  asm volatile("{ .reg .pred p; setp.ne.s32 p, %1, 0;"
               "vote.sync.ballot.b32 %0, p, %2; }"
               : "=r"(votes)
               : "r"(predicate), "r"(mask));
  return votes;
}

#define __WARPWAVE_VOTE(mode)                                                  \
  static __WARPWAVE_DEVICE int __##mode##_sync(unsigned int mask,              \
                                               int predicate) {                \
    int result;                                                                \
    asm volatile("{ .reg .pred p; setp.ne.s32 p, %1, 0;"                       \
                 "vote.sync." #mode ".pred p, p, %2; selp.s32 %0, 1, 0, p; }"  \
                 : "=r"(result)                                                \
                 : "r"(predicate), "r"(mask));                                 \
    return result;                                                             \
  }
__WARPWAVE_VOTE(all)
__WARPWAVE_VOTE(any)
__WARPWAVE_VOTE(uni)
#undef __WARPWAVE_VOTE

// The instruction's third operand holds the mask of the lane bits that select
// a segment, and the last lane to read from (the first, for `up`).
#define __WARPWAVE_SHUFFLE(name, mode, Lane, bound)                            \
  static __WARPWAVE_DEVICE int name(unsigned int mask, int value, Lane lane,   \
                                    int width = 32) {                          \
    asm volatile("shfl.sync." mode ".b32 %0, %1, %2, %3, %4;"                  \
                 : "=r"(value)                                                 \
                 : "r"(value), "r"(lane), "r"((32 - width) << 8 | bound),      \
                   "r"(mask));                                                 \
    return value;                                                              \
  }                                                                            \
  static __WARPWAVE_DEVICE unsigned int name(                                  \
      unsigned int mask, unsigned int value, Lane lane, int width = 32) {      \
    return name(mask, int(value), lane, width);                                \
  }                                                                            \
  static __WARPWAVE_DEVICE float name(unsigned int mask, float value,          \
                                      Lane lane, int width = 32) {             \
    return __builtin_bit_cast(                                                 \
        float, name(mask, __builtin_bit_cast(int, value), lane, width));       \
  }                                                                            \
  static __WARPWAVE_DEVICE unsigned long long name(                            \
      unsigned int mask, unsigned long long value, Lane lane,                  \
      int width = 32) {                                                        \
    unsigned long long low = name(mask, unsigned(value), lane, width);         \
    unsigned long long high = name(mask, unsigned(value >> 32), lane, width);  \
    return high << 32 | low;                                                   \
  }                                                                            \
  static __WARPWAVE_DEVICE long long name(unsigned int mask, long long value,  \
                                          Lane lane, int width = 32) {         \
    return name(mask, (unsigned long long)value, lane, width);                 \
  }                                                                            \
  static __WARPWAVE_DEVICE long name(unsigned int mask, long value, Lane lane, \
                                     int width = 32) {                         \
    return name(mask, (unsigned long long)value, lane, width);                 \
  }                                                                            \
  static __WARPWAVE_DEVICE unsigned long name(                                 \
      unsigned int mask, unsigned long value, Lane lane, int width = 32) {     \
    return name(mask, (unsigned long long)value, lane, width);                 \
  }                                                                            \
  static __WARPWAVE_DEVICE double name(unsigned int mask, double value,        \
                                       Lane lane, int width = 32) {            \
    return __builtin_bit_cast(                                                 \
        double, name(mask, __builtin_bit_cast(long, value), lane, width));     \
  }
__WARPWAVE_SHUFFLE(__shfl_sync, "idx", int, 31)
__WARPWAVE_SHUFFLE(__shfl_up_sync, "up", unsigned int, 0)
__WARPWAVE_SHUFFLE(__shfl_down_sync, "down", unsigned int, 31)
__WARPWAVE_SHUFFLE(__shfl_xor_sync, "bfly", int, 31)
#undef __WARPWAVE_SHUFFLE

#define __WARPWAVE_MATCH(Value, bits, constraint)                              \
  static __WARPWAVE_DEVICE unsigned int __match_any_sync(unsigned int mask,    \
                                                         Value value) {        \
    asm volatile("match.any.sync." bits " %0, %1, %2;"                         \
                 : "=r"(mask)                                                  \
                 : constraint(value), "r"(mask));                              \
    return mask;                                                               \
  }                                                                            \
  static __WARPWAVE_DEVICE unsigned int __match_all_sync(                      \
      unsigned int mask, Value value, int *allEqual) {                         \
    asm volatile("match.all.sync." bits " %0, %1, %2;"                         \
                 : "=r"(mask)                                                  \
                 : constraint(value), "r"(mask));                              \
    *allEqual = mask != 0;                                                     \
    return mask;                                                               \
  }
__WARPWAVE_MATCH(int, "b32", "r")
__WARPWAVE_MATCH(unsigned int, "b32", "r")
__WARPWAVE_MATCH(float, "b32", "f")
__WARPWAVE_MATCH(long, "b64", "l")
__WARPWAVE_MATCH(unsigned long, "b64", "l")
__WARPWAVE_MATCH(long long, "b64", "l")
__WARPWAVE_MATCH(unsigned long long, "b64", "l")
__WARPWAVE_MATCH(double, "b64", "d")
#undef __WARPWAVE_MATCH

#if __WARPWAVE_HAS_SM(80)
#define __WARPWAVE_REDUCE(name, Value, operation)                              \
  static __WARPWAVE_DEVICE Value name(unsigned int mask, Value value) {        \
    asm volatile("redux.sync." operation " %0, %1, %2;"                        \
                 : "=r"(value)                                                 \
                 : "r"(value), "r"(mask));                                     \
    return value;                                                              \
  }
__WARPWAVE_REDUCE(__reduce_add_sync, int, "add.s32")
__WARPWAVE_REDUCE(__reduce_min_sync, int, "min.s32")
__WARPWAVE_REDUCE(__reduce_max_sync, int, "max.s32")
__WARPWAVE_REDUCE(__reduce_add_sync, unsigned int, "add.u32")
__WARPWAVE_REDUCE(__reduce_min_sync, unsigned int, "min.u32")
__WARPWAVE_REDUCE(__reduce_max_sync, unsigned int, "max.u32")
__WARPWAVE_REDUCE(__reduce_and_sync, unsigned int, "and.b32")
__WARPWAVE_REDUCE(__reduce_or_sync, unsigned int, "or.b32")
__WARPWAVE_REDUCE(__reduce_xor_sync, unsigned int, "xor.b32")
#undef __WARPWAVE_REDUCE
#endif

#endif // WARPWAVE_DETAIL_WARP_H
