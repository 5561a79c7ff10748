//===- cuda_pipeline.h - Batches of copies as a class -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_CUDA_PIPELINE_H
#define WARPWAVE_CUDA_PIPELINE_H

#include "cuda_awbarrier.h"
#include "cuda_pipeline_primitives.h"

#ifdef __CUDACC__

namespace cuda {
struct __block_scope_barrier_base;
} // namespace cuda

namespace nvcuda {
namespace experimental {

class pipeline {
public:
  __device__ pipeline() {}
  pipeline(const pipeline &) = delete;
  pipeline &operator=(const pipeline &) = delete;

  /// Closes a batch and returns its number.
  __device__ size_t commit() {
    __pipeline_commit();
    return batches++;
  }
  __device__ void commit_and_wait() { wait(commit()); }
  __device__ void wait(size_t batch) {
    __pipeline_wait_prior(batch < batches ? batches - batch - 1 : 0);
  }
  template <unsigned Pending> __device__ void wait_prior() {
    __pipeline_wait_prior(Pending);
  }

#if __WARPWAVE_HAS_SM(80)
  __device__ void arrive_on(awbarrier &barrier) {
    __pipeline_arrive_on(reinterpret_cast<__mbarrier_t *>(&barrier));
  }
  __device__ void arrive_on(cuda::__block_scope_barrier_base &barrier) {
    __pipeline_arrive_on(reinterpret_cast<__mbarrier_t *>(&barrier));
  }
#endif

private:
  size_t batches = 0;
};

template <size_t Count, class Element>
__device__ auto segment(Element *first) -> Element (*)[Count] {
  return reinterpret_cast<Element(*)[Count]>(first);
}

template <class Value>
__device__ void memcpy_async(Value &to, const Value &from, pipeline &) {
  __builtin_memcpy(&to, &from, sizeof to);
}

/// Fills what the source does not cover with zeros.
template <class Element, size_t ToCount, size_t FromCount>
__device__ void memcpy_async(Element (*to)[ToCount],
                             const Element (*from)[FromCount], pipeline &) {
  static_assert(FromCount <= ToCount, "the source must fit the destination");
  __builtin_memcpy(to, from, sizeof *from);
  __builtin_memset(*to + FromCount, 0, sizeof *to - sizeof *from);
}

} // namespace experimental
} // namespace nvcuda

#endif // __CUDACC__

#endif // WARPWAVE_CUDA_PIPELINE_H
