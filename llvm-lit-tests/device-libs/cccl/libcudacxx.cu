// Checks libcu++'s atomics, barriers, pipelines and standard library.
// NO-TIDY: only nvcc's dialect allows a __shared__ barrier.
// RUN: nvcc -I%support %s -o %t && %run %t

#include "support.h"

#include <cassert>
#include <cooperative_groups.h>
#include <cuda/atomic>
#include <cuda/barrier>
#include <cuda/pipeline>
#include <cuda/std/array>
#include <cuda/std/bit>
#include <cuda/std/chrono>
#include <cuda/std/complex>
#include <cuda/std/limits>
#include <cuda/std/tuple>
#include <cuda_fp16.h>

constexpr int blocks = 4, threads = 128, total = blocks * threads;

struct Counters {
  cuda::atomic<int> system;
  cuda::atomic<double, cuda::thread_scope_device> real;
  cuda::atomic<u8, cuda::thread_scope_device> byte;
  long long largest;
  int turn, order;
};

__global__ void atomics(Counters *c) {
  int t = blockIdx.x * threads + threadIdx.x;
  c->system++;
  c->real.fetch_add(0.5, cuda::memory_order_relaxed);
  c->byte.fetch_add(t % 3 == 0);
  cuda::atomic_ref<long long>(c->largest).fetch_max((long long)t << 32);

  // The blocks take turns.
  if (threadIdx.x == 0) {
    cuda::atomic_ref<int, cuda::thread_scope_device> turn(c->turn);
    while (turn.load(cuda::memory_order_acquire) != int(blockIdx.x))
      ;
    c->order = c->order * 10 + int(blockIdx.x) + 1;
    turn.fetch_add(1, cuda::memory_order_release);
  }
}

__global__ void checkAtomics(Counters *c) {
  assert(c->system == total && c->real == total / 2.0 &&
         c->byte == (total + 2) / 3);
  assert(c->largest == (long long)(total - 1) << 32 && c->order == 1234);
}

__global__ void barriers(const int *in) {
  __shared__ cuda::barrier<cuda::thread_scope_block> barrier;
  __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, 2> state;
  __shared__ alignas(16) int staged[2][threads];
  auto block = cooperative_groups::this_thread_block();
  int t = threadIdx.x, partner = threads - 1 - t;
  if (t == 0)
    init(&barrier, threads);
  block.sync();

  for (int round = 0; round < 3; round++) {
    cuda::memcpy_async(block, staged[0], in + round * threads, sizeof staged[0],
                       barrier);
    barrier.arrive_and_wait();
    assert(staged[0][partner] == in[round * threads + partner]);
    barrier.wait(barrier.arrive());
  }

  auto pipeline = cuda::make_pipeline(block, &state);
  for (int stage = 0; stage < 2; stage++) {
    pipeline.producer_acquire();
    cuda::memcpy_async(block, staged[stage], in + stage * threads,
                       cuda::aligned_size_t<16>(sizeof staged[0]), pipeline);
    pipeline.producer_commit();
  }
  for (int stage = 0; stage < 2; stage++) {
    pipeline.consumer_wait();
    assert(staged[stage][partner] == in[stage * threads + partner]);
    pipeline.consumer_release();
  }
}

__global__ void standard(int three) {
  namespace cs = cuda::std;
  cs::array<int, 3> array = {1, 2, three};
  auto [first, last] = cs::make_tuple(array.front(), array.back());
  assert(first + last == 4);
  assert(cs::popcount(u32(three)) == 2 && cs::countl_zero(u64(three)) == 62);
  assert(cs::abs(cs::complex<double>(three, 4)) == 5);
  assert(cs::abs(cs::exp(cs::complex<float>(0, three * 1.04719755f)) + 1.0f) <
         1e-6f);
  assert(float(cs::numeric_limits<__half>::max()) == 65504);
  assert(float(cs::sqrt(__half(three * 3))) == 3);
  auto start = cs::chrono::system_clock::now();
  __nanosleep(2000);
  assert(cs::chrono::system_clock::now() > start);
}

int main() {
  Buffer<char> counters(sizeof(Counters));
  atomics<<<blocks, threads>>>((Counters *)counters.ptr);
  checkAtomics<<<1, 1>>>((Counters *)counters.ptr);
  Buffer<int> in(pattern<int>(total, 1, 0, 9999));
  barriers<<<2, threads>>>(in);
  standard<<<1, 1>>>(3);
  CHECK(cudaDeviceSynchronize());
}
