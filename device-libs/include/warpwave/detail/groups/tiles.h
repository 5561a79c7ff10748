//===- tiles.h - Tiles and coalesced groups ---------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_DETAIL_GROUPS_TILES_H
#define WARPWAVE_DETAIL_GROUPS_TILES_H

#include "basic.h"

namespace __warpwave {

/// Applies a shuffle of 32 bits to each word of a value.
template <class Value, class Shuffle>
__WARPWAVE_DEVICE Value shuffle_words(Value value, Shuffle shuffle) {
  static_assert(__is_trivially_copyable(Value), "cannot shuffle this type");
  unsigned words[(sizeof(Value) + 3) / 4] = {};
  __builtin_memcpy(words, &value, sizeof value);
#pragma unroll
  for (unsigned &word : words)
    word = shuffle(word);
  __builtin_memcpy((void *)&value, words, sizeof value);
  return value;
}

/// A value for each warp of the block, through which wide tiles communicate.
template <class Value> __WARPWAVE_DEVICE Value *warp_slots() {
  alignas(Value) __shared__ char slots[32 * sizeof(Value)];
  return reinterpret_cast<Value *>(slots);
}

/// A group that is one of several equal parts of its parent.
class subgroup : public cooperative_groups::thread_group {
public:
  __device__ unsigned thread_rank() const { return unsigned(__rank); }
  __device__ unsigned meta_group_rank() const { return __part; }
  __device__ unsigned meta_group_size() const { return __parts; }

protected:
  using thread_group::thread_group;
  unsigned __part = 0, __parts = 1;
};

template <unsigned Size> class tile_base : public subgroup {
  static_assert(Size && Size <= 1024 && (Size & (Size - 1)) == 0,
                "the size of a tile must be a power of two up to 1024");

public:
  static __host__ __device__ constexpr unsigned num_threads() { return Size; }
  static __host__ __device__ constexpr unsigned size() { return Size; }
  static __device__ unsigned thread_rank() {
    return (Size <= 32 ? lane() : rank_in_block()) % Size;
  }

protected:
  __device__ tile_base(unsigned parentRank, unsigned parentSize)
      : subgroup(Size <= 32 ? __in_warp : __wide_tile, thread_rank(), Size,
                 tile_lanes(Size <= 32 ? Size : 32)) {
    __part = parentRank / Size;
    __parts = (parentSize + Size - 1) / Size;
  }
};

/// A tile within one warp.
template <unsigned Size, bool IsWide = (Size > 32)>
class tile : public tile_base<Size> {
public:
  static __WARPWAVE_DEVICE void sync() { __syncwarp(lanes()); }

  template <class Value>
  __WARPWAVE_DEVICE Value shfl(Value value, int rank) const {
    return shuffle_words(value, [=](unsigned word) {
      return __shfl_sync(lanes(), word, rank, Size);
    });
  }
  template <class Value>
  __WARPWAVE_DEVICE Value shfl_up(Value value, unsigned delta) const {
    return shuffle_words(value, [=](unsigned word) {
      return __shfl_up_sync(lanes(), word, delta, Size);
    });
  }
  template <class Value>
  __WARPWAVE_DEVICE Value shfl_down(Value value, unsigned delta) const {
    return shuffle_words(value, [=](unsigned word) {
      return __shfl_down_sync(lanes(), word, delta, Size);
    });
  }
  template <class Value>
  __WARPWAVE_DEVICE Value shfl_xor(Value value, unsigned mask) const {
    return shuffle_words(value, [=](unsigned word) {
      return __shfl_xor_sync(lanes(), word, mask, Size);
    });
  }

  __WARPWAVE_DEVICE int any(int predicate) const {
    return ballot(predicate) != 0;
  }
  __WARPWAVE_DEVICE int all(int predicate) const {
    return ballot(!predicate) == 0;
  }
  __WARPWAVE_DEVICE unsigned ballot(int predicate) const {
    return ranks(__ballot_sync(lanes(), predicate));
  }
  template <class Value>
  __WARPWAVE_DEVICE unsigned match_any(Value value) const {
    return ranks(__match_any_sync(lanes(), value));
  }
  template <class Value>
  __WARPWAVE_DEVICE unsigned match_all(Value value, int &allEqual) const {
    return ranks(__match_all_sync(lanes(), value, &allEqual));
  }

protected:
  using tile_base<Size>::tile_base;

private:
  static __WARPWAVE_DEVICE unsigned lanes() { return tile_lanes(Size); }
  static __WARPWAVE_DEVICE unsigned ranks(unsigned mask) {
    return Size == 32 ? mask : (mask & lanes()) >> (lane() & -Size);
  }
};

/// A tile of several warps.
template <unsigned Size> class tile<Size, true> : public tile_base<Size> {
public:
  static __WARPWAVE_DEVICE void sync() { sync_wide_tile(Size); }

  /// All threads must name the same rank.
  template <class Value>
  __WARPWAVE_DEVICE Value shfl(Value value, unsigned rank) const {
    return __exchange(value, lane() == rank % 32, [=](const Value *warps) {
      return warps[rank % Size / 32];
    });
  }
  __WARPWAVE_DEVICE int any(int predicate) const {
    return __exchange(__any_sync(~0u, predicate), lane() == 0,
                      [](const int *warps) {
                        return __any_sync(~0u, warps[lane() % (Size / 32)]);
                      });
  }
  __WARPWAVE_DEVICE int all(int predicate) const { return !any(!predicate); }

  /// One lane of each warp publishes its value, then every thread reads.
  template <class Value, class Reader>
  static __WARPWAVE_DEVICE Value __exchange(Value value, bool publishes,
                                            Reader read) {
    Value *slots = warp_slots<Value>();
    if (publishes)
      slots[rank_in_block() / 32] = value;
    sync();
    value = read(slots + (rank_in_block() & -Size) / 32);
    sync();
    return value;
  }

protected:
  using tile_base<Size>::tile_base;
};

} // namespace __warpwave

namespace cooperative_groups {

template <unsigned Size, class Parent = void> class thread_block_tile;

template <unsigned Size>
class thread_block_tile<Size, void> : public __warpwave::tile<Size> {
protected:
  friend struct __warpwave::group_access;
  __device__ thread_block_tile(unsigned parentRank, unsigned parentSize)
      : __warpwave::tile<Size>(parentRank, parentSize) {}
};

template <unsigned Size, class Parent>
class thread_block_tile : public thread_block_tile<Size, void> {
  friend struct __warpwave::group_access;
  __device__ thread_block_tile(unsigned parentRank, unsigned parentSize)
      : thread_block_tile<Size, void>(parentRank, parentSize) {}
};

/// Any set of lanes in one warp.
class coalesced_group : public __warpwave::subgroup {
public:
  __device__ unsigned num_threads() const { return unsigned(__size); }
  __device__ unsigned size() const { return num_threads(); }
  __WARPWAVE_DEVICE void sync() const { __syncwarp(__lanes); }

  template <class Value>
  __WARPWAVE_DEVICE Value shfl(Value value, unsigned rank) const {
    return readLane(value, rank == 0      ? __ffs(__lanes) - 1
                           : size() == 32 ? rank
                                          : __fns(__lanes, 0, rank + 1));
  }
  template <class Value>
  __WARPWAVE_DEVICE Value shfl_up(Value value, unsigned delta) const {
    return shfl(value, thread_rank() - (delta <= thread_rank() ? delta : 0));
  }
  template <class Value>
  __WARPWAVE_DEVICE Value shfl_down(Value value, unsigned delta) const {
    return shfl(value,
                thread_rank() + (delta < size() - thread_rank() ? delta : 0));
  }

  __WARPWAVE_DEVICE int any(int predicate) const {
    return __any_sync(__lanes, predicate);
  }
  __WARPWAVE_DEVICE int all(int predicate) const {
    return __all_sync(__lanes, predicate);
  }
  __WARPWAVE_DEVICE unsigned ballot(int predicate) const {
    return ranks(__ballot_sync(__lanes, predicate));
  }
  template <class Value>
  __WARPWAVE_DEVICE unsigned match_any(Value value) const {
    return ranks(__match_any_sync(__lanes, value));
  }
  template <class Value>
  __WARPWAVE_DEVICE unsigned match_all(Value value, int &allEqual) const {
    return ranks(__match_all_sync(__lanes, value, &allEqual));
  }

private:
  friend struct __warpwave::group_access;

  __device__ explicit coalesced_group(unsigned lanes, unsigned part = 0,
                                      unsigned parts = 1)
      : subgroup(__in_warp, __popc(lanes & ~(~0u << __warpwave::lane())),
                 __popc(lanes), lanes) {
    __part = part;
    __parts = parts;
  }

  template <class Value>
  __WARPWAVE_DEVICE Value readLane(Value value, unsigned lane) const {
    return __warpwave::shuffle_words(
        value, [&](unsigned word) { return __shfl_sync(__lanes, word, lane); });
  }

  /// Turns a mask of lanes into a mask of ranks.
  __device__ unsigned ranks(unsigned mask) const {
    if (size() == 32)
      return mask;
    unsigned packed = 0;
    for (unsigned rest = __lanes, bit = 1; rest; rest &= rest - 1, bit <<= 1)
      packed |= mask & rest & -rest ? bit : 0;
    return packed;
  }
};

__WARPWAVE_DEVICE coalesced_group coalesced_threads() {
  return __warpwave::group_access::make<coalesced_group>(__activemask());
}

__WARPWAVE_DEVICE thread_block_tile<1> this_thread() {
  return __warpwave::group_access::make<thread_block_tile<1>>(
      thread_block::thread_rank(), thread_block::size());
}

} // namespace cooperative_groups

#endif // WARPWAVE_DETAIL_GROUPS_TILES_H
