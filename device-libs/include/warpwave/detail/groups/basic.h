//===- basic.h - Groups in general, blocks and grids ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_DETAIL_GROUPS_BASIC_H
#define WARPWAVE_DETAIL_GROUPS_BASIC_H

#include "../config.h"

extern "C" __device__ int __ockl_grid_is_valid();
extern "C" __device__ void __warpwave_sync_grid();

namespace __warpwave {

static __WARPWAVE_DEVICE unsigned lane() {
  unsigned id;
  asm("mov.u32 %0, %%laneid;" : "=r"(id));
  return id;
}

/// The lanes of the tile of `size` threads, at most 32, that holds this one.
static __WARPWAVE_DEVICE unsigned tile_lanes(unsigned size) {
  return size == 32 ? ~0u : ~0u >> (32 - size) << (lane() & -size);
}

static __WARPWAVE_DEVICE unsigned rank_in_block() {
  return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}
static __WARPWAVE_DEVICE unsigned block_size() {
  return blockDim.x * blockDim.y * blockDim.z;
}

/// How many warps have arrived at each tile's barrier so far. The tiles of 64
/// threads and more form a binary tree, numbered from its root.
__WARPWAVE_DEVICE unsigned *tile_arrivals() {
  __shared__ unsigned arrivals[32];
  return arrivals;
}

/// The whole block calls this before it uses tiles of several warps.
static __WARPWAVE_DEVICE void prepare_wide_tiles() {
  __syncthreads();
  if (rank_in_block() < 32)
    tile_arrivals()[rank_in_block()] = 0;
  __syncthreads();
}

/// A hardware barrier serves only a whole block, so smaller tiles count.
static __WARPWAVE_DEVICE void sync_wide_tile(unsigned size) {
  if (size == block_size())
    return __syncthreads();
  unsigned *arrivals = tile_arrivals() + (1024 + rank_in_block()) / size;
  unsigned warps = size / 32, before = 0;
  __syncwarp();
  if (lane() == 0)
    before = __nv_atomic_fetch_add(arrivals, 1, __NV_ATOMIC_RELEASE,
                                   __NV_THREAD_SCOPE_BLOCK);
  unsigned goal = (__shfl_sync(~0u, before, 0) & -warps) + warps;
  while (int(__nv_atomic_load_n(arrivals, __NV_ATOMIC_ACQUIRE,
                                __NV_THREAD_SCOPE_BLOCK) -
             goal) < 0)
    __nanosleep(16);
}

template <class Type> struct decay {
  typedef __decay(Type) type;
};

struct group_access;

} // namespace __warpwave

namespace cooperative_groups {

/// Any group. The others derive from it and know more at compile time.
class thread_group {
public:
  __device__ unsigned long long num_threads() const { return __size; }
  __device__ unsigned long long size() const { return __size; }
  __device__ unsigned long long thread_rank() const { return __rank; }
  __WARPWAVE_DEVICE void sync() const {
    if (__kind == __in_warp)
      __syncwarp(__lanes);
    else if (__kind == __wide_tile)
      __warpwave::sync_wide_tile(unsigned(__size));
    else if (__kind == __block)
      __syncthreads();
    else
      __warpwave_sync_grid();
  }

protected:
  friend struct __warpwave::group_access;
  enum __group_kind { __in_warp, __wide_tile, __block, __grid };

  __device__ thread_group(__group_kind kind, unsigned long long rank,
                          unsigned long long size, unsigned lanes = ~0u)
      : __kind(kind), __lanes(lanes), __rank(rank), __size(size) {}

  __group_kind __kind;
  /// The members within the calling thread's warp.
  unsigned __lanes;
  unsigned long long __rank, __size;
};

/// Tiles of several warps need no memory from the program.
template <unsigned MaxBlockSize = 1024> struct block_tile_memory {};

class thread_block : public thread_group {
public:
  struct arrival_token {};

  static __WARPWAVE_DEVICE void sync() { __syncthreads(); }
  static __device__ arrival_token barrier_arrive() { return {}; }
  static __device__ void barrier_wait(arrival_token &&) { sync(); }

  static __device__ unsigned num_threads() { return __warpwave::block_size(); }
  static __device__ unsigned size() { return num_threads(); }
  static __device__ unsigned thread_rank() {
    return __warpwave::rank_in_block();
  }
  static __device__ dim3 group_index() { return blockIdx; }
  static __device__ dim3 thread_index() { return threadIdx; }
  static __device__ dim3 dim_threads() { return blockDim; }
  static __device__ dim3 group_dim() { return blockDim; }

private:
  friend __device__ thread_block this_thread_block();
  __device__ thread_block() : thread_group(__block, thread_rank(), size()) {}
};

__WARPWAVE_DEVICE thread_block this_thread_block() { return {}; }
template <unsigned MaxBlockSize>
__WARPWAVE_DEVICE thread_block
this_thread_block(block_tile_memory<MaxBlockSize> &) {
  return this_thread_block();
}

class grid_group : public thread_group {
public:
  typedef unsigned arrival_token;

  static __device__ bool is_valid() { return __ockl_grid_is_valid(); }
  static __WARPWAVE_DEVICE void sync() { __warpwave_sync_grid(); }
  static __device__ arrival_token barrier_arrive() { return 0; }
  static __device__ void barrier_wait(arrival_token &&) { sync(); }

  static __device__ unsigned long long num_blocks() {
    return 1ull * gridDim.x * gridDim.y * gridDim.z;
  }
  static __device__ unsigned long long block_rank() {
    return (1ull * blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x +
           blockIdx.x;
  }
  static __device__ unsigned long long num_threads() {
    return num_blocks() * thread_block::size();
  }
  static __device__ unsigned long long size() { return num_threads(); }
  static __device__ unsigned long long thread_rank() {
    return block_rank() * thread_block::size() + thread_block::thread_rank();
  }
  static __device__ dim3 dim_blocks() { return gridDim; }
  static __device__ dim3 group_dim() { return gridDim; }
  static __device__ dim3 block_index() { return blockIdx; }
  static __device__ dim3 dim_threads() {
    return {gridDim.x * blockDim.x, gridDim.y * blockDim.y,
            gridDim.z * blockDim.z};
  }
  static __device__ dim3 thread_index() {
    return {blockIdx.x * blockDim.x + threadIdx.x,
            blockIdx.y * blockDim.y + threadIdx.y,
            blockIdx.z * blockDim.z + threadIdx.z};
  }

private:
  friend __device__ grid_group this_grid();
  __device__ grid_group() : thread_group(__grid, thread_rank(), size()) {}
};

__WARPWAVE_DEVICE grid_group this_grid() { return {}; }

template <class Group> __WARPWAVE_DEVICE void sync(const Group &group) {
  group.sync();
}
template <class Group> __WARPWAVE_DEVICE void synchronize(const Group &group) {
  group.sync();
}
template <class Group>
__WARPWAVE_DEVICE auto thread_rank(const Group &group)
    -> decltype(group.thread_rank()) {
  return group.thread_rank();
}
template <class Group>
__WARPWAVE_DEVICE auto group_size(const Group &group)
    -> decltype(group.num_threads()) {
  return group.num_threads();
}

template <class Group, class Function, class... Arguments>
__WARPWAVE_DEVICE void invoke_one(const Group &group, Function &&function,
                                  Arguments &&...arguments) {
  if (group.thread_rank() == 0)
    function(static_cast<Arguments &&>(arguments)...);
}

template <class Group, class Function, class... Arguments>
__WARPWAVE_DEVICE auto invoke_one_broadcast(const Group &group,
                                            Function &&function,
                                            Arguments &&...arguments) ->
    typename __warpwave::decay<
        decltype(function(static_cast<Arguments &&>(arguments)...))>::type {
  typename __warpwave::decay<decltype(function(
      static_cast<Arguments &&>(arguments)...))>::type result = {};
  if (group.thread_rank() == 0)
    result = function(static_cast<Arguments &&>(arguments)...);
  return group.shfl(result, 0);
}

} // namespace cooperative_groups

namespace __warpwave {

/// Lets the library's free functions see into groups and make them.
struct group_access {
  typedef cooperative_groups::thread_group thread_group;

  static __device__ unsigned lanes(const thread_group &group) {
    return group.__lanes;
  }
  static __device__ bool is_in_warp(const thread_group &group) {
    return group.__kind == thread_group::__in_warp;
  }
  template <class Group, class... Arguments>
  static __device__ Group make(const Arguments &...arguments) {
    return Group(arguments...);
  }
};

} // namespace __warpwave

#endif // WARPWAVE_DETAIL_GROUPS_BASIC_H
