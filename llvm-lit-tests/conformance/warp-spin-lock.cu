// Checks per-thread spin locks and waits between lanes of one warp, which rely
// on independent thread scheduling.
// RUN: nvcc -I%support %s -o %t && %run %t | diff %S/warp-spin-lock.out -

#include "support.h"

__device__ void lock(int *mutex) {
  while (atomicCAS(mutex, 0, 1) != 0) {
  }
  __threadfence();
}
__device__ void unlock(int *mutex) {
  __threadfence();
  atomicExch(mutex, 0);
}

__global__ void globalLock(int *mutex, volatile int *totals) {
  lock(mutex);
  totals[0] = totals[0] + 1;
  totals[1] = totals[1] + (int)threadIdx.x;
  unlock(mutex);
}

__global__ void bucketLocks(int *out) {
  __shared__ int mutexes[4];
  __shared__ volatile int buckets[4];
  int t = threadIdx.x;
  if (t < 4)
    mutexes[t] = 0, buckets[t] = 0;
  __syncthreads();
  lock(&mutexes[t % 4]);
  buckets[t % 4] = buckets[t % 4] + t * t;
  unlock(&mutexes[t % 4]);
  __syncthreads();
  if (t < 4)
    out[t] = buckets[t];
}

// Threads take turns from the highest to the lowest.
__global__ void relay(u32 *out) {
  __shared__ volatile int turn;
  __shared__ volatile u32 baton;
  if (threadIdx.x == 0)
    turn = blockDim.x - 1, baton = 1;
  __syncthreads();
  while (turn != threadIdx.x) {
  }
  __threadfence_block();
  u32 value = baton * 5 + threadIdx.x;
  baton = value;
  out[threadIdx.x] = value;
  __threadfence_block();
  turn = (int)threadIdx.x - 1;
}

int main() {
  Buffer<int> mutex(1), totals(2), buckets(4);
  Buffer<u32> order(40);
  globalLock<<<2, 40>>>(mutex, totals.ptr);
  show("one lock in global memory", totals.read());
  bucketLocks<<<1, 64>>>(buckets);
  show("four locks in shared memory", buckets.read());
  relay<<<1, 40>>>(order);
  show("relay from the highest thread down", order.read());
  return 0;
}
