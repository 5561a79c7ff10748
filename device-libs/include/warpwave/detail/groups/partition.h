//===- partition.h - Splitting a group --------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_DETAIL_GROUPS_PARTITION_H
#define WARPWAVE_DETAIL_GROUPS_PARTITION_H

#include "tiles.h"

namespace cooperative_groups {

template <unsigned Size, class Parent>
__WARPWAVE_DEVICE thread_block_tile<Size, Parent>
tiled_partition(const Parent &parent) {
  static_assert(__is_same(Parent, thread_block),
                "only a block or a tile has tiles of a fixed size");
  if (Size > 32)
    __warpwave::prepare_wide_tiles();
  return __warpwave::group_access::make<thread_block_tile<Size, Parent>>(
      parent.thread_rank(), parent.size());
}

template <unsigned Size, unsigned ParentSize, class Grandparent>
__WARPWAVE_DEVICE
    thread_block_tile<Size, thread_block_tile<ParentSize, Grandparent>>
    tiled_partition(const thread_block_tile<ParentSize, Grandparent> &parent) {
  static_assert(Size <= ParentSize, "a tile cannot be larger than its parent");
  typedef thread_block_tile<Size, thread_block_tile<ParentSize, Grandparent>>
      Tile;
  return __warpwave::group_access::make<Tile>(parent.thread_rank(), ParentSize);
}

/// `size` is a power of two up to 32.
__WARPWAVE_DEVICE coalesced_group __tiles_of(const thread_group &parent,
                                             unsigned size) {
  using __warpwave::group_access;
  if (size == 0 || size > 32 || (size & (size - 1)))
    __trap();
  unsigned rank = unsigned(parent.thread_rank()),
           total = unsigned(parent.size());
  unsigned first = rank & -size, count = min(size, total - first);

  unsigned lanes = group_access::lanes(parent);
  if (group_access::is_in_warp(parent)) {
    unsigned low = __fns(lanes, 0, first + 1), high = __fns(lanes, low, count);
    lanes &= ~0u << low & ~0u >> (31 - high);
  } else {
    lanes = ~0u >> (32 - count) << first % 32;
  }
  return group_access::make<coalesced_group>(lanes, rank / size,
                                             (total + size - 1) / size);
}

__WARPWAVE_DEVICE thread_group tiled_partition(const thread_group &parent,
                                               unsigned size) {
  return __tiles_of(parent, size);
}
__WARPWAVE_DEVICE coalesced_group tiled_partition(const coalesced_group &parent,
                                                  unsigned size) {
  return __tiles_of(parent, size);
}

template <class Parent>
__WARPWAVE_DEVICE coalesced_group binary_partition(const Parent &parent,
                                                   bool predicate) {
  unsigned lanes = __warpwave::group_access::lanes(parent);
  unsigned votes = __ballot_sync(lanes, predicate) & lanes;
  bool isSplit = votes != 0 && votes != lanes;
  return __warpwave::group_access::make<coalesced_group>(
      predicate ? votes : lanes & ~votes, isSplit && predicate, 1 + isSplit);
}

template <class Parent, class Label>
__WARPWAVE_DEVICE coalesced_group labeled_partition(const Parent &parent,
                                                    Label label) {
  unsigned lanes = __warpwave::group_access::lanes(parent);
  unsigned alike =
      sizeof label > 4
          ? __match_any_sync(lanes, (unsigned long long)label)
          : __match_any_sync(lanes, unsigned((unsigned long long)label));
  // The parts are numbered in the order of their first lanes.
  unsigned leader = __ffs(alike) - 1;
  unsigned leaders = __ballot_sync(lanes, leader == __warpwave::lane()) & lanes;
  return __warpwave::group_access::make<coalesced_group>(
      alike, __popc(leaders & ~(~0u << leader)), __popc(leaders));
}

} // namespace cooperative_groups

#endif // WARPWAVE_DETAIL_GROUPS_PARTITION_H
