// Checks CUB's warp, block and device primitives against the standard library.
// The device's scan and radix sort have blocks that wait for each other.
// RUN: nvcc -I%support %s -o %t && %run %t

#include "support.h"

#include <algorithm>
#include <cub/block/block_radix_sort.cuh>
#include <cub/block/block_reduce.cuh>
#include <cub/block/block_scan.cuh>
#include <cub/device/device_histogram.cuh>
#include <cub/device/device_radix_sort.cuh>
#include <cub/device/device_reduce.cuh>
#include <cub/device/device_scan.cuh>
#include <cub/warp/warp_reduce.cuh>
#include <cub/warp/warp_scan.cuh>
#include <numeric>

constexpr int threads = 128;

__global__ void primitives(const int *in, int *warpSums, int *warpScans,
                           int *blockSum, int *blockScan, int *sorted) {
  typedef cub::WarpReduce<int> WarpReduce;
  typedef cub::WarpScan<double, 8> WarpScan;
  typedef cub::BlockReduce<long long, threads> BlockReduce;
  typedef cub::BlockScan<int, threads> BlockScan;
  typedef cub::BlockRadixSort<int, threads, 1> BlockSort;
  __shared__ WarpReduce::TempStorage forWarpReduce[threads / 32];
  __shared__ WarpScan::TempStorage forWarpScan[threads / 8];
  __shared__ BlockReduce::TempStorage forReduce;
  __shared__ BlockScan::TempStorage forScan;
  __shared__ BlockSort::TempStorage forSort;

  int t = threadIdx.x, x = in[t];
  int sum = WarpReduce(forWarpReduce[t / 32]).Sum(x);
  if (t % 32 == 0)
    warpSums[t / 32] = sum;
  double prefix;
  WarpScan(forWarpScan[t / 8]).InclusiveSum(x, prefix);
  warpScans[t] = int(prefix);
  long long total = BlockReduce(forReduce).Sum(x);
  if (t == 0)
    *blockSum = int(total);
  BlockScan(forScan).InclusiveSum(x, blockScan[t]);
  int keys[] = {x};
  BlockSort(forSort).Sort(keys);
  sorted[t] = keys[0];
}

std::vector<int> scanEach(std::vector<int> v, size_t length) {
  for (auto part = v.begin(); part != v.end(); part += length)
    std::partial_sum(part, part + length, part);
  return v;
}

void checkBlock() {
  std::vector<int> values = pattern<int>(threads, 1, -99999, 99999);
  Buffer<int> in(values), warpSums(threads / 32), warpScans(threads),
      blockSum(1), blockScan(threads), sorted(threads);
  primitives<<<1, threads>>>(in, warpSums, warpScans, blockSum, blockScan,
                             sorted);
  for (int warp = 0; warp < threads / 32; warp++)
    CHECK(warpSums.read()[warp] != scanEach(values, 32)[warp * 32 + 31]);
  CHECK(warpScans.read() != scanEach(values, 8));
  CHECK(blockScan.read() != scanEach(values, threads));
  CHECK(blockSum.read()[0] != scanEach(values, threads).back());
  std::sort(values.begin(), values.end());
  CHECK(sorted.read() != values);
}

// The first call asks how much scratch memory the second needs.
template <class Call> void withScratch(Call call) {
  size_t bytes = 0;
  CHECK(call(nullptr, bytes));
  Buffer<char> scratch(bytes);
  CHECK(call(scratch.ptr, bytes));
  CHECK(cudaDeviceSynchronize());
}

void checkDevice() {
  const int n = 100003;
  std::vector<int> values = pattern<int>(n, 2, -9999, 9999), indices(n);
  std::iota(indices.begin(), indices.end(), 0);
  Buffer<int> in(values), out(n), order(indices), sortedOrder(n), bins(20);

  withScratch([&](void *p, size_t &bytes) {
    return cub::DeviceReduce::Sum(p, bytes, in.ptr, out.ptr, n);
  });
  CHECK(out.read()[0] != scanEach(values, n).back());

  withScratch([&](void *p, size_t &bytes) {
    return cub::DeviceScan::InclusiveSum(p, bytes, in.ptr, out.ptr, n);
  });
  CHECK(out.read() != scanEach(values, n));

  withScratch([&](void *p, size_t &bytes) {
    return cub::DeviceHistogram::HistogramEven(p, bytes, in.ptr, bins.ptr, 21,
                                               -10000, 10000, n);
  });
  std::vector<int> counts(20);
  for (int x : values)
    counts[(x + 10000) / 1000]++;
  CHECK(bins.read() != counts);

  withScratch([&](void *p, size_t &bytes) {
    return cub::DeviceRadixSort::SortPairs(p, bytes, in.ptr, out.ptr, order.ptr,
                                           sortedOrder.ptr, n);
  });
  std::stable_sort(indices.begin(), indices.end(),
                   [&](int a, int b) { return values[a] < values[b]; });
  CHECK(sortedOrder.read() != indices);
}

int main() {
  checkBlock();
  checkDevice();
}
