//===- atomics.h - atomicAdd and its kin, in three scopes -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_DETAIL_ATOMICS_H
#define WARPWAVE_DETAIL_ATOMICS_H

#include "config.h"

// Defines the function for the device, the block and the system.
#define __WARPWAVE_ATOMIC(name, Value, operation, constraint)                  \
  static __WARPWAVE_DEVICE Value name(Value *address, Value value) {           \
    asm volatile("atom." operation " %0, [%1], %2;"                            \
                 : "=" constraint(value)                                       \
                 : "l"(address), constraint(value)                             \
                 : "memory");                                                  \
    return value;                                                              \
  }                                                                            \
  static __WARPWAVE_DEVICE Value name##_block(Value *address, Value value) {   \
    asm volatile("atom.cta." operation " %0, [%1], %2;"                        \
                 : "=" constraint(value)                                       \
                 : "l"(address), constraint(value)                             \
                 : "memory");                                                  \
    return value;                                                              \
  }                                                                            \
  static __WARPWAVE_DEVICE Value name##_system(Value *address, Value value) {  \
    asm volatile("atom.sys." operation " %0, [%1], %2;"                        \
                 : "=" constraint(value)                                       \
                 : "l"(address), constraint(value)                             \
                 : "memory");                                                  \
    return value;                                                              \
  }
__WARPWAVE_ATOMIC(atomicAdd, int, "add.s32", "r")
__WARPWAVE_ATOMIC(atomicAdd, unsigned int, "add.u32", "r")
__WARPWAVE_ATOMIC(atomicAdd, unsigned long long, "add.u64", "l")
__WARPWAVE_ATOMIC(atomicAdd, float, "add.f32", "f")
__WARPWAVE_ATOMIC(atomicAdd, double, "add.f64", "d")
__WARPWAVE_ATOMIC(atomicExch, int, "exch.b32", "r")
__WARPWAVE_ATOMIC(atomicExch, unsigned int, "exch.b32", "r")
__WARPWAVE_ATOMIC(atomicExch, unsigned long long, "exch.b64", "l")
__WARPWAVE_ATOMIC(atomicExch, float, "exch.b32", "f")
__WARPWAVE_ATOMIC(atomicMin, int, "min.s32", "r")
__WARPWAVE_ATOMIC(atomicMin, unsigned int, "min.u32", "r")
__WARPWAVE_ATOMIC(atomicMin, long long, "min.s64", "l")
__WARPWAVE_ATOMIC(atomicMin, unsigned long long, "min.u64", "l")
__WARPWAVE_ATOMIC(atomicMax, int, "max.s32", "r")
__WARPWAVE_ATOMIC(atomicMax, unsigned int, "max.u32", "r")
__WARPWAVE_ATOMIC(atomicMax, long long, "max.s64", "l")
__WARPWAVE_ATOMIC(atomicMax, unsigned long long, "max.u64", "l")
__WARPWAVE_ATOMIC(atomicInc, unsigned int, "inc.u32", "r")
__WARPWAVE_ATOMIC(atomicDec, unsigned int, "dec.u32", "r")
__WARPWAVE_ATOMIC(atomicAnd, int, "and.b32", "r")
__WARPWAVE_ATOMIC(atomicAnd, unsigned int, "and.b32", "r")
__WARPWAVE_ATOMIC(atomicAnd, long long, "and.b64", "l")
__WARPWAVE_ATOMIC(atomicAnd, unsigned long long, "and.b64", "l")
__WARPWAVE_ATOMIC(atomicOr, int, "or.b32", "r")
__WARPWAVE_ATOMIC(atomicOr, unsigned int, "or.b32", "r")
__WARPWAVE_ATOMIC(atomicOr, long long, "or.b64", "l")
__WARPWAVE_ATOMIC(atomicOr, unsigned long long, "or.b64", "l")
__WARPWAVE_ATOMIC(atomicXor, int, "xor.b32", "r")
__WARPWAVE_ATOMIC(atomicXor, unsigned int, "xor.b32", "r")
__WARPWAVE_ATOMIC(atomicXor, long long, "xor.b64", "l")
__WARPWAVE_ATOMIC(atomicXor, unsigned long long, "xor.b64", "l")
#undef __WARPWAVE_ATOMIC

#define __WARPWAVE_SUB(scope)                                                  \
  static __WARPWAVE_DEVICE unsigned int atomicSub##scope(                      \
      unsigned int *address, unsigned int value) {                             \
    return atomicAdd##scope(address, -value);                                  \
  }                                                                            \
  static __WARPWAVE_DEVICE int atomicSub##scope(int *address, int value) {     \
    return atomicAdd##scope(address, int(-unsigned(value)));                   \
  }
__WARPWAVE_SUB()
__WARPWAVE_SUB(_block)
__WARPWAVE_SUB(_system)
#undef __WARPWAVE_SUB

#define __WARPWAVE_CAS(name, Value, instruction, constraint)                   \
  static __WARPWAVE_DEVICE Value name(Value *address, Value expected,          \
                                      Value value) {                           \
    asm volatile(instruction " %0, [%1], %2, %3;"                              \
                 : "=" constraint(value)                                       \
                 : "l"(address), constraint(expected), constraint(value)       \
                 : "memory");                                                  \
    return value;                                                              \
  }
__WARPWAVE_CAS(atomicCAS, unsigned short, "atom.cas.b16", "h")
__WARPWAVE_CAS(atomicCAS, int, "atom.cas.b32", "r")
__WARPWAVE_CAS(atomicCAS, unsigned int, "atom.cas.b32", "r")
__WARPWAVE_CAS(atomicCAS, unsigned long long, "atom.cas.b64", "l")
__WARPWAVE_CAS(atomicCAS_block, int, "atom.cta.cas.b32", "r")
__WARPWAVE_CAS(atomicCAS_block, unsigned int, "atom.cta.cas.b32", "r")
__WARPWAVE_CAS(atomicCAS_block, unsigned long long, "atom.cta.cas.b64", "l")
__WARPWAVE_CAS(atomicCAS_system, int, "atom.sys.cas.b32", "r")
__WARPWAVE_CAS(atomicCAS_system, unsigned int, "atom.sys.cas.b32", "r")
__WARPWAVE_CAS(atomicCAS_system, unsigned long long, "atom.sys.cas.b64", "l")
#undef __WARPWAVE_CAS

#endif // WARPWAVE_DETAIL_ATOMICS_H
