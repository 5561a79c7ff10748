// Checks asynchronous copies and arrive-wait barriers. Each thread reads what
// its partner at the other end of the block copied. On an NVIDIA GPU, try_wait
// needs -arch=sm_90.
// RUN: nvcc -I%support %s -o %t && %run %t

#include "support.h"

#include <cassert>
#include <cooperative_groups/memcpy_async.h>
#include <cuda_awbarrier.h>
#include <cuda_pipeline.h>

namespace cg = cooperative_groups;

constexpr int threads = 128, words = 4 * threads;
__shared__ __align__(16) u32 staged[words];

__device__ u32 partner() { return threads - 1 - threadIdx.x; }

__global__ void groupCopies(const u32 *in) {
  cg::thread_block block = cg::this_thread_block();
  cg::memcpy_async(block, staged, in, sizeof staged);
  cg::wait(block);
  assert(staged[4 * partner() + 3] == in[4 * partner() + 3]);
  block.sync();

  // Unaligned, and with room for more than the source has.
  u8 *to = (u8 *)staged;
  const u8 *from = (const u8 *)in;
  cg::memcpy_async(block, to + 1, 99, from + 50, 7);
  cg::wait_prior<0>(block);
  u32 t = threadIdx.x;
  assert(to[t] == from[t >= 1 && t < 8 ? t + 49 : t]);
}

__global__ void primitives(const u32 *in) {
  __shared__ __mbarrier_t barrier;
  u32 t = threadIdx.x;
  if (t == 0)
    __mbarrier_init(&barrier, threads);
  staged[4 * t + 3] = 1;
  __syncthreads();

  __pipeline_memcpy_async(staged + 4 * t, in + 4 * t, 16, 4);
  __pipeline_commit();
  __pipeline_wait_prior(0);
  assert(staged[4 * t + 2] == in[4 * t + 2] && staged[4 * t + 3] == 0);

  __pipeline_memcpy_async(staged + 4 * t, in + t, 4);
  __pipeline_arrive_on(&barrier);
  __mbarrier_token_t token = __mbarrier_arrive(&barrier);
  while (!__mbarrier_try_wait(&barrier, token, 1000))
    ;
  assert(staged[4 * partner()] == in[partner()]);
  assert(__mbarrier_test_wait(&barrier, token) &&
         __mbarrier_test_wait_parity(&barrier, 0));
  assert(!__mbarrier_try_wait_parity(&barrier, 1, 100));
  __syncthreads();

  if (t == 0) {
    __mbarrier_arrive_and_drop(&barrier);
    // Only an arrival that cannot complete the phase has a pending count.
    asm volatile("mbarrier.arrive.noComplete.b64 %0, [%1], 1;"
                 : "=l"(token)
                 : "l"(&barrier)
                 : "memory");
    assert(__mbarrier_token_pending_count(token) == threads - 1);
    __mbarrier_inval(&barrier);
  }
  assert(__mbarrier_maximum_count() >= 1024);
}

__global__ void classes(const u32 *in) {
  using namespace nvcuda::experimental;
  __shared__ awbarrier barrier;
  u32 t = threadIdx.x;
  if (t == 0)
    init(&barrier, threads);
  staged[4 * t + 3] = 1;
  __syncthreads();

  pipeline pipe;
  memcpy_async(segment<4>(staged) + t, segment<3>(in + 4 * t), pipe);
  pipe.commit_and_wait();
  assert(staged[4 * t + 2] == in[4 * t + 2] && staged[4 * t + 3] == 0);

  memcpy_async(staged[4 * t], in[t], pipe);
  pipe.arrive_on(barrier);
  barrier.arrive_and_wait();
  assert(staged[4 * partner()] == in[partner()]);
}

int main() {
  Buffer<u32> in(pattern<u32>(words, 1, 1, 0xffffffff));
  groupCopies<<<1, threads>>>(in);
  primitives<<<1, threads>>>(in);
  classes<<<1, threads>>>(in);
  CHECK(cudaDeviceSynchronize());
}
