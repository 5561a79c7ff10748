// Checks cooperative groups against an NVIDIA GPU.
// RUN: nvcc -I%support %s -o %t && %run %t | diff %S/groups.out -

#include "Inputs/record.h"

#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#include <cuda/atomic>

namespace cg = cooperative_groups;

template <class Group>
__device__ __forceinline__ void collectives(const Group &g, const Operands &o,
                                            Recorder &out) {
  u32 u = o.u[1];
  g.sync();
  RECORD(g.size());
  RECORD(g.thread_rank());
  RECORD(g.shfl(o.l[1], g.size() / 2));
  RECORD(!g.any(u % 61 == 0));
  RECORD(!g.all(u % 61));
  RECORD(cg::reduce(g, u, cg::plus<u32>()));
  RECORD(cg::reduce(g, o.l[1], cg::less<u64>()));
  RECORD(cg::reduce(g, u, [](u32 a, u32 b) { return a ^ b; }));
  RECORD(cg::inclusive_scan(g, u));
  RECORD(cg::exclusive_scan(g, o.l[1]));
  RECORD(cg::inclusive_scan(g, int(u), cg::greater<int>()));
}

template <class Group>
__device__ __forceinline__ void inWarp(const Group &g, const Operands &o,
                                       Recorder &out) {
  u32 u = o.u[1], rank = g.thread_rank();
  int equal;
  collectives(g, o, out);
  u32 up = g.shfl_up(u, 2), down = g.shfl_down(u, 3);
  RECORD(rank >= 2 ? up : 0);
  RECORD(rank + 3 < g.size() ? down : 0);
  RECORD(g.ballot(u & 4));
  RECORD(g.match_any(u % 3));
  RECORD(g.match_all(o.u[0], equal));
  RECORD(equal);
  RECORD(cg::invoke_one_broadcast(
      g, [](u32 size) { return size + 1; }, u32(g.size())));
}

template <unsigned Size> struct Tiles {
  static __device__ void run(Operands o, Recorder out) {
    auto tile = cg::tiled_partition<Size>(cg::this_thread_block());
    RECORD(tile.meta_group_rank());
    RECORD(tile.meta_group_size());
    if constexpr (Size <= 32) {
      inWarp(tile, o, out);
      RECORD(tile.shfl_xor(o.d[1], Size / 2));
      RECORD(cg::reduce(tile, float(o.u[1]), cg::plus<float>()));
    } else {
      collectives(tile, o, out);
    }
    cg::thread_block_tile<Size / 2> half = cg::tiled_partition<Size / 2>(tile);
    RECORD(half.meta_group_rank());
    RECORD(half.meta_group_size());
    RECORD(cg::reduce(half, o.u[1], cg::bit_or<u32>()));
  }
};

struct Partitions {
  static __device__ void run(Operands o, Recorder out) {
    cg::thread_block block = cg::this_thread_block();
    auto warp = cg::tiled_partition<32>(block);
    cg::coalesced_group odd = cg::binary_partition(warp, o.u[2] & 1);
    inWarp(odd, o, out);
    RECORD(odd.meta_group_rank());
    RECORD(odd.meta_group_size());
    cg::coalesced_group labelled = cg::labeled_partition(odd, o.u[1] % 3);
    RECORD(labelled.size());
    RECORD(labelled.thread_rank());
    RECORD(labelled.meta_group_rank());
    RECORD(labelled.meta_group_size());
    cg::coalesced_group four = cg::tiled_partition(odd, 4);
    RECORD(four.size());
    RECORD(four.thread_rank());
    RECORD(four.meta_group_rank());
    RECORD(four.shfl(o.u[1], 0));
    cg::thread_group eight = cg::tiled_partition(block, 8);
    cg::sync(eight);
    RECORD(cg::group_size(odd));
    RECORD(eight.size());
    RECORD(cg::thread_rank(eight));
    RECORD(cg::this_thread().size());
    block.sync();
    RECORD(cg::coalesced_threads().size());
    cg::coalesced_group whole = cg::binary_partition(warp, o.u[0] & 1);
    RECORD(whole.size());
    RECORD(whole.meta_group_rank());
    RECORD(whole.meta_group_size());
    cg::grid_group grid = cg::this_grid();
    RECORD(grid.is_valid());
    RECORD(grid.thread_rank());
    RECORD(grid.num_threads());
    RECORD(grid.block_rank());
    RECORD(grid.num_blocks());
    RECORD(block.group_index().x);
    RECORD(block.dim_threads().x);
  }
};

struct Updates {
  static __device__ void run(Operands o, Recorder out) {
    __shared__ u32 sums[8][4];
    cg::thread_block block = cg::this_thread_block();
    auto warp = cg::tiled_partition<32>(block);
    u32 *own = sums[warp.meta_group_rank()], u = o.u[1];
    cg::invoke_one(warp, [=] { own[0] = own[1] = own[2] = 9; });
    block.barrier_wait(block.barrier_arrive());
    cuda::atomic_ref<u32, cuda::thread_scope_block> first(own[0]),
        second(own[1]), third(own[2]);
    RECORD(cg::inclusive_scan_update(warp, first, u));
    RECORD(cg::exclusive_scan_update(warp, first, u, cg::bit_xor<u32>()));
    cg::reduce_update_async(warp, second, u, cg::plus<u32>());
    cg::reduce_store_async(warp, third, u, cg::greater<u32>());
    cg::reduce_store_async(warp, own + 3, u | 1, cg::bit_and<u32>());
    block.sync();
    RECORD(own[threadIdx.x % 4]);
  }
};

int main() {
  record<Tiles<2>>("tiles of 2");
  record<Tiles<8>>("tiles of 8");
  record<Tiles<32>>("tiles of 32");
  record<Tiles<64>>("tiles of 64");
  record<Tiles<256>>("tiles of 256");
  record<Partitions>("partitions");
  record<Updates>("updates");
}
