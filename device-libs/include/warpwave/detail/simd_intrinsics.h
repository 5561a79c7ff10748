//===- simd_intrinsics.h - Operations on packed integers --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_DETAIL_SIMD_INTRINSICS_H
#define WARPWAVE_DETAIL_SIMD_INTRINSICS_H

#include "config.h"

// Defines name2 for pairs of 16 bits, and name4 for four bytes.
#define __WARPWAVE_SIMD(name, opcode, modifiers)                               \
  static __WARPWAVE_DEVICE unsigned int name##2(unsigned int a,                \
                                                unsigned int b) {              \
    asm(opcode "2" modifiers " %0, %0, %1, %2;" : "+r"(a) : "r"(b), "r"(0));   \
    return a;                                                                  \
  }                                                                            \
  static __WARPWAVE_DEVICE unsigned int name##4(unsigned int a,                \
                                                unsigned int b) {              \
    asm(opcode "4" modifiers " %0, %0, %1, %2;" : "+r"(a) : "r"(b), "r"(0));   \
    return a;                                                                  \
  }
__WARPWAVE_SIMD(__vadd, "vadd", ".u32.u32.u32")
__WARPWAVE_SIMD(__vaddss, "vadd", ".s32.s32.s32.sat")
__WARPWAVE_SIMD(__vaddus, "vadd", ".u32.u32.u32.sat")
__WARPWAVE_SIMD(__vsub, "vsub", ".u32.u32.u32")
__WARPWAVE_SIMD(__vsubss, "vsub", ".s32.s32.s32.sat")
__WARPWAVE_SIMD(__vsubus, "vsub", ".u32.u32.u32.sat")
__WARPWAVE_SIMD(__vavgs, "vavrg", ".s32.s32.s32")
__WARPWAVE_SIMD(__vavgu, "vavrg", ".u32.u32.u32")
__WARPWAVE_SIMD(__vmaxs, "vmax", ".s32.s32.s32")
__WARPWAVE_SIMD(__vmaxu, "vmax", ".u32.u32.u32")
__WARPWAVE_SIMD(__vmins, "vmin", ".s32.s32.s32")
__WARPWAVE_SIMD(__vminu, "vmin", ".u32.u32.u32")
__WARPWAVE_SIMD(__vabsdiffs, "vabsdiff", ".s32.s32.s32")
__WARPWAVE_SIMD(__vabsdiffu, "vabsdiff", ".u32.u32.u32")
__WARPWAVE_SIMD(__vsads, "vabsdiff", ".s32.s32.s32.add")
__WARPWAVE_SIMD(__vsadu, "vabsdiff", ".u32.u32.u32.add")
__WARPWAVE_SIMD(__vseteq, "vset", ".u32.u32.eq")
__WARPWAVE_SIMD(__vsetne, "vset", ".u32.u32.ne")
__WARPWAVE_SIMD(__vsetges, "vset", ".s32.s32.ge")
__WARPWAVE_SIMD(__vsetgeu, "vset", ".u32.u32.ge")
__WARPWAVE_SIMD(__vsetgts, "vset", ".s32.s32.gt")
__WARPWAVE_SIMD(__vsetgtu, "vset", ".u32.u32.gt")
__WARPWAVE_SIMD(__vsetles, "vset", ".s32.s32.le")
__WARPWAVE_SIMD(__vsetleu, "vset", ".u32.u32.le")
__WARPWAVE_SIMD(__vsetlts, "vset", ".s32.s32.lt")
__WARPWAVE_SIMD(__vsetltu, "vset", ".u32.u32.lt")
#undef __WARPWAVE_SIMD

// Widens each result of __vset from 1 to all ones.
#define __WARPWAVE_COMPARE(relation)                                           \
  static __WARPWAVE_DEVICE unsigned int __vcmp##relation##2(unsigned int a,    \
                                                            unsigned int b) {  \
    return __vset##relation##2(a, b) * 0xffff;                                 \
  }                                                                            \
  static __WARPWAVE_DEVICE unsigned int __vcmp##relation##4(unsigned int a,    \
                                                            unsigned int b) {  \
    return __vset##relation##4(a, b) * 0xff;                                   \
  }
__WARPWAVE_COMPARE(eq)
__WARPWAVE_COMPARE(ne)
__WARPWAVE_COMPARE(ges)
__WARPWAVE_COMPARE(geu)
__WARPWAVE_COMPARE(gts)
__WARPWAVE_COMPARE(gtu)
__WARPWAVE_COMPARE(les)
__WARPWAVE_COMPARE(leu)
__WARPWAVE_COMPARE(lts)
__WARPWAVE_COMPARE(ltu)
#undef __WARPWAVE_COMPARE

#define __WARPWAVE_DERIVED(count, lowestBits)                                  \
  static __WARPWAVE_DEVICE unsigned int __vneg##count(unsigned int a) {        \
    return __vsub##count(0, a);                                                \
  }                                                                            \
  static __WARPWAVE_DEVICE unsigned int __vnegss##count(unsigned int a) {      \
    return __vsubss##count(0, a);                                              \
  }                                                                            \
  static __WARPWAVE_DEVICE unsigned int __vabs##count(unsigned int a) {        \
    return __vabsdiffs##count(a, 0);                                           \
  }                                                                            \
  static __WARPWAVE_DEVICE unsigned int __vabsss##count(unsigned int a) {      \
    return __vmaxs##count(a, __vnegss##count(a));                              \
  }                                                                            \
  static __WARPWAVE_DEVICE unsigned int __vhaddu##count(unsigned int a,        \
                                                        unsigned int b) {      \
    return (a & b) + (((a ^ b) & ~lowestBits) >> 1);                           \
  }
__WARPWAVE_DERIVED(2, 0x00010001u)
__WARPWAVE_DERIVED(4, 0x01010101u)
#undef __WARPWAVE_DERIVED

// The functions for dynamic programming work on the host too. Each sees its
// operands as a vector of one or two elements.
namespace __warpwave {
typedef int s32 __attribute__((__vector_size__(4)));
typedef unsigned int u32 __attribute__((__vector_size__(4)));
typedef short s16x2 __attribute__((__vector_size__(4)));
typedef unsigned short u16x2 __attribute__((__vector_size__(4)));
} // namespace __warpwave

#define __WARPWAVE_THREE_WAY(pick, Word, type, unsignedType)                   \
  static __WARPWAVE_HOST_DEVICE Word __vi##pick##3_##type(Word a, Word b,      \
                                                          Word c) {            \
    typedef __warpwave::type Vector;                                           \
    return (Word)__builtin_elementwise_##pick(                                 \
        __builtin_elementwise_##pick((Vector)a, (Vector)b), (Vector)c);        \
  }                                                                            \
  static __WARPWAVE_HOST_DEVICE Word __viadd##pick##_##type(Word a, Word b,    \
                                                            Word c) {          \
    typedef __warpwave::unsignedType Vector;                                   \
    return __vi##pick##3_##type((Word)((Vector)a + (Vector)b), c, c);          \
  }
__WARPWAVE_THREE_WAY(max, int, s32, u32)
__WARPWAVE_THREE_WAY(min, int, s32, u32)
__WARPWAVE_THREE_WAY(max, unsigned int, u32, u32)
__WARPWAVE_THREE_WAY(min, unsigned int, u32, u32)
__WARPWAVE_THREE_WAY(max, unsigned int, s16x2, u16x2)
__WARPWAVE_THREE_WAY(min, unsigned int, s16x2, u16x2)
__WARPWAVE_THREE_WAY(max, unsigned int, u16x2, u16x2)
__WARPWAVE_THREE_WAY(min, unsigned int, u16x2, u16x2)
#undef __WARPWAVE_THREE_WAY

#define __WARPWAVE_RELU(pick, Word, type)                                      \
  static __WARPWAVE_HOST_DEVICE Word __vi##pick##3_##type##_relu(              \
      Word a, Word b, Word c) {                                                \
    return __vimax3_##type(__vi##pick##3_##type(a, b, c), 0, 0);               \
  }                                                                            \
  static __WARPWAVE_HOST_DEVICE Word __vi##pick##_##type##_relu(Word a,        \
                                                                Word b) {      \
    return __vi##pick##3_##type##_relu(a, b, b);                               \
  }                                                                            \
  static __WARPWAVE_HOST_DEVICE Word __viadd##pick##_##type##_relu(            \
      Word a, Word b, Word c) {                                                \
    return __vimax3_##type(__viadd##pick##_##type(a, b, c), 0, 0);             \
  }
__WARPWAVE_RELU(max, int, s32)
__WARPWAVE_RELU(min, int, s32)
__WARPWAVE_RELU(max, unsigned int, s16x2)
__WARPWAVE_RELU(min, unsigned int, s16x2)
#undef __WARPWAVE_RELU

// These also tell whether the result is the first operand.
#define __WARPWAVE_WITH_CHOICE(pick, Word, sign)                               \
  static __WARPWAVE_HOST_DEVICE Word __vib##pick##_##sign##32(Word a, Word b,  \
                                                              bool *isFirst) { \
    b = __vi##pick##3_##sign##32(a, b, b);                                     \
    *isFirst = a == b;                                                         \
    return b;                                                                  \
  }                                                                            \
  static __WARPWAVE_HOST_DEVICE unsigned int __vib##pick##_##sign##16x2(       \
      unsigned int a, unsigned int b, bool *highIsFirst, bool *lowIsFirst) {   \
    b = __vi##pick##3_##sign##16x2(a, b, b);                                   \
    *highIsFirst = (a ^ b) >> 16 == 0;                                         \
    *lowIsFirst = (a ^ b) << 16 == 0;                                          \
    return b;                                                                  \
  }
__WARPWAVE_WITH_CHOICE(max, int, s)
__WARPWAVE_WITH_CHOICE(min, int, s)
__WARPWAVE_WITH_CHOICE(max, unsigned int, u)
__WARPWAVE_WITH_CHOICE(min, unsigned int, u)
#undef __WARPWAVE_WITH_CHOICE

#endif // WARPWAVE_DETAIL_SIMD_INTRINSICS_H
