//===- cuda_awbarrier_primitives.h - Arrive-wait barriers -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_CUDA_AWBARRIER_PRIMITIVES_H
#define WARPWAVE_CUDA_AWBARRIER_PRIMITIVES_H

#include "cuda_stdint.h"
#include "warpwave/detail/config.h"

typedef unsigned long __mbarrier_t;
typedef unsigned long __mbarrier_token_t;

static __WARPWAVE_HOST_DEVICE constexpr unsigned int
__mbarrier_maximum_count() {
  return (1 << 14) - 1;
}

#ifdef __CUDACC__
#if __WARPWAVE_HAS_SM(80)

static __WARPWAVE_DEVICE void __mbarrier_init(__mbarrier_t *barrier,
                                              unsigned int count) {
  asm volatile("mbarrier.init.b64 [%0], %1;"
               :
               : "l"(barrier), "r"(count)
               : "memory");
}

static __WARPWAVE_DEVICE void __mbarrier_inval(__mbarrier_t *barrier) {
  asm volatile("mbarrier.inval.b64 [%0];" : : "l"(barrier) : "memory");
}

static __WARPWAVE_DEVICE __mbarrier_token_t
__mbarrier_arrive(__mbarrier_t *barrier) {
  __mbarrier_token_t token;
  asm volatile("mbarrier.arrive.b64 %0, [%1];"
               : "=l"(token)
               : "l"(barrier)
               : "memory");
  return token;
}

static __WARPWAVE_DEVICE __mbarrier_token_t
__mbarrier_arrive_and_drop(__mbarrier_t *barrier) {
  __mbarrier_token_t token;
  asm volatile("mbarrier.arrive_drop.b64 %0, [%1];"
               : "=l"(token)
               : "l"(barrier)
               : "memory");
  return token;
}

static __WARPWAVE_DEVICE unsigned int
__mbarrier_token_pending_count(__mbarrier_token_t token) {
  unsigned int count;
  asm("mbarrier.pending_count.b64 %0, %1;" : "=r"(count) : "l"(token));
  return count;
}

static __WARPWAVE_DEVICE bool __mbarrier_test_wait(__mbarrier_t *barrier,
                                                   __mbarrier_token_t token) {
  unsigned int done;
  asm volatile("{ .reg .pred p; mbarrier.test_wait.b64 p, [%1], %2;"
               "selp.u32 %0, 1, 0, p; }"
               : "=r"(done)
               : "l"(barrier), "l"(token)
               : "memory");
  return done;
}

static __WARPWAVE_DEVICE bool __mbarrier_test_wait_parity(__mbarrier_t *barrier,
                                                          bool parity) {
  unsigned int done;
  asm volatile("{ .reg .pred p; mbarrier.test_wait.parity.b64 p, [%1], %2;"
               "selp.u32 %0, 1, 0, p; }"
               : "=r"(done)
               : "l"(barrier), "r"(int(parity))
               : "memory");
  return done;
}

namespace __warpwave {
/// Repeats a test until it succeeds or about `nanoseconds` have passed.
template <class Test>
__WARPWAVE_DEVICE bool poll(unsigned int nanoseconds, Test test) {
  const unsigned int pause = 64;
  for (; !test(); nanoseconds -= pause) {
    if (nanoseconds < pause)
      return false;
    __nanosleep(pause);
  }
  return true;
}
} // namespace __warpwave

static __WARPWAVE_DEVICE bool __mbarrier_try_wait(__mbarrier_t *barrier,
                                                  __mbarrier_token_t token,
                                                  unsigned int nanoseconds) {
  return __warpwave::poll(nanoseconds,
                          [=] { return __mbarrier_test_wait(barrier, token); });
}

static __WARPWAVE_DEVICE bool
__mbarrier_try_wait_parity(__mbarrier_t *barrier, bool parity,
                           unsigned int nanoseconds) {
  return __warpwave::poll(nanoseconds, [=] {
    return __mbarrier_test_wait_parity(barrier, parity);
  });
}

#endif // __WARPWAVE_HAS_SM(80)
#endif // __CUDACC__

#endif // WARPWAVE_CUDA_AWBARRIER_PRIMITIVES_H
