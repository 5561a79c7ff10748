//===- cuda_awbarrier.h - An arrive-wait barrier as a class -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_CUDA_AWBARRIER_H
#define WARPWAVE_CUDA_AWBARRIER_H

#include "cuda_awbarrier_primitives.h"

#if defined(__CUDACC__) && __WARPWAVE_HAS_SM(80)

namespace nvcuda {
namespace experimental {

class awbarrier {
public:
  class arrival_token {
  public:
    arrival_token() = default;
    __device__ unsigned int pending_count() const {
      return __mbarrier_token_pending_count(token);
    }

  private:
    friend class awbarrier;
    __device__ arrival_token(__mbarrier_token_t value) : token(value) {}
    __mbarrier_token_t token;
  };

  awbarrier() = default;
  awbarrier(const awbarrier &) = delete;
  awbarrier &operator=(const awbarrier &) = delete;

  static __host__ __device__ constexpr unsigned int max() {
    return __mbarrier_maximum_count();
  }

  __device__ arrival_token arrive() { return __mbarrier_arrive(&state); }
  __device__ arrival_token arrive_and_drop() {
    return __mbarrier_arrive_and_drop(&state);
  }
  __device__ void arrive_and_wait() { wait(arrive()); }
  __device__ void wait(arrival_token token) {
    while (!try_wait(token, ~0u))
      ;
  }
  __device__ bool try_wait(arrival_token token, unsigned int nanoseconds) {
    return __mbarrier_try_wait(&state, token.token, nanoseconds);
  }
  __device__ bool try_wait_parity(bool parity, unsigned int nanoseconds) {
    return __mbarrier_try_wait_parity(&state, parity, nanoseconds);
  }
  __device__ bool timed_wait(arrival_token token, unsigned int cycles) {
    return try_wait(token, cycles);
  }
  __device__ bool timed_wait_parity(bool parity, unsigned int cycles) {
    return try_wait_parity(parity, cycles);
  }

private:
  friend __device__ void init(awbarrier *, unsigned int);
  friend __device__ void inval(awbarrier *);
  __mbarrier_t state;
};

__WARPWAVE_DEVICE void init(awbarrier *barrier, unsigned int count) {
  __mbarrier_init(&barrier->state, count);
}
__WARPWAVE_DEVICE void inval(awbarrier *barrier) {
  __mbarrier_inval(&barrier->state);
}

} // namespace experimental
} // namespace nvcuda

#endif

#endif // WARPWAVE_CUDA_AWBARRIER_H
