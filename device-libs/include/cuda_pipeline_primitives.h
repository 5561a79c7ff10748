//===- cuda_pipeline_primitives.h - Copies to shared memory -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_CUDA_PIPELINE_PRIMITIVES_H
#define WARPWAVE_CUDA_PIPELINE_PRIMITIVES_H

#include "cuda_awbarrier_primitives.h"

#ifdef __CUDACC__

/// Starts to copy `size` bytes (4, 8 or 16), the last `zeros` of them as zero.
static __WARPWAVE_DEVICE void
__pipeline_memcpy_async(void *__restrict__ shared,
                        const void *__restrict__ global, size_t size,
                        size_t zeros = 0) {
  unsigned int bytes = unsigned(size - zeros);
#if __WARPWAVE_HAS_SM(80)
  unsigned int to = unsigned(__cvta_generic_to_shared(shared));
  if (size == 4)
    asm volatile("cp.async.ca.shared.global [%0], [%1], 4, %2;"
                 :
                 : "r"(to), "l"(global), "r"(bytes)
                 : "memory");
  else if (size == 8)
    asm volatile("cp.async.ca.shared.global [%0], [%1], 8, %2;"
                 :
                 : "r"(to), "l"(global), "r"(bytes)
                 : "memory");
  else
    asm volatile("cp.async.cg.shared.global [%0], [%1], 16, %2;"
                 :
                 : "r"(to), "l"(global), "r"(bytes)
                 : "memory");
#else
  memcpy(__builtin_assume_aligned(shared, 4),
         __builtin_assume_aligned(global, 4), bytes);
  memset(static_cast<char *>(shared) + bytes, 0, zeros);
#endif
}

static __WARPWAVE_DEVICE void __pipeline_commit() {
#if __WARPWAVE_HAS_SM(80)
  asm volatile("cp.async.commit_group;" ::: "memory");
#endif
}

/// AMD chips complete each copy at once, so no batch is ever left pending.
static __WARPWAVE_DEVICE void __pipeline_wait_prior(size_t) {
#if __WARPWAVE_HAS_SM(80)
  asm volatile("cp.async.wait_group 0;" ::: "memory");
#endif
}

#if __WARPWAVE_HAS_SM(80)
static __WARPWAVE_DEVICE void __pipeline_arrive_on(__mbarrier_t *barrier) {
  asm volatile("cp.async.mbarrier.arrive.b64 [%0];"
               :
               : "l"(barrier)
               : "memory");
}
#endif

#endif // __CUDACC__

#endif // WARPWAVE_CUDA_PIPELINE_PRIMITIVES_H
