//===- integer_intrinsics.h - Bit and integer operations --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_DETAIL_INTEGER_INTRINSICS_H
#define WARPWAVE_DETAIL_INTEGER_INTRINSICS_H

#include "../../vector_types.h"
#include "config.h"

#define __WARPWAVE_UNARY(name, Result, result, Value, value, instruction)      \
  static __WARPWAVE_DEVICE Result name(Value x) {                              \
    Result r;                                                                  \
    asm(instruction " %0, %1;" : "=" result(r) : value(x));                    \
    return r;                                                                  \
  }
__WARPWAVE_UNARY(__clz, int, "r", int, "r", "clz.b32")
__WARPWAVE_UNARY(__clzll, int, "r", long long, "l", "clz.b64")
__WARPWAVE_UNARY(__popc, int, "r", unsigned int, "r", "popc.b32")
__WARPWAVE_UNARY(__popcll, int, "r", unsigned long long, "l", "popc.b64")
__WARPWAVE_UNARY(__brev, unsigned int, "r", unsigned int, "r", "brev.b32")
__WARPWAVE_UNARY(__brevll, unsigned long long, "l", unsigned long long, "l",
                 "brev.b64")
#undef __WARPWAVE_UNARY

#define __WARPWAVE_BINARY(name, Value, reg, instruction)                       \
  static __WARPWAVE_DEVICE Value name(Value x, Value y) {                      \
    asm(instruction " %0, %0, %1;" : "+" reg(x) : reg(y));                     \
    return x;                                                                  \
  }
__WARPWAVE_BINARY(__mulhi, int, "r", "mul.hi.s32")
__WARPWAVE_BINARY(__umulhi, unsigned int, "r", "mul.hi.u32")
__WARPWAVE_BINARY(__mul64hi, long long, "l", "mul.hi.s64")
__WARPWAVE_BINARY(__umul64hi, unsigned long long, "l", "mul.hi.u64")
__WARPWAVE_BINARY(__mul24, int, "r", "mul24.lo.s32")
__WARPWAVE_BINARY(__umul24, unsigned int, "r", "mul24.lo.u32")
#undef __WARPWAVE_BINARY

#define __WARPWAVE_TERNARY(name, Result, First, Second, instruction)           \
  static __WARPWAVE_DEVICE Result name(First x, Second y, Result z) {          \
    asm(instruction " %0, %1, %2, %0;"                                         \
        : "+r"(z)                                                              \
        : "r"(__builtin_bit_cast(int, x)), "r"(__builtin_bit_cast(int, y)));   \
    return z;                                                                  \
  }
__WARPWAVE_TERNARY(__sad, unsigned int, int, int, "sad.s32")
__WARPWAVE_TERNARY(__usad, unsigned int, unsigned int, unsigned int, "sad.u32")
__WARPWAVE_TERNARY(__funnelshift_l, unsigned int, unsigned int, unsigned int,
                   "shf.l.wrap.b32")
__WARPWAVE_TERNARY(__funnelshift_lc, unsigned int, unsigned int, unsigned int,
                   "shf.l.clamp.b32")
__WARPWAVE_TERNARY(__funnelshift_r, unsigned int, unsigned int, unsigned int,
                   "shf.r.wrap.b32")
__WARPWAVE_TERNARY(__funnelshift_rc, unsigned int, unsigned int, unsigned int,
                   "shf.r.clamp.b32")
__WARPWAVE_TERNARY(__dp4a, int, int, int, "dp4a.s32.s32")
__WARPWAVE_TERNARY(__dp4a, int, char4, char4, "dp4a.s32.s32")
__WARPWAVE_TERNARY(__dp4a, unsigned int, unsigned int, unsigned int,
                   "dp4a.u32.u32")
__WARPWAVE_TERNARY(__dp4a, unsigned int, uchar4, uchar4, "dp4a.u32.u32")
__WARPWAVE_TERNARY(__dp2a_lo, int, int, int, "dp2a.lo.s32.s32")
__WARPWAVE_TERNARY(__dp2a_lo, int, short2, char4, "dp2a.lo.s32.s32")
__WARPWAVE_TERNARY(__dp2a_lo, unsigned int, unsigned int, unsigned int,
                   "dp2a.lo.u32.u32")
__WARPWAVE_TERNARY(__dp2a_lo, unsigned int, ushort2, uchar4, "dp2a.lo.u32.u32")
__WARPWAVE_TERNARY(__dp2a_hi, int, int, int, "dp2a.hi.s32.s32")
__WARPWAVE_TERNARY(__dp2a_hi, int, short2, char4, "dp2a.hi.s32.s32")
__WARPWAVE_TERNARY(__dp2a_hi, unsigned int, unsigned int, unsigned int,
                   "dp2a.hi.u32.u32")
__WARPWAVE_TERNARY(__dp2a_hi, unsigned int, ushort2, uchar4, "dp2a.hi.u32.u32")
#undef __WARPWAVE_TERNARY

// Unlike the instruction, the function ignores the top bit of each selector.
static __WARPWAVE_DEVICE unsigned int
__byte_perm(unsigned int x, unsigned int y, unsigned int selectors) {
  asm("prmt.b32 %0, %0, %1, %2;" : "+r"(x) : "r"(y), "r"(selectors & 0x7777));
  return x;
}

static __WARPWAVE_DEVICE unsigned int __fns(unsigned int mask,
                                            unsigned int base, int offset) {
  asm("fns.b32 %0, %0, %1, %2;" : "+r"(mask) : "r"(base), "r"(offset));
  return mask;
}

static __WARPWAVE_DEVICE int __ffs(int x) { return __builtin_ffs(x); }
static __WARPWAVE_DEVICE int __ffsll(long long x) { return __builtin_ffsll(x); }

// Averages that cannot overflow, rounded down and up.
static __WARPWAVE_DEVICE int __hadd(int x, int y) {
  return (x & y) + ((x ^ y) >> 1);
}
static __WARPWAVE_DEVICE int __rhadd(int x, int y) {
  return (x | y) - ((x ^ y) >> 1);
}
static __WARPWAVE_DEVICE unsigned int __uhadd(unsigned int x, unsigned int y) {
  return (x & y) + ((x ^ y) >> 1);
}
static __WARPWAVE_DEVICE unsigned int __urhadd(unsigned int x, unsigned int y) {
  return (x | y) - ((x ^ y) >> 1);
}

static __WARPWAVE_HOST_DEVICE unsigned short __nv_bswap16(unsigned short x) {
  return __builtin_bswap16(x);
}
static __WARPWAVE_HOST_DEVICE unsigned int __nv_bswap32(unsigned int x) {
  return __builtin_bswap32(x);
}
static __WARPWAVE_HOST_DEVICE unsigned long long
__nv_bswap64(unsigned long long x) {
  return __builtin_bswap64(x);
}

#endif // WARPWAVE_DETAIL_INTEGER_INTRINSICS_H
