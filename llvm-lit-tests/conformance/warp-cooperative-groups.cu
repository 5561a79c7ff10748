// Checks cooperative groups: tiles, partitions, reductions, scans, memcpy_async
// and a grid-wide barrier.
// RUN: nvcc -I%support %s -o %t && %run %t | diff %S/warp-cooperative-groups.out -

#include "support.h"
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

namespace cg = cooperative_groups;
constexpr int N = 128;

__global__ void groups(const int *in, int *out) {
  __shared__ int staged[N];
  cg::thread_block block = cg::this_thread_block();
  int t = block.thread_rank();
  auto put = [&](int value) { out[t] = value, out += N; };
  cg::memcpy_async(block, staged, in, sizeof staged);
  cg::wait(block);
  int x = staged[N - 1 - t];
  put(x);
  auto warp = cg::tiled_partition<32>(block);
  auto eight = cg::tiled_partition<8>(warp);
  put(warp.meta_group_rank() * 1000 + eight.meta_group_rank() * 100 +
      eight.meta_group_size() * 10 + eight.thread_rank());
  put(cg::reduce(warp, x, cg::plus<int>()));
  put((int)cg::reduce(eight, (float)x, cg::greater<float>()));
  put(cg::inclusive_scan(warp, x));
  put(cg::exclusive_scan(eight, x));
  put(eight.shfl(x, 2) + eight.shfl_xor(x, 4));
  put(eight.ballot(x > 0) + 256 * eight.any(x > 90));
  cg::coalesced_group parity = cg::binary_partition(warp, (x & 1) != 0);
  put(parity.size() * 100 + parity.thread_rank());
  cg::coalesced_group label = cg::labeled_partition(warp, x & 3);
  put(cg::reduce(label, x, cg::plus<int>()));
  cg::thread_group four = cg::tiled_partition(block, 4);
  four.sync();
  put(four.size() * 10 + four.thread_rank());
  put(cg::reduce(cg::tiled_partition<64>(block), x, cg::less<int>()));
}

__global__ void rotate(volatile int *values, int steps) {
  cg::grid_group grid = cg::this_grid();
  int i = grid.thread_rank(), n = grid.size();
  for (int s = 0; s < steps; s++) {
    int next = values[(i + 70) % n];
    grid.sync();
    values[i] = values[i] + next;
    grid.sync();
  }
}

int main() {
  Buffer<int> in(pattern<int>(N, 13, -100, 100)), out(12 * N),
      values(pattern<int>(192, 14, 0, 9));
  groups<<<1, dim3(16, 8)>>>(in, out);
  showRows(out.read(), N,
           {"memcpy_async", "tile ranks", "reduce over 32", "reduce over 8",
            "inclusive_scan", "exclusive_scan", "tile shuffles", "tile votes",
            "binary_partition", "labeled_partition", "tile sized at run time",
            "tile of 64"});
  int steps = 3;
  void *args[] = {&values.ptr, &steps};
  CHECK(cudaLaunchCooperativeKernel((const void *)rotate, dim3(3), dim3(64),
                                    args));
  show("grid.sync", values.read());
  return 0;
}
