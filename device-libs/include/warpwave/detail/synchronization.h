//===- synchronization.h - Barriers, fences and control ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_DETAIL_SYNCHRONIZATION_H
#define WARPWAVE_DETAIL_SYNCHRONIZATION_H

#include "config.h"

static __WARPWAVE_DEVICE void __syncthreads() {
  asm volatile("bar.sync 0;" ::: "memory");
}
static __WARPWAVE_DEVICE void __barrier_sync(unsigned int id) {
  asm volatile("barrier.sync %0;" : : "r"(id) : "memory");
}
static __WARPWAVE_DEVICE void __barrier_sync_count(unsigned int id,
                                                   unsigned int threads) {
  asm volatile("barrier.sync %0, %1;" : : "r"(id), "r"(threads) : "memory");
}

static __WARPWAVE_DEVICE int __syncthreads_count(int predicate) {
  int count;
  asm volatile("{ .reg .pred p; setp.ne.s32 p, %1, 0;"
               "bar.red.popc.u32 %0, 0, p; }"
               : "=r"(count)
               : "r"(predicate)
               : "memory");
  return count;
}
static __WARPWAVE_DEVICE int __syncthreads_and(int predicate) {
  int all;
  asm volatile("{ .reg .pred p; setp.ne.s32 p, %1, 0;"
               "bar.red.and.pred p, 0, p; selp.s32 %0, 1, 0, p; }"
               : "=r"(all)
               : "r"(predicate)
               : "memory");
  return all;
}
static __WARPWAVE_DEVICE int __syncthreads_or(int predicate) {
  int any;
  asm volatile("{ .reg .pred p; setp.ne.s32 p, %1, 0;"
               "bar.red.or.pred p, 0, p; selp.s32 %0, 1, 0, p; }"
               : "=r"(any)
               : "r"(predicate)
               : "memory");
  return any;
}

static __WARPWAVE_DEVICE void __threadfence_block() {
  asm volatile("membar.cta;" ::: "memory");
}
static __WARPWAVE_DEVICE void __threadfence() {
  asm volatile("membar.gl;" ::: "memory");
}
static __WARPWAVE_DEVICE void __threadfence_system() {
  asm volatile("membar.sys;" ::: "memory");
}

static __WARPWAVE_DEVICE void __nanosleep(unsigned int nanoseconds) {
  asm volatile("nanosleep.u32 %0;" : : "r"(nanoseconds));
}
static __WARPWAVE_DEVICE __attribute__((__noreturn__)) void __trap() {
  asm volatile("trap;");
  __builtin_unreachable();
}
static __WARPWAVE_DEVICE void __brkpt() { asm volatile("brkpt;"); }

// AMD chips have no counters that a program can trigger.
static __WARPWAVE_DEVICE void __prof_trigger(int) {}

#endif // WARPWAVE_DETAIL_SYNCHRONIZATION_H
