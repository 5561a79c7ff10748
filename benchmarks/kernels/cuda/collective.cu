//===- collective.cu - Threads of a block work together -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "harness.h"

#include <numeric>

__global__ void treeSum(const int *in, int *blockSums, int n) {
  extern __shared__ int partial[];
  unsigned tid = threadIdx.x;
  unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  partial[tid] = i < n ? in[i] : 0;
  __syncthreads();
  for (unsigned s = blockDim.x / 2; s > 0; s >>= 1) {
    if (tid < s)
      partial[tid] += partial[tid + s];
    __syncthreads();
  }
  if (tid == 0)
    blockSums[blockIdx.x] = partial[0];
}

__device__ float warpSum(float value) {
  for (int offset = 16; offset > 0; offset /= 2)
    value += __shfl_down_sync(0xffffffff, value, offset);
  return value;
}

__global__ void dotProduct(const float *a, const float *b, float *result,
                           int n) {
  float sum = 0;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n;
       i += blockDim.x * gridDim.x)
    sum += a[i] * b[i];
  sum = warpSum(sum);
  if (threadIdx.x % 32 == 0)
    atomicAdd(result, sum);
}

__device__ int warpScan(int value, int lane) {
  for (int offset = 1; offset < 32; offset *= 2) {
    int below = __shfl_up_sync(0xffffffff, value, offset);
    if (lane >= offset)
      value += below;
  }
  return value;
}

__global__ void blockScan(const int *in, int *out) {
  __shared__ int warpTotals[32];
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  int lane = threadIdx.x % 32, warp = threadIdx.x / 32;
  int value = warpScan(in[i], lane);
  if (lane == 31)
    warpTotals[warp] = value;
  __syncthreads();
  if (warp == 0)
    warpTotals[lane] =
        warpScan(lane < blockDim.x / 32 ? warpTotals[lane] : 0, lane);
  __syncthreads();
  out[i] = warp > 0 ? value + warpTotals[warp - 1] : value;
}

constexpr int BINS = 256;

__global__ void histogram(const unsigned char *data, int n, unsigned *counts) {
  __shared__ unsigned local[BINS];
  for (int bin = threadIdx.x; bin < BINS; bin += blockDim.x)
    local[bin] = 0;
  __syncthreads();
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n;
       i += blockDim.x * gridDim.x)
    atomicAdd(&local[data[i]], 1);
  __syncthreads();
  for (int bin = threadIdx.x; bin < BINS; bin += blockDim.x)
    atomicAdd(&counts[bin], local[bin]);
}

__global__ void bitonicSort(int *keys) {
  extern __shared__ int sorted[];
  unsigned tid = threadIdx.x;
  sorted[tid] = keys[blockIdx.x * blockDim.x + tid];
  __syncthreads();
  for (unsigned k = 2; k <= blockDim.x; k *= 2)
    for (unsigned j = k / 2; j > 0; j /= 2) {
      unsigned partner = tid ^ j;
      if (partner > tid) {
        int a = sorted[tid], b = sorted[partner];
        if ((a > b) == ((tid & k) == 0)) {
          sorted[tid] = b;
          sorted[partner] = a;
        }
      }
      __syncthreads();
    }
  keys[blockIdx.x * blockDim.x + tid] = sorted[tid];
}

constexpr int THREADS = 256;

static int sumOf(const Array<int> &values, int first, int last) {
  return std::accumulate(&values[first], &values[last] + 1, 0);
}

static void runSums(int blocks) {
  int n = blocks * THREADS;
  Array<int> in = randomValues<int>(n, -99, 99), sums(blocks), prefixes(n);
  auto sum = [&](int b) {
    return sumOf(in, b * THREADS, (b + 1) * THREADS - 1);
  };
  measure(
      "treeSum",
      [&] {
        treeSum<<<blocks, THREADS, THREADS * sizeof(int)>>>(in.data(),
                                                            sums.data(), n);
      },
      [&] { return sums.holds(sum); });
  auto prefix = [&](int i) { return sumOf(in, i - i % THREADS, i); };
  measure(
      "blockScan",
      [&] { blockScan<<<blocks, THREADS>>>(in.data(), prefixes.data()); },
      [&] { return prefixes.holds(prefix); });
}

static void runDotProduct(int n) {
  // Small integers make the sum exact in any order.
  Array<float> a = randomValues<float>(n, -3, 3),
               b = randomValues<float>(n, -3, 3), result(1);
  auto expected = [&](int) {
    return std::inner_product(&a[0], &a[0] + n, &b[0], 0.0);
  };
  measure(
      "dotProduct",
      [&] {
        dotProduct<<<8 * scale, THREADS>>>(a.data(), b.data(), result.data(),
                                           n);
      },
      [&] { return result.holds(expected); });
}

static void runHistogram(int n) {
  Array<uint8_t> data = randomValues<uint8_t>(n, 0, BINS - 1);
  Array<unsigned> counts(BINS);
  std::vector<unsigned> expected(BINS);
  for (int i = 0; i < n; i++)
    expected[data[i]]++;
  measure(
      "histogram",
      [&] { histogram<<<8 * scale, THREADS>>>(data.data(), n, counts.data()); },
      [&] { return counts.download() == expected; });
}

static void runSort(int blocks) {
  std::vector<int> expected = randomValues<int>(blocks * THREADS, 0, 1 << 20);
  Array<int> keys = expected;
  for (auto block = expected.begin(); block != expected.end(); block += THREADS)
    std::sort(block, block + THREADS);
  measure(
      "bitonicSort",
      [&] {
        bitonicSort<<<blocks, THREADS, THREADS * sizeof(int)>>>(keys.data());
      },
      [&] { return keys.download() == expected; });
}

int main(int argc, char **argv) {
  readArguments(argc, argv);
  runSums(32 * scale);
  runDotProduct(30000 * scale);
  runHistogram(60000 * scale);
  runSort(8 * scale);
}
