// Checks everyday code that assumes 32 lanes: ballots, scans, compaction and
// sub-warp shuffles, in blocks of 96 and 128.
// RUN: nvcc -I%support %s -o %t && %run %t | diff %S/warp-32-lanes.out -

#include "support.h"

constexpr unsigned Full = 0xffffffff;

__global__ void lanes(const u32 *in, u32 *out, u32 *compacted) {
  __shared__ u32 kept[4];
  int n = gridDim.x * blockDim.x, i = blockIdx.x * blockDim.x + threadIdx.x;
  int lane = threadIdx.x & 31, warp = threadIdx.x >> 5;
  u32 x = in[i];
  auto put = [&](u32 value) { out[i] = value, out += n; };
  put(warpSize);
  unsigned ballot = __ballot_sync(Full, x % 3 == 0);
  put(ballot);
  put(__ffs(ballot) * 100 + __clz(ballot));
  put(__all_sync(Full, warp != 1 || lane != 31) * 2 +
      __any_sync(Full, warp == 2 && lane == 0));
  put(__shfl_sync(Full, x, 0));
  put(__shfl_sync(Full, x, lane + 33));
  put(__shfl_down_sync(Full, x, 16));
  put(__shfl_up_sync(Full, x, 3, 8));
  put(__shfl_xor_sync(Full, x, 5, 16));
  put((u32)(__shfl_sync(Full, (u64)x << 29, 31 - lane) >> 20) +
      (u32)__shfl_xor_sync(Full, x * 0.5, 1));
  u32 scan = x;
  for (int d = 1; d < 32; d *= 2) {
    u32 below = __shfl_up_sync(Full, scan, d);
    if (lane >= d)
      scan += below;
  }
  put(scan);
  put(__match_any_sync(Full, x % 5));
  put(__reduce_add_sync(Full, x));

  if (lane == 0)
    kept[warp] = __popc(ballot);
  __syncthreads();
  int slot = __popc(ballot & ((1u << lane) - 1));
  for (int w = 0; w < warp; w++)
    slot += kept[w];
  if (x % 3 == 0)
    compacted[blockIdx.x * blockDim.x + slot] = x;
  put(__syncthreads_count(x & 1) * 4 + __syncthreads_and(x > 0) * 2 +
      __syncthreads_or(threadIdx.x == 70));
}

int main() {
  cudaDeviceProp properties;
  CHECK(cudaGetDeviceProperties(&properties, 0));
  printf("warpSize property: %d\n", properties.warpSize);
  for (int threads : {96, 128}) {
    int n = 3 * threads;
    Buffer<u32> in(pattern<u32>(n, threads, 1, 100000)), out(14 * n),
        compacted(n);
    lanes<<<3, threads>>>(in, out, compacted);
    printf("blocks of %d\n", threads);
    showRows(out.read(), n,
             {"warpSize", "ballot", "first and last voter", "all and any",
              "broadcast", "source lane wraps", "shuffle down",
              "shuffle up, width 8", "shuffle xor, width 16", "64-bit shuffles",
              "inclusive scan", "match_any", "reduce_add",
              "syncthreads with a predicate"});
    show("stream compaction", compacted.read());
  }
  return 0;
}
