//===- memcpy_async.h - Copies by a group -----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// AMD chips have no engine for these copies, so the threads make them at once
// and waiting is only a barrier.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_COOPERATIVE_GROUPS_MEMCPY_ASYNC_H
#define WARPWAVE_COOPERATIVE_GROUPS_MEMCPY_ASYNC_H

#include "../cooperative_groups.h"

#if defined(__cplusplus) && defined(__CUDACC__)

namespace __warpwave {

template <size_t Width>
__WARPWAVE_DEVICE void copy_in_turns(void *to, const void *from, size_t bytes,
                                     size_t rank, size_t threads) {
  struct alignas(Width) __attribute__((__may_alias__)) Chunk {
    char data[Width];
  };
  for (size_t i = rank; i < bytes / Width; i += threads)
    static_cast<Chunk *>(to)[i] = static_cast<const Chunk *>(from)[i];
  for (size_t i = bytes / Width * Width + rank; i < bytes; i += threads)
    static_cast<char *>(to)[i] = static_cast<const char *>(from)[i];
}

} // namespace __warpwave

namespace cooperative_groups {

/// `bytes` is a number or a cuda::aligned_size_t.
template <class Group, class Element, class Size>
__WARPWAVE_DEVICE void memcpy_async(const Group &group, Element *to,
                                    const Element *from, const Size &bytes) {
  size_t offsets = size_t(to) | size_t(from);
  size_t rank = group.thread_rank(), threads = group.size();
  if (offsets % 16 == 0)
    __warpwave::copy_in_turns<16>(to, from, bytes, rank, threads);
  else if (offsets % 4 == 0)
    __warpwave::copy_in_turns<4>(to, from, bytes, rank, threads);
  else
    __warpwave::copy_in_turns<1>(to, from, bytes, rank, threads);
}

/// Copies as many elements as both sides have.
template <class Group, class Element, class ToCount, class FromCount>
__WARPWAVE_DEVICE void memcpy_async(const Group &group, Element *to,
                                    const ToCount &toCount, const Element *from,
                                    const FromCount &fromCount) {
  cooperative_groups::memcpy_async(group, to, from,
                                   min(size_t(toCount), size_t(fromCount)) *
                                       sizeof(Element));
}

template <class Group> __WARPWAVE_DEVICE void wait(const Group &group) {
  group.sync();
}
template <unsigned Pending, class Group>
__WARPWAVE_DEVICE void wait_prior(const Group &group) {
  group.sync();
}

} // namespace cooperative_groups

#endif

#endif // WARPWAVE_COOPERATIVE_GROUPS_MEMCPY_ASYNC_H
