// Checks block-wide reductions built from warp shuffles, finished by the last
// block to arrive.
// RUN: nvcc -I%support %s -o %t && %run %t | diff %S/core-shuffle-reduction.out -
// RUN: nvcc -G -I%support %s -o %t && %run %t | diff %S/core-shuffle-reduction.out -

#include "support.h"

struct Sum {
  template <class T> __device__ T operator()(T a, T b) const { return a + b; }
};
struct Max {
  template <class T> __device__ T operator()(T a, T b) const {
    return a > b ? a : b;
  }
};

template <class T, class Op> __device__ T warpReduce(T v, Op op) {
  for (int offset = warpSize / 2; offset > 0; offset /= 2)
    v = op(v, __shfl_down_sync(0xffffffff, v, offset));
  return v;
}

template <class T, class Op> __device__ T blockReduce(T v, T identity, Op op) {
  __shared__ T perWarp[32];
  v = warpReduce(v, op);
  __syncthreads();
  if (threadIdx.x % 32 == 0)
    perWarp[threadIdx.x / 32] = v;
  __syncthreads();
  if (threadIdx.x < 32)
    v = warpReduce(
        threadIdx.x < blockDim.x / 32 ? perWarp[threadIdx.x] : identity, op);
  return v;
}

__device__ unsigned blocksDone;

template <class T, class Op>
__global__ void reduce(const T *in, int n, T identity, volatile T *partial,
                       T *total) {
  __shared__ bool last;
  T v = identity;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n;
       i += gridDim.x * blockDim.x)
    v = Op()(v, in[i]);
  v = blockReduce(v, identity, Op());
  if (threadIdx.x == 0) {
    partial[blockIdx.x] = v;
    __threadfence();
    last = atomicInc(&blocksDone, gridDim.x - 1) == gridDim.x - 1;
    __threadfence();
  }
  __syncthreads();
  if (!last)
    return;
  v = identity;
  if (threadIdx.x < gridDim.x)
    v = partial[threadIdx.x];
  v = blockReduce(v, identity, Op());
  if (threadIdx.x == 0)
    *total = v;
}

template <class T, class Op>
void test(const char *label, std::vector<T> data, T identity, int blocks,
          int threads) {
  Buffer<T> in(data), partial(blocks), total(1);
  reduce<T, Op>
      <<<blocks, threads>>>(in, (int)data.size(), identity, partial.ptr, total);
  printf("%s: total=%.17g\n", label, (double)total.read()[0]);
  show("  per block", partial.read());
}

int main() {
  std::vector<float> fractions = pattern<float>(5003, 4, -1000, 1000);
  for (float &x : fractions)
    x /= 7;
  test<int, Sum>("int sum", pattern<int>(10007, 1, -500, 900), 0, 8, 256);
  test<long long, Sum>("long long sum",
                       pattern<long long>(3001, 2, 0, 1ll << 38), 0, 5, 96);
  test<double, Max>("double max", pattern<double>(4099, 3, -900000, -17),
                    -1e300, 2, 1024);
  test<float, Sum>("float sum in a fixed order", fractions, 0, 7, 32);
  return 0;
}
